import type { DieKey } from '../dice/die';
import type { Decision } from '../engine/decide';
import type { Step } from '../engine/step';
import { beginsTurn } from '../rules/facts';
import type { Played } from './rows';

const momentKey = (count: number, creature: string = '', beat: string = ''): string =>
  `${count} ${creature} ${beat}`;

const initiativeKey = (count: number): string => `${count} initiative`;

const isInitiative = ({ purpose }: DieKey): boolean => purpose === 'initiative';

/**
 * What is rolled as a turn or a round begins is stored with the step that ended the one before. When an amendment
 * changes which step that is, this finds the dice where they were, among the steps of one fight.
 */
export class TurnDice {
  #beginnings: Map<string, Step> | undefined;

  constructor(private readonly played: readonly Played[]) {}

  /** The step that, as played, went through the moment at which the rules now ask. */
  holderFor({
    facts,
    question,
    state: { fight },
  }: Extract<Decision, { kind: 'question' }>): Step | undefined {
    const crossing = facts.findLast(({ type }) =>
      ['turnBegan', 'beatBegan', 'roundBegan', 'turnEnded'].includes(type),
    );
    if (!crossing) return undefined;
    this.#beginnings ??= this.#index();
    // Beats can come between the start of a round and its initiative, which is then rolled in a later step.
    if (question.kind === 'dice' && question.dice.some(isInitiative) && fight.called.length === 0)
      return this.#beginnings.get(initiativeKey(fight.roundsBegun));
    const count = fight.roundsBegun + (crossing.type === 'turnEnded' ? 1 : 0);
    return this.#beginnings.get(momentKey(count, fight.active ?? undefined, fight.beat ?? undefined));
  }

  #index(): Map<string, Step> {
    const beginnings = new Map<string, Step>();
    for (const { step, before } of this.played) {
      let count = before.fight.roundsBegun;
      for (const fact of step.facts) {
        if (fact.type === 'fightPrepared') count = 0;
        if (fact.type === 'roundBegan') beginnings.set(momentKey(++count), step);
        if (fact.type === 'orderSet' && step.command.type !== 'add' && step.rolls.some(isInitiative))
          beginnings.set(initiativeKey(count), step);
        const key = beginsTurn(fact) && momentKey(count, fact.creature, ('beat' in fact && fact.beat) || '');
        if (key && !beginnings.has(key)) beginnings.set(key, step);
      }
    }
    return beginnings;
  }
}
