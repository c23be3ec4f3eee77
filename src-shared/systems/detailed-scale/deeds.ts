import { clearCondition } from '../../features/conditions/conditions';
import { choicesOf, type FormField } from '../../forms/fields';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import type { Action } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import { UNLOADED } from './attack';
import { changeCombatState, combatStateOf } from './combat-state';
import { WEAPON_CHOICES } from './fields';
import { engagedWith } from './ground';
import { begin, cardOf, requireAble, take } from './options';
import { beginParry, WITH_PARRY } from './parry';
import { declare } from './phased';
import { holding, type Fighter, type Sheet } from './sheet';
import { ROUNDS } from './spells';
import { weaponOf } from './tables/weapons';

const AT_ONCE = 'at once';
const SAYS: FormField = {
  key: 'says',
  label: 'What it says',
  kind: 'text',
  longest: 300,
  blank: 'said at the table',
  wide: true,
};

const spoken = (text: string, words: unknown): string => (words ? `${text}: “${String(words)}”` : text);

export const draw: Action<Sheet> = {
  key: 'draw',
  label: 'Draw or switch',
  help: 'Takes up its spare weapon, or any other. What it held becomes the spare.',
  targeted: false,
  options: [
    { key: 'weapon', label: 'Takes up', kind: 'choice', choices: WEAPON_CHOICES, blank: 'its spare' },
    {
      key: 'as',
      label: 'As its',
      kind: 'choice',
      choices: choicesOf({ primary: 'Primary', secondary: 'Secondary' }),
      blank: 'primary',
    },
    WITH_PARRY,
  ],
  card: cardOf('draw', AT_ONCE, 'none'),
  perform(ctx, { actor: { id, name, sheet }, options }) {
    const slot = options.as === 'secondary' ? 'secondary' : 'primary';
    const drawn =
      options.weapon && options.weapon !== sheet.spare.weapon ? holding(String(options.weapon)) : sheet.spare;
    const [weapon, stowed] = [weaponOf(drawn.weapon), weaponOf(sheet[slot].weapon)];
    if (weapon.bare && weapon === stowed)
      refuse(`${name} has no spare weapon. Name the one that it takes up.`);
    const title = weapon.bare
      ? `${name} puts away the ${stowed.name.toLowerCase()}`
      : `${name} takes up the ${weapon.name.toLowerCase()}`;
    begin(ctx, ctx.creature(id), 'draw', title, true);
    const spare = stowed.bare && drawn !== sheet.spare ? sheet.spare : sheet[slot];
    ctx.emit({
      type: 'creatureChanged',
      creature: id,
      changes: { sheet: { ...sheet, [slot]: drawn, spare } },
    });
    ctx.tell({ text: title, about: [id] });
    if (options.parry && stageOf(ctx.state) === 'fighting') beginParry(ctx, id);
  },
};

export const reload: Action<Sheet> = {
  key: 'reload',
  label: 'Reload',
  help: 'Winds a heavy crossbow, which takes the round and leaves it no defensive value.',
  shortcut: 'Shift+M',
  targeted: false,
  options: [],
  card: cardOf('reload', 'by the next round', 'none'),
  relevant: ({ counters }) => UNLOADED in counters,
  perform(ctx, { actor }) {
    if (!actor.counters[UNLOADED]) refuse(`${actor.name} has nothing to reload.`);
    begin(ctx, actor, 'reload', `${actor.name} reloads`, true);
    ctx.setCounter(actor, UNLOADED, 0);
    ctx.tell({ text: `${actor.name} reloads`, about: [actor.id] });
  },
};

export const stand: Action<Sheet> = {
  key: 'stand',
  label: 'Stand up',
  help: 'Ends prone. The book does not say what that costs.',
  shortcut: 'Shift+G',
  targeted: false,
  options: [],
  relevant: (actor) => hasEffect(actor, 'prone'),
  perform(ctx, { actor }) {
    ctx.announce(`${actor.name} stands up`, [actor]);
    clearCondition(ctx, { type: 'clear', targets: [actor.id], name: 'prone' });
  },
};

export const task: Action<Sheet> = {
  key: 'task',
  label: 'Long task',
  help: 'Anything that is not fighting and takes rounds, such as picking a lock. It can be interrupted.',
  targeted: false,
  options: [
    { key: 'what', label: 'What it does', kind: 'text', longest: 100, blank: 'picking the lock', wide: true },
    { ...ROUNDS, blank: '1' },
  ],
  card: cardOf('task', 'in segment 0 of its last round', 'none'),
  perform(ctx, { actor, options }) {
    const rounds = Number(options.rounds ?? 1);
    begin(ctx, actor, 'task', `${actor.name} begins a task`);
    declare(ctx, actor, { kind: 'task', targets: [], path: [], rounds, options }, counted(rounds, 'round'));
  },
};

export const observe: Action<Sheet> = {
  key: 'observe',
  label: 'Observe',
  help: 'Takes in the whole fight. One who stays unengaged is on overwatch from the next round: observing, and holding its attacks.',
  targeted: false,
  options: [],
  card: cardOf('observe', AT_ONCE, 'none'),
  perform(ctx, { actor }) {
    const { id, name } = actor;
    const { observing, option } = combatStateOf(actor);
    const keepsWatch =
      observing && !option && engagedWith(ctx.state, actor).length === 0 && ctx.state.fight.active === id;
    if (keepsWatch) {
      requireAble(ctx, actor);
      changeCombatState(ctx, id, { holding: true });
      return ctx.announce(`${name} stays on overwatch`, [actor]);
    }
    begin(ctx, actor, 'observe', `${name} observes`);
    changeCombatState(ctx, id, { observing: true });
    ctx.tell({ text: `${name} observes the situation`, about: [id] });
  },
};

/** Whether initiative has been rolled and nobody has yet done anything with it. */
function isTopOfRound(state: PlayState<Sheet>): boolean {
  const { called, active, beat } = state.fight;
  const first = findCreature(state, active);
  const { option, moved, holding } = first ? combatStateOf(first) : {};
  const hasHadTurn = (id: string): boolean => id !== active && findCreature(state, id)?.life === 'up';
  return (
    stageOf(state) === 'fighting' &&
    beat === null &&
    !called.some(hasHadTurn) &&
    !option &&
    !moved &&
    !holding
  );
}

export function speakFirst(ctx: StepContext<Sheet>, { id, name }: Fighter, words: string): void {
  take(ctx, id, 'commands');
  changeCombatState(ctx, id, { holding: false });
  ctx.tell({ text: spoken(`${name} gives commands, ahead of all initiatives`, words), about: [id] });
}

function giveCommands(ctx: StepContext<Sheet>, actor: Fighter, words: string, early: boolean): void {
  const { id, name } = actor;
  const title = `${name} gives commands`;
  const isAhead =
    early || stageOf(ctx.state) !== 'fighting' || (ctx.state.fight.active !== id && isTopOfRound(ctx.state));
  if (!isAhead) {
    begin(ctx, actor, 'commands', title);
    return ctx.tell({ text: spoken(title, words), about: [id] });
  }
  ctx.name(title);
  requireAble(ctx, actor);
  if (isTopOfRound(ctx.state)) return speakFirst(ctx, actor, words);
  changeCombatState(ctx, id, { next: { ...combatStateOf(actor).next, commands: words } });
  ctx.tell({ text: `${name} will give commands at the top of the round`, about: [id] });
}

export const commands: Action<Sheet> = {
  key: 'commands',
  label: 'Give commands',
  help: 'Says more than a few words. Declared before anyone has acted, or for the next round, it comes ahead of all initiatives.',
  anyTurn: true,
  targeted: false,
  options: [SAYS, { key: 'early', label: 'Ahead of all initiatives', kind: 'toggle', wide: true }],
  card: cardOf('commands', 'in its turn, or first of all', 'none'),
  perform: (ctx, { actor, options }) =>
    giveCommands(ctx, actor, String(options.says ?? ''), options.early === true),
};

export const movie: Action<Sheet> = {
  key: 'movie',
  label: 'Movie moment',
  help: 'Stops time for a line or a flourish, at any moment and for nothing. If it turns out tactical, it was giving commands.',
  anyTurn: true,
  targeted: false,
  options: [SAYS, { key: 'tactical', label: 'It was tactical', kind: 'toggle' }],
  card: () => [{ label: 'Costs', text: 'nothing, so long as it is drama alone' }],
  perform(ctx, { actor, options }) {
    const { id, name } = actor;
    ctx.name(`${name}’s movie moment`);
    if (options.tactical && stageOf(ctx.state) === 'fighting') take(ctx, id, 'commands');
    ctx.tell({
      text: spoken(`${name} has a movie moment`, options.says),
      ...(options.tactical && { aside: 'counts as commands' }),
      about: [id],
    });
  },
};
