import { upperFirst } from 'es-toolkit';
import { choicesOf, readNumber, under, type Choice, type FormField } from '../../../forms/fields';
import type { Shape } from '../../../grid/areas';
import type { DesignField } from '../../../rules/system/designs';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { COST } from '../economy';
import { DEFENCES } from '../sheet';
import { LEISURE_STATS, type Skill } from '../skills';
import { SCALING_CHOICES } from '../weapons';
import { readLasts, readLine } from './phrases';

export const USAGES = {
  'at-will': 'At-will',
  encounter: 'Encounter',
  daily: 'Daily',
  recharge: 'Recharge',
  passive: 'Passive',
};

export const TARGETS = {
  foe: 'A foe',
  ally: 'An ally or you',
  anyone: 'Anyone',
  self: 'You',
  captive: 'Whom you grapple',
  captor: 'Your grappler',
  helpless: 'A helpless foe',
};

export const TRIGGERS = {
  attacked: 'You are attacked',
  'is-hit': 'You are hit',
  'is-missed': 'You are missed',
  damaged: 'You take damage',
  bloodied: 'You become bloodied',
  'ally-hit': 'An ally is hit',
  hits: 'You hit',
  'solid-hit': 'You land a solid hit',
  'foe-moves': 'An adjacent foe moves',
};
export type Trigger = keyof typeof TRIGGERS;

export const LINES = {
  first: 'First',
  hit: 'Hit',
  solid: 'Solid hit',
  miss: 'Miss',
  effect: 'Effect',
  zone: 'Zone',
};

export const KEYWORDS = {
  reliable: ['Reliable', 'A miss does not use it up.'],
  stance: ['Stance', 'Its modifiers last until another stance, or the end of the fight.'],
  opportunity: ['Opportunity', 'It can serve as an attack of opportunity.'],
  straights: ['Critical straights', 'Three rising faces in a row, such as 2, 3, 4, are a critical hit.'],
  once: ['Once a target', 'No creature can be its target twice in one fight.'],
  'with-advantage': [
    'Needs advantage',
    'Its trigger counts only against a foe over whom you have advantage.',
  ],
} as const;
export type Keyword = keyof typeof KEYWORDS;

export const keywordLabel = (keyword: Keyword): string => KEYWORDS[keyword][0];

const LARGEST_AREA = 50;

export function readShape(text: string): Shape {
  const [, kind, first = '', second] =
    /^(radius|burst|area|blast) ?(\d+)(?: ?(?:within|by|x) ?(\d+))?$/.exec(normalized(text)) ?? [];
  const size = (digits: string): number => readNumber('An area’s size', digits, 1, LARGEST_AREA);
  if ((kind === 'radius' || kind === 'burst') && !second) return { kind: 'radius', size: size(first) };
  if (kind === 'area' && second) return { kind, size: size(first), within: size(second) };
  if (kind === 'blast' && second) return { kind, width: size(first), length: size(second) };
  return refuse(`“${text}” is not an area. Write radius 2, area 3 within 10, or blast 3 by 2.`);
}

export const DEFENCE_CHOICES: readonly Choice[] = DEFENCES.map((value) => ({
  value,
  label: upperFirst(value),
  aliases: [value.replace('armor', 'armour')],
}));

const choice = (key: string, label: string, blank: string, choices: readonly Choice[]): FormField => ({
  key,
  label,
  blank,
  kind: 'choice',
  choices,
});

const text = (key: string, label: string, blank: string, check?: (typed: string) => unknown): FormField => ({
  key,
  label,
  blank,
  kind: 'text',
  longest: 80,
  check,
});

const LONG = { kind: 'text', longest: 400 } as const;

const line = (key: string, label: string, hint: string): DesignField => ({
  ...text(key, label, hint, readLine),
  ...LONG,
  wide: true,
  phrased: true,
});

export const NAME: FormField = { key: 'name', label: 'Name', kind: 'text', longest: 40 };

export const FLAVOUR: FormField = {
  ...text('flavour', 'Flavour text', 'how it looks, in a sentence'),
  ...LONG,
  aliases: ['flavor'],
  wide: true,
};

/** What a non-combat ability can roll, by the word that is written for it. */
export const SKILL_WORDS: Record<string, Skill> = {
  ...Object.fromEntries(LEISURE_STATS.map((stat) => [stat, stat])),
  profession: 'professionRank',
};

export const ABILITY_FIELDS: readonly DesignField[] = [
  NAME,
  choice('usage', 'Usage', 'at-will', choicesOf(USAGES)),
  { ...COST, blank: 'standard' },
  FLAVOUR,
  { key: 'uses', label: 'Uses', kind: 'number', min: 1, max: 20, blank: '1' },
  {
    key: 'recharge',
    label: 'Recharges on',
    kind: 'number',
    min: 1,
    max: 6,
    blank: 'never',
    help: 'The least that the d6 must show.',
  },
  {
    key: 'feature',
    label: 'Class feature',
    kind: 'toggle',
    help: 'It is not counted against the level table.',
  },
  { key: 'non-combat', label: 'Non-combat', kind: 'toggle', help: 'Any roll is against a difficulty.' },
  ...under(
    'What it does',
    line('hit', LINES.hit, '1[W] damage, prone'),
    line('solid', LINES.solid, 'added to a hit'),
    line('miss', LINES.miss, 'half damage'),
    line('effect', LINES.effect, 'hit or miss'),
    line('first', LINES.first, 'before the roll'),
    line('zone', LINES.zone, 'on entering, and each turn'),
    { ...text('keywords', 'Your own keywords', 'Momentum, Magic'), ...LONG, help: 'Parted by commas.' },
    {
      ...line('rider', 'Rider', 'what your first keyword adds'),
      help: 'It stands under your first keyword, and is played with Hit, or with Effect where nothing is rolled.',
    },
  ),
  ...under(
    'Aim',
    choice('target', 'Target', 'as fits', choicesOf(TARGETS)),
    choice(
      'needs',
      'Needs',
      'nothing',
      choicesOf({ melee: 'Melee weapon', ranged: 'Ranged weapon', object: 'Thrown object' }),
    ),
    choice('attack', 'Attack stat', 'as fits', [
      { value: 'weapon', label: 'Weapon’s' },
      ...SCALING_CHOICES,
      ...Object.keys(SKILL_WORDS).map((value) => ({ value, label: upperFirst(value) })),
    ]),
    choice('vs', 'Against', 'by range', [...DEFENCE_CHOICES, { value: 'difficulty', label: 'A difficulty' }]),
    { key: 'range', label: 'Range', kind: 'number', min: 1, max: 999, blank: 'weapon’s' },
    {
      ...text('area', 'Area', 'blast 3 by 2', readShape),
      help: 'radius 2, area 3 within 10, or blast 3 by 2.',
    },
    choice(
      'catches',
      'Area catches',
      'foes',
      choicesOf({ foes: 'Foes', allies: 'Allies', everyone: 'Everyone' }),
    ),
    { ...text('lasts', 'Zone lasts', 'the fight', readLasts), help: 'Such as “for 3 rounds”.' },
  ),
  ...under(
    'When',
    choice('trigger', 'Trigger', 'none', choicesOf(TRIGGERS)),
    choice(
      'timing',
      'Immediate',
      'reaction',
      choicesOf({ reaction: 'Reaction, after', action: 'Action, before' }),
    ),
    text('in-stance', 'Only in stance', 'any'),
    {
      ...COST,
      key: 'later',
      label: 'Once spent',
      blank: 'unusable',
      help: 'The action that it costs once its uses are gone.',
    },
  ),
  ...under(
    'Keywords',
    ...Object.entries(KEYWORDS).map(([key, [label, help]]): FormField => ({
      key,
      label,
      help,
      kind: 'toggle',
    })),
  ),
];
