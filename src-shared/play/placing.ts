import { isInside } from '../field/battlefield';
import { LARGEST_SIDE, squareAt, tileText, type Tile } from '../field/geometry';
import { roomOnFoot, roomToStand } from '../field/room-to-stand';
import { obstacleAt } from '../field/steps';
import { refuse } from '../refusal';
import { capitalised, namesOf } from '../text';
import type { CommandOf } from './commands';
import type { Ruling } from './ruling';
import { fieldOf, hindranceAt, occupantsOf } from './space';
import { findCreature, type Creature, type PlayState } from './state';
import { meetTraps } from './traps/meeting';
import { springsTraps, trapsEntered } from './traps/places';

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

/** Stands a creature on the free tile nearest to `near`, or else to its latest ally, or else on its own half. */
export function findRoomFor<Sheet>(ruling: Ruling<Sheet>, id: string, near?: Tile): void {
  const { state } = ruling;
  const { field } = state;
  const creature = findCreature(state, id);
  if (!field || !creature) return;
  const ally = state.creatures.findLast(
    (other) =>
      other.id !== id && other.side === creature.side && other.at && isInside(field, squareAt(other.at)),
  );
  const half = {
    x: Math.floor(field.width * (creature.side === 'party' ? 0.25 : 0.7)),
    y: Math.floor(field.height / 2),
  };
  const start = near ?? ally?.at ?? half;
  if (!isInside(field, squareAt(start))) refuse(`${tileText(start)} is off the field.`);

  const at = placeNear(state, creature, start) ?? refuse(`The field has no room for ${creature.name}.`);
  ruling.emit({ type: 'creatureMoved', creature: id, path: [at] });
}

/** The DM's hand: it costs no action and provokes nobody, but a hero who is set down on a trap meets it. */
export function placeCreatures<Sheet>(ruling: Ruling<Sheet>, { places }: CommandOf<'place'>): void {
  const field = fieldOf(ruling.state);
  const creatures = ruling.targets(places.map(({ creature }) => creature));
  ruling.name(`Place ${namesOf(creatures)}`);
  for (const { creature, at } of places) {
    const { name, size } = ruling.creature(creature);
    if (!isInside(field, squareAt(at, size))) refuse(`At ${tileText(at)}, ${name} would be off the field.`);
    ruling.emit({ type: 'creatureMoved', creature, path: [at] });
    ruling.tell({ text: `${name} is placed`, aside: tileText(at), about: [creature] });
  }
  for (const { creature, at } of places) {
    const hindrance = hindranceAt(ruling.state, ruling.creature(creature), at);
    if (hindrance) ruling.object(`${capitalised(hindrance)} is in the way at ${tileText(at)}.`);
  }
  for (const { id, at } of creatures) meetTraps(ruling, id, at);
}
