import { z } from 'zod';
import { property } from '../../play/sheet-fields';
import type { SheetField } from '../../play/system';

export const sheetSchema = z.object({
  defence: z.int(),
  initiative: z.string(),
  attack: z.string(),
  damage: z.string(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const BLANK_SHEET: Sheet = { defence: 10, initiative: '', attack: '', damage: '' };

const BONUS_OR_DICE = { kind: 'dice', blank: '+0', help: 'A bonus such as +3, or dice of its own.' } as const;

export const SHEET_FIELDS: readonly SheetField<Sheet>[] = [
  property('defence', 'Numbers', {
    key: 'defence',
    aliases: ['defense', 'ac'],
    label: 'Defence',
    help: 'What an attack must meet or beat.',
    kind: 'number',
    min: -999,
    max: 999,
  }),
  property('initiative', 'Numbers', { key: 'initiative', label: 'Initiative roll', ...BONUS_OR_DICE }),
  property('attack', 'Numbers', { key: 'attack', label: 'Attack roll', ...BONUS_OR_DICE }),
  property('damage', 'Numbers', {
    key: 'damage',
    aliases: ['weapon'],
    label: 'Damage',
    kind: 'dice',
    blank: 'by hand',
  }),
];
