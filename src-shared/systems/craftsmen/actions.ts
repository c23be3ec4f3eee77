/** The actions of a fight that are not abilities, such as moving, standing up and reloading, and the list of them all. */

import { defineFields, type Read } from '../../forms/define';
import { capitalised, choice, text } from '../../forms/specs';
import { tileText } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { LooseItem } from '../../model/item';
import { hasEffect } from '../../rules/conditions';
import { wasStopped } from '../../rules/activity/attack';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import { recover } from '../../rules/resources';
import { covers } from '../../rules/space';
import { defineAction, type Action, type Gait, type Use } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { generalAction, improvise } from './ability/action';
import { isUnloaded, unloadedKey } from './ability/arms';
import { GENERAL_KEYS } from './ability/general';
import { refresh } from './ability/uses';
import { handTo } from './disarming';
import { pay } from './economy';
import { walking } from './modifiers';
import { moveBy, whyCannotShift } from './movement';
import { provoke } from './opportunity-attack';
import type { Sheet } from './sheet';
import { rollStealth, STEALTH_MODIFIER } from './stealth';
import { COSTS, TURN_ACTIONS, type Cost } from './terms';
import { areAdjacent } from './threat';
import type { Hand } from './weapons';

const isLying = (creature: Creature): boolean => hasEffect(creature, 'prone');

const SHIFTING: Gait = { allowance: 1, provokes: false };

const MOVE_OPTIONS = defineFields({ stealth: STEALTH_MODIFIER });

function travel(
  ctx: StepContext<Sheet>,
  { actor, tiles, options }: Use<Sheet, Read<typeof MOVE_OPTIONS>>,
  gait: Gait,
  verb: string,
): void {
  const text = `${actor.name} ${verb}`;
  ctx.name(text);
  const traded = pay(ctx, actor, 'move');
  const barred = gait.provokes ? undefined : whyCannotShift(ctx.state, actor);
  if (barred) ctx.forbid(barred);
  if (ctx.state.field) return void moveBy(ctx, actor, gait, verb, tiles, traded, options.stealth);
  ctx.tell({ text, aside: traded ?? 'move', about: [actor.id] });
  rollStealth(ctx, actor.id, options.stealth);
}

const move: Action<Sheet> = defineAction({
  key: 'move',
  label: 'Move',
  help: 'Moves up to its speed. A step from within a foe’s threatened zone provokes.',
  shortcut: 'M',
  targeted: false,
  options: MOVE_OPTIONS,
  aim: (_state, actor) => ({ kind: 'path', gait: walking(actor) }),
  perform: (ctx, use) => travel(ctx, use, walking(use.actor), 'moves'),
});

const shift: Action<Sheet> = defineAction({
  key: 'shift',
  label: 'Shift',
  help: 'Moves one tile without provoking, for a whole move action.',
  shortcut: 'S',
  targeted: false,
  options: MOVE_OPTIONS,
  relevant: ({ at }) => at !== null,
  aim: () => ({ kind: 'path', gait: SHIFTING }),
  perform: (ctx, use) => travel(ctx, use, SHIFTING, 'shifts'),
});

/** Pays an action for something that needs no roll, and tells of it. */
function spendOn(ctx: StepContext<Sheet>, actor: Creature<Sheet>, cost: Cost, does: string): void {
  const title = `${actor.name} ${does}`;
  ctx.name(title);
  ctx.tell({ text: title, aside: pay(ctx, actor, cost) ?? cost, about: [actor.id] });
}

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
    spendOn(ctx, actor, cost, 'reloads');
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
    refresh(ctx, [actor]);
    for (const moment of ['rest', 'day'] as const) recover(ctx, [actor], moment);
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
    spendOn(ctx, actor, 'move', 'stands up');
    endEffectsWhere(ctx, ({ name }, bearer) => bearer.id === actor.id && name === 'prone');
  },
};

const spend: Action<Sheet> = defineAction({
  key: 'spend',
  label: 'Something else',
  help: 'Spends an action on anything else, such as pulling a lever.',
  shortcut: 'O',
  relevant: () => false,
  targeted: false,
  options: defineFields({
    on: text('What it does', 200, { blank: 'pulls the lever', wide: true }),
    cost: choice('Action', COSTS, { default: 'minor', blank: 'minor' }),
  }),
  perform: (ctx, { actor, options: { on, cost } }) =>
    spendOn(ctx, actor, cost, on ?? `takes a ${cost} action`),
});

const regain: Action<Sheet> = defineAction({
  key: 'regain',
  label: 'Regain an action',
  help: 'Gives a spent action back.',
  targeted: false,
  options: defineFields({ cost: choice('Action', capitalised(TURN_ACTIONS), { default: 'standard' }) }),
  perform(ctx, { actor, options: { cost } }) {
    const { active, actionsLeft } = ctx.state.fight;
    if (active !== actor.id) refuse(`${actor.name} has actions only during its own turn.`);
    if (actionsLeft.includes(cost)) refuse(`${actor.name} still has its ${cost} action.`);
    ctx.announce(`${actor.name} regains a ${cost} action`, [actor]);
    ctx.emit({
      type: 'actionsSet',
      left: TURN_ACTIONS.filter((each) => each === cost || actionsLeft.includes(each)),
    });
  },
});

const retrieve: Action<Sheet> = {
  key: 'retrieve',
  label: 'Pick up a weapon',
  help: 'Takes a dropped weapon from the tile underfoot. It is a minor action, and provokes.',
  targeted: false,
  options: [],
  perform(ctx, { actor }) {
    const rank = ({ at, owner }: LooseItem): number =>
      (at && !covers([at], actor) ? 2 : 0) + (owner === actor.id ? 0 : 1);
    const [item] = ctx.state.looseItems
      .filter(({ holder }) => holder === null)
      .sort((a, b) => rank(a) - rank(b));
    if (!item) refuse('No weapon is lying loose.');
    const text = `${actor.name} picks up ${item.name}`;
    ctx.name(text);
    const aside = pay(ctx, actor, 'minor') ?? 'minor';
    if (item.at && !covers([item.at], actor))
      ctx.forbid(`${actor.name} must stand on ${tileText(item.at)}, where it lies.`);
    provoke(ctx, actor.id, `${actor.name} stoops for a weapon`);
    if (wasStopped(ctx, actor)) return;
    ctx.tell({ text, aside, about: [actor.id, item.owner] });
    handTo(ctx, ctx.creature(actor.id), item);
  },
};

const pass: Action<Sheet> = {
  key: 'pass',
  label: 'Pass a weapon',
  help: 'Hands a picked-up weapon to an adjacent creature, as a free action.',
  targeted: true,
  options: [],
  perform(ctx, { actor, targets: [target] }) {
    const item =
      ctx.state.looseItems.find(({ holder }) => holder === actor.id) ??
      refuse(`${actor.name} carries nobody’s weapon.`);
    if (!target) refuse('Choose who takes it.');
    ctx.announce(`${actor.name} passes ${item.name} to ${target.name}`, [actor, target]);
    pay(ctx, actor, 'free');
    if (actor.at && !areAdjacent(ctx.state, actor, target))
      ctx.forbid(`${target.name} is not next to ${actor.name}.`);
    handTo(ctx, target, item);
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
