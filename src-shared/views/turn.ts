import type { Creature } from '../model/creature';
import { roundName } from '../model/fight';
import { inTurnOrder, type PlayState } from '../model/state';
import { isOut, isSurprised, stillToCome } from '../rules/rounds/turns';
import { isSeen, seenAs } from '../rules/sight';
import type { RuleSystem } from '../rules/system/system';

export interface ApparentTurn {
  round: number | null;
  order: Creature[];
  active?: Creature;
  next?: Creature;
}

/** A hidden creature's turn is shown as that of the next one in sight, even where that is in the next round. */
export function apparentTurn(system: RuleSystem, state: PlayState): ApparentTurn {
  const { round, active } = state.fight;
  const order = inTurnOrder(state).filter(
    (creature) => isSeen(state, creature) && (creature.life !== 'dead' || creature.id === active),
  );
  if (round === null || active === null) return { round, order };
  const able = order.filter((creature) => !isOut(creature) && !system.round.sitsOut?.(creature));
  const toCome = stillToCome(state);
  const thisRound = [
    ...order.filter(({ id }) => id === active),
    ...able.filter(({ id }) => id !== active && toCome.includes(id) && !isSurprised(state, id)),
  ];
  const [now, ...later] = [...thisRound, ...able];
  return {
    round: thisRound.length > 0 ? round : round + 1,
    order,
    active: now,
    next: later.find((creature) => creature !== now),
  };
}

/** A surprise round can be sprung on, or by, someone whom players have not seen. */
export const publicRoundName = (state: PlayState, round: number): string =>
  round === 0 && !state.fight.surprised.some((id) => seenAs(state, id)) ? 'Opening' : roundName(round);
