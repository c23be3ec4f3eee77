/** Weapons, armour and shields of +1 to +3: as enchantments for loot, and as gear that is named with its bonus. */

import type { Part } from '../../../model/activity';
import type { Enchantment } from '../../../model/find';
import type { DesignCopy } from '../../../model/item';
import { normalized } from '../../../util/text';
import { ownPart } from '../words/own-parts';

/** The book's value in gold for each rarity, and the levels at which we let a party find it. */
const UNCOMMON = { gold: 400, from: 2, to: 12 };
const RARE = { gold: 4000, from: 7, to: 17 };
const VERY_RARE = { gold: 40_000, from: 13, to: Infinity };
const LEGENDARY = { gold: 200_000, from: 17, to: Infinity };
type Grade = typeof UNCOMMON;

const toAc = (amount: number): Part => ({ kind: 'modifier', modifier: { what: 'ac', amount } });

const KINDS = [
  {
    key: 'weapon',
    noun: 'Weapon',
    to: 'its attacks and damage',
    part: (plus: number) => ownPart('magic bonus', plus),
    grades: [UNCOMMON, RARE, VERY_RARE],
  },
  { key: 'armor', noun: 'Armour', to: 'AC', part: toAc, grades: [RARE, VERY_RARE, LEGENDARY] },
  { key: 'shield', noun: 'Shield', to: 'AC', part: toAc, grades: [UNCOMMON, RARE, VERY_RARE] },
];

const GRADED = KINDS.flatMap(({ key, noun, to, part, grades }) =>
  grades.map((grade, place) => {
    const plus = place + 1;
    const name = `${noun} +${plus}`;
    const enchantment: Enchantment = {
      name,
      text: `+${plus} to ${to}.`,
      // A rare item would bear two enchantments, and two bonuses must not add up.
      rarity: 'magic',
      nature: 'useful',
      fits: [key],
      activities: [{ name, passive: true, effect: [part(plus)] }],
    };
    return { enchantment, grade };
  }),
);

export const ENCHANTMENTS: readonly Enchantment[] = GRADED.map(({ enchantment }) => enchantment);

/** Undefined for an enchantment of the DM's own. */
export const gradeOf = ({ name }: Enchantment): Grade | undefined =>
  GRADED.find(({ enchantment }) => enchantment.name === name)?.grade;

/** What a design's own magic bonus adds to its price, in gold. */
export const goldForPlus = ({ kind, raw }: DesignCopy): number =>
  KINDS.find(({ key }) => key === kind)?.grades[Number(raw.plus) - 1]?.gold ?? 0;

/** Finds gear under the other names that it goes by, such as "+1 longsword", "plate" or "leather armor". */
export function variantNamed(
  typed: string,
  named: (name: string) => DesignCopy | undefined,
): DesignCopy | undefined {
  const [, before, words = '', after] =
    /^(?:\+([1-3]) )?(.*?)(?:,? \+([1-3]))?$/.exec(normalized(typed)) ?? [];
  const stem = words.replace(/ armou?r$/, '').replace("'", '’');
  const design = named(stem) ?? named(`${stem} armour`) ?? named(`potion of ${stem.replace(/ potion$/, '')}`);
  const plus = before ?? after;
  if (!design || !plus) return design;
  return KINDS.some(({ key }) => key === design.kind)
    ? { ...design, raw: { ...design.raw, name: `${design.raw.name} +${plus}`, plus } }
    : undefined;
}
