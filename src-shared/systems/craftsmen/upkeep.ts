/** The rules that run by themselves: as a turn starts, as a fight ends, and after every command. */

import type { Creature } from '../../model/creature';
import { findCreature } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { refresh } from './ability/uses';
import { dropCarried, gatherWeapons } from './disarming';
import { fleeTheLight } from './fleeing-the-light';
import { loosenGrapples } from './grapple';
import { endTurnsAfterTime } from './outside-a-fight';
import type { Sheet } from './sheet';
import { OPPORTUNITY_TAKEN } from './threat';
import { remindToGetClear } from './thrown-object';

export function onTurnStart(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  ctx.setCounter(creature, OPPORTUNITY_TAKEN, 0);
  fleeTheLight(ctx, creature);
  remindToGetClear(ctx, ctx.creature(creature.id));
}

export function onFightEnd(ctx: StepContext<Sheet>): void {
  refresh(ctx);
  gatherWeapons(ctx);
}

function dropIfHarmed(ctx: StepContext<Sheet>): void {
  const pickedUp = ctx.facts.findLastIndex(({ type }) => type === 'itemLoosed');
  for (const [place, fact] of ctx.facts.entries()) {
    const harmed = fact.type === 'hpChanged' && fact.to < fact.from && findCreature(ctx.state, fact.creature);
    if (harmed && place > pickedUp) dropCarried(ctx, harmed.id);
  }
}

function isFightPrepared(ctx: StepContext<Sheet>): boolean {
  if (!ctx.hasEmitted('fightPrepared')) return false;

  const last = ctx.facts.findLast(
    (fact) => fact.type === 'fightPrepared' || (fact.type === 'tableResumed' && fact.round !== null),
  );
  return last?.type === 'fightPrepared';
}

/** Plays out the results of damage from any source. */
export function afterCommand(ctx: StepContext<Sheet>): void {
  if (ctx.state.looseItems.length > 0) dropIfHarmed(ctx);
  loosenGrapples(ctx);
  // An ability that was spent after one fight, such as First Aid, is back for the next.
  if (isFightPrepared(ctx)) refresh(ctx);
  endTurnsAfterTime(ctx);
}
