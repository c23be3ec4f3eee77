import type { Typed } from '../../../play/commands';
import { readFields, under, type Field } from '../../../play/fields';
import type { Card, Kind, KindField } from '../../../play/kinds';
import type { Values } from '../../../play/state';
import { capitalised, signed, sum } from '../../../text';
import { lineText } from '../ability/card';
import { FLAVOUR, NAME } from '../ability/fields';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/passives';
import { LEISURE_STATS } from '../leisure/stats';
import { readSusceptibilities } from '../resistance';
import type { Sheet } from '../sheet';
import { STAT } from '../weapons';
import { cardLines } from './written';

export const COMBAT_STATS = ['strength', 'dexterity', 'intelligence', 'constitution'] as const;
export type CombatStat = (typeof COMBAT_STATS)[number];

/** What the basic human has to spend on each of the two spreads. */
export const HUMAN_POINTS = 10;

const change = (key: string, label: string = capitalised(key)): Field => ({
  key,
  label,
  ...STAT,
  blank: '0',
});

const byType = (key: string, label: string, blank: string): Field => ({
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

const FIELDS: readonly KindField[] = [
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

export const readAncestry = (written: Typed): Values => readFields(FIELDS, written);

/** A race and its templates stack: this is what all of them add to one number. */
export const addedBy = (ancestry: readonly Values[], key: string): number =>
  sum(ancestry.map((values) => Number(values[key] ?? 0)));

function cardOf(kind: 'Race' | 'Template', written: Typed): Card {
  const values = readAncestry(written);
  const changes = (fields: readonly Field[]): string =>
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

export const HUMAN: Typed = { name: 'Human' };

export const RACE: Kind<Sheet> = {
  key: 'race',
  noun: 'race',
  plural: 'races',
  help: 'Write how it differs from the basic human, who has 10 points for each spread, speed 6 and stats of 0.',
  fields: FIELDS,
  phrases: PROPERTY_PHRASES,
  ready: [
    { written: HUMAN, source: 'book' },
    {
      written: {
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
  card: (written) => cardOf('Race', written),
};

export const TEMPLATE: Kind<Sheet> = {
  ...RACE,
  key: 'template',
  noun: 'template',
  plural: 'templates',
  help: 'A template is laid over a race, and several stack. Write what it adds or takes away.',
  ready: [
    {
      written: {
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
      written: {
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
  card: (written) => cardOf('Template', written),
};
