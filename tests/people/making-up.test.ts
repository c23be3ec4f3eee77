import { expect, test } from 'vitest';
import * as lists from '#shared/people/built-in-lists';
import { keepNpc, listFor, rollPart, startList } from '#shared/people/making-up';
import { placeOf } from '#shared/people/places';
import { addTables, tableOf, writeTable } from '#shared/prep/loot/tables';
import { seededRoller } from '../support/seeded';
import { range } from '../support/values';
import { notebook } from './notebook';

const BLANK = { look: '', voice: '', want: '', secret: '', attitude: '' };

test.each(Object.entries(lists))('%s has 40 different rows', (_name, rows) => {
  expect(new Set(rows).size).toBe(40);
});

test('forty people in a row have forty given names, and more can follow', () => {
  const { now } = notebook();
  const roller = seededRoller(1);
  const names = range(1, 60).map(
    () => keepNpc(now(), { ...BLANK, name: rollPart(now(), 'name', undefined, roller) }).title,
  );
  expect(new Set(names.slice(0, 40).map((name) => name.split(' ')[0])).size).toBe(40);
  expect(new Set(names).size).toBe(60);
});

test('a list of the DM’s never gives a name that is in use, and says when it has run out', () => {
  const { table, now, npc } = notebook('craftsmen', 'add Maren party hp=9');
  npc('The smith', {}, { aliases: ['Durin'] });
  const [id] = addTables(table.game, [
    { name: 'Dwarves', kind: 'text', text: '900: Maren\n900: durin\n1: Brokk' },
  ]);
  const roll = () => rollPart(now(), 'name', tableOf(table.game, id!), seededRoller(1));
  expect(roll()).toBe('Brokk');
  keepNpc(now(), { ...BLANK, name: 'Brokk' });
  expect(roll).toThrow('Dwarves has no unused name');
  expect(() => keepNpc(now(), { ...BLANK, name: 'maren' })).toThrow('The name “maren” is in use.');
});

test('a started list replaces the built-in one, and a new roll differs from the last', () => {
  const { table, now } = notebook();
  const id = startList(table.game, 'look');
  expect(listFor(table.game, 'look')?.id).toBe(id);
  expect(listFor(table.game, 'look', '')).toBeUndefined();
  expect(lists.LOOKS).toContain(rollPart(now(), 'look', listFor(table.game, 'look'), seededRoller(1)));
  writeTable(table.game, id, 'Tall\nShort');
  const rolls = range(1, 5).map((seed) =>
    rollPart(now(), 'look', listFor(table.game, 'look'), seededRoller(seed), 'Tall'),
  );
  expect(new Set(rolls)).toEqual(new Set(['Short']));
});

test('a kept NPC is where the party last was, and is one undo', () => {
  const { table, notes, now, place } = notebook();
  place('Saltby');
  table.play('reached Saltby');
  const hask = keepNpc(now(), { ...BLANK, name: 'Hask', want: ' A boat ' });
  expect(notes.get(hask.id)?.fields).toEqual({ want: 'A boat', place: '[[Saltby]]' });
  expect(placeOf(now(), hask)?.title).toBe('Saltby');
  notes.undo();
  expect(notes.get(hask.id)).toBeUndefined();
});
