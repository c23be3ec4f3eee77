import { describe, expect, test } from 'vitest';
import { brawl } from '../../support/scenes';
import { freeform } from '../../support/table';

const duel = (kit = 'attack=+5 damage=1d8+3') =>
  freeform(`
    add Kit party hp=20 init=20 ${kit}
    add Orc foes hp=30 ac=15 init=10
    start`);

test('a creature needs hit points, and nothing else', () => {
  expect(freeform().refusal('add Orc foes')).toBe('Orc needs hit points.');
  expect(freeform('add Orc foes hp=7').sheet('Orc')).toEqual({
    Defence: '10',
    'Temporary HP': '0',
    Save: '1d20',
    Initiative: '1d20',
    Attack: '1d20',
    Damage: 'by hand',
  });
});

describe('initiative', () => {
  const ROSTER = `
    house initiative 2d6+1
    add Kit party hp=9
    add Orc foes hp=9 initiative=+3
    add Bat foes hp=9 initiative=1d4`;

  test('it is the campaign’s formula with a creature’s bonus, or the creature’s own dice', () => {
    const { combatants, order } = freeform(ROSTER).play('start dice 3,4,3,4,2').report;
    expect(combatants.map(({ initiative }) => initiative)).toEqual([8, 11, 2]);
    expect(order).toEqual(['Orc', 'Kit', 'Bat']);
  });

  test('the lowest can go first, latecomers included', () => {
    const table = freeform(ROSTER).play(
      'house lowest-first on\nstart dice 3,4,3,4,2\nadd Rat foes hp=1 init=9',
    );
    expect(table.report.order).toEqual(['Bat', 'Kit', 'Rat', 'Orc']);
  });
});

describe('attacks and checks', () => {
  test('meeting the defence hits, and one less misses', () => {
    expect(duel().play('attack Kit Orc dice 10,4').told).toEqual(['Kit hits Orc for 7']);
    expect(duel().play('attack Kit Orc dice 9').report.lastRoll).toEqual({
      total: 14,
      success: false,
      margin: -1,
    });
  });

  test('a turn holds any number of attacks', () => {
    expect(duel().play('attack Kit Orc dice 10,4\nattack Kit Orc dice 10,1').hp('Orc')).toBe(19);
  });

  test('without damage on the sheet, a hit is left to the DM', () => {
    const table = duel('').play('attack Kit Orc dice 15');
    expect([table.told, table.hp('Orc')]).toEqual([['Kit hits Orc'], 30]);
  });

  test('one attack can have its own roll, modifier and damage', () => {
    const table = duel().play('attack Kit Orc roll=2d20kh1 mod=2 damage=2d6 dice 3,13,6,6');
    expect([table.report.lastRoll, table.hp('Orc')]).toEqual([{ total: 15, success: true, margin: 0 }, 18]);
  });

  test('+5 against 15 is shown as 55%', () => {
    expect(duel().forecasts('attack Kit Orc')[0].chance).toBeCloseTo(0.55, 12);
  });

  test('attacking out of turn or while down needs overruling', () => {
    expect(duel().objection('attack Orc Kit')).toBe('It is Kit’s turn, not Orc’s.');
    expect(duel().play('damage Kit 20').objection('attack Kit Orc')).toBe('Kit is down.');
  });

  test('a check uses the campaign’s dice', () => {
    const table = freeform('house check-dice 2d6\ncheck target=7 skill=1 dice 3,5');
    expect(table.report.lastRoll).toEqual({ total: 9, success: true, margin: 2 });
  });
});

describe('going down', () => {
  test('hit points stop at 0, unless the campaign lets them fall further', () => {
    expect(duel().play('damage Kit 25').hp('Kit')).toBe(0);
    expect(duel().play('house negative-hp on\ndamage Kit 25').hp('Kit')).toBe(-5);
  });

  test('nobody dies until the DM says so', () => {
    const table = duel().play('house negative-hp on\ndamage Orc 999');
    expect(table.conditions('Orc')).toEqual(['bloodied', 'down']);
    expect(table.play('set Orc state=dead').conditions('Orc')).toEqual(['bloodied', 'dead']);
  });

  test('a fallen hero keeps his turns, and a fallen foe gets them back when healed', () => {
    const table = brawl('freeform').play('damage Bram Cultist 20');
    expect(table.nextTurns(3)).toEqual(['1 Bram', '1 Drake', '2 Ada']);
    expect(table.play('heal Cultist 1').nextTurns(2)).toEqual(['2 Bram', '2 Cultist']);
  });
});

describe('a creature that can do nothing', () => {
  const shielded = () =>
    duel().play('ability Orc Shield trigger=is-hit timing=action effect="you +5 defence"');

  test('is offered no reaction', () => {
    expect(shielded().play('attack Kit Orc dice 11,4 answers use').hp('Orc')).toBe(30);
    expect(shielded().play('condition Orc Paralyzed\nattack Kit Orc dice 11,4').hp('Orc')).toBe(23);
  });

  test('can still be made to attack by the DM', () =>
    expect(duel().play('condition Kit stunned\nattack Kit Orc dice 11,4').hp('Orc')).toBe(23));
});
