/** The rules that run by themselves: as a turn starts, as a fight ends, and after every command. */

import { isBloodied, type Creature } from '../../model/creature';
import { findCreature } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { playGearAtTurnStart } from './ability/gear-triggers';
import { resolverFor } from './ability/perform';
import { offerImmediates } from './ability/triggers';
import { refreshEveryone, rollRecharge } from './ability/uses';
import { dropCarried, gatherWeapons } from './disarming';
import { fleeTheLight } from './fleeing-the-light';
import { loosenGrapples } from './grapple';
import { endTurnsAfterTime } from './outside-a-fight';
import type { Sheet } from './sheet';
import { OPPORTUNITY_TAKEN } from './threat';
import { remindToGetClear } from './thrown-object';
import { enterZones } from './zones';

export function onTurnStart(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  ctx.setCounter(creature, OPPORTUNITY_TAKEN, 0);
  fleeTheLight(ctx, creature);
  rollRecharge(ctx, creature);
  const resolver = resolverFor(ctx);
  playGearAtTurnStart(resolver, creature);
  enterZones(resolver, creature.id);
  remindToGetClear(ctx, ctx.creature(creature.id));
}

export function onFightEnd(ctx: StepContext<Sheet>): void {
  refreshEveryone(ctx);
  gatherWeapons(ctx);
}

/** Plays out the results of damage from any source. The loop also reaches the facts that it adds itself. */
export function afterCommand(ctx: StepContext<Sheet>): void {
  const pickedUp = ctx.facts.findLastIndex(({ type }) => type === 'itemLoosed');
  for (const [place, fact] of ctx.facts.entries()) {
    const harmed = fact.type === 'hpChanged' && fact.to < fact.from && findCreature(ctx.state, fact.creature);
    if (!harmed) continue;
    if (place > pickedUp) dropCarried(ctx, harmed.id);
    offerImmediates(resolverFor(ctx), 'damaged', 'reaction', harmed.id, fact.by);
    if (isBloodied({ ...harmed, hp: fact.to }) && !isBloodied({ ...harmed, hp: fact.from }))
      offerImmediates(resolverFor(ctx), 'bloodied', 'reaction', harmed.id, fact.by);
  }
  loosenGrapples(ctx);
  // An ability that was spent after one fight, such as First Aid, is back for the next.
  const last = ctx.facts.findLast(
    (fact) => fact.type === 'fightPrepared' || (fact.type === 'tableResumed' && fact.round !== null),
  );
  if (last?.type === 'fightPrepared') refreshEveryone(ctx);
  endTurnsAfterTime(ctx);
}
