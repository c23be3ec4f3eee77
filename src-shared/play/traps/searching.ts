import { sightBetween } from '../../field/sight';
import { figure, namesOf } from '../../text';
import { tellTotal } from '../checks';
import type { CommandOf } from '../commands';
import { readFields } from '../fields';
import type { Ruling } from '../ruling';
import { fieldOf, footprintOf } from '../space';
import type { Creature, PlayState } from '../state';
import type { LaidTrap } from './facts';
import { readTrap } from './form';
import { KNACK_FIELDS, meets, rollKnack, type Effort } from './knacks';
import { takes, turnTrap } from './machine';
import { sitesOf, springsTraps, tilesApart } from './places';
import { seenName } from './seen';

/** In tiles. */
export const SEARCH_RANGE = 12;

function hiddenTrapsInSight({ field, traps }: PlayState, searcher: Creature): LaidTrap[] {
  const stands = footprintOf(searcher);
  if (!field || !stands || !springsTraps(searcher)) return [];
  return traps.filter(
    (trap) =>
      takes(trap, 'NOTICE') &&
      tilesApart(trap.rect, stands) <= SEARCH_RANGE &&
      sitesOf(field, trap).some((site) => sightBetween(field, stands, site) !== 'none'),
  );
}

/** Holds a roll that has been made against each hidden trap in sight. Gives how many it finds. */
export function findTraps<Sheet>(
  ruling: Ruling<Sheet>,
  id: string,
  effort: Pick<Effort, 'total' | 'settled'>,
): number {
  const searcher = ruling.creature(id);
  let found = 0;
  for (const laid of hiddenTrapsInSight(ruling.state, searcher)) {
    const { notice } = readTrap(ruling.system, laid.written);
    if (!meets(effort, notice)) continue;
    const text = `${searcher.name} notices ${seenName(ruling.system, turnTrap(ruling, laid, 'NOTICE'))}`;
    ruling.tell({ text, aside: `${figure(effort.total)} vs ${figure(notice)}`, about: [id] });
    found++;
  }
  return found;
}

/** Tells of a roll that is against nothing in particular, and finds traps with it. */
export function searchWith<Sheet>(
  ruling: Ruling<Sheet>,
  { id }: Creature,
  effort: Effort,
  title: string,
): number {
  tellTotal(ruling, { ...effort, dice: [] }, title, [id]);
  return findTraps(ruling, id, effort);
}

export function searchForTraps<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'searchTraps'>): void {
  fieldOf(ruling.state);
  const searchers = ruling.targets(command.targets);
  const options = readFields(KNACK_FIELDS, command.options);
  ruling.name(`${namesOf(searchers)} ${searchers.length === 1 ? 'searches' : 'search'} for traps`);
  let found = 0;
  for (const searcher of searchers) {
    const { name, life } = searcher;
    if (life !== 'up') ruling.object(`${name} is in no state to search.`);
    ruling.system.hazards.pay?.(ruling, searcher, 'notice');
    found += searchWith(ruling, searcher, rollKnack(ruling, searcher, 'notice', options), `${name} searches`);
  }
  if (found === 0) ruling.tell({ text: 'No trap is found', about: [] });
}
