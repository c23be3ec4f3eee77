import { sum, upperFirst } from 'es-toolkit';
import { roughMean } from '../../dice/mean';
import { filledIn, plainGear, readyGear } from '../../features/inventory/worn-gear';
import { findChoice, type FormField } from '../../forms/fields';
import type { RawFields, Values } from '../../forms/values';
import type { DesignType } from '../../rules/system/designs';
import type { Treasure } from '../../rules/system/treasure';
import { ARMOUR_CHOICES, SMALL, TRIPLE, WEAPON_CHOICES } from './fields';
import { armourLines, weaponLines } from './gear-cards';
import { holding, readTriple, tripleText, type Held, type Sheet } from './sheet';
import { armourOf, ARMOURS, type Armour } from './tables/armour';
import { weaponOf, WEAPONS, type Weapon } from './tables/weapons';

const [USUAL_WEAPON, USUAL_ARMOUR] = ['club', 'light-clothing'];
/** Ours: found gear is one better for every so many levels. */
const LEVELS_A_POINT = 4;
const BEST_QUALITY = 5;

const USUAL = { blank: 'by the table', rare: true };

const WEAPON_FIGURES: readonly FormField[] = [
  { key: 'type', label: 'Weapon', kind: 'choice', choices: WEAPON_CHOICES, blank: USUAL_WEAPON },
  { key: 'magic', label: 'Magic or quality', ...TRIPLE },
  { key: 'damage', label: 'Damage', kind: 'dice', ...USUAL },
  { key: 'dv', label: 'DV', ...SMALL, ...USUAL },
];

function heldFrom(values: Values | null): Held {
  if (!values) return holding('hand');
  const { type = USUAL_WEAPON, magic = '', damage = '', dv } = values;
  return {
    weapon: String(type),
    magic: readTriple(String(magic)),
    damage: String(damage),
    defence: dv === undefined ? '' : Number(dv),
  };
}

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
  figures: WEAPON_FIGURES,
  lines: (values) => weaponLines(heldFrom(values), values.name),
  ready: readyGear(
    'book',
    WEAPONS.flatMap<RawFields>(({ key }) => (key === 'rock' ? [] : (rawFor(holding(key)) ?? []))),
  ),
  places: (['primary', 'secondary', 'spare'] as const).map((key) => ({
    key,
    label: upperFirst(key),
    read: (sheet) => rawFor(sheet[key]),
    put: (sheet, values) => ({ ...sheet, [key]: heldFrom(values) }),
  })),
});

const ARMOUR = plainGear<Sheet>({
  key: 'armor',
  noun: 'armour',
  plural: 'armour',
  help: 'Each is one of the book’s suits, with any change to its AC and hit points.',
  figures: [
    { key: 'type', label: 'Armour', kind: 'choice', choices: ARMOUR_CHOICES, blank: 'light clothing' },
    { key: 'ac', label: 'AC ±', ...SMALL, blank: '0' },
    { key: 'hp', label: 'HP ±', ...SMALL, blank: '0' },
  ],
  lines({ name, type = USUAL_ARMOUR, ac = 0, hp = 0 }) {
    const armour = armourOf(String(type));
    return armour ? armourLines(armour, Number(ac), Number(hp), name) : [];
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
      put: (sheet, values) => ({
        ...sheet,
        armour: values ? String(values.type ?? USUAL_ARMOUR) : '',
        armourAc: Number(values?.ac ?? 0),
        armourHp: Number(values?.hp ?? 0),
      }),
    },
  ],
});

export const KINDS: readonly DesignType<Sheet>[] = [WEAPON, ARMOUR];

/** The key is tried first, since the generator asks this of every weapon for every item. */
const weaponIn = ({ type = '' }: RawFields): Weapon =>
  WEAPONS.find(({ key }) => key === type) ??
  weaponOf(findChoice(WEAPON_CHOICES, type)?.value ?? USUAL_WEAPON);
const armourIn = ({ type = '' }: RawFields): Armour | undefined =>
  armourOf(findChoice(ARMOUR_CHOICES, type)?.value ?? USUAL_ARMOUR);

/** No worse than what is worn, and not much heavier. Scores that were left empty are not checked. */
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
          ({ weapon }) => weaponOf(weapon).skill === weaponIn(raw).skill,
        )
      : canWear(sheet, armourIn(raw)),
  atLevel({ kind, raw }, level) {
    const quality = Math.min(BEST_QUALITY, Math.floor(level / LEVELS_A_POINT));
    const better: RawFields =
      kind === WEAPON.key ? { magic: tripleText([quality, quality, 0]) } : { ac: `${quality || ''}` };
    return { kind, raw: { ...filledIn(better), ...raw } };
  },
  priceOf: ({ kind, raw }) =>
    kind === WEAPON.key
      ? (2 + roughMean(weaponIn(raw).damage[0])) * (1 + 2 * sum(readTriple(raw.magic ?? '')))
      : (armourIn(raw)?.ac ?? 1) ** 2 * (1 + 2 * (Number(raw.ac) || 0)),
};
