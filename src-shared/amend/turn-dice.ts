import type { Decision } from '../play/decide';
import { givesFloor } from '../play/facts';
import type { Step } from '../play/step';
import type { Played } from './rows';

const momentKey = (fight: number, count: number, creature: string = '', beat: string = ''): string =>
  `${fight} ${count} ${creature} ${beat}`;

/**
 * What is rolled as a turn or a round begins is stored with the step that ended the one before. When an amendment
 * changes which step that is, this finds the dice where they were.
 */
export class TurnDice {
  #beginnings: Map<string, Step> | undefined;

  constructor(private readonly played: readonly Played[]) {}

  /** The step that, as played, went through the moment at which the rules now ask. */
  holderFor({ facts, state: { fight } }: Extract<Decision, { kind: 'question' }>): Step | undefined {
    const crossing = facts.findLast(({ type }) =>
      ['turnBegan', 'beatBegan', 'roundBegan', 'turnEnded'].includes(type),
    );
    if (!crossing) return undefined;
    this.#beginnings ??= this.#index();
    const count = fight.roundsBegun + (crossing.type === 'turnEnded' ? 1 : 0);
    return this.#beginnings.get(
      momentKey(fight.number, count, fight.active ?? undefined, fight.beat ?? undefined),
    );
  }

  #index(): Map<string, Step> {
    const beginnings = new Map<string, Step>();
    for (const { step, before } of this.played) {
      let { number, roundsBegun: count } = before.fight;
      for (const fact of step.facts) {
        if (fact.type === 'fightPrepared') [number, count] = [fact.number, 0];
        if (fact.type === 'roundBegan') beginnings.set(momentKey(number, ++count), step);
        const key =
          givesFloor(fact) && momentKey(number, count, fact.creature, ('beat' in fact && fact.beat) || '');
        if (key && !beginnings.has(key)) beginnings.set(key, step);
      }
    }
    return beginnings;
  }
}
