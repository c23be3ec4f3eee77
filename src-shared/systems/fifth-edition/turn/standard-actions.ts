/** Dash, Disengage, Dodge, Help, Wake, Ready and Use an object, and the DM's own spending of a turn's actions. */

import { defineFields } from '../../../forms/define';
import { capitalised, choice, int, text } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import { areAllies, type Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { whyOutOfReach } from '../../../rules/activity/legality';
import type { StepContext } from '../../../rules/context';
import { durationFor } from '../../../rules/durations';
import { endEffectsWhere, giveEffect } from '../../../rules/effects';
import { counterOf } from '../../../rules/resources';
import { concentrateOn } from '../../../rules/sustained';
import { defineAction, type Action } from '../../../rules/system/actions';
import { areRoundsRunning } from '../../../rules/timed-effects';
import { refuse } from '../../../util/refusal';
import { DODGING } from '../creature/statuses';
import { DISTRACTED } from '../rolls/exposure';
import type { Sheet } from '../sheet/sheet';
import { slotCounter } from '../sheet/slots';
import { SKILLS } from '../words/scores';
import { DASH, DISENGAGE, giveAction, pay, take, TURN_ACTIONS, USE_AN_OBJECT } from './economy';
import { changeHeldSlot, READIED, stopWaiting } from './readied';
import { hasTurn, record, spentBy } from './spent';

/** Gives an effect until the start of the giver's next turn or, outside a fight, for a round. */
function giveForARound(
  ctx: StepContext<Sheet>,
  giver: Creature,
  bearer: Creature,
  effect: Pick<Effect, 'name' | 'modifiers' | 'endsOn' | 'heldBy'>,
): void {
  const duration = durationFor(
    ctx,
    areRoundsRunning(ctx.state)
      ? { kind: 'turn', edge: 'start', creature: giver.id, count: 1 }
      : { kind: 'rounds', count: 1 },
    bearer,
  );
  giveEffect(ctx, bearer.id, { ...effect, source: giver.id, ongoing: null, duration });
}

export function dash(ctx: StepContext<Sheet>, actor: Creature<Sheet>): void {
  ctx.tell({ text: `${actor.name} dashes`, about: [actor.id] });
  if (hasTurn(ctx.state, actor)) record(ctx, actor.id, { dashes: (spentBy(actor).dashes ?? 0) + 1 });
}

export function disengage(ctx: StepContext<Sheet>, actor: Creature<Sheet>): void {
  ctx.tell({ text: `${actor.name} disengages`, about: [actor.id] });
  if (hasTurn(ctx.state, actor)) record(ctx, actor.id, { disengaged: true });
}

export function dodge(ctx: StepContext<Sheet>, actor: Creature<Sheet>): void {
  giveForARound(ctx, actor, actor, { name: DODGING });
}

/** An action that has no target and no options. */
const plainAction = (
  price: Activity,
  shortcut: string,
  help: string,
  work: (ctx: StepContext<Sheet>, actor: Creature<Sheet>) => void,
): Action<Sheet> => ({
  key: price.name.toLowerCase(),
  label: price.name,
  help,
  shortcut,
  targeted: false,
  options: [],
  relevant: (actor) => !actor.tokenless,
  perform(ctx, { actor }) {
    ctx.name(`${actor.name} takes the ${price.name} action`);
    pay(ctx, actor, price);
    work(ctx, actor);
  },
});

const HELP: Activity = { name: 'Help' };

const help: Action<Sheet> = defineAction({
  key: 'help',
  label: 'Help',
  help: 'Aimed at a friend, gives advantage on its next check. Aimed at an enemy within 5 feet, on an ally’s next attack against that.',
  targeted: true,
  options: defineFields({ skill: choice('With', capitalised(SKILLS), { blank: 'any check' }) }),
  perform(ctx, { actor, targets: [target, another], options: { skill } }) {
    if (!target || another || target.id === actor.id) refuse('Help is aimed at one other creature.');
    const isFriend = areAllies(actor, target);
    ctx.announce(`${actor.name} ${isFriend ? 'helps' : 'distracts'} ${target.name}`, [actor, target]);
    pay(ctx, actor, HELP);
    const tooFar = !isFriend && whyOutOfReach(ctx.system.combat.movement, ctx.state, actor, 1, target);
    if (tooFar) ctx.forbid(tooFar);
    const what = isFriend ? (skill ? `${skill} checks` : 'checks') : 'attacks against it';
    giveForARound(ctx, actor, target, {
      name: isFriend ? 'helped' : DISTRACTED,
      modifiers: [{ what, amount: 0, edge: 'advantage' }],
      endsOn: 'roll',
    });
  },
});

const WAKE: Activity = { name: 'Wake' };

/** A sleep is whatever leaves a creature unconscious or incapacitated until it is hurt, unless its spell says what else ends it. */
const isSleep = ({ name, implies = [], endsOn, own }: Effect): boolean =>
  endsOn === 'damage' &&
  !own?.endsOnSpell &&
  !implies.includes('hidden from divination') &&
  [name, ...implies].some((each) => each === 'unconscious' || each === 'incapacitated');

const wake: Action<Sheet> = defineAction({
  key: 'wake',
  label: 'Wake',
  help: 'Shakes a creature within 5 feet out of a sleep that damage would end.',
  targeted: true,
  relevant: () => false,
  options: defineFields({}),
  perform(ctx, { actor, targets: [target, another] }) {
    if (!target || another || target.id === actor.id) refuse('Wake is aimed at one other creature.');
    if (!target.effects.some(isSleep)) refuse(`${target.name} is in no sleep that shaking would end.`);
    ctx.announce(`${actor.name} wakes ${target.name}`, [actor, target]);
    pay(ctx, actor, WAKE);
    const tooFar = whyOutOfReach(ctx.system.combat.movement, ctx.state, actor, 1, target);
    if (tooFar) ctx.forbid(tooFar);
    endEffectsWhere(ctx, (effect, { id }) => id === target.id && isSleep(effect));
  },
});

const READY: Activity = { name: 'Ready' };

const ready: Action<Sheet> = defineAction({
  key: 'ready',
  label: 'Ready',
  help: 'Waits for a trigger. Until its next turn it can then attack, move or act in anyone’s turn, for its reaction.',
  targeted: false,
  options: defineFields({
    on: text('Waits for', 200, { blank: 'the door to open', wide: true, help: 'Only you see it.' }),
    spell: int('Holds a spell of level', 0, 9, {
      blank: 'no spell',
      help: 'It concentrates, and the slot is spent now, whether or not the spell is released.',
    }),
  }),
  perform(ctx, { actor, options: { on, spell } }) {
    if (!areRoundsRunning(ctx.state)) refuse('An action can be readied only in a fight.');
    ctx.announce(`${actor.name} readies ${spell === undefined ? 'an action' : 'a spell'}`, [actor]);
    if (!hasTurn(ctx.state, actor)) ctx.forbid(`${actor.name} can ready an action only in its own turn.`);
    else pay(ctx, actor, READY);
    if (spell && counterOf(actor, slotCounter(spell))?.left === 0)
      ctx.forbid(`${actor.name} has no slot of level ${spell} left.`);
    stopWaiting(ctx, actor.id);
    if (spell) changeHeldSlot(ctx, actor.id, spell, -1);
    const held = spell !== undefined && { heldBy: concentrateOn(ctx, actor.id, 'a readied spell') };
    giveForARound(ctx, actor, actor, { name: READIED, ...held });
    record(ctx, actor.id, { readied: { ...(on && { on }), ...(spell !== undefined && { spell }) } });
  },
});

const interact: Action<Sheet> = defineAction({
  key: 'interact',
  label: 'Use an object',
  help: 'Spends an action on an object, such as a stuck lever.',
  shortcut: 'O',
  targeted: false,
  relevant: () => false,
  options: defineFields({ on: text('What it does', 200, { blank: 'uses an object', wide: true }) }),
  perform(ctx, { actor, options: { on = 'uses an object' } }) {
    ctx.announce(`${actor.name} ${on}`, [actor]);
    pay(ctx, actor, USE_AN_OBJECT);
  },
});

const WHICH = defineFields({ cost: choice('Which', TURN_ACTIONS, { default: 'action', blank: 'action' }) });
const NOUNS = { action: 'an action', bonus: 'a bonus action', reaction: 'a reaction' };

const spend: Action<Sheet> = defineAction({
  key: 'spend',
  label: 'Spend an action',
  help: 'Marks an action, a bonus action or a reaction as spent.',
  targeted: false,
  options: WHICH,
  perform(ctx, { actor, options: { cost } }) {
    ctx.announce(`${actor.name} takes ${NOUNS[cost]}`, [actor]);
    if (hasTurn(ctx.state, actor) && ctx.state.fight.actionsLeft.includes(cost)) take(ctx, actor.id, cost);
    else pay(ctx, actor, { name: 'That', cost });
  },
});

const regain: Action<Sheet> = defineAction({
  key: 'regain',
  label: 'Regain an action',
  help: 'Gives a spent action, bonus action or reaction back.',
  targeted: false,
  options: WHICH,
  perform(ctx, { actor, options: { cost } }) {
    const isItsTurn = hasTurn(ctx.state, actor);
    if (!isItsTurn && cost !== 'reaction') refuse(`${actor.name} has ${NOUNS[cost]} only in its own turn.`);
    if (isItsTurn ? ctx.state.fight.actionsLeft.includes(cost) : !spentBy(actor).reactions)
      refuse(`${actor.name} still has ${NOUNS[cost]}.`);
    ctx.announce(`${actor.name} regains ${NOUNS[cost]}`, [actor]);
    if (cost === 'reaction') record(ctx, actor.id, { reactions: undefined });
    if (isItsTurn) giveAction(ctx, cost);
  },
});

export const STANDARD_ACTIONS: readonly Action<Sheet>[] = [
  plainAction(DASH, 'Shift+M', 'Adds its speed to its movement for this turn.', dash),
  plainAction(DISENGAGE, 'Shift+W', 'Its moves provoke no attacks for the rest of this turn.', disengage),
  plainAction(
    { name: 'Dodge' },
    'W',
    'Until its next turn, attacks on it have disadvantage, and it has advantage on Dexterity saves.',
    dodge,
  ),
  help,
  wake,
  ready,
  interact,
];

export const BY_HAND: readonly Action<Sheet>[] = [spend, regain];
