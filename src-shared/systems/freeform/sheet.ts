import { z } from 'zod';
import { formulaSchema } from '../../dice/notation';
import { property } from '../../play/sheet-fields';
import type { SheetField } from '../../play/system';
import { wornGearSchema } from '../../play/worn-gear';

const diceOrNothing = z.literal('').or(formulaSchema);

export const sheetSchema = z.object({
  defence: z.int(),
  speed: z.int(),
  initiative: diceOrNothing,
  attack: diceOrNothing,
  damage: diceOrNothing,
  gear: wornGearSchema,
});
export type Sheet = z.infer<typeof sheetSchema>;

export const BLANK_SHEET: Sheet = { defence: 10, speed: 6, initiative: '', attack: '', damage: '' };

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
  property('speed', 'Numbers', { key: 'speed', label: 'Speed in tiles', kind: 'number', min: 0, max: 99 }),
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
