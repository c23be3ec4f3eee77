/** The words in which this game's abilities are written, whether they are the book's, a creature's own or an enchantment's. */

import { compact, upperFirst } from 'es-toolkit';
import { capitalised, choice, dice, text } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import type { Activity, Part } from '../../../model/activity';
import { readActivity } from '../../../rules/activity-text/typed';
import { printedLine } from '../../../rules/activity-text/part-text';
import { readLine } from '../../../rules/activity-text/phrases';
import { impliesTarget } from '../../../rules/activity/use';
import { partsOf } from '../../../rules/repertoire';
import { switchIn } from '../../../rules/secret';
import type { OwnPart, Terms } from '../../../rules/system/terms';
import { fieldNamed } from '../../../forms/fields';
import { refuse } from '../../../util/refusal';
import { signed } from '../../../util/text';
import { STATUSES } from '../statuses';
import {
  COSTS,
  DEFENCE_CHOICES,
  DEFENCES,
  isSkillWord,
  NON_COMBAT_STATS,
  SCALING_CHOICES,
  SKILL_WORDS,
  STAT_PARTS,
} from '../terms';
import { hasManoeuvre, isNonCombat, SETTINGS, settingsOf, usualCostOf } from './settings';

const MANOEUVRES = {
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

const OFFENSIVE = SCALING_CHOICES.filter(({ value }) => STAT_PARTS[value].length === 1);

const PARTS: readonly OwnPart[] = [
  ...Object.entries(MANOEUVRES).map(([name, says]) => ({ name, label: upperFirst(name), says })),
  {
    name: 'opportunity',
    label: 'Allow an attack of opportunity with',
    values: {
      // Format 1 took a name as long as its line.
      fields: [text('Ability', 400, { key: 'ability' })],
      pattern: /^(.+) as an attack of opportunity$/,
      phrase: (ability) => `${ability} as an attack of opportunity`,
    },
  },
  {
    name: 'unarmed die',
    label: 'Unarmed die',
    passive: true,
    values: {
      fields: [dice('Die', { key: 'die' })],
      pattern: /^unarmed die (.+)$/,
      phrase: (die) => `unarmed die ${die}`,
    },
  },
  {
    name: 'added stat',
    label: 'Add a stat to another’s rolls',
    passive: true,
    values: {
      fields: [
        choice('The added stat', OFFENSIVE, { key: 'stat' }),
        choice('The stat that is rolled', OFFENSIVE, { key: 'to' }),
      ],
      pattern: /^adds? (?:your |its )?(\p{L}+) to (?:all )?(?:rolls involving )?(\p{L}+)(?: rolls)?$/u,
      phrase: (stat, to) => `add ${stat} to ${to} rolls`,
    },
  },
];

function checkTrait(ability: Activity, part: Extract<Part, { kind: 'own' }>): void {
  if (!ability.passive || settingsOf(ability).inStance || !ability.effect?.includes(part))
    refuse('An unarmed die or an added stat counts only in the Effect of a passive that needs no stance.');
  if (part.name !== 'added stat') return;
  if (part.values?.[0] === part.values?.[1]) refuse('A stat cannot be added to its own rolls.');
  if (part.lasts ?? part.only)
    refuse('An added stat always counts. Put “note:” before one that has an “if” or a duration.');
}

function check(ability: Activity): void {
  if (settingsOf(ability).stance && ability.effect?.some(({ kind, only }) => kind === 'modifier' && only))
    refuse('The modifiers of a passive or a stance always count. Put “note:” before one that has an “if”.');
  if (isSkillWord(ability.stat) && ability.test !== 'check')
    refuse('A non-combat stat is rolled against a difficulty, not a defence.');
  for (const part of partsOf(ability))
    if (part.kind === 'own' && PARTS.some(({ name, passive }) => passive && name === part.name))
      checkTrait(ability, part);
}

/** A non-combat ability that rolls at all does so against a difficulty, and with no stat unless it names one. */
function expand(raw: RawFields): RawFields {
  const rolls = raw.attack ?? raw.hit ?? raw.critical ?? raw.miss;
  const isCheck = switchIn(raw, fieldNamed(SETTINGS, 'non-combat')) && rolls && !raw.save && !raw.dc;
  return isCheck ? { attack: 'none', vs: 'difficulty', ...raw } : raw;
}

const NEEDS = { melee: 'a melee weapon', ranged: 'a ranged weapon', object: 'an object to throw' };

const STATUS_KEYWORDS = new Map(
  Object.entries({ dazed: 'Daze', marked: 'Mark', prone: 'Prone', slowed: 'Slow', stunned: 'Stun' }),
);

const CARD: Terms['card'] = {
  kind: (ability) =>
    settingsOf(ability).isFeature ? 'Class feature' : isNonCombat(ability) ? 'Non-combat' : undefined,
  timing(ability) {
    const { trigger } = ability;
    const { later } = settingsOf(ability);
    if (trigger) return trigger.timing === 'automatic' ? undefined : `Immediate ${trigger.timing}`;
    return `${upperFirst(usualCostOf(ability))} action${later ? `, and then ${later}` : ''}`;
  },
  terms: (ability) => compact([settingsOf(ability).inStance]).map((stance) => `In ${stance}`),
  reach(ability) {
    const { area, range, effect, sequence, trigger } = ability;
    const { needs } = settingsOf(ability);
    const isUnsaid =
      area ??
      (impliesTarget(TERMS, ability) ||
        hasManoeuvre(effect, 'charge') ||
        (!range && (needs ?? sequence ?? trigger?.timing === 'automatic')));
    const reach = isUnsaid ? '' : range ? `, within ${range}` : ', in the weapon’s range';
    return reach + (needs ? `, with ${NEEDS[needs]}` : '');
  },
  roll(ability) {
    const { test, stat, bonus, against } = ability;
    const { needs } = settingsOf(ability);
    const usual = needs === 'melee' ? 'Armor' : needs === 'ranged' ? 'Reflex' : 'Armor, or Reflex at range';
    const named = compact([
      stat && (stat === 'none' ? 'No stat' : upperFirst(stat)),
      bonus !== undefined && signed(bonus),
    ]);
    return `${named.join(' ') || 'The weapon’s stat'} against ${test === 'check' ? 'a difficulty' : against ? upperFirst(against) : usual}`;
  },
  // The book has a card name its elements, the statuses that it gives, and a zone.
  keywords: (ability) => [
    ...partsOf(ability).flatMap((part) => {
      if (part.kind === 'damage' && part.type && part.type !== 'physical') return upperFirst(part.type);
      return (part.kind === 'condition' && STATUS_KEYWORDS.get(part.name)) || [];
    }),
    ...(ability.zone ? ['Zone'] : []),
  ],
};

const GUARDS = ['evasion', 'mitigation'].flatMap((what) => [
  what,
  ...[...DEFENCES, 'melee', 'ranged'].map((kind) => `${kind} ${what}`),
]);

export const TERMS: Terms = {
  example: 'Ogre Sweep recharge=5 area="blast 2 by 2" hit="1[W] damage, prone"',
  costs: COSTS,
  defences: DEFENCE_CHOICES,
  attackRoll: 'accuracy',
  saves: DEFENCE_CHOICES.filter(({ value }) => value !== 'armor'),
  usualDifficulty: 5,
  stats: SCALING_CHOICES,
  skills: capitalised(SKILL_WORDS),
  figures: {
    attack: 'accuracy',
    save: 'saves',
    damage: 'damage',
    others: ['speed', 'initiative', ...GUARDS, ...NON_COMBAT_STATS],
  },
  conditions: STATUSES.flatMap(({ name, derived }) => (derived ? [] : name)),
  targets: [
    { value: 'captive', label: 'Whom you grapple', implied: true },
    { value: 'captor', label: 'Your grappler', implied: true },
    { value: 'helpless', label: 'A helpless foe' },
  ],
  usualTarget: (ability) => (settingsOf(ability).stance ? 'self' : undefined),
  provisos: ['if advantage', 'if strong'],
  parts: PARTS,
  phrases: [
    'heal 1d6 + cunning',
    'you +2 armor evasion',
    '+1 trickery',
    'unarmed die 1d6',
    'add strength to intelligence rolls',
    'disarm as an attack of opportunity',
  ],
  settings: SETTINGS,
  lineNames: { critical: 'Solid hit' },
  shorthand: { fields: [], expand },
  check,
  card: CARD,
};

export const readAbility = (raw: RawFields): Activity => readActivity(TERMS, raw);

/** Gear and races keep their lines as they were typed. */
export const readPhrases = (line: string): Part[] => readLine(TERMS, line);

export const lineText = (line: string): string => printedLine(TERMS, readPhrases(line));
