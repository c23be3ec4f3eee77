import { describe, expect, test } from 'vitest';
import { duel, onField } from './turn-scenes';

const WYRM = `add Wyrm foes hp=100 ac=17 init=5 counters="legendary 3 a turn"
  ability Wyrm Tail cost=legendary spends="1 legendary" attack=8 range=3 hit="2d8 bludgeoning damage"
  ability Wyrm Gale cost=legendary spends="2 legendary" save=dex dc=15 area="burst 2" failed="2d6 cold damage"`;

const IN_LAIR = `add Hag foes hp=50 init=5 in-lair
  ability Hag Tremor cost=lair save=dex dc=12 failed=prone`;

describe('surprise', () => {
  test('in 2014 it costs the first turn of round 1', () => {
    const table = duel('surprise Bram');
    expect(table.turn).toBe('1 Brute');
    expect(table.told).toContain('Bram is surprised, and loses the turn');
    expect(table.play('next').turn).toBe('2 Bram');
  });

  test('in 2014 there is no reaction until that turn has ended', () => {
    expect(onField('surprise Brute').play('move Bram to 2,5').answers).toEqual([]);
    expect(onField('surprise Bram').play('move Brute to 9,5').answers).toEqual(['sword']);
  });

  test('in 2024 it costs no turn, and gives disadvantage on initiative', () => {
    expect(duel('surprise Bram', '2024').turn).toBe('1 Bram');
    const table = duel('add Gnat foes hp=5\nsurprise Gnat', '2024');
    expect(table.lastStep.rolls).toHaveLength(2);
    expect(table.combatant('Gnat').initiative).toBe(
      Math.min(...table.lastStep.rolls.map(({ face }) => face)),
    );
  });
});

test('a dying hero’s death save is rolled by the `next` that begins her turn', () => {
  const table = duel().play('next\ndamage Bram 40\nnext dice 20');
  expect(table.turn).toBe('2 Bram');
  expect(table.hp('Bram')).toBe(1);
  expect(table.play('stand Bram\ndodge Bram').conditions('Bram')).toEqual(['bloodied', 'dodging']);
});

describe('legendary actions', () => {
  test('a plain `next` reaches the next turn and spends none', () => {
    const table = duel(WYRM).play('next');
    expect(table.turn).toBe('1 Brute');
    expect(table.combatant('Wyrm').counters).toEqual({ legendary: 3 });
  });

  test('one can be used in each turn of another, and none in its own', () => {
    const table = duel(WYRM).play('use Wyrm Tail Bram dice 15,4,4');
    expect(table.hp('Bram')).toBe(32);
    expect(table.objection('use Wyrm Tail Bram')).toMatch(/already taken a legendary action/);
    expect(table.play('next').answers).toEqual([]);
    expect(table.play('use Wyrm Tail Bram dice 2').combatant('Wyrm').counters).toEqual({ legendary: 1 });
    expect(table.play('next').combatant('Wyrm').counters).toEqual({ legendary: 3 });
    expect(table.objection('use Wyrm Tail Bram')).toMatch(/another creature’s turn/);
    expect(table.play('next').answers).toEqual([]);
  });

  test('the end of a turn offers one, and asks for its target', () => {
    const table = duel(`${WYRM}\nadd Ilse party hp=20 init=1`).play('next answers tail Ilse dice 15,3,3');
    expect(table.hp('Ilse')).toBe(14);
    expect(table.turn).toBe('1 Brute');
    expect(table.combatant('Wyrm').counters).toEqual({ legendary: 2 });
  });

  test('an area around it needs no target, and nothing out of reach is offered', () => {
    expect(onField(`${WYRM}\nplace Wyrm 4,5`).play('next answers gale dice 1,3,3').hp('Bram')).toBe(34);
    expect(onField(`${WYRM}\nplace Wyrm 15,5`).refusal('next answers tail')).toMatch(/Say no or gale/);
  });

  test.each(['condition Wyrm stunned', 'surprise Wyrm'])('there is none after %j', (line) => {
    const table = duel(`${WYRM}\n${line}`);
    expect(table.objection('use Wyrm Tail Bram')).toMatch(/stunned|surprised/);
    expect(table.play('next').answers).toEqual([]);
  });

  test('a hidden creature’s is not named to the players', () => {
    const table = duel(WYRM.replace('foes', 'foes hidden')).play('next answers tail dice 15,15,3,3');
    expect(table.hp('Bram')).toBe(34);
    expect(JSON.stringify([table.playersLog, table.players])).not.toMatch(/Wyrm|Tail/);
  });

  test('an amendment keeps the one that was taken', () => {
    const table = duel(WYRM).play('damage Bram 5\nnext answers tail dice 15,3,3');
    table.amend('damage Bram 5', 'damage Bram 1');
    expect(table.hp('Bram')).toBe(33);
  });
});

describe('lair actions', () => {
  test('come on count 20, after those who tie, once in each round', () => {
    const table = duel(`${IN_LAIR}\ninit Bram 20`);
    expect(table.turn).toBe('1 Bram');
    expect(table.objection('use Hag Tremor Bram')).toMatch(/count 20/);
    expect(table.play('next').report).toMatchObject({ active: 'Hag', beat: 'lair action' });
    expect(table.play('use Hag Tremor Bram dice 2').conditions('Bram')).toEqual(['prone']);
    expect(table.objection('use Hag Tremor Bram')).toMatch(/for this round/);
    expect(table.objection('dodge Hag')).toMatch(/lair action/);
    expect(table.play('next').turn).toBe('1 Brute');
    expect(table.play('next\nnext\nnext').report).toMatchObject({ round: 2, beat: 'lair action' });
  });

  test.each(['set Hag in-lair=off', 'condition Hag stunned', 'surprise Hag'])(
    'do not come after %j',
    (line) => {
      expect(duel(`${IN_LAIR}\n${line}`).turn).toBe('1 Bram');
    },
  );

  test('a lair with no token goes on 20, and loses a tie', () => {
    const table = duel('add Cave foes lair\nability Cave Rocks cost=lair effect="3 damage"\ninit Bram 20');
    expect(table.play('next').turn).toBe('1 Cave');
    expect(table.play('use Cave Rocks Bram').hp('Bram')).toBe(37);
    expect(table.objection('use Cave Rocks Bram')).toMatch(/no action left/);
  });
});
