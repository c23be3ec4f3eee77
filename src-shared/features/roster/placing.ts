import { upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { isInside } from '../../grid/battlefield';
import { LARGEST_SIDE, squareAt, tileSchema, tileText, type Tile } from '../../grid/geometry';
import { roomOnFoot, roomToStand } from '../../grid/room-to-stand';
import { obstacleAt } from '../../grid/steps';
import { areAllies, type Creature, type Side } from '../../model/creature';
import { findCreature, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { fieldOf, hindranceAt, occupantsOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { meetTraps } from '../traps/meeting';
import { springsTraps, trapsEntered } from '../traps/places';
import * as arg from '../../rules/commands/args';

/**
 * Nobody in the party is put beyond an armed trap or, in a dungeon, beyond a wall or a shut door. Where that leaves too
 * little floor, heroes share a tile until they move.
 */
function placeNear(state: PlayState, creature: Creature, start: Tile): Tile | undefined {
  const field = fieldOf(state);
  const { id, size } = creature;
  const meetsTrap = (from: Tile | null, to: Tile): boolean =>
    springsTraps(creature) && trapsEntered(state, size, from, to).length > 0;
  const isFloor = (tile: Tile): boolean => !obstacleAt(field, tile, size) && !meetsTrap(null, tile);
  const crowdAt = (tile: Tile): number => occupantsOf(state, squareAt(tile, size), id).length;
  if (springsTraps(creature) && (state.exploration.visit || state.traps.length > 0)) {
    for (let most = 0; most < state.creatures.length; most++) {
      const suits = (tile: Tile): boolean => isFloor(tile) && crowdAt(tile) <= most;
      const tile = roomOnFoot(field, start, LARGEST_SIDE, suits, meetsTrap);
      if (tile) return tile;
    }
  }
  return roomToStand(field, start, LARGEST_SIDE, (tile) => isFloor(tile) && crowdAt(tile) === 0);
}

/** How far across the field each side gathers. */
const GATHERS_AT: Record<Side, number> = { party: 0.25, allies: 0.25, neutral: 0.5, foes: 0.7 };

/** Stands a creature on the free tile nearest to `near`, or else to its latest ally, or else where its side gathers. */
export function findRoomFor(ctx: StepContext, id: string, near?: Tile): void {
  const { state } = ctx;
  const { field } = state;
  const creature = findCreature(state, id);
  if (!field || !creature || creature.tokenless) return;
  const ally = state.creatures.findLast(
    (other) =>
      other.id !== id && areAllies(other, creature) && other.at && isInside(field, squareAt(other.at)),
  );
  const half = {
    x: Math.floor(field.width * GATHERS_AT[creature.side]),
    y: Math.floor(field.height / 2),
  };
  const start = near ?? ally?.at ?? half;
  if (!isInside(field, squareAt(start))) refuse(`${tileText(start)} is off the field.`);

  const at = placeNear(state, creature, start) ?? refuse(`The field has no room for ${creature.name}.`);
  ctx.emit({ type: 'creatureMoved', creature: id, path: [at] });
}

const placesSchema = z.array(z.object({ creature: z.string(), at: tileSchema }));

const placeParts = (
  { state }: arg.ArgContext,
  { places }: { places: z.infer<typeof placesSchema> },
): arg.Part[] => [
  ...arg.ownerParts('places', places),
  ...places.map(({ creature, at }, nth) =>
    arg.part(`place ${nth}`, arg.tile(findCreature(state, creature)?.name ?? 'Someone'), at, (at) => ({
      places: places.with(nth, { creature, at }),
    })),
  ),
];

/** Placing a creature costs no action and provokes nobody, but a hero who is set down on a trap meets it. */
export const placeCreatures = defineCommand({
  label: 'Another place on the field',
  args: {
    places: arg.custom(placesSchema, placeParts, (table) => {
      const { id = '', at } = arg.likeliestActor(table) ?? {};
      return id ? [{ creature: id, at: at ?? { x: 0, y: 0 } }] : undefined;
    }),
  },
  insertable: ({ state }) => !!state.field,
  setsUp: true,
  decide(ctx, { places }): void {
    const field = fieldOf(ctx.state);
    const creatures = ctx.targets(places.map(({ creature }) => creature));
    ctx.name(`Place ${namesOf(creatures)}`);
    for (const { creature, at } of places) {
      const { name, size, tokenless } = ctx.creature(creature);
      if (tokenless) refuse(`${name} is a lair or hazard, and has no token to place.`);
      if (!isInside(field, squareAt(at, size))) refuse(`At ${tileText(at)}, ${name} would be off the field.`);
      ctx.emit({ type: 'creatureMoved', creature, path: [at] });
      ctx.tell({ text: `${name} is placed`, aside: tileText(at), about: [creature] });
    }
    for (const { creature, at } of places) {
      const hindrance = hindranceAt(ctx.state, ctx.creature(creature), at);
      if (hindrance) ctx.forbid(`${upperFirst(hindrance)} is in the way at ${tileText(at)}.`);
    }
    for (const { id, at } of creatures) meetTraps(ctx, id, at);
  },
});
