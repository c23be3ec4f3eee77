/** Races, and the templates that stack on them. */

import { mapValues, sumBy, upperFirst } from 'es-toolkit';
import { defineFields, sharing, type Read } from '../../../forms/define';
import { choicesOf } from '../../../forms/fields';
import { eachOf, int, text, type FieldSpec } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import { FLAVOUR, NAME } from '../../../rules/activity-text/fields';
import { readResistances } from '../../../rules/common-sheet';
import type { Card, DesignType } from '../../../rules/system/designs';
import { signed } from '../../../util/text';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/properties';
import { lineText } from '../ability/vocabulary';
import type { Sheet } from '../sheet';
import { COMBAT_STATS, NON_COMBAT_STATS } from '../terms';
import { cardLines } from './raw';

/** The basic human's points for combat stats, and again for non-combat stats. */
export const HUMAN_POINTS = 10;

const CHANGE = { default: 0, blank: '0' };
const ALWAYS = { group: 'Always true of it' };

const STATS = eachOf([...COMBAT_STATS, ...NON_COMBAT_STATS], (stat) =>
  int(upperFirst(stat), -99, 99, CHANGE),
);
const POINTS = {
  combatPoints: int('Combat points', -99, 99, CHANGE),
  skillPoints: int('Non-combat points', -99, 99, CHANGE),
};
const BODY = {
  hp: int('HP', -99, 99, CHANGE),
  speed: int('Speed', -99, 99, CHANGE),
  initiative: int('Initiative', -99, 99, CHANGE),
};
export type Change = keyof (typeof STATS & typeof POINTS & typeof BODY);

export const ANCESTRY_FIELDS = defineFields({
  name: NAME,
  flavour: FLAVOUR,
  ...sharing({ group: 'Added to the starting stats' }, STATS),
  ...sharing({ group: 'More or fewer points to spend' }, POINTS),
  ...sharing({ group: 'Added to the body' }, BODY),
  resist: text('Resists', 60, { ...ALWAYS, blank: 'fire 5, cold half', check: readResistances }),
  vulnerable: text('Vulnerable to', 60, { ...ALWAYS, blank: 'holy double', check: readResistances }),
  effect: { ...PROPERTIES, ...ALWAYS },
});
export type Ancestry = Read<typeof ANCESTRY_FIELDS>;

/** A race and its templates stack: this is how much all of them add to one number. */
export const addedBy = (ancestry: readonly Ancestry[], name: Change): number =>
  sumBy(ancestry, (each) => each[name]);

function cardOf(kind: 'Race' | 'Template', raw: RawFields): Card {
  const ancestry = ANCESTRY_FIELDS.read(raw);
  const changes = <Name extends Change>(specs: Record<Name, FieldSpec>): string =>
    choicesOf(mapValues(specs, ({ label }) => label))
      .flatMap(({ value: name, label }) => (ancestry[name] ? `${label} ${signed(ancestry[name])}` : []))
      .join(', ');
  const points = `${HUMAN_POINTS + ancestry.combatPoints} combat and ${HUMAN_POINTS + ancestry.skillPoints} non-combat points`;
  return {
    title: ancestry.name ?? kind,
    kind,
    flavour: ancestry.flavour,
    colour: kind === 'Race' ? 'green' : 'purple',
    lines: cardLines({
      Stats: changes(STATS),
      'To spend': kind === 'Race' ? points : changes(POINTS),
      Body: changes(BODY),
      Resists: ancestry.resist,
      'Vulnerable to': ancestry.vulnerable,
      Properties: ancestry.effect && lineText(ancestry.effect),
    }),
  };
}

export const HUMAN: RawFields = { name: 'Human' };

export const RACE: DesignType<Sheet> = {
  key: 'race',
  noun: 'race',
  plural: 'races',
  help: 'Write how it differs from the basic human, who has 10 points for each spread, speed 6 and stats of 0.',
  fields: ANCESTRY_FIELDS,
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
