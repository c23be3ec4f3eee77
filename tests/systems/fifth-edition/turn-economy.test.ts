import { describe, expect, test } from 'vitest';
import { duel, onField } from './turn-scenes';

const SWING = 'use Bram Sword Brute dice 2';
const BEAST = `ability Brute Beak attack=7 range=1 hit="1d10 piercing damage"
  ability Brute Claws attack=7 range=1 hit="2d8 slashing damage"`;
const TWO_BLADES = `ability Bram Blade attack=6 range=1 light hit="1d6+3 piercing damage"
  ability Bram Knife attack=6 range=1 light mastery=nick hit="1d4+3 piercing damage"`;
const PARRY = 'ability Brute Parry trigger=is-hit timing=action target=self effect="+2 ac"';
const QUICK = 'ability Bram Rally cost=bonus target=self effect="3 temporary hp"';

describe('the actions of a turn', () => {
  test('there is one action and one bonus action, in one’s own turn', () => {
    const table = duel(QUICK).play(`${SWING}\nuse Bram Rally`);
    expect(table.report.actionsLeft).toEqual(['reaction']);
    expect(table.objection(SWING)).toMatch(/no action left/);
    expect(table.objection('use Bram Rally')).toMatch(/no bonus action left/);
    expect(table.objection('use Brute Axe Bram')).toBe('It is Bram’s turn, not Brute’s.');
  });

  test('outside a fight nothing is counted, and what takes a minute can be done', () => {
    const table = duel('ability Bram Pray cost=long target=self effect="3 temporary hp"');
    expect(table.objection('use Bram Pray')).toMatch(/a minute or more/);
    expect(table.play('end\nuse Bram Pray\nuse Bram Pray').combatant('Bram').tempHp).toBe(3);
  });

  test('Extra Attack gives two attacks for one action, and an extra action two more', () => {
    const table = duel('set Bram attacks=2\nability Bram Surge cost=free target=self effect="extra action"');
    expect(table.play(`${SWING}\n${SWING}`).objection(SWING)).toMatch(/no room for Sword/);
    expect(table.play(`use Bram Surge\n${SWING}\n${SWING}`).objection(SWING)).toMatch(/no action left/);
  });

  test('haste gives one attack or a dash, and no other action', () => {
    const table = duel('set Bram attacks=2\ncondition Bram hasted').play(`${SWING}\n${SWING}`);
    expect(table.objection('dodge Bram')).toMatch(/no action left/);
    expect(table.play(SWING).objection('dash Bram')).toMatch(/no action left/);
  });

  test('a slowed creature has an action or a bonus action, and one attack', () => {
    const table = duel(
      `${QUICK}\nset Bram attacks=2\ncondition Bram "one action"\ncondition Bram "one attack"`,
    );
    expect(table.play(SWING).objection(SWING)).toMatch(/only one attack/);
    expect(table.objection('use Bram Rally')).toMatch(/no bonus action/);
  });

  test('the DM can spend and give back each by hand', () => {
    const table = duel().play('spend Bram bonus\nspend Bram reaction');
    expect(table.report.actionsLeft).toEqual(['action']);
    expect(table.play('regain Bram reaction').report.actionsLeft).toEqual(['action', 'reaction']);
  });

  test('an ability can take a standard action for a bonus action', () => {
    const table = onField(
      'ability Bram Nimble cost=bonus target=self effect="takes the dash or disengage action"',
    );
    expect(table.play('use Bram Nimble answers disengage\nmove Bram to 2,5').answers).toEqual([]);
    expect(table.report.actionsLeft).toEqual(['action', 'reaction']);
  });
});

describe('Multiattack', () => {
  const owlbear = (sequence: string) =>
    onField(`${BEAST}\nability Brute Multiattack sequence="${sequence}"`).play('next');

  test('is played whole for one action', () => {
    const table = owlbear('Beak, Claws').play('use Brute Multiattack Bram dice 15,5,15,4,4');
    expect(table.hp('Bram')).toBe(27);
    expect(table.objection('use Brute Beak Bram')).toMatch(/no action left/);
  });

  test('is played attack by attack, in any order and with moves between', () => {
    const table = owlbear('Beak, Claws').play('use Brute Claws Bram dice 2\nmove Brute to 6,6');
    expect(table.objection('use Brute Claws Bram')).toMatch(/no room for Claws/);
    expect(table.objection('use Brute Multiattack Bram')).toMatch(/no action left/);
    expect(table.play('use Brute Beak Bram dice 2').objection('use Brute Beak Bram')).toMatch(/no room/);
  });

  test('an attack that either of two steps allows leaves the other open', () => {
    const table = owlbear('Beak | Claws, Beak').play(
      'use Brute Beak Bram dice 2\nuse Brute Claws Bram dice 2',
    );
    expect(table.objection('use Brute Beak Bram')).toMatch(/no room/);
  });
});

describe('two light weapons', () => {
  test('the second takes a bonus action, and deals no ability modifier', () => {
    const table = duel(TWO_BLADES).play('use Bram Blade Brute dice 15,4');
    expect(table.objection('use Bram Blade Brute')).toMatch(/no action left/);
    expect(table.play('use Bram Knife Brute dice 15,2').hp('Brute')).toBe(40 - 7 - 2);
    expect(table.report.actionsLeft).toEqual(['reaction']);
  });

  test('in 2024 Nick leaves the bonus action, once a turn', () => {
    const table = duel(TWO_BLADES, '2024').play('use Bram Blade Brute dice 2\nuse Bram Knife Brute dice 2');
    expect(table.report.actionsLeft).toEqual(['bonus', 'reaction']);
    expect(table.objection('use Bram Knife Brute')).toMatch(/no action left/);
  });
});

describe('reactions', () => {
  const HIT = 'use Bram Sword Brute dice 19,1';

  test('one that is offered is spent until its owner’s next turn', () => {
    const table = duel(`${PARRY}\nset Bram attacks=2`);
    expect(table.play(HIT).answers).toEqual(['use']);
    expect(table.play(HIT).answers).toEqual([]);
    expect(table.play(`next\nnext\n${HIT}`).answers).toEqual(['use']);
  });

  test.each([
    ['condition Brute "no reactions"', 0],
    ['ability Brute Heads passive effect="2 reactions a round"', 2],
  ])('after %j, %i of three hits offer one', (line, count) => {
    const table = duel(`${PARRY}\nset Bram attacks=3\n${line}`);
    expect([1, 2, 3].flatMap(() => table.play(HIT).answers)).toHaveLength(count);
  });

  test('a readied action is one attack in another’s turn', () => {
    const table = duel('set Bram attacks=2').play('ready Bram on="it comes near"\nnext');
    expect(table.play('use Bram Sword Brute dice 15,4').hp('Brute')).toBe(33);
    expect(table.conditions('Bram')).toEqual([]);
    expect(table.objection(SWING)).toBe('It is Brute’s turn, not Bram’s.');
    expect(JSON.stringify([table.playersLog, table.players])).not.toContain('comes near');
  });

  test('a readied spell needs concentration, and its slot goes whether or not it is released', () => {
    const held = () =>
      duel('set Bram casting=wis slots=2\nability Bram Bolt spell=1 range=12 effect="3 fire damage"').play(
        'ready Bram spell=1\nnext',
      );
    expect(held().conditions('Bram')).toEqual(['concentrating', 'readied']);
    expect(held().combatant('Bram').counters).toEqual({ 'slot-1': 1 });
    for (const line of ['use Bram Bolt Brute', 'next', 'clear Bram concentrating']) {
      const table = held().play(line);
      expect(table.combatant('Bram')).toMatchObject({ conditions: [], counters: { 'slot-1': 1 } });
    }
  });
});
