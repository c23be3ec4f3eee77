import { squareAt, type Tile } from '../../field/geometry';
import { refuse } from '../../refusal';
import { namesOf } from '../../text';
import type { CommandOf } from '../commands';
import type { Stair } from '../dungeon/model';
import { endEffectsWhere } from '../effects';
import type { Paused } from '../encounters/facts';
import { reorderHeroes } from '../encounters/rejoining';
import { keepBodies } from '../loot/bodies';
import { findRoomFor } from '../placing';
import { removeCreatures } from '../roster';
import type { Ruling } from '../ruling';
import { fieldOf, sightOf } from '../space';
import type { PlayState } from '../state';
import { takeUpTraps } from '../traps/laying';
import { tilesApart } from '../traps/places';
import { placeAfterEdit } from './after-edit';
import { moveOn } from './encounters';
import { entranceOf } from './entrance';
import { copyIn } from './facts';
import { layLevelTraps, trapChangesIn } from './level-traps';
import { coverChanges, looksOf } from './looks';
import { explorersOf, inMarchingOrder, requirePeace, type Standing } from './party';
import { reopenScars, scarsOf } from './scars';
import { visitOf } from './state';
import { fateOf, isStandingFoe } from './survivors';

const stairOf = <Sheet>({ state }: Ruling<Sheet>, id: string): Stair =>
  visitOf(state).level.stairs.find((stair) => stair.id === id) ??
  refuse('Those stairs are not on this level.');

const STAIR_REACH = 2;

/** The stairs that the party stands by, the nearest to its leader first. */
export function stairsAtHand(state: PlayState): Stair[] {
  const heroes = explorersOf(state);
  const [leader] = heroes;
  const gap = (hero: Standing, { at }: Stair): number =>
    tilesApart(squareAt(hero.at, hero.size), squareAt(at));
  return visitOf(state)
    .level.stairs.filter((stair) =>
      heroes.some((hero) => gap(hero, stair) <= STAIR_REACH && sightOf(state, hero, stair) !== 'none'),
    )
    .sort((a, b) => (leader ? gap(leader, a) - gap(leader, b) : 0));
}

/** Puts away whatever is on the field, and remembers it if it is a level. */
export function strikeCamp<Sheet>(ruling: Ruling<Sheet>): void {
  moveOn(ruling);
  const { visit } = ruling.state.exploration;
  const roused = visit?.roused ?? [];
  const foes = ruling.state.creatures.filter(({ side }) => side === 'foes');
  const strangers = foes.filter(({ id }) => !roused.some(({ creature }) => creature === id));
  if (strangers.length > 0)
    ruling.object(`A fight with ${namesOf(strangers)} is being set up, and would be cleared away.`);
  for (const { creature, lurker } of roused)
    ruling.emit({
      type: 'lurkerSettled',
      lurker,
      fate: fateOf(ruling.state, lurker, ruling.creature(creature)),
    });
  if (foes.length > 0) removeCreatures(ruling, { type: 'remove', targets: foes.map(({ id }) => id) });
  if (ruling.state.fight.surprised.length > 0) ruling.emit({ type: 'surpriseSet', surprised: [] });
  endEffectsWhere(ruling, ({ zone }) => zone !== undefined);
  if (ruling.state.encounter) ruling.emit({ type: 'encounterSet', encounter: null });
  const trapChanges = visit ? trapChangesIn(ruling.state) : undefined;
  const traps = takeUpTraps(ruling);
  if (visit)
    ruling.emit({
      type: 'levelLeft',
      scars: scarsOf(visit.level.field, fieldOf(ruling.state)),
      traps,
      trapChanges,
      looks: looksOf(visit.level, fieldOf(ruling.state), visit.memory.fog),
    });
  if (ruling.state.field) ruling.emit({ type: 'fieldCleared' });
}

const isOnlyExploring = ({ fight, scene, creatures }: Paused): boolean =>
  fight.round === null && !scene && !creatures.some(isStandingFoe);

/** Ends the pause of a level's exploring, and remembers the level as if the party had walked out of it. */
function putAway<Sheet>(ruling: Ruling<Sheet>, table: Paused): void {
  ruling.emit({ type: 'tableResumed', id: table.id, round: null, active: null, effects: [] });
  reorderHeroes(ruling, table);
  const resumed = ruling.state;
  strikeCamp(ruling);
  keepBodies(ruling as Ruling, resumed);
}

/** Takes the party into a level, by the stairs or from outside. Given the level that it is on, it brings in the changes. */
export function enter<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'enter'>): void {
  const copy = command.copy ?? refuse('Choose a dungeon on the Dungeons screen.');
  const { dungeon, level } = copy;
  const { visit } = ruling.state.exploration;
  const stair = command.stair === undefined ? undefined : stairOf(ruling, command.stair);
  const isRefresh = !stair && visit?.dungeon.id === dungeon.id && visit.level.id === level.id;
  requirePeace(ruling.state, isRefresh ? 'you bring in the changes' : 'the party goes elsewhere');
  const waiting = ruling.state.paused?.find(
    (table) => table.visit?.dungeon.id === dungeon.id && table.visit.level.id === level.id,
  );
  if (waiting && !isOnlyExploring(waiting))
    refuse(`“${waiting.name}” is paused on that level. Resume it at the Table.`);
  const heroes = inMarchingOrder(ruling.state);
  if (heroes.length === 0) refuse('There is no party to take in. Add a hero first.');
  if (stair && !stairsAtHand(ruling.state).includes(stair))
    ruling.object('The party is not at those stairs.');
  const arrival =
    level.stairs.find(({ id }) => id === stair?.to)?.at ??
    command.at ??
    entranceOf(level) ??
    refuse(`${level.name} has no floor to stand on. Draw a room first.`);

  if (isRefresh) ruling.announce(`Bring in the changes to ${level.name}`);
  else if (stair) ruling.announce(`The party takes the stairs ${stair.way} to ${level.name}`);
  else ruling.announce(`The party enters ${dungeon.name}`);
  strikeCamp(ruling);
  if (waiting) putAway(ruling, waiting);
  ruling.emit({ type: 'levelEntered', ...copyIn(copy) });
  const { scars } = visitOf(ruling.state).memory;
  if (scars) reopenScars(ruling, scars);
  coverChanges(ruling);
  layLevelTraps(ruling);
  // Unless it is told where to come in, a party that was on this level stands where it stood.
  const was = isRefresh ? { visit, creatures: heroes } : stair || command.at ? undefined : waiting;
  const placeOf = (id: string): Tile | undefined => {
    const at = was?.creatures.find((each) => each.id === id)?.at;
    return (was?.visit && at && placeAfterEdit(ruling.state, was.visit, at)) || undefined;
  };
  const gathering = (waiting && heroes.map(({ id }) => placeOf(id)).find(Boolean)) ?? arrival;
  for (const { id } of heroes) findRoomFor(ruling, id, placeOf(id) ?? gathering);
}

export function leave<Sheet>(ruling: Ruling<Sheet>): void {
  const { dungeon } = visitOf(ruling.state);
  requirePeace(ruling.state, 'the party leaves');
  ruling.announce(`The party leaves ${dungeon.name}`);
  strikeCamp(ruling);
}
