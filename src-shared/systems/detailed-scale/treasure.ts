/** The weapons and armour that the Workshop designs, and how the loot generator picks and prices them. */
import { pick, sum, upperFirst } from 'es-toolkit';
import { roughMean } from '../../dice/mean';
import { filledIn, plainGear, readyGear } from '../../features/inventory/worn-gear';
import { defineFields, type Fields } from '../../forms/define';
import { choice, int } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import type { DesignType } from '../../rules/system/designs';
import type { Treasure } from '../../rules/system/treasure';
import { onceFor } from '../../util/memo';
import { attempt } from '../../util/refusal';
import { armourLines, weaponLines } from './gear-cards';
import { ARMOUR_CHOICES, HELD, plainWeapon, type Held, type Sheet } from './sheet';
import { armourOf, ARMOURS, type Armour } from './tables/armour';
import { weaponOf, WEAPONS } from './tables/weapons';
import { tripleText } from './triple';

/** Not from the book: found gear is one better for every so many levels. */
const LEVELS_A_POINT = 4;
const BEST_QUALITY = 5;

const WEAPON_FIELDS = defineFields({
  ...HELD,
  weapon: { ...HELD.weapon, key: 'type', default: 'club', blank: 'club' },
  defence: { ...HELD.defence, key: 'dv' },
});

const ARMOUR_FIELDS = defineFields({
  armour: choice('Armour', ARMOUR_CHOICES, {
    key: 'type',
    default: 'light-clothing',
    blank: 'light clothing',
  }),
  armourAc: int('AC ±', -99, 99, { key: 'ac', default: 0, blank: '0' }),
  armourHp: int('HP ±', -99, 99, { key: 'hp', default: 0, blank: '0' }),
});
const NO_ARMOUR = { ...ARMOUR_FIELDS.blank, armour: '' };

const rawFor = ({ weapon, magic, damage, defence }: Held): RawFields | null =>
  weaponOf(weapon).bare
    ? null
    : filledIn({
        name: weaponOf(weapon).name,
        type: weapon,
        magic: tripleText(magic),
        damage,
        dv: `${defence}`,
      });

const WEAPON = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'Each is one of the book’s weapons, with any bonus to hit, damage and AC.',
  figures: WEAPON_FIELDS,
  lines: (values) => weaponLines(WEAPON_FIELDS.from(values), values.name),
  ready: readyGear(
    'book',
    WEAPONS.flatMap<RawFields>(({ key }) => (key === 'rock' ? [] : (rawFor(plainWeapon(key)) ?? []))),
  ),
  places: (['primary', 'secondary', 'spare'] as const).map((key) => ({
    key,
    label: upperFirst(key),
    read: (sheet) => rawFor(sheet[key]),
    put: (sheet, values) => ({ ...sheet, [key]: values ? WEAPON_FIELDS.from(values) : plainWeapon('hand') }),
  })),
});

const ARMOUR = plainGear<Sheet>({
  key: 'armor',
  noun: 'armour',
  plural: 'armour',
  help: 'Each is one of the book’s suits, with any change to its AC and hit points.',
  figures: ARMOUR_FIELDS,
  lines(values) {
    const { armour, armourAc, armourHp } = ARMOUR_FIELDS.from(values);
    const suit = armourOf(armour);
    return suit ? armourLines(suit, armourAc, armourHp, values.name) : [];
  },
  ready: readyGear(
    'book',
    ARMOURS.map(({ key, name }) => ({ name, type: key })),
  ),
  places: [
    {
      key: 'armor',
      label: 'Armour',
      read: ({ armour, armourAc, armourHp }) =>
        armour
          ? filledIn({
              name: armourOf(armour)?.name ?? '',
              type: armour,
              ac: `${armourAc || ''}`,
              hp: `${armourHp || ''}`,
            })
          : null,
      put: (sheet, values) => ({ ...sheet, ...(values ? ARMOUR_FIELDS.from(values) : NO_ARMOUR) }),
    },
  ],
});

export const DESIGN_TYPES: readonly DesignType<Sheet>[] = [WEAPON, ARMOUR];

/** Each design is read once, since the generator asks about every design for every item. A damaged one reads as blank. */
const readerOf = <Whole>(fields: Fields<Whole>): ((raw: RawFields) => Whole) => {
  const keys = fields.map(({ key }) => key);
  return onceFor((raw: RawFields) => {
    const read = attempt(() => fields.read(pick(raw, keys)));
    return read.kind === 'value' ? read.value : fields.blank;
  });
};
const weaponIn = readerOf(WEAPON_FIELDS);
const armourIn = readerOf(ARMOUR_FIELDS);

/** Whether armour is no worse than what is worn, and not much heavier. Scores that were left empty are not checked. */
function canWear({ armour, strength, constitution }: Sheet, found: Armour | undefined): boolean {
  const gain = (found?.ac ?? 0) - (armourOf(armour)?.ac ?? 0);
  const isStrongEnough =
    strength === '' || constitution === '' || strength + constitution >= (found?.needs ?? 0);
  return isStrongEnough && gain >= 0 && gain <= 3;
}

export const TREASURE: Treasure<Sheet> = {
  help: `Weapons take the skills that the party fights with, and armour is what it can bear. Both are one better for every ${LEVELS_A_POINT} levels.`,
  modestSum: 100,
  levelOf: ({ level }) => level,
  suits: (sheet, { kind, raw }) =>
    kind === WEAPON.key
      ? [sheet.primary, sheet.secondary, sheet.spare].some(
          ({ weapon }) => weaponOf(weapon).skill === weaponOf(weaponIn(raw).weapon).skill,
        )
      : canWear(sheet, armourOf(armourIn(raw).armour)),
  atLevel({ kind, raw }, level) {
    const quality = Math.min(BEST_QUALITY, Math.floor(level / LEVELS_A_POINT));
    const better: RawFields =
      kind === WEAPON.key ? { magic: tripleText([quality, quality, 0]) } : { ac: `${quality || ''}` };
    return { kind, raw: { ...filledIn(better), ...raw } };
  },
  priceOf({ kind, raw }) {
    if (kind === WEAPON.key) {
      const { weapon, magic } = weaponIn(raw);
      return (2 + roughMean(weaponOf(weapon).damage[0])) * (1 + 2 * sum(magic));
    }
    const { armour, armourAc } = armourIn(raw);
    return (armourOf(armour)?.ac ?? 1) ** 2 * (1 + 2 * armourAc);
  },
};
