import { describe, expect, test } from 'vitest';
import { strengthOf } from '#shared/features/roster/foe-sheet';
import { totalsOf, traitsForTotals } from '#shared/formats/csv-totals';
import { cardTextOf } from '#shared/rules/activity-text/card';
import { findStatus } from '#shared/rules/conditions';
import { damageTypesOf } from '#shared/rules/damage-types';
import { abilitiesOn } from '#shared/rules/repertoire';
import { freeform, type Table } from '../../support/table';

const DUEL = `add Ada party hp=20 defence=12 attack=+3 damage=1d6
  add Orc foes hp=30 defence=12 attack=+2 damage=1d8
  init Ada 20
  init Orc 10`;

const duel = (rules: string) => freeform(`${rules}\n${DUEL}\nstart`);
const creature = (table: Table, name: string) => table.state.creatures.find((each) => each.name === name)!;
const helpOf = (table: Table, name: string) => findStatus(table.game.system.combat.statuses, name)?.help;
const purse = (table: Table, name: string) => table.combatant(name).coins;

describe('conditions', () => {
  test('a modifier counts once, under the condition’s name, by the definition as it is now', () => {
    const table = duel('define condition prone modifiers="-2 attacks"');
    table.play('condition Ada prone\ncondition Ada prone for 3 rounds\nattack Ada Orc dice 10');
    expect(table.total).toBe(11);
    expect(table.breakdown).toContain('Prone: −2');
    table.play('define condition prone modifiers="-5 attacks"\nattack Ada Orc dice 10');
    expect(table.total).toBe(8);
  });

  test('it gives advantage to attackers, and resistance', () => {
    const table = duel('define condition soaked modifiers="advantage on attacks against it, resist fire 5"');
    table.play('condition Orc soaked\nattack Ada Orc dice 2,15,4\ndamage Orc 7 fire');
    expect(table.hp('Orc')).toBe(30 - 4 - 2);
    expect(helpOf(table, 'soaked')).toBe('Advantage on attacks against it, resist fire 5.');
  });

  test('a modifier follows a stat that is renamed, and keeps it from being removed', () => {
    const table = duel('stat might default=3\ndefine condition weak modifiers="-1 might, -2 ac"');
    table.play('condition Ada weak\ndefine stat might name=power');
    expect(table.sheet('Ada')).toMatchObject({ Power: '2', Defence: '10' });
    expect(table.state.definition?.conditions.at(-1)?.modifiers).toBe('−1 power, −2 defence');
    expect(table.refusal('define stat power remove')).toContain('“−1 power” is no modifier');
  });

  test('one that follows from health can have modifiers', () => {
    const table = duel('define condition bloodied modifiers="-1 attacks"');
    table.play('damage Ada 10\nattack Ada Orc dice 5');
    expect(table.total).toBe(7);
  });

  test.each([
    ['2d6 damage', 'is no modifier'],
    ['-1 luck', 'is no modifier'],
    ['advantage on defence', 'Only a number can be added to defence'],
    ['-2 attacks for 2 rounds', 'can have no end'],
  ])('“%s” is refused', (typed, reason) => {
    expect(freeform().refusal(`define condition odd modifiers="${typed}"`)).toContain(reason);
  });

  test('its harm comes once as each turn starts, and meets resistance', () => {
    const table = duel('define condition burning damage=1d6 modifiers="resist fire 1"');
    table.play('condition Orc burning\ncondition Orc burning for 5 rounds\nnext dice 4');
    expect(table.hp('Orc')).toBe(27);
    expect(table.reloaded().hp('Orc')).toBe(27);
  });

  test('the harm of a secret one does not name it to the players', () => {
    const table = duel('define condition cursed damage=2').play('secretly condition Orc cursed\nnext');
    expect(table.hp('Orc')).toBe(28);
    expect(JSON.stringify([table.players, table.playersLog.slice(-3)])).not.toMatch(/Orc[^"]*cursed/i);
  });

  test('one that cannot move is objected to, except where conditions are only reminders', () => {
    const held = 'field 9x5\nplace Ada 0,0\ncondition Ada restrained';
    const table = duel('define condition webbed immobile=on').play(held);
    expect(table.objection('move Ada to 1,0')).toContain('keeps it from moving');
    expect(duel('note plain').play(`${held}\nmove Ada to 1,0`).at('Ada')).toBe('1,0');
  });

  test('the tactics weigh it', () => {
    const table = duel(
      'define condition hexed modifiers="-2 attacks"\ndefine condition blessed modifiers="+1 saves"',
    );
    const { harm } = table.game.system.combat.tactics!.weights!;
    expect(harm).toMatchObject({ hexed: 0.14, blessed: -0.07, stunned: 1, restrained: 0.25 });
  });
});

describe('damage types', () => {
  test('the game’s own take the place of the usual ones', () => {
    const table = duel('define harm types="Void, steel"\ncounter stress max=6 takes=type');
    expect(damageTypesOf(table.game.system)).toEqual(['void', 'steel', 'stress']);
    expect(table.play('damage Orc 3 void').hp('Orc')).toBe(27);
    expect(table.refusal('damage Orc 3 steal')).toContain('steel');
    expect(table.refusal('damage Orc 3 fire')).toContain('is not a damage type');
    expect(table.refusal('define harm types="cold iron"')).toContain('one word');
  });
});

describe('distances', () => {
  const BANDS = 'define range far tiles=12\ndefine range near tiles=3';
  const FIELD = 'field 20x5\nplace Ada 0,0\nplace Orc 8,0';
  const cardOf = (table: Table) =>
    cardTextOf(table.game.system.combat.activities.terms, abilitiesOn(creature(table, 'Ada').sheet).at(-1)!);

  test('a band is typed for a range, and read on cards and in objections', () => {
    const table = duel(BANDS).play(`${FIELD}\nability Ada Dart range=near hit="1 damage"`);
    expect(cardOf(table)).toContain('within near');
    expect(table.objection('use Ada Dart Orc')).toBe('Orc is 8 tiles away (far), and Ada reaches near.');
    expect(cardOf(table.play('ability Ada Bomb area="circle 2 within far" effect="1 damage"'))).toContain(
      '2 within far',
    );
    expect(table.refusal('ability Ada Shout range=yonder effect="1 damage"')).toContain(
      'a number, near or far',
    );
  });

  test('a band stands for its tiles on a sheet and in a formula', () => {
    const table = duel(BANDS).play('add Wick party hp=5 range=far\nroll Ada near+far');
    expect(table.total).toBe(15);
    expect(table.sheet('Wick').Range).toBe('far');
    expect(table.refusal('stat near')).toContain('Formulas know near');
  });

  test('a unit is used for moves and cards', () => {
    const table = duel('define distances unit=metres per-tile=2').play(`${FIELD}\nmove Ada to 3,0`);
    expect(table.logEntries[0]).toMatchObject({ text: 'Ada moves 6 metres', aside: '6 metres of 12 metres' });
    expect(cardOf(table.play('ability Ada Dart range=4 hit="1 damage"'))).toContain('within 8 m');
  });

  test('reach is kept only where the game says so', () => {
    const table = duel('define distances keeps-reach=on').play(FIELD);
    expect(table.objection('attack Ada Orc')).toBe('Orc is 8 tiles away, and Ada reaches 1.');
    expect(table.play('set Ada range=8\nattack Ada Orc dice 15,2').hp('Orc')).toBe(28);
    expect(duel('note plain').play(`${FIELD}\nattack Ada Orc dice 15,2`).hp('Orc')).toBe(28);
  });
});

describe('coins', () => {
  const COINS = 'define coin bits\ndefine coin crowns worth=12';

  test('the game’s own are broken for change', () => {
    const table = freeform(`${COINS}\nadd Ada party hp=5\ncoins Ada crowns=2\ncoins Ada bits=-5`);
    expect(purse(table, 'Ada')).toEqual({ crowns: 1, bits: 7 });
    expect(table.refusal('define coin marks worth=30')).toContain('30 is no multiple of 12');
    expect(freeform().refusal('define coin marks worth=30')).toContain('The smallest coin is worth 1');
  });

  test('those that the game no longer has are kept, shared and spent', () => {
    const table = freeform(`add Ada party hp=5\ncoins Ada gold=5\noffer silver=4\n${COINS}`);
    table.play('coins Ada bits=3\noffer crowns=1\ndivide Ada\ncoins Ada gold=-2');
    expect(purse(table, 'Ada')).toEqual({ crowns: 1, bits: 3, gold: 3, silver: 4 });
    expect(table.refusal('coins Ada gold=-4')).toContain('cannot pay');
  });

  test('a renamed coin is carried in purses and among the spoils', () => {
    const table = freeform(`${COINS}\nadd Ada party hp=5\ncoins Ada crowns=2\noffer crowns=3`);
    table.play('define coin crowns name=royals\ndivide Ada');
    expect(purse(table, 'Ada')).toEqual({ royals: 5, bits: 0 });
    expect(table.refusal('define coin crowns worth=24')).toContain('Purses may still hold royals');
  });
});

describe('experience', () => {
  const RULES = 'stat renown\ndefine experience stat=renown worth=max_hp levels="10, 25, 20,000"';

  test('foes are worth their formula once, and a new level is told', () => {
    const table = duel(RULES).play('add Bo party hp=5\nxp Ada Bo');
    expect(table.told).toEqual([
      'Ada gains 15 experience',
      'Ada reaches level 2',
      'Bo gains 15 experience',
      'Bo reaches level 2',
    ]);
    expect(table.refusal('xp Ada')).toContain('no foe at the table has any left');
    expect(table.play('xp Ada amount=20000').told).toContain('Ada reaches level 4');
    table.play('set Ada renown=20016\noffer xp=8\nshare Ada Bo');
    expect(creature(table, 'Ada').sheet).toMatchObject({ renown: 20_020 });
  });

  test('levels must rise', () => {
    expect(freeform(RULES).refusal('define experience levels="10, 5"')).toContain('5 comes after 10');
  });
});

describe('gear', () => {
  const GAME = `game blank
    stat hurt default=1
    stat plate default=0
    stat ward default=0
    add Ada party hp=5`;
  const wear = (table: Table, name: string) => table.play(`gain Ada "${name}"\nequip Ada "${name}"`);

  test('it goes in the stats that the game names, and comes out of those that it went in', () => {
    const table = freeform(`${GAME}\ndefine gear weapon=hurt armour=plate`);
    wear(wear(table, 'Greatsword'), 'Leather Armour');
    expect(table.sheet('Ada')).toMatchObject({ Hurt: '3', Plate: '2', Ward: '0' });
    wear(table.play('define gear armour=ward'), 'Scale Shirt');
    expect(table.sheet('Ada')).toMatchObject({ Plate: '0', Ward: '3' });
    table.play('define gear weapon=plate\nstow Ada main\nstow Ada armor');
    expect(table.sheet('Ada')).toMatchObject({ Hurt: '1', Plate: '0', Ward: '0' });
  });

  test('with no stat named, it changes nothing and says so', () => {
    const table = wear(wear(freeform(GAME), 'Sword'), 'Plate Armour');
    expect(table.sheet('Ada')).toMatchObject({ Hurt: '1', Plate: '0' });
    const [weapon] = table.game.system.content.designTypes!;
    expect(weapon!.slots![0]!.worn(creature(table, 'Ada').sheet)).toMatchObject({ name: 'Sword' });
    expect(weapon!.card({ name: 'Sword', damage: '1d8' }, {}).lines[0]?.text).toContain('changes nothing');
  });
});

describe('foes', () => {
  const GAME = `game blank
    stat guard default=11
    stat plate default=0
    stat might default=1
    stat blade kind=dice default=1d6
    define attack against=target.guard
    define harm damage=blade+might armour=plate
    define gear weapon=blade`;

  test('they are measured by the odds to hit, damage and armour', () => {
    const table = freeform(`${GAME}\nadd Knight foes hp=10 guard=16 plate=3 blade=1d8`);
    const { deals, takes, lands } = table.game.system.content.foes!.measure(
      creature(table, 'Knight'),
      {},
    ) as never;
    expect(lands).toBeCloseTo(0.5);
    expect(deals).toBeCloseTo(0.5 * 5.5);
    // A quarter of a new sheet's attacks hit, and 1d6+1 less 3 comes to 10/6 in place of 4.5.
    expect(takes).toBeCloseTo((0.25 * (10 / 6)) / 4.5);
  });

  test('printed figures go to the stats that play those parts', () => {
    const { system } = freeform(GAME).game;
    const foe = system.content.foes!.example!;
    const traits = traitsForTotals(system, {}, foe, { ac: 15, damage: '2d6+3', attack: 4, speed: 8 });
    expect(traits).toEqual({ hp: '9', guard: '15', blade: '2d6+2' });
    expect(totalsOf(system, {}, { ...foe, traits })).toEqual({ ac: 15, damage: '2d6+3' });
  });

  test.each(['blank', 'd20', 'roll-under', '2d6', 'pool', 'percentile'])(
    '%s can add and measure its example',
    (key) => {
      const table = freeform(`game ${key}`);
      const { name, traits } = table.game.system.content.foes!.example!;
      expect(table.send({ type: 'add', name, count: 1, side: 'foes', traits })).toBeNull();
      expect(strengthOf(table.game.system, creature(table, name), {})).toBeGreaterThan(1);
    },
  );
});

describe('the Rules screen', () => {
  const articles = (table: Table) =>
    Object.fromEntries(table.game.system.presentation.reference.map(({ title, text }) => [title, text]));

  test('plain d20 keeps its words', () => {
    const table = freeform();
    expect(articles(table)).toEqual({
      Turns:
        'Initiative is rolled once, by your formula. Mark anyone as surprised and the fight opens with a round that they sit out. A turn has no limits: end it when it is done.',
      'Hit points':
        'Temporary HP are lost first. At 0 a creature is down. A hero who is down still gets turns, for whatever your game has her roll. Edit its state to make it dying or dead.',
      Attacks:
        'An attack hits when it meets or beats the defence, and then deals the attacker’s damage, if it has any. You can also skip attacks and just type the damage.',
      'The field':
        'A move is up to the creature’s speed. Diagonals cost 1, and entering difficult ground or water costs 2. Anyone may step or stand over the fallen. Range, sight and reactions are your call.',
    });
    expect(helpOf(table, 'stunned')).toBe('A reminder. Your game says what it does.');
  });

  test('it follows a change', () => {
    const table = freeform(
      'define round order=alternating\ndefine attack goal=under against=12\ndefine coin bits',
    );
    expect(articles(table).Turns).toContain('The sides take turns');
    expect(articles(table).Attacks).toContain(
      'An attack rolls 1d20, with attack, and must come to at most 12.',
    );
    expect(table.game.system.presentation.tables).toMatchObject([{ title: 'Coins', rows: [['Bits', '1']] }]);
  });
});
