import { plainDice } from '../../dice/notation';
import { FEET_PER_TILE, heightAt } from '../../field/battlefield';
import {
  directionFrom,
  DIRECTIONS,
  grown,
  overlaps,
  sameTile,
  squareAt,
  stepped,
  tilesOf,
  tileText,
  touches,
  type Tile,
} from '../../field/geometry';
import { obstacleBetween } from '../../field/steps';
import { hurt, rollAmount, settleHarm } from '../../play/health';
import type { Ruling } from '../../play/ruling';
import { covers, fieldOf, footprintOf, hindranceAt } from '../../play/space';
import type { Creature } from '../../play/state';
import { houseValue } from '../../play/system';
import { meetTraps } from '../../play/traps/meeting';
import { counted } from '../../text';
import { FALL_TABLE, readFallTable } from './house';
import { provoke } from './opportunity';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { areAdjacent } from './threat';
import { stepTo, whyCannotShift } from './walking';

const UNHURT = 'no';

const stepHeight = ({ system, state }: Ruling<Sheet>): number => system.movement.stepHeight(state.house);

/** Nothing stops a creature that is forced over an edge. */
function obstacleTo(ruling: Ruling<Sheet>, creature: Creature, to: Tile): string | undefined {
  const stride = { size: creature.size, rise: stepHeight(ruling), drop: Infinity };
  return (
    (creature.at ? obstacleBetween(fieldOf(ruling.state), creature.at, to, stride) : undefined) ??
    hindranceAt(ruling.state, creature, to)
  );
}

const freeSteps = (ruling: Ruling<Sheet>, creature: Creature): Tile[] =>
  DIRECTIONS.flatMap((direction) => (creature.at ? stepped(creature.at, direction) : [])).filter(
    (tile) => !obstacleTo(ruling, creature, tile),
  );

/** Picks among tiles by a die with that many sides, counted in reading order. */
function randomTile(
  ruling: Ruling<Sheet>,
  tiles: readonly Tile[],
  purpose: string,
  label: string,
): Tile | undefined {
  return tiles.length < 2
    ? tiles[0]
    : tiles[ruling.roll(plainDice(1, tiles.length), { purpose, subject: null, label }).total - 1];
}

/** Where something that a creature drops comes to lie. Hemmed in, it drops it at its feet. */
export function randomTileBeside(ruling: Ruling<Sheet>, creature: Creature): Tile | null {
  const footprint = footprintOf(creature);
  if (!footprint) return null;
  const free = tilesOf(grown(footprint, 1)).filter(
    (at) =>
      !overlaps(squareAt(at), footprint) &&
      !hindranceAt(ruling.state, { id: '', size: 1 }, at) &&
      areAdjacent(ruling.state, creature, { at }),
  );
  return randomTile(ruling, free, 'dropping', `Where ${creature.name}’s weapon lands`) ?? creature.at;
}

/** `given` is the DM's own figure. Without it or a row in the campaign's table, the DM is asked. */
export function fall(ruling: Ruling<Sheet>, id: string, feet: number | undefined, given?: string): void {
  const { name } = ruling.creature(id);
  const text = `${name} falls${feet === undefined ? '' : ` ${feet} feet`}`;
  const table = readFallTable(String(houseValue(ruling.state.house, FALL_TABLE)));
  const isTabled = table.length > 0 && feet !== undefined;
  const amount =
    given ??
    (isTabled
      ? (table.findLast((row) => row.feet <= feet)?.damage ?? UNHURT)
      : ruling.ask({
          key: `fall ${id}`,
          label: `How much does the fall hurt ${name}?`,
          detail: `${text}. The book leaves the true damage to you, and the Rules screen can keep a table.`,
          about: id,
          open: { key: 'damage', label: 'A number or dice', kind: 'dice' },
          choices: [{ value: UNHURT, label: 'Unhurt' }],
        }));
  if (amount === UNHURT) return ruling.tell({ text, aside: 'unhurt', about: [id] });
  const { total, lines } = rollAmount(ruling, amount, {
    purpose: 'falling',
    subject: null,
    label: `${name}’s fall`,
  });
  const change = hurt(ruling, id, total, null);
  ruling.tell({
    text: `${text}, for ${total}`,
    aside: change.text,
    about: [id],
    working: [[...lines, { label: 'True damage: no mitigation' }, change.line]],
  });
  settleHarm(ruling, id);
}

/** One step, and the fall if it went over a ledge. */
export function stepOver(ruling: Ruling<Sheet>, { id, at }: Creature, to: Tile): void {
  const field = fieldOf(ruling.state);
  const drop = at ? heightAt(field, at) - heightAt(field, to) : 0;
  stepTo(ruling, id, to);
  if (drop > stepHeight(ruling)) fall(ruling, id, drop * FEET_PER_TILE);
}

/** A step that is not the creature's own choice. Says whether a trap stops it there. */
function stagger(ruling: Ruling<Sheet>, id: string, to: Tile): boolean {
  const before = ruling.creature(id);
  stepOver(ruling, before, to);
  return meetTraps(ruling, id, before.at, true);
}

/** A push keeps its line. A pull bends toward its source, and ends beside it. */
function forcedWay(
  ruling: Ruling<Sheet>,
  target: Creature,
  source: Creature,
  way: 'push' | 'pull',
  tiles: number,
): { path: Tile[]; obstacle?: string } {
  const [from, start] = [footprintOf(source), footprintOf(target)];
  const path: Tile[] = [];
  for (let at = target.at; at && from && start && path.length < tiles; path.push(at)) {
    const here = squareAt(at, target.size);
    if ((way === 'pull' ? touches : overlaps)(here, from)) break;
    const next = stepped(at, way === 'push' ? directionFrom(from, start) : directionFrom(here, from));
    const obstacle = obstacleTo(ruling, { ...target, at }, next);
    if (obstacle) return { path, obstacle };
    at = next;
  }
  return { path };
}

/** Moves a creature away from another, or toward it. That provokes nobody, and rough ground does not slow it. */
export function force(
  ruling: Ruling<Sheet>,
  target: Creature,
  source: Creature,
  way: 'push' | 'pull',
  tiles: number,
): void {
  const { path, obstacle } = forcedWay(ruling, target, source, way, tiles);
  const distance = counted(target.at ? path.length : Math.max(0, tiles), 'tile');
  ruling.tell({
    text: `${target.name} is ${way}ed ${distance}${obstacle ? `, up against ${obstacle}` : ''}`,
    about: [target.id],
  });
  for (const tile of path) {
    if (stagger(ruling, target.id, tile) && tile !== path.at(-1))
      return ruling.tell({
        text: `${target.name} goes no farther`,
        aside: `at ${tileText(tile)}`,
        about: [target.id],
      });
    // A zone on the way may have thrown it elsewhere.
    if (!sameTile(ruling.creature(target.id).at ?? tile, tile)) break;
  }
}

/** A step at random, which provokes everyone but the one who caused it. */
export function stumble(ruling: Ruling<Sheet>, target: Creature, cause: string): void {
  const { id, name } = target;
  if (!target.at) return ruling.tell({ text: `${name} stumbles a tile`, about: [id] });
  const to = randomTile(ruling, freeSteps(ruling, target), 'stumbling', `Where ${name} stumbles`);
  if (!to) return ruling.tell({ text: `${name} has no room to stumble`, about: [id] });
  ruling.tell({ text: `${name} stumbles`, aside: `to ${tileText(to)}`, about: [id] });
  provoke(ruling, id, `${name} stumbles`, cause);
  if (ruling.creature(id).life === 'up' && !obstacleTo(ruling, ruling.creature(id), to))
    stagger(ruling, id, to);
}

/** Gets a creature out from under a large thrown object. */
export function vacate(ruling: Ruling<Sheet>, creature: Creature, area: readonly Tile[] | null): void {
  if (!area) return;
  const able = !incapacityOf(creature) && !whyCannotShift(ruling.state, creature);
  const to = able ? freeSteps(ruling, creature).find((at) => !covers(area, { ...creature, at })) : undefined;
  ruling.tell({
    text: to ? `${creature.name} shifts clear` : `${creature.name} must get clear as soon as it can`,
    about: [creature.id],
  });
  if (to) stagger(ruling, creature.id, to);
}
