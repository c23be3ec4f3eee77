/** The game in brief, for the Rules screen. */

import { upperFirst } from 'es-toolkit';
import type { Presentation, RuleTable } from '../../../rules/system/presentation';
import { signed, withCommas } from '../../../util/text';
import { SIZES, TILES_ACROSS } from '../words/kinds';
import {
  ABILITY_NAMES,
  CHALLENGES,
  FEET_A_TILE,
  proficiencyAt,
  SCORES,
  SKILL_SCORES,
  SKILLS,
} from '../words/scores';

const ENTRIES = {
  'Checks, saves and attacks':
    'Roll a d20, add the ability’s modifier, and add the proficiency bonus where it applies. A total that reaches the DC or the AC succeeds. A passive score is 10 plus the same bonus.',
  'Advantage and disadvantage':
    'Roll two d20s and keep the higher or the lower. Several reasons count as one, and any advantage cancels any disadvantage.',
  Surprise:
    'By the 2014 rules, a surprised creature loses its first turn and has no reaction until that turn is over. By the 2024 rules, it rolls initiative with disadvantage.',
  'A turn':
    'A creature has one action, one bonus action if something gives it one, and its speed, which it can split around them. It has one reaction, which comes back as its turn starts.',
  Movement:
    'A tile is 5 feet, and so is a diagonal. Difficult ground and crawling each cost double. Standing up costs half the speed.',
  'Opportunity attacks':
    'A creature can spend its reaction on one melee attack at an enemy that it sees leave its reach. Disengaging, teleporting and being pushed provoke none.',
  'Critical hits':
    'A natural 20 always hits, and the damage dice are rolled twice. A natural 1 always misses.',
  'Ranged attacks':
    'They have disadvantage beyond normal range, and while an enemy that can see the attacker and can act is within 5 feet.',
  'Grappling and shoving':
    'Each takes the place of one attack, on a target at most one size larger. By the 2014 rules it is Athletics against Athletics or Acrobatics. By the 2024 rules the target makes a Strength or Dexterity save against 8 + Strength + proficiency.',
  'Resistance and temporary hit points':
    'Resistance halves damage of a type, rounding down, and vulnerability doubles it. Temporary hit points are lost first, and two lots do not add up.',
  'Dropping to 0':
    'A monster dies. A hero falls unconscious, or dies at once if the damage left over reaches her maximum. Any healing wakes her.',
  'Death saves':
    'A dying hero rolls a d20 as each of her turns starts, and 10 or more succeeds. Three successes make her stable, and three failures kill her. A 1 is two failures, and a 20 gives 1 hit point. Damage is a failure, or two from a critical hit. A DC 10 Medicine check makes her stable.',
  Spells:
    'A spell takes a slot of its level or higher, and a cantrip takes none. The save DC is 8 + proficiency + the casting ability, and the attack bonus is the same without the 8.',
  Concentration:
    'A caster keeps up one such spell at a time. Damage calls for a Constitution save against 10 or half the damage, whichever is higher, and at most 30 by the 2024 rules. Being incapacitated ends the spell.',
  'Legendary and lair actions':
    'A legendary action is taken as another creature’s turn ends, and all come back as its owner’s turn starts. A lair acts on initiative 20, and loses ties.',
  Rests:
    'A short rest is an hour, in which a hero can spend hit dice to heal. A long rest is eight hours, and gives back all hit points and slots, and takes off a level of exhaustion. It gives back half the hit dice by the 2014 rules, and all of them by the 2024 rules.',
  'Whole, part and text':
    'Every card says how much of it Retcon plays. Whole: all that changes the fight. Part: its rolls, damage or conditions, and the rest is yours to do by hand. Text: it is shown, its cost is spent, and its dice can be clicked.',
};

export const REFERENCE: Presentation<unknown>['reference'] = Object.entries(ENTRIES).map(([title, text]) => ({
  title,
  text,
}));

export const TABLES: readonly RuleTable[] = [
  {
    title: 'Usual DCs',
    head: ['Task', 'DC'],
    rows: ['Very easy', 'Easy', 'Medium', 'Hard', 'Very hard', 'Nearly impossible'].map((task, place) => [
      task,
      String(5 * (place + 1)),
    ]),
  },
  {
    title: 'Cover',
    note: 'Only the best cover counts.',
    head: ['Cover', 'AC and Dexterity saves'],
    rows: [
      ['Half', '+2'],
      ['Three-quarters', '+5'],
      ['Total', 'Cannot be targeted'],
    ],
  },
  {
    title: 'Skills',
    head: ['Ability', 'Skills'],
    rows: SCORES.map((score) => [
      ABILITY_NAMES[score],
      SKILLS.filter((skill) => SKILL_SCORES[skill] === score)
        .map(upperFirst)
        .join(', ') || 'None',
    ]),
  },
  {
    title: 'Exhaustion',
    note: 'By the 2014 rules, each level adds to those before it.',
    head: ['Level', '2014 rules', '2024 rules'],
    rows: [
      ...[
        'Disadvantage on checks',
        'Half speed',
        'Disadvantage on attacks and saves',
        'Half maximum hit points',
        'No speed',
      ].map((effect, place) => [
        String(place + 1),
        effect,
        `${signed(-2 * (place + 1))} to d20 rolls, ${5 * (place + 1)} ft. slower`,
      ]),
      ['6', 'Death', 'Death'],
    ],
  },
  {
    title: 'Sizes',
    head: ['Size', 'Space on the map'],
    rows: SIZES.map((size) => [upperFirst(size), `${TILES_ACROSS[size] * FEET_A_TILE} ft. across`]),
  },
  {
    title: 'Challenge',
    head: ['Challenge', 'XP', 'Proficiency bonus'],
    rows: CHALLENGES.map(({ text, xp, rating }) => [text, withCommas(xp), signed(proficiencyAt(rating))]),
  },
];
