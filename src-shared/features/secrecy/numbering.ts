import { findField } from '../../forms/fields';
import { unnumberedFoes } from '../../model/names';
import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Command } from '../../rules/registered';
import { switchIn } from '../../rules/secret';
import { isInFog } from '../../rules/sight';
import { CREATURE_FIELDS, HIDDEN } from '../../rules/traits';

const SETTING_UP: readonly Command['type'][] = [
  'add',
  'character',
  'encounter',
  'update',
  'learn',
  'forget',
  'initiative',
  'reorder',
  'surprise',
  'place',
  'field',
  'clearField',
  'paint',
  'elevate',
  'build',
  'furnish',
  'erase',
  'layTrap',
  'house',
  'diceHabit',
  'note',
  'hideStep',
];

/** Nothing has happened yet, so the DM can still hide one of three goblins and leave no gap in the numbers. */
function isSettingUp(state: PlayState, command: Command): boolean {
  if (stageOf(state) !== 'setup' || state.exploration.visit || state.scene) return false;
  if (command.type !== 'set') return SETTING_UP.includes(command.type);
  const keys = Object.keys(command.traits).map((key) => findField(CREATURE_FIELDS, key)?.key);
  return !keys.includes('name') && !keys.includes('side') && switchIn(command.traits, HIDDEN) !== false;
}

/** Fixes the numbers by which players know the foes in sight. It runs before and after every command. */
export function numberFoes(ctx: StepContext, command: Command): void {
  const { state } = ctx;
  const foes = unnumberedFoes(state);
  if (foes.length === 0 || isSettingUp(state, command)) return;
  const inFog = foes.flatMap((foe) => (isInFog(state, foe) ? foe.id : []));
  if (inFog.length < foes.length) ctx.emit({ type: 'foesNumbered', inFog });
}
