import { sumBy } from 'es-toolkit';
import { sightBetween } from '../../grid/sight';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { LaidTrap } from '../../model/trap';
import { tellTotal } from '../../rules/checks';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { fieldOf, footprintOf } from '../../rules/space';
import { namesOf } from '../../util/text';
import {
  DUNGEON_CHECK_FIELDS,
  meets,
  rollSearch,
  scoreAt,
  type CheckOptions,
  type CheckRoll,
} from './dungeon-checks';
import { readTrap } from './form';
import { takes, turnTrap } from './machine';
import { sitesOf, springsTraps, tilesApart } from './places';
import { seenName } from './seen-name';
import * as arg from '../../rules/commands/args';

/** How many tiles a search reaches. */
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
export function findTraps(ctx: StepContext, id: string, checkRoll: Omit<CheckRoll, 'lines'>): number {
  const searcher = ctx.creature(id);
  let found = 0;
  for (const laid of hiddenTrapsInSight(ctx.state, searcher)) {
    const { notice } = readTrap(ctx.system, laid.raw);
    if (!meets(checkRoll, notice)) continue;
    const text = `${searcher.name} notices ${seenName(ctx.system, turnTrap(ctx, laid, 'NOTICE'))}`;
    ctx.tell({ text, aside: scoreAt(checkRoll, notice), about: [id] });
    found++;
  }
  return found;
}

/** Logs a roll that is against nothing in particular, and finds traps with it. */
export function searchWith(ctx: StepContext, { id }: Creature, checkRoll: CheckRoll, title: string): number {
  tellTotal(ctx, { ...checkRoll, dice: [] }, title, [id]);
  return findTraps(ctx, id, checkRoll);
}

/** One creature's part in a search. `found` counts the traps, and the same roll can then find secret doors. */
export function searchBy(
  ctx: StepContext,
  searcher: Creature,
  options: CheckOptions,
): { checkRoll: CheckRoll; found: number } {
  const { name, life } = searcher;
  if (life !== 'up') ctx.forbid(`${name} is in no state to search.`);
  ctx.system.combat.hazards.pay?.(ctx, searcher, 'notice');
  const checkRoll = rollSearch(ctx, searcher, options);
  return { checkRoll, found: searchWith(ctx, searcher, checkRoll, `${name} searches`) };
}

export const searchForTraps = defineCommand({
  label: 'A search for traps',
  args: { targets: arg.creatures(), options: arg.options(DUNGEON_CHECK_FIELDS) },
  insertable: ({ state }) => !!state.field,
  decide(ctx, command): void {
    fieldOf(ctx.state);
    const searchers = ctx.targets(command.targets);
    const options = DUNGEON_CHECK_FIELDS.read(command.options);
    ctx.name(`${namesOf(searchers)} ${searchers.length === 1 ? 'searches' : 'search'} for traps`);
    const found = sumBy(searchers, (searcher) => searchBy(ctx, searcher, options).found);
    if (found === 0) ctx.tell({ text: 'No trap is found', about: [] });
  },
});
