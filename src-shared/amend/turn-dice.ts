import type { DieKey } from '../dice/die';
import type { Decision } from '../engine/decide';
import type { Step } from '../engine/step';
import type { PlayState } from '../model/state';
import { beginsTurn } from '../rules/facts';
import { purposeOfSaveToEnd } from '../rules/saves';
import type { Played } from './rows';

const momentKey = (count: number, creature: string = '', beat: string = ''): string =>
  `${count} ${creature} ${beat}`;

const initiativeKey = (count: number): string => `${count} initiative`;

const endKey = (count: number, creature: string): string => `${count} end of ${creature}`;

/** The creature that throws these dice to end one of its effects, if that is what they are for. */
const saverOf = ({ creatures }: PlayState, dice: readonly DieKey[]): string | undefined =>
  creatures.find(({ id, effects }) =>
    dice.some(
      ({ subject, purpose }) =>
        subject === id && effects.some((effect) => purpose.startsWith(purposeOfSaveToEnd(effect))),
    ),
  )?.id;

const isInitiative = ({ purpose }: DieKey): boolean => purpose === 'initiative';

/**
 * What is rolled as a turn or a round begins is stored with the step that ended the one before, and so are the saves
 * at the end of that turn. When an amendment changes which step that is, this finds the dice where they were, among the
 * steps of one fight.
 */
export class TurnDice {
  #moments: Map<string, Step> | undefined;

  constructor(private readonly played: readonly Played[]) {}

  /** The step that, as played, went through the moment at which the rules now ask. */
  holderFor({ facts, question, state }: Extract<Decision, { kind: 'question' }>): Step | undefined {
    const { fight } = state;
    const saver = question.kind === 'dice' ? saverOf(state, question.dice) : undefined;
    if (saver) return this.#stepAt(endKey(fight.roundsBegun, saver));
    const crossing = facts.findLast(({ type }) =>
      ['turnBegan', 'beatBegan', 'roundBegan', 'turnEnded'].includes(type),
    );
    if (!crossing) return undefined;
    // Beats can come between the start of a round and its initiative, which is then rolled in a later step.
    if (question.kind === 'dice' && question.dice.some(isInitiative) && fight.called.length === 0)
      return this.#stepAt(initiativeKey(fight.roundsBegun));
    const count = fight.roundsBegun + (crossing.type === 'turnEnded' ? 1 : 0);
    return this.#stepAt(momentKey(count, fight.active ?? undefined, fight.beat ?? undefined));
  }

  #stepAt(key: string): Step | undefined {
    return (this.#moments ??= this.#index()).get(key);
  }

  #index(): Map<string, Step> {
    const moments = new Map<string, Step>();
    for (const { step, before } of this.played) {
      let count = before.fight.roundsBegun;
      let active = before.fight.beat === null ? before.fight.active : null;
      for (const fact of step.facts) {
        if (fact.type === 'fightPrepared') count = 0;
        if (fact.type === 'roundBegan') moments.set(momentKey(++count), step);
        if (fact.type === 'orderSet' && step.command.type !== 'add' && step.rolls.some(isInitiative))
          moments.set(initiativeKey(count), step);
        if (fact.type === 'turnBegan') active = fact.creature;
        if (fact.type === 'turnPassed') moments.set(endKey(count, fact.creature), step);
        if (fact.type === 'turnEnded' && active !== null) {
          moments.set(endKey(count, active), step);
          active = null;
        }
        const key = beginsTurn(fact) && momentKey(count, fact.creature, ('beat' in fact && fact.beat) || '');
        if (key && !moments.has(key)) moments.set(key, step);
      }
    }
    return moments;
  }
}
