import { upperFirst } from 'es-toolkit';
import type { RuleTable } from '../../rules/system/presentation';
import { signed, withCommas } from '../../util/text';
import { COINS, IN_COPPER } from './coins';
import { CATEGORIES, categoryName, KIT_CATEGORIES, KITS, type Examples } from './difficulty';
import { ARMORS, SIZE_DEFENSE } from './equipment';
import { xpToReach } from './experience';
import { HOUSE } from './house';
import { DISGUISES, DOORS, EMPATHY, FIGHTING, FOOTING, HANDLING, LISTENERS, TRAINING } from './skill-tables';

export const REFERENCE = Object.entries({
  'The roll':
    'Take the skill off the target number: what is left, and at least 1, is needed on 3d8. Each 8 among the three adds one more die. Meeting the number succeeds, and the margin is what is rolled over it. Three twos always fail.',
  'Attribute checks': 'The same roll, with the whole attribute in place of a skill.',
  Saves:
    'House default: 3d8 plus the whole attribute must reach the target number, which is 21 unless you set one.',
  'Initiative counts':
    'The round runs through the initiative counts, with one attack on each of a creature’s counts. Second Attack gives another 2 counts later, at its own rank, which is at most the weapon skill less 2. Third Attack follows that.',
  Surprise:
    'Whoever fails a Cognizance check against 25 still acts, but has no attribute bonuses for the first round.',
  Attacks:
    'The target number is the difficulty, plus armor, Defense and the Agility modifier, plus more for a much smaller target. A hit deals the weapon’s damage value and more for its margin.',
  Facing:
    'Around each creature are its front, front left, front right and rear. From the rear it keeps its armor, and loses Defense and Agility. Here, moving and attacking turn it.',
  Backstab:
    'It needs a small weapon and an unaware target, struck from behind. The damage is doubled, and comes off both the Health Pool and Core Health.',
  'Health Pool and Core Health':
    'A creature with an empty pool is unconscious, and more damage comes off Core Health, which starts at its Health. Below 0 it is unstable and loses 1 a round until First Aid. At minus its Health it dies.',
  Rest: 'Every 8 hours restore the Health modifier, and at least 1, to the pool. The first 8 also restore two thirds of non-lethal damage. Every 24 restore 1 Core Health.',
  'Subclass and guilds':
    'Levels 1 to 4 are spent as a Commoner or an Aristocrat, starting with no money and one skill at 4 and one at 2, or a Commoner’s craft at 5. A guild follows. Changing guilds keeps all experience, and skills outside the new guild cost double.',
  'Quick play':
    'Spend 96 points on eight attributes, at most 24 on one; Physical Strength is given or rolled. Start with 2,000 Drachma. General and guild skills equal the level, and those of the subclass alone stay at 4. There is no changing guilds. The Knowledge modifier, or 1, limits languages and crafts.',
  'What Retcon supplies':
    'These are not from the book. Attributes start at 12, and their modifiers and the Health Pool are yours to type. On a shared count, turns come before later attacks. Non-lethal damage never reaches the core. A diagonal step costs 1 tile, and difficult ground 2. Only an attack or a move waits for a turn.',
}).map(([title, text]) => ({ title, text }));

const byCategory = (title: string, columns: Record<string, Examples>, note?: string): RuleTable => ({
  title,
  note,
  head: ['Target number', ...Object.keys(columns)],
  rows: CATEGORIES.map((category) => [
    categoryName(category),
    ...Object.values(columns).map((examples) => upperFirst(examples[category] ?? 'your call')),
  ]),
});

const KIT_EXAMPLES: Examples = Object.fromEntries(KITS.map((kit) => [KIT_CATEGORIES[kit], kit]));

const LEVELS_LISTED = [2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20];

export const TABLES: readonly RuleTable[] = [
  byCategory(
    'Attacks and kits',
    { Attacking: FIGHTING, 'Kit for Craft or Appraise': KIT_EXAMPLES },
    'Appraising outside the primary area is two categories harder.',
  ),
  {
    title: 'Animal Empathy',
    note: 'Each 5 points of margin are a step along aggressive, agitated, neutral, friendly and loving.',
    head: ['Animal', 'Neutral', 'Agitated', 'Aggressive'],
    rows: Object.entries(EMPATHY).map(([animal, row]) => [
      upperFirst(animal),
      ...Object.values(row).map(categoryName),
    ]),
  },
  byCategory('Animal Handling', { Animal: HANDLING }),
  {
    title: 'Animal Handling: after six weeks',
    head: ['Margin', 'The animal'],
    rows: TRAINING.map(({ margin, result }) => [`${margin} or more`, upperFirst(result)]),
  },
  byCategory('Balance', { Footing: FOOTING }, 'One roll for each 10 feet.'),
  byCategory(
    'Bash Door',
    { Door: DOORS },
    'Strength alone adds 30, and cannot try where it needs more than 30.',
  ),
  byCategory(
    'Bluff, Intimidate and Disguise',
    { 'Their attitude': LISTENERS, 'Passing as': DISGUISES },
    'Bluff adds their Cognizance modifier, and Intimidate their level as well.',
  ),
  {
    title: 'Armor',
    head: ['Armor', 'Rating'],
    rows: Object.values(ARMORS).map(({ name, rating }) => [name, String(rating)]),
  },
  {
    title: 'Size',
    note: 'The sizes are Tiny, Small, Medium, Large and Huge.',
    head: ['Defender smaller by', 'Target number'],
    rows: SIZE_DEFENSE.map((bonus, steps) => [String(steps), signed(bonus)]),
  },
  {
    title: 'Experience',
    note: 'Leaving a level takes 300 times that level.',
    head: ['Level', 'Experience', 'With the steeper table'],
    rows: LEVELS_LISTED.map((level) => [
      String(level),
      ...[false, true].map((steeper) => withCommas(xpToReach(level, { [HOUSE.steeperLevels.key]: steeper }))),
    ]),
  },
  {
    title: 'Coins',
    head: ['Coin', 'In copper'],
    rows: COINS.map((coin) => [upperFirst(coin), withCommas(IN_COPPER[coin])]),
  },
];
