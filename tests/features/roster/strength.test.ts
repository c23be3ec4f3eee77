import { expect, test } from 'vitest';
import { strengthOf } from '#shared/features/roster/foe-sheet';
import { freeform } from '../../support/table';

function strength(...abilities: string[]) {
  const table = freeform(
    ['add Drake foes hp=100 damage=4', ...abilities.map((each) => `ability Drake ${each}`)].join('\n'),
  );
  return strengthOf(table.game.system, table.state.creatures[0], table.state.house);
}

test('an ability counts by its damage, and only where that beats the weapon’s', () => {
  expect(strength()).toBe(20);
  expect(strength('Nip attack=+1 hit="1 damage"')).toBe(Math.round(20 * 1.06));
  expect(strength('Bite attack=+1 hit="25 damage"')).toBe(Math.round(50 * 1.06));
});

test('an area counts twice, and a single use for one round of three', () =>
  // 2 × 20 once, and then the weapon twice, is 16 a round.
  expect(strength('Breath recharge=5 area="cone 6" dc=15 failed="20 fire damage"')).toBe(
    Math.round(40 * 1.06),
  ));

test('a sequence counts all of its steps', () =>
  expect(strength('Claw attack=+1 hit="16 damage"', 'Flurry sequence="2 Claw, Attack"')).toBe(
    Math.round(60 * 1.12),
  ));
