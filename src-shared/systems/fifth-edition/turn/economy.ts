/** What a deed costs and whether it can be paid for. Outside a fight there are no turns, and nothing is counted. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { abilitiesOn, keyOf } from '../../../rules/repertoire';
import { areRoundsRunning } from '../../../rules/timed-effects';
import { has, incapacity } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { is2024 } from '../house';
import type { Sheet } from '../sheet/sheet';
import { costOf, settingsOf, type Cost } from '../words/settings';
import { continuesAction, isSecondWeapon, fitsAttackAction, opensAction } from './attacks';
import { isReadied, stopWaiting } from './readied';
import { hasTurn, record, spentBy, turnKeyOf, type Spent } from './spent';
import { isHeldBySurprise } from './surprise';

export const TURN_ACTIONS = { action: 'Action', bonus: 'Bonus', reaction: 'Reaction' } as const;
export type TurnAction = keyof typeof TURN_ACTIONS;

/** The beat in which a creature takes a lair action. */
export const LAIR_ACTION = 'lair action';

/** Besides one attack, these are all that the extra action of haste is good for. */
export const DASH: Activity = { name: 'Dash' };
export const DISENGAGE: Activity = { name: 'Disengage' };
export const HIDE: Activity = { name: 'Hide' };
export const USE_AN_OBJECT: Activity = { name: 'Use an object' };
const HASTY = [DASH, DISENGAGE, HIDE, USE_AN_OBJECT];

/** How something is paid for, or the reason why it cannot be. */
type Payment = { takes?: TurnAction | 'lair'; records?: Spent; isReadied?: true } | string;

const FREE: Payment = {};

const whyNotTurn = (state: PlayState, { name }: Creature): string =>
  state.fight.beat === null
    ? `It is ${findCreature(state, state.fight.active)?.name ?? 'nobody'}’s turn, not ${name}’s.`
    : `It is time for a lair action, not ${name}’s turn.`;

export const reactionsLeft = (creature: Creature): number =>
  Number(traitOf(creature, 'reactions a round')?.values[0] ?? 1) - (spentBy(creature).reactions ?? 0);

/** Leaves aside whether it is incapacitated. */
export function whyNoReaction(state: PlayState, creature: Creature): string | undefined {
  const { name } = creature;
  if (has(creature, 'no reactions')) return `${name} can take no reactions.`;
  if (isHeldBySurprise(state, creature)) return `${name} is surprised.`;
  return reactionsLeft(creature) > 0 ? undefined : `${name} has no reaction until its next turn.`;
}

const byReaction = (state: PlayState, actor: Creature): Payment =>
  whyNoReaction(state, actor) ?? { takes: 'reaction' };

function fromTurn({ fight }: PlayState, { name }: Creature, takes: 'action' | 'bonus'): Payment {
  if (fight.actionsLeft.includes(takes)) return { takes };
  return `${name} has no ${takes === 'bonus' ? 'bonus action' : 'action'} left.`;
}

/** A cantrip is not what a slot was spent to hold. */
function isHeldSpell(actor: Creature, activity: Activity): boolean {
  const { spell } = settingsOf(activity);
  return spell !== undefined && (spell > 0 || !spentBy(actor).readied?.spell);
}

/** Names the legendary action that makes an attack, such as Tail Attack for Tail. */
function legendaryHint({ sheet }: Creature, activity: Activity): string {
  const legendary = abilitiesOn(sheet).find(
    (each) => costOf(each) === 'legendary' && each.sequence?.some(({ name }) => name === activity.name),
  );
  return legendary ? ` For a legendary action, use ${legendary.name}.` : '';
}

function byReadiedAction(state: PlayState, actor: Creature, activity: Activity): Payment {
  if (!isReadied(actor)) return whyNotTurn(state, actor) + legendaryHint(actor, activity);
  if (activity.sequence) return `${actor.name} can use ${activity.name} only in its own turn.`;
  if (settingsOf(activity).spell !== undefined && spentBy(actor).readied?.spell === undefined)
    return `${actor.name} readied an action, and holds no spell.`;
  return whyNoReaction(state, actor) ?? { takes: 'reaction', isReadied: true };
}

/** The cheapest way comes first: as part of the action that it has begun. */
function byAction(state: PlayState, actor: Creature<Sheet>, activity: Activity): Payment {
  const { name } = actor;
  const { made, isAttackAction, attacks = 0, light, hasteUsed } = spentBy(actor);
  const key = keyOf(activity);
  const isWeapon = fitsAttackAction(activity);
  if (has(actor, 'one attack') && (activity.sequence || (activity.test === 'attack' && attacks > 0)))
    return `${name} can make only one attack in a turn.`;
  if (has(actor, 'routed') && activity !== DASH) return `${name} is routed, and must take the Dash action.`;
  if (activity === DISENGAGE && has(actor, 'quick to disengage') && state.fight.actionsLeft.includes('bonus'))
    return { takes: 'bonus' };
  const counted: Spent = { isOffHand: undefined };
  if (activity.test === 'attack') counted.attacks = attacks + 1;
  if (isWeapon && settingsOf(activity).light) counted.light = light ?? key;

  if (made && continuesAction(actor, activity))
    return { records: { ...counted, made: [...made, key], isAttackAction: isAttackAction && isWeapon } };
  const asOffHand = isWeapon &&
    isSecondWeapon(actor, activity) && { ...counted, offHand: key, isOffHand: true };
  if (asOffHand && is2024(state.house) && settingsOf(activity).mastery === 'nick')
    return { records: asOffHand };
  const { actionsLeft } = state.fight;
  const isHasty = !hasteUsed && has(actor, 'hasted') && (isWeapon || HASTY.includes(activity));
  // Haste pays first for what is no attack, which leaves the better action for later.
  if (isHasty && !(isWeapon && actionsLeft.includes('action')))
    return { records: { ...counted, hasteUsed: true } };
  if (actionsLeft.includes('action')) {
    const begun = opensAction(actor, activity) ? [key] : undefined;
    return { takes: 'action', records: { ...counted, made: begun, isAttackAction: begun && isWeapon } };
  }
  if (asOffHand && actionsLeft.includes('bonus')) return { takes: 'bonus', records: asOffHand };
  return made && activity.test === 'attack'
    ? `${name} has no action left, and the one that it took has no room for ${activity.name}.`
    : `${name} has no action left.`;
}

function byLegendaryAction(state: PlayState, actor: Creature): Payment {
  const { name } = actor;
  if (state.fight.active === actor.id || state.fight.beat !== null)
    return `${name} takes a legendary action only at the end of another creature’s turn.`;
  const legendaryIn = turnKeyOf(state);
  return spentBy(actor).legendaryIn === legendaryIn
    ? `${name} has already taken a legendary action in this turn.`
    : { records: { legendaryIn } };
}

function byLairAction(state: PlayState, actor: Creature<Sheet>): Payment {
  const { name, id, tokenless, sheet } = actor;
  const { active, beat, actionsLeft } = state.fight;
  if (tokenless) return hasTurn(state, actor) ? fromTurn(state, actor, 'action') : whyNotTurn(state, actor);
  if (!sheet.inLair) return `${name} is not in its lair. Tick “Is in its lair” on its sheet.`;
  if (active !== id || beat !== LAIR_ACTION)
    return `${name} takes a lair action only on initiative count 20.`;
  return actionsLeft.includes('lair')
    ? { takes: 'lair' }
    : `${name} has taken its lair action for this round.`;
}

/** An activity that names no cost takes a reaction if it has a trigger, and nothing if it can be used at any time. */
const priceOf = (activity: Activity): Cost =>
  activity.cost ? costOf(activity) : activity.trigger ? 'reaction' : activity.anyTime ? 'free' : 'action';

function paymentFor(state: PlayState, actor: Creature<Sheet>, activity: Activity): Payment {
  const cost = priceOf(activity);
  if (!areRoundsRunning(state) || cost === 'free') return FREE;
  if (isHeldBySurprise(state, actor)) return `${actor.name} is surprised.`;
  if ((cost === 'action' || cost === 'bonus') && has(actor, 'no actions'))
    return `${actor.name} can take no action or bonus action.`;
  switch (cost) {
    case 'reaction':
      return byReaction(state, actor);
    case 'legendary':
      return byLegendaryAction(state, actor);
    case 'lair':
      return byLairAction(state, actor);
    case 'long':
      return `${activity.name} takes a minute or more, which is too long for a turn.`;
    case 'bonus':
      return hasTurn(state, actor) ? fromTurn(state, actor, 'bonus') : whyNotTurn(state, actor);
    case 'action':
      return (hasTurn(state, actor) ? byAction : byReadiedAction)(state, actor, activity);
  }
}

/** Why a creature has no time or no action for an activity. Its uses, range and targets are the kernel's to judge. */
function whyCannotPay(state: PlayState, actor: Creature<Sheet>, activity: Activity): string | undefined {
  const unable = incapacity(actor);
  if (unable) return `${actor.name} is ${unable}.`;
  const payment = paymentFor(state, actor, activity);
  return typeof payment === 'string' ? payment : undefined;
}

export const canPay = (state: PlayState, actor: Creature<Sheet>, activity: Activity): boolean =>
  whyCannotPay(state, actor, activity) === undefined;

/** Takes one of a turn's actions away. A reaction is counted on its creature too, since most are taken in other turns. */
export function take(ctx: StepContext<Sheet>, id: string, what: TurnAction | 'lair'): void {
  if (what === 'reaction') {
    record(ctx, id, { reactions: (spentBy(ctx.creature(id)).reactions ?? 0) + 1 });
    if (reactionsLeft(ctx.creature(id)) > 0) return;
  }
  const { active, actionsLeft } = ctx.state.fight;
  if (active !== id || !actionsLeft.includes(what)) return;
  const left = actionsLeft.toSpliced(actionsLeft.indexOf(what), 1);
  const isLimited = what !== 'reaction' && has(ctx.creature(id), 'one action');
  ctx.emit({ type: 'actionsSet', left: isLimited ? left.filter((each) => each === 'reaction') : left });
}

export function giveAction(ctx: StepContext<Sheet>, what: TurnAction): void {
  ctx.emit({ type: 'actionsSet', left: [...ctx.state.fight.actionsLeft, what] });
}

/** Spends what an activity costs, even for a creature that is incapacitated, which may still move. */
export function spendFor(ctx: StepContext<Sheet>, id: string, activity: Activity): void {
  const payment = paymentFor(ctx.state, ctx.creature(id), activity);
  if (typeof payment === 'string') return ctx.forbid(payment);
  if (payment.takes) take(ctx, id, payment.takes);
  if (payment.records) record(ctx, id, payment.records);
  else if (spentBy(ctx.creature(id)).isOffHand && activity.test === 'attack')
    record(ctx, id, { isOffHand: undefined });
  if (payment.isReadied) stopWaiting(ctx, id, isHeldSpell(ctx.creature(id), activity));
}

/** Checks that a creature may do something now, and spends what that costs. */
export function pay(ctx: StepContext<Sheet>, actor: Creature<Sheet>, activity: Activity): void {
  const unable = incapacity(actor);
  if (unable) ctx.forbid(`${actor.name} is ${unable}.`);
  spendFor(ctx, actor.id, activity);
}

/** The first object that a creature handles in a turn is free. */
export function payForObject(ctx: StepContext<Sheet>, actor: Creature<Sheet>): string {
  if (spentBy(actor).objectUsed) {
    pay(ctx, actor, USE_AN_OBJECT);
    return 'an action';
  }
  record(ctx, actor.id, { objectUsed: true });
  return 'free once a turn';
}
