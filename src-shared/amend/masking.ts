import { findField, readField } from '../forms/fields';
import { findCreature, type PlayState } from '../model/state';
import { healthWords } from '../rules/health-words';
import type { Command } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { CREATURE_FIELDS } from '../rules/traits';
import { formatNumber } from '../util/text';

export interface Mask {
  text: string;
  /** The command with its number moved by as much as the amendment moved it, where one number can do that. */
  carried?: Command;
}

/** Whether a command sets hit points outright that the amendment has changed, and so would hide the change. */
export function maskIn(
  system: RuleSystem,
  command: Command,
  played: PlayState,
  amended: PlayState,
): Mask | undefined {
  if (command.type !== 'set') return undefined;
  const key = Object.keys(command.traits).find((each) => findField(CREATURE_FIELDS, each)?.key === 'hp');
  const field = key && findField(CREATURE_FIELDS, key);
  if (!field) return undefined;
  const hp = Number(readField(field, command.traits[key] ?? ''));
  for (const id of command.targets) {
    const was = findCreature(played, id);
    const now = findCreature(amended, id);
    if (!was || !now || was.hp === now.hp) continue;
    const moved = Math.min(Math.max(hp, now.maxHp), hp + now.hp - was.hp);
    const words = healthWords(system);
    const shown = (left: number): string => formatNumber(words.count({ hp: left, maxHp: now.maxHp }));
    return {
      text: `${now.name} now comes to this step with ${shown(now.hp)} ${words.short} instead of ${shown(was.hp)}. Setting them to ${shown(hp)} would hide that.`,
      ...(command.targets.length === 1 && {
        carried: { ...command, traits: { ...command.traits, [key]: String(moved) } },
      }),
    };
  }
  return undefined;
}
