import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { readCampaignFile } from '#shared/formats/campaign-file';
import { Chronicle } from '#shared/history/chronicle';
import { bookOf } from '#shared/history/rulings';
import { Journal } from '#shared/log/journal';
import { systemOf } from '#shared/systems/registry';
import { Table } from '../support/table';

const read = (name: string) => readFileSync(join(import.meta.dirname, 'format-1', name), 'utf8');

function opened(name: string) {
  const { system, records } = readCampaignFile(read(name));
  return new Table(new Game(systemOf(system), new Journal({ campaign: 'golden', stored: records, now: () => 0 })));
}

const conditionsSeen = ({ players }: Table) => Object.fromEntries(players.combatants.map(({ name, conditions }) => [name, conditions]));

test.each(['detailed-scale', 'soterion', 'shape-shifter'])('a fight of %s that format 1 paused opens, and goes on', (system) => {
  const table = opened(`paused.${system}.retcon`);
  expect(table.report.stage).toBe('setup');
  expect(table.play('unpause').report.stage).toBe('fighting');
});

// `secrets.txt` is the script that format 1 played.
test('what format 1 kept from the players stays hidden, through a pause too, and can be revealed', () => {
  const table = opened('secrets.retcon');
  expect(table.conditions('Maren')).toEqual(['cursed', 'marsh fever']);
  expect(table.conditions('Tobbin')).toEqual(['blessed', 'hexed']);
  expect(conditionsSeen(table)).toEqual({ Maren: [], Tobbin: ['blessed'], 'Goblin 2': [] });
  expect(table.players.things).toEqual([{ name: 'Weapon', at: { x: 1, y: 2 } }]);
  expect(JSON.stringify(table.recap)).not.toMatch(/cursed|hexed|Fever|Worse|Doppelganger|A roll of/);
  expect(table.recap.fights).toHaveLength(1);
  expect(table.recap.fights[0].fighters).toMatchObject([
    { name: 'Maren', taken: 3 },
    { name: 'Tobbin', taken: 0 },
    { name: 'Goblin 1', dealt: 0 },
    { name: 'Goblin 2', dealt: 0 },
  ]);
  expect(conditionsSeen(table.play('disclose Maren cursed')).Maren).toEqual(['cursed']);
});

test('an amendment of its steps keeps their secrets, and the later steps', () => {
  const table = opened('secrets.retcon');
  table.play('amend 12 condition Maren hexed until fight');
  expect(table.conditions('Maren')).toEqual(['cursed', 'hexed', 'marsh fever']);
  expect(conditionsSeen(table)).toEqual({ Maren: [], Tobbin: ['blessed'], 'Goblin 2': [] });
  expect(table.remarks.filter((remark) => remark.startsWith('Skipped'))).toEqual([]);
});

// Ada, of 20, took 1 and 9 (steps 5 and 6), and 2 in the next fight. A correction then made the 9 a 4, and she took 1 more.
test('a correction that format 1 stored stands, follows an amendment, and gives way to one of its own step', () => {
  const table = opened('corrected.retcon');
  const reasons = () => bookOf(new Chronicle(table.game)).map(({ why }) => why);
  expect([table.hp('Ada'), reasons()]).toEqual([12, ['the shield held']]);
  expect(table.play('amend 5 damage Ada 3').hp('Ada')).toBe(10);
  expect(table.play('amend 6 damage Ada 6 because it only half held').hp('Ada')).toBe(8);
  expect(table.remarks).toEqual([expect.stringContaining('would now count twice')]);
  expect(reasons()).toEqual(['it only half held', 'the shield held', '']);
});

test('a record of format 1 that is too damaged to upgrade is named', () => {
  const damaged = read('secrets.retcon').replace('"facts":[{"type":"named","title":"Add Maren"}', '"facts":[null');
  expect(() => readCampaignFile(damaged)).toThrow('Record 3 is damaged, at steps.0.facts.0');
});
