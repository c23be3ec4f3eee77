/** The keys with which an activity is typed, in a script or a spreadsheet. */

import { findChoice, readNumber, type Choice, type FormField } from '../../forms/fields';
import { listed } from '../../forms/lists';
import { capitalised, choice, int, text, toggle, type FieldSpec } from '../../forms/specs';
import {
  CATCHES,
  MOST_IN_A_SEQUENCE,
  TRIGGERS,
  ZONE_MOMENTS,
  type ZoneMoment,
  type Activity,
  type LineName,
  type Part,
  type Timing,
} from '../../model/activity';
import type { Recovery } from '../../model/resource';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { allOf, normalized, oneOf } from '../../util/text';
import { MOST_OF_A_COUNTER } from '../common-sheet';
import { takingBands } from '../ranges';
import { readSaveName } from '../saves';
import type { DesignField } from '../system/designs';
import type { Terms } from '../system/terms';
import { LONGEST_ACTIVITY_NAME, LONGEST_FLAVOUR, LONGEST_TEXT, requireProviso, targetsIn } from './check';
import { readLasts } from './durations';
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
export function readAttack(
  { stats = [], skills = [] }: Terms,
  typed: string,
): Pick<Activity, 'stat' | 'bonus'> {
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
export function readSpends(typed: string): NonNullable<Activity['spends']> {
  const [, before, counter = '', after] = /^(?:(\d+) )?(.+?)(?: (\d+))?$/.exec(normalized(typed)) ?? [];
  return { counter, amount: readNumber('The amount spent', before ?? after ?? '1', 1, MOST_OF_A_COUNTER) };
}

/** Reads "Bite, Claw x2" or "Bite, 2 Claw". Alternatives are parted by "|". */
export const readSequence = (typed: string): NonNullable<Activity['sequence']> =>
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
export function readThenSave(terms: Terms, typed: string): NonNullable<Activity['thenSave']> {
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

export const usualFields = onceFor((terms: Terms): DesignField[] => {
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
      range: int('Range', 1, LONGEST_RANGE, { blank: 'as usual', ...takingBands(terms) }),
      area: text('Area', 80, {
        blank: 'cone 6',
        help: `${SHAPE_EXAMPLES}.`,
        check: (typed: string) => void readShape(typed, terms),
      }),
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
