import { endEffectsWhere } from '../../play/effects';
import type { Ruling } from '../../play/ruling';
import { stageOf } from '../../play/state';
import type { Cost } from './economy';
import type { Sheet } from './sheet';

/** Outside a fight no turn comes to end an effect, so this ends those that have no more than so many turns to wait. */
function skipTurns(ruling: Ruling<Sheet>, turns: number): void {
  if (stageOf(ruling.state) !== 'fighting')
    endEffectsWhere(ruling, ({ duration }) => duration.kind === 'turn' && duration.turns <= turns);
}

/** A standard action stands for a whole turn, so a feint serves one attack. */
export function endTurnAfterAction(ruling: Ruling<Sheet>, cost: Cost): void {
  if (cost === 'standard' || cost === 'full') skipTurns(ruling, 0);
}

/** Everyone's next turn has gone by once the clock has moved, so a sapped guard is not still dazed an hour later. */
export function endTurnsAfterTime(ruling: Ruling<Sheet>): void {
  if (ruling.facts.some(({ type }) => type === 'clockSet')) skipTurns(ruling, 1);
}
