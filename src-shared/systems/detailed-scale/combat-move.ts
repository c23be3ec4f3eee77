/** The Combat Move, moving unengaged at any pace, and pressing and backing in melee. */
import { lawfulRoute } from '../../features/movement/routes';
import { defineFields, type Read } from '../../forms/define';
import { choice, int } from '../../forms/specs';
import { FEET_PER_TILE } from '../../grid/battlefield';
import { directionFrom, stepped, type Tile } from '../../grid/geometry';
import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { footprintOf } from '../../rules/space';
import { defineAction, type Action, type Gait, type Use } from '../../rules/system/actions';
import { counted, namesOf } from '../../util/text';
import { askWhether } from './ask';
import {
  cardOf,
  isInSegments,
  movementCap,
  requireAble,
  requireTurnOrHold,
  spareMovement,
} from './combat-options';
import { combatStateOf, isClosing, isLeaving } from './combat-state';
import { engagedWith, isWithinReach } from './engagement';
import { finderFor, walk } from './movement';
import { pointsFor, type Fighter, type Sheet } from './sheet';
import { BRISK_WALK, COMBAT_MOVE, PACES, type Pace } from './tables/paces';

const PACE_CHOICES = PACES.map(({ key, name, points }) => ({
  value: key,
  label: `${name}, ${points * FEET_PER_TILE} ft`,
}));
const MOVE_FIELDS = defineFields({ pace: choice('Pace', PACE_CHOICES, { blank: 'as needed' }) });
type MoveOptions = Read<typeof MOVE_FIELDS>;

export const pointsText = (points: number): string =>
  `${counted(points, 'point')}, ${points * FEET_PER_TILE} ft`;

const paceFor = (fighter: Fighter, points: number): Pace | undefined =>
  PACES.find((pace) => pointsFor(fighter, pace.points) >= points);

/** The pace that a round's movement comes to, and what it gives up. */
function paceText(fighter: Fighter, total: number): string {
  const name = paceFor(fighter, total)?.name.toLowerCase() ?? 'more than a sprint';
  if (total <= pointsFor(fighter, COMBAT_MOVE)) return name;
  return `${name}, no attack${total > pointsFor(fighter, BRISK_WALK) ? ' or parry' : ''}`;
}

function gaitOf(state: PlayState<Sheet>, fighter: Fighter, options: MoveOptions): Gait {
  const combatState = combatStateOf(fighter);
  const moved = combatState.moved ?? 0;
  const chosen = PACES.find(({ key }) => key === options.pace)?.points ?? Infinity;
  const most = pointsFor(
    fighter,
    engagedWith(state, fighter).length > 0 ? Math.min(chosen, COMBAT_MOVE) : chosen,
  );
  const allowance = Math.max(0, Math.min(movementCap(fighter, combatState), most) - moved);
  const unhurried = options.pace ? allowance : Math.min(allowance, spareMovement(fighter) || allowance);
  return {
    allowance,
    provokes: false,
    pacing: { unhurried, describe: (cost) => `${pointsText(cost)}: ${paceText(fighter, moved + cost)}` },
  };
}

function requireRoomToMove(ctx: StepContext<Sheet>, actor: Fighter): void {
  if (stageOf(ctx.state) === 'fighting') requireTurnOrHold(ctx, actor);
  else requireAble(ctx, actor);
  const { plan } = combatStateOf(actor);
  if (plan && (isClosing(plan) || isLeaving(plan)))
    ctx.forbid(`${actor.name}’s movement is plotted, and comes in segment 0.`);
}

function perform(ctx: StepContext<Sheet>, { actor, tiles, options }: Use<Sheet, MoveOptions>): void {
  const { id, name } = actor;
  ctx.name(`${name} moves`);
  requireRoomToMove(ctx, actor);
  const foes = engagedWith(ctx.state, actor);
  const gait = gaitOf(ctx.state, actor, options);
  const moved = combatStateOf(actor).moved ?? 0;
  const whole =
    pointsFor(actor, PACES.find(({ key }) => key === options.pace)?.points ?? COMBAT_MOVE) - moved;
  const route = actor.at ? lawfulRoute(ctx, actor, gait, tiles) : { path: [], cost: Math.max(0, whole) };
  if (!actor.at && (whole <= 0 || whole > gait.allowance))
    ctx.forbid(
      `${name} has ${counted(gait.allowance, 'point')} of movement left${options.pace ? '' : ', and needs a faster pace to use any'}.`,
    );

  const arrived = (cost: number): void => {
    const now = ctx.creature(id);
    const total = moved + cost;
    const left = foes.filter((foe) => !isWithinReach(ctx.state, now, foe));
    if (left.length > 0)
      ctx.forbid(`A combat move cannot break off from ${namesOf(left)}. That takes a move to disengage.`);
    const met = foes.length === 0 && total > pointsFor(actor, COMBAT_MOVE) ? engagedWith(ctx.state, now) : [];
    if (met.length > 0)
      ctx.forbid(`To close with ${namesOf(met)} from so far takes a move to engage, or a charge.`);
    ctx.tell({
      text: `${name} moves${options.pace || total > pointsFor(actor, COMBAT_MOVE) ? `: ${paceText(actor, total)}` : ''}`,
      aside: pointsText(cost),
      about: [id],
    });
  };
  walk(ctx, id, route, { arrived });
}

export const move = defineAction<Sheet, MoveOptions>({
  key: 'move',
  label: 'Move',
  help: 'Up to 20 ft goes with any attack. One who is not engaged can go on up to a sprint: past 20 ft with no attack, and past 30 ft with no parry.',
  shortcut: 'M',
  relevant: isInSegments,
  targeted: false,
  options: MOVE_FIELDS,
  card: () => [{ label: 'Resolves', text: 'at once' }],
  aim: (state, actor, options) => ({ kind: 'path', gait: gaitOf(state, actor, options) }),
  perform,
});

/** Moves two creatures one tile the same way, the front one first. False without the room or the movement. */
function stepTogether(
  ctx: StepContext<Sheet>,
  front: string,
  behind: string,
  payer: string,
  by: Tile,
): boolean {
  const stepOf = (state: PlayState<Sheet>, fighter: Fighter): { path: Tile[]; cost: number } =>
    finderFor(state, fighter, fighter.id === payer ? spareMovement(fighter) : Infinity).asFarAsItGoes(
      fighter.at ? [stepped(fighter.at, by)] : [],
    );
  const { state } = ctx;
  const first = stepOf(state, ctx.creature(front));
  const creatures = state.creatures.map((each) =>
    each.id === front ? { ...each, at: first.path[0] ?? each.at } : each,
  );
  const second = stepOf({ ...state, creatures }, ctx.creature(behind));
  if (first.path.length === 0 || second.path.length === 0) return false;
  walk(ctx, front, { ...first, cost: front === payer ? first.cost : 0 }, { forced: front !== payer });
  walk(ctx, behind, { ...second, cost: behind === payer ? second.cost : 0 });
  return true;
}

const MANOEUVRES = {
  press: {
    label: 'Press',
    verb: 'presses',
    asks: 'give ground',
    help: 'Tries to drive an engaged foe back. It is part of a combat move, and neither can break off by it.',
  },
  back: {
    label: 'Back away',
    verb: 'backs from',
    asks: 'follow',
    help: 'Tries to draw an engaged foe forward. It is part of a combat move, and neither can break off by it.',
  },
};

const MANOEUVRE_FIELDS = defineFields({ tiles: int('Tiles', 1, 20, { default: 1, blank: '1' }) });

function manoeuvre(key: keyof typeof MANOEUVRES): Action<Sheet> {
  const { label, verb, asks, help } = MANOEUVRES[key];
  return defineAction<Sheet, Read<typeof MANOEUVRE_FIELDS>>({
    key,
    label,
    help,
    targeted: true,
    options: MANOEUVRE_FIELDS,
    card: cardOf('combat', 'at once', 'all'),
    perform(ctx, { actor, targets: [foe = actor], options: { tiles } }) {
      const title = `${actor.name} ${verb} ${foe.name}`;
      const about = [actor.id, foe.id];
      ctx.name(title);
      requireRoomToMove(ctx, actor);
      if (!engagedWith(ctx.state, actor).some(({ id }) => id === foe.id))
        ctx.forbid(`${actor.name} is not engaged with ${foe.name}.`);
      if (spareMovement(actor) < tiles)
        ctx.forbid(`${actor.name} has ${counted(spareMovement(actor), 'point')} of a combat move left.`);
      const choices = { go: `It does ${asks}`, no: 'It stays put' };
      if (!askWhether(ctx, foe, { key, label: `Does ${foe.name} ${asks}?`, choices }))
        return ctx.tell({ text: `${title}, who stays put`, about });

      const [front, behind] = key === 'press' ? [foe, actor] : [actor, foe];
      const from = footprintOf(behind);
      const to = footprintOf(front);
      let gone = 0;
      if (from && to)
        while (
          gone < tiles &&
          !ctx.facts.some(({ type }) => type === 'trapTurned') &&
          stepTogether(ctx, front.id, behind.id, actor.id, directionFrom(from, to))
        )
          gone++;
      else walk(ctx, actor.id, { path: [], cost: (gone = tiles) });
      ctx.tell({ text: title, aside: gone === 0 ? 'no room' : `${gone * FEET_PER_TILE} ft`, about });
    },
  });
}

export const press = manoeuvre('press');
export const back = manoeuvre('back');
