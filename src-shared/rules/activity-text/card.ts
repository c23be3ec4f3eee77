/** Words an activity for its card, from its structure. */

import { compact, uniq, upperFirst } from 'es-toolkit';
import { shapeText, type Shape } from '../../grid/areas';
import { LINES, TRIGGERS, type Activity, type Part, type ZoneMoment } from '../../model/activity';
import { allOf, formatNumber, oneOf, signed } from '../../util/text';
import { saveOf, thenSaveOf } from '../activity/plans';
import { timingText } from '../activity/reactions';
import { impliesTarget, targetOf } from '../activity/use';
import { saveName } from '../conditions';
import { bandEndingAt } from '../ranges';
import { partsOf } from '../repertoire';
import type { Card } from '../system/designs';
import type { Terms } from '../system/terms';
import { targetsIn } from './check';
import { distanceText } from './distances';
import { lastsText } from './durations';
import { lineNameOf, usageOf, USAGES } from './fields';
import { printedLine } from './part-text';
import { playedOf } from './played';

/** Each number in an area's text is a distance, and the one after "within" is its range. */
const areaText = (terms: Terms, area: Shape): string =>
  shapeText(area).replace(/(within )?(\d+)/g, (_all, within: string = '', digits: string) => {
    const band = within ? bandEndingAt(terms, Number(digits)) : undefined;
    return within + (band ?? distanceText(terms, Number(digits)));
  });

function targetText(terms: Terms, activity: Activity): string {
  const { area, catches = 'foes', range } = activity;
  const target = targetOf(terms, activity);
  const whom = area
    ? `${upperFirst(catches)} in ${terms.card?.area?.(area) ?? areaText(terms, area)}`
    : targetsIn(terms).find(({ value }) => value === target)?.label;
  const within =
    !area && range && !impliesTarget(terms, activity)
      ? `, within ${bandEndingAt(terms, range) ?? distanceText(terms, range)}`
      : '';
  return `${whom}${terms.card?.reach?.(activity) ?? within}`;
}

function usageText({ card }: Terms, activity: Activity): string {
  if (card?.usage) return card.usage(activity);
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
    : (terms.card?.timing?.(activity) ??
        (cost && upperFirst(/\baction$/.test(cost) ? cost : `${cost} action`)));
}

function termsOf(terms: Terms, activity: Activity): string[] {
  const { uses, spends, concentration } = activity;
  return compact([
    whenText(terms, activity),
    uses && uses.max > 1 && !terms.card?.usage && `${uses.max} uses`,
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
    const own = terms.card?.aim?.(activity, undefined);
    if (own) return own.label;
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

/** What an activity does, a line each. Where a card says how much is played, the notes stand apart at the end. */
function linesOf(terms: Terms, activity: Activity): Card['lines'] {
  const { trigger, test, area, sequence, zoneLasts, keywords = [] } = activity;
  const { saysPlayed, aim } = terms.card ?? {};
  function line(label: string, all: readonly Part[]): Card['lines'] {
    const parts = saysPlayed ? all.filter(({ kind }) => kind !== 'note') : all;
    return parts.length > 0 ? [{ label, text: printedLine(terms, parts) }] : [];
  }
  const notes = saysPlayed
    ? uniq(partsOf(activity).flatMap((part) => (part.kind === 'note' ? part.text : [])))
    : [];
  const whom = targetOf(terms, activity) === 'self' && !area ? undefined : targetText(terms, activity);
  const steps = sequence?.map(({ name, times, or = [] }) =>
    compact([oneOf([name, ...or]), times > 1 && (times === 2 ? 'twice' : `${times} times`)]).join(' '),
  );
  const then = thenSaveOf(activity);
  return [
    ...(trigger ? [{ label: 'Trigger', text: TRIGGERS[trigger.on] }] : []),
    ...compact([aim ? aim(activity, whom) : whom && { label: 'Target', text: whom }]),
    ...(steps ? [{ label: 'Uses', text: allOf(steps) }] : []),
    ...(test && !aim ? [{ label: 'Roll', text: rollText(terms, activity) }] : []),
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
    ...(notes.length > 0 ? [{ label: 'By hand', text: notes.join(' ') }] : []),
  ];
}

/** An activity's rules, a line each. */
export function cardLinesOf(terms: Terms, activity: Activity): Card['lines'] {
  const [label = '', ...rest] = compact([
    usageText(terms, activity),
    ...termsOf(terms, activity),
    ...keywordsSet(terms, activity),
    ...(activity.keywords ?? []),
  ]);
  return [{ label, text: rest.join(' · ') }, ...linesOf(terms, activity)];
}

/** An activity's card as plain text, without its name. */
export const cardTextOf = (terms: Terms, activity: Activity): string =>
  compact([
    activity.flavour,
    ...cardLinesOf(terms, activity).map(({ label, text }) => (text ? `${label}: ${text}` : label)),
    activity.text,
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
  const played = terms.card?.saysPlayed ? playedOf(activity) : undefined;
  const { before = [], after = [] } = terms.card?.lines?.(activity) ?? {};
  // The printed words say all that the notes of a text ability would.
  const does = played === 'text' && activity.text ? [] : linesOf(terms, activity);
  return {
    title: name,
    kind:
      terms.card?.kind?.(activity) ??
      (test === 'attack' || test === 'save' || sequence ? 'Attack' : 'Utility'),
    flavour,
    colour: COLOURS[usageOf(activity)] ?? 'red',
    usage: usageText(terms, activity),
    keywords: uniq([
      ...keywords,
      ...keywordsSet(terms, activity),
      ...(terms.card?.keywords?.(activity) ?? []),
    ]),
    lines: [...(heading ? [{ label: heading, text: '' }] : []), ...before, ...does, ...after],
    ...(played && { played }),
    ...(activity.text && { printed: activity.text }),
  };
}
