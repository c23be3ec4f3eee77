import { expect, test } from 'vitest';
import { BLANK, messageSchema } from '#shared/ipc/display/message';
import { npcExhibit, regionExhibit } from '#shared/people/exhibits';
import { markKnown } from '#shared/people/places';
import { deleteNote } from '#shared/prep/notes';
import { notebook } from './notebook';

function region(pins: string) {
  const book = notebook();
  const town = book.place('Saltby');
  const lair = book.place('The cult’s lair', {}, { aliases: ['An old mill'] });
  const vale = book.place('The Vale', { map: '![[vale.png]]', pins }, { pictures: { 'vale.png': 'abc' } });
  const shown = () => regionExhibit(book.now(), vale.id);
  const names = () => {
    const exhibit = shown();
    return exhibit?.kind === 'region' && exhibit.pins.map(({ name }) => name);
  };
  return { ...book, town, lair, vale, shown, names };
}

const BOTH = '[[The cult’s lair]] 80, 15\n[[Saltby]] 40, 20';
const passes = (exhibit: unknown) =>
  messageSchema.safeParse({ ...BLANK, frame: { ...BLANK.frame, exhibit } }).success;

test('the TV is sent the same with and without a pin that players do not know', () => {
  const withLair = region(BOTH);
  const without = region('[[Saltby]] 40, 20');
  for (const { table } of [withLair, without]) table.play('reached Saltby');
  expect(withLair.shown()).toEqual({
    kind: 'region',
    title: '',
    picture: 'abc',
    pins: [{ name: 'Saltby', x: 40, y: 20 }],
  });
  expect(without.shown()).toEqual(withLair.shown());
  expect(passes(withLair.shown())).toBe(true);
  expect(passes({ ...withLair.shown(), unknown: 1 })).toBe(false);
});

test('a pin follows undo, a secret step, hiding and the DM’s tick', () => {
  const { table, notes, now, town, names } = region(BOTH);
  table.play('reached Saltby\nundo\nsecretly reached The cult’s lair');
  expect(names()).toEqual([]);
  table.play('reached Saltby');
  expect(names()).toEqual(['Saltby']);
  table.play('conceal step 3');
  expect(names()).toEqual([]);
  markKnown(now(), town, true);
  expect(names()).toEqual(['Saltby']);
  notes.undo();
  expect(names()).toEqual([]);
});

test('a place keeps the name under which the party reached it', () => {
  const { table, names } = region(BOTH);
  table.play('reached An old mill');
  expect(names()).toEqual(['An old mill']);
});

test('a deleted region leaves the TV', () => {
  const { table, vale, shown } = region(BOTH);
  deleteNote(table.game, vale);
  expect(shown()).toBeNull();
});

test('of an NPC the TV gets a name, a look and a portrait, and no secret in them', () => {
  const { table, now, npc } = notebook();
  const fields = {
    look: 'Wears [[The cult’s sign|a red ring]]%% stolen%%',
    voice: 'Hoarse',
    want: 'Blood',
    secret: 'A vampire',
    attitude: 'Hostile',
    portrait: '![[vampire.png]]',
  };
  const { id } = npc('Count Vael', fields, { aliases: ['A pilgrim'], pictures: { 'vampire.png': 'abc' } });
  table.play('met A pilgrim');
  expect(npcExhibit(now(), id)).toEqual({
    kind: 'person',
    name: 'A pilgrim',
    look: 'Wears a red ring',
    picture: 'abc',
  });
  expect(passes(npcExhibit(now(), id))).toBe(true);
});
