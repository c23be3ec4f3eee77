/** Words an activity for its card, from its structure. */

import { compact, uniq, upperFirst } from 'es-toolkit';
import { shapeText } from '../../grid/areas';
import { LINES, TRIGGERS, type Activity, type Part, type ZoneMoment } from '../../model/activity';
import { allOf, formatNumber, oneOf, signed } from '../../util/text';
import { saveOf, thenSaveOf } from '../activity/plans';
import { timingText } from '../activity/reactions';
import { impliesTarget, targetOf } from '../activity/use';
import { saveName } from '../conditions';
import { partsOf } from '../repertoire';
import type { Card } from '../system/designs';
import type { Terms } from '../system/terms';
import { targetsIn } from './check';
import { lastsText } from './durations';
import { lineNameOf, usageOf, USAGES } from './fields';
import { printedLine } from './part-text';

function targetText(terms: Terms, activity: Activity): string {
  const { area, catches = 'foes', range } = activity;
  const target = targetOf(terms, activity);
  const whom = area
    ? `${upperFirst(catches)} in ${shapeText(area)}`
    : targetsIn(terms).find(({ value }) => value === target)?.label;
  const within = !area && range && !impliesTarget(terms, activity) ? `, within ${range}` : '';
  return `${whom}${terms.card?.reach?.(activity) ?? within}`;
}

function usageText(activity: Activity): string {
  const usage = usageOf(activity);
  return usage === 'recharge'
    ? `Recharge ${activity.uses?.rechargeOn}+`
    : (USAGES.find(({ value }) => value === usage)?.label ?? '');
}

function whenText(terms: Terms, activity: Activity): string | undefined {
  const { passive, trigger, anyTime, cost = terms.costs[0]?.value } = activity;
  if (passive) return undefined;
  if (trigger) return timingText(terms, activity);
  return anyTime
    ? 'In anyone’s turn'
    : (terms.card?.timing?.(activity) ?? (cost && `${upperFirst(cost)} action`));
}

function termsOf(terms: Terms, activity: Activity): string[] {
  const { uses, spends, concentration } = activity;
  return compact([
    whenText(terms, activity),
    uses && uses.max > 1 && `${uses.max} uses`,
    spends && `Spends ${spends.amount} ${spends.counter}`,
    concentration && 'Concentration',
    ...(terms.card?.terms?.(activity) ?? []),
  ]);
}

const keywordsSet = ({ settings = [] }: Terms, { reliable, own }: Activity): string[] => [
  ...(reliable ? ['Reliable'] : []),
  ...settings.flatMap(({ key, label, keyword }) => (keyword && own?.[key] ? label : [])),
];

export function rollText(terms: Terms, activity: Activity): string {
  const { test, stat, bonus, against } = activity;
  if (test === 'save') {
    const save = saveOf(terms, { activity, options: {} });
    return `${upperFirst(saveName(terms, save.against))} against ${formatNumber(save.dc)}`;
  }
  const rolledWith =
    compact([stat && upperFirst(stat), bonus !== undefined && signed(bonus)]).join(' ') || 'Its own attack';
  const defence = terms.defences.find(({ value }) => value === against) ?? terms.defences[0];
  return (
    terms.card?.roll?.(activity) ??
    `${rolledWith} against ${test === 'check' ? 'a difficulty' : defence?.label}`
  );
}

const ZONE_MOMENT_TEXTS: Record<ZoneMoment, string> = {
  enter: 'on entering',
  start: 'as a turn starts there',
  end: 'as a turn ends there',
  step: 'at each step',
};

function linesOf(terms: Terms, activity: Activity): Card['lines'] {
  const { trigger, test, area, sequence, zoneLasts, keywords = [] } = activity;
  const line = (label: string, parts: readonly Part[]): Card['lines'] =>
    parts.length > 0 ? [{ label, text: printedLine(terms, parts) }] : [];
  const steps = sequence?.map(({ name, times, or = [] }) =>
    compact([oneOf([name, ...or]), times > 1 && (times === 2 ? 'twice' : `${times} times`)]).join(' '),
  );
  const then = thenSaveOf(activity);
  return [
    ...(trigger ? [{ label: 'Trigger', text: TRIGGERS[trigger.on] }] : []),
    ...(targetOf(terms, activity) === 'self' && !area
      ? []
      : [{ label: 'Target', text: targetText(terms, activity) }]),
    ...(steps ? [{ label: 'Uses', text: allOf(steps) }] : []),
    ...(test ? [{ label: 'Roll', text: rollText(terms, activity) }] : []),
    ...(activity.only ? [{ label: 'Only', text: upperFirst(activity.only) }] : []),
    ...LINES.flatMap((name) => [
      ...(then && name === 'thenFailed'
        ? [{ label: 'Then', text: compact([rollText(terms, then), then.only]).join(', ') }]
        : []),
      ...line(lineNameOf(terms, name, test), activity[name]?.filter(({ under }) => !under) ?? []),
    ]),
    ...keywords.flatMap((keyword) =>
      line(
        keyword,
        partsOf(activity).filter(({ under }) => under === keyword),
      ),
    ),
    ...(activity.zoneActs
      ? [
          {
            label: 'Zone acts',
            text: upperFirst(oneOf(activity.zoneActs.map((moment) => ZONE_MOMENT_TEXTS[moment]))),
          },
        ]
      : []),
    ...(activity.zoneFollows ? [{ label: 'Zone moves', text: 'With its maker' }] : []),
    ...(zoneLasts ? [{ label: 'Lasts', text: upperFirst(lastsText(zoneLasts)) }] : []),
  ];
}

/** An activity's rules, a line each. */
export const cardLinesOf = (terms: Terms, activity: Activity): Card['lines'] => [
  {
    label: usageText(activity),
    text: [...termsOf(terms, activity), ...keywordsSet(terms, activity), ...(activity.keywords ?? [])].join(
      ' · ',
    ),
  },
  ...linesOf(terms, activity),
];

/** An activity's card as plain text, without its name. */
export const cardTextOf = (terms: Terms, activity: Activity): string =>
  compact([
    activity.flavour,
    ...cardLinesOf(terms, activity).map(({ label, text }) => (text ? `${label}: ${text}` : label)),
  ]).join('\n');

const COLOURS: Partial<Record<string, Card['colour']>> = {
  'at-will': 'green',
  daily: 'purple',
  passive: 'blue',
};

/** An activity as a rulebook would print it. */
export function cardOf(terms: Terms, activity: Activity): Card {
  const { name, flavour, test, sequence, keywords = [] } = activity;
  const heading = termsOf(terms, activity).join(' · ');
  return {
    title: name,
    kind:
      terms.card?.kind?.(activity) ??
      (test === 'attack' || test === 'save' || sequence ? 'Attack' : 'Utility'),
    flavour,
    colour: COLOURS[usageOf(activity)] ?? 'red',
    usage: usageText(activity),
    keywords: uniq([
      ...keywords,
      ...keywordsSet(terms, activity),
      ...(terms.card?.keywords?.(activity) ?? []),
    ]),
    lines: [...(heading ? [{ label: heading, text: '' }] : []), ...linesOf(terms, activity)],
  };
}
