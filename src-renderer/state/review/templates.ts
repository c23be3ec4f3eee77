import { lowerCase, upperFirst } from 'es-toolkit';
import { blankCommand } from '#shared/amend/blank';
import { COMMAND_TYPES, COMMANDS } from '#shared/engine/commands';
import type { PlayState } from '#shared/model/state';
import type { Command } from '#shared/rules/registered';
import type { RuleSystem } from '#shared/rules/system/system';
import { alphabetically } from '#shared/util/text';

/** The steps that a DM most often forgets head the list, and the rest follow by the alphabet. */
const LIKELIEST: readonly Command['type'][] = [
  'act',
  'damage',
  'heal',
  'temp',
  'condition',
  'clear',
  'set',
  'check',
  'save',
  'count',
  'search',
  'place',
  'note',
];

const labelOf = (type: Command['type']): string => COMMANDS[type].label ?? upperFirst(lowerCase(type));

/** The kinds of step that can be inserted from a form, each as the command that the form starts from. */
export function templatesFor(system: RuleSystem, state: PlayState): { label: string; command: Command }[] {
  const first = state.creatures.length > 0 ? LIKELIEST : (['note'] as const);
  const all = COMMAND_TYPES.toSorted((a, b) => alphabetically(labelOf(a), labelOf(b)));
  return [...new Set([...first, ...all])].flatMap((type) => {
    const command = blankCommand(type, { system, state });
    return command ? { label: labelOf(type), command } : [];
  });
}
