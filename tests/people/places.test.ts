import { expect, test } from 'vitest';
import { pictureIn, setPicture } from '#shared/people/linked';
import { pinsOf, setPin } from '#shared/people/pins';
import { partysPlace, setPlace, trailOf, within } from '#shared/people/places';
import { deleteNote, renameNote } from '#shared/prep/notes';
import { findNotes } from '#shared/search/note-search';
import { notebook, titles } from './notebook';

test('places nest, and list what is directly in them, through a rename', () => {
  const { table, now, place, npc } = notebook();
  const vale = place('The Vale');
  const town = place('Saltby', { inside: '[[The Vale]]' });
  place('The Eel', { inside: 'Saltby' });
  const hask = npc('Hask', { place: '[[The Eel]]' });
  npc('Orla', { place: '[[Saltby]]', want: 'To leave [[The Vale]]' });
  renameNote(table.game, town, 'Saltmarsh');
  expect(titles(trailOf(now(), hask))).toEqual(['The Vale', 'Saltmarsh', 'The Eel']);
  expect(titles(within(now(), town).places)).toEqual(['The Eel']);
  expect(titles(within(now(), town).people)).toEqual(['Orla']);
  expect(within(now(), vale).people).toEqual([]);
});

test('a circle is refused, and one from a file ends the trail', () => {
  const { now, place } = notebook();
  const vale = place('The Vale');
  const town = place('Saltby', { inside: '[[The Vale]]' });
  expect(() => setPlace(now(), vale, town)).toThrow(
    'Saltby is inside The Vale, so it cannot be around it too.',
  );
  expect(() => setPlace(now(), vale, vale)).toThrow('cannot be inside itself');
  const egg = place('Egg', { inside: '[[Hen]]' });
  place('Hen', { inside: '[[Egg]]' });
  expect(titles(trailOf(now(), egg))).toEqual(['Hen']);
});

test('the party is where it last arrived, until that is undone', () => {
  const { table, now, place } = notebook();
  place('Saltby');
  place('The ford');
  table.play('reached Saltby\nreached The ford\nreached Somewhere unwritten');
  expect(partysPlace(now())?.title).toBe('The ford');
  table.play('undo\nundo');
  expect(partysPlace(now())?.title).toBe('Saltby');
});

test('a pin is set, moved and removed in one undo each, and is kept as text', () => {
  const { table, notes, now, place, read } = notebook();
  const vale = place('The Vale');
  const town = place('Saltby');
  const ford = place('Ford 2');
  setPin(now(), vale, town, { x: 42.504, y: 17 });
  setPin(now(), vale, ford, { x: -3, y: 140 });
  renameNote(table.game, town, 'Saltmarsh');
  setPin(now(), vale, town, { x: 40, y: 20.25 });
  expect(read(vale).fields).toEqual({ pins: '[[Saltmarsh]] 40, 20.25\n[[Ford 2]] 0, 100' });
  setPin(now(), vale, town, null);
  expect(read(vale).fields).toEqual({ pins: '[[Ford 2]] 0, 100' });
  notes.undo();
  notes.undo();
  expect(pinsOf(now(), read(vale))[0]).toMatchObject({ place: { title: 'Saltmarsh' }, x: 42.5, y: 17 });
});

test('the line of a deleted place, and one that cannot be read, outlast an edit', () => {
  const { table, now, place, read } = notebook();
  const town = place('Saltby');
  const ford = place('The ford');
  const vale = place('The Vale', { pins: '[[Saltby]] 10% 20%\n[[The ford]] by the river' });
  deleteNote(table.game, town);
  expect(pinsOf(now(), vale)).toEqual([]);
  setPin(now(), vale, ford, { x: 1, y: 2 });
  expect(read(vale).fields?.pins).toBe('[[Saltby]] 10% 20%\n[[The ford]] by the river\n[[The ford]] 1, 2');
});

test('a new portrait takes the place of the old one', () => {
  const { now, npc, read } = notebook();
  const hask = npc('Hask', { portrait: '![](old%20face.png)' }, { pictures: { 'old face.png': 'aaa' } });
  expect(pictureIn(hask, 'portrait')).toBe('aaa');
  setPicture(now(), hask, 'portrait', 'bbb');
  expect(read(hask).pictures).toEqual({ 'portrait-bbb.webp': 'bbb' });
  expect(pictureIn(read(hask), 'portrait')).toBe('bbb');
  setPicture(now(), hask, 'portrait', null);
  expect(read(hask).pictures).toBeUndefined();
});

test('a search finds people by their fields', () => {
  const { now, npc } = notebook();
  npc('Hask', { voice: 'Whistles on every s' });
  npc('Orla', { secret: 'Forged the will' });
  expect(titles(findNotes(now(), 'forged'))).toEqual(['Orla']);
});
