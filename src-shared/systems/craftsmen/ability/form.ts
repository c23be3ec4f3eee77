import type { Shape } from '../../../field/areas';
import type { Typed } from '../../../play/commands';
import { choicesOf, readFields, readNumber, type Choice, type Field } from '../../../play/fields';
import { refuse } from '../../../refusal';
import { capitalised, folded } from '../../../text';
import { COST, type Cost } from '../economy';
import { DEFENCES, type Defence, type Scaling } from '../sheet';
import { SCALING_CHOICES } from '../weapons';
import { readLasts, readLine, type Lasts, type Part } from './phrases';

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

export type Ability = Record<keyof typeof LINES, Part[]> & {
  written: Typed;
  name: string;
  usage: keyof typeof USAGES;
  uses: number;
  recharge: number;
  cost: Cost;
  /** What it costs once its uses are spent, where it can still be used. */
  later: Cost | null;
  target: keyof typeof TARGETS;
  /** Null for the weapon's own. */
  range: number | null;
  needs: 'melee' | 'ranged' | 'object' | null;
  area: Shape | null;
  catches: 'foes' | 'allies' | 'everyone';
  /** Null where nothing is rolled. */
  attack: Scaling | 'weapon' | null;
  vs: Defence | 'difficulty' | null;
  trigger: Trigger | null;
  timing: 'action' | 'reaction';
  inStance: string | null;
  zoneLasts: Lasts;
  keywords: Keyword[];
};

const KEYWORDS = {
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
type Keyword = keyof typeof KEYWORDS;

export const keywordLabel = (keyword: Keyword): string => KEYWORDS[keyword][0];

const LARGEST_AREA = 50;

function readShape(text: string): Shape {
  const [, kind, first = '', second] =
    /^(radius|burst|area|blast) ?(\d+)(?: ?(?:within|by|x) ?(\d+))?$/.exec(folded(text)) ?? [];
  const size = (digits: string): number => readNumber('An area’s size', digits, 1, LARGEST_AREA);
  if ((kind === 'radius' || kind === 'burst') && !second) return { kind: 'radius', size: size(first) };
  if (kind === 'area' && second) return { kind, size: size(first), within: size(second) };
  if (kind === 'blast' && second) return { kind, width: size(first), length: size(second) };
  return refuse(`“${text}” is not an area. Write radius 2, area 3 within 10, or blast 3 by 2.`);
}

export const DEFENCE_CHOICES: readonly Choice[] = DEFENCES.map((value) => ({
  value,
  label: capitalised(value),
  aliases: [value.replace('armor', 'armour')],
}));

const choice = (key: string, label: string, blank: string, choices: readonly Choice[]): Field => ({
  key,
  label,
  blank,
  kind: 'choice',
  choices,
});

const text = (key: string, label: string, blank: string, check?: (typed: string) => unknown): Field => ({
  key,
  label,
  blank,
  kind: 'text',
  longest: 400,
  check,
});

const LINE_HINTS = {
  first: 'before the roll',
  hit: '1[W] damage, prone',
  solid: 'added to a hit',
  miss: 'half damage',
  effect: 'hit or miss',
  zone: 'on entering, and each turn',
};

export const ABILITY_FIELDS: readonly Field[] = [
  { key: 'name', label: 'Name', kind: 'text', longest: 40 },
  choice('usage', 'Usage', 'at-will', choicesOf(USAGES)),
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
  { ...COST, blank: 'standard' },
  {
    ...COST,
    key: 'later',
    label: 'Once spent',
    blank: 'unusable',
    help: 'The action that it costs once its uses are gone.',
  },
  choice('target', 'Target', 'as fits', choicesOf(TARGETS)),
  { key: 'range', label: 'Range', kind: 'number', min: 1, max: 999, blank: 'weapon’s' },
  choice(
    'needs',
    'Needs',
    'nothing',
    choicesOf({ melee: 'Melee weapon', ranged: 'Ranged weapon', object: 'Thrown object' }),
  ),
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
  choice('attack', 'Attack stat', 'as fits', [{ value: 'weapon', label: 'Weapon’s' }, ...SCALING_CHOICES]),
  choice('vs', 'Against', 'by range', [...DEFENCE_CHOICES, { value: 'difficulty', label: 'A difficulty' }]),
  choice('trigger', 'Trigger', 'none', choicesOf(TRIGGERS)),
  choice(
    'timing',
    'Immediate',
    'reaction',
    choicesOf({ reaction: 'Reaction, after', action: 'Action, before' }),
  ),
  text('in-stance', 'Only in stance', 'any'),
  { ...text('lasts', 'Zone lasts', 'the fight', readLasts), help: 'Such as “for 3 rounds”.' },
  ...Object.entries(LINES).map(([key, label]) => ({
    ...text(key, label, LINE_HINTS[key as keyof typeof LINES], readLine),
    wide: true,
  })),
  ...Object.entries(KEYWORDS).map(([key, [label, help]]): Field => ({ key, label, help, kind: 'toggle' })),
];

export const partsOf = (ability: Ability): Part[] =>
  (Object.keys(LINES) as (keyof typeof LINES)[]).flatMap((line) => ability[line]);

function usualTarget(rolls: boolean, effect: readonly Part[]): Ability['target'] {
  const aimed = effect.filter(({ self, kind }) => !self && kind !== 'shift' && kind !== 'reminder');
  if (rolls || aimed.some(({ kind }) => kind !== 'heal' && kind !== 'modifier')) return 'foe';
  return aimed.length > 0 ? 'anyone' : 'self';
}

function read(written: Typed): Ability {
  const values = readFields(ABILITY_FIELDS, written);
  const given = <T>(key: string, otherwise: T): T => (values[key] as T | undefined) ?? otherwise;
  const line = (key: string): Part[] => readLine(given(key, ''));
  const keywords = (Object.keys(KEYWORDS) as Keyword[]).filter((keyword) => values[keyword]);
  const usage = given<Ability['usage']>(
    'usage',
    values.recharge ? 'recharge' : values.uses ? 'encounter' : 'at-will',
  );
  const attack = given<Ability['attack']>(
    'attack',
    values.hit || values.solid || values.miss ? 'weapon' : null,
  );
  const inward = usage === 'passive' || keywords.includes('stance') || values.vs === 'difficulty';
  if (usage === 'recharge' && !values.recharge) refuse('Say what it recharges on, from 1 to 6.');
  if (values.zone && !values.area) refuse('A zone needs an area.');
  if (values.trigger && values.vs === 'difficulty')
    refuse('An immediate ability cannot be rolled against a difficulty.');
  const isStanding = usage === 'passive' || keywords.includes('stance');
  if (isStanding && line('effect').some(({ kind, proviso }) => kind === 'modifier' && proviso)) {
    refuse('The modifiers of a passive or a stance always count. Put “note:” before one that has an “if”.');
  }
  return {
    written,
    name: given('name', '') || refuse('The ability needs a name.'),
    usage,
    uses: given('uses', 1),
    recharge: given('recharge', 0),
    cost: given<Cost>('cost', values.trigger ? 'free' : 'standard'),
    later: given('later', null),
    target: given('target', inward ? 'self' : usualTarget(attack !== null, line('effect'))),
    range: given('range', null),
    needs: given('needs', null),
    area: values.area ? readShape(String(values.area)) : null,
    catches: given('catches', 'foes'),
    attack,
    vs: given('vs', null),
    trigger: given('trigger', null),
    timing: given('timing', 'reaction'),
    inStance: given('in-stance', null),
    zoneLasts: values.lasts ? readLasts(String(values.lasts)) : { kind: 'fight' },
    keywords,
    first: line('first'),
    hit: line('hit'),
    solid: line('solid'),
    miss: line('miss'),
    effect: line('effect'),
    zone: line('zone'),
  };
}

const alreadyRead = new WeakMap<Typed, Ability>();

/** The one way that any ability is made, the book's general ones too. */
export function readAbility(written: Typed): Ability {
  const ability = alreadyRead.get(written) ?? read(written);
  alreadyRead.set(written, ability);
  return ability;
}
