import { refuse } from '../refusal';
import { capitalised } from '../text';
import type { Typed } from './commands';
import { choicesOf, fieldNamed, readField, type Choice, type Field } from './fields';
import { INITIATIVE_LIMIT } from './initiative';
import { LARGEST_CREATURE, LIVES, type Creature, type Value, type Values } from './state';
import type { RuleSystem, SheetField } from './system';

export const MOST_HP = 1_000_000;
export const LONGEST_NAME = 60;

export const SIDE_CHOICES: readonly Choice[] = [
  { value: 'party', label: 'Party', aliases: ['heroes'] },
  { value: 'foes', label: 'Foes', aliases: ['foe'] },
];

export const NAME: Field = { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_NAME };
export const SIDE: Field = { key: 'side', label: 'Side', kind: 'choice', choices: SIDE_CHOICES };
export const HIDDEN: Field = { key: 'hidden', label: 'Hidden from players', kind: 'toggle' };
const ICON: Field = { key: 'icon', label: 'Icon', kind: 'text', longest: 40, blank: 'by name' };
const SIZE: Field = {
  key: 'size',
  label: 'Size in tiles',
  kind: 'number',
  min: 1,
  max: LARGEST_CREATURE,
  blank: '1',
};
const PICTURE: Field = { key: 'picture', label: 'Picture', kind: 'text', longest: 64, blank: 'none' };
const TEMP_HP: Field = {
  key: 'temp',
  label: 'Temporary HP',
  kind: 'number',
  min: 0,
  max: MOST_HP,
  blank: '0',
};
const MAX_HP: Field & { kind: 'number' } = {
  key: 'max',
  label: 'Maximum HP',
  kind: 'number',
  min: 1,
  max: MOST_HP,
  blank: 'by the rules',
};

/** What `add` takes in every system, beside the sheet's own fields. */
export const JOINING_FIELDS: readonly Field[] = [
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
export const CREATURE_FIELDS: readonly Field[] = [
  NAME,
  SIDE,
  { key: 'hp', label: 'HP', kind: 'number', min: -MOST_HP, max: MOST_HP },
  MAX_HP,
  TEMP_HP,
  {
    key: 'state',
    label: 'State',
    kind: 'choice',
    choices: choicesOf(Object.fromEntries(LIVES.map((life) => [life, capitalised(life)]))),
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
  given: { field: Field; value: Value }[];
}

/** Reads what was typed into the values that all games share and a changed sheet. */
export function readTraits<Sheet>(
  system: RuleSystem<Sheet>,
  commonFields: readonly Field[],
  startingSheet: Sheet,
  typed: Typed,
): Traits<Sheet> {
  const fields: (Field | SheetField<Sheet>)[] = [...commonFields, ...system.sheetFields];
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
    (givenHp ?? system.maxHp(sheet) ?? refuse(`${name} needs hit points.`)) + (system.wornHp?.(sheet) ?? 0);
  return maxHp >= 1
    ? maxHp
    : refuse(`That leaves ${name} with no hit points at all. Give it some, such as hp=5.`);
}

/** Where a creature's maximum comes from. */
export function hpWhy({ maxHpWhy, wornHp }: RuleSystem, { givenHp, hitDice, sheet }: Creature): string {
  const worn = wornHp?.(sheet) ?? 0;
  const given = `${givenHp}, ${hitDice ? `from ${hitDice}` : 'as you gave it'}`;
  const own = givenHp === null ? (maxHpWhy?.(sheet) ?? 'By the rules') : given;
  return `Maximum: ${own}${worn ? ` + ${worn} from armour` : ''}.`;
}

/** A number that was typed, null for a field left empty, or `otherwise` for one that was not given. */
export const numberOr = (value: Value | undefined, otherwise: number | null): number | null =>
  value === undefined ? otherwise : value === '' ? null : Number(value);
