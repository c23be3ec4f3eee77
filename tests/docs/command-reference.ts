// Writes the generated part of the manual's command reference, from the verbs and their fields.
import { groupBy, uniqBy } from 'es-toolkit';
import type { FormField } from '#shared/forms/fields';
import { LOG_WORDS, verbsOf } from '#shared/language/verbs';
import type { RuleSystem } from '#shared/rules/system/system';
import { SYSTEMS } from '#shared/systems/registry';
import { formatNumber } from '#shared/util/text';
import { HELP } from '../../src-main/cli/help';
import { code, markdownTable } from '../support/generated';

/** The name of a game's pages and of its folder of tests. */
export const folderOf = (id: string) => (id === '5e' ? 'fifth-edition' : id);

interface Entry {
  word: string;
  example: string;
  help: string;
  options: readonly FormField[];
}

/** A longer list of choices, such as the icons, is left to the command bar's completion. */
const MOST_CHOICES = 20;
const MOST_COMMANDS = 4;

function valuesOf(field: FormField) {
  switch (field.kind) {
    case 'number':
      return `${formatNumber(field.min)} to ${formatNumber(field.max)}${field.orDice ? ', or dice' : ''}`;
    case 'choice':
      return field.choices.length > MOST_CHOICES
        ? `one of ${field.choices.length} names`
        : field.choices.map(({ value }) => code(value)).join(', ');
    case 'toggle':
      return 'on or off';
    default:
      return field.kind;
  }
}

const fieldCells = (field: FormField) => [
  [field.key, ...(field.aliases ?? [])].map(code).join(', '),
  field.help ? `${field.label}. ${field.help}` : field.label,
  valuesOf(field),
];
const fieldId = (field: FormField) => fieldCells(field).join();

/** A game's verbs. The keys of its sheet are left out of `add` and `set`, since they have a table of their own. */
function entriesOf(system: RuleSystem): Entry[] {
  const sheetKeys = system.sheet.fields.map(({ key }) => key);
  return verbsOf(system).map(({ word, example, help, fields }) => ({
    word,
    example,
    help,
    options: (fields?.(system) ?? []).filter(
      ({ key }) => !(['add', 'set'].includes(word) && sheetKeys.includes(key)),
    ),
  }));
}

const commandTable = (entries: Entry[]) =>
  markdownTable(
    ['Example', 'What it does', 'Options'],
    entries.map(({ example, help, options }) => [
      code(example),
      help,
      options.map(({ key }) => code(key)).join(', '),
    ]),
  );

/** One row for each distinct option, with the commands that take it. */
function optionTable(entries: Entry[]) {
  const uses = entries.flatMap(({ word, options }) => options.map((field) => ({ word, field })));
  const rows = Object.values(groupBy(uses, ({ field }) => fieldId(field))).map((same) => {
    const words = uniqBy(same, ({ word }) => word).map(({ word }) => code(word));
    const others = words.length > MOST_COMMANDS ? ' and others' : '';
    return [...fieldCells(same[0].field), words.slice(0, MOST_COMMANDS).join(', ') + others];
  });
  return markdownTable(
    ['Option', 'Meaning', 'Takes', 'Used by'],
    rows.sort(([a], [b]) => a.localeCompare(b, 'en')),
  );
}

/** The verbs that are the same in every game, each with the options that are the same too. */
function sharedEntries(): Entry[] {
  const games = SYSTEMS.map(entriesOf);
  return games[0].flatMap((entry) => {
    const twins = games.map((entries) =>
      entries.find(({ word, help }) => word === entry.word && help === entry.help),
    );
    if (twins.includes(undefined)) return [];
    const isShared = (field: FormField) =>
      twins.every((twin) => twin!.options.map(fieldId).includes(fieldId(field)));
    return { ...entry, options: entry.options.filter(isShared) };
  });
}

function gameSection(system: RuleSystem, shared: Entry[]) {
  const sharedAs = (entry: Entry) => shared.find(({ word }) => word === entry.word);
  const entries = entriesOf(system);
  const withOwnOptions = entries.map((entry) => {
    const known = sharedAs(entry)?.options.map(fieldId) ?? [];
    return { ...entry, options: entry.options.filter((field) => !known.includes(fieldId(field))) };
  });
  return [
    `## ${system.name}`,
    `[The game's page](games/${folderOf(system.id)}.md) has its rules.`,
    commandTable(entries.filter((entry) => !sharedAs(entry))),
    `### Options in ${system.name}`,
    optionTable(withOwnOptions),
    `### The sheet in ${system.name}`,
    '`add` and `set` take these keys.',
    markdownTable(['Key', 'Meaning', 'Takes'], system.sheet.fields.map(fieldCells)),
  ];
}

export function commandReference() {
  const shared = sharedEntries();
  return [
    '## In every game',
    'A game can add options to these commands. Its own section lists them.',
    commandTable(shared),
    '### Undo, rulings and secrets',
    markdownTable(
      ['Example', 'What it does'],
      LOG_WORDS.map(({ example, help }) => [code(example), help]),
    ),
    '### Options in every game',
    optionTable(shared),
    ...SYSTEMS.flatMap((system) => gameSection(system, shared)),
    '## The `retcon` command',
    `\`\`\`text\n${HELP}\n\`\`\``,
  ].join('\n\n');
}
