import { describe, expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { freeform, tableOf } from '../../support/table';

const FIRE = 'Fire area="square 1 within 12" zone="4 true damage"';
const hall = (system: string, lines: string) =>
  tableOf(
    system,
    `field 12x2\nwall 0,1 12,1\nadd Maren party hp=20 at 0,0\nadd Brute foes hp=20 at 11,0\n${lines}`,
  );

describe.each(SYSTEMS)('in $name', ({ id }) => {
  test('a move through a zone sets it off once, and goes on', () => {
    const table = hall(
      id,
      `ability Brute ${FIRE}\nstart\noverrule use Brute Fire at 2,0\noverrule move Maren to 4,0`,
    );
    expect({ at: table.at('Maren'), hp: table.hp('Maren') }).toEqual({ at: '4,0', hp: 16 });
  });

  test('a step from beside a foe sets off its trigger', () => {
    const spikes = 'ability Brute Spikes trigger=foe-moves timing=automatic effect="3 true damage"';
    const table = hall(id, `place Maren 10,0\n${spikes}\nstart\noverrule move Maren to 9,0 answers no`);
    expect(table.told).toContain('Maren takes 3 from Spikes');
  });
});

const lit = (more: string = '') =>
  hall('freeform', `ability Brute ${FIRE}\n${more}\nstart\nnext Brute\nuse Brute Fire at 2,0`);

test('a zone that drops the mover stops it there', () => {
  const table = lit('damage Maren 17').play('next Maren\nmove Maren to 5,0');
  expect({ at: table.at('Maren'), hp: table.hp('Maren') }).toEqual({ at: '2,0', hp: 0 });
  expect(table.told).toContain('Maren moves 2 tiles');
});

test('a push into a zone sets it off, but not the trigger of a foe beside it', () => {
  const table = lit(
    'place Maren 4,0\nplace Brute 5,0\nability Brute Shove effect="push 3"\nability Brute Spikes trigger=foe-moves timing=automatic effect="3 damage"',
  );
  table.play('use Brute Shove Maren');
  expect({ at: table.at('Maren'), hp: table.hp('Maren') }).toEqual({ at: '1,0', hp: 16 });
});

test('an action before the step can stop the move', () => {
  const table = freeform(`field 12x2\nwall 0,1 12,1\nadd Maren party hp=2 at 4,0\nadd Brute foes hp=20 at 5,0
    ability Brute Swipe trigger=foe-moves timing=action effect="3 damage"\nstart\nnext Maren`);
  expect(table.play('move Maren to 1,0 answers use').at('Maren')).toBe('4,0');
});
