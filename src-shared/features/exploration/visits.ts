/** Exploration takes the party through a dungeon: its levels, doors and fog, and the foes that wait in its rooms. */

import { omit } from 'es-toolkit';
import { z } from 'zod';
import { squareAt, type Tile } from '../../grid/geometry';
import { isFoe, isNeutral, isWithParty } from '../../model/creature';
import type { Stair } from '../../model/dungeon';
import { copyIn, levelCopySchema, type LevelCopy } from '../../model/level';
import type { Location } from '../../model/location';
import { heroesIn, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import type { Fact } from '../../rules/registered';
import { fieldOf, sightOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { inDungeon, isStandingFoe, visitOf } from '../rooms/rooms';
import { findRoomFor } from '../roster/placing';
import { reorderHeroes } from '../roster/rejoining';
import { removeCreatures } from '../roster/roster';
import { keepBodies } from '../spoils/bodies';
import { takeUpTraps } from '../traps/laying';
import { tilesApart } from '../traps/places';
import { placeAfterEdit } from './after-edit';
import { moveOn } from './encounters';
import { entranceOf } from './entrance';
import { levelChangesOf, reapplyLevelChanges } from './level-changes';
import { layLevelTraps, trapChangesIn } from './level-traps';
import { coverChanges, looksOf } from './looks';
import { explorersOf, inMarchingOrder, requirePeace, type Standing } from './party';
import { foeStatusOf } from './survivors';
import * as arg from '../../rules/commands/args';

const stairOf = ({ state }: StepContext, id: string): Stair =>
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

/** Clears the field away, with its foes and neutrals. If the field is a dungeon's level, the dungeon remembers how it was left. */
export function putFieldAway(ctx: StepContext, { keepsNeutrals = false } = {}): void {
  moveOn(ctx);
  const { visit } = ctx.state.exploration;
  const roused = visit?.roused ?? [];
  const foes = ctx.state.creatures.filter(isFoe);
  const strangers = foes.filter(({ id }) => !roused.some(({ creature }) => creature === id));
  if (strangers.length > 0)
    ctx.forbid(`A fight with ${namesOf(strangers)} is being set up, and would be cleared away.`);
  for (const { creature, roomFoe } of roused)
    ctx.emit({
      type: 'roomFoeSettled',
      roomFoe,
      foeStatus: foeStatusOf(ctx.state, roomFoe, ctx.creature(creature)),
    });
  const leftBehind = keepsNeutrals ? foes : ctx.state.creatures.filter((each) => !isWithParty(each));
  if (leftBehind.length > 0) removeCreatures.decide(ctx, { targets: leftBehind.map(({ id }) => id) });
  if (ctx.state.fight.surprised.length > 0) ctx.emit({ type: 'surpriseSet', surprised: [] });
  endEffectsWhere(ctx, ({ zone }) => zone !== undefined);
  if (ctx.state.encounter) ctx.emit({ type: 'encounterSet', encounter: null });
  const trapChanges = visit ? trapChangesIn(ctx.state) : undefined;
  const traps = takeUpTraps(ctx);
  if (visit)
    ctx.emit({
      type: 'levelLeft',
      levelChanges: levelChangesOf(visit.level.field, fieldOf(ctx.state)),
      traps,
      trapChanges,
      looks: looksOf(visit.level, fieldOf(ctx.state), visit.memory.fog),
    });
  if (ctx.state.field) ctx.emit({ type: 'fieldCleared' });
}

const isOnlyExploring = ({ fight, scene, creatures }: Location): boolean =>
  fight.round === null && !scene && !creatures.some(isStandingFoe);

/** Ends the pause of a level's exploring, and remembers the level as if the party had walked out of it. */
function putAway(ctx: StepContext, location: Location): void {
  ctx.emit({ type: 'tableResumed', id: location.id, round: null, active: null, effects: [] });
  reorderHeroes(ctx, location);
  const resumed = ctx.state;
  putFieldAway(ctx);
  keepBodies(ctx, resumed);
}

/** The level that a step took the party into. A map is large, so the stored command leaves it to the facts. */
export function levelEnteredIn(facts: readonly Fact[]): LevelCopy | undefined {
  const entered = facts.find((fact) => fact.type === 'levelEntered');
  return entered && copyIn(entered);
}

/** Takes the party into a level, by the stairs or from outside. Given the level that it is on, it brings in the changes. */
export const enter = defineCommand({
  args: {
    copy: arg.optional(arg.copy(levelCopySchema)),
    /** The stair that the party takes, on the level that it is on. The copy is of the level that it leads to. */
    stair: arg.optional(arg.internal(z.string())),
    at: arg.optional(arg.tile('Comes in at', { blank: 'the level’s way in', tucked: 'rare' })),
  },
  insertable: () => false,
  withoutCopy: (command) => omit(command, ['copy']),
  withCopy: (command, facts) => ({ copy: levelEnteredIn(facts), ...command }),
  decide(ctx, command): void {
    const copy = command.copy ?? refuse('Choose a dungeon on the Dungeons screen.');
    const { dungeon, level } = copy;
    const { visit } = ctx.state.exploration;
    const stair = command.stair === undefined ? undefined : stairOf(ctx, command.stair);
    const isRefresh = !stair && visit?.dungeon.id === dungeon.id && visit.level.id === level.id;
    requirePeace(ctx.state, isRefresh ? 'you bring in the changes' : 'the party goes elsewhere');
    const waiting = ctx.state.elsewhere.find(
      (each) => each.visit?.dungeon.id === dungeon.id && each.visit.level.id === level.id,
    );
    if (waiting && !isOnlyExploring(waiting))
      refuse(`“${waiting.name}” is paused on that level. Resume it at the Table.`);
    const arriving = [
      ...inMarchingOrder(ctx.state),
      ...(isRefresh ? ctx.state.creatures.filter(isNeutral) : []),
    ];
    if (heroesIn(ctx.state).length === 0) refuse('There is no party to take in. Add a hero first.');
    if (stair && !stairsAtHand(ctx.state).includes(stair)) ctx.forbid('The party is not at those stairs.');
    const arrival =
      level.stairs.find(({ id }) => id === stair?.to)?.at ??
      command.at ??
      entranceOf(level) ??
      refuse(`${level.name} has no floor to stand on. Draw a room first.`);

    if (isRefresh) ctx.announce(`Bring in the changes to ${level.name}`);
    else if (stair) ctx.announce(`The party takes the stairs ${stair.way} to ${level.name}`);
    else ctx.announce(`The party enters ${dungeon.name}`);
    putFieldAway(ctx, { keepsNeutrals: isRefresh });
    if (waiting) putAway(ctx, waiting);
    ctx.emit({ type: 'levelEntered', ...copyIn(copy) });
    const { levelChanges } = visitOf(ctx.state).memory;
    if (levelChanges) reapplyLevelChanges(ctx, levelChanges);
    coverChanges(ctx);
    layLevelTraps(ctx);
    // Unless it is told where to come in, a party that was on this level stands where it stood.
    const was = isRefresh ? { visit, departures: arriving } : stair || command.at ? undefined : waiting;
    const placeOf = (id: string): Tile | undefined => {
      const at = was?.departures.find((each) => each.id === id)?.at;
      return (was?.visit && at && placeAfterEdit(ctx.state, was.visit, at)) || undefined;
    };
    const gathering = (waiting && arriving.map(({ id }) => placeOf(id)).find(Boolean)) ?? arrival;
    for (const { id } of arriving) findRoomFor(ctx, id, placeOf(id) ?? gathering);
  },
});

export const leave = defineCommand({
  label: 'Leaving the dungeon',
  args: {},
  verb: {
    example: 'leave',
    help: 'Takes the party out of the dungeon, which remembers what was done there.',
  },
  insertable: inDungeon,
  decide(ctx): void {
    const { dungeon } = visitOf(ctx.state);
    requirePeace(ctx.state, 'the party leaves');
    ctx.announce(`The party leaves ${dungeon.name}`);
    putFieldAway(ctx);
  },
});
