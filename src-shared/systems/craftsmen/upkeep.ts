import type { Ruling } from '../../play/ruling';
import { findCreature, isBloodied, type Creature } from '../../play/state';
import { offerImmediates } from './ability/triggers';
import { refresh, rollRecharge } from './ability/uses';
import { dropCarried, gatherWeapons } from './disarming';
import { fleeTheLight } from './dying';
import { playGearAtTurnStart } from './enchantments/playing';
import { loosenGrapples } from './grapple';
import type { Sheet } from './sheet';
import { OPPORTUNITY_TAKEN } from './threat';
import { enterZones } from './zones';

export function onTurnStart(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void {
  ruling.setTally(creature, OPPORTUNITY_TAKEN, 0);
  fleeTheLight(ruling, creature);
  rollRecharge(ruling, creature);
  playGearAtTurnStart(ruling, creature);
  enterZones(ruling, creature.id);
}

export function onFightEnd(ruling: Ruling<Sheet>): void {
  for (const creature of ruling.state.creatures) refresh(ruling, creature, 'fight');
  gatherWeapons(ruling);
}

/** What follows from harm of any source. The loop also reaches the facts that it adds itself. */
export function aftermath(ruling: Ruling<Sheet>): void {
  const pickedUp = ruling.facts.findLastIndex(({ type }) => type === 'itemLoosed');
  for (const [place, fact] of ruling.facts.entries()) {
    const harmed =
      fact.type === 'hpChanged' && fact.to < fact.from && findCreature(ruling.state, fact.creature);
    if (!harmed) continue;
    if (place > pickedUp) dropCarried(ruling, harmed.id);
    offerImmediates(ruling, 'damaged', 'reaction', harmed.id, fact.by);
    if (isBloodied({ ...harmed, hp: fact.to }) && !isBloodied({ ...harmed, hp: fact.from }))
      offerImmediates(ruling, 'bloodied', 'reaction', harmed.id, fact.by);
  }
  loosenGrapples(ruling);
  // What was spent after one fight, such as First Aid, is not missing from the next.
  const last = ruling.facts.findLast(
    (fact) => fact.type === 'fightPrepared' || (fact.type === 'tableResumed' && fact.round !== null),
  );
  if (last?.type === 'fightPrepared')
    for (const creature of ruling.state.creatures) refresh(ruling, creature, 'fight');
}
