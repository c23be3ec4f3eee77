import { describe, expect, test } from 'vitest';
import { creatureOf, entranceCommand, rememberStats, statsOf, type Entrance } from '#shared/people/at-table';
import { bestiaryOf } from '#shared/prep/bestiary';
import { blankEncounter } from '#shared/prep/encounters/model';
import { commandToRun } from '#shared/prep/encounters/running';
import { notebook } from './notebook';

const MIMIC = {
  id: 'm',
  name: 'Mimic',
  traits: { hp: '22', icon: 'ooze' },
  abilities: [],
  tags: [],
  archived: false,
  ours: false,
};

function withHask(system = 'craftsmen') {
  const book = notebook(system, 'add Maren party hp=9');
  bestiaryOf(book.table.game).put('Add Mimic', MIMIC);
  const hask = book.npc('Hask');
  const enter = (entrance: Entrance) =>
    expect(book.table.send(entranceCommand(book.now(), hask, entrance))).toBeNull();
  return { ...book, hask, enter, creature: () => creatureOf(book.table, hask) };
}

describe.each(['craftsmen', 'shape-shifter', '5e', 'soterion', 'detailed-scale', 'freeform'])(
  'in %s',
  (system) => {
    test('an NPC comes as a neutral without hit points, and takes a foe’s stats in one step', () => {
      const { table, enter, creature } = withHask(system);
      enter({ side: 'neutral' });
      expect(creature()).toMatchObject({ name: 'Hask', side: 'neutral', maxHp: 0 });
      enter({ side: 'foes', stats: MIMIC });
      expect(creature()).toMatchObject({ name: 'Hask', side: 'foes', hp: 22, maxHp: 22, origin: 'm' });
      expect(table.reloaded().state).toEqual(table.state);
      table.play('undo');
      expect(creature()).toMatchObject({ side: 'neutral', maxHp: 0 });
    });

    test('it is given hit points on the spot, at the table or on its way there', () => {
      const { table, enter, creature } = withHask(system);
      enter({ side: 'allies', stats: '7' });
      expect(creature()).toMatchObject({ side: 'allies', hp: 7, maxHp: 7 });
      table.play('undo');
      enter({ side: 'neutral' });
      enter({ side: 'foes', stats: '11' });
      expect(creature()).toMatchObject({ side: 'foes', hp: 11, maxHp: 11 });
    });
  },
);

test.each([true, false])('players never learn whose stats it has (at the table first: %s)', (isThere) => {
  const { table, enter } = withHask();
  if (isThere) enter({ side: 'neutral' });
  enter({ side: 'foes', stats: MIMIC });
  table.play('update Hask\nstart');
  const seen = JSON.stringify([table.players, table.recap]);
  expect(seen).toContain('Hask');
  expect(seen).not.toMatch(/mimic|ooze/i);
});

test('the verb gives stats, and an amendment changes the side', () => {
  const { table, enter, creature } = withHask();
  enter({ side: 'neutral' });
  table.play('stats Hask foes mim\ndamage Hask 5').amend('stats Hask foes mim', 'stats Hask allies Mimic');
  expect(creature()).toMatchObject({ side: 'allies', hp: 17 });
  expect(table.refusal('stats Maren foes Mimic')).toBe('Maren is a hero, and has a sheet already.');
  expect(table.refusal('stats Hask Mimic')).toContain('Give a side and then a foe');
});

test('its stats are remembered as a link, beside a note of the foe’s name', () => {
  const { now, hask, npc, read } = withHask();
  npc('Mimic');
  rememberStats(now(), hask, MIMIC);
  expect(read(hask).fields).toEqual({ stats: '[[foe:Mimic]]' });
  expect(statsOf(now(), read(hask))?.id).toBe('m');
  expect(statsOf(now(), npc('Orla', { stats: 'Mimic' }))?.id).toBe('m');
});

test('a prepared scene brings its people, and not twice', () => {
  const { table, hask, npc, enter } = withHask();
  enter({ side: 'neutral' });
  const parley = {
    ...blankEncounter('e', 'Parley', 'diplomatic'),
    people: [hask.id, npc('Tam "Eel" Pike').id, 'gone'],
  };
  expect(table.send(commandToRun(table.game, parley))).toBeNull();
  const inScene = table.state.creatures.filter(({ id }) => table.state.scene?.npcs.includes(id));
  expect(inScene.map(({ name, side }) => `${name}, ${side}`)).toEqual([
    'Hask, neutral',
    "Tam 'Eel' Pike, neutral",
  ]);
  expect(table.state.creatures).toHaveLength(3);
});
