import { refuse } from '../refusal';
import { namesOf } from '../text';
import { resumeCourses } from './afflictions/course';
import type { CommandOf } from './commands';
import { endEffectsWhere } from './effects';
import { joinOrder } from './initiative';
import { findRoomFor } from './placing';
import { closeRanks } from './roster';
import type { Ruling } from './ruling';
import { findCreature, stageOf, type Creature } from './state';

function withdraw(ruling: Ruling, heroes: readonly Creature[]): void {
  const ids = heroes.map(({ id }) => id);
  endEffectsWhere(ruling, ({ duration }, bearer) => ids.includes(bearer.id) && duration.kind !== 'lasting');
  for (const creature of ids) ruling.emit({ type: 'creatureWithdrew', creature });
  closeRanks(ruling, ids);
}

function bringBack(ruling: Ruling, { id }: Creature): void {
  ruling.emit({ type: 'creatureReturned', creature: id });
  findRoomFor(ruling, id);
  resumeCourses(ruling, id);
  if (stageOf(ruling.state) === 'fighting') joinOrder(ruling, ruling.creature(id));
}

/** A hero who is not here tonight is off the table, so that no rule has to know of her. */
export function markAttendance(ruling: Ruling, { targets, here }: CommandOf<'attend'>): void {
  const named = ruling.targets(targets);
  const foe = named.find(({ side }) => side !== 'party');
  if (foe) refuse(`${foe.name} is not of the party. Hide or remove it instead.`);
  const heroes = named.filter(({ id }) => here !== Boolean(findCreature(ruling.state, id)));
  const are = (some: readonly Creature[]): string => `${namesOf(some)} ${some.length > 1 ? 'are' : 'is'}`;
  if (heroes.length === 0) refuse(`${are(named)} ${here ? 'here' : 'away'} already.`);
  ruling.announce(`${are(heroes)} ${here ? 'here' : 'away'} tonight`, heroes);
  if (here) for (const hero of heroes) bringBack(ruling, hero);
  else withdraw(ruling, heroes);
}
