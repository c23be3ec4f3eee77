/** Movement points on the grid: what a step costs, the way to a foe, and displacement. */
import { costOfPart, Wayfinder } from '../../features/movement/routes';
import { moveAlong } from '../../features/traps/meeting';
import { DIRECTIONS, stepped, tileText, type Tile } from '../../grid/geometry';
import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { ChoiceQuestion } from '../../rules/questions';
import { hindranceAt } from '../../rules/space';
import { houseValue } from '../../rules/system/house-rules';
import type { Movement } from '../../rules/system/movement';
import { changeCombatState, combatStateOf } from './combat-state';
import { isWithinReach } from './engagement';
import { HOUSE } from './house';
import type { Fighter, Sheet } from './sheet';

const DIAGONAL = 1.5;

export const MOVEMENT: Movement<Sheet> = {
  distance: (columns, rows) => Math.max(columns, rows) + (DIAGONAL - 1) * Math.min(columns, rows),
  stepCost: ({ diagonal, toRough, rise }, house) =>
    (diagonal ? DIAGONAL : 1) * (toRough ? houseValue(house, HOUSE.roughGround) : 1) +
    Math.max(0, rise) * houseValue(house, HOUSE.climb),
  stepHeight: () => 1,
  crossesFallen: true,
};

export const finderFor = (state: PlayState<Sheet>, mover: Fighter, allowance: number): Wayfinder<Sheet> =>
  new Wayfinder(MOVEMENT, state, mover, { allowance, provokes: false });

/** The way to the nearest tile from which a creature can strike another. Empty where it is there, or has no way. */
export function wayTo(state: PlayState<Sheet>, mover: Fighter, target: Fighter, allowance: number): Tile[] {
  if (!mover.at) return [];
  const finder = finderFor(state, mover, allowance);
  const goal = finder.seek((at) => isWithinReach(state, { ...mover, at }, target));
  return goal ? finder.route([goal]).path : [];
}

/** The neighbouring tiles that a creature could step to. */
export function freeTilesAround(state: PlayState<Sheet>, fighter: Fighter): Tile[] {
  const { at } = fighter;
  if (!at) return [];
  const finder = finderFor(state, fighter, Infinity);
  return DIRECTIONS.map((by) => stepped(at, by)).filter(
    (tile) => finder.asFarAsItGoes([tile]).path.length > 0 && !hindranceAt(state, fighter, tile),
  );
}

/** Moves a creature and counts the points. False if a trap stops it. `arrived` gets the cost before any trap goes off. */
export function walk(
  ctx: StepContext<Sheet>,
  id: string,
  route: { path: Tile[]; cost: number },
  { forced, arrived }: { forced?: boolean; arrived?: (cost: number) => void } = {},
): boolean {
  const { state } = ctx;
  const mover = ctx.creature(id);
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

export const tileChoices = (tiles: readonly Tile[]): ChoiceQuestion['choices'] =>
  tiles.map((tile) => ({ value: tileText(tile), label: tileText(tile), tile }));

/** A free step to a tile that the creature chooses, usually the farthest from `from`. False if a trap stops it. */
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
    choices: tileChoices(tiles),
  });
  const path = tiles.filter((tile) => tileText(tile) === answer);
  return moveAlong(ctx, id, path, { forced });
}
