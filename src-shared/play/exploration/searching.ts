import { isInView } from '../../field/sight';
import { refuse } from '../../refusal';
import { figure, namesOf } from '../../text';
import { passTime } from '../clock';
import type { CommandOf } from '../commands';
import { readFields } from '../fields';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { stageOf } from '../state';
import { KNACK_FIELDS, meets, rollKnack, type Effort } from '../traps/knacks';
import { SEARCH_RANGE, searchWith } from '../traps/searching';
import { difficultyOf } from './doors';
import { doorsAround, sidesOf } from './doorways';
import { explorersOf, isStanding, type Standing } from './party';

/** A house default, for a search outside a fight. */
export const SEARCH_MINUTES = 10;

function findDoors<Sheet>(ruling: Ruling<Sheet>, searcher: Standing, effort: Effort): number {
  const field = fieldOf(ruling.state);
  const found = doorsAround(ruling.state, searcher, SEARCH_RANGE).filter(
    (door) =>
      door.secret &&
      meets(effort, difficultyOf(ruling.system, door, 'notice')) &&
      sidesOf(door).some((side) => isInView(field, searcher.at, side)),
  );
  for (const door of found) {
    ruling.emit({ type: 'doorsSet', doors: [{ ...door, secret: false }] });
    ruling.tell({
      text: `${searcher.name} finds a secret door`,
      aside: `${figure(effort.total)} vs ${figure(difficultyOf(ruling.system, door, 'notice'))}`,
      about: [searcher.id],
    });
  }
  return found.length;
}

/** Each searcher rolls once, whether or not there is anything to find, so the dice give nothing away. */
export function search<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'search'>): void {
  fieldOf(ruling.state);
  const options = readFields(KNACK_FIELDS, command.options);
  const isAll = command.targets.length === 0;
  const searchers = isAll ? explorersOf(ruling.state) : ruling.targets(command.targets).filter(isStanding);
  if (searchers.length === 0) refuse('Nobody in the party can search.');
  ruling.name(
    `${isAll ? 'The party' : namesOf(searchers)} ${isAll || searchers.length === 1 ? 'searches' : 'search'}`,
  );
  let found = 0;
  for (const searcher of searchers) {
    const { name, life } = searcher;
    if (life !== 'up') ruling.object(`${name} is in no state to search.`);
    ruling.system.hazards.pay?.(ruling, searcher, 'notice');
    const effort = rollKnack(ruling, searcher, 'notice', options);
    found += searchWith(ruling, searcher, effort, `${name} searches`) + findDoors(ruling, searcher, effort);
  }
  if (found === 0) ruling.tell({ text: 'Nothing is found', about: [] });
  if (stageOf(ruling.state) !== 'fighting') passTime(ruling, SEARCH_MINUTES * 60);
}
