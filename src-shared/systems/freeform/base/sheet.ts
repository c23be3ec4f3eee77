import { wornGearSchema } from '../../features/inventory/worn-gear';
import { defineFields, sharing, type Read } from '../../forms/define';
import { dice, int } from '../../forms/specs';
import { COMMON_SHEET } from '../../rules/common-sheet';

const BONUS_OR_DICE = { default: '', blank: '+0', help: 'A bonus such as +3, or dice of its own.' } as const;

export const SHEET = defineFields({
  ...sharing(
    { group: 'Numbers' },
    {
      defence: int('Defence', -999, 999, {
        default: 10,
        aliases: ['defense', 'ac'],
        help: 'What an attack must meet or beat.',
      }),
      speed: int('Speed in tiles', 0, 99, { unit: 'tiles', default: 6 }),
      initiative: dice('Initiative roll', BONUS_OR_DICE),
      attack: dice('Attack roll', BONUS_OR_DICE),
      save: dice('Save roll', {
        sparse: true,
        needsWholeHeading: true,
        blank: BONUS_OR_DICE.blank,
        help: BONUS_OR_DICE.help,
      }),
      damage: dice('Damage', { default: '', aliases: ['weapon'], blank: 'by hand' }),
      range: int('Attack range in tiles', 1, 999, {
        sparse: true,
        needsWholeHeading: true,
        blank: '1',
        aliases: ['reach'],
        help: 'From how far it attacks when it fights by itself.',
      }),
    },
  ),
  ...COMMON_SHEET,
  gear: { schema: wornGearSchema },
});
export type Sheet = Read<typeof SHEET>;
