/** The book's weapons, and the attack that each one gives. */

import { defineFields, type Read } from '../../../forms/define';
import { capitalised, choice, dice, int, toggle } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import type { Activity, Part } from '../../../model/activity';
import { withBonus } from '../../../rules/system/printed-figures';
import { onceFor } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { figuresIn, MAGIC_PLUS, PRICE } from '../sheet/gear-fields';
import type { Sheet } from '../sheet/sheet';
import { DAMAGE_TYPES } from '../words/kinds';
import { tilesIn } from '../words/scores';
import { MASTERIES, withSettings } from '../words/settings';

const NONE = { sparse: true, blank: 'none' } as const;
const PROPERTY = { sparse: true, group: 'Properties' } as const;

export const WEAPON_FIELDS = defineFields({
  damage: dice('Damage', { default: '1d4', blank: '1d4' }),
  type: choice('Damage type', capitalised(DAMAGE_TYPES), { default: 'bludgeoning', blank: 'bludgeoning' }),
  versatile: dice('Damage in two hands', NONE),
  range: int('Normal range in feet', 5, 4000, NONE),
  longRange: int('Long range in feet', 5, 4000, NONE),
  mastery: choice('Mastery', capitalised(MASTERIES), NONE),
  plus: MAGIC_PLUS,
  price: PRICE,
  martial: toggle('Martial', PROPERTY),
  finesse: toggle('Finesse', PROPERTY),
  light: toggle('Light', PROPERTY),
  heavy: toggle('Heavy', PROPERTY),
  reach: toggle('Reach', PROPERTY),
  thrown: toggle('Thrown', { ...PROPERTY, help: 'A melee weapon that also has a range.' }),
  twoHanded: toggle('Two-handed', PROPERTY),
  loading: toggle('Loading', PROPERTY),
  silvered: toggle('Silvered', PROPERTY),
});
export type Weapon = Read<typeof WEAPON_FIELDS> & { name: string };

/** Its name, price, damage, mastery, and then its properties, with any range and any damage in two hands. */
type Row = readonly [string, string, string, string, string?];

const SIMPLE: readonly Row[] = [
  ['Club', '1 sp', '1d4 bludgeoning', 'slow', 'light'],
  ['Dagger', '2 gp', '1d4 piercing', 'nick', 'finesse light thrown 20/60'],
  ['Greatclub', '2 sp', '1d8 bludgeoning', 'push', 'two-handed'],
  ['Handaxe', '5 gp', '1d6 slashing', 'vex', 'light thrown 20/60'],
  ['Javelin', '5 sp', '1d6 piercing', 'slow', 'thrown 30/120'],
  ['Light Hammer', '2 gp', '1d4 bludgeoning', 'nick', 'light thrown 20/60'],
  ['Mace', '5 gp', '1d6 bludgeoning', 'sap'],
  ['Quarterstaff', '2 sp', '1d6 bludgeoning', 'topple', '1d8'],
  ['Sickle', '1 gp', '1d4 slashing', 'nick', 'light'],
  ['Spear', '1 gp', '1d6 piercing', 'sap', 'thrown 20/60 1d8'],
  ['Dart', '5 cp', '1d4 piercing', 'vex', 'finesse 20/60'],
  ['Light Crossbow', '25 gp', '1d8 piercing', 'slow', 'loading two-handed 80/320'],
  ['Shortbow', '25 gp', '1d6 piercing', 'vex', 'two-handed 80/320'],
  ['Sling', '1 sp', '1d4 bludgeoning', 'slow', '30/120'],
];

const MARTIAL: readonly Row[] = [
  ['Battleaxe', '10 gp', '1d8 slashing', 'topple', '1d10'],
  ['Flail', '10 gp', '1d8 bludgeoning', 'sap'],
  ['Glaive', '20 gp', '1d10 slashing', 'graze', 'heavy reach two-handed'],
  ['Greataxe', '30 gp', '1d12 slashing', 'cleave', 'heavy two-handed'],
  ['Greatsword', '50 gp', '2d6 slashing', 'graze', 'heavy two-handed'],
  ['Halberd', '20 gp', '1d10 slashing', 'cleave', 'heavy reach two-handed'],
  ['Lance', '10 gp', '1d12 piercing', 'topple', 'reach'],
  ['Longsword', '15 gp', '1d8 slashing', 'sap', '1d10'],
  ['Maul', '10 gp', '2d6 bludgeoning', 'topple', 'heavy two-handed'],
  ['Morningstar', '15 gp', '1d8 piercing', 'sap'],
  ['Pike', '5 gp', '1d10 piercing', 'push', 'heavy reach two-handed'],
  ['Rapier', '25 gp', '1d8 piercing', 'vex', 'finesse'],
  ['Scimitar', '25 gp', '1d6 slashing', 'nick', 'finesse light'],
  ['Shortsword', '10 gp', '1d6 piercing', 'vex', 'finesse light'],
  ['Trident', '5 gp', '1d6 piercing', 'topple', 'thrown 20/60 1d8'],
  ['War Pick', '5 gp', '1d8 piercing', 'sap'],
  ['Warhammer', '15 gp', '1d8 bludgeoning', 'push', '1d10'],
  ['Whip', '2 gp', '1d4 slashing', 'slow', 'finesse reach'],
  ['Blowgun', '10 gp', '1 piercing', 'vex', 'loading 25/100'],
  ['Hand Crossbow', '75 gp', '1d6 piercing', 'vex', 'light loading 30/120'],
  ['Heavy Crossbow', '50 gp', '1d10 piercing', 'push', 'heavy loading two-handed 100/400'],
  ['Longbow', '50 gp', '1d8 piercing', 'slow', 'heavy two-handed 150/600'],
];

/** The weapons that 2024 changed or added. The Workshop lists the same gear in both editions, so they stand beside the rest. */
const OF_2024: readonly Row[] = [
  ['Lance (2024)', '10 gp', '1d10 piercing', 'topple', 'heavy reach two-handed'],
  ['Trident (2024)', '5 gp', '1d8 piercing', 'topple', 'thrown 20/60 1d10'],
  ['War Pick (2024)', '5 gp', '1d8 piercing', 'sap', '1d10'],
  ['Musket', '500 gp', '1d12 piercing', 'slow', 'loading two-handed 40/120'],
  ['Pistol', '250 gp', '1d10 piercing', 'vex', 'loading 30/90'],
];

export const isOnlyOf2024 = (name: string | undefined): boolean => OF_2024.some(([each]) => each === name);

function rawOf([name, price, blow, mastery, properties = '']: Row): Record<string, string> {
  const [damage = '', type = ''] = blow.split(' ');
  const more = properties.split(' ').flatMap((word): [string, string][] => {
    const [range = '', long] = word.split('/');
    if (long)
      return [
        ['range', range],
        ['long-range', long],
      ];
    return word ? [/^\d/.test(word) ? ['versatile', word] : [word, 'on']] : [];
  });
  return { name, price, damage, type, mastery, ...Object.fromEntries(more) };
}

/** Each as the Workshop keeps it. */
export const WEAPON_DESIGNS: readonly Record<string, string>[] = [
  ...SIMPLE.map(rawOf),
  ...[...MARTIAL, ...OF_2024].map((row) => ({ ...rawOf(row), martial: 'on' })),
];

export const weaponIn = onceFor((raw: RawFields): Weapon => ({
  ...figuresIn(WEAPON_FIELDS, raw),
  name: raw.name ?? 'Weapon',
}));

export const isRangedWeapon = ({ range, thrown }: Weapon): boolean => range !== undefined && !thrown;

export interface Wielding {
  /** Its magic bonus, in place of the weapon's own. */
  plus?: number;
  /** A finesse weapon takes the better of these, and Dexterity without them. */
  scores?: Pick<Sheet, 'str' | 'dex'>;
  /** False for a wielder who cannot use its mastery. */
  mastery?: boolean;
}

export function attackWith(weapon: Weapon, wielding: Wielding = {}): Activity {
  const { plus = weapon.plus ?? 0, scores, mastery = true } = wielding;
  const { name, damage, type, versatile, range, longRange = range, thrown } = weapon;
  const isNimble = weapon.finesse ? !scores || scores.dex >= scores.str : isRangedWeapon(weapon);
  const stat = isNimble ? 'dex' : 'str';
  const reach = weapon.reach ? 2 : 1;
  const blow = (formula: string, only?: string): Part => ({
    kind: 'damage',
    amount: { formula: withBonus(formula, plus), stat },
    type,
    ...(only && { only }),
  });
  const attack: Activity = {
    name,
    test: 'attack',
    stat,
    ...(plus > 0 && { bonus: plus }),
    range: longRange === undefined ? reach : tilesIn(longRange),
    hit: versatile ? [blow(damage, 'unless two-handed'), blow(versatile, 'if two-handed')] : [blow(damage)],
  };
  return withSettings(attack, {
    ...(range !== undefined && { ranged: true, normal: tilesIn(range), ...(thrown && { reach }) }),
    ...(plus > 0 && { magical: true }),
    ...(weapon.light && { light: true }),
    ...(weapon.silvered && { silvered: true }),
    ...(mastery && weapon.mastery && { mastery: weapon.mastery }),
  });
}

/** The attack of one of the book's weapons. */
export function weaponActivity(name: string, wielding?: Wielding): Activity {
  const raw = WEAPON_DESIGNS.find((each) => normalized(each.name ?? '') === normalized(name));
  return attackWith(weaponIn(raw ?? refuse(`The book has no weapon called “${name}”.`)), wielding);
}
