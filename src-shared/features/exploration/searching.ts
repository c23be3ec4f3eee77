import { sumBy } from 'es-toolkit';
import { isInView } from '../../grid/sight';
import { stageOf } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { fieldOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { passTime } from '../clock/clock';
import { inDungeon } from '../rooms/rooms';
import { DUNGEON_CHECK_FIELDS, meets, scoreAt, type CheckRoll } from '../traps/dungeon-checks';
import { SEARCH_RANGE, searchBy } from '../traps/searching';
import { difficultyOf } from './doors';
import { doorsAround, sidesOf } from './doorways';
import { explorersOf, isStanding, SOME_HEROES, type Standing } from './party';
import * as arg from '../../rules/commands/args';

/** A house default, for a search outside a fight. */
export const SEARCH_MINUTES = 10;

function findDoors(ctx: StepContext, searcher: Standing, checkRoll: CheckRoll): number {
  const field = fieldOf(ctx.state);
  const found = doorsAround(ctx.state, searcher, SEARCH_RANGE).filter(
    (door) =>
      door.secret &&
      meets(checkRoll, difficultyOf(ctx.system, door, 'notice')) &&
      sidesOf(door).some((side) => isInView(field, searcher.at, side)),
  );
  for (const door of found) {
    ctx.emit({ type: 'doorsSet', doors: [{ ...door, secret: false }] });
    ctx.tell({
      text: `${searcher.name} finds a secret door`,
      aside: scoreAt(checkRoll, difficultyOf(ctx.system, door, 'notice')),
      about: [searcher.id],
    });
  }
  return found.length;
}

/** Each searcher rolls once, whether or not there is anything to find, so the dice give nothing away. */
export const search = defineCommand({
  label: 'A search for traps and doors',
  args: { targets: SOME_HEROES, options: arg.options(DUNGEON_CHECK_FIELDS) },
  verb: {
    example: 'search Tobbin',
    help: 'Searches for secret doors and traps. With no name, the whole party does.',
  },
  insertable: inDungeon,
  decide(ctx, command): void {
    fieldOf(ctx.state);
    const options = DUNGEON_CHECK_FIELDS.read(command.options);
    const isAll = command.targets.length === 0;
    const searchers = isAll ? explorersOf(ctx.state) : ctx.targets(command.targets).filter(isStanding);
    if (searchers.length === 0) refuse('Nobody in the party can search.');
    ctx.name(
      `${isAll ? 'The party' : namesOf(searchers)} ${isAll || searchers.length === 1 ? 'searches' : 'search'}`,
    );
    const finds = sumBy(searchers, (searcher) => {
      const { checkRoll, found } = searchBy(ctx, searcher, options);
      return found + findDoors(ctx, searcher, checkRoll);
    });
    if (finds === 0) ctx.tell({ text: 'Nothing is found', about: [] });
    if (stageOf(ctx.state) !== 'fighting') passTime(ctx, SEARCH_MINUTES * 60);
  },
});
