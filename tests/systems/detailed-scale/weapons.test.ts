import { expect, test } from 'vitest';
import {
  MELEE_WEAPONS,
  MISSILE_WEAPONS,
  THROWN_WEAPONS,
  type Weapon,
} from '#shared/systems/detailed-scale/tables/weapons';

const rowsOf = (text: string) => text.split(/[;\n]/).map((row) => row.trim());

/** In the book's order and notation: defence, offence, kinds of damage, and initiative. */
const notation = ({ defence: [first, second], damage: [major, minor], twoHanded, types, speed }: Weapon) =>
  [
    `${first}/${second ?? 'x'}`,
    twoHanded ? `${major || '?'}/${minor === '' ? '?' : (minor ?? 'x')}` : major,
    types.map((type) => type[0].toUpperCase()).join(''),
    speed || '',
  ]
    .join(' ')
    .trim();

test('every melee weapon', () => {
  expect(MELEE_WEAPONS.map(notation)).toEqual(
    rowsOf(`2/0 3d4 C; 2/1 1d12 C; 2/2 2d4 C; 4/x 2d8/2d6 CS -1; 2/2 1d6 S 1; 2/2 2d4 S; 1/1 1d8 CT 1; 1/1 1d6 CT 1; 3/3 1d6 T 1
      1/1 1d8 CT 1; 1/1 1d10 S -1; 3/x 2d8/1d6 C -1; 4/x 2d8/2d6 C -1; 4/x ?/? CPS; 2/2 1d4 S 1; 2/3 1d10 S 1; 2/2 1d3 S 1
      2/2 1d8 S 1; 1/x 4d6/x TP; 0/x 4d8/x TP; 3/x ?/? SP; 2/2 1d12 S; 2/0 3d4 S; 4/x 2d8/2d6 S -1; 0/-1 2d8 S -1
      4/x 2d8/1d12 CTS; 2/2 1d12 P; 1/x 3d6/x P -2; 2/x 3d8/x C -2; 5/x 2d4/2d4 ST; 3/3 1d6 S 1; 0/4 1d8 S; 0/5 1d8 S
      0/6 1d8 S -1; 1/1 1d12 TP; 4/x 2d8/2d4 TP; 2/x 3d6/x TP; 2/0 2d6 CT; 4/x 3d4/3d4 CT; 2/0 3d4 C; 4/x 1d12+1/1d12+1 C
      3/x 3d4/3d4 CT; 2/-1 3d4 CT; 1/0 1d10 T 1; 1/0 1d12 C 1; 3/3 2d4 T 1; 2/2 2d6 CT; 2/2 1d10 CT 1; 4/x 3d4/3d4 S
      4/x 4d4/1d10 PT -1; 2/1 1d10 S; 2/2 2d6 S; 1/x 1d6  -2`),
  );
});

test('every bow, crossbow and thrown weapon', () => {
  expect(
    [...MISSILE_WEAPONS, ...THROWN_WEAPONS].map(({ defence, damage }) => `${defence[0]} ${damage[0]}`),
  ).toEqual(
    rowsOf(`4 1d12; 3 1d12; 3 3d4; 1 3d4; 4 1d4; 4 2d4; 4 2d6; 3 2d6
      4 1d3; 4 1d6; 4 1d6; 4 1d4; 2 1d8; 2 1d10; 2 1d12; 2 2d6; 2 2d8; 0 3d6`),
  );
});
