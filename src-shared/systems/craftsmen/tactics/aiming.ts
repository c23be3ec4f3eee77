/** Chooses the targets of an ability, or the place for its area. */

import { sum } from 'es-toolkit';
import { boundsOf, type Shape } from '../../../grid/areas';
import { gapBetween, overlaps, squareAt, type Tile } from '../../../grid/geometry';
import type { Activity } from '../../../model/activity';
import { areEnemies } from '../../../model/creature';
import { impliesTarget, targetOf } from '../../../rules/activity/use';
import { coverageOf } from '../../../rules/space';
import { isInReach } from '../../../tactics/approach';
import { patientsOf, sideOf } from '../../../tactics/targets';
import { hasHad } from '../ability/uses';
import { TERMS } from '../ability/vocabulary';
import { has } from '../statuses';
import { METRIC, provokedAt } from '../threat';
import { useOn, type Fighter, type Option, type Outlook } from './repertoire';
import { worthOf } from './worth';

/** How many creatures an area catches in a fight without a field. */
export const CAUGHT_WITHOUT_FIELD = 2;
/** The cost, in hit points, of giving a foe an attack of opportunity. */
const PROVOKING = 5;

/** An option with the targets or the tile that make it worth most, from where its user stands. */
export interface Aimed {
  option: Option;
  targets: Fighter[];
  tiles?: Tile[];
  worth: number;
}

export const heals = ({ hit = [], effect = [] }: Activity): boolean =>
  [...hit, ...effect].some(({ kind, self }) => kind === 'heal' && !self);

const friendsFor = ({ state, actor }: Outlook, ability: Activity): Fighter[] =>
  heals(ability) ? patientsOf(state, actor) : sideOf(state, actor);

function atOne(outlook: Outlook, option: Option, candidates: readonly Fighter[]): Aimed | undefined {
  const { state, actor } = outlook;
  for (const candidate of candidates) {
    if (hasHad(candidate, option.ability)) continue;
    const abilityUse = useOn(outlook, option, candidate);
    const target = abilityUse.targets[0] ?? candidate;
    if (!isInReach(METRIC, state, actor, target, abilityUse.range)) continue;
    const worth = worthOf(outlook, abilityUse, target);
    if (worth > 0) return { option, targets: impliesTarget(TERMS, option.ability) ? [] : [target], worth };
  }
  return undefined;
}

function tilesToTry(shape: Shape, from: Tile, marks: readonly Fighter[]): Tile[] {
  if (shape.kind === 'radius') return [from];
  const tiles = marks.flatMap(({ at }) => at ?? []);
  const between = tiles.flatMap((a, nth) =>
    tiles.slice(nth).map((b) => ({ x: (a.x + b.x) >> 1, y: (a.y + b.y) >> 1 })),
  );
  const beyond = tiles.map(({ x, y }) => ({ x: x + Math.sign(x - from.x), y: y + Math.sign(y - from.y) }));
  return [...between, ...beyond.filter(({ x, y }) => x >= 0 && y >= 0)];
}

function atArea(outlook: Outlook, option: Option, shape: Shape): Aimed | undefined {
  const { state, actor, targets } = outlook;
  const { catches = 'foes' } = option.ability;
  const marks = catches === 'allies' ? friendsFor(outlook, option.ability) : targets;
  const worthOver = (caught: readonly Fighter[]): number =>
    sum(caught.map((each) => worthOf(outlook, useOn(outlook, option, each), each)));
  if (!actor.at) {
    const caught = marks.slice(0, CAUGHT_WITHOUT_FIELD);
    return { option, targets: caught, worth: worthOver(caught) };
  }
  const source = squareAt(actor.at, actor.size);
  const spared = state.creatures.filter(
    ({ id, side, life }) =>
      catches === 'everyone' &&
      !areEnemies({ side }, actor) &&
      life !== 'dead' &&
      (id !== actor.id || shape.kind === 'area'),
  );
  const [best] = tilesToTry(shape, actor.at, marks)
    .map((tile) => {
      const bounds = boundsOf(shape, source, tile);
      const isUnder = ({ at, size }: Fighter): boolean => at !== null && overlaps(squareAt(at, size), bounds);
      return { tile, bounds, count: spared.some(isUnder) ? 0 : marks.filter(isUnder).length };
    })
    .filter(({ count }) => count > 0)
    .filter(
      ({ tile, bounds }) =>
        shape.kind !== 'area' ||
        (isInReach(METRIC, state, actor, { at: tile }, Infinity) &&
          METRIC.distance(...gapBetween(source, bounds)) <= shape.within),
    )
    .sort((a, b) => b.count - a.count);
  if (!best) return undefined;
  const { caught } = coverageOf(state, actor, { kind: 'area', shape, catches }, best.tile);
  return {
    option,
    targets: [],
    tiles: [best.tile],
    worth: worthOver(caught.filter((each) => marks.includes(each))),
  };
}

function candidatesFor(outlook: Outlook, ability: Activity): Fighter[] {
  const { actor, targets } = outlook;
  if (impliesTarget(TERMS, ability)) return [actor];
  const meant = targetOf(TERMS, ability);
  if (meant === 'helpless') return targets.filter((target) => has(target, 'helpless'));
  if (meant === 'ally') return friendsFor(outlook, ability);
  return meant === 'anyone' ? [...friendsFor(outlook, ability), ...targets] : targets;
}

/** The options that would do some good from where the creature stands, the best first. */
export function aimed(outlook: Outlook, options: readonly Option[]): Aimed[] {
  const { state, actor } = outlook;
  const threats = provokedAt(state, actor, actor.at).filter(({ hidden }) => !hidden).length;
  const risk = ({ option }: Aimed): number =>
    threats > 0 && option.ability.test === 'attack' && useOn(outlook, option, actor).reach === 'ranged'
      ? threats * PROVOKING
      : 0;
  return options
    .map((option) => {
      const { ability } = option;
      return ability.area
        ? atArea(outlook, option, ability.area)
        : atOne(outlook, option, candidatesFor(outlook, ability));
    })
    .filter((each): each is Aimed => each !== undefined && each.worth > 0)
    .sort((a, b) => b.worth - risk(b) - (a.worth - risk(a)));
}
