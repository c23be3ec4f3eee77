/** What the DM may mean by what is typed at a dice prompt: the faces, their sum, or the final total. */
import { attempt, refuse } from '../util/refusal';
import { counted, formatNumber } from '../util/text';
import { dieAt, type Die, type DieKey } from './die';
import { evaluate, shownDie } from './evaluate';
import { dieName } from './notation';
import { canComeTo, poolBounds, poolText, readPool } from './pool';
import { faceText } from './shown';
import { keysOf, type OpenRoll, type WantedDice } from './throwing';
import { calledDie, parseFaces, rangeText, typedDie, withPlainMinus, type TypedFace } from './typed';

export interface Reading {
  /** `first` is the first kind of dice alone, where several kinds are asked for together. */
  kind: 'faces' | 'sum' | 'final' | 'first';
  /** Such as "Sum of the dice 9". */
  text: string;
  /** The result of this reading, such as "total 14". */
  aside: string;
  dice: Die[];
}

/** The missing dice alone, such as "3d6". */
export const missingText = ({ dice }: WantedDice): string =>
  `${dice.length}${dice[0] ? dieName(dice[0]) : ''}`;

/** All the dice that a prompt takes at once, such as "2d6+1d4" or "4d6kh3". */
export const wantedText = (wanted: WantedDice): string =>
  wanted.roll ? poolText(wanted.roll.pool) : missingText(wanted);

/** What the whole roll comes to with these dice, or nothing where more are still to be thrown. */
function finalTotal({ formula, bonus, given }: OpenRoll, dice: readonly Die[]): number | undefined {
  const left = [...given, ...dice];
  const replay = attempt(() =>
    evaluate(formula, (count) => {
      const calledAt = left.slice(0, count).findIndex(({ called }) => called);
      if (calledAt < 0 && left.length < count) refuse('More dice are to come.');
      return left.splice(0, calledAt < 0 ? count : calledAt + 1);
    }),
  );
  return replay.kind === 'value' ? replay.value.total + bonus : undefined;
}

function totalAside(roll: OpenRoll | undefined, dice: readonly Die[]): string {
  if (!roll) return '';
  const total = finalTotal(roll, dice);
  if (total === undefined) return 'more dice follow';
  return dice.length === 1 && total === dice[0]?.face ? '' : `total ${formatNumber(total)}`;
}

const diceText = (dice: readonly Die[]): string => dice.map(shownDie).map(faceText).join(', ');

function asFaces({ dice: keys, roll }: WantedDice, faces: readonly TypedFace[]): Reading {
  const all = [...keys, ...(roll?.later ?? [])];
  const dice = all.slice(0, faces.length).map((key, place) => {
    const face = faces[place] ?? 0;
    return typeof face === 'object' ? refuse('Give either the faces or one total.') : typedDie(key, face);
  });
  if (faces.length < keys.length || faces.length > all.length)
    refuse(`That is ${counted(faces.length, 'face')} for ${counted(all.length, 'die', 'dice')}.`);
  const text = `${dice.length > 1 ? 'Faces' : 'Face'} ${diceText(dice)}`;
  return { kind: 'faces', text, aside: totalAside(roll, dice), dice };
}

function asSum(key: DieKey, roll: OpenRoll, total: number): Reading {
  const dice = [calledDie(key, roll.pool, total)];
  const what = roll.pool.every(({ success }) => success) ? 'Successes' : 'Sum of the dice';
  return { kind: 'sum', text: `${what} ${formatNumber(total)}`, aside: totalAside(roll, dice), dice };
}

function asFirstKind(key: DieKey, roll: OpenRoll, total: number): Reading {
  const first = roll.pool.slice(0, 1);
  const dice = [calledDie(key, first, total)];
  const text = `${poolText(first)} alone ${diceText(dice)}`;
  return { kind: 'first', text, aside: totalAside(roll, dice), dice };
}

/** The first whole number from `from` to `to` that passes a test which all later ones pass too, or else `to` + 1. */
function firstPassing(from: number, to: number, passes: (value: number) => boolean): number {
  if (from > to) return from;
  const middle = Math.floor((from + to) / 2);
  return passes(middle) ? firstPassing(from, middle - 1, passes) : firstPassing(middle + 1, to, passes);
}

/** A larger total is a slip of the hand, or two faces run together. */
const MOST_CALLED = 50;

/** Finds the sum of the dice from the final total. Bisection works, since the total is monotonic in the sum. */
function asFinal(key: DieKey, roll: OpenRoll, total: number): Reading {
  const { pool } = roll;
  const called = poolText(pool);
  const totalAt = (sum: number): number =>
    finalTotal(roll, [{ ...dieAt(key, sum, true), called }]) ??
    refuse(`More dice follow, so give the faces or the sum of ${called} first.`);
  const { least, most } = poolBounds(pool);
  const face = total - totalAt(most) + most;
  if (roll.takesAnyTotal && (face <= least || face >= most) && Math.abs(total) <= MOST_CALLED) {
    const dice: Die[] = [{ ...dieAt(key, face, true), called, isGuessed: true }];
    return { kind: 'final', text: `Final total ${formatNumber(total)}`, aside: 'as called', dice };
  }
  const direction = totalAt(most) < totalAt(least) ? -1 : 1;
  let from = firstPassing(least, most, (sum) => direction * (totalAt(sum) - total) >= 0);
  const upTo = firstPassing(least, most, (sum) => direction * (totalAt(sum) - total) > 0) - 1;
  if (from < upTo && !canComeTo(pool, from)) from++;
  if (from > upTo) refuse(`This roll cannot come to a final total of ${formatNumber(total)}.`);
  const die = calledDie(key, pool, from);
  const dice = [from < upTo ? { ...die, face: from, called, upTo } : die];
  const aside = `${dice[0]?.called ? 'dice' : 'face'} ${diceText(dice)}`;
  return { kind: 'final', text: `Final total ${formatNumber(total)}`, aside, dice };
}

/** Each way of taking one number, the likeliest first. */
function waysToRead(wanted: WantedDice, digits: string): (() => Reading)[] {
  const { dice: keys, roll } = wanted;
  const [key] = keys;
  const number = Number(digits) + 0;
  const isOneDie = keys.length === 1 && (roll?.pool.length ?? 1) === 1;
  const ways: (() => Reading)[] = [];
  if (isOneDie && !roll?.pool[0]?.success) ways.push(() => asFaces(wanted, [number]));
  // No sum is written with a leading zero, but 0 is a face of a d10.
  if (key && roll && !/^0\d/.test(digits)) {
    const canBeFace = ways.length > 0 && number <= key.sides;
    if (!canBeFace) ways.push(() => asSum(key, roll, number));
    ways.push(() => asFinal(key, roll, number));
    if (roll.pool.length > 1) ways.push(() => asFirstKind(key, roll, number));
  }
  if (isOneDie && roll?.pool[0]?.success) ways.push(() => asFaces(wanted, [number]));
  // The faces of a die with ten sides or fewer are one digit each, and need no spaces.
  const isRunTogether = !isOneDie && /^\d\d+$/.test(digits) && (key?.sides ?? 0) <= 10;
  if (isRunTogether) ways.push(() => asFaces(wanted, [...digits].map(Number)));
  return ways;
}

function readNumber(wanted: WantedDice, digits: string): Reading[] {
  const tried = waysToRead(wanted, digits).map((way) => attempt(way));
  const readings = tried.flatMap((each) => (each.kind === 'value' ? each.value : []));
  const outcomes = readings.map(({ dice }) => JSON.stringify(dice));
  if (readings.length > 0) return readings.filter((_, at) => outcomes.indexOf(outcomes[at] ?? '') === at);

  const { dice: keys, roll } = wanted;
  // Where only faces can have been meant, `asFaces` says what is wrong with them.
  if (keys.length === 1 && (roll?.pool.length ?? 1) === 1) return [asFaces(wanted, [Number(digits)])];
  if (keys.length > 2 && digits.length === keys.length && /^\d+$/.test(digits) && (keys[0]?.sides ?? 0) <= 10)
    return [asFaces(wanted, [...digits].map(Number))];
  if (!roll) refuse(`This roll needs the face of each of these ${keys.length} dice, and not their sum.`);
  const sums = `their sum (${rangeText(roll.pool)})`;
  return refuse(`${digits} is not the faces of ${poolText(roll.pool)}, ${sums} or a final total.`);
}

/** Percentile dice are a pair, and are also called as "40 7". "00 0" is 100. */
function percentileOf({ dice, roll }: WantedDice, text: string): string | undefined {
  const isPercentile = dice.length === 1 && dice[0]?.sides === 100 && !roll?.later.length;
  const [, tens, units] = (isPercentile && /^(\d)0[\s,;]+(\d)$/.exec(text)) || [];
  return tens && tens + units;
}

/** Such as "natural 20" or "nat 1". A total before it adds nothing to what the face says. */
const NATURAL = /^(?:=?\s*\d{1,3}[\s,]+)?n(?:at(?:ural)?)?\s*(\d{1,3})$/i;

/** Every sound way to take the text, the likeliest first. It refuses where there is none. "=17" is a final total. */
export function readingsOf(wanted: WantedDice, typed: string): Reading[] {
  const text = withPlainMinus(typed).trim();
  const percentile = percentileOf(wanted, text);
  if (percentile) return [asFaces(wanted, [Number(percentile)])];
  if (/^(\d{1,100}|[+-][1-9]\d{0,9})$/.test(text)) return readNumber(wanted, text);

  const { dice: keys, roll } = wanted;
  const [key] = keys;
  const natural = NATURAL.exec(text)?.[1];
  if (natural && key && roll) return [{ ...asSum(key, roll, Number(natural)), text: `Natural ${natural}` }];
  const final = /^=\s*([+-]?\d{1,10})$/.exec(text)?.[1];
  const faces = final
    ? [{ total: Number(final) + 0 }]
    : parseFaces(text.replace(/(?<=\d) ?\+ ?(?=\d)/g, key?.fudge ? '$&' : ' '));
  const [only] = faces;
  if (faces.length !== 1 || typeof only !== 'object') return [asFaces(wanted, faces)];
  if (!key || !roll) refuse('This roll needs the face of each die, and not a total.');
  return [(final ? asFinal : asSum)(key, roll, only.total)];
}

/** What to put in place of a recorded die: another face or, for a called sum, another sum or the faces. */
export function retyped(die: Die, text: string): Die[] {
  const faces = parseFaces(text);
  const [only = refuse(`Give the ${die.called ? `sum of ${die.called}` : `face of a ${dieName(die)}`}.`)] =
    faces;
  if (!die.called) return asFaces({ dice: [die] }, faces).dice;
  const pool = readPool(die.called);
  if (faces.length === 1 && typeof only !== 'string')
    return [calledDie(die, pool, typeof only === 'object' ? only.total : only)];
  // Only the first kind of dice has keys that follow from this one's.
  if (pool.length > 1) refuse(`Give the sum of ${die.called}, which is ${rangeText(pool)}.`);
  const keys = keysOf(pool, die, []).map((key) => ({ ...key, nth: die.nth + key.nth }));
  return asFaces({ dice: keys }, faces).dice;
}
