import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { LARGEST_SIDE, type Tile } from '../../grid/geometry';
import { roomOnFoot } from '../../grid/room-to-stand';
import { hasToken, type Creature } from '../../model/creature';
import { foeSchema } from '../../model/foe';
import { teamIn, type PlayState } from '../../model/state';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import { hindranceAt } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { allOf } from '../../util/text';
import { addCommandFor } from './foe-sheet';
import { addCreatures, MOST_CREATURES } from './roster';

/** How many tiles from the party the foes stand, where there is that much room. */
const USUAL_GAP = 4;

const groupsSchema = z.array(z.object({ foe: foeSchema, count: z.int().min(1) }));
export type FoeGroups = z.infer<typeof groupsSchema>;

export const groupsText = (groups: FoeGroups): string =>
  allOf(groups.map(({ foe, count }) => (count > 1 ? `${count} × ${foe.name}` : foe.name)));

/** A free tile that can be walked to from `start`, so that no foe is put behind a wall. */
function tileNear(state: PlayState, creature: Creature, start: Tile): Tile | undefined {
  const { field } = state;
  const party = teamIn(state).flatMap(({ at }) => at ?? []);
  const gapAt = ({ x, y }: Tile): number =>
    Math.min(...party.map((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y))));
  for (let gap = USUAL_GAP; field && gap > 0; gap--) {
    const suits = (tile: Tile): boolean => gapAt(tile) >= gap && !hindranceAt(state, creature, tile);
    const tile = roomOnFoot(field, start, LARGEST_SIDE, suits, () => false);
    if (tile) return tile;
  }
  return undefined;
}

/** Adds foes of several kinds, hidden and near the party, as a roll on a table may call for. */
export const bringFoes = defineCommand({
  label: 'Foes that come near, hidden',
  args: { foes: arg.copy(groupsSchema) },
  insertable: () => false,
  setsUp: true,
  decide(ctx, { foes: groups }): void {
    if (groups.length === 0) refuse('Name a foe from the bestiary.');
    if (ctx.state.creatures.length + sumBy(groups, ({ count }) => count) > MOST_CREATURES)
      refuse(`The table holds at most ${MOST_CREATURES} creatures.`);
    ctx.name(`Bring in ${groupsText(groups)}`);
    let near = teamIn(ctx.state).find(({ at }) => at)?.at ?? undefined;
    for (const { foe, count } of groups) {
      const before = new Set(ctx.state.creatures.map(({ id }) => id));
      addCreatures(ctx, addCommandFor(foe, count, { traits: { hidden: 'on' }, near }));
      for (const joiner of ctx.state.creatures.filter((each) => !before.has(each.id) && hasToken(each))) {
        const at = near && tileNear(ctx.state, joiner, near);
        if (at) ctx.emit({ type: 'creatureMoved', creature: joiner.id, path: [at] });
        // The next one gathers by this one.
        near = at ?? near;
      }
    }
  },
});
