/** Move to Disengage, and Turn and Flee. Both declare a direction, and settle the distance in segment 0. */
import { lawfulRoute, type Route, type Wayfinder } from '../../features/movement/routes';
import { defineFields } from '../../forms/define';
import { bearing, COMPASS, lineFrom, STEPS, type Bearing } from '../../grid/compass';
import { sameTile, squareAt, stepped, tileText, touches, type Tile } from '../../grid/geometry';
import type { StepContext } from '../../rules/context';
import { defineAction, type Action, type Gait } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import { allows, beginAction, cardOf } from './combat-options';
import { combatStateOf, type Plan } from './combat-state';
import { isEngaged } from './engagement';
import { finderFor, tileChoices } from './movement';
import { DISENGAGE_SPECS, type PlanOptions } from './option-fields';
import {
  allowanceFor,
  declarePlan,
  IN_SEGMENT_ZERO,
  whyTooFarToShoot,
  type PhasedMove,
} from './phased-actions';
import type { Fighter, Sheet } from './sheet';

type Way = Pick<Route, 'path' | 'cost'>;

export const gaitFor = (mover: Fighter, kind: Plan['kind']): Gait => ({
  allowance: allowanceFor(mover, kind),
  provokes: false,
});

/** The first steps that count as setting off that way and that nothing bars: straight on, or one point to either side. */
function firstSteps(finder: Wayfinder<Sheet>, direction: Bearing): Tile[] {
  const { start } = finder;
  return [0, -1, 1]
    .map((turn) => COMPASS.at((COMPASS.indexOf(direction) + turn) % COMPASS.length) ?? direction)
    .map((each) => stepped(start, STEPS[each]))
    .filter((tile) => !finder.obstacle(start, tile));
}

/** Plots a way through these tiles, which must set off in the direction that was declared, if that is still open. */
export function plotWayOut(
  ctx: StepContext<Sheet>,
  mover: Fighter,
  { kind, options: { direction } }: Pick<Plan, 'kind' | 'options'>,
  tiles: readonly Tile[],
): Tile[] {
  const { path } = lawfulRoute(ctx, mover, gaitFor(mover, kind), tiles);
  const open = direction ? firstSteps(finderFor(ctx.state, mover, Infinity), direction) : [];
  if (open.length > 0 && !open.some((tile) => path[0] && sameTile(tile, path[0])))
    ctx.forbid(`${mover.name} has declared ${direction}, and must set off that way.`);
  return path;
}

/** Asks where a mover that has declared only a direction stops. It can turn after its first step. */
function askHowFar(ctx: StepContext<Sheet>, mover: Fighter, allowance: number, direction: Bearing): Way {
  const finder = finderFor(ctx.state, mover, allowance);
  const [first] = firstSteps(finder, direction);
  if (!first) return { path: [], cost: 0 };
  const farthest = finder.asFarAsItGoes([first, ...lineFrom(first, direction, Math.floor(allowance))]);
  const tiles = [
    ...finder.asFarAsItGoes([first]).path,
    ...finder.reachable(first, finder.route([first]).cost).map(({ tile }) => tile),
  ].filter((tile) => !sameTile(tile, finder.start));
  const answer = ctx.ask({
    key: `distance ${mover.id}`,
    about: mover.id,
    label: `How far does ${mover.name} go?`,
    detail: `It sets off ${direction}, with ${counted(allowance, 'point')} of movement.`,
    choices: [{ value: 'far', label: 'Straight on, as far as it can' }, ...tileChoices(tiles)],
  });
  const chosen = tiles.find((tile) => tileText(tile) === answer);
  return chosen ? finder.asFarAsItGoes(finder.route([first, chosen]).path) : farthest;
}

/** The way that a mover takes in segment 0. */
export function wayOut(ctx: StepContext<Sheet>, mover: Fighter, { kind, path, options }: Plan): Way {
  const allowance = allowanceFor(mover, kind);
  const { direction } = options;
  const [first] = path;
  if (!first && direction) return askHowFar(ctx, mover, allowance, direction);
  const finder = finderFor(ctx.state, mover, allowance);
  const asPlotted = finder.asFarAsItGoes(path);
  const isInPlace = !first || touches(squareAt(finder.start), squareAt(first));
  // Where someone now stands in the plotted way, or the mover has been pushed off it, it goes round.
  return isInPlace && asPlotted.path.length === path.length
    ? asPlotted
    : finder.asFarAsItGoes(finder.route(path.slice(-1)).path);
}

function declareWay(
  ctx: StepContext<Sheet>,
  mover: Fighter,
  kind: Plan['kind'],
  options: PlanOptions,
  tiles: readonly Tile[],
): Pick<Plan, 'path' | 'options'> {
  const given = options.direction;
  if (!mover.at) return { path: [], options };
  if (tiles.length === 0) {
    if (!given) refuse(`Choose which way ${mover.name} goes: a direction such as east, or a tile.`);
    if (firstSteps(finderFor(ctx.state, mover, Infinity), given).length === 0)
      ctx.forbid(`${mover.name} has no way ${given}.`);
    return { path: [], options };
  }
  const path = plotWayOut(ctx, mover, { kind, options }, tiles);
  const direction = given ?? (path[0] && bearing(squareAt(mover.at), squareAt(path[0])));
  return { path, options: { ...options, ...(direction && { direction }) } };
}

function leavingAction(kind: 'disengage' | 'flee', heading: PhasedMove): Action<Sheet> {
  return defineAction<Sheet, PlanOptions>({
    ...heading,
    key: kind,
    targeted: false,
    relevant: (actor, state) => allows(actor, kind) && isEngaged(actor, state),
    aim: (_state, actor, { direction }) =>
      direction ? { kind: 'none' } : { kind: 'path', gait: gaitFor(actor, kind) },
    perform(ctx, { actor, tiles, options }) {
      beginAction(
        ctx,
        actor,
        kind,
        `${actor.name} ${kind === 'flee' ? 'turns to flee' : 'moves to disengage'}`,
      );
      if (combatStateOf(ctx.creature(actor.id)).fromHold === 'this round')
        ctx.forbid('Breaking off cannot come out of a hold that began in this round.');
      if (kind === 'disengage' && !isEngaged(actor, ctx.state))
        ctx.forbid(`${actor.name} is not engaged, and can just move.`);
      if (options.parry && options.strike) refuse('It can parry or strike as it goes, but not both.');
      const tooFar = options.strike && whyTooFarToShoot(actor, kind, options);
      if (tooFar) ctx.forbid(tooFar);
      const way = declareWay(ctx, actor, kind, options, tiles);
      declarePlan(ctx, actor, { kind, targets: [], rounds: 1, ...way }, IN_SEGMENT_ZERO);
    },
  });
}

export const disengage = leavingAction('disengage', {
  label: 'Disengage',
  help: 'Declares a direction out of melee. It stays until segment 0, then goes up to 40 ft, and a foe can follow with the movement that it has left.',
  shortcut: 'Shift+W',
  options: defineFields(DISENGAGE_SPECS),
  card: cardOf('disengage', IN_SEGMENT_ZERO, 'half'),
});

export const flee = leavingAction('flee', {
  label: 'Flee',
  help: 'Declares a direction, and runs up to 90 ft in segment 0, with no attack and no parry.',
  shortcut: 'Shift+U',
  options: defineFields({ direction: DISENGAGE_SPECS.direction }),
  card: cardOf('flee', IN_SEGMENT_ZERO, 'none'),
});
