import { describe, expect, test } from 'vitest';
import { fillKey, noChoices, warningsOn, type Choices } from '#shared/formats/adventure/fill';
import { namesakeOf, openAdventure, planAdventure } from '#shared/formats/adventure/plan';
import { readAdventure } from '#shared/formats/adventure/read';
import { dungeonSchema } from '#shared/model/dungeon';
import { bestiaryOf, foeIndexOf } from '#shared/prep/bestiary';
import type { Campaign } from '#shared/prep/binder';
import { dungeonLaneOf, dungeonsOf, requireDungeon } from '#shared/prep/dungeon/dungeons';
import { foesText } from '#shared/prep/dungeon/key';
import { dungeonListUndoOf } from '#shared/prep/sharing/shelf-undo';
import { BARROW, BREWED, ONE_PAGE } from '../support/adventures';
import { tableOf } from '../support/table';

const roomsIn = (text: string) => readAdventure(text).levels.flatMap(({ rooms }) => rooms);
const outline = (text: string) =>
  readAdventure(text)
    .levels.map(({ rooms }) => rooms.map(({ printed, name }) => `${printed} ${name}`.trim()).join(', '))
    .join(' / ');
const newGame = () => tableOf('5e').game;

function planFor(game: Campaign, text: string) {
  const adventure = openAdventure(game, text, 'Untitled');
  return planAdventure(game, adventure, namesakeOf(game, adventure));
}

function fill(game: Campaign, text: string, choices: Partial<Choices> = {}) {
  const id = fillKey(game, planFor(game, text), { ...noChoices(), ...choices });
  const dungeon = dungeonSchema.parse(requireDungeon(game, id));
  return { id, dungeon, rooms: dungeon.levels.flatMap(({ rooms }) => rooms) };
}

describe('headings', () => {
  test.each([
    ['### Area 4: Crypt|#### 5 – Well|### **Room 6 - Pit**', '4 Crypt, 5 Well, 6 Pit'],
    ['## A3. Cells|## A4. Rack|## B3. Cave', 'A3 Cells, A4 Rack / B3 Cave'],
    ['## 5. Hall|## 5a. Alcove|## Rooms 6-8', '5 Hall, 6, 7, 8'],
    ['## 5a. North|## 5b. South|## 6. Hall', '5 North, 6 Hall'],
    ['1. Gate\n-------|Area 2: Hall\n---', '1 Gate, 2 Hall'],
    ['## 6. Hall|**7. Shrine.** Dust.|## 8. Tomb', '6 Hall, 7 Shrine, 8 Tomb'],
    ['## Area 1-1: Gate|## Area 1-2: Hall|## Area 2-1: Pit', '1-1 Gate, 1-2 Hall / 2-1 Pit'],
    ['## 1 Gate|## 2 Hall|## 10 Rumours|## 1d6 Noises|## D20 Finds', '1 Gate, 2 Hall'],
    ['## 1. Introduction|## 2. The Keep|### 1. Gate|### 2. Hall|## 3. Home', '1 Gate, 2 Hall'],
    ['# Chapter 3: The Keep|## Hooks|**1. Gold.** Lots.|## Map|### 1. Gate', '1 Gate'],
    ['## 1. Gate|## 2. Levers|### 1. Red|### 2. Blue|## 3. Hall', '1 Gate, 2 Levers, 3 Hall'],
    ['## Rooms 1-2|### 1. Gate|### 2. Hall', '1 Gate, 2 Hall'],
    ['## 1. Gate|```\n## 2. Code\n```|%%\n## 3. Cut\n%%|**3 ghouls** wait.', '1 Gate'],
    ['## The Wandering Halls|### 1. Gate|#### Level 3 Heroes|### 2. Pit', '1 Gate, 2 Pit'],
    ['## 1. Gate|{{descriptive\nNever closed.|<!-- a --> b --> c|## 2. Pit', '1 Gate, 2 Pit'],
    ['## Level 1|### 1. Gate|## Level 2|### 2. Pit', '1 Gate / 2 Pit'],
  ])('%j', (text, expected) => expect(outline(text.replaceAll('|', '\n\n'))).toBe(expected));

  test('a text without rooms, or too long a one, is refused with the cause', () => {
    expect(() => readAdventure('# Notes\n\n1. Buy milk')).toThrow('No room was found');
    expect(() => readAdventure('x'.repeat(1_000_001))).toThrow('at most 1,000,000 characters');
  });

  test.each([BARROW, BREWED, ONE_PAGE])('no word is lost, however the file was saved (%#)', (text) => {
    const read = readAdventure(text);
    const kept = JSON.stringify(read);
    const markup = /^(?:Treasure|Rooms|Area|descriptive|read|aloud|page|monster|frame)$/;
    expect(text.match(/\p{L}+/gu)!.filter((word) => !kept.includes(word) && !markup.test(word))).toEqual([]);
    expect(readAdventure(`\uFEFF\r\n${text.replaceAll('\n', '\r\n')}`)).toEqual(read);
  });
});

describe('a room’s text', () => {
  test('is sorted into read-aloud text, notes and loot', () => {
    const [guard, well, cells, crypt] = roomsIn(BARROW);
    expect(guard).toMatchObject({
      readAloud: 'Salt crusts the walls.\n\nSomething chews in the dark.',
      notes: 'Three **ghouls** crouch here. The ghouls from area 4 hear any fight.',
      loot: '2d6 × 10 gp and the [[Salt Key]].',
    });
    expect(well.readAloud).toBe('A cold draught rises from a well.');
    expect(cells.readAloud).toBe('Six doors hang open.');
    expect(cells.notes).toContain('### Tactics');
    expect(crypt.readAloud).toBe('');
    expect(crypt.notes).toContain('> The king sits up.\n\n### 4a. Alcove\n\n> A candle burns here.');
    expect(roomsIn(BREWED).slice(0, 2)).toMatchObject([
      { readAloud: 'The gate bangs in the wind.', notes: '> [!note]\n> The bar is rotten.' },
      { readAloud: 'Feathers lie everywhere.', loot: '- A silver comb' },
    ]);
    expect(roomsIn('## 1. Pit\n\n**Read aloud:** It is deep.')[0].readAloud).toBe('It is deep.');
    expect(roomsIn(ONE_PAGE)).toMatchObject([
      { readAloud: 'Mud, and a broken cart.' },
      { notes: 'It turns by itself.' },
      { loot: 'a sack of flour.' },
    ]);
  });

  test.each([
    '> [!secret]\n> Mimic',
    '> [!warning] Mimic',
    '> **DM’s Note:** Mimic',
    '> ##### Sidebar\n> Mimic',
    '> A chest.\n> > [!secret]\n> > Mimic',
    '> A chest.\n>\n> **DM:** Mimic',
    '> A chest. %%Mimic%%',
    '> A chest. <!-- Mimic -->',
    '*Note: Mimic*',
    '> A chest.\nIt is a Mimic.',
    '{{note\nMimic\n}}',
    '{{descriptive\nA chest.\n{{note\nMimic\n}}\n}}',
    '> A chest.\n\nIf it is opened, read:\n\n> Mimic',
    '> A chest.\n\n*It is a Mimic.*',
  ])('keeps %j for the DM', (text) => {
    const [{ readAloud, notes }] = roomsIn(`## 1. Vault\n\n${text}`);
    expect(readAloud).not.toContain('Mimic');
    expect(notes).toContain('Mimic');
  });
});

describe('foes', () => {
  const game = newGame();
  const offered = (text: string) =>
    planFor(game, `## 1. Hall\n\n${text}`)
      .rooms[0].offers.map(
        ({ count, name, foe, isPresent }) => `${!foe ? '?' : isPresent ? count : '-'} ${name}`,
      )
      .join(', ');

  test.each([
    ['Here are 3 ghouls and a ghast.', '3 Ghoul, 1 Ghast'],
    ['Three **ghouls** wait. Two ghouls flee if hurt.', '3 Ghoul'],
    ['It has 1d4 giant rats and 2-8 bats.', '3 Giant Rat, 5 Bat'],
    ['Two of the [[Cultist]]s pray.', '2 Cultist'],
    ['Five hungry wolves fight two harpies.', '5 Wolf, 2 Harpy'],
    ['The **ogre** sleeps.', '1 Ogre'],
    ['The ghouls from area 4 hear.', '- Ghoul'],
    ['The two ghouls in area 4 hear.', '- Ghoul'],
    ['There is a statue of a wolf, a dead goblin and a skeleton key.', '- Wolf, - Goblin, - Skeleton'],
    ['Traps guard the door.', ''],
    ['Two **brine hounds** guard 30 **gold pieces**. 4 mud eels lurk below.', '? brine hounds, ? mud eels'],
  ])('%s', (text, expected) => expect(offered(text)).toBe(expected));

  test('are found in a game that reads no stat blocks', () => {
    const other = tableOf('craftsmen').game;
    const [{ name }] = bestiaryOf(other).all;
    expect(foesText(fill(other, `## 1. Hall\n\nTwo **${name}** wait.`).rooms[0].foes)).toBe(`2 × ${name}`);
  });
});

describe('filling a key', () => {
  test('makes a dungeon that can be entered, with the ticked foes in their chosen numbers', () => {
    const table = tableOf('5e', 'add Ada party hp=9');
    const { dungeon, rooms } = fill(table.game, BARROW, {
      ticks: { '0 4 Wolf': false },
      counts: { '0 2 Giant Rat': 4 },
    });
    expect(rooms.map(({ foes }) => foesText(foes))).toEqual([
      '3 × Ghoul',
      '4 × Giant Rat',
      '2 × Cultist',
      'Ghast',
      'Skeleton',
      'Skeleton',
    ]);
    expect(dungeon.notes).toMatch(/buried alive[^]*The tide comes back/);
    table.play('enter');
    expect(JSON.stringify(table.players)).not.toMatch(/heir|Salt Key|buried alive/);
  });

  test('again changes nothing, and a changed text updates it in one undo', () => {
    const game = newGame();
    const first = fill(game, BARROW);
    expect(warningsOn(planFor(game, BARROW), noChoices())).toEqual([]);
    expect(fill(game, BARROW)).toEqual(first);

    const changed = BARROW.replace('Three **', 'Two **').replace('comes back', 'stays out');
    expect(warningsOn(planFor(game, changed), noChoices())[0]).toBe('Text will be replaced in 1 room.');
    const { dungeon, rooms } = fill(game, changed);
    expect(rooms[0].foes).toEqual(first.rooms[0].foes.slice(0, 2));
    expect(dungeon.notes).toBe(first.dungeon.notes.replace('comes back', 'stays out'));
    dungeonLaneOf(game, first.id)!.undo();
    expect(requireDungeon(game, first.id)).toEqual(first.dungeon);
  });

  test('can keep a room’s own text, and keeps a room that the map lacks', () => {
    const game = newGame();
    fill(game, '## 1. Mine\n\nMy notes.');
    const text = '## 1. Theirs\n\nTheir notes.\n\n## 2. Pit\n\n> Deep.\n\n**Treasure.** A pearl.';
    fill(game, text, { clashes: { '0 1': 'add' } });
    const { dungeon, rooms } = fill(game, text, { clashes: { '0 1': 'add' } });
    expect(rooms).toMatchObject([{ name: 'Mine', notes: 'My notes.\n\nTheir notes.' }]);
    expect(dungeon.notes.split('## 2. Pit\n\n> Deep.\n\n**Treasure.** A pearl.')).toHaveLength(2);
  });

  test('carries restarted numbers on, and brings a stat block that the same undo takes back', () => {
    const game = newGame();
    const { dungeon, rooms } = fill(game, BREWED);
    expect(dungeon.levels.map(({ name }) => name)).toEqual(['Level 1', 'Level 2: The Lamp']);
    expect(rooms.map(({ number, name }) => `${number} ${name}`)).toEqual([
      '1 Gate',
      '2 Roost',
      '3 Stair',
      '4 Lamp',
    ]);
    expect(rooms[2].notes).toContain('The adventure numbers this room 1.');
    expect(bestiaryOf(game).get(rooms[2].foes[0].foe)?.name).toBe('Gull Wight');
    expect(fill(game, BREWED).dungeon).toEqual(dungeon);

    dungeonListUndoOf(game).undo();
    expect(dungeonsOf(game)).toEqual([]);
    expect(foeIndexOf(game).named('Gull Wight')).toBeUndefined();
  });

  test('a stat block comes into an existing dungeon too, unless it is left out', () => {
    const game = newGame();
    const leftOut = openAdventure(game, BREWED).appendix.foes.map(({ id }) => id);
    expect(fill(game, BREWED, { leftOut }).rooms[2].foes).toEqual([]);
    const [{ foe }] = fill(game, BREWED).rooms[2].foes;
    expect(bestiaryOf(game).get(foe)?.name).toBe('Gull Wight');
  });

  test('a level that is pasted alone goes to the chosen level', () => {
    const game = newGame();
    const { id } = fill(game, BREWED);
    const adventure = openAdventure(game, '## 1. Attic\n\n## 2. Roof\n\n## 3. Sky');
    const { rooms } = planAdventure(game, adventure, { dungeon: id, level: 'level2' });
    expect(rooms.map(({ home }) => home?.room.number)).toEqual([3, 4, undefined]);
  });

  test('keeps what is past a limit, and refuses a count that cannot be', () => {
    const game = newGame();
    const long = `## 1. ${'Very '.repeat(70)}Long\n\n${'word '.repeat(20_001)}end`;
    expect(warningsOn(planFor(game, long), noChoices())[0]).toContain('Room 1 has over 100,000 characters');
    expect(fill(game, long).rooms[0].notes).toHaveLength(long.length - '## 1. '.length);
    expect(() => fill(game, BARROW, { counts: { '0 1 Ghoul': 0 } })).toThrow('Room 1: the count of Ghoul');
    expect(dungeonsOf(game)).toHaveLength(1);
  });
});
