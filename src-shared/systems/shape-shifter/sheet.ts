import { z } from 'zod';
import { wornGearSchema } from '../../features/inventory/worn-gear';
import { defineFields, storedList, type Read } from '../../forms/define';
import { int, text } from '../../forms/specs';
import { rawFieldsSchema, type Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { reasonAgainst } from '../../util/refusal';
import { HOUSE } from './house';
import { readWeapon, WEAPON_FIELD } from './weapons';

const NOT_THE_SCORE = {
  group: 'Modifiers',
  default: 0,
  help: 'The modifier, such as +1, and not the score.',
};

const weaponSchema = z.string().refine((weapon) => reasonAgainst(() => readWeapon(weapon)) === null);

export const SHEET = defineFields({
  strength: int('Strength', -99, 99, { ...NOT_THE_SCORE, key: 'str', aliases: ['strength'] }),
  dexterity: int('Dexterity', -99, 99, { ...NOT_THE_SCORE, key: 'dex', aliases: ['dexterity'] }),
  armourClass: int('AC over 10', -99, 99, {
    group: 'Modifiers',
    key: 'ac',
    default: '',
    blank: 'Dexterity',
    help: 'The whole bonus, Dexterity included: with 1, an attacker needs 11.',
  }),
  weapon: { ...WEAPON_FIELD, group: 'Arms', wide: true, default: '', schema: weaponSchema },
  toHit: int('Other bonus to hit', -99, 99, { group: 'Arms', key: 'hit', default: '', blank: '0' }),
  speed: int('Speed in tiles', 0, 99, { unit: 'tiles', group: 'Arms', default: '', blank: 'house default' }),
  group: text('Initiative group', 40, {
    group: 'Group',
    default: '',
    blank: 'rolls alone',
    help: 'Creatures with the same name here share one roll.',
  }),
  groupModifier: int('Group’s modifier', -99, 99, {
    group: 'Group',
    key: 'group-mod',
    default: '',
    blank: 'house default',
    help: 'Added to the group’s roll. The first member that has one speaks for all.',
  }),
  abilities: storedList(rawFieldsSchema),
  gear: { schema: wornGearSchema },
});
export type Sheet = Read<typeof SHEET>;
export type Combatant = Creature<Sheet>;

/** The numbers that an effect can change, under the keys that effects store. */
export const MODIFIED = ['to hit', 'AC', 'damage', 'initiative'] as const;
export type Modified = (typeof MODIFIED)[number];

export const bonusesTo = ({ effects }: Creature, wanted: Modified): Bonus[] =>
  effects.flatMap(({ name, modifiers = [] }) =>
    modifiers.filter(({ what }) => what === wanted).map(({ amount }) => ({ label: name, value: amount })),
  );

export const dexterityOf = ({ sheet }: Combatant): Bonus => ({ label: 'Dexterity', value: sheet.dexterity });

export const speedOf = ({ sheet }: Combatant, house: Values): number =>
  sheet.speed === '' ? houseValue(house, HOUSE.speed) : sheet.speed;
