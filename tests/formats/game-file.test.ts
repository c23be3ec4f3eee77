import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { gameFileOf, openGameFile, readGameFile } from '#shared/formats/game-file';
import { openFile } from '#shared/formats/import-file';
import { runScript } from '#shared/language/script';
import { Journal } from '#shared/log/journal';
import { SECTION_NAMES } from '#shared/model/definition/index';
import { systemOf } from '#shared/systems/registry';
import { reasonAgainst } from '#shared/util/refusal';
import { seededRoller } from '../support/seeded';
import { freeform, type Table } from '../support/table';

const HEAD = 'retcon: game\nformat: 1\n';
const EMBERS = `${HEAD}
about:
  name: Émbers

stats:
  - name: brawn
    formerly: might
    default: 1
    rolled: no
  - name: blade
    kind: choice
    choices: knife=1d4, sword=1d8

health:
  below-zero: yes

conditions:
  - name: prone
`;

const fileOf = (table: Table) => gameFileOf(table.game.system.definable!.definitionIn(table.state));
function loaded(text: string, table = freeform()) {
  expect(table.send({ type: 'define', changes: readGameFile(text) })).toBeNull();
  return table;
}
const refusalOf = (text: string) => reasonAgainst(() => readGameFile(text));

test('a file holds no defaults and no keys, and says what a stat was called', () => {
  const table = freeform(`game blank
    define about name=Émbers
    stat might default=1 rolled=off
    stat might name=brawn
    stat blade kind=choice choices="knife=1d4, sword=1d8"
    define health below-zero=on
    define condition prone`);
  expect(fileOf(table)).toBe(EMBERS);
  expect(Object.keys(readGameFile(EMBERS))).toEqual(SECTION_NAMES);
});

test.each(systemOf('freeform').definable!.starters)('$key comes out of its file as it went in', ({ key }) => {
  const table = freeform(`game blank\ngame ${key}`);
  expect(loaded(fileOf(table), freeform('game blank')).state.definition).toEqual(table.state.definition);
});

test('a file renames a stat in a campaign that has its former name, and the values stay', () => {
  const table = loaded(EMBERS, freeform('stat might\nadd Ada party hp=9 might=3'));
  expect(table.sheet('Ada').Brawn).toBe('3');
  expect(loaded(EMBERS).play('add Bo party hp=9 might=2').sheet('Bo').Brawn).toBe('2');
});

test('a former name is not taken from a stat that still has it', () => {
  const text = `${HEAD}stats: [{ name: brawn, formerly: might }, { name: might }]`;
  const table = loaded(text, freeform('stat might\nadd Ada party hp=9 might=3'));
  expect(table.sheet('Ada')).toMatchObject({ Might: '3', Brawn: '0' });
});

test.each(['no', 'null', '~', '007', '+3', '1e3', '2024-01-02', 'a: b #c', '*star', 'One.\n\n  Two.'])(
  'the text %j stays as it is',
  (text) => {
    const table = freeform();
    table.send({ type: 'define', changes: { reference: [{ title: 'T', text }] } });
    expect(readGameFile(fileOf(table)).reference).toEqual([{ title: 'T', text }]);
  },
);

describe('as people edit and save it', () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
  test.each<[string, string | Buffer]>([
    ['a byte order mark and CRLF', `\ufeff${EMBERS.replaceAll('\n', '\r\n')}`],
    ['UTF-16', utf16(EMBERS)],
    ['Windows-1252', Buffer.from(EMBERS, 'latin1')],
    ['JSON', JSON.stringify(parse(EMBERS.replace(': no', ': false').replace(': yes', ': true')), null, '\t')],
    ['JSON on one line', JSON.stringify({ ...parse(EMBERS), coins: null })],
    ['comments and document marks', `# Mine\n---\n${EMBERS}---\n`],
    [
      'keys in other cases',
      EMBERS.replace('retcon: game', 'Retcon: Game')
        .replace('stats', 'STATS')
        .replace('below-zero', 'Below Zero'),
    ],
    ['a list for comma text', EMBERS.replace('knife=1d4, sword=1d8', '[knife=1d4, { sword: 1d8 }]')],
    ['a bare name for an entry', EMBERS.replace('- name: prone', '- prone')],
  ])('%s reads the same', async (_, content) => {
    const opened = await openFile(Buffer.from(content), 'embers.yaml', {});
    const table = freeform();
    table.send({ type: 'define', changes: 'game' in opened ? opened.game : {} });
    expect(fileOf(table)).toBe(EMBERS);
  });
});

test.each(
  [
    [`${HEAD}stats:\n  - name: might\n    colour: red`, /^Line 5: “stats” has no “colour”\. Use name, /],
    [`${HEAD}spells: []`, /^Line 3: A game has no “spells”/],
    [`${HEAD}attack:\n  roll: 2d6\n  Roll: 3d6`, /^Line 5: “roll” is given twice, here and on line 4/],
    [`${HEAD}attack:\n  goal: over\n  roll: 2d6+mihgt`, /^Line 5: Attacks, Roll: .*mihgt/],
    [`${HEAD}attack:\n  roll: [2d6]`, /^Line 4: “roll” takes one value/],
    [`${HEAD}stats:\n  might: 1`, /^Line 4: “stats” is a list/],
    [`${HEAD}about:\n  name: One: two`, /^Line 4: This is not valid YAML/],
    [`${HEAD}---\nstats: []`, /^Line 3: A second document/],
    [`${HEAD}about:\n\u00a0\u00a0name:\u00a0Mine\nstats: []`, /no-break spaces/],
    ['retcon: game', /needs the line “format: 1”/],
    ['retcon: game\nformat: 2\nspells: []', /^A newer Retcon wrote it \(format 2/],
    ['name: Goblin', /^This is not a game from Retcon/],
    ['{"retcon":"campaign","format":2}', /^This is a campaign file/],
    [`${HEAD}stats: ${'['.repeat(100_000)}`, /nested more than 16/],
    [`${HEAD}stats: &a [*a]`, /nested more than 16/],
    [`${HEAD}stats: [&a x${', *a'.repeat(101)}]`, /more than 100 aliases/],
    [`${HEAD}stats: [${'a,'.repeat(100_000)}]`, /more than 150,000/],
    [`${HEAD}coins: [${'a,'.repeat(11)}]`, /Coins can number at most 10/],
  ].map(([text, reason]) => ({ text: text as string, reason })),
)('a wrong file is refused: $reason', ({ text, reason }) => {
  expect(refusalOf(text)).toMatch(reason);
});

test('a file that is too large is refused before it is decoded', async () => {
  await expect(openGameFile(new Uint8Array(4 * 2 ** 20 + 1))).rejects.toThrow('larger than 4 MB');
});

test('a script loads a game as one step, which can be amended', async () => {
  const files = new Map([['load "embers.yaml"', await openFile(Buffer.from(EMBERS), 'embers.yaml', {})]]);
  const run = (script: string) =>
    runScript(script, new Journal({ campaign: 'test', now: () => 0 }), seededRoller(1), files);
  const [played, amended] = ['', 'amend 2 nothing'].map((more) => {
    const result = run(`campaign freeform\nload "embers.yaml"\n${more}`);
    return result.kind === 'played' && [result.game.system.name, result.game.steps.length];
  });
  expect({ played, amended }).toEqual({ played: ['Émbers', 2], amended: ['Freeform', 2] });
  expect(run('campaign craftsmen\nload "embers.yaml"')).toMatchObject({
    line: 2,
    text: expect.stringMatching(/^embers\.yaml: .* has its rules from its book/),
  });
});
