import type { Tile } from '../../grid/geometry';
import { hasHp, hasToken, type Creature } from '../../model/creature';
import type { LaidTrap } from '../../model/trap';
import { playWithoutUser } from '../../rules/activity/perform';
import { useWithoutUser } from '../../rules/activity/use';
import type { StepContext } from '../../rules/context';
import { giveEffect } from '../../rules/effects';
import { partsOf } from '../../rules/repertoire';
import { fieldOf } from '../../rules/space';
import { afflict } from '../afflictions/course';
import { activityOf } from './blow';
import { readTrap } from './form';
import { turnTrap } from './machine';
import { isWithin, pushesFrom } from './places';
import { afflictionIn } from './venom';

/** Its attack and its damage are each rolled once, for all whom it catches. */
function strike(
  ctx: StepContext,
  laid: LaidTrap,
  caught: readonly Creature[],
  cameFrom: (id: string) => Tile | null,
): void {
  const { system } = ctx;
  const { name, fall, affliction } = readTrap(system, laid.raw);
  const activity = activityOf(system, ctx.state.house, laid);
  if (partsOf(activity).length === 0 && !affliction) return;
  const struck = playWithoutUser(ctx, {
    ...useWithoutUser(activity, caught),
    requestFor: (_usual, what) => ({
      purpose: `trap ${what} ${laid.id}`,
      subject: null,
      label: `${name}: ${what}`,
    }),
    originFor: (target) => pushesFrom(ctx.state, laid, target, cameFrom(target.id)),
    headline(target, hits, dealt) {
      if (hits && fall > 0) return `${target} falls ${fall} feet${dealt === null ? '' : `, for ${dealt}`}`;
      return `${name} ${hits ? 'hits' : 'misses'} ${target}${dealt === null ? '' : ` for ${dealt}`}`;
    },
  });
  const raw = afflictionIn(system, laid.raw);
  for (const id of affliction ? struck : []) {
    if (raw) afflict(ctx, id, raw);
    else if (ctx.creature(id).life !== 'dead')
      giveEffect(ctx, id, { name: affliction, source: null, ongoing: null, duration: { kind: 'lasting' } });
  }
}

function raiseAlarm(ctx: StepContext, { rect: { x, y } }: LaidTrap): void {
  ctx.emit({ type: 'alarmSet', at: { x, y } });
  ctx.tell({ text: 'The alarm is raised', tone: 'harm', about: [] });
  for (const { id, name, side, hidden, life } of ctx.state.creatures) {
    if (side !== 'foes' || !hidden || life !== 'up') continue;
    ctx.emit({ type: 'creatureChanged', creature: id, changes: { hidden: false } });
    ctx.tell({ text: `${name} comes out of hiding`, about: [id] });
  }
}

/** Sets a trap off on those who caused it, and on all within its reach. `from` is the tile that they came from. */
export function springTrap(
  ctx: StepContext,
  laid: LaidTrap,
  causes: readonly string[],
  from: Tile | null = null,
): void {
  const trap = readTrap(ctx.system, laid.raw);
  const field = fieldOf(ctx.state);
  const sprung = turnTrap(ctx, laid, 'SPRING');
  ctx.tell({
    text: `${trap.name} springs`,
    tone: 'harm',
    about: [],
    ...(trap.flavour && { breakdown: [[{ label: trap.flavour }]] }),
  });
  // A trap that is rigged to a thing strikes only whoever handles the thing, unless it has a reach.
  const isCaught = (creature: Creature): boolean =>
    causes.includes(creature.id) ||
    ((trap.area > 0 || laid.on === null || causes.length === 0) &&
      isWithin(field, laid, creature, trap.area));
  strike(
    ctx,
    laid,
    ctx.state.creatures.filter(
      (creature) => creature.life !== 'dead' && hasHp(creature) && hasToken(creature) && isCaught(creature),
    ),
    (id) => (causes.includes(id) ? from : null),
  );
  if (trap.alarm) raiseAlarm(ctx, laid);
  if (!trap.resets) return;
  turnTrap(ctx, sprung, 'RESET');
  ctx.tell({ text: `${trap.name} resets`, about: [] });
}
