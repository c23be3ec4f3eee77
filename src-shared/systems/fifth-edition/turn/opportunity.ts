/** Opportunity attacks: a creature that leaves an enemy's reach offers it one melee attack, for its reaction. */

import { stepsApart, type Tile } from '../../../grid/geometry';
import type { Activity } from '../../../model/activity';
import { areEnemies, hasHp, type Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { usualOptions } from '../../../rules/abilities';
import { whyIllegal } from '../../../rules/activity/legality';
import { carryOut } from '../../../rules/activity/perform';
import { declaredOn } from '../../../rules/activity/use';
import type { StepContext } from '../../../rules/context';
import { keyOf, type HasActivities } from '../../../rules/repertoire';
import { sightOf } from '../../../rules/space';
import { defineAction, type Action } from '../../../rules/system/actions';
import { areRoundsRunning } from '../../../rules/timed-effects';
import { defineFields } from '../../../forms/define';
import { memoize } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import { canSee } from '../creature/senses';
import { has, incapacity } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import type { Sheet } from '../sheet/sheet';
import { pay, take, whyNoReaction } from './economy';
import { isHeldBy } from './holds';
import { meleeAttacksOn } from './reach';
import { hasTurn, spentBy } from './spent';

export const provokesNobody = (state: PlayState, mover: Creature): boolean =>
  !areRoundsRunning(state) ||
  (hasTurn(state, mover) && !!spentBy(mover).disengaged) ||
  has(mover, 'no opportunity attacks') ||
  traitOf(mover, 'flyby') !== undefined;

/** The enemies that could attack a mover, wherever it is. A search for a way asks about hundreds of tiles. */
const watchersOf = memoize((state: PlayState<Sheet>, mover: Creature<Sheet>): Creature<Sheet>[] =>
  provokesNobody(state, mover) || mover.hidden || !hasHp(mover)
    ? []
    : state.creatures.filter(
        (foe) =>
          foe.at &&
          areEnemies(foe, mover) &&
          !incapacity(foe) &&
          !has(foe, 'no parting blows') &&
          !isHeldBy(foe, mover) &&
          !whyNoReaction(state, foe) &&
          canSee(foe, mover),
      ),
);

const stepsTo = (foe: Creature, { size }: Creature, tile: Tile): number =>
  foe.at ? stepsApart(foe.at, foe.size, tile, size) : Infinity;

export function provokedAt(
  owners: HasActivities<Sheet>,
  state: PlayState<Sheet>,
  mover: Creature<Sheet>,
  tile: Tile,
  to?: Tile,
): Creature<Sheet>[] {
  return watchersOf(state, mover).filter((foe) => {
    const now = stepsTo(foe, mover, tile);
    const then = to ? stepsTo(foe, mover, to) : Infinity;
    return (
      meleeAttacksOn(foe.sheet, owners).some(({ reach }) => now <= reach && reach < then) &&
      sightOf(state, foe, { at: tile, size: mover.size }) !== 'none'
    );
  });
}

/** The legal attacks on a target, among those that reach less far than `beyond`. */
function attacksOn(
  { system, state }: StepContext<Sheet>,
  foe: Creature<Sheet>,
  target: Creature<Sheet>,
  beyond: number,
): Activity[] {
  const steps = target.at && foe.at ? stepsTo(foe, target, target.at) : 0;
  return meleeAttacksOn(foe.sheet, system)
    .filter(({ reach }) => steps <= reach && reach < beyond)
    .map(({ activity }) => activity)
    .filter((activity) => !whyIllegal(system, state, activity, declaredOn(foe, target)));
}

function strike(ctx: StepContext<Sheet>, foe: Creature<Sheet>, target: string, activity: Activity): void {
  ctx.tell({ text: `${foe.name} makes an opportunity attack`, deed: 'Opportunity attack', about: [foe.id] });
  const options = ctx.adjustments(`opportunity ${foe.id}`, `${foe.name}’s`, usualOptions(activity));
  carryOut(ctx, activity, declaredOn(ctx.creature(foe.id), ctx.creature(target), options));
}

/** Offers an attack to each enemy whose reach the first step of `ahead` leaves. One that lets it go is not asked again. */
export function provoke(ctx: StepContext<Sheet>, id: string, ahead: readonly Tile[]): void {
  const start = ctx.creature(id);
  for (const provoked of start.at ? provokedAt(ctx.system, ctx.state, start, start.at, ahead[0]) : []) {
    const mover = ctx.creature(id);
    const foe = ctx.creature(provoked.id);
    const key = `opportunity ${foe.id}`;
    if (key in ctx.answers || mover.life !== 'up') continue;
    const attacks = attacksOn(ctx, foe, mover, Math.max(...ahead.map((tile) => stepsTo(foe, mover, tile))));
    if (attacks.length === 0) continue;
    const answer = ctx.ask({
      key,
      about: foe.id,
      label: `Does ${foe.name} make an opportunity attack?`,
      detail: `${mover.name} is leaving its reach. It takes ${foe.name}’s reaction.`,
      choices: [
        ...attacks.map((attack) => ({ value: keyOf(attack), label: attack.name })),
        { value: 'no', label: 'Let it go' },
      ],
    });
    const attack = attacks.find((each) => keyOf(each) === answer);
    if (!attack) continue;
    take(ctx, foe.id, 'reaction');
    strike(ctx, foe, id, attack);
  }
}

const AS_A_REACTION: Activity = { name: 'Opportunity attack', cost: 'reaction' };

export const opportunity: Action<Sheet> = defineAction({
  key: 'opportunity',
  label: 'Opportunity attack',
  help: 'Makes its best melee attack for its reaction. On a map, a move offers this by itself.',
  targeted: true,
  anyTurn: true,
  options: defineFields({}),
  perform(ctx, { actor, targets: [target, another] }) {
    if (!target || another) refuse('An opportunity attack is made on one creature.');
    ctx.name(`${actor.name} makes an opportunity attack on ${target.name}`);
    if (has(actor, 'no parting blows')) ctx.forbid(`${actor.name} can make no opportunity attacks.`);
    pay(ctx, actor, AS_A_REACTION);
    const [best = refuse(`${actor.name} has no melee attack that it can make on ${target.name}.`)] =
      attacksOn(ctx, actor, target, Infinity);
    strike(ctx, actor, target.id, best);
  },
});
