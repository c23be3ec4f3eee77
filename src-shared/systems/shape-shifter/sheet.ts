import { z } from 'zod';
import { wornGearSchema } from '../../features/inventory/worn-gear';
import { defineFields, type Read } from '../../forms/define';
import { int, text } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { totalOf } from '../../rules/breakdown';
import { COMMON_SHEET } from '../../rules/common-sheet';
import { bonusesOf, modifiersOf } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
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
  ...COMMON_SHEET,
  gear: { schema: wornGearSchema },
});
export type Sheet = Read<typeof SHEET>;
export type Combatant = Creature<Sheet>;

export const bonusesTo = (
  creature: Combatant,
  what: 'to hit' | 'AC' | 'damage' | 'initiative' | 'speed',
): Bonus[] => bonusesOf(modifiersOf(PLAIN_OWNERS, creature, what));

export const dexterityOf = ({ sheet }: Combatant): Bonus => ({ label: 'Dexterity', value: sheet.dexterity });

export const statOf = (creature: Combatant, stat: string): Bonus =>
  stat === 'strength' ? { label: 'Strength', value: creature.sheet.strength } : dexterityOf(creature);

export function speedOf(creature: Combatant, house: Values): number {
  const { speed } = creature.sheet;
  const own = speed === '' ? houseValue(house, HOUSE.speed) : speed;
  return Math.max(0, own + totalOf(bonusesTo(creature, 'speed')));
}
