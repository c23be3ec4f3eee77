import { z } from 'zod';
import { wornGearSchema } from '../../features/inventory/worn-gear';
import type { BoundField } from '../../forms/define';
import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { houseNumber } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { property } from '../../rules/system/sheet-fields';
import { reasonAgainst } from '../../util/refusal';
import { HOUSE } from './house';
import { readWeapon, WEAPON_FIELD } from './weapons';

const numberOrBlank = z.int().or(z.literal(''));

export const sheetSchema = z.object({
  strength: z.int(),
  dexterity: z.int(),
  armourClass: numberOrBlank,
  toHit: numberOrBlank,
  speed: numberOrBlank,
  weapon: z.string().refine((text) => text === '' || reasonAgainst(() => readWeapon(text)) === null),
  group: z.string(),
  groupModifier: numberOrBlank,
  abilities: z.array(z.record(z.string(), z.string())),
  gear: wornGearSchema,
});
export type Sheet = z.infer<typeof sheetSchema>;
export type Combatant = Creature<Sheet>;

export const BLANK_SHEET: Sheet = {
  strength: 0,
  dexterity: 0,
  armourClass: '',
  toHit: '',
  speed: '',
  weapon: '',
  group: '',
  groupModifier: '',
  abilities: [],
};

export const MODIFIER = { kind: 'number', min: -99, max: 99 } as const;

export const SHEET_FIELDS: readonly BoundField<Sheet>[] = [
  property('strength', 'Modifiers', {
    ...MODIFIER,
    key: 'str',
    aliases: ['strength'],
    label: 'Strength',
    help: 'The modifier, such as +1, and not the score.',
  }),
  property('dexterity', 'Modifiers', {
    ...MODIFIER,
    key: 'dex',
    aliases: ['dexterity'],
    label: 'Dexterity',
    help: 'The modifier, such as +1, and not the score.',
  }),
  property('armourClass', 'Modifiers', {
    ...MODIFIER,
    key: 'ac',
    label: 'AC over 10',
    blank: 'Dexterity',
    help: 'The whole bonus, Dexterity included: with 1, an attacker needs 11.',
  }),
  property('weapon', 'Arms', { ...WEAPON_FIELD, wide: true }),
  property('toHit', 'Arms', { ...MODIFIER, key: 'hit', label: 'Other bonus to hit', blank: '0' }),
  property('speed', 'Arms', {
    ...MODIFIER,
    min: 0,
    key: 'speed',
    label: 'Speed in tiles',
    blank: 'house default',
  }),
  property('group', 'Group', {
    key: 'group',
    label: 'Initiative group',
    kind: 'text',
    longest: 40,
    blank: 'rolls alone',
    help: 'Creatures with the same name here share one roll.',
  }),
  property('groupModifier', 'Group', {
    ...MODIFIER,
    key: 'group-mod',
    label: 'Group’s modifier',
    blank: 'house default',
    help: 'Added to the group’s roll. The first member that has one speaks for all.',
  }),
];

/** The numbers that an effect can change, as its chip words them. */
export type Modified = 'to hit' | 'AC' | 'damage' | 'initiative';

export const bonusesTo = ({ effects }: Creature, wanted: Modified): Bonus[] =>
  effects.flatMap(({ name, modifiers = [] }) =>
    modifiers.filter(({ what }) => what === wanted).map(({ amount }) => ({ label: name, value: amount })),
  );

export const dexterityOf = ({ sheet }: Combatant): Bonus => ({ label: 'Dexterity', value: sheet.dexterity });

export const speedOf = ({ sheet }: Combatant, house: Values): number =>
  sheet.speed === '' ? houseNumber(house, HOUSE.speed) : sheet.speed;
