/** A whole row of the turn order attacks in one step. The round's machine is run through each member's turn. */

import { groupBy, sortBy } from 'es-toolkit';
import { readFields, type Choice } from '../../forms/fields';
import { areEnemies, hasHp, type Creature } from '../../model/creature';
import { orderRowOf, pluralKindOf } from '../../model/order-rows';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import { actionFor } from '../../rules/abilities';
import { answerDamage } from '../../rules/activity/perform';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { endExpiredEffects } from '../../rules/effects';
import type { ArgsOf } from '../../rules/registered';
import { repertoireOf } from '../../rules/repertoire';
import { whyNotNow } from '../../rules/rounds/fight';
import { advance } from '../../rules/rounds/procedure';
import { isOut, isSurprised, stillToCome } from '../../rules/rounds/turns';
import { distanceBetween } from '../../rules/space';
import { endUnsustained } from '../../rules/sustained';
import type { Action } from '../../rules/system/actions';
import type { RuleSystem } from '../../rules/system/system';
import { attempt, refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { performAction } from './actions';
import * as arg from '../../rules/commands/args';

const BASIC = 'attack';

type Order = ArgsOf<'allAttack'>;

/** The basic attack, and then the creature's own attacks that are aimed at creatures in its turn. */
export function attacksOpenTo(system: RuleSystem, creature: Creature | undefined): Action<unknown>[] {
  const own = (creature ? repertoireOf(system, creature.sheet).abilities : []).filter(
    ({ test, sequence, area, trigger, passive }) =>
      (test === 'attack' || sequence) && !area && !trigger && !passive,
  );
  return [
    ...system.combat.actions.filter(({ key }) => key === BASIC),
    ...own.map((ability) => actionFor(system, ability)),
  ];
}

const attackBy = ({ action = BASIC, options }: Order, actor: Creature, target: Creature): ArgsOf<'act'> => ({
  action,
  actor: actor.id,
  targets: [target.id],
  options,
});

/** Starts a list at another place for each attacker, so that they spread over it. */
const rotated = (list: readonly Creature[], by: number): Creature[] => [
  ...list.slice(by % list.length),
  ...list.slice(0, by % list.length),
];

/** The enemies that it knows of, the nearest first. A game that leaves range to the DM still says how far a weapon reaches. */
function nearestTo({ system, state }: StepContext, actor: Creature, order: Order, nth: number): Creature[] {
  const { tactics, movement } = system.combat;
  const weights = tactics?.weights;
  const enemies =
    weights?.enemies?.(state, actor) ??
    state.creatures.filter(
      (each) => areEnemies(each, actor) && hasHp(each) && each.life === 'up' && !each.hidden,
    );
  const reach = ((order.action ?? BASIC) === BASIC ? weights?.reach?.(state, actor) : undefined) ?? Infinity;
  const distanceTo = (enemy: Creature): number => distanceBetween(movement, actor, enemy) ?? 0;
  const inReach = enemies.filter((enemy) => distanceTo(enemy) <= reach);
  return sortBy(rotated(inReach, nth), [distanceTo]);
}

/** Whom a member attacks, or why it cannot. `named` are the DM's targets as the step found them. */
function targetFor(
  ctx: StepContext,
  order: Order,
  actor: Creature,
  named: readonly Creature[],
  nth: number,
): Creature | string {
  const standing = named.filter(({ id, life }) => findCreature(ctx.state, id)?.life === life);
  const candidates = named.length > 0 ? rotated(standing, nth) : nearestTo(ctx, actor, order, nth);
  const [first] = candidates;
  if (!first)
    return named.length > 0
      ? `${namesOf(named)} ${named.length > 1 ? 'have' : 'has'} fallen.`
      : 'No enemy is in reach.';
  const reasons: string[] = [];
  for (const target of candidates) {
    const outcome = attempt(() => performAction(ctx.rehearsal(), attackBy(order, actor, target)));
    if (outcome.kind === 'value' || (outcome.overrulable && ctx.command.overrule)) return target;
    reasons.push(outcome.reason);
  }
  return reasons[0] ?? '';
}

/** What `decide` does after any command, so that a reaction to one member's blow comes before the next member's turn. */
function settle(ctx: StepContext): void {
  endExpiredEffects(ctx);
  answerDamage(ctx);
  ctx.system.round.afterCommand?.(ctx);
  endUnsustained(ctx);
}

/**
 * Ends turns until one that is `waiting` has the floor, and says whether one has. A member's own timing window is
 * passed. Anyone else's turn or window, or a new round, stops it.
 */
function passToNext(ctx: StepContext, row: readonly string[], waiting: ReadonlySet<string>): boolean {
  const { beat, roundsBegun } = ctx.state.fight;
  // Where the DM gave one of them the turn out of order, the others follow it.
  const toCome = beat === null ? stillToCome(ctx.state) : [];
  const follower = toCome.find(
    (id) => waiting.has(id) && findCreature(ctx.state, id)?.life === 'up' && !isSurprised(ctx.state, id),
  );
  if (follower && !row.includes(toCome[0] ?? '')) ctx.emit({ type: 'cutInNamed', creature: follower });
  for (;;) {
    advance(ctx, { type: 'END_TURN' });
    settle(ctx);
    const now = ctx.state.fight;
    if (now.active === null || now.roundsBegun !== roundsBegun || !row.includes(now.active)) return false;
    if (now.beat === beat) return waiting.has(now.active);
    if (beat !== null) return false;
  }
}

function whyNoTurn(state: PlayState, { id }: Creature): string {
  if (isSurprised(state, id)) return 'Surprised.';
  return state.fight.called.includes(id) ? 'The turn has gone by.' : 'No turn just now.';
}

function allAttackIn(ctx: StepContext, order: Order): void {
  const member = ctx.creature(order.member);
  const members = orderRowOf(ctx.state, member.id);
  const row = members.map(({ id }) => id);
  const whom = pluralKindOf(member.name);
  const action =
    attacksOpenTo(ctx.system, member).find(({ key }) => key === (order.action ?? BASIC)) ??
    refuse(`${member.name} has no attack called “${order.action}”.`);
  readFields(action.options, order.options);
  const named = order.targets.length > 0 ? ctx.targets(order.targets) : [];
  if (stageOf(ctx.state) !== 'fighting') refuse(whyNotNow(ctx.state));
  const { active, roundsBegun } = ctx.state.fight;
  const hasTurn = active !== null && row.includes(active);
  // The step belongs to the row's turn in a round, whichever member an amendment leaves to open it.
  if (order.turn && order.turn.count !== roundsBegun)
    ctx.forbid('The turn that it belongs to does not come.');
  if (!hasTurn && !ctx.system.round.anyoneMayAct?.(ctx.state))
    ctx.forbid(`It is ${findCreature(ctx.state, active)?.name ?? 'nobody'}’s turn, not that of the ${whom}.`);
  const means = action.key === BASIC ? '' : ` with ${action.label}`;
  ctx.name(`${whom} attack${named.length > 0 ? ` ${namesOf(named)}` : ''}${means}`);

  const waiting = new Set(members.flatMap((each) => (isOut(each) ? [] : each.id)));
  const idle: { creature: Creature; reason: string }[] = [];
  let attacks = 0;
  const strike = (id: string): void => {
    waiting.delete(id);
    const actor = ctx.creature(id);
    const target = targetFor(ctx, order, actor, named, attacks);
    if (typeof target === 'string') return void idle.push({ creature: actor, reason: target });
    const attack = attackBy(order, actor, target);
    attacks++;
    ctx.asDeed(attack, () => {
      performAction(ctx, attack);
      settle(ctx);
    });
  };

  if (hasTurn) {
    // The last member's turn stays open, for the DM to end. Only the game's machine knows who is last, so it is tried first.
    const hasNext = (): boolean =>
      waiting.size > 0 && ctx.state.fight.active !== null && passToNext(ctx.rehearsal(), row, waiting);
    do strike(ctx.state.fight.active ?? '');
    while (hasNext() && passToNext(ctx, row, waiting));
  } else for (const id of [...waiting]) strike(id);

  for (const creature of members.filter(({ id }) => waiting.has(id))) {
    const hasFallen = isOut(findCreature(ctx.state, creature.id));
    idle.push({ creature, reason: hasFallen ? 'Out of the fight.' : whyNoTurn(ctx.state, creature) });
  }
  if (attacks === 0) {
    const reason = `None of the ${whom} can attack. ${idle[0]?.reason ?? 'They have all fallen.'}`;
    // Where there is a target, only a rule stands in the way.
    if (named.length > 0 || nearestTo(ctx, member, order, 0).length > 0) ctx.forbid(reason);
    refuse(reason);
  }
  for (const [reason, alike] of Object.entries(groupBy(idle, (each) => each.reason))) {
    const creatures = alike.map(({ creature }) => creature);
    ctx.tell({
      text: `${namesOf(creatures)} cannot attack`,
      aside: reason.replace(/\.$/, ''),
      about: creatures.map(({ id }) => id),
    });
  }
}

interface Chosen {
  member: string;
  action?: string;
}

const attacksIn = ({ system, state }: arg.ArgContext, { member }: Chosen): Action<unknown>[] =>
  attacksOpenTo(system, findCreature(state, member));

const attackChoices = (table: arg.ArgContext, command: Chosen): Choice[] =>
  attacksIn(table, command).map(({ key, label }) => ({ value: key, label }));

export const allAttack = defineCommand({
  label: 'An attack by a whole row',
  args: {
    /** Any one of the row. It is no `actor`, since hiding that one must not hide what the others did. */
    member: arg.creature('The row of', { tucked: 'rare' }),
    action: arg.optional(
      arg.choiceFrom('With', attackChoices, {
        blank: 'the basic attack',
        tucked: 'rare',
        resets: { options: {} },
      }),
    ),
    targets: arg.creatures('Target', { blank: 'the nearest in reach' }),
    options: arg.options(
      (table: arg.ArgContext, command: Chosen) =>
        attacksIn(table, command).find(({ key }) => key === (command.action ?? BASIC))?.options ?? [],
    ),
  },
  beginsRounds: true,
  decide: (ctx, command): void => allAttackIn(ctx, command),
});
