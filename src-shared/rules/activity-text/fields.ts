/** The keys with which an activity is typed, in a script or a spreadsheet, and how it is read from them and written to them. */

import { compact, kebabCase, pickBy } from 'es-toolkit';
import {
  findChoice,
  formOf,
  readFields,
  readNumber,
  tidied,
  type Choice,
  type FormField,
} from '../../forms/fields';
import { listed } from '../../forms/lists';
import { capitalised, choice, int, text, toggle, type FieldSpec } from '../../forms/specs';
import type { RawFields, Value, Values } from '../../forms/values';
import { shapeText } from '../../grid/areas';
import {
  CATCHES,
  LINES,
  MOST_IN_A_SEQUENCE,
  TRIGGERS,
  ZONE_MOMENTS,
  type ZoneMoment,
  type Activity,
  type Catches,
  type LineName,
  type Part,
  type Timing,
  type Trigger,
} from '../../model/activity';
import type { Recovery, Resource } from '../../model/resource';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { allOf, normalized, oneOf, signed } from '../../util/text';
import { MOST_OF_A_COUNTER } from '../common-sheet';
import { readSaveName } from '../saves';
import type { DesignField } from '../system/designs';
import type { Terms } from '../system/terms';
import {
  checkActivity,
  LONGEST_ACTIVITY_NAME,
  LONGEST_FLAVOUR,
  LONGEST_TEXT,
  requireProviso,
  targetsIn,
} from './check';
import { lastsText, readLasts } from './durations';
import { lineText } from './part-text';
import { readLine } from './phrases';
import { LONGEST_RANGE, readShape, SHAPE_EXAMPLES } from './shapes';

/** How often an activity can be used, with when its uses come back. */
export const USAGES: readonly (Choice & { back?: Recovery })[] = [
  { value: 'at-will', label: 'At-will' },
  { value: 'encounter', label: 'Encounter', aliases: ['fight'], back: 'fight' },
  { value: 'daily', label: 'Daily', aliases: ['day'], back: 'day' },
  { value: 'recharge', label: 'Recharge', back: 'recharge' },
  { value: 'passive', label: 'Passive' },
  { value: 'turn', label: 'Each turn', back: 'turn' },
  { value: 'round', label: 'Each round', back: 'round' },
  { value: 'rest', label: 'Between rests', back: 'rest' },
  { value: 'long-rest', label: 'Between long rests', back: 'long rest' },
  { value: 'limited', label: 'Limited' },
];

export function usageOf({ passive, uses }: Activity): string {
  if (!uses) return passive ? 'passive' : 'at-will';
  return (uses.back && USAGES.find(({ back }) => back === uses.back)?.value) ?? 'limited';
}

/** Whether these parts make a passive that works only so often. It stays a passive whatever usage it is given. */
export const isCountedPassive = ({ parts = [] }: Terms, effect: readonly Part[] = []): boolean =>
  effect.some(
    (part) => part.kind === 'own' && parts.some(({ name, counted }) => counted && name === part.name),
  );

const LINE_NAMES: Record<LineName, string> = {
  first: 'First',
  hit: 'Hit',
  critical: 'Critical hit',
  miss: 'Miss',
  thenFailed: 'If that fails',
  thenSaved: 'If that succeeds',
  effect: 'Effect',
  zone: 'Zone',
};

const BY_TEST: Partial<Record<string, Partial<Record<LineName, string>>>> = {
  save: { hit: 'Failed save', miss: 'Successful save' },
  check: { hit: 'Success', miss: 'Failure' },
};

export const lineNameOf = (terms: Terms, line: LineName, test?: Activity['test']): string =>
  BY_TEST[test ?? '']?.[line] ?? terms.lineNames?.[line] ?? LINE_NAMES[line];

const TIMINGS: Record<Timing, string> = {
  reaction: 'Reaction, after',
  action: 'Action, before',
  automatic: 'Automatic',
};

export const NAME = text('Name', LONGEST_ACTIVITY_NAME);
export const FLAVOUR = text('Flavour text', LONGEST_FLAVOUR, {
  blank: 'how it looks, in a sentence',
  aliases: ['flavor'],
  wide: true,
});

const SOURCE_TEXT = text('Text as printed', LONGEST_TEXT, {
  blank: 'none',
  wide: true,
  rare: true,
});

/** Reads "weapon", a bonus, a stat, or a stat with a bonus. */
function readAttack({ stats = [], skills = [] }: Terms, typed: string): Pick<Activity, 'stat' | 'bonus'> {
  const [, word = '', digits] =
    /^(.*?) ?([+-]? ?\d{1,3})?$/.exec(normalized(typed).replace(/[−–]/, '-')) ?? [];
  const known = [...stats, ...skills];
  const stat = findChoice(known, word)?.value;
  if (!stat && word !== '' && !(word === 'weapon' && !digits))
    refuse(
      `Attack stat is ${oneOf(['weapon', ...known.map(({ value }) => value), 'a bonus such as +4'])}, not “${typed}”.`,
    );
  return { ...(stat && { stat }), ...(digits && { bonus: Number(digits.replace(' ', '')) + 0 }) };
}

/** Reads "legendary", "2 legendary" or "legendary 2". */
function readSpends(typed: string): NonNullable<Activity['spends']> {
  const [, before, counter = '', after] = /^(?:(\d+) )?(.+?)(?: (\d+))?$/.exec(normalized(typed)) ?? [];
  return { counter, amount: readNumber('The amount spent', before ?? after ?? '1', 1, MOST_OF_A_COUNTER) };
}

/** Reads "Bite, Claw x2" or "Bite, 2 Claw". Alternatives are parted by "|". */
const readSequence = (typed: string): NonNullable<Activity['sequence']> =>
  listed(typed).map((entry) => {
    const [, before, name = '', after] =
      /^(?:(\d+) ?[x×]? )?(.+?)(?: [x×] ?(\d+))?$/i.exec(entry.trim()) ?? [];
    const [first = '', ...or] = name.split('|').map((each) => each.trim());
    return {
      name: first,
      ...(or.length > 0 && { or }),
      times: readNumber(`How often ${name} is used`, before ?? after ?? '1', 1, MOST_IN_A_SEQUENCE),
    };
  });

/** Reads "con 11", with any proviso after it. Either half may be left out, and "yes" leaves out both. */
function readThenSave(terms: Terms, typed: string): NonNullable<Activity['thenSave']> {
  const [, save = '', only] = /^(.*?) ?(\b(?:if|unless) .+)?$/.exec(normalized(typed)) ?? [];
  const [, against, dc] = /^(.*?) ?(?:(?:dc )?(-?\d{1,3}))?$/.exec(save) ?? [];
  requireProviso(terms, only);
  return {
    ...(against && against !== 'yes' && { against: readSaveName(terms, against) }),
    ...(dc && { dc: Number(dc) + 0 }),
    ...(only && { only }),
  };
}

export const readZoneMoments = (typed: string): ZoneMoment[] =>
  listed(typed).map(
    (word) =>
      ZONE_MOMENTS.find((moment) => moment === normalized(word)) ??
      refuse(`A zone acts on ${oneOf(ZONE_MOMENTS)}, not “${word.trim()}”.`),
  );

const keyed = (group: string | undefined, specs: Record<string, FieldSpec | false>): DesignField[] =>
  Object.entries(specs).flatMap(([key, spec]) => (spec ? { key, ...(group && { group }), ...spec } : []));

const usualFields = onceFor((terms: Terms): DesignField[] => {
  const line = (label: string, blank: string, more: object = {}): FieldSpec =>
    text(label, LONGEST_TEXT, {
      blank,
      wide: true,
      phrased: true,
      check: (typed: string) => void readLine(terms, typed),
      ...more,
    });
  const name = (key: LineName): string => lineNameOf(terms, key);
  const against = [
    ...terms.defences,
    ...(terms.skills ? [{ value: 'difficulty', label: 'A difficulty' }] : []),
  ];
  return [
    ...keyed(undefined, {
      name: NAME,
      usage: choice('Usage', USAGES, { blank: 'at-will' }),
      cost: terms.costs.length > 0 && choice('Action', terms.costs, { blank: terms.costs[0]?.value ?? '' }),
      flavour: FLAVOUR,
      text: SOURCE_TEXT,
      uses: int('Uses', 1, 99, { blank: '1' }),
      recharge: int('Recharges on', 1, 6, { blank: 'never', help: 'The least that the d6 must show.' }),
      spends: text('Spends', 60, {
        blank: 'no counter',
        help: 'A counter, such as “2 legendary”.',
        check: readSpends,
      }),
    }),
    ...keyed('What it does', {
      hit: line(name('hit'), '1[W] damage, prone', {
        aliases: ['failed', 'fail'],
        help: 'Also for a failed save.',
      }),
      critical: line(name('critical'), 'added to a hit', { aliases: ['solid'] }),
      miss: line(name('miss'), 'half damage', { aliases: ['saved'], help: 'Also for a successful save.' }),
      'then-save': text('Then a save', 200, {
        blank: 'none',
        help: 'A save that follows a hit, such as “con 11”.',
        check: (typed: string) => void readThenSave(terms, typed),
      }),
      'then-failed': line(name('thenFailed'), 'prone'),
      'then-saved': line(name('thenSaved'), 'half damage'),
      effect: line(name('effect'), 'hit or miss'),
      first: line(name('first'), 'before the roll'),
      zone: line(name('zone'), 'on entering, and each turn'),
      sequence: text('Uses in turn', 600, {
        blank: 'Bite, Claw x2',
        wide: true,
        aliases: ['multiattack'],
        check: readSequence,
      }),
      keywords: text('Your own keywords', 400, { blank: 'Momentum, Magic', help: 'Parted by commas.' }),
      rider: line('Rider', 'what your first keyword adds', {
        help: 'It stands under your first keyword, and is played with Hit, or with Effect where nothing is rolled.',
      }),
    }),
    ...keyed('Aim', {
      target: choice('Target', targetsIn(terms), { blank: 'as fits' }),
      attack: text('Attack stat', 40, {
        blank: 'as fits',
        check: (typed: string) => void readAttack(terms, typed),
      }),
      vs: choice('Against', against, { blank: 'as usual' }),
      save: text('Save', 20, { blank: 'none', check: (typed: string) => void readSaveName(terms, typed) }),
      dc: int('Save difficulty', -999, 999, { blank: String(terms.usualDifficulty) }),
      range: int('Range', 1, LONGEST_RANGE, { blank: 'as usual' }),
      area: text('Area', 80, { blank: 'cone 6', help: `${SHAPE_EXAMPLES}.`, check: readShape }),
      catches: choice('Area catches', capitalised(CATCHES), { blank: 'foes' }),
      only: text('Affects only', 200, {
        blank: 'anyone',
        help: 'A proviso, such as “if bloodied”.',
        check: (typed: string) => requireProviso(terms, normalized(typed)),
      }),
      'zone-acts': text('Zone acts on', 40, {
        blank: 'enter, start',
        help: `Any of ${allOf(ZONE_MOMENTS)}.`,
        check: readZoneMoments,
      }),
      'zone-follows': toggle('Zone follows you'),
      lasts: text('Zone lasts', 80, {
        blank: 'the fight',
        help: 'Such as “for 3 rounds”.',
        check: readLasts,
      }),
    }),
    ...keyed('When', {
      trigger: choice('Trigger', TRIGGERS, { blank: 'none' }),
      timing: choice('Immediate', TIMINGS, { blank: 'reaction' }),
      'any-time': toggle('Out of turn', {
        aliases: ['out-of-turn'],
        help: 'It can be used in anyone’s turn, for no action.',
      }),
      concentration: toggle('Concentration', {
        help: 'What it gives ends when its user stops concentrating.',
      }),
      reliable: toggle('Reliable', { help: 'A miss does not use it up.' }),
    }),
    ...(terms.settings ?? []),
  ];
});

/** Every key that an activity can be typed with. A game's shorthand takes the place of a usual key of the same name. */
export const activityFields = onceFor((terms: Terms): DesignField[] => {
  const own: readonly FormField[] = terms.shorthand?.fields ?? [];
  return [...usualFields(terms).filter(({ key }) => !own.some((field) => field.key === key)), ...own];
});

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
    area: parsed('area', readShape),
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
