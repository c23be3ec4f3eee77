import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { trapType } from '#shared/features/traps/design-type';
import { SYSTEMS } from '#shared/systems/registry';
import { played } from '../../support/script';
import { craftsmen, tableOf, type Table } from '../../support/table';

const statuses = ({ state }: Table) => state.traps.map(({ status }) => status);

describe.each(SYSTEMS)('in $name', (system) => {
  const corridor = (trap = 'Pit 4,0 to 4,2 damage=3') =>
    tableOf(
      system.id,
      `field 12x3\nadd Maren party hp=20 at 2,1\nadd Ogre foes hp=20 at 11,1\ntrap lay ${trap}\nstart\nnext Maren`,
    );

  test('there are at least 12 ready traps, and each can be read', () => {
    const { ready, card } = trapType(system);
    expect(
      new Set(ready.map(({ raw, activities }) => card(raw, {}, activities).title)).size,
    ).toBeGreaterThanOrEqual(12);
  });

  test('a move stops on the trap, and undo puts everything back', () => {
    const table = corridor();
    const before = table.state;
    table.play('move Maren to 6,1 answers spring');
    expect([table.at('Maren'), table.hp('Maren'), statuses(table)]).toEqual(['4,1', 17, ['sprung']]);
    expect(table.conditions('Maren')).toContain('prone');
    expect(table.reloaded().state).toEqual(table.state);
    expect(table.play('undo').state).toEqual(before);
  });

  test('the move goes on where the DM says that it does not spring', () => {
    const table = corridor().play('move Maren to 6,1 answers no');
    expect([table.at('Maren'), table.hp('Maren'), statuses(table)]).toEqual(['6,1', 20, ['hidden']]);
    expect(JSON.stringify([table.players, table.playersLog])).not.toMatch(/trap|pit|plate/i);
  });

  test('with the notice roll amended it never sprang, and what followed stands', () => {
    const table = corridor().play('move Maren to 6,1 answers total 1\ndamage Ogre 5');
    expect(statuses(table)).toEqual(['sprung']);
    table.amend('move Maren to 6,1 answers total 1', 'move Maren to 6,1 answers total 40');
    expect([table.at('Maren'), table.hp('Maren'), table.hp('Ogre')]).toEqual(['4,1', 20, 15]);
    expect([statuses(table), table.conditions('Maren'), table.remarks]).toEqual([['noticed'], [], []]);
  });

  test('a path goes round a noticed trap', () => {
    const table = corridor('Pit 3,1').play('trap reveal 3,1\nmove Maren to 4,1');
    expect([table.at('Maren'), table.answers]).toEqual(['4,1', []]);
  });

  test('a foe walks over it', () => {
    const table = corridor('Pit 10,0 to 10,2').play('overrule move Ogre to 8,1');
    expect([table.at('Ogre'), table.answers, statuses(table)]).toEqual(['8,1', [], ['hidden']]);
  });
});

const hall = (lines: string) =>
  craftsmen(`field 14x8
    add Maren party str=6 con=4 int=2 armor=C at 2,3
    add Tobbin party dex=7 con=3 trickery=6 at 4,5
    ${lines}`);

test('a trap goes through hidden, noticed, disarmed, sprung and reset, and no other way', () => {
  const table = hall('trap lay Pit 5,5');
  expect(table.objection('trap disarm Tobbin 5,5')).toBe('Nobody has noticed Pit trap.');
  const after = (line: string) => statuses(table.play(line))[0];
  expect(after('trap search Maren dice 4,4,5')).toBe('hidden');
  expect(after('trap search Maren dice 4,5,5')).toBe('noticed');
  expect(table.objection('trap disarm Maren 5,5')).toBe('Maren is not beside it.');
  expect(after('trap disarm Tobbin 5,5 dice 1,2,3')).toBe('noticed');
  expect(after('trap disarm Tobbin 5,5 dice 1,2,4')).toBe('disarmed');
  expect(table.refusal('trap spring 5,5')).toBe('Pit trap is disarmed already.');
  expect(after('trap reset 5,5')).toBe('noticed');
  expect(after('trap disarm Tobbin 5,5 total=0')).toBe('sprung');
  expect(after('trap reset 5,5')).toBe('reset');
  expect(after('trap hide 5,5')).toBe('hidden');
  expect(after('trap remove 5,5')).toBeUndefined();
});

test('Insight finds traps in sight, and players learn the trigger but not the kind until it springs', () => {
  const table = hall('wall 8,0 8,8\ntrap lay Dart 5,3\ntrap lay Pit 9,3\ninsight Maren dice 6,6,5');
  expect(statuses(table)).toEqual(['noticed', 'hidden']);
  expect(table.players.traps).toEqual([
    { name: 'A pressure plate', status: 'noticed', rect: { x: 5, y: 3, w: 1, h: 1 } },
  ]);
  expect(table.playersLog.at(-1)).toBe('A pressure plate is noticed');
  expect(table.play('trap spring 5,3').playersLog).toContain('Dart volley springs');
  expect(statuses(table)[0]).toBe('reset');
});

test('Hidden Things finds traps, and shows their kind', () => {
  const table = tableOf(
    'detailed-scale',
    'field 9x3\nadd Ilse party hp=9 int=1 level=3 at 1,1\ntrap lay Pit 4,1',
  );
  expect(statuses(table.play('hidden-things Ilse dice 12'))).toEqual(['hidden']);
  expect(table.play('hidden-things Ilse dice 13').players.traps?.[0].name).toBe('Pit trap');
});

test.each([
  ['1,1,1', 27],
  ['2,3,4,5', 22],
  ['3,3,4', 21],
  ['2,2,2,1', 16],
])('a dart volley that rolls %s leaves %i of 27 hit points', (dice, hp) => {
  expect(hall(`trap lay Dart 2,3\ntrap spring 2,3 dice ${dice}`).hp('Maren')).toBe(hp);
});

test('an area strikes foes too with one roll, and not through a wall', () => {
  const table = hall(
    `add Rat foes hp=30 at 3,4\nwall 0,5 14,5\ntrap lay Murder 3,4 area=2\ntrap spring 3,4 dice 2`,
  );
  expect(['Maren', 'Rat', 'Tobbin'].map((name) => table.hp(name))).toEqual([21, 24, 24]);
});

test('a foe that is pushed onto a trap springs it, and goes no farther', () => {
  const table = hall('add Rat foes hp=30 at 3,3\ntrap lay Pit 5,3\nstart\nnext Maren');
  table.play('improvise Maren Rat effect="push 4"');
  expect([table.at('Rat'), statuses(table)]).toEqual(['5,3', ['sprung']]);
});

test('a charge in Detailed Scale is interrupted by a trap', () => {
  const table = tableOf(
    'detailed-scale',
    'field 14x2\nadd Hedda party hp=24 at 0,0\nadd Troll foes hp=44 at 12,0\ntrap lay Pit 6,0 to 6,1 notice=99\nstart\nnext Hedda\ncharge Hedda Troll',
  );
  while (statuses(table)[0] === 'hidden' && table.state.fight.round === 1) table.play('next');
  expect([table.at('Hedda'), table.hp('Troll'), statuses(table)]).toEqual(['6,0', 44, ['sprung']]);
});

test('a rigged door that is noticed in time stays shut, and one that is not strikes whoever opens it', () => {
  const table = hall('door 3,3 3,4\ntrap lay Crossbow 3,3');
  const isOpen = () => table.state.field?.doors[0].open;
  table.play('open 2,3 answers total 11');
  expect([isOpen(), statuses(table)]).toEqual([false, ['noticed']]);
  table.play('undo\nopen 2,3 answers total 10 dice 2,3,4,1,2');
  expect([isOpen(), statuses(table), table.hp('Maren')]).toEqual([true, ['sprung'], 23]);
});

test('a rigged chest gives its affliction', () => {
  const table = hall(
    'scenery chest 5,5\ntrap lay Poisoned 5,5\ntrap open Tobbin 5,5 answers spring dice 4,5,6',
  );
  expect(table.state.creatures[1].effects.map(({ name, course }) => [name, course?.stage])).toEqual([
    ['Adder Venom', 1],
  ]);
});

test('a hero who is set down on a tripwire raises the alarm, which reveals hidden foes', () => {
  const table = hall('add Lurker foes hidden at 12,1\ntrap lay String 6,3\nplace Maren 6,3 answers spring');
  expect(table.state.alarm).toEqual({ x: 6, y: 3 });
  expect(table.players.combatants.map(({ name }) => name)).toContain('Lurker');
});

test('one who is stopped on an ally’s tile falls back', () => {
  const table = tableOf(
    'freeform',
    'field 9x2\npaint rock 0,1 to 8,1\nadd Maren party hp=9 at 1,0\nadd Pell party hp=9 at 3,0',
  );
  expect(
    table.play('trap lay String 3,0\nstart\nnext Maren\nmove Maren to 5,0 answers spring').at('Maren'),
  ).toBe('2,0');
});

test.each([
  ['trap lay Pit 40,3', '40,3 is off the field.'],
  ['trap lay Crossbow 5,3', 'There is no door beside 5,3 to rig.'],
  ['trap lay Pit 5,3 condition=dead', '“dead” follows from hit points, so a trap cannot give it.'],
  ['trap spring 5,3', 'There is no trap at 5,3.'],
])('%s is refused', (line, reason) => expect(hall('').refusal(line)).toBe(reason));

test('the example of the manual plays', () => {
  const { report } = played(readFileSync('docs/manual/traps.md', 'utf8').split('```')[1]);
  expect(report.combatants.map(({ conditions }) => conditions.includes('prone'))).toEqual([true, true]);
});
