/** Enchantments as things that the DM designs, in every game. */

import { upperFirst } from 'es-toolkit';
import { defineFields } from '../../forms/define';
import { formOf, readFields } from '../../forms/fields';
import { capitalised, choice, text, toggle } from '../../forms/specs';
import type { Activity } from '../../model/activity';
import { bodyOf, type DesignBody } from '../../model/design';
import { NATURES, type Enchantment } from '../../model/find';
import { cardLinesOf } from '../../rules/activity-text/card';
import { checkActivity } from '../../rules/activity-text/check';
import { NAME } from '../../rules/activity-text/fields';
import { keyOf } from '../../rules/repertoire';
import type { Card, DesignField, DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { allOf, oneOf } from '../../util/text';
import { gearTypesOf } from './kit';

export const ENCHANTMENT = 'enchantment';

const MOST_ACTIVITIES = 8;
const COLOURS = { common: undefined, magic: 'blue', rare: 'yellow', unique: 'brown' } as const;

const FIELDS = defineFields({
  name: { ...NAME, default: '' },
  rarity: choice('Rarity', capitalised(['magic', 'rare', 'unique']), { default: 'magic', blank: 'magic' }),
  nature: choice('Nature', capitalised(NATURES), { default: 'useful', blank: 'useful' }),
  text: text('Text', 400, { default: '', blank: 'what players read once they know it', wide: true }),
});

/** The things that can bear an enchantment, by the key that its `fits` has. */
const bearersIn = (system: RuleSystem): { key: string; plural: string }[] => [
  ...gearTypesOf(system),
  { key: 'precious', plural: 'precious items' },
];

const fitsKey = (bearer: string): string => `fits-${bearer}`;

const fieldsOf = onceFor((system: RuleSystem): DesignField[] => [
  ...FIELDS,
  ...bearersIn(system).map(({ key, plural }) =>
    toggle(upperFirst(plural), { key: fitsKey(key), group: 'What it fits' }),
  ),
]);

/** An ability that is lent is chosen by its name, and any uses are counted under it. */
export const isChosenByName = ({ passive, trigger, uses }: Activity): boolean =>
  !!uses || !(passive === true || trigger?.timing === 'automatic');

/** Refuses an enchantment that this game cannot play. */
export function checkEnchantment({ combat }: RuleSystem, { activities = [] }: Enchantment): void {
  for (const activity of activities) checkActivity(combat.activities.terms, activity);
  const named = activities.filter(isChosenByName);
  const twice = named.find((each, place) => named.findIndex((other) => keyOf(other) === keyOf(each)) < place);
  if (twice) refuse(`Two of its abilities are called “${twice.name}”. Give one another name.`);
}

export function enchantmentIn(system: RuleSystem, { raw, activities = [] }: DesignBody): Enchantment {
  const values = readFields(fieldsOf(system), raw);
  const { name, text, rarity, nature } = FIELDS.from(values);
  const fits = bearersIn(system).flatMap(({ key }) => (values[fitsKey(key)] ? key : []));
  return { name, text, rarity, nature, ...(activities.length > 0 && { activities }), fits };
}

const designOf = ({ fits, activities, ...values }: Enchantment): DesignBody =>
  bodyOf({
    raw: formOf({ ...values, ...Object.fromEntries(fits.map((key) => [fitsKey(key), true])) }),
    activities,
  });

/** A passive or a trigger goes by the enchantment's name, so only another name heads its lines. */
const linesOf = ({ combat }: RuleSystem, enchantment: string, activity: Activity): Card['lines'] =>
  cardLinesOf(combat.activities.terms, activity).map((line, place) =>
    place === 0 && activity.name !== enchantment
      ? { ...line, label: `${activity.name}. ${line.label}` }
      : line,
  );

function cardOf(system: RuleSystem, design: DesignBody): Card {
  const enchantment = enchantmentIn(system, design);
  const { name, text, rarity, nature, fits, activities } = enchantment;
  const bearers = bearersIn(system);
  if (fits.length === 0) refuse(`Tick what it fits: ${oneOf(bearers.map(({ plural }) => plural))}.`);
  checkEnchantment(system, enchantment);
  return {
    title: name,
    kind: `${upperFirst(rarity)}, ${nature}`,
    flavour: text,
    colour: COLOURS[rarity],
    lines: [
      {
        label: 'Fits',
        text: upperFirst(allOf(bearers.flatMap(({ key, plural }) => (fits.includes(key) ? plural : [])))),
      },
      ...(activities?.flatMap((activity) => linesOf(system, name, activity)) ?? [
        { label: 'For the DM to judge', text: '' },
      ]),
    ],
  };
}

export const enchantmentType = (system: RuleSystem): DesignType => ({
  key: ENCHANTMENT,
  noun: 'enchantment',
  plural: 'enchantments',
  help: 'Loot is rolled with these, and you can put one on any item of a parcel. Gear plays it while it is worn or wielded.',
  fields: fieldsOf(system),
  activities: { variant: 'enchantment', least: 0, most: MOST_ACTIVITIES },
  ready: (system.content.enchantments ?? []).map((each) => ({ ...designOf(each), source: 'ours' })),
  card: (raw, _house, activities = []) => cardOf(system, { raw, activities: [...activities] }),
});
