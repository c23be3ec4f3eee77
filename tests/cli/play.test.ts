import { expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { readCampaignFile } from '#shared/formats/campaign-file';
import { Journal } from '#shared/log/journal';
import { systemOf } from '#shared/systems/registry';
import { failure, folderWith } from '../support/cli';
import { Table } from '../support/table';

const SCRIPT = `campaign craftsmen
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed
add Ogre foes hp=28 armor=C
add Lurker foes hp=9 hidden
init Maren 12
start dice 2,3
attack Maren Ogre dice 4,4,2
`;

const withScript = (more = '') => folderWith({ 'fight.txt': SCRIPT + more });

test('--json prints the end state', () => {
  const { status, stdout, stderr } = withScript().retcon('play', 'fight.txt', '--json');
  const usual = {
    at: null,
    side: 'foes',
    tempHp: 0,
    hidden: false,
    standing: [],
    counters: {},
    items: [],
    coins: {},
    conditions: [],
  };
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual({
    system: 'craftsmen',
    stage: 'fighting',
    beat: null,
    round: 1,
    active: 'Maren',
    actionsLeft: ['move', 'minor'],
    order: ['Maren', 'Lurker', 'Ogre'],
    combatants: [
      { ...usual, name: 'Maren', side: 'party', hp: 27, maxHp: 27, initiative: 12 },
      { ...usual, name: 'Ogre', hp: 14, maxHp: 28, initiative: 2, conditions: ['bloodied'] },
      { ...usual, name: 'Lurker', hp: 9, maxHp: 9, initiative: 3, hidden: true },
    ],
    away: [],
    clock: 'Day 1, 08:00',
    lastRoll: { total: 16, success: true, margin: 11 },
    remarks: [],
  });
});

test('without --json it prints the table in turn order, and remarks go to standard error', () => {
  expect(withScript('damage Lurker 1 dice 6').retcon('play', 'fight.txt')).toEqual({
    status: 0,
    stdout:
      'Round 1, Maren’s turn\n> Maren     27 / 27\n  Lurker      8 / 9\n  Ogre      14 / 28  bloodied\n',
    stderr: 'fight.txt, line 8: 1 face was given, but the rules asked for 0.\n',
  });
});

test('--players prints the players’ view, and no remark', () => {
  const folder = withScript('next\ndamage Lurker 1 dice 6');
  const { status, stdout, stderr } = folder.retcon('play', 'fight.txt', '--players', '--json');
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({
    round: 1,
    active: 'Ogre',
    order: ['Maren', 'Ogre'],
    combatants: [
      { name: 'Maren', side: 'party', health: 'unhurt', conditions: [], hp: 27, maxHp: 27 },
      { name: 'Ogre', side: 'foes', health: 'bloodied', conditions: ['bloodied'] },
    ],
  });
  expect(stdout).not.toMatch(/Lurker|14|28/);
});

test('--save writes a campaign that opens on the same turn, with undo intact', () => {
  const folder = withScript('next');
  const { stdout } = folder.retcon('play', 'fight.txt', '--json', '--save', 'Friday.retcon');
  const { name, system, records } = readCampaignFile(folder.read('Friday.retcon'));
  const table = new Table(
    new Game(systemOf(system), new Journal({ campaign: name, stored: records, now: () => 0 })),
  );
  expect(name).toBe('Friday');
  expect({ ...table.report, remarks: [] }).toEqual(JSON.parse(stdout));
  expect(table.play('undo\nundo').hp('Ogre')).toBe(28);
});

test('a refused line exits 1 with its number and the reason, and saves nothing', () => {
  const folder = withScript('\ndamage Troll 5\nnext');
  expect(folder.retcon('play', 'fight.txt', '--json', '--save', 'out.retcon')).toEqual(
    failure('fight.txt, line 9: Nobody at the table is called “Troll”.'),
  );
  expect(folder.names()).toEqual(['fight.txt']);
});

test('--save will not overwrite the script', () => {
  const folder = withScript();
  expect(folder.retcon('play', 'fight.txt', '--save', './fight.txt')).toEqual(
    failure('--save would overwrite the script, fight.txt.'),
  );
  expect(folder.read('fight.txt')).toBe(SCRIPT);
});

test.each([
  [['lost.txt'], 'lost.txt: There is no such file or folder.'],
  [['.'], '.: It is a folder.'],
  [['fight.txt', '--save', 'lost/out.retcon'], 'lost/out.retcon: There is no such file or folder.'],
])('play %j names the file at fault', (args, reason) => {
  expect(withScript().retcon('play', ...args)).toEqual(failure(reason));
});
