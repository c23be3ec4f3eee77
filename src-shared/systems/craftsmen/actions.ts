import { hasEffect } from '../../play/conditions';
import { endEffectsWhere } from '../../play/effects';
import { choicesOf } from '../../play/fields';
import type { Ruling } from '../../play/ruling';
import type { Creature } from '../../play/state';
import type { Action, Gait, Use } from '../../play/system';
import { refuse } from '../../refusal';
import { generalAction, improvise } from './ability/action';
import { isUnloaded, unloadedKey, type Hand } from './ability/arms';
import { GENERAL_KEYS } from './ability/general';
import { refresh } from './ability/uses';
import { pass, retrieve } from './disarming';
import { COST, pay, TURN_ACTIONS, type Cost } from './economy';
import { speedOf } from './modifiers';
import type { Sheet } from './sheet';
import { rollStealth, STEALTH_MODIFIER } from './stealth';
import { moveBy, whyCannotShift } from './walking';

const isLying = (creature: Creature): boolean => hasEffect(creature, 'prone');

const walking = (actor: Creature<Sheet>): Gait => ({ allowance: speedOf(actor), provokes: true });
const SHIFTING: Gait = { allowance: 1, provokes: false };

function travel(
  ruling: Ruling<Sheet>,
  { actor, tiles, options }: Use<Sheet>,
  gait: Gait,
  verb: string,
): void {
  const text = `${actor.name} ${verb}`;
  ruling.name(text);
  const traded = pay(ruling, actor, 'move');
  const barred = gait.provokes ? undefined : whyCannotShift(ruling.state, actor);
  if (barred) ruling.object(barred);
  if (ruling.state.field) return void moveBy(ruling, actor, gait, verb, tiles, traded, options);
  ruling.tell({ text, aside: traded ?? 'move', about: [actor.id] });
  rollStealth(ruling, actor.id, options);
}

const move: Action<Sheet> = {
  key: 'move',
  label: 'Move',
  help: 'Moves up to its speed. A step from within a foe’s threatened zone provokes.',
  shortcut: 'M',
  targeted: false,
  options: [{ ...STEALTH_MODIFIER, rare: true }],
  aim: (_state, actor) => ({ kind: 'path', gait: walking(actor) }),
  perform: (ruling, use) => travel(ruling, use, walking(use.actor), 'moves'),
};

const shift: Action<Sheet> = {
  ...move,
  key: 'shift',
  label: 'Shift',
  help: 'Moves one tile without provoking, for a whole move action.',
  shortcut: 'S',
  relevant: ({ at }) => at !== null,
  aim: () => ({ kind: 'path', gait: SHIFTING }),
  perform: (ruling, use) => travel(ruling, use, SHIFTING, 'shifts'),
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
  perform(ruling, { actor }) {
    const hand = unloadedHand(actor) ?? refuse(`${actor.name} has nothing to reload.`);
    const cost = actor.sheet[hand]?.load === 'standard' ? 'standard' : 'minor';
    ruling.name(`${actor.name} reloads`);
    ruling.tell({
      text: `${actor.name} reloads`,
      aside: pay(ruling, actor, cost) ?? cost,
      about: [actor.id],
    });
    ruling.setTally(actor, unloadedKey(hand), 0);
  },
};

const rest: Action<Sheet> = {
  key: 'rest',
  label: 'Refresh abilities',
  help: 'Gives one creature back every spent ability, dailies too, while the clock stands still.',
  targeted: false,
  options: [],
  perform(ruling, { actor }) {
    ruling.announce(`A new day for ${actor.name}`, [actor]);
    refresh(ruling, actor, 'day');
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
  perform(ruling, { actor }) {
    if (!isLying(actor) && actor.life === 'up') refuse(`${actor.name} is not prone.`);
    ruling.name(`${actor.name} stands up`);
    ruling.tell({
      text: `${actor.name} stands up`,
      aside: pay(ruling, actor, 'move') ?? 'move',
      about: [actor.id],
    });
    endEffectsWhere(ruling, ({ name }, bearer) => bearer.id === actor.id && name === 'prone');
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
  perform(ruling, { actor, options }) {
    const cost = (options.cost as Cost | undefined) ?? 'minor';
    const text = options.on ? `${actor.name} ${String(options.on)}` : `${actor.name} takes a ${cost} action`;
    ruling.name(text);
    ruling.tell({ text, aside: pay(ruling, actor, cost) ?? cost, about: [actor.id] });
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
  perform(ruling, { actor, options: { cost = 'standard' } }) {
    const { active, actionsLeft } = ruling.state.fight;
    if (active !== actor.id) refuse(`${actor.name} has actions only during its own turn.`);
    if (actionsLeft.includes(String(cost))) refuse(`${actor.name} still has its ${String(cost)} action.`);
    ruling.announce(`${actor.name} regains a ${String(cost)} action`, [actor]);
    ruling.emit({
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
