import type { Command } from '../commands';
import { findField } from '../fields';
import { isInFog } from '../players/sight';
import type { Ruling } from '../ruling';
import { stageOf, type PlayState } from '../state';
import { CREATURE_FIELDS, HIDDEN } from '../traits';
import { unnumberedFoes } from './facts';
import { switchIn } from './secret';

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
  'veilStep',
];

/** Nothing has happened yet, so the DM can still hide one of three goblins and leave no gap in the numbers. */
function isSettingUp(state: PlayState, command: Command): boolean {
  if (stageOf(state) !== 'setup' || state.exploration.visit || state.scene) return false;
  if (command.type !== 'set') return SETTING_UP.includes(command.type);
  const keys = Object.keys(command.traits).map((key) => findField(CREATURE_FIELDS, key)?.key);
  return !keys.includes('name') && !keys.includes('side') && switchIn(command.traits, HIDDEN) !== false;
}

/** Fixes the numbers by which players know the foes in sight. It runs before and after every command. */
export function numberFoes(ruling: Ruling, command: Command): void {
  const { state } = ruling;
  const foes = unnumberedFoes(state);
  if (foes.length === 0 || isSettingUp(state, command)) return;
  const inFog = foes.flatMap((foe) => (isInFog(state, foe) ? foe.id : []));
  if (inFog.length < foes.length) ruling.emit({ type: 'foesNumbered', inFog });
}
