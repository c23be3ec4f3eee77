import { describe, expect, test } from 'vitest';
import { tableOf } from '../../support/table';

const facing = (foe: string, setup = '') =>
  tableOf(
    '5e',
    [
      `add "${foe}" foes init=20`,
      'add Bram party hp=90 ac=10 init=10',
      'add Ilse party hp=90 ac=10 init=5',
      setup,
      'start',
    ]
      .filter(Boolean)
      .join('\n'),
  );

describe('what has been read, in play', () => {
  test('a second failed save turns the restrained to stone, and a success frees them', () => {
    const bitten = () => facing('Cockatrice').play('use Cockatrice Bite Bram dice 15,2,3\nnext');
    expect(bitten().conditions('Bram')).toEqual(['restrained']);
    expect(bitten().play('next dice 11').conditions('Bram')).toEqual([]);
    const failed = bitten().play('next dice 10').reloaded();
    expect(failed.conditions('Bram')).toContain('petrified');
    expect(failed.conditions('Bram')).not.toContain('restrained');
  });

  test('a typed ability can worsen too, and the save can go on', () => {
    const table = facing(
      'Wolf',
      'ability Wolf Chill save=con dc=12 failed="poisoned (save ends) (worsens to stunned for 1 minute unless it saves)"',
    ).play('use Wolf Chill Bram dice 2\nnext\nnext dice 2');
    expect(table.conditions('Bram')).toContain('stunned');
    expect(table.play('next\nnext\nnext dice 19').conditions('Bram')).toEqual([]);
  });

  test('a friend wakes a sleeper for an action', () => {
    const table = facing('Brass Dragon Wyrmling').play(
      'use "Brass Dragon Wyrmling" "Sleep Breath" Ilse dice 2\nnext',
    );
    expect(table.conditions('Ilse')).toContain('unconscious');
    expect(table.play('wake Bram Ilse').conditions('Ilse')).not.toContain('unconscious');
    expect(table.state.fight.actionsLeft).not.toContain('action');
    expect(table.refusal('wake Bram Ilse')).toBe('Ilse is in no sleep that shaking would end.');
  });

  test('an attack whose limbs are full can be used only on its captive', () => {
    const table = facing(
      'Wolf',
      'ability Wolf Coil cost=free attack=5 range=1 limbs=1 hit="4 bludgeoning damage, grappled (escape 12)"',
    ).play('use Wolf Coil Bram dice 15');
    expect(table.reloaded().objection('use Wolf Coil Ilse dice 15')).toContain('can hold no more with Coil');
    expect(table.play('use Wolf Coil Bram dice 15').hp('Bram')).toBe(82);
  });

  test('a chain devil that holds one creature hits another, and does not grapple it', () => {
    const table = facing('Chain Devil').play(
      'use "Chain Devil" Chain Bram dice 15,1,1\nuse "Chain Devil" Chain Ilse dice 15,1,1',
    );
    expect(table.conditions('Bram')).toContain('grappled');
    expect([table.hp('Ilse'), table.conditions('Ilse')]).toEqual([84, []]);
  });

  test('a shapechanger has only the abilities of the form that it took last', () => {
    const table = facing('Oni').play('use Oni "Change Shape" choice=another\nnext\nnext\nnext');
    expect(table.objection('use Oni Claw Bram dice 15,1')).toContain('only in oni form');
    table.play('use Oni "Change Shape" choice=oni\nnext\nnext\nnext');
    expect(table.conditions('Oni')).toEqual(['oni form']);
    expect(table.play('use Oni Claw Bram dice 15,1').hp('Bram')).toBe(85);
  });

  test('damage for the end of each turn falls then, and not as it starts', () => {
    const table = facing('Wolf', 'ability Wolf Scald target=foe effect="each turn ends with 3 fire"');
    expect(table.play('use Wolf Scald Bram\nnext').hp('Bram')).toBe(90);
    expect(table.play('next').hp('Bram')).toBe(87);
    expect(table.play('next\nnext\nnext').hp('Bram')).toBe(84);
  });

  test('a leap is paid for with movement', () => {
    const table = facing('Wolf', 'ability Wolf Bound cost=free target=self effect="spends 30 feet"');
    expect(table.play('use Wolf Bound').objection('use Wolf Bound')).toContain('30 feet of movement');
  });

  test('a parry turns one hit', () => {
    const table = facing('Knight', 'ability Bram Sword attack=5 range=1 hit="4 slashing damage"').play(
      'next',
    );
    const before = table.hp('Knight');
    table.play('use Bram Sword Knight dice 14');
    expect(table.hp('Knight')).toBe(before);
    expect(table.conditions('Knight')).toEqual([]);
  });

  test.each([
    ['ability Wolf Maul attack=0 range=1 favours-held hit="4 slashing damage"'],
    ['ability Wolf Maul attack=0 range=1 hit="4 slashing damage"\nability Wolf Grip passive effect=grappler'],
  ])('a grappled foe is attacked with advantage after %s', (setup) => {
    const table = facing('Wolf', `${setup}\nability Wolf Seize cost=free effect="grappled (escape 12)"`);
    expect(table.play('use Wolf Seize Bram\nuse Wolf Maul Bram dice 2,15').hp('Bram')).toBe(86);
  });

  test('a wounded foe is attacked with advantage by one that scents blood', () => {
    const table = facing(
      'Wolf',
      'ability Wolf Spit attack=0 range=6 ranged hit="4 acid damage"\nability Wolf Nose passive effect="scents blood"',
    );
    expect(table.play('damage Bram 1\nuse Wolf Spit Bram dice 2,15').hp('Bram')).toBe(85);
  });
});
