import { sameTile, tileText, type Tile } from '../../field/geometry';
import { lawfulRoute, Wayfinder } from '../../play/routes';
import type { Ruling } from '../../play/ruling';
import { roughnessOf } from '../../play/space';
import type { Creature, PlayState, Values } from '../../play/state';
import type { Gait } from '../../play/system';
import { fallBack, meetTraps } from '../../play/traps/meeting';
import { counted } from '../../text';
import type { Ability } from './ability/form';
import { offerImmediates } from './ability/triggers';
import { stepOver } from './forced';
import { dragCaptive } from './grapple';
import { provoke } from './opportunity';
import type { Sheet } from './sheet';
import { has, statusAmong } from './statuses';
import { rollStealth } from './stealth';
import { areAdjacent } from './threat';
import { enterZones } from './zones';

/** What stops a move that is under way. */
const haltOf = (creature: Creature): string | undefined =>
  statusAmong(creature, ['dead', 'unconscious', 'stunned', 'helpless', 'grappled', 'prone']);

export function whyCannotShift(state: PlayState, creature: Creature): string | undefined {
  const status = statusAmong(creature, ['grappled', 'slowed']);
  if (status) return `${creature.name} is ${status}, and cannot shift.`;
  return creature.at && roughnessOf(state, creature.size)(creature.at)
    ? `${creature.name} cannot shift out of difficult terrain.`
    : undefined;
}

/** One step, willing or not. */
export function stepTo(ruling: Ruling<Sheet>, id: string, to: Tile): void {
  const before = ruling.creature(id);
  ruling.emit({ type: 'creatureMoved', creature: id, path: [to] });
  dragCaptive(ruling, before);
  enterZones(ruling, id, before);
}

function cutShort(ruling: Ruling<Sheet>, id: string, trodden: readonly Tile[]): false {
  fallBack(ruling, id, trodden);
  const { name, at } = ruling.creature(id);
  ruling.tell({
    text: `${name}’s move is cut short`,
    ...(at && { aside: `at ${tileText(at)}` }),
    about: [id],
  });
  return false;
}

/** Goes a tile at a time, so that whatever a step sets off can stop the rest. Says whether it got there. */
function walk(
  ruling: Ruling<Sheet>,
  id: string,
  path: readonly Tile[],
  gait: Gait,
  options: Values = {},
): boolean {
  const start = ruling.creature(id);
  const trodden = start.at ? [start.at] : [];
  for (const [place, tile] of path.entries()) {
    const leaving = ruling.creature(id);
    const watchers = ruling.state.creatures.filter(
      (foe) => foe.side !== start.side && areAdjacent(ruling.state, foe, leaving),
    );
    const offer = (timing: Ability['timing']): void =>
      watchers.forEach((foe) => offerImmediates(ruling, 'foe-moves', timing, foe.id, id));
    offer('action');
    if (gait.provokes) provoke(ruling, id, `${start.name} moves`);

    const mover = ruling.creature(id);
    const [halt, expected] = [haltOf(mover), trodden.at(-1)];
    if ((halt && halt !== haltOf(start)) || !mover.at || !expected || !sameTile(mover.at, expected))
      return cutShort(ruling, id, trodden);
    trodden.push(tile);
    if (gait.climbs) stepTo(ruling, id, tile);
    else stepOver(ruling, mover, tile);
    const isLast = place === path.length - 1;
    // A leap passes over every trap but the one that it lands on.
    const isTrapped = gait.leaps
      ? isLast && meetTraps(ruling, id, start.at)
      : meetTraps(ruling, id, expected);
    offer('reaction');
    if (isTrapped && !isLast) return cutShort(ruling, id, trodden);
  }
  rollStealth(ruling, id, options);
  return true;
}

/** Plans, tells and makes a move by the given tiles. */
export function moveBy(
  ruling: Ruling<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  waypoints: readonly Tile[],
  note?: string,
  options?: Values,
): boolean {
  const { path, cost } = lawfulRoute(ruling, mover, gait, waypoints);
  ruling.tell({
    text: `${mover.name} ${verb} ${counted(path.length, 'tile')}`,
    aside: note ?? `${cost} of ${gait.allowance}`,
    about: [mover.id],
  });
  return walk(ruling, mover.id, path, gait, options);
}

/** A move that an ability grants. Where no tiles were given, the DM is asked for one. */
export function moveAsAsked(
  ruling: Ruling<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  given: readonly Tile[],
): void {
  if (!mover.at) {
    ruling.tell({
      text: `${mover.name} ${verb} up to ${counted(Math.max(0, gait.allowance), 'tile')}`,
      about: [mover.id],
    });
    return;
  }
  if (has(mover, 'grappled')) return;
  const tiles = new Wayfinder(ruling.system.movement, ruling.state, mover, gait)
    .reachable()
    .map(({ tile }) => tile);
  const [last] = given.slice(-1);
  if (last && tiles.some((tile) => sameTile(tile, last)))
    return void moveBy(ruling, mover, gait, verb, [last]);
  if (tiles.length === 0) return ruling.tell({ text: `${mover.name} gets nowhere`, about: [mover.id] });
  const answer = ruling.ask({
    key: `tile ${mover.id}`,
    about: mover.id,
    label: `${mover.name} ${verb} where?`,
    detail: `Up to ${counted(gait.allowance, 'tile')}.`,
    choices: [
      { value: 'no', label: 'Stay' },
      ...tiles.map((tile) => ({ value: tileText(tile), label: tileText(tile), tile })),
    ],
  });
  const chosen = tiles.find((tile) => tileText(tile) === answer);
  if (chosen) moveBy(ruling, mover, gait, verb, [chosen]);
}
