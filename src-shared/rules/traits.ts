import { dequal } from 'dequal';
import { upperFirst } from 'es-toolkit';
import type { BoundField } from '../forms/define';
import { fieldNamed, readField, type Choice, type FormField } from '../forms/fields';
import { choice, int, text, toggle } from '../forms/specs';
import type { RawFields, Value, Values } from '../forms/values';
import {
  hasHp,
  HERO_COLOURS,
  isNeutral,
  isNpc,
  LARGEST_CREATURE,
  type Creature,
  type Side,
} from '../model/creature';
import { refuse } from '../util/refusal';
import { healthWords } from './health-words';
import { INITIATIVE_LIMIT } from './rounds/initiative';
import type { RuleSystem } from './system/system';

export const MOST_HP = 1_000_000;
export const LONGEST_NAME = 60;

export const SIDE_CHOICES: readonly Choice<Side>[] = [
  { value: 'party', label: 'Party', aliases: ['heroes'] },
  { value: 'allies', label: 'Allies' },
  { value: 'neutral', label: 'Neutral', aliases: ['neutrals'] },
  { value: 'foes', label: 'Foes', aliases: ['foe'] },
];

export const NAME = text('Name', LONGEST_NAME, { key: 'name' });
export const SIDE = choice('Side', SIDE_CHOICES, { key: 'side' });
export const HIDDEN = toggle('Hidden from players', { key: 'hidden' });
export const TOKENLESS = toggle('Lair or hazard', {
  key: 'tokenless',
  aliases: ['lair', 'hazard'],
  help: 'It takes a turn, but has no token and no hit points.',
});
export const TOGETHER = toggle('One initiative', {
  key: 'together',
  help: 'All of this kind share one initiative and one row, and so do any that come later.',
});
const COLOUR = choice(
  'Colour',
  HERO_COLOURS.map((value) => ({ value, label: upperFirst(value) })),
  { key: 'colour', aliases: ['color'] },
);
const MAX_HP = int('Maximum HP', 1, MOST_HP, { key: 'max', blank: 'by the rules' });
const TEMP_HP = int('Temporary HP', 0, MOST_HP, { key: 'temp', blank: '0' });

const TOKEN_FIELDS = [
  HIDDEN,
  text('Icon', 40, { key: 'icon', blank: 'by name' }),
  int('Size in tiles', 1, LARGEST_CREATURE, { key: 'size', blank: '1' }),
  text('Picture', 64, { key: 'picture', blank: 'none' }),
];

/** The fields that mean nothing for a lair or hazard. */
export const KEYS_NOT_FOR_LAIRS: readonly string[] = ['hp', 'max', 'temp', 'size', 'together'];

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
  int('Initiative', -INITIATIVE_LIMIT, INITIATIVE_LIMIT, { key: 'init', blank: 'rolled' }),
  TEMP_HP,
  ...TOKEN_FIELDS,
  TOKENLESS,
  TOGETHER,
];

/** What `set` takes in every system, beside the sheet's own fields. */
export const CREATURE_FIELDS: readonly FormField[] = [
  NAME,
  SIDE,
  int('HP', -MOST_HP, MOST_HP, { key: 'hp' }),
  MAX_HP,
  TEMP_HP,
  choice('State', { up: 'Up', down: 'Down', dying: 'Dying', dead: 'Dead' }, { key: 'state' }),
  ...TOKEN_FIELDS,
  COLOUR,
];

/** One of the fields above in a game's own words. Where health counts up, `hp` is still what is left, and says so. */
export function inHealthWords(system: Pick<RuleSystem, 'health'>, field: FormField): FormField {
  if (!system.health) return field;
  const { label, capacity, countsUp } = healthWords(system);
  if (field.key === TOKENLESS.key)
    return { ...field, help: `It takes a turn, but has no token and no ${capacity}.` };
  if (field.key === TEMP_HP.key) return { ...field, label: `Temporary ${label}` };
  if (field.key === MAX_HP.key) return { ...field, label: `Maximum ${label}` };
  if (field.key !== 'hp') return field;
  if (!countsUp) return { ...field, label };
  return field.aliases?.includes(MAX_HP.key)
    ? { ...field, label: `Maximum ${label}` }
    : { ...field, label: `${label} left`, help: 'How many more it can take, and not how many it has taken.' };
}

/** A creature's values under the keys of CREATURE_FIELDS. */
export const commonTraitsOf = (creature: Creature): Values => ({
  name: creature.name,
  side: creature.side,
  hp: hasHp(creature) ? creature.hp : '',
  max: creature.givenHp ?? '',
  temp: creature.tempHp || '',
  state: creature.life,
  hidden: creature.hidden,
  icon: creature.icon ?? '',
  colour: creature.colour ?? '',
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
  raw: RawFields,
): Traits<Sheet> {
  const fields: (FormField | BoundField<Sheet>)[] = [
    ...commonFields.map((field) => inHealthWords(system, field)),
    ...system.sheet.fields,
  ];
  const common: Record<string, Value> = {};
  const given = Object.entries(raw).map(([key, input]) => {
    const field = fieldNamed(fields, key);
    const value = readField(field, input);
    if (!('set' in field)) common[field.key] = value;
    return { field, value };
  });
  const laidOver = (start: Sheet): Sheet =>
    given.reduce((sheet, { field, value }) => ('set' in field ? field.set(sheet, value) : sheet), start);
  const typed = laidOver(startingSheet);
  const template = system.sheet.template?.(typed, startingSheet);
  const sheet = template ? laidOver(template) : typed;
  return { common, sheet: system.sheet.derive?.(sheet) ?? sheet, given };
}

/** A lair has no hit points. A neutral needs none, and can change to any side but the party before it has some. */
export function maxHpOf<Sheet>(
  system: RuleSystem<Sheet>,
  who: Pick<Creature, 'name' | 'side' | 'tokenless'> &
    Partial<Pick<Creature, 'maxHp' | 'effects' | 'note' | 'origin'>>,
  sheet: Sheet,
  givenHp: number | null,
): number {
  const { name } = who;
  const own = givenHp ?? system.sheet.maxHp(sheet);
  const needsNone = isNeutral(who) || (isNpc(who) && who.maxHp === 0);
  const { blank, derive } = system.sheet;
  // In some games even a blank sheet gives hit points, which an NPC from the notebook does not get until it has stats.
  const hasNoStats = !!who.note && !who.origin && givenHp === null && dequal(sheet, derive?.(blank) ?? blank);
  if (who.tokenless || ((own === null || hasNoStats) && needsNone)) return 0;
  const maxHp =
    (own ?? refuse(`${name} needs ${healthWords(system).capacity}.`)) + (system.sheet.wornHp?.(sheet) ?? 0);
  return maxHp >= 1
    ? Math.max(1, maxHp + maxHpChangeOf(who))
    : refuse(
        `That leaves ${name} with no ${healthWords(system).capacity} at all. Give it some, such as hp=5.`,
      );
}

/** What a creature's effects add to its maximum hit points. */
export function maxHpChangeOf({ effects = [] }: Partial<Pick<Creature, 'effects'>>): number {
  let change = 0;
  for (const { maxHp = 0 } of effects) change += maxHp;
  return change;
}

/** The refusal for damaging or healing a creature that has no hit points. */
export const whyNoHp = (system: Pick<RuleSystem, 'health'>, { name, tokenless }: Creature): string =>
  tokenless
    ? `${name} is a lair or hazard, and has no ${healthWords(system).capacity}.`
    : `${name} has no ${healthWords(system).capacity}. Give it some first, such as hp=9.`;

/** Such as "12 HP", for a list of foes. */
export const maxHpText = (system: Pick<RuleSystem, 'health'>, creature: Creature): string =>
  hasHp(creature)
    ? healthWords(system).maximum(creature.maxHp)
    : creature.tokenless
      ? 'Lair or hazard'
      : `No ${healthWords(system).label}`;

/** Explains where a creature's maximum hit points come from. */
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
