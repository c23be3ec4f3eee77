import { costOfPart, Wayfinder } from '../../features/movement/routes';
import { moveAlong } from '../../features/traps/meeting';
import { DIRECTIONS, stepped, tileText, touches, type Tile } from '../../grid/geometry';
import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { footprintOf, sightOf, type Placed } from '../../rules/space';
import { houseNumber } from '../../rules/system/house-rules';
import type { Movement } from '../../rules/system/movement';
import { changeCombatState, combatStateOf } from './combat-state';
import { CLIMB, ROUGH_GROUND } from './house';
import type { Fighter, Sheet } from './sheet';

const DIAGONAL = 1.5;

export const MOVEMENT: Movement<Sheet> = {
  distance: (columns, rows) => Math.max(columns, rows) + (DIAGONAL - 1) * Math.min(columns, rows),
  stepCost: ({ diagonal, toRough, rise }, house) =>
    (diagonal ? DIAGONAL : 1) * (toRough ? houseNumber(house, ROUGH_GROUND) : 1) +
    Math.max(0, rise) * houseNumber(house, CLIMB),
  stepHeight: () => 1,
  crossesFallen: true,
};

export const finderFor = (state: PlayState<Sheet>, mover: Fighter, allowance: number): Wayfinder<Sheet> =>
  new Wayfinder(MOVEMENT, state, mover, { allowance, provokes: false });

/** Without a field, reach is the DM's call. */
export function isWithinReach(state: PlayState, a: Placed, b: Placed): boolean {
  const [from, to] = [footprintOf(a), footprintOf(b)];
  return !from || !to || (touches(from, to) && sightOf(state, a, b) !== 'none');
}

/** On a field, foes on their feet are engaged for as long as they are within reach. Without one, from a melee attack until one gets away. */
export function engagedWith(state: PlayState<Sheet>, fighter: Fighter): Fighter[] {
  if (fighter.life !== 'up' || stageOf(state) !== 'fighting') return [];
  return state.creatures.filter(
    (other) =>
      other.side !== fighter.side &&
      other.life === 'up' &&
      (fighter.at && other.at
        ? isWithinReach(state, fighter, other)
        : combatStateOf(fighter).engaged?.includes(other.id)),
  );
}

export function setEngaged(ctx: StepContext<Sheet>, a: string, b: string, engaged: boolean): void {
  if (ctx.state.field || a === b) return;
  for (const [id, other] of [
    [a, b],
    [b, a],
  ] as const) {
    const rest = combatStateOf(ctx.creature(id)).engaged?.filter((each) => each !== other) ?? [];
    const all = engaged ? [...rest, other] : rest;
    changeCombatState(ctx, id, { engaged: all.length > 0 ? all.sort() : undefined });
  }
}

/** The way to the nearest tile from which a creature can strike another. It is empty where it can already, or never could. */
export function wayTo(state: PlayState<Sheet>, mover: Fighter, target: Fighter, allowance: number): Tile[] {
  if (!mover.at) return [];
  const finder = finderFor(state, mover, allowance);
  const goal = finder.seek((at) => isWithinReach(state, { ...mover, at }, target));
  return goal ? finder.route([goal]).path : [];
}

/** The neighbouring tiles that it could step to. */
export function freeTilesAround(state: PlayState<Sheet>, fighter: Fighter): Tile[] {
  const { at } = fighter;
  if (!at) return [];
  const finder = finderFor(state, fighter, Infinity);
  return DIRECTIONS.map((by) => stepped(at, by)).filter(
    (tile) => finder.asFarAsItGoes([tile]).path.length > 0,
  );
}

/** Says whether no trap stopped it. `arrived` is given what the move has cost, before any trap goes off. */
export function walk(
  ctx: StepContext<Sheet>,
  id: string,
  route: { path: Tile[]; cost: number },
  { forced, arrived }: { forced?: boolean; arrived?: (cost: number) => void } = {},
): boolean {
  const [{ state }, mover] = [ctx, ctx.creature(id)];
  return moveAlong(ctx, id, route.path, {
    forced,
    arrived(walked) {
      const cost = costOfPart(MOVEMENT, state, mover, route, walked);
      if (stageOf(state) === 'fighting')
        changeCombatState(ctx, id, { moved: (combatStateOf(mover).moved ?? 0) + cost });
      arrived?.(cost);
    },
  });
}

/** Has a creature choose a neighbouring tile and step there, for no movement. The farthest from `from` is the usual one. Says whether no trap met it. */
export function displace(
  ctx: StepContext<Sheet>,
  id: string,
  from: Fighter,
  why: string,
  forced: boolean = false,
): boolean {
  const fighter = ctx.creature(id);
  const threat = from.at ?? { x: 0, y: 0 };
  const gap = ({ x, y }: Tile): number => Math.hypot(x - threat.x, y - threat.y);
  const tiles = freeTilesAround(ctx.state, fighter).sort((a, b) => gap(b) - gap(a));
  if (tiles.length === 0) return true;
  const answer = ctx.ask({
    key: `displace ${id}`,
    about: id,
    label: `Where does ${fighter.name} go?`,
    detail: why,
    choices: tiles.map((tile) => ({ value: tileText(tile), label: tileText(tile), tile })),
  });
  return moveAlong(
    ctx,
    id,
    tiles.filter((tile) => tileText(tile) === answer),
    { forced },
  );
}
