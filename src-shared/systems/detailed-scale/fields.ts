import { upperFirst } from 'es-toolkit';
import type { BoundField } from '../../forms/define';
import { choicesOf, type Choice, type FormField } from '../../forms/fields';
import type { Value } from '../../forms/values';
import { property } from '../../rules/system/sheet-fields';
import { readTriple, tripleText, type Held, type Sheet } from './sheet';
import { ARMOURS } from './tables/armour';
import { CLASSES } from './tables/attacks';
import { HIGHEST_LEVEL, levelAt } from './tables/levels';
import { DAMAGE_TYPES, WEAPONS } from './tables/weapons';

export const SMALL = { kind: 'number', min: -99, max: 99 } as const;
const SCORE = { kind: 'number', min: 1, max: 99, blank: 'not checked', rare: true } as const;
export const TRIPLE = {
  kind: 'text',
  longest: 14,
  blank: '0-0-0',
  check: readTriple,
  help: 'To hit, to damage and to AC.',
} as const;
export const MOST_EXPERIENCE = 999_000_000;

/** A name is taken with its spaces, with hyphens, or run together. */
const choiceOf = ({ key, name }: { key: string; name: string }): Choice => ({
  value: key,
  label: name,
  aliases: [name, key.replaceAll('-', '')],
});

export const WEAPON_CHOICES = WEAPONS.map(choiceOf);
export const ARMOUR_CHOICES = ARMOURS.map(choiceOf);
export const TYPE_CHOICES = Object.values(DAMAGE_TYPES).map((value) => ({
  value,
  label: upperFirst(value),
}));

type Slot = 'primary' | 'secondary' | 'spare';

function part(
  slot: Slot,
  group: string,
  field: FormField,
  get: (held: Held) => Value,
  set: (value: Value) => Partial<Held>,
): BoundField<Sheet> {
  return {
    ...field,
    group,
    get: (sheet) => get(sheet[slot]),
    set: (sheet, value) => ({ ...sheet, [slot]: { ...sheet[slot], ...set(value) } }),
  };
}

function weaponFields(slot: Slot, aliases: string[]): BoundField<Sheet>[] {
  const [label, rare] = [upperFirst(slot), slot === 'spare'];
  const group = rare ? 'A spare weapon, and ammunition' : 'Arms and armour';
  return [
    part(
      slot,
      group,
      { key: slot, aliases, label: `${label} weapon`, kind: 'choice', choices: WEAPON_CHOICES, rare },
      ({ weapon }) => weapon,
      (weapon) => ({ weapon: String(weapon) }),
    ),
    part(
      slot,
      group,
      { key: `${slot}-magic`, label: 'Its magic or quality', ...TRIPLE, rare },
      ({ magic }) => tripleText(magic),
      (text) => ({ magic: readTriple(String(text)) }),
    ),
  ];
}

function ownFigures(slot: Slot): BoundField<Sheet>[] {
  const [group, usual] = ['Figures in place of the tables’', { blank: 'by the table', rare: true }];
  return [
    part(
      slot,
      group,
      { key: `${slot}-damage`, label: `${upperFirst(slot)} damage`, kind: 'dice', ...usual },
      ({ damage }) => damage,
      (damage) => ({ damage: String(damage) }),
    ),
    part(
      slot,
      group,
      { key: `${slot}-dv`, label: `${upperFirst(slot)} DV`, ...SMALL, ...usual },
      ({ defence }) => defence,
      (defence) => ({ defence: defence as number | '' }),
    ),
  ];
}

const own = (name: keyof Sheet, group: string, field: FormField): BoundField<Sheet> =>
  property<Sheet>(name, group, field);

export const SHEET_FIELDS: readonly BoundField<Sheet>[] = [
  own('kind', 'Class', {
    key: 'class',
    label: 'Class',
    kind: 'choice',
    choices: choicesOf(Object.fromEntries(CLASSES.map((code) => [code, code]))),
  }),
  own('level', 'Class', { key: 'level', label: 'Level', kind: 'number', min: 1, max: HIGHEST_LEVEL }),
  own('str', 'Modifiers', {
    key: 'str',
    label: 'Strength ±',
    ...SMALL,
    help: 'The modifier to hit in melee, and to damage.',
  }),
  own('dex', 'Modifiers', {
    key: 'dex',
    label: 'Dexterity ±',
    ...SMALL,
    help: 'The modifier to hit with missiles, to AC and to initiative.',
  }),
  own('int', 'Modifiers', {
    key: 'int',
    label: 'Intelligence ±',
    ...SMALL,
    help: 'The modifier to Hidden Things.',
  }),
  ...weaponFields('primary', ['weapon']),
  ...weaponFields('secondary', ['off-hand']),
  own('armour', 'Arms and armour', {
    key: 'armor',
    aliases: ['armour'],
    label: 'Armour',
    kind: 'choice',
    choices: ARMOUR_CHOICES,
    blank: 'none',
    help: 'Its hit points are added to those that you type.',
  }),
  {
    key: 'expertise',
    label: 'Expertise',
    ...TRIPLE,
    group: 'Arms and armour',
    get: ({ expertise }) => tripleText(expertise),
    set: (sheet, text) => ({ ...sheet, expertise: readTriple(String(text)) }),
  },
  ...weaponFields('spare', []),
  own('ammunition', 'A spare weapon, and ammunition', {
    key: 'ammo',
    label: 'Ammunition',
    kind: 'number',
    min: 0,
    max: 9999,
    blank: 'not counted',
    rare: true,
  }),
  own('rating', 'A spare weapon, and ammunition', {
    key: 'rating',
    label: 'Bow’s damage rating',
    kind: 'number',
    min: 0,
    max: 99,
    blank: 'its least',
    rare: true,
  }),
  ...ownFigures('primary'),
  ...ownFigures('secondary'),
  own('naturalAc', 'Figures in place of the tables’', {
    key: 'natural-ac',
    aliases: ['ac'],
    label: 'Natural AC',
    ...SMALL,
    rare: true,
  }),
  own('speed', 'Figures in place of the tables’', {
    key: 'speed',
    label: 'Speed, % of human',
    kind: 'number',
    min: 0,
    max: 500,
    rare: true,
  }),
  own('armourAc', 'Figures in place of the tables’', {
    key: 'armor-ac',
    label: 'Armour’s AC ±',
    ...SMALL,
    rare: true,
    help: 'For quality, magic or wear.',
  }),
  own('armourHp', 'Figures in place of the tables’', {
    key: 'armor-hp',
    label: 'Armour’s HP ±',
    ...SMALL,
    rare: true,
    help: 'For quality, magic or wear.',
  }),
  own('strength', 'Scores and finer modifiers', { key: 'strength', label: 'Strength score', ...SCORE }),
  own('constitution', 'Scores and finer modifiers', {
    key: 'constitution',
    label: 'Constitution score',
    ...SCORE,
  }),
  own('strDamage', 'Scores and finer modifiers', {
    key: 'str-damage',
    label: 'Damage ±',
    ...SMALL,
    blank: 'as Strength',
    rare: true,
  }),
  own('dodge', 'Scores and finer modifiers', {
    key: 'dodge',
    label: 'Dodge ±',
    ...SMALL,
    blank: 'as Dexterity',
    rare: true,
  }),
  own('quickness', 'Scores and finer modifiers', {
    key: 'initiative',
    label: 'Initiative ±',
    ...SMALL,
    blank: 'as Dexterity',
    rare: true,
  }),
  own('gauntlets', 'Scores and finer modifiers', {
    key: 'gauntlets',
    label: 'Wears gauntlets',
    kind: 'toggle',
    rare: true,
  }),
  {
    ...own('experience', 'Experience and nature', {
      key: 'xp',
      label: 'Experience',
      kind: 'number',
      min: 0,
      max: MOST_EXPERIENCE,
      rare: true,
    }),
    set: (sheet, experience) => ({
      ...sheet,
      experience: Number(experience),
      level: Math.max(sheet.level, levelAt(Number(experience))),
    }),
  },
  own('worth', 'Experience and nature', {
    key: 'worth',
    label: 'Experience it gives',
    kind: 'number',
    min: 0,
    max: MOST_EXPERIENCE,
    rare: true,
  }),
  own('resists', 'Experience and nature', {
    key: 'resists',
    label: 'Resists',
    kind: 'choice',
    choices: TYPE_CHOICES,
    blank: 'nothing',
    rare: true,
  }),
  own('weakness', 'Experience and nature', {
    key: 'weakness',
    label: 'Weakness',
    kind: 'choice',
    choices: TYPE_CHOICES,
    blank: 'none',
    rare: true,
  }),
  own('npc', 'Experience and nature', {
    key: 'npc',
    label: 'An NPC of the party',
    kind: 'toggle',
    rare: true,
    help: 'Its natural 10 and 1 count for initiative, as every foe’s do.',
  }),
];
