import { sum, upperFirst } from 'es-toolkit';
import { readFields, under, type FormField } from '../../../forms/fields';
import type { RawFields, Values } from '../../../forms/values';
import type { Card, DesignField, DesignType } from '../../../rules/system/designs';
import { signed } from '../../../util/text';
import { lineText } from '../ability/card';
import { FLAVOUR, NAME } from '../ability/fields';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/passives';
import { readSusceptibilities } from '../resistance';
import type { Sheet } from '../sheet';
import { LEISURE_STATS } from '../skills';
import { STAT } from '../weapons';
import { cardLines } from './raw';

export const COMBAT_STATS = ['strength', 'dexterity', 'intelligence', 'constitution'] as const;
export type CombatStat = (typeof COMBAT_STATS)[number];

/** What the basic human has to spend on each of the two spreads. */
export const HUMAN_POINTS = 10;

const change = (key: string, label: string = upperFirst(key)): FormField => ({
  key,
  label,
  ...STAT,
  blank: '0',
});

const byType = (key: string, label: string, blank: string): FormField => ({
  key,
  label,
  blank,
  kind: 'text',
  longest: 60,
  check: readSusceptibilities,
});

const STATS = [...COMBAT_STATS, ...LEISURE_STATS].map((stat) => change(stat));
const BODY = [change('hp', 'HP'), change('speed'), change('initiative')];
const POINTS = [change('combat-points', 'Combat points'), change('skill-points', 'Non-combat points')];

const FIELDS: readonly DesignField[] = [
  NAME,
  FLAVOUR,
  ...under('Added to the starting stats', ...STATS),
  ...under('More or fewer points to spend', ...POINTS),
  ...under('Added to the body', ...BODY),
  ...under(
    'Always true of it',
    byType('resist', 'Resists', 'fire 5, cold half'),
    byType('vulnerable', 'Vulnerable to', 'holy double'),
    PROPERTIES,
  ),
];

export const readAncestry = (raw: RawFields): Values => readFields(FIELDS, raw);

/** A race and its templates stack: this is what all of them add to one number. */
export const addedBy = (ancestry: readonly Values[], key: string): number =>
  sum(ancestry.map((values) => Number(values[key] ?? 0)));

function cardOf(kind: 'Race' | 'Template', raw: RawFields): Card {
  const values = readAncestry(raw);
  const changes = (fields: readonly FormField[]): string =>
    fields
      .flatMap(({ key, label }) => (values[key] ? `${label} ${signed(Number(values[key]))}` : []))
      .join(', ');
  const points = (key: string): number => HUMAN_POINTS + addedBy([values], key);
  return {
    title: String(values.name ?? kind),
    kind,
    flavour: values.flavour?.toString(),
    colour: kind === 'Race' ? 'green' : 'purple',
    lines: cardLines({
      Stats: changes(STATS),
      'To spend':
        kind === 'Race'
          ? `${points('combat-points')} combat and ${points('skill-points')} non-combat points`
          : changes(POINTS),
      Body: changes(BODY),
      Resists: values.resist?.toString(),
      'Vulnerable to': values.vulnerable?.toString(),
      Properties: values.effect !== undefined && lineText(String(values.effect)),
    }),
  };
}

export const HUMAN: RawFields = { name: 'Human' };

export const RACE: DesignType<Sheet> = {
  key: 'race',
  noun: 'race',
  plural: 'races',
  help: 'Write how it differs from the basic human, who has 10 points for each spread, speed 6 and stats of 0.',
  fields: FIELDS,
  phrases: PROPERTY_PHRASES,
  ready: [
    { raw: HUMAN, source: 'book' },
    {
      raw: {
        name: 'Delver',
        flavour: 'Short, broad, and in no hurry.',
        constitution: '2',
        education: '1',
        'combat-points': '-1',
        'skill-points': '-1',
        speed: '-1',
        resist: 'poison 2',
      },
      source: 'ours',
    },
  ],
  card: (raw) => cardOf('Race', raw),
};

export const TEMPLATE: DesignType<Sheet> = {
  ...RACE,
  key: 'template',
  noun: 'template',
  plural: 'templates',
  help: 'A template is laid over a race, and several stack. Write what it adds or takes away.',
  ready: [
    {
      raw: {
        name: 'Child',
        flavour: 'Small, quick, and overlooked.',
        strength: '-1',
        dexterity: '1',
        trickery: '1',
        education: '-1',
        'combat-points': '-1',
        hp: '-3',
        initiative: '1',
      },
      source: 'ours',
    },
    {
      raw: {
        name: 'Undead',
        flavour: 'It stopped breathing, and nothing else.',
        constitution: '1',
        interpersonality: '-2',
        speed: '-1',
        resist: 'poison all',
        vulnerable: 'holy 3',
      },
      source: 'ours',
    },
  ],
  card: (raw) => cardOf('Template', raw),
};
