/** The inputs of an activity, other than its parts. */

import { compact, groupBy, omit } from 'es-toolkit';
import { listed } from '../../forms/lists';
import { capitalised, choice, int, text, toggle, type FieldSpec } from '../../forms/specs';
import { LARGEST_AREA, type Shape } from '../../grid/areas';
import {
  CATCHES,
  LINES,
  MOST_IN_A_SEQUENCE,
  TRIGGERS,
  type Activity,
  type LineName,
  type Timing,
  type Trigger,
} from '../../model/activity';
import { LONGEST_ACTIVITY_NAME, LONGEST_FLAVOUR, targetsIn } from '../activity-text/check';
import { readZoneMoments, isCountedPassive, FLAVOUR, NAME, usageOf, USAGES } from '../activity-text/fields';
import { LONGEST_RANGE } from '../activity-text/shapes';
import { LONGEST_COUNTER_NAME, MOST_OF_A_COUNTER } from '../common-sheet';
import type { Terms } from '../system/terms';
import { SHAPES, withShape, withTest, withUsage } from './changes';
import { lastsSlots } from './lasts';
import { MOST_BONUS, provisoSpec, saveSpec } from './part-slots';
import {
  asName,
  followedBy,
  bandSlots,
  inUnit,
  namesIn,
  slotAt,
  slotFor,
  withValue,
  type Slot,
  type Variant,
} from './slots';

type Slots = Slot<Activity>[];

const difficultySpec = (terms: Terms, activity: Activity, label: string): FieldSpec =>
  int(label, -MOST_BONUS, MOST_BONUS, {
    blank: terms.blankDifficulty?.(activity) ?? String(terms.usualDifficulty),
  });

function thenSaveSlots(terms: Terms, activity: Activity, hasUser: boolean): Slots {
  const { thenSave } = activity;
  const difficulty = difficultySpec(terms, activity, 'Its difficulty');
  const forces = toggle('Then a save', {
    help: 'Whoever it lands on then makes a save, as against a bite’s poison.',
  });
  return compact([
    slotFor('thenSave', forces, thenSave ? 'on' : '', (typed) =>
      typed === 'on'
        ? { ...activity, thenSave: {} }
        : omit(activity, ['thenSave', 'thenFailed', 'thenSaved']),
    ),
    thenSave &&
      slotAt(
        activity,
        'thenSave.against',
        { ...saveSpec(terms, terms.saves[0]?.label ?? 'any'), label: 'That save' },
        asName,
      ),
    thenSave && slotAt(activity, 'thenSave.dc', difficulty),
    thenSave && hasUser && slotAt(activity, 'thenSave.only', provisoSpec(terms, 'Saves only'), asName),
  ]);
}

/** The name, and what is rolled. */
export function rollSlots(terms: Terms, activity: Activity, variant: Variant): Slots {
  const { stats = [], skills, defences, saves } = terms;
  const { test, trigger, passive } = activity;
  const hasUser = variant !== 'trap';
  const at = (path: string, spec: FieldSpec): Slot<Activity> => slotAt(activity, path, spec);
  const tests = compact([
    { value: 'attack', label: 'An attack' },
    { value: 'save', label: 'A save' },
    (test === 'check' || (hasUser && skills && !trigger)) && { value: 'check', label: 'A check' },
  ]);
  const rolledWith = test === 'check' ? [...stats, ...(skills ?? [])] : stats;
  const isRolled = test === 'attack' || test === 'check';
  return compact([
    at('name', { ...NAME, wide: true }),
    (!passive || test) &&
      slotFor('test', choice('Roll', tests, { blank: 'none' }), test ?? '', (chosen) =>
        withTest(activity, (chosen || undefined) as Activity['test']),
      ),
    isRolled && at('bonus', int('Bonus', -MOST_BONUS, MOST_BONUS, { blank: hasUser ? 'its own' : '0' })),
    isRolled &&
      hasUser &&
      rolledWith.length > 0 &&
      at('stat', choice('Stat', rolledWith, { blank: 'as usual' })),
    test === 'attack' &&
      defences.length > 1 &&
      at('against', choice('Against', defences, { blank: 'as usual' })),
    test === 'save' && slotAt(activity, 'against', saveSpec(terms, saves[0]?.label ?? 'any'), asName),
    (test === 'save' || activity.dc !== undefined) && at('dc', difficultySpec(terms, activity, 'Difficulty')),
    ...(test === 'attack' || test === 'save' ? thenSaveSlots(terms, activity, hasUser) : []),
  ]);
}

function sizeSlots(activity: Activity, area: Shape): Slots {
  const size = (key: string, label: string): Slot<Activity> =>
    slotAt(activity, `area.${key}`, int(`${label}, tiles`, 1, LARGEST_AREA));
  const within = int('Range, tiles', 1, LONGEST_RANGE, area.kind === 'circle' ? { blank: 'around you' } : {});
  return compact([
    'length' in area && size('length', 'Length'),
    'width' in area && size('width', 'Width'),
    'size' in area && size('size', area.kind === 'area' ? 'Side' : 'Radius'),
    (area.kind === 'area' || area.kind === 'circle') && slotAt(activity, 'area.within', within),
  ]);
}

/** Whom it reaches. */
export function aimSlots(terms: Terms, activity: Activity): Slots {
  const { area, passive } = activity;
  if (passive && !area) return [];
  const shapes = Object.entries(SHAPES).map(([value, { label }]) => ({ value, label }));
  return [
    slotFor('area', choice('Area', shapes, { blank: 'none' }), area?.kind ?? '', (kind) =>
      withShape(activity, kind as Shape['kind'] | ''),
    ),
    ...(area
      ? [
          ...sizeSlots(activity, area).map((slot) => inUnit(terms, slot)),
          slotAt(activity, 'catches', choice('Catches', capitalised(CATCHES), { blank: 'foes' })),
        ]
      : [
          slotAt(activity, 'target', choice('Target', targetsIn(terms), { blank: 'as fits' })),
          ...bandSlots(terms, activity),
          inUnit(
            terms,
            slotAt(activity, 'range', int('Range, tiles', 1, LONGEST_RANGE, { blank: 'as usual' })),
          ),
        ]),
    ...(terms.provisoPattern || activity.only
      ? [slotAt(activity, 'only', provisoSpec(terms, 'Affects only'), asName)]
      : []),
  ];
}

/** How often it can be used, and for which action. */
export function usageSlots(terms: Terms, activity: Activity): Slots {
  const { costs } = terms;
  const kept = isCountedPassive(terms, activity.effect) && { passive: true };
  const { uses, passive } = activity;
  const rechargeOn = int('Recharges on', 1, 6, { help: 'The least that the d6 must show.' });
  return compact([
    slotFor('usage', choice('Usage', USAGES), usageOf(activity), (usage) => ({
      ...withUsage(activity, usage),
      ...kept,
    })),
    uses && slotAt(activity, 'uses.max', int('Uses', 1, 99)),
    uses?.back === 'recharge' && slotAt(activity, 'uses.rechargeOn', rechargeOn),
    costs.length > 0 && !passive && slotAt(activity, 'cost', choice('Action', costs, { blank: 'as usual' })),
  ]);
}

const TIMINGS: Record<Timing, string> = {
  reaction: 'Offered after it',
  action: 'Offered before it',
  automatic: 'Automatic',
};

/** What sets it off, and what else it costs. `counters` are those that its owner has. */
export function timingSlots(activity: Activity, variant: Variant, counters: readonly string[]): Slots {
  const { trigger, spends, uses } = activity;
  const timing = trigger?.timing ?? (variant === 'enchantment' ? 'automatic' : 'reaction');
  const counter = text('Spends a counter', LONGEST_COUNTER_NAME, { blank: 'none', suggestions: counters });
  const flag = (path: string, label: string, help: string): Slot<Activity> =>
    slotAt(activity, path, toggle(label, { help }));
  return compact([
    slotFor('trigger', choice('Trigger', TRIGGERS, { blank: 'none', wide: true }), trigger?.on ?? '', (on) =>
      on
        ? { ...omit(activity, ['passive']), trigger: { on: on as Trigger, timing } }
        : omit(activity, ['trigger']),
    ),
    trigger && slotAt(activity, 'trigger.timing', choice('Timing', TIMINGS, { wide: true })),
    slotFor('spends', counter, spends?.counter ?? '', (typed) =>
      withValue(
        activity,
        'spends',
        asName(typed) ? { amount: 1, ...spends, counter: asName(typed) } : undefined,
      ),
    ),
    spends && slotAt(activity, 'spends.amount', int('How many', 1, MOST_OF_A_COUNTER)),
    flag('anyTime', 'Out of turn', 'It can be used in anyone’s turn, for no action.'),
    flag('concentration', 'Concentration', 'What it gives ends when its user stops concentrating.'),
    (uses ?? activity.reliable) && flag('reliable', 'Reliable', 'A miss does not use it up.'),
  ]);
}

/** One step of a sequence. `known` are the abilities that its owner has. */
export const stepSlots = (activity: Activity, place: number, known: readonly string[]): Slots => [
  slotAt(
    activity,
    `sequence.${place}.name`,
    text('Ability', LONGEST_ACTIVITY_NAME, { suggestions: known, wide: true }),
  ),
  slotAt(activity, `sequence.${place}.times`, int('Times', 1, MOST_IN_A_SEQUENCE)),
  slotFor(
    `sequence.${place}.or`,
    text('Or', LONGEST_FLAVOUR, {
      blank: 'nothing else',
      help: 'Abilities that can take its place, parted by commas.',
      wide: true,
    }),
    activity.sequence?.[place]?.or?.join(', ') ?? '',
    (typed) => withValue(activity, `sequence.${place}.or`, namesIn(typed)),
  ),
];

const ZONE_ACTS = {
  'enter,end': 'On entering, and as a turn ends',
  start: 'As a turn starts',
  end: 'As a turn ends',
  enter: 'On entering',
  step: 'At each step',
};

export function zoneSlots(activity: Activity): Slots {
  const acts = activity.zoneActs?.join() ?? '';
  const choices = acts === '' || acts in ZONE_ACTS ? ZONE_ACTS : { ...ZONE_ACTS, [acts]: acts };
  return [
    ...lastsSlots(activity.zoneLasts, 'until the fight ends', true).map((slot) =>
      followedBy(slot, (lasts) => withValue(activity, 'zoneLasts', lasts)),
    ),
    slotFor(
      'zoneActs',
      choice('Acts', choices, { blank: 'on entering, and as a turn starts', wide: true }),
      acts,
      (chosen) => withValue(activity, 'zoneActs', chosen ? readZoneMoments(chosen) : undefined),
    ),
    slotAt(activity, 'zoneFollows', toggle('Follows you')),
  ];
}

export const wordingSlots = (activity: Activity): Slots => [
  slotAt(activity, 'flavour', FLAVOUR),
  slotFor(
    'keywords',
    text('Your own keywords', LONGEST_FLAVOUR, { blank: 'none', help: 'Parted by commas.', wide: true }),
    activity.keywords?.join(', ') ?? '',
    (typed) => ({ ...activity, keywords: compact(listed(typed).map((word) => word.trim())) }),
  ),
];

/** The settings that only this game has. */
export const settingSlots = (terms: Terms, activity: Activity): Slots =>
  (terms.settings ?? []).map((field) => {
    const slot = slotAt(activity, `own.${field.key}`, { blank: 'none', ...field });
    return field.unit === 'tiles' ? inUnit(terms, slot) : slot;
  });

/** More than this, and a game's settings are folded by their groups. */
const MOST_IN_A_FOLD = 20;

/** The game's settings under the titles of their folds. */
export function settingFolds(terms: Terms, activity: Activity, game: string): [string, Slots][] {
  const { settings = [] } = terms;
  const titleOf = ({ field }: Slot<Activity>): string =>
    (settings.length > MOST_IN_A_FOLD && settings.find(({ key }) => `own.${key}` === field.key)?.group) ||
    `Only in ${game}`;
  return Object.entries(groupBy(settingSlots(terms, activity), titleOf));
}

const RARE_LINES: readonly LineName[] = ['first', 'critical', 'zone'];

/** The lines that the form shows, and those that it folds away. A line that holds anything is always among them. */
export function linesShown(activity: Activity, variant: Variant): { usual: LineName[]; rare: LineName[] } {
  const { test, area, passive, sequence, thenSave } = activity;
  const hasUser = variant !== 'trap';
  const fits: Record<LineName, unknown> = {
    first: hasUser && !passive,
    hit: test,
    critical: test === 'attack',
    miss: test,
    thenFailed: thenSave,
    thenSaved: thenSave,
    effect: true,
    zone: hasUser && area,
  };
  const shown = LINES.filter((line) => fits[line] || activity[line]);
  const isUsual = (line: LineName): boolean =>
    line === 'effect' ? !test && !sequence : !RARE_LINES.includes(line) || !fits[line];
  return { usual: shown.filter(isUsual), rare: shown.filter((line) => !isUsual(line)) };
}
