import { describe, expect, test } from 'vitest';
import { combatStateSchema } from '#shared/systems/detailed-scale/combat-state';
import { SHEET } from '#shared/systems/detailed-scale/sheet';
import { field } from './scenes';

describe('a stored sheet', () => {
  const opens = (changes: object) => SHEET.schema.safeParse({ ...SHEET.blank, ...changes }).success;

  test.each([{ str: 500 }, { ammunition: '' }, { resists: 'fire' }, { armour: 'chain-mail' }])(
    'opens with %o',
    (changes) => expect(opens(changes)).toBe(true),
  );

  test.each([
    { level: 0 },
    { ammunition: -1 },
    { armour: 'tin' },
    { expertise: [1, 2] },
    { npc: undefined },
    { spare: { ...SHEET.blank.spare, damage: 'lots' } },
  ])('is refused with %o', (changes) => expect(opens(changes)).toBe(false));
});

describe('a stored plan', () => {
  const charging = () => field('9,5').play('charge Ada Ogre overbear mod=2').state.creatures[0].combatState;

  test('holds only the options that were typed', () => {
    expect(combatStateSchema.parse(charging()).plan?.options).toEqual({ overbear: true, mod: 2 });
  });

  test('is refused where an option has the wrong type', () => {
    const { plan } = combatStateSchema.parse(charging());
    expect(combatStateSchema.safeParse({ plan: { ...plan, options: { mod: 'two' } } }).success).toBe(false);
  });
});
