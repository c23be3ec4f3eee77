/** Draw or switch weapons, reload a heavy crossbow, stand up, a long non-combat task, and Observe Situation. */
import { gearMoved } from '../../features/inventory/worn-gear';
import { clearCondition } from '../../features/conditions/conditions';
import { defineFields, type Read } from '../../forms/define';
import { choice } from '../../forms/specs';
import { stageOf } from '../../model/state';
import { hasEffect } from '../../rules/conditions';
import { defineAction, type Action } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import { UNLOADED } from './attack';
import { beginAction, cardOf, requireAble } from './combat-options';
import { changeCombatState, combatStateOf } from './combat-state';
import { engagedWith } from './engagement';
import { TASK_SPECS, WITH_PARRY, type PlanOptions } from './option-fields';
import { beginParry } from './parry';
import { declarePlan } from './phased-actions';
import { changeSheet, plainWeapon, WEAPON_CHOICES, type Sheet } from './sheet';
import { weaponOf } from './tables/weapons';

const SLOTS = { primary: 'Primary', secondary: 'Secondary' };
const DRAW_FIELDS = defineFields({
  weapon: choice('Takes up', WEAPON_CHOICES, { blank: 'its spare' }),
  slot: choice('As its', SLOTS, { key: 'as', default: 'primary', blank: 'primary' }),
  parry: WITH_PARRY,
});

export const draw = defineAction<Sheet, Read<typeof DRAW_FIELDS>>({
  key: 'draw',
  label: 'Draw or switch',
  help: 'Takes up its spare weapon, or any other. What it held becomes the spare.',
  targeted: false,
  options: DRAW_FIELDS,
  card: cardOf('draw', 'at once', 'none'),
  perform(ctx, { actor: { id, name, sheet }, options }) {
    const { slot } = options;
    const drawn =
      options.weapon && options.weapon !== sheet.spare.weapon ? plainWeapon(options.weapon) : sheet.spare;
    const weapon = weaponOf(drawn.weapon);
    const stowed = weaponOf(sheet[slot].weapon);
    if (weapon.bare && weapon === stowed)
      refuse(`${name} has no spare weapon. Name the one that it takes up.`);
    const title = weapon.bare
      ? `${name} puts away the ${stowed.name.toLowerCase()}`
      : `${name} takes up the ${weapon.name.toLowerCase()}`;
    beginAction(ctx, ctx.creature(id), 'draw', title, true);
    const spare = stowed.bare && drawn !== sheet.spare ? sheet.spare : sheet[slot];
    const gear = gearMoved(sheet, {
      [slot]: drawn === sheet.spare ? 'spare' : null,
      spare: spare === sheet[slot] ? slot : 'spare',
    });
    changeSheet(ctx, id, { ...sheet, ...gear, [slot]: drawn, spare });
    ctx.tell({ text: title, about: [id] });
    if (options.parry && stageOf(ctx.state) === 'fighting') beginParry(ctx, id);
  },
});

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
    beginAction(ctx, actor, 'reload', `${actor.name} reloads`, true);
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

export const task = defineAction<Sheet, PlanOptions>({
  key: 'task',
  label: 'Long task',
  help: 'Anything that is not fighting and takes rounds, such as picking a lock. It can be interrupted.',
  targeted: false,
  options: defineFields(TASK_SPECS),
  card: cardOf('task', 'in segment 0 of its last round', 'none'),
  perform(ctx, { actor, options }) {
    const { rounds = 1 } = options;
    beginAction(ctx, actor, 'task', `${actor.name} begins a task`);
    declarePlan(
      ctx,
      actor,
      { kind: 'task', targets: [], path: [], rounds, options },
      counted(rounds, 'round'),
    );
  },
});

export const observe: Action<Sheet> = {
  key: 'observe',
  label: 'Observe',
  help: 'Takes in the whole fight. One who stays unengaged is on overwatch from the next round: observing, and holding its attacks.',
  targeted: false,
  options: [],
  card: cardOf('observe', 'at once', 'none'),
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
    beginAction(ctx, actor, 'observe', `${name} observes`);
    changeCombatState(ctx, id, { observing: true });
    ctx.tell({ text: `${name} observes the situation`, about: [id] });
  },
};
