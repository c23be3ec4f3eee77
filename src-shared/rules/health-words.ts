/** How health is worded and counted wherever it is read. The state always holds what is left, as `hp`. */

import type { Creature } from '../model/creature';
import { onceFor } from '../util/memo';
import { formatNumber, fromTo } from '../util/text';
import type { HealthTerms } from './system/sheet';

type Points = Pick<Creature, 'hp' | 'maxHp'>;

export interface HealthWords extends HealthTerms {
  /** The name inside a sentence. */
  noun: string;
  /** For a label or a heading: the short name, unless that is a single letter. */
  label: string;
  /** Inside a sentence, what a creature must be given before it can be harmed. */
  capacity: string;
  /** A heading for the harm that has been taken, such as "HP lost". */
  lost: string;
  /** The number that is shown: what is left, or in a game that counts up, what is lost. */
  count(points: Points): number;
  /** Such as "3 / 4". Temporary points stand beside the number that they add to, as in "3 +2 / 4". */
  fraction(points: Points, tempHp?: number): string;
  /** Such as "3 / 4 HP". */
  text(points: Points): string;
  /** Such as "4 → 3", for a creature that is left with `to`. */
  change(before: Points, to: number): string;
  /** Such as "4 HP", for a maximum or a range of them. */
  maximum(most: number | string): string;
}

const HIT_POINTS: HealthTerms = { name: 'Hit points', short: 'HP', countsUp: false };

const wordsOf = onceFor((terms: HealthTerms): HealthWords => {
  const { name, short, countsUp } = terms;
  // A name with capitals of its own, such as "Hit Protection", keeps them.
  const noun = /^.+\p{Lu}/u.test(name) ? name : name.toLowerCase();
  const label = short.length > 1 ? short : name;
  const count = ({ hp, maxHp }: Points): number => (countsUp ? maxHp - hp : hp);
  const fraction = (points: Points, tempHp: number = 0): string => {
    const temp = tempHp > 0 ? ` +${tempHp}` : '';
    const now = formatNumber(count(points));
    return countsUp ? `${now} / ${points.maxHp}${temp}` : `${now}${temp} / ${points.maxHp}`;
  };
  return {
    ...terms,
    noun,
    label,
    lost: `${label} ${countsUp ? 'taken' : 'lost'}`,
    capacity: countsUp ? `maximum ${noun}` : noun,
    count,
    fraction,
    text: (points) => `${fraction(points)} ${short}`,
    change: (before, to) => fromTo(count(before), count({ hp: to, maxHp: before.maxHp })),
    maximum: (most) => `${countsUp ? 'max ' : ''}${most} ${short}`,
  };
});

/** Takes a game's rules, or anything else that carries its `health`, such as the players' view. */
export const healthWords = ({ health = HIT_POINTS }: { health?: HealthTerms | undefined }): HealthWords =>
  wordsOf(health);

/** The terms that a game must give, or nothing where they are the usual ones. An empty name is the usual one too. */
export function ownHealthTerms({ name, short, countsUp }: HealthTerms): HealthTerms | undefined {
  const called = name || HIT_POINTS.name;
  const isRenamed = called !== HIT_POINTS.name;
  const terms = { name: called, short: short || (isRenamed ? called : HIT_POINTS.short), countsUp };
  return isRenamed || countsUp || terms.short !== HIT_POINTS.short ? terms : undefined;
}
