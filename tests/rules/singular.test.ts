import { expect, test } from 'vitest';
import { singularOf } from '#shared/model/order-rows';

test.each([
  ['goblins', 'Goblin'],
  ['Dire wolves', 'Dire wolf'],
  ['zombies', 'Zombie'],
  ['harpies', 'Harpy'],
  ['Witches', 'Witch'],
  ['knaves', 'Knave'],
  ['Cyclops', 'Cyclops'],
  ['Pegasus', 'Pegasus'],
  ['Priest of Bones', 'Priest of Bones'],
  ['orc', 'Orc'],
])('one of several %s is a %s', (typed, one) => {
  expect(singularOf(typed)).toBe(one);
});
