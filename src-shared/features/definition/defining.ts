/** The commands that change the rules of a game that the DM defines. */

import { dequal } from 'dequal';
import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { fieldNamed, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import {
  fieldsIn,
  isList,
  problemText,
  rawDefinitionSchema,
  rawOf,
  SECTION_NAMES,
  SECTIONS,
  type RawDefinition,
  type SectionName,
} from '../../model/definition';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { Definable } from '../../rules/system/definable';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { allOf, normalized } from '../../util/text';

const MOST_SECTIONS_NAMED = 3;

export const definableOf = ({ definable, name }: RuleSystem): Definable<unknown> =>
  definable ?? refuse(`${name} has its rules from its book. A Freeform campaign can have rules of your own.`);

/** Puts these sections in place of the game's, or refuses with the first problem. It gives those that changed. */
export function redefine(ctx: StepContext, typed: RawDefinition): SectionName[] {
  const definable = definableOf(ctx.system);
  const before = definable.definitionIn(ctx.state);
  const { definition, problems } = definable.read(typed, before);
  if (problems[0]) refuse(problemText({ ...rawOf(before), ...typed }, problems[0]));
  const changes = pickBy(definition, (section, name) => !dequal(section, before[name]));
  if (Object.keys(changes).length > 0)
    ctx.emit({ type: 'gameDefined', changes: ctx.state.definition ? changes : definition });
  return SECTION_NAMES.filter((name) => name in changes);
}

export const defineGame = defineCommand({
  label: 'A change to the game',
  args: { changes: arg.copy(rawDefinitionSchema) },
  setsUp: true,
  decide(ctx, { changes }): void {
    const titles = redefine(ctx, changes).map((name) => SECTIONS[name].title.toLowerCase());
    const what = titles.length > MOST_SECTIONS_NAMED ? `now ${ctx.system.name}` : allOf(titles);
    ctx.announce(titles.length === 0 ? 'The game stays as it is' : `The game changes: ${what}`);
  },
});

/** The fields of a section that a command can give. An entry's name is given apart, and `name` then renames it. */
export const typedFieldsIn = (section: SectionName): readonly FormField[] =>
  fieldsIn(section).flatMap((field) => (field.isInternal ? [] : { ...field, blank: 'as it is' }));

/** An entry goes by its name or, in a list whose entries have none, by its number. */
function changedList(
  section: SectionName,
  entries: readonly RawFields[],
  name: string,
  options: RawFields | null,
): RawFields[] {
  const naming = fieldsIn(section).find(({ key }) => key === 'name' || key === 'title')?.key;
  if (!naming && name && !/^\d+$/.test(name))
    refuse(`These go by their numbers, such as 1, and not “${name}”.`);
  const place = naming
    ? entries.findIndex((entry) => normalized(entry[naming] ?? '') === normalized(name))
    : Number(name) - 1;
  const old = entries[place];
  if (!options) return old ? entries.toSpliced(place, 1) : refuse(`The game has no “${name}” to remove.`);
  return old
    ? entries.with(place, { ...old, ...options })
    : [...entries, { ...(naming && { [naming]: name }), ...options }];
}

const isKept = ({ remove }: { remove?: boolean }): boolean => !remove;

export const defineEntry = defineCommand({
  label: 'A change to one rule of the game',
  args: {
    section: arg.internal(z.enum(SECTION_NAMES)),
    name: arg.text('Name', {
      blank: 'none',
      shownIf: ({ section }: { section: SectionName }) => isList(section),
    }),
    options: arg.options((_table, { section }: { section: SectionName }) => typedFieldsIn(section), {
      shownIf: isKept,
    }),
    remove: arg.optional(arg.toggle('Remove it', { tucked: 'rare' })),
  },
  setsUp: true,
  decide(ctx, { section, name, options: typed, remove }): void {
    const raw = rawOf(definableOf(ctx.system).definitionIn(ctx.state));
    const fields = typedFieldsIn(section);
    const options = Object.fromEntries(
      Object.entries(typed).map(([key, text]) => [fieldNamed(fields, key).key, text]),
    );
    if (isList(section)) {
      const entries = changedList(section, raw[section], name.trim(), remove ? null : options);
      const change = remove ? 'loses' : entries.length > raw[section].length ? 'gains' : 'changes';
      ctx.announce(`The game ${change} the ${SECTIONS[section].noun} ${name}`.trim());
      redefine(ctx, { [section]: entries });
    } else {
      if (remove) refuse(`${SECTIONS[section].title} cannot be removed. Change its fields instead.`);
      ctx.announce(`The game changes: ${SECTIONS[section].title.toLowerCase()}`);
      redefine(ctx, { [section]: { ...raw[section], ...options } });
    }
  },
});
