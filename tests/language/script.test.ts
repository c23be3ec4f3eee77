import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { played, run } from '../support/script';

const SKIRMISH = `campaign craftsmen   # the game
house centred-rolls on
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed
add 2 Goblin foes hp=9
add Lurker foes hp=9 hidden
surprise foes
init Maren 12
start dice 5,4,3
attack Maren "Goblin 1" dice 4,4,2
damage "Goblin 2" 5
heal "Goblin 2" 3
next
remove Lurker
check target=21 skill=10 dice 6,6,4
roll 2d6+3 dice 4,5
undo
undo
redo
amend 10 damage "Goblin 2" 8`;

test('the fixed forms play as one script', () => {
  const { report, remarks } = played(SKIRMISH);
  const rest = { at: null, tempHp: 0, hidden: false, standing: [], counters: {}, items: [], coins: {} };
  expect(remarks).toEqual([]);
  expect(report).toEqual({
    system: 'craftsmen',
    stage: 'fighting',
    beat: null,
    round: 1,
    active: 'Maren',
    actionsLeft: ['standard', 'move', 'minor'],
    order: ['Maren', 'Goblin 2'],
    combatants: [
      { name: 'Maren', side: 'party', hp: 27, maxHp: 27, initiative: 12, conditions: [], ...rest },
      {
        ...{ name: 'Goblin 1', side: 'foes', hp: -7, maxHp: 9, initiative: 5, ...rest },
        conditions: ['dead', 'bloodied', 'unconscious', 'prone', 'helpless'],
      },
      { name: 'Goblin 2', side: 'foes', hp: 4, maxHp: 9, initiative: 4, conditions: ['bloodied'], ...rest },
    ],
    away: [],
    clock: 'Day 1, 08:00',
    lastRoll: { total: 18, success: false, margin: -3 },
  });
});

test.each([
  [
    'capitals',
    SKIRMISH.toUpperCase().replace(/ADD (\d )?\w+/g, (add) => add.replace(/\B\w/g, (c) => c.toLowerCase())),
  ],
  ['CRLF', SKIRMISH.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${SKIRMISH}`],
  ['curly quotes', SKIRMISH.replace(/"(.*?)"/g, '“$1”')],
  ['no quotes', SKIRMISH.replaceAll('"', '')],
  ['tabs and extra spaces', SKIRMISH.replaceAll(' ', ' \t ')],
])('it plays the same with %s', (_, script) => {
  expect(played(script).report).toEqual(played(SKIRMISH).report);
});

test.each(SYSTEMS.map(({ id }) => id))('in %s a name, a side and hp= are enough', (system) => {
  const { report } = played(`campaign ${system}\nadd Ada party hp=9\nadd 2 Rat foes hp=3\nstart\nnext`);
  expect([report.round, report.order.toSorted()]).toEqual([1, ['Ada', 'Rat 1', 'Rat 2']]);
});

test('faces that are not given are rolled', () => {
  const { report } = played('campaign freeform\nroll 3d6+3 dice 1', (sides) => sides);
  expect(report.lastRoll).toEqual({ total: 16, success: null, margin: null });
});

test('a face to spare on an attack is only remarked on', () => {
  const { remarks } = played(
    'campaign freeform\nadd 2 Rat foes hp=3 init=1\nstart\nattack Rat 1 Rat 2 dice 1,4',
  );
  expect(remarks).toEqual([{ line: 4, text: '2 faces were given, but the rules asked for 1.' }]);
});

test.each([
  ['', 1, 'The script is empty'],
  ['# Friday\n\nadd Ada party', 3, 'A script starts by naming its game'],
  ['campaign chess', 1, 'Retcon does not play “chess”'],
  ['campaign freeform\ncampaign craftsmen', 2, 'belongs on the first line'],
  ['campaign freeform\r\n\r\n# A comment\r\nnext\r\nnonsense', 4, 'The fight has not started yet'],
  ['campaign freeform\nroll 1d6 dice 1,2', 2, '2 faces were given, but the rules asked for 1'],
  ['campaign freeform\nadd Ada party hp=5\nset Ada hp=9', 3, 'start the line with “overrule”'],
])('%j stops at line %i: %s', (script, line, cause) => {
  expect(run(script)).toEqual({ kind: 'refusal', line, text: expect.stringContaining(cause) });
});

describe('amend', () => {
  const OPENING = 'campaign freeform\n\n# Comments count as lines.\nadd Orc foes hp=20\ndamage Orc 5\n';
  const hpAfter = (lines: string) => played(OPENING + lines).report.combatants[0].hp;

  test('it counts the lines of the script, and can amend one twice', () => {
    expect(hpAfter('heal Orc 1\namend 5 damage Orc 2')).toBe(19);
    expect(hpAfter('amend 5 damage Orc 2\namend 5 damage Orc 9')).toBe(11);
    expect(hpAfter('amend 5 damage Orc 2\namend 6 damage Orc 9')).toBe(11);
  });

  test('names mean what they meant at that line', () => {
    expect(hpAfter('set Orc name=Grom\namend 5 damage Orc 2')).toBe(18);
  });

  test('what it skips is remarked on at its own line', () => {
    expect(played(`${OPENING}heal Orc 1\namend 5 remove Orc`).remarks).toEqual([
      { line: 7, text: 'Skipped “1 healing to Orc”. That creature is not at the table.' },
    ]);
  });

  test.each([
    ['amend 3 damage Orc 2', 'Line 3 made no step'],
    ['amend 99 damage Orc 2', 'Line 99 made no step'],
    ['undo\namend 5 damage Orc 2', 'The step of line 5 has been undone'],
    ['amend five damage Orc 2', 'must be a whole number, not “five”'],
    ['amend 5', 'Give a command'],
  ])('%j is refused: %s', (lines, cause) => {
    const script = OPENING + lines;
    const line = script.split('\n').length;
    expect(run(script)).toEqual({ kind: 'refusal', line, text: expect.stringContaining(cause) });
  });
});

test('an amended roll with a face too many is refused, as a plain one is', () => {
  expect(run('campaign freeform\nroll 1d6\namend 2 roll 1d6 dice 1,2').kind).toBe('refusal');
});
