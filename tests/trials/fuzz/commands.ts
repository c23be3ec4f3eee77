import { stepSchema } from '#shared/engine/step';
import type { FormField } from '#shared/forms/fields';
import { completionsOf, exampleFor } from '#shared/language/complete';
import { parseLine } from '#shared/language/parse';
import { LOG_WORDS, verbsOf } from '#shared/language/verbs';
import type { Chance } from '#shared/prep/chance';
import { kindsOf } from '#shared/prep/workshop';
import { writeActivity } from '#shared/rules/activity-text/typed';
import { examplePhrases } from '#shared/rules/activity-text/phrases';
import { systemOf } from '#shared/systems/registry';
import { refuse } from '#shared/util/refusal';
import { reportOf } from '#shared/views/report';
import { previewLine } from '../../../src-renderer/app/command-preview';
import { Chooser, randomLine } from '../../support/random-play';
import { run } from '../../support/script';
import { seededRoller } from '../../support/seeded';
import { tableOf, type Table } from '../../support/table';
import { throughJson } from '../../support/values';
import { exploringTable, fullTable, SYSTEM_IDS } from './corpus';
import { mutatedText, noise, oddWord, times } from './mutate';
import { once, type Target } from './target';

const LINES_A_CASE = 40;
const ROSTER = 'add Maren party hp=30\nadd Tobbin party hp=20\nadd Ogre foes hp=40\nadd 2 Goblin foes hp=9';

const examplesOf = once((system: string) =>
  [...verbsOf(systemOf(system)), ...LOG_WORDS].map(({ example }) => example),
);
const wordsOf = once((system: string) => [
  ...new Set(`${examplesOf(system).join(' ')} dice answers except everyone off nothing`.split(' ')),
]);
/** What the game's own designs have written in them, and so what its phrases look like. */
const phrasesOf = once((system: string) => {
  const { terms } = systemOf(system).combat.activities;
  const written = kindsOf(systemOf(system)).flatMap(({ phrases = [], ready }) => [
    ...phrases,
    ...ready.flatMap(({ raw, activities = [] }) =>
      [raw, ...activities.map((each) => writeActivity(terms, each))].flatMap(Object.values),
    ),
  ]);
  return [...examplePhrases(terms), ...written];
});

function optionFor(chance: Chance, system: string, field: FormField) {
  if (chance.percent(10)) return `${field.key}=${oddWord(chance)}`;
  if (field.kind === 'toggle') return field.key;
  if (field.kind === 'choice')
    return `${field.key}="${chance.pick([...field.choices, { value: '' }]).value}"`;
  if (field.kind === 'number') return `${field.key}=${chance.pick([field.min, field.max, 0, 1, 3])}`;
  if (field.kind === 'dice')
    return `${field.key}=${chance.pick(['0', '-5', '1d6', '100d1000', '2d2!', '1-9d6'])}`;
  const phrase = chance.pick(phrasesOf(system));
  return `${field.key}="${chance.percent(50) ? phrase : mutatedText(chance, phrase)}"`;
}

function lineFor(chance: Chance, table: Table) {
  const { system } = table.game;
  const words = wordsOf(system.id);
  if (chance.percent(5)) return noise(chance, words, ' ');
  const verb = chance.pick(verbsOf(system));
  const fields = verb.fields?.(system) ?? [];
  const options = times(fields.length && chance.within([0, 3]), () =>
    optionFor(chance, system.id, chance.pick(fields)),
  );
  const completed = () =>
    chance.pick([...completionsOf(`${verb.word} `, table.game), { line: verb.word }]).line;
  const valid = chance.pick([
    () => randomLine(new Chooser(table, (sides) => chance.within([1, sides]))),
    () => [verb.example, ...options].join(' '),
    () => [verb.example, ...options].join(' '),
    () => [completed(), ...options].join(' '),
  ])();
  const step = chance.within([1, table.game.steps.length]);
  const lead = chance.pick([
    '',
    '',
    '',
    '',
    'overrule ',
    'overrule ',
    'secretly ',
    `amend ${step} `,
    `insert ${step} `,
  ]);
  const line = chance.percent(3) ? 'auto' : lead + valid;
  return (chance.percent(50) ? mutatedText(chance, line, words) : line).replace(/[\r\n]/g, ' ');
}

/** As the command line takes it: completed, previewed and played. What it writes must be fit to import. */
function type(table: Table, line: string) {
  const { game } = table;
  const hints = [completionsOf(line, game), exampleFor(line, game), previewLine(game, line)];
  const instruction = parseLine(line, game);
  if ('number' in instruction && instruction.number > game.steps.length) refuse('There is no such step.');
  const refused = table.attempt(line);
  if (refused) refuse(refused.reason);
  stepSchema.parse(throughJson(table.lastStep));
  for (const { sheet } of table.state.creatures) game.system.sheet.schema.parse(throughJson(sheet));
  const sheets = table.state.creatures.map((creature) =>
    game.system.presentation.describe(creature, table.state.house),
  );
  return [hints, table.lastStep, table.report, table.players, sheets];
}

export const commands: Target = (chance, feed) => {
  const system = chance.pick(SYSTEM_IDS);
  const table = chance.pick([
    () => tableOf(system, ROSTER),
    () => tableOf(system, `${ROSTER}\nstart`),
    () => tableOf(system, `${ROSTER}\nfield 12x9\nstart`),
    () => chance.pick([fullTable, exploringTable])(system).reloaded(),
  ])();
  for (let left = LINES_A_CASE; left > 0; left--) {
    const line = lineFor(chance, table);
    feed(`${system}: ${line}`, () => type(table, line));
  }
};

export const scripts: Target = (chance, feed) => {
  const system = chance.pick(SYSTEM_IDS);
  const valid = systemOf(system).content.sample?.script ?? `campaign ${system}\n${ROSTER}\nstart\nnext`;
  const lines = valid.trim().split('\n');
  const onLog = () => chance.pick(LOG_WORDS).example.replace('10', `${chance.within([0, lines.length + 3])}`);
  const script = chance.pick([
    () => mutatedText(chance, valid, wordsOf(system)),
    () => mutatedText(chance, valid, wordsOf(system)),
    () => [...lines, ...times(chance.within([1, 3]), onLog)].join('\r\n'),
    () =>
      lines.toSpliced(chance.within([0, lines.length]), chance.within([0, 1]), chance.pick(lines)).join('\n'),
    () => noise(chance, [`campaign ${system}\n`, ...examplesOf(system).slice(-20)], '\n'),
  ])();
  feed(script, () => {
    const result = run(script, seededRoller(chance.within([1, 1e6])));
    if (result.kind === 'refusal') refuse(`Line ${result.line}: ${result.text}`);
    return [result.remarks, reportOf(result.game.system, result.game.state)];
  });
};
