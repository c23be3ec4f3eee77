/** The form in which every ability is written, whether it is the book's, a creature's own or an enchantment's. */

import { defineFields, group, sharing, type Read } from '../../../forms/define';
import { readNumber, type Choice } from '../../../forms/fields';
import { capitalised, choice, int, text, toggle } from '../../../forms/specs';
import type { Shape } from '../../../grid/areas';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { COSTS } from '../economy';
import { SKILL_WORDS, type SkillWord } from '../skills';
import { DEFENCE_CHOICES, SCALING_CHOICES, type Defence, type Scaling } from '../terms';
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

const KEYWORD_PARTS = sharing(
  { group: 'Keywords' },
  {
    reliable: toggle('Reliable', { default: false, help: 'A miss does not use it up.' }),
    stance: toggle('Stance', {
      default: false,
      help: 'Its modifiers last until another stance, or the end of the fight.',
    }),
    opportunity: toggle('Opportunity', { default: false, help: 'It can serve as an attack of opportunity.' }),
    straights: toggle('Critical straights', {
      default: false,
      help: 'Three rising faces in a row, such as 2, 3, 4, are a critical hit.',
    }),
    once: toggle('Once a target', {
      default: false,
      help: 'No creature can be its target twice in one fight.',
    }),
    withAdvantage: toggle('Needs advantage', {
      default: false,
      help: 'Its trigger counts only against a foe over whom you have advantage.',
    }),
  },
);

const LARGEST_AREA = 50;

/** Areas of effect: Radius X, Area X within Y, and Blast X by Y. */
function readShape(text: string): Shape {
  const [, kind, first = '', second] =
    /^(radius|burst|area|blast) ?(\d+)(?: ?(?:within|by|x) ?(\d+))?$/.exec(normalized(text)) ?? [];
  const size = (digits: string): number => readNumber('An area’s size', digits, 1, LARGEST_AREA);
  if ((kind === 'radius' || kind === 'burst') && !second) return { kind: 'radius', size: size(first) };
  if (kind === 'area' && second) return { kind, size: size(first), within: size(second) };
  if (kind === 'blast' && second) return { kind, width: size(first), length: size(second) };
  return refuse(`“${text}” is not an area. Write radius 2, area 3 within 10, or blast 3 by 2.`);
}

const readKeywords = (typed: string): string[] => typed.split(',').flatMap((word) => word.trim() || []);

const LINE = { check: readLine, parse: readLine, wide: true, phrased: true } as const;
const NEEDS = { melee: 'Melee weapon', ranged: 'Ranged weapon', object: 'Thrown object' };
const ATTACK_STATS: Choice<'weapon' | Scaling | SkillWord>[] = [
  { value: 'weapon', label: 'Weapon’s' },
  ...SCALING_CHOICES,
  ...capitalised(SKILL_WORDS),
];
const AGAINST: Choice<Defence | 'difficulty'>[] = [
  ...DEFENCE_CHOICES,
  { value: 'difficulty', label: 'A difficulty' },
];
const TIMINGS = { reaction: 'Reaction, after', action: 'Action, before' };

export const NAME = text('Name', 40);
export const FLAVOUR = text('Flavour text', 400, {
  blank: 'how it looks, in a sentence',
  aliases: ['flavor'],
  wide: true,
});

export const ABILITY_PARTS = {
  name: NAME,
  usage: choice('Usage', USAGES, { blank: 'at-will' }),
  cost: choice('Action', COSTS, { blank: 'standard' }),
  flavour: FLAVOUR,
  uses: int('Uses', 1, 20, { blank: '1' }),
  recharge: int('Recharges on', 1, 6, {
    default: 0,
    blank: 'never',
    help: 'The least that the d6 must show.',
  }),
  isFeature: toggle('Class feature', {
    key: 'feature',
    default: false,
    help: 'It is not counted against the level table.',
  }),
  nonCombat: toggle('Non-combat', { help: 'Any roll is against a difficulty.' }),
  ...sharing(
    { group: 'What it does' },
    {
      hit: text(LINES.hit, 400, { ...LINE, blank: '1[W] damage, prone' }),
      solid: text(LINES.solid, 400, { ...LINE, blank: 'added to a hit' }),
      miss: text(LINES.miss, 400, { ...LINE, blank: 'half damage' }),
      effect: text(LINES.effect, 400, { ...LINE, blank: 'hit or miss' }),
      first: text(LINES.first, 400, { ...LINE, blank: 'before the roll' }),
      zone: text(LINES.zone, 400, { ...LINE, blank: 'on entering, and each turn' }),
      ownKeywords: text('Your own keywords', 400, {
        key: 'keywords',
        default: [],
        parse: readKeywords,
        blank: 'Momentum, Magic',
        help: 'Parted by commas.',
      }),
      rider: text('Rider', 400, {
        ...LINE,
        blank: 'what your first keyword adds',
        help: 'It stands under your first keyword, and is played with Hit, or with Effect where nothing is rolled.',
      }),
    },
  ),
  ...sharing(
    { group: 'Aim' },
    {
      target: choice('Target', TARGETS, { blank: 'as fits' }),
      needs: choice('Needs', NEEDS, { default: null, blank: 'nothing' }),
      attack: choice('Attack stat', ATTACK_STATS, { blank: 'as fits' }),
      vs: choice('Against', AGAINST, { blank: 'by range' }),
      range: int('Range', 1, 999, { default: null, blank: 'weapon’s' }),
      area: text('Area', 80, {
        default: null,
        check: readShape,
        parse: readShape,
        blank: 'blast 3 by 2',
        help: 'radius 2, area 3 within 10, or blast 3 by 2.',
      }),
      catches: choice('Area catches', capitalised(['foes', 'allies', 'everyone']), {
        default: 'foes',
        blank: 'foes',
      }),
      zoneLasts: text('Zone lasts', 80, {
        key: 'lasts',
        default: { kind: 'fight' },
        check: readLasts,
        parse: readLasts,
        blank: 'the fight',
        help: 'Such as “for 3 rounds”.',
      }),
    },
  ),
  ...sharing(
    { group: 'When' },
    {
      trigger: choice('Trigger', TRIGGERS, { default: null, blank: 'none' }),
      timing: choice('Immediate', TIMINGS, { default: 'reaction', blank: 'reaction' }),
      inStance: text('Only in stance', 80, { default: null, blank: 'any' }),
      later: choice('Once spent', COSTS, {
        default: null,
        blank: 'unusable',
        help: 'The action that it costs once its uses are gone.',
      }),
    },
  ),
  keywords: group(KEYWORD_PARTS),
};

export const ABILITY_FIELDS = defineFields(ABILITY_PARTS);
export type AbilityFields = Read<typeof ABILITY_FIELDS>;

export const KEYWORD_FIELDS = defineFields(KEYWORD_PARTS);
