/** Words an ability for its card. */

import { uniq, upperFirst } from 'es-toolkit';
import { shapeText } from '../../../grid/areas';
import type { Card } from '../../../rules/system/designs';
import { normalized } from '../../../util/text';
import { partsOf, type Ability } from './ability';
import { impliesTarget } from './ability-use';
import { KEYWORD_FIELDS, LINES, TARGETS, TRIGGERS, USAGES } from './fields';
import { hasManoeuvre } from './phrases';

const NEEDS = { melee: 'a melee weapon', ranged: 'a ranged weapon', object: 'an object to throw' };

/** The one-word phrases, which would tell a reader nothing as they are written. */
const SPELT_OUT: Record<string, string> = {
  grapple: 'it is grappled and marked by you',
  release: 'you let go',
  'break free': 'you break free',
  disarm: 'it drops its weapons on a random free tile beside it',
  stumble: 'it stumbles to a random free tile, provoking all but you',
  charge: 'you move up to your speed + 2 to it, then attack, trip or grapple',
  leap: 'you move up to your speed over gaps, ledges and low scenery',
  climb: 'you move by your margin, up to your speed − 1, over any ledge',
  fall: 'you take a fall’s true damage',
  lift: 'you lift it, if your Strength allows',
  vacate: 'whoever is under a large object shifts clear',
  'push by strength': 'it is pushed 1 + half your Strength',
};

export const lineText = (line: string): string =>
  upperFirst(
    line
      .split(',')
      .map((phrase) =>
        Object.hasOwn(SPELT_OUT, normalized(phrase)) ? SPELT_OUT[normalized(phrase)] : phrase.trim(),
      )
      .join(', '),
  );

function targetText({ area, catches, target, range, needs, effect }: Ability): string {
  const whom = area ? `${upperFirst(catches)} in ${shapeText(area)}` : TARGETS[target];
  const reach =
    area || impliesTarget({ target }) || hasManoeuvre(effect, 'charge') || (needs && range === null)
      ? ''
      : range === null
        ? ', in the weapon’s range'
        : `, within ${range}`;
  return whom + reach + (needs ? `, with ${NEEDS[needs]}` : '');
}

const keywordLabels = ({ keywords }: Ability): string[] =>
  KEYWORD_FIELDS.flatMap(({ label, get }) => (get(keywords) ? label : []));

const usageText = ({ usage, recharge }: Ability): string =>
  usage === 'recharge' ? `Recharge ${recharge}+` : USAGES[usage];

function termsOf({ usage, uses, cost, later, trigger, timing, inStance }: Ability): string[] {
  const how = trigger
    ? `Immediate ${timing}`
    : `${upperFirst(cost)} action${later ? `, and then ${later}` : ''}`;
  return [
    ...(usage === 'passive' ? [] : [how]),
    ...(uses > 1 ? [`${uses} uses`] : []),
    ...(inStance ? [`In ${inStance}`] : []),
  ];
}

const STATUS_KEYWORDS = new Map(
  Object.entries({ dazed: 'Daze', marked: 'Mark', prone: 'Prone', slowed: 'Slow', stunned: 'Stun' }),
);

/** The book has a card name its elements, the statuses that it gives, and a zone. */
const impliedKeywords = (ability: Ability): string[] => [
  ...partsOf(ability).flatMap((part) => {
    if (part.kind === 'damage' && part.type && part.type !== 'physical') return upperFirst(part.type);
    return (part.kind === 'status' && STATUS_KEYWORDS.get(part.name)) || [];
  }),
  ...(ability.zone.length > 0 ? ['Zone'] : []),
];

function rollText({ attack, vs, skill, needs }: Ability): string {
  const usual = needs === 'melee' ? 'Armor' : needs === 'ranged' ? 'Reflex' : 'Armor, or Reflex at range';
  const against = vs === 'difficulty' ? 'a difficulty' : vs ? upperFirst(vs) : usual;
  const stat = skill === 'professionRank' ? 'profession' : (skill ?? attack);
  return `${{ weapon: 'The weapon’s stat', none: 'No stat' }[stat as string] ?? upperFirst(stat ?? '')} against ${against}`;
}

function linesOf(ability: Ability): Card['lines'] {
  const { trigger, attack, vs, ownKeywords, raw } = ability;
  const lineLabel = (line: string, label: string): string =>
    (vs === 'difficulty' && { hit: 'Success', miss: 'Failure' }[line]) || label;
  return [
    ...(trigger ? [{ label: 'Trigger', text: TRIGGERS[trigger] }] : []),
    ...(ability.target === 'self' && !ability.area ? [] : [{ label: 'Target', text: targetText(ability) }]),
    ...(attack ? [{ label: 'Roll', text: rollText(ability) }] : []),
    ...Object.entries({ ...LINES, rider: ownKeywords[0] ?? '' }).flatMap(([line, label]) =>
      raw[line] ? { label: lineLabel(line, label), text: lineText(raw[line]) } : [],
    ),
    ...(raw.lasts ? [{ label: 'Lasts', text: upperFirst(raw.lasts) }] : []),
  ];
}

/** An ability's rules, a line each. */
export const cardOf = (ability: Ability): Card['lines'] => [
  {
    label: usageText(ability),
    text: [...termsOf(ability), ...keywordLabels(ability), ...ability.ownKeywords].join(' · '),
  },
  ...linesOf(ability),
];

const COLOURS = {
  'at-will': 'green',
  encounter: 'red',
  recharge: 'red',
  daily: 'purple',
  passive: 'blue',
} as const;

function kindText({ isFeature, isNonCombat, attack, vs }: Ability): string {
  if (isFeature) return 'Class feature';
  if (isNonCombat) return 'Non-combat';
  return attack && vs !== 'difficulty' ? 'Attack' : 'Utility';
}

/** An ability as the book would print it. */
export const printedCardOf = (ability: Ability): Card => ({
  title: ability.name,
  kind: kindText(ability),
  flavour: ability.raw.flavour,
  colour: COLOURS[ability.usage],
  usage: usageText(ability),
  keywords: uniq([...ability.ownKeywords, ...keywordLabels(ability), ...impliedKeywords(ability)]),
  lines: [
    ...(termsOf(ability).length > 0 ? [{ label: termsOf(ability).join(' · '), text: '' }] : []),
    ...linesOf(ability),
  ],
});
