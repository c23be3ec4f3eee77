import { describe, expect, test } from 'vitest';
import { tableOf } from '../support/table';

const fight = (...lines: string[]) =>
  tableOf('freeform').play(
    [
      'field 12x6',
      'add Ada party hp=40 init=20 at 1,1',
      'add Vael foes hp=40 init=10 at 2,1',
      'add Bram party hp=40 init=5 at 9,1',
      ...lines,
      'start',
    ].join('\n'),
  );

describe('a save that follows a hit', () => {
  const BITE =
    'ability Vael Bite any-time attack=0 hit="1d4 damage" then-save="con 12" then-failed="2d6 poison damage, poisoned (save ends)" then-saved="half damage"';

  test('comes after the damage, and has damage of its own', () => {
    const table = fight(BITE).play('use Vael Bite Ada dice 15,3,11,4,5');
    expect({ hp: table.hp('Ada'), has: table.conditions('Ada') }).toEqual({ hp: 28, has: ['poisoned'] });
    expect(table.state.creatures[0].effects[0].save).toMatchObject({ against: 'con', dc: 12 });
  });

  test('halves only that damage', () => {
    const table = fight(BITE).play('use Vael Bite Ada dice 15,3,12,4,5');
    expect({ hp: table.hp('Ada'), has: table.conditions('Ada') }).toEqual({ hp: 33, has: [] });
  });

  test('is not made after a miss, or where its proviso fails', () => {
    expect(fight(BITE).play('use Vael Bite Ada dice 2').lastStep.rolls).toHaveLength(1);
    const picky = fight(BITE.replace('con 12', 'con 12 if bloodied'));
    expect(picky.play('use Vael Bite Ada dice 15,3').lastStep.rolls).toHaveLength(2);
  });
});

describe('an effect that ends early', () => {
  test('outlasts the damage that came with it, and ends with the next', () => {
    const table = fight('ability Vael Lull any-time effect="2 damage, unconscious (damage ends it)"');
    expect(table.play('use Vael Lull Ada').conditions('Ada')).toEqual(['unconscious']);
    expect(table.play('damage Ada 1').conditions('Ada')).toEqual([]);
  });

  test('is saved against again on damage', () => {
    const table = fight(
      'ability Vael Sway any-time target=foe effect="charmed (wis save 12 ends) (damage repeats the save)"',
    ).play('use Vael Sway Bram');
    expect(table.play('damage Bram 1 dice 11').conditions('Bram')).toEqual(['charmed']);
    expect(table.play('damage Bram 1 dice 12').conditions('Bram')).toEqual([]);
  });

  test('counts for one roll of its kind', () => {
    const table = fight('ability Ada Aim effect="you +5 attacks (for one roll)"').play('use Ada Aim');
    table.play('save Ada dex dc=10 dice 4');
    expect(table.play('attack Ada Vael dice 5').state.lastRoll).toMatchObject({ total: 10 });
    expect(table.play('attack Ada Vael dice 5').state.lastRoll).toMatchObject({ total: 5 });
  });

  test('counts for one attack on its bearer', () => {
    const table = fight('ability Vael Guard any-time effect="you +5 defence (for one attack)"');
    expect(table.play('use Vael Guard\nattack Ada Vael dice 12').state.lastRoll?.success).toBe(false);
    expect(table.play('attack Ada Vael dice 12').state.lastRoll?.success).toBe(true);
  });

  test('ends as its bearer attacks', () => {
    const table = fight('ability Ada Fade effect="you gain condition unseen (attacking ends it)"');
    expect(table.play('use Ada Fade').conditions('Ada')).toEqual(['unseen']);
    expect(table.play('attack Ada Vael dice 2').conditions('Ada')).toEqual([]);
  });
});

test('a condition takes along those that came with it', () => {
  const table = fight('ability Vael Coil any-time effect="condition held (also restrained)"');
  expect(table.play('use Vael Coil Ada').conditions('Ada')).toEqual(['held', 'restrained']);
  expect(table.play('clear Ada held').conditions('Ada')).toEqual([]);
});

test('an aura acts on foes who start a turn in its range', () => {
  const table = fight('ability Vael Reek trigger=starts-near timing=automatic range=2 effect="3 damage"');
  table.play('next\nnext');
  expect({ ada: table.hp('Ada'), vael: table.hp('Vael'), bram: table.hp('Bram') }).toEqual({
    ada: 37,
    vael: 40,
    bram: 40,
  });
});

test('a trigger answers the end of its owner’s turn, and its fall', () => {
  const table = fight(
    'ability Vael Heat trigger=turn-ends timing=automatic area="radius 1" effect="2 damage"',
    'ability Vael Burst trigger=drops timing=automatic area="radius 1" effect="10 damage"',
  );
  expect(table.play('next').hp('Ada')).toBe(40);
  expect(table.play('next').hp('Ada')).toBe(38);
  expect(table.play('damage Vael 40').hp('Ada')).toBe(28);
});

test('a step of a sequence gives way to an alternative that is in range', () => {
  const table = fight(
    'ability Vael Claw range=1 attack=0 hit="1 damage"',
    'ability Vael Spit range=10 attack=0 hit="5 damage"',
    'ability Vael Flurry any-time sequence="Claw | Spit x2"',
  ).play('use Vael Flurry Ada Bram dice 15,15');
  expect({ ada: table.hp('Ada'), bram: table.hp('Bram') }).toEqual({ ada: 39, bram: 35 });
});

test('what a long rest gives back, a short one does not', () => {
  const table = tableOf('freeform').play(
    'add Ada party hp=9 counters="rage 2 a long rest"\ncount Ada rage 0',
  );
  expect(table.play('camp 7 hours').state.creatures[0].counts).toEqual([{ name: 'rage', left: 0 }]);
  expect(table.play('camp 8 hours').state.creatures[0].counts ?? []).toEqual([]);
});
