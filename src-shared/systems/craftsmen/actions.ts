import { endEffectsWhere } from '../../play/effects';
import { choicesOf } from '../../play/fields';
import type { Action } from '../../play/system';
import { refuse } from '../../refusal';
import { attack } from './attack';
import { COST, pay, TURN_ACTIONS, type Cost } from './economy';
import type { Sheet } from './sheet';

const isLying = ({ effects }: { effects: readonly { name: string }[] }): boolean =>
  effects.some(({ name }) => name === 'prone');

const move: Action<Sheet> = {
  key: 'move',
  label: 'Move',
  help: 'Spends a move action, trading the standard action down if need be.',
  shortcut: 'M',
  targeted: false,
  options: [],
  perform(ruling, { actor }) {
    ruling.name(`${actor.name} moves`);
    ruling.tell({
      text: `${actor.name} moves`,
      aside: pay(ruling, actor, 'move') ?? 'move',
      about: [actor.id],
    });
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
  label: 'Other',
  help: 'Spends an action on anything else, such as opening a door.',
  shortcut: 'O',
  targeted: false,
  options: [
    { key: 'on', label: 'What it does', kind: 'text', longest: 200, blank: 'opens the door' },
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

export const ACTIONS: readonly Action<Sheet>[] = [attack, move, stand, spend, regain];
