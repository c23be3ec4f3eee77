import { choicesOf } from '../../forms/fields';
import type { Creature } from '../../model/creature';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import type { Action, Gait, Use } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { generalAction, improvise } from './ability/action';
import { isUnloaded, unloadedKey, type Hand } from './ability/arms';
import { GENERAL_KEYS } from './ability/general';
import { refresh } from './ability/uses';
import { pass, retrieve } from './disarming';
import { COST, pay, TURN_ACTIONS, type Cost } from './economy';
import { speedOf } from './modifiers';
import { moveBy, whyCannotShift } from './movement';
import type { Sheet } from './sheet';
import { rollStealth, STEALTH_MODIFIER } from './stealth';

const isLying = (creature: Creature): boolean => hasEffect(creature, 'prone');

const walking = (actor: Creature<Sheet>): Gait => ({ allowance: speedOf(actor), provokes: true });
const SHIFTING: Gait = { allowance: 1, provokes: false };

function travel(
  ctx: StepContext<Sheet>,
  { actor, tiles, options }: Use<Sheet>,
  gait: Gait,
  verb: string,
): void {
  const text = `${actor.name} ${verb}`;
  ctx.name(text);
  const traded = pay(ctx, actor, 'move');
  const barred = gait.provokes ? undefined : whyCannotShift(ctx.state, actor);
  if (barred) ctx.forbid(barred);
  if (ctx.state.field) return void moveBy(ctx, actor, gait, verb, tiles, traded, options);
  ctx.tell({ text, aside: traded ?? 'move', about: [actor.id] });
  rollStealth(ctx, actor.id, options);
}

const move: Action<Sheet> = {
  key: 'move',
  label: 'Move',
  help: 'Moves up to its speed. A step from within a foe’s threatened zone provokes.',
  shortcut: 'M',
  targeted: false,
  options: [{ ...STEALTH_MODIFIER, rare: true }],
  aim: (_state, actor) => ({ kind: 'path', gait: walking(actor) }),
  perform: (ctx, use) => travel(ctx, use, walking(use.actor), 'moves'),
};

const shift: Action<Sheet> = {
  ...move,
  key: 'shift',
  label: 'Shift',
  help: 'Moves one tile without provoking, for a whole move action.',
  shortcut: 'S',
  relevant: ({ at }) => at !== null,
  aim: () => ({ kind: 'path', gait: SHIFTING }),
  perform: (ctx, use) => travel(ctx, use, SHIFTING, 'shifts'),
};

const unloadedHand = (actor: Creature<Sheet>): Hand | undefined =>
  (['weapon', 'offHand'] as const).find((hand) => isUnloaded(actor, hand));

const reload: Action<Sheet> = {
  key: 'reload',
  label: 'Reload',
  help: 'Loads a weapon again, for the action that its keyword names.',
  shortcut: 'W',
  targeted: false,
  options: [],
  relevant: (actor) => unloadedHand(actor) !== undefined,
  perform(ctx, { actor }) {
    const hand = unloadedHand(actor) ?? refuse(`${actor.name} has nothing to reload.`);
    const cost = actor.sheet[hand]?.load === 'standard' ? 'standard' : 'minor';
    ctx.name(`${actor.name} reloads`);
    ctx.tell({
      text: `${actor.name} reloads`,
      aside: pay(ctx, actor, cost) ?? cost,
      about: [actor.id],
    });
    ctx.setCounter(actor, unloadedKey(hand), 0);
  },
};

const rest: Action<Sheet> = {
  key: 'rest',
  label: 'Refresh abilities',
  help: 'Gives one creature back every spent ability, dailies too, while the clock stands still.',
  targeted: false,
  options: [],
  perform(ctx, { actor }) {
    ctx.announce(`A new day for ${actor.name}`, [actor]);
    refresh(ctx, actor, 'day');
  },
};

const stand: Action<Sheet> = {
  key: 'stand',
  label: 'Stand up',
  help: 'Ends prone for a move action.',
  shortcut: 'U',
  targeted: false,
  options: [],
  relevant: isLying,
  perform(ctx, { actor }) {
    if (!isLying(actor) && actor.life === 'up') refuse(`${actor.name} is not prone.`);
    ctx.name(`${actor.name} stands up`);
    ctx.tell({
      text: `${actor.name} stands up`,
      aside: pay(ctx, actor, 'move') ?? 'move',
      about: [actor.id],
    });
    endEffectsWhere(ctx, ({ name }, bearer) => bearer.id === actor.id && name === 'prone');
  },
};

const spend: Action<Sheet> = {
  key: 'spend',
  label: 'Something else',
  help: 'Spends an action on anything else, such as pulling a lever.',
  shortcut: 'O',
  relevant: () => false,
  targeted: false,
  options: [
    { key: 'on', label: 'What it does', kind: 'text', longest: 200, blank: 'pulls the lever', wide: true },
    { ...COST, blank: 'minor' },
  ],
  perform(ctx, { actor, options }) {
    const cost = (options.cost as Cost | undefined) ?? 'minor';
    const text = options.on ? `${actor.name} ${String(options.on)}` : `${actor.name} takes a ${cost} action`;
    ctx.name(text);
    ctx.tell({ text, aside: pay(ctx, actor, cost) ?? cost, about: [actor.id] });
  },
};

const regain: Action<Sheet> = {
  key: 'regain',
  label: 'Regain an action',
  help: 'Gives a spent action back.',
  targeted: false,
  options: [
    { ...COST, kind: 'choice', choices: choicesOf({ standard: 'Standard', move: 'Move', minor: 'Minor' }) },
  ],
  perform(ctx, { actor, options: { cost = 'standard' } }) {
    const { active, actionsLeft } = ctx.state.fight;
    if (active !== actor.id) refuse(`${actor.name} has actions only during its own turn.`);
    if (actionsLeft.includes(String(cost))) refuse(`${actor.name} still has its ${String(cost)} action.`);
    ctx.announce(`${actor.name} regains a ${String(cost)} action`, [actor]);
    ctx.emit({
      type: 'actionsSet',
      left: TURN_ACTIONS.filter((each) => each === cost || actionsLeft.includes(each)),
    });
  },
};

export const ACTIONS: readonly Action<Sheet>[] = [
  { ...generalAction('attack'), shortcut: 'A' },
  move,
  shift,
  stand,
  reload,
  ...GENERAL_KEYS.filter((key) => key !== 'attack').map(generalAction),
  improvise,
  retrieve,
  pass,
  spend,
  regain,
  rest,
];
