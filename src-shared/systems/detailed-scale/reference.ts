import { FEET_PER_TILE } from '../../grid/battlefield';
import type { RuleTable } from '../../rules/system/presentation';
import { formatNumber, signed, withCommas } from '../../util/text';
import { ARMOURS } from './tables/armour';
import { CLASSES, codeFor, CODES_BY_LEVEL, halved, ROUTINES, routineText } from './tables/attacks';
import { EACH_LATER_LEVEL, THRESHOLDS } from './tables/levels';
import { PACES } from './tables/paces';
import { launchOf, MELEE_WEAPONS, MISSILE_WEAPONS, THROWN_WEAPONS, type Weapon } from './tables/weapons';

export const REFERENCE = [
  {
    title: 'Free Time',
    text: 'Outside a fight nothing is counted. A Hidden Things roll or a surprise roll usually leads into Detailed Scale, whose rounds are about six seconds long.',
  },
  {
    title: 'Initiative',
    text: 'Everyone rolls a d10 each round, with Dexterity and weapon speed, and the segments count down. Whatever was declared ahead goes first, then an NPC’s natural 10, then the totals, then an NPC’s natural 1. A tie goes to the higher modifier.',
  },
  {
    title: 'Phased actions',
    text: 'Engaging, disengaging, charging, fleeing and long tasks are declared in a creature’s segment and end in segment 0, in initiative order. Until then you can rule one interrupted. One who disengages or flees declares a direction, and settles the distance in segment 0.',
  },
  {
    title: 'Engagement',
    text: 'On a field, foes on their feet are engaged while they stand side by side. Without one, they are from a melee attack until one disengages or flees.',
  },
  {
    title: 'Attacks',
    text: 'Each is a d20 plus level, Strength or Dexterity, expertise and magic, and hits when it meets the armour class. A natural 1 misses and a natural 20 hits. If 19 on the die would have been enough, a 20 does the weapon’s maximum.',
  },
  {
    title: 'Saves',
    text: 'The book has none. As a house default, a save is a d20 plus Strength, Dexterity or Intelligence, plus 1 for every three levels.',
  },
  {
    title: 'Armour class',
    text: 'Natural 5, plus dodge, armour, the defensive value (DV) of whatever is in both hands, expertise and magic. An empty hand is a weapon too.',
  },
  {
    title: 'Armour',
    text: 'It adds to maximum hit points while it is worn. Changing it neither heals nor hurts: the damage taken stays the same.',
  },
  {
    title: 'Magic weapons',
    text: 'Three figures, such as 3-2-1, add to hit, to damage and to armour class. A parry does not double the last.',
  },
  {
    title: 'Missiles',
    text: 'Bows, light crossbows and light thrown weapons make primary and secondary attacks, and the rest primary alone. A light thrown weapon takes one hand, and either will do. Only a crossbow limits the move that goes with it. Each attack spends a shot, and a reroll does not. Crossbows have +1 to hit. The book gives no ranges.',
  },
  {
    title: 'Movement',
    text: 'A tile is 5 ft and costs one point, or 1.5 on a diagonal. Half points count, and the allowance is never passed.',
  },
  {
    title: 'Talk',
    text: 'A few words go with any action. More takes Give commands, unless it is a movie moment.',
  },
];

const pair = (values: readonly (string | number | null)[]): string =>
  [...new Set(values)]
    .flatMap((value) =>
      value === null ? [] : typeof value === 'number' ? formatNumber(value) : value || 'yours to say',
    )
    .join(' / ');

function notesOn({ twoHanded, launch, speed, damage, needsGauntlet, closeGuard, note }: Weapon): string {
  const { ratings: rating, leastStrength: strength } = launchOf({ launch });
  return [
    twoHanded && !launch && 'Two-handed',
    speed !== 0 && `${speed > 0 ? 'Fast' : 'Slow'}, ${signed(speed)}`,
    damage[1] === null && 'No second attack',
    needsGauntlet && 'Parries 1 worse without gauntlets',
    closeGuard && 'DV 1 higher against a dagger or a hand',
    rating && `Damage rating ${rating[0]}${rating[1] < Infinity ? ` to ${rating[1]}` : ' or more'}`,
    strength && `Strength ${strength}`,
    note,
  ]
    .filter(Boolean)
    .join('. ');
}

const weaponTable = (title: string, weapons: readonly Weapon[], note?: string): RuleTable => ({
  title,
  note,
  head: ['Weapon', 'DV', 'Damage', 'Skill', 'Kind', 'Notes'],
  rows: weapons.map((weapon) => [
    weapon.name,
    pair(weapon.defence),
    pair(weapon.damage),
    weapon.skill,
    weapon.types.join(', '),
    notesOn(weapon),
  ]),
});

export const TABLES: readonly RuleTable[] = [
  {
    title: 'Paces',
    note: 'For a human on clear ground. The book prints 12 points for a jog, where 65 ft is 13.',
    head: ['Pace', 'Feet', 'Yards', 'Points'],
    rows: PACES.map(({ name, points, yards }) => [
      name,
      `${points * FEET_PER_TILE}`,
      `${yards}`,
      `${points}`,
    ]),
  },
  {
    title: 'Attacks by class and level',
    note: 'Past level 20, the last row holds.',
    head: ['Level', ...CLASSES],
    rows: [...CODES_BY_LEVEL.F1].map((_, at) => [
      `${at + 1}`,
      ...CLASSES.map((kind) => codeFor(kind, at + 1)),
    ]),
  },
  {
    title: 'Attack codes',
    head: ['Code', 'In a combat action', 'On a move to engage'],
    rows: Object.entries(ROUTINES).map(([code, routine]) => [
      code,
      routineText(routine),
      routineText(halved(routine)),
    ]),
  },
  {
    title: 'Armour',
    head: ['Armour', 'Cover', 'AC', 'HP', 'Strength + Constitution'],
    rows: ARMOURS.map(({ name, cover, ac, hp, needs }) => [
      name,
      cover,
      `${ac}`,
      `${hp}`,
      needs > 0 ? `${needs}` : 'any',
    ]),
  },
  weaponTable(
    'Melee weapons',
    MELEE_WEAPONS,
    'Where there are two figures, the first is as primary and the second as secondary.',
  ),
  weaponTable('Bows and crossbows', MISSILE_WEAPONS),
  weaponTable('Thrown weapons and slings', THROWN_WEAPONS),
  {
    title: 'Experience',
    note: `Each later level takes ${withCommas(EACH_LATER_LEVEL)} more.`,
    head: ['Level', 'Experience'],
    rows: THRESHOLDS.map((threshold, at) => [`${at + 1}`, withCommas(threshold)]),
  },
];
