/** A save that the DM calls for, apart from any ability. */

import { upperFirst } from 'es-toolkit';
import { readFields, type FormField } from '../../forms/fields';
import { int } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Save } from '../../model/duration';
import { succeeds } from '../../model/outcome';
import { creatureOf, type PlayState } from '../../model/state';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import { saveName } from '../../rules/conditions';
import type { ArgsOf } from '../../rules/registered';
import { readSave, rollSave, SAVE_OPTIONS, saveEntry, saveTest } from '../../rules/saves';
import { SECRET } from '../../rules/secret';
import type { Forecast } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { forecastOf } from '../../rules/test-odds';
import { namesOf } from '../../util/text';

export const saveDifficultyField = ({ combat }: RuleSystem): FormField =>
  int('Difficulty', -999, 999, {
    key: 'dc',
    aliases: ['difficulty', 'target'],
    blank: String(combat.activities.terms.usualDifficulty),
  });

/** One of the game's saves or, where it lists none, any word. */
export function saveKindField({ combat }: RuleSystem): FormField {
  const { saves } = combat.activities.terms;
  const looks = { key: 'save', label: 'Save' };
  return saves[0]
    ? { ...looks, kind: 'choice', choices: saves, blank: saves[0].label }
    : { ...looks, kind: 'text', longest: 20, blank: 'any name' };
}

export const saveFields = (system: RuleSystem): FormField[] => [
  saveDifficultyField(system),
  ...SAVE_OPTIONS,
  SECRET,
];

function readSaveCommand(system: RuleSystem, command: ArgsOf<'save'>): { save: Save; options: Values } {
  const options = readFields(saveFields(system), command.options);
  const dc = options.dc === undefined ? undefined : Number(options.dc);
  return { save: readSave(system.combat.activities.terms, command.against, dc), options };
}

/** The odds of each creature's save, in the order of the targets. */
export function forecastSaves(system: RuleSystem, state: PlayState, command: ArgsOf<'save'>): Forecast[] {
  const { save, options } = readSaveCommand(system, command);
  return command.targets.map((id) =>
    forecastOf(saveTest(system, state, creatureOf(state, id), save, options)),
  );
}

export const makeSave = defineCommand({
  label: 'A save',
  args: {
    targets: arg.creatures('Who'),
    against: arg.optional(arg.text('Save', { blank: 'the usual one' })),
    options: arg.options(({ system }) => saveFields(system), { needed: 1 }),
  },
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    const { save, options } = readSaveCommand(ctx.system, command);
    const name = saveName(ctx.system.combat.activities.terms, save.against);
    ctx.name(`${upperFirst(name)} by ${namesOf(targets)}`);
    for (const target of targets) {
      const result = rollSave(ctx, target.id, save, { purpose: 'save', options });
      const text = `${target.name}’s ${name} ${succeeds(result.outcome) ? 'succeeds' : 'fails'}`;
      ctx.tell({ ...saveEntry(target, result, name), text });
    }
  },
});
