import { describe, expect, test } from 'vitest';
import { typedInOrder } from '#shared/dice/typed';
import { readShareFile } from '#shared/formats/share-file';
import { parseLine, type Play } from '#shared/language/parse';
import { bestiaryOf } from '#shared/prep/bestiary';
import { packFoes } from '#shared/prep/sharing/packing';
import { answersOf } from '#shared/tactics/turn';
import { fileOf } from '../../support/prepared';
import { tableOf, type Table } from '../../support/table';

const ILSE = 'add Ilse party hp=27 ac=12 level=5 dex=14 con=14 int=18 casting=int slots=4,3,2 init=20';
const BRAM = 'add Bram party hp=10 ac=15 init=5';

const table = (...lines: string[]) => tableOf('5e', [ILSE, BRAM, ...lines].join('\n'));
const onMap = (...lines: string[]) => table('field 30x30', 'place Ilse 1,1', 'place Bram 0,0', ...lines);
const commandOf = ({ game }: Table, line: string) => (parseLine(line, game) as Play).command;

describe('the order of dice', () => {
  test('a die that Bless adds comes after the d20, and before the damage', () => {
    const played = table('add Ogre foes', 'cast Ilse Bless Ilse', 'save Ilse dex dc=15 dice 10,3');
    expect(played.report.lastRoll).toEqual({ total: 15, success: true, margin: 0 });
    expect(played.play('cast Ilse Fire Bolt Ogre dice 2,2,10,9').hp('Ogre')).toBe(40);
  });

  test('a prompt asks for that die first, so that a called total can include it', () => {
    const played = table('cast Ilse Bless Ilse');
    const save = commandOf(played, 'save Ilse dex dc=15');
    expect(played.game.decide(save, () => undefined)).toMatchObject({ question: { dice: [{ sides: 4 }] } });
    expect(
      played.game.decide(save, (key) => (key.sides === 4 ? typedInOrder([3])(key) : undefined)),
    ).toMatchObject({ question: { dice: [{ sides: 20 }], roll: { bonus: 5, given: [] } } });
  });

  test('whoever is named saves before another whom the area catches', () => {
    const played = onMap('place Bram 10,10', 'add Ogre foes at 11,10', 'add Orc foes at 9,10');
    played.play('cast Ilse Fireball Ogre at 10,10 dice 20,1,1,total:8');
    expect([played.hp('Ogre'), played.hp('Bram'), played.hp('Orc')]).toEqual([55, 2, 7]);
  });

  test('advantage and disadvantage on one line cancel, along with any other source', () => {
    const played = table('add Goblin foes', 'condition Ilse prone');
    expect(played.play('use Goblin Scimitar Ilse advantage disadvantage dice 15,4').hp('Ilse')).toBe(21);
    expect(played.refusal('use Goblin Scimitar Ilse advantage advantage')).toContain('given twice');
  });
});

test('a save halves damage of two types as one sum', () => {
  const played = table('add Ogre foes', 'set Ilse slots=0,0,0,0,1');
  expect(played.play('cast Ilse Flame Strike Ogre dice 20,1,1,1,2,1,1,1,2').hp('Ogre')).toBe(59 - 5);
});

test('every built-in monster comes through a shared bestiary with its abilities', () => {
  const [theirs, { game }] = [table().game, table()];
  const { all } = bestiaryOf(theirs);
  const file = fileOf(packFoes(theirs, all));
  const { contents } = readShareFile(file, {
    kind: 'bestiary',
    system: game.system,
    house: game.state.house,
  });
  expect(contents.foes.map(({ abilities }) => abilities)).toEqual(all.map(({ abilities }) => abilities));
});

describe('what a script takes for granted', () => {
  test('a mage does not counter a spell', () => {
    const played = table('add Mage foes', 'cast Ilse Fireball Mage dice 1,total:20');
    expect([played.hp('Mage'), played.combatant('Mage').counters['slot-3']]).toEqual([20, 3]);
  });

  test('though it does where the tactics play', () => {
    const played = table('add Mage foes init=1', 'start');
    const { game, state } = played;
    game.play(commandOf(played, 'cast Ilse Fireball Mage'), () => undefined, answersOf(game.system, state));
    expect(played.told).toContain('Ilse’s Fireball is countered');
  });

  test.each([
    ['temp Bram 3', 8],
    ['temp Bram 9', 9],
    ['temp Bram 3 answers no', 3],
    ['temp Bram 0', 0],
  ])('after 8 temporary hit points, “%s” leaves %i', (line, left) => {
    expect(table('temp Bram 8', line).combatant('Bram').tempHp).toBe(left);
  });
});

describe('distances', () => {
  test('an objection gives them in feet', () => {
    const played = onMap('add Goblin foes at 6,1');
    expect(played.objection('use Goblin Scimitar Ilse')).toBe(
      'Ilse is 25 feet away, and Goblin reaches 5 feet.',
    );
    expect(played.objection('cast Ilse Moonbeam at 27,1')).toBe(
      'That area is 130 feet away, and must be within 120 feet.',
    );
  });

  test('long diagonals shorten a range', () => {
    const played = onMap('add Goblin foes at 13,13');
    const shot = 'use Goblin Shortbow Ilse';
    expect(played.forecasts(shot)[0].chance).toBeCloseTo(0.65);
    played.play('house long-diagonals on');
    expect(played.forecasts(shot)[0].chance).toBeCloseTo(0.65 ** 2);
    expect(played.objection('cast Ilse Hold Person Goblin')).toContain('90 feet away');
  });

  test('a teleport passes an enemy who blocks the way, to a tile in sight and in range', () => {
    const corridor = () =>
      table('field 12x2', 'wall 0,1 12,1', 'place Ilse 1,0', 'place Bram 0,0', 'add Orc foes at 2,0');
    for (const way of ['to', 'at', 'answers'])
      expect(corridor().play(`cast Ilse Misty Step ${way} 7,0`).at('Ilse')).toBe('7,0');
    expect(corridor().objection('cast Ilse Misty Step to 8,0')).toContain('35 feet away');
    expect(corridor().refusal('cast Ilse Misty Step to 2,0')).toContain('because of Orc');
    expect(corridor().play('wall 4,0 4,1').objection('cast Ilse Misty Step to 6,0')).toContain(
      'line of sight',
    );
  });
});

describe('the log and the odds', () => {
  test('nothing is said of what ends on the dead, unless the DM ends it', () => {
    const bane = () => table('add 2 Goblin foes', 'cast Ilse Bane foes dice 1,1', 'damage "Goblin 1" 7');
    expect(
      bane()
        .play('stop-concentrating Ilse')
        .told.filter((text) => text.startsWith('Bane')),
    ).toEqual(['Bane ends on Goblin 2']);
    expect(bane().play('clear "Goblin 1" bane').told).toEqual(['Bane ends on Goblin 1']);
  });

  test('an attack out of turn points to the legendary action that makes it', () => {
    const played = table('add Adult Red Dragon foes init=1', 'start');
    expect(played.objection('use Adult Tail Ilse')).toContain('For a legendary action, use Tail Attack.');
  });

  test('a counter of several words is named before its count', () => {
    expect(table('damage Bram 10', 'count Bram death-failures 1').told).toEqual(['Bram’s death failures: 1']);
  });

  test('the odds say what Graze deals on a miss', () => {
    const played = table(
      'set Bram str=16 mastery',
      'gain Bram Greatsword',
      'equip Bram Greatsword',
      'add Ogre foes',
    );
    expect(played.forecasts('use Bram Greatsword Ogre')[0].hint).toBeUndefined();
    expect(played.play('house edition 2024').forecasts('use Bram Greatsword Ogre')[0].hint).toBe(
      'A miss still deals 3 (Graze).',
    );
  });
});

describe('time', () => {
  test('outside a fight, what lasts until a turn ends as a round goes by', () => {
    const played = table('cast Ilse Shield', 'condition Bram poisoned until own end turns=3', 'wait 1 round');
    expect([played.conditions('Ilse'), played.conditions('Bram')]).toEqual([[], ['poisoned']]);
    expect(played.play('wait 1 minute').conditions('Bram')).toEqual([]);
  });

  test('a paused fight keeps a hero’s death saves, though she has woken since', () => {
    const played = table('add Orc foes init=10', 'start', 'damage Bram 10', 'next', 'next dice 3', 'pause');
    played.play('heal Bram 5\nunpause');
    expect(played.combatant('Bram')).toMatchObject({ hp: 0, counters: { 'death-failures': 1 } });
  });

  test('a slot that holds a readied spell is not given back for a cantrip', () => {
    const played = table(
      'add Ogre foes init=10',
      'start',
      'ready Ilse spell=3',
      'next',
      'cast Ilse Fire Bolt Ogre',
    );
    expect(played.combatant('Ilse').counters['slot-3']).toBe(1);
  });
});

describe('an amendment', () => {
  const HOLD = 'cast Ilse Hold Person Orc dice 1';
  const BLOW = 'use Ogre Greatclub Ilse dice 15,3,3,2';
  const fight = () =>
    table(
      'add Orc foes init=15',
      'add Ogre foes init=10',
      'start',
      HOLD,
      'next',
      'next dice 1',
      BLOW,
      'next',
    );

  test('that turns a blow elsewhere keeps the spell, and brings a death save', () => {
    const played = fight().amend(BLOW, 'use Ogre Greatclub Bram dice 15,3,3');
    expect(played.conditions('Orc')).toContain('paralyzed');
    expect(played.lastStep.rolls).toMatchObject([{ purpose: 'death save' }]);
    expect(played.reloaded().report).toEqual(played.report);
  });

  test('of a casting moves its slot, or gives it back', () => {
    const slots = (line: string) => Object.values(fight().amend(HOLD, line).combatant('Ilse').counters);
    expect(slots('cast Ilse Hold Person Orc slot=3')).toEqual([4, 3, 1]);
    expect(slots('nothing')).toEqual([4, 3, 2]);
  });
});

test('players learn nothing of a hidden legendary caster', () => {
  const played = onMap('add Lich foes hidden init=10 at 10,1', 'set Ilse max=200 hp=200', 'start', 'next');
  played.play('cast Lich Cloudkill at 1,3\nnext\nuse Lich Cantrip Ilse\nnext');
  expect(played.hp('Ilse')).toBeLessThan(200);
  const seen = JSON.stringify([played.players, played.playersLog, played.recap]);
  expect(seen).not.toMatch(/lich|cloudkill|legendary|cantrip|slot-[4-9]|135/i);
});
