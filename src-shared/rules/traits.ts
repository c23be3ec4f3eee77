import { upperFirst } from 'es-toolkit';
import type { BoundField } from '../forms/define';
import { choicesOf, fieldNamed, readField, type Choice, type FormField } from '../forms/fields';
import type { RawFields, Value, Values } from '../forms/values';
import { LARGEST_CREATURE, LIVES, type Creature } from '../model/creature';
import { refuse } from '../util/refusal';
import { INITIATIVE_LIMIT } from './rounds/initiative';
import type { RuleSystem } from './system/system';

export const MOST_HP = 1_000_000;
export const LONGEST_NAME = 60;

export const SIDE_CHOICES: readonly Choice[] = [
  { value: 'party', label: 'Party', aliases: ['heroes'] },
  { value: 'foes', label: 'Foes', aliases: ['foe'] },
];

export const NAME: FormField = { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_NAME };
export const SIDE: FormField = { key: 'side', label: 'Side', kind: 'choice', choices: SIDE_CHOICES };
export const HIDDEN: FormField = { key: 'hidden', label: 'Hidden from players', kind: 'toggle' };
const ICON: FormField = { key: 'icon', label: 'Icon', kind: 'text', longest: 40, blank: 'by name' };
const SIZE: FormField = {
  key: 'size',
  label: 'Size in tiles',
  kind: 'number',
  min: 1,
  max: LARGEST_CREATURE,
  blank: '1',
};
const PICTURE: FormField = { key: 'picture', label: 'Picture', kind: 'text', longest: 64, blank: 'none' };
const TEMP_HP: FormField = {
  key: 'temp',
  label: 'Temporary HP',
  kind: 'number',
  min: 0,
  max: MOST_HP,
  blank: '0',
};
const MAX_HP: FormField & { kind: 'number' } = {
  key: 'max',
  label: 'Maximum HP',
  kind: 'number',
  min: 1,
  max: MOST_HP,
  blank: 'by the rules',
};

/** What `add` takes in every system, beside the sheet's own fields. */
export const JOINING_FIELDS: readonly FormField[] = [
  {
    ...MAX_HP,
    key: 'hp',
    label: 'HP',
    aliases: ['max'],
    orDice: true,
    help: 'A number, or dice such as 2d8+6.',
  },
  {
    key: 'init',
    label: 'Initiative',
    kind: 'number',
    min: -INITIATIVE_LIMIT,
    max: INITIATIVE_LIMIT,
    blank: 'rolled',
  },
  TEMP_HP,
  HIDDEN,
  ICON,
  SIZE,
  PICTURE,
];

/** What `set` takes in every system, beside the sheet's own fields. */
export const CREATURE_FIELDS: readonly FormField[] = [
  NAME,
  SIDE,
  { key: 'hp', label: 'HP', kind: 'number', min: -MOST_HP, max: MOST_HP },
  MAX_HP,
  TEMP_HP,
  {
    key: 'state',
    label: 'State',
    kind: 'choice',
    choices: choicesOf(Object.fromEntries(LIVES.map((life) => [life, upperFirst(life)]))),
  },
  HIDDEN,
  ICON,
  SIZE,
  PICTURE,
];

/** A creature's values under the keys of CREATURE_FIELDS. */
export const commonTraitsOf = (creature: Creature): Values => ({
  name: creature.name,
  side: creature.side,
  hp: creature.hp,
  max: creature.givenHp ?? '',
  temp: creature.tempHp || '',
  state: creature.life,
  hidden: creature.hidden,
  icon: creature.icon ?? '',
  size: creature.size,
  picture: creature.picture ?? '',
});

export interface Traits<Sheet> {
  common: Values;
  sheet: Sheet;
  /** Every field that was given, in the order typed. */
  given: { field: FormField; value: Value }[];
}

/** Reads what was typed into the values that all games share and a changed sheet. */
export function readTraits<Sheet>(
  system: RuleSystem<Sheet>,
  commonFields: readonly FormField[],
  startingSheet: Sheet,
  typed: RawFields,
): Traits<Sheet> {
  const fields: (FormField | BoundField<Sheet>)[] = [...commonFields, ...system.sheet.fields];
  const common: Record<string, Value> = {};
  let sheet = startingSheet;
  const given = Object.entries(typed).map(([key, text]) => {
    const field = fieldNamed(fields, key);
    const value = readField(field, text);
    if ('set' in field) sheet = field.set(sheet, value);
    else common[field.key] = value;
    return { field, value };
  });
  return { common, sheet, given };
}

export function maxHpOf<Sheet>(
  system: RuleSystem<Sheet>,
  name: string,
  sheet: Sheet,
  givenHp: number | null,
): number {
  const maxHp =
    (givenHp ?? system.sheet.maxHp(sheet) ?? refuse(`${name} needs hit points.`)) +
    (system.sheet.wornHp?.(sheet) ?? 0);
  return maxHp >= 1
    ? maxHp
    : refuse(`That leaves ${name} with no hit points at all. Give it some, such as hp=5.`);
}

/** Where a creature's maximum comes from. */
export function hpWhy(
  { sheet: { maxHpWhy, wornHp } }: RuleSystem,
  { givenHp, hitDice, sheet }: Creature,
): string {
  const worn = wornHp?.(sheet) ?? 0;
  const given = `${givenHp}, ${hitDice ? `from ${hitDice}` : 'as you gave it'}`;
  const own = givenHp === null ? (maxHpWhy?.(sheet) ?? 'By the rules') : given;
  return `Maximum: ${own}${worn ? ` + ${worn} from armour` : ''}.`;
}

/** A number that was typed, null for a field left empty, or `otherwise` for one that was not given. */
export const numberOr = (value: Value | undefined, otherwise: number | null): number | null =>
  value === undefined ? otherwise : value === '' ? null : Number(value);
