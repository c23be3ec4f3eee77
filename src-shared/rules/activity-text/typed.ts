/** Reads an activity from the keys with which it is typed, and writes it to them. */

import { compact, kebabCase, pickBy } from 'es-toolkit';
import { formOf, readFields, tidied } from '../../forms/fields';
import type { RawFields, Value, Values } from '../../forms/values';
import { shapeText } from '../../grid/areas';
import {
  LINES,
  type Activity,
  type Catches,
  type Part,
  type Timing,
  type Trigger,
} from '../../model/activity';
import type { Resource } from '../../model/resource';
import { refuse } from '../../util/refusal';
import { normalized, signed } from '../../util/text';
import { readSaveName } from '../saves';
import type { Terms } from '../system/terms';
import { checkActivity } from './check';
import { lastsText, readLasts } from './durations';
import { lineText } from './part-text';
import { readLine } from './phrases';
import { readShape } from './shapes';
import {
  activityFields,
  isCountedPassive,
  readAttack,
  readSequence,
  readSpends,
  readThenSave,
  readZoneMoments,
  usageOf,
  USAGES,
  usualFields,
} from './fields';

function usesIn({ usage, uses, recharge }: Values): Resource | undefined {
  const chosen = usage ?? (recharge ? 'recharge' : uses ? 'encounter' : 'at-will');
  if (chosen === 'at-will' || chosen === 'passive') return undefined;
  const back = USAGES.find(({ value }) => value === chosen)?.back;
  return {
    max: Number(uses ?? 1),
    ...(back && { back }),
    ...(back === 'recharge' && recharge && { rechargeOn: Number(recharge) }),
  };
}

function testIn(terms: Terms, { attack, vs, save, dc }: Values, hasOutcomes: boolean): Partial<Activity> {
  const rolledWith = attack === undefined ? {} : readAttack(terms, String(attack));
  if (save !== undefined || (dc !== undefined && attack === undefined && vs === undefined)) {
    if (attack !== undefined || vs !== undefined)
      refuse(
        'An ability is an attack or calls for a save, not both. For a hit that a save ends, write “(save ends)”.',
      );
    return { test: 'save', against: save === undefined ? undefined : readSaveName(terms, String(save)) };
  }
  const isSkill = terms.skills?.some(({ value }) => value === rolledWith.stat);
  if (vs === 'difficulty' || (isSkill && vs === undefined)) return { test: 'check', ...rolledWith };
  const against = vs === undefined ? undefined : String(vs);
  return attack !== undefined || hasOutcomes ? { test: 'attack', against, ...rolledWith } : { against };
}

/** An activity without the keys that say nothing, so that equal activities are stored alike. */
export const trimmed = (activity: Activity): Activity =>
  pickBy(activity, (value, key) => {
    if (typeof value === 'object') return key === 'thenSave' || Object.keys(value).length > 0;
    return value !== undefined && value !== false && (value !== '' || key === 'name');
  }) as Activity;

/** Reads what was typed, and refuses it with the reason where it cannot be played. */
export function readActivity(terms: Terms, typed: RawFields): Activity {
  const raw = tidied(activityFields(terms), typed);
  const values = readFields(usualFields(terms), terms.shorthand?.expand(raw) ?? raw);
  const parsed = <Parsed>(key: string, parse: (text: string) => Parsed): Parsed | undefined =>
    values[key] === undefined ? undefined : parse(String(values[key]));
  const line = (key: string): Part[] => parsed(key, (text) => readLine(terms, text)) ?? [];
  const keywords = parsed('keywords', (text) => text.split(',').flatMap((word) => word.trim() || []));
  const rider = line('rider').map((part) => ({ ...part, under: keywords?.[0] ?? '' }));
  const test = testIn(
    terms,
    values,
    ['hit', 'critical', 'miss'].some((key) => key in values),
  );
  const isCounted = isCountedPassive(terms, line('effect'));
  const activity = trimmed({
    name: parsed('name', String) ?? '',
    flavour: parsed('flavour', String),
    // A field keeps no line breaks, and a stat block's paragraphs need theirs.
    text: parsed('text', (flat) => raw.text?.replace(/[^\S\n]+/g, ' ') ?? flat),
    keywords,
    passive: values.usage === 'passive' || isCounted,
    cost: parsed('cost', String),
    anyTime: values['any-time'] === true,
    trigger: parsed('trigger', (on) => ({
      on: on as Trigger,
      timing: (values.timing ?? 'reaction') as Timing,
    })),
    uses: usesIn(
      isCounted && values.uses && (values.usage ?? 'passive') === 'passive'
        ? { ...values, usage: 'long-rest' }
        : values,
    ),
    reliable: values.reliable === true,
    spends: parsed('spends', readSpends),
    concentration: values.concentration === true,
    target: parsed('target', String),
    range: parsed('range', Number),
    area: parsed('area', (text) => readShape(text, terms)),
    catches: values.catches as Catches | undefined,
    only: parsed('only', normalized),
    ...test,
    dc: parsed('dc', Number),
    first: line('first'),
    hit: [...line('hit'), ...(test.test ? rider : [])],
    critical: line('critical'),
    miss: line('miss'),
    thenSave: parsed('then-save', (typed) => readThenSave(terms, typed)),
    thenFailed: line('then-failed'),
    thenSaved: line('then-saved'),
    effect: [...line('effect'), ...(test.test ? [] : rider)],
    zone: line('zone'),
    zoneLasts: parsed('lasts', readLasts),
    zoneActs: parsed('zone-acts', readZoneMoments),
    zoneFollows: values['zone-follows'] === true,
    sequence: parsed('sequence', readSequence),
    own: Object.fromEntries(
      (terms.settings ?? []).flatMap(({ key }) =>
        values[key] === undefined || values[key] === false ? [] : [[key, values[key]]],
      ),
    ),
  });
  checkActivity(terms, activity);
  return activity;
}

function attackText({ test, stat, bonus, hit, critical, miss }: Activity): string | undefined {
  if (test !== 'attack' && test !== 'check') return undefined;
  const given = compact([stat, bonus !== undefined && signed(bonus)]).join(' ');
  return given || (test === 'attack' && !(hit ?? critical ?? miss) ? 'weapon' : undefined);
}

/** An activity as it would be typed. Reading that gives the same activity. */
export function writeActivity(terms: Terms, activity: Activity): RawFields {
  const { test, against, uses, spends, trigger, area, zoneLasts, sequence, thenSave } = activity;
  const phrases = (line: readonly Part[] = [], isRider: boolean = false): string =>
    lineText(
      terms,
      line.filter(({ under }) => (under !== undefined) === isRider),
    );
  const usage = usageOf(activity);
  const isSave = test === 'save';
  const values: Record<string, Value | undefined> = {
    name: activity.name,
    usage: usage === 'at-will' || usage === 'recharge' ? undefined : usage,
    cost: activity.cost,
    flavour: activity.flavour,
    text: activity.text,
    uses: uses && uses.max > 1 ? uses.max : undefined,
    recharge: uses?.rechargeOn,
    spends: spends && `${spends.amount} ${spends.counter}`,
    ...Object.fromEntries(LINES.map((line) => [kebabCase(line), phrases(activity[line])])),
    'then-save':
      thenSave && (compact([thenSave.against, thenSave.dc?.toString(), thenSave.only]).join(' ') || 'yes'),
    sequence: sequence
      ?.map(({ name, times, or = [] }) => [name, ...or].join(' | ') + (times > 1 ? ` x${times}` : ''))
      .join(', '),
    keywords: activity.keywords?.join(', '),
    rider: phrases(test ? activity.hit : activity.effect, true),
    target: activity.target,
    attack: attackText(activity) ?? (test === 'attack' && activity.dc !== undefined ? 'weapon' : undefined),
    vs: test === 'check' ? 'difficulty' : isSave ? undefined : against,
    save: isSave ? against : undefined,
    dc: activity.dc ?? (isSave && !against ? terms.usualDifficulty : undefined),
    range: activity.range,
    area: area && shapeText(area),
    catches: activity.catches,
    only: activity.only,
    lasts: zoneLasts && lastsText(zoneLasts),
    'zone-acts': activity.zoneActs?.join(', '),
    'zone-follows': activity.zoneFollows,
    trigger: trigger?.on,
    timing: trigger?.timing === 'reaction' ? undefined : trigger?.timing,
    'any-time': activity.anyTime,
    concentration: activity.concentration,
    reliable: activity.reliable,
    ...activity.own,
  };
  const raw = formOf(
    pickBy(values, (value) => value !== undefined && value !== '' && value !== false) as Values,
  );
  // A game may read a name alone as a check, so an activity that is only a name says a little more there.
  return !test && !raw.vs && terms.shorthand?.expand(raw).vs ? { ...raw, usage } : raw;
}
