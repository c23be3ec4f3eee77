import { describe, expect, test } from 'vitest';
import { COMMANDS } from '#shared/engine/commands';
import { EXPLORING_VERBS } from '#shared/language/exploring-verbs';
import { parseLine } from '#shared/language/parse';
import { verbsOf, WITHOUT_VERB } from '#shared/language/verbs';
import { bestiaryOf } from '#shared/prep/bestiary';
import { addTables } from '#shared/prep/loot/tables';
import { notesOf } from '#shared/prep/notes';
import { SYSTEMS } from '#shared/systems/registry';
import { inTheBarrow } from '../support/barrow';
import { craftsmen, Table, tableOf } from '../support/table';

const table = () =>
  craftsmen(`
    add Maren party init=20
    add Marek party init=1
    add "Zoë O’Hara" party init=1
    add 10 Goblin foes hp=9 init=1
    add Ogre foes init=1
    start`);

const { game } = table();
const read = (line: string) => parseLine(line, game);

describe('forgiving input', () => {
  test.each([
    ['DAMAGE ogre 5', 'damage Ogre 5'],
    ['damage o 5', 'damage Ogre 5'],
    ['damage goblin 2 5', 'damage "Goblin 2" 5'],
    ['damage “Goblin 2” 5', 'damage "Goblin 2" 5'],
    ["damage zoe\u0308 o'hara 5", 'damage "Zoë O’Hara" 5'],
    ['damage Maren, Goblin 2, Ogre 5', 'damage Maren "Goblin 2" Ogre 5'],
    ['damage Ogre 5# a "trap', 'damage Ogre 5'],
    ['attack maren goblin 3 DICE 4 4 2', 'attack Maren "Goblin 3" dice 4,4,2'],
    ['attack Maren Ogre mod = 2', 'attack Maren Ogre mod=2'],
    ['attack Maren Ogre reflex', 'attack Maren Ogre vs=reflex'],
    ['add Cave Troll foe Strength=5', 'add "Cave Troll" foes str=5'],
    ['add Elf party weapon=1d8, strong', 'add Elf party weapon=1d8,strong'],
    ['add Shield Maiden party hidden', 'add "Shield Maiden" party hidden=on'],
    ['condition Ogre dazed until the start of Maren’s next turn', 'condition Ogre dazed until Maren start'],
    ['house centred-rolls=on', 'house centred-rolls on'],
    ['end fight', 'end'],
  ])('“%s” reads as “%s”', (loose, strict) => {
    expect(read(loose)).toEqual(read(strict));
  });

  test('a built-in foe’s name with a side makes a plain creature', () => {
    expect(table().play('add Wolf foes').state.creatures.at(-1)).not.toHaveProperty('origin');
  });

  test('a side can have exceptions', () => {
    expect(table().play('damage party except Marek 5').told).toEqual(['Maren takes 5', 'Zoë O’Hara takes 5']);
  });

  test('a whole name wins over a longer one that starts with it', () => {
    expect(table().play('damage Goblin 1 5').told).toEqual(['Goblin 1 takes 5']);
  });

  test('an amount can be spaced out', () => {
    expect(table().play('damage Goblin 2 1d4 + 3 dice 2').told).toEqual(['Goblin 2 takes 5']);
  });

  test.each(['8d6 / 2', '( 2d6 + 3 ) * 2', '2d6 x 10', '1d6 + -1', '5d6>=5', '5d6 >= 5', 'd%', '4dF'])(
    'the amount “%s” is parted from a numbered name and from a type',
    (amount) => {
      expect(read(`damage Goblin 2 ${amount} fire`)).toMatchObject({
        command: { amount, damageType: 'fire' },
      });
    },
  );

  test.each(['', '   ', '# only a comment'])('“%s” is a blank line', (line) => {
    expect(read(line)).toEqual({ kind: 'blank' });
  });

  test('quotes keep a # or a keyword as plain text', () => {
    expect(craftsmen('add "Cell #4" foes\nadd "Dice" foes\ndamage "Dice" "Cell #4" 1').told).toEqual([
      'Dice takes 1',
      'Cell #4 takes 1',
    ]);
  });

  test('in a note, “dice” is just a word', () => {
    expect(craftsmen('note They play dice all night').told).toEqual(['They play dice all night']);
  });
});

test.each([
  ['atack Maren Ogre', 'There is no command called “atack”. Did you mean attack?'],
  ['ehal Maren 2', 'There is no command called “ehal”. Did you mean heal?'],
  ['damage Orge 5', 'Nobody at the table is called “Orge”. Did you mean Ogre?'],
  ['damage Gobiln 5', 'Did you mean Goblin 1'],
  ['damage Troll 5', 'Nobody at the table is called “Troll”.'],
  ['damage Goblin 11 5', 'Nobody at the table is called “Goblin 11”.'],
  ['damage Mar 5', '“Mar” could be Maren or Marek.'],
  ['damage "Goblin 2 5', 'A quote is opened and never closed.'],
  ['damage Ogre', 'Give a name and an amount'],
  ['damage "Goblin 2"', 'Give a name and an amount'],
  ['damage Ogre lots', '“lots” is not a die or a number'],
  ['damage Ogre except foes 5', 'covers nobody at the table'],
  ['attack Maren', 'Choose a target for Maren.'],
  ['attack Maren Ogre dice', 'Give the faces after “dice”'],
  ['attack Maren Ogre dice 4,x', '“x” is not the face of a die.'],
  ['attack Maren Ogre dice 2,3,4,5', 'A d4 has no 5'],
  ['attack Maren Ogre luck=3', 'There is no “luck” here.'],
  ['attack Maren Ogre vs=charm', 'armor, fortitude, reflex or willpower, not “charm”'],
  ['add Troll', 'Say which side Troll is on'],
  ['add 0 Troll foes', 'must be from 1 to 200, not 0'],
  ['add Troll foes hp=many', 'HP must be a whole number, not “many”.'],
  ['add Troll foes hp=0', 'HP must be from 1'],
  ['add Troll foes str=1 strength=2', '“str” is given twice.'],
  ['init Maren', 'Give a name and a total'],
  ['init Maren 1.5', 'must be a whole number, not “1.5”'],
  ['order Maren Ogre', 'Say where it goes'],
  ['order Maren before Maren', 'Maren cannot go before itself.'],
  ['set Maren', 'Say what to set'],
  ['condition Ogre', 'Give a name and a condition'],
  ['condition Ogre dazed for 0 rounds', 'The number of rounds must be from 1'],
  ['clear Ogre dazed', 'There is no “dazed” to take off Ogre.'],
  ['house flanking on', 'There is no “flanking” here.'],
  ['house centred-rolls maybe', 'is on or off, not “maybe”'],
  ['undo twice', '“twice” does not belong here.'],
  ['note', 'A note cannot be empty.'],
])('“%s” is refused: %s', (line, cause) => {
  expect(table().refusal(line)).toContain(cause);
});

test('a line of any length is refused without being read', () => {
  expect(table().refusal(`note ${'a'.repeat(100_000)}`)).toBe('A line is at most 2000 characters long.');
});

test.each(SYSTEMS)('every example that $id shows can be read', (system) => {
  const { game } = tableOf(
    system.id,
    'add Maren party hp=9\nadd Tobbin party hp=9\nadd 2 Goblin foes hp=9\nadd Ogre foes hp=9\nadd Lurker foes hp=9',
  );
  const table = new Table(game).play('field 20x14\ndoor 5,2 5,3\ndoor 6,2 6,3\nopen 5,2');
  table.play('offer Longsword\noffer Idol');
  table.play(`ability ${system.combat.activities.terms.example}`);
  addTables(game, [{ name: 'Rumours', text: 'Rain is coming.', kind: 'text' }]);
  notesOf(game).put('Add a stall', {
    id: 'n',
    title: 'Hask’s Stall',
    text: '',
    about: null,
    kind: 'place',
    fields: { stock: 'Rope: 1' },
  });
  const plain = { traits: { hp: '9' }, abilities: [], tags: [], archived: false, ours: false };
  bestiaryOf(game).put('Add foes', ...['Goblin', 'Wolf'].map((name) => ({ ...plain, id: name, name })));
  const dungeon = inTheBarrow(system.id).play('door 5,2 5,3').game;
  const kinds = verbsOf(system).map(
    (verb) =>
      parseLine(
        verb.example,
        EXPLORING_VERBS.some(({ example }) => example === verb.example) ? dungeon : game,
      ).kind,
  );
  expect(new Set(kinds)).toEqual(new Set(['play']));
});

test('no command that is said to have no verb declares one', () => {
  expect(Object.entries(COMMANDS).filter(([type, { verb }]) => verb && type in WITHOUT_VERB)).toEqual([]);
});
