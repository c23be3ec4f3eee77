/** Rules that read faces, such as a pair, get them through here, since a sum may have been called in their place. */
import { dequal } from 'dequal';
import { range, sum, sumBy, uniq } from 'es-toolkit';
import type { Rolled, ShownDie } from '../dice/evaluate';
import { NO_PATTERN, patternOdds, patternOf as shownBy, type Pattern as Shown } from '../dice/patterns';
import { readPool } from '../dice/pool';
import { diceTermsOf, facesOf, isPlain, type Formula } from '../dice/terms';
import type { Outcome } from '../model/outcome';
import { clamp } from '../util/clamp';
import type { StepContext } from './context';
import type { ChoiceQuestion } from './questions';

const MOST_THROWS = 1000;

/** The first pattern that is possible is the usual answer. */
const PATTERNS = {
  different: 'All different',
  pair: 'A pair',
  triple: 'Three of a kind',
  straight: 'Three rising in a row, such as 2, 3, 4',
};
type Pattern = keyof typeof PATTERNS;

function patternOf(faces: readonly number[]): Pattern {
  const repeats = faces.length - new Set(faces).size;
  if (repeats > 0) return repeats === 1 ? 'pair' : 'triple';
  return faces.length > 2 && faces.every((face, at) => face - at === faces[0]) ? 'straight' : 'different';
}

const followedBy = (throws: number[][], more: number[][]): number[][] =>
  throws.flatMap((faces) => more.map((others) => [...faces, ...others]));

/** Every way in which the dice can have fallen. None are listed for dice that explode, or for very many. */
function throwsOf({ face, called }: ShownDie): number[][] {
  if (!called) return [[face]];
  const [term, other] = readPool(called);
  if (!term || other || !isPlain(term) || term.sides ** term.count > MOST_THROWS) return [];
  const oneDie = facesOf(term).map((each) => [each]);
  return Array<number[][]>(term.count)
    .fill(oneDie)
    .reduce(followedBy)
    .filter((faces) => sum(faces) === face);
}

function facesThatCount({ dice }: Rolled): number[] {
  const faces: number[] = [];
  for (const { dropped, face } of dice) if (!dropped) faces.push(face);
  return faces;
}

/** Asks once about a roll, however many targets it is held against. A different sum is asked about afresh. */
function askAbout<Sheet>(
  ctx: StepContext<Sheet>,
  { dice }: Rolled,
  question: string,
  choices: ChoiceQuestion['choices'],
): string {
  const thrown = ctx.throws.find(({ shown }) => shown === dice);
  const first = thrown?.dice[0];
  const total = sum(dice.map(({ face }) => face));
  const key = `faces ${first?.purpose} ${first?.subject} ${first?.nth} ${total}`;
  const detail = `${thrown?.label}: the dice add up to ${total}.`;
  return ctx.answers[key] ?? ctx.ask({ key, label: question, detail, choices });
}

/**
 * Applies a rule that goes by pairs, triples or straights. Where a sum was called, the DM is asked which it was, but only
 * if that changes the result.
 */
export function judgeFaces<Sheet, Result>(
  ctx: StepContext<Sheet>,
  rolled: Rolled,
  judge: (faces: readonly number[]) => Result,
): Result {
  if (!rolled.dice.some(({ called }) => called)) return judge(facesThatCount(rolled));
  const throws = rolled.dice.map(throwsOf).reduce(followedBy);
  const results = new Map<string, Result>(throws.map((faces) => [patternOf(faces), judge(faces)]));
  if (dequal(results.get('straight'), results.get('different'))) results.delete('straight');
  const [usual = judge([]), ...others] = results.values();
  if (others.every((other) => dequal(other, usual))) return usual;
  const choices = Object.entries(PATTERNS)
    .filter(([value]) => results.has(value))
    .map(([value, label]) => ({ value, label }));
  return results.get(askAbout(ctx, rolled, 'Did any of the dice match?', choices)) ?? usual;
}

/**
 * Applies a rule that goes by the face of one die. Where only a final total was called, `face` is no more than it seems to
 * have been, so the DM is asked, but only if that changes the result.
 */
export function judgeNatural<Sheet, Result>(
  ctx: StepContext<Sheet>,
  rolled: Rolled,
  face: number,
  judge: (faces: readonly number[]) => Result,
): Result {
  const first = rolled.dice[0]?.called && ctx.throws.find(({ shown }) => shown === rolled.dice)?.dice[0];
  if (!first || !first.isGuessed) return judge([face]);
  const nearest = clamp(face, 1, first.sides);
  const natural = judge([nearest]);
  const plain = judge([]);
  if (dequal(natural, plain)) return plain;
  const choices = [
    { value: 'no', label: 'No' },
    { value: 'yes', label: `A natural ${nearest}` },
  ];
  return askAbout(ctx, rolled, `Was it a natural ${nearest}?`, choices) === 'yes' ? natural : plain;
}

/**
 * Applies a rule that goes by doubles, top faces or ones. Where a sum was called, the DM is asked how it came out, but only
 * if that sum leaves a doubt.
 */
export function judgePattern<Sheet>(
  ctx: StepContext<Sheet>,
  rolled: Rolled,
  { dice, flat }: Formula,
  judge: (pattern: Shown) => Outcome,
  nameOf: (outcome: Outcome) => string,
): Outcome {
  if (!rolled.dice.some(({ called }) => called)) return judge(shownBy(rolled.dice));
  const most = sumBy(diceTermsOf({ dice, flat }), ({ count }) => count);
  const ways = patternOdds(dice)?.filter(({ total }) => total + flat === rolled.total);
  const patterns = ways?.toSorted((a, b) => b.chance - a.chance).map(({ pattern }) => pattern) ?? [
    NO_PATTERN,
    { ...NO_PATTERN, hasDoubles: true },
    ...range(1, most + 1).flatMap((count) => [
      { ...NO_PATTERN, tops: count },
      { ...NO_PATTERN, ones: count },
    ]),
  ];
  const [usual = judge(NO_PATTERN), ...others] = uniq(patterns.map(judge));
  if (others.length === 0) return usual;
  const choices = [usual, ...others].map((value) => ({ value, label: nameOf(value) }));
  return askAbout(ctx, rolled, 'What did the faces make it?', choices) as Outcome;
}

/** Whether the dice show just these faces. Where their sum was called, the DM is asked. */
export function showsFaces<Sheet>(
  ctx: StepContext<Sheet>,
  rolled: Rolled,
  faces: readonly number[],
): boolean {
  const shown = facesThatCount(rolled);
  if (!rolled.dice.some(({ called }) => called)) return dequal(shown, faces);
  if (sum(shown) !== sum(faces)) return false;
  const choices = [
    { value: 'no', label: 'No' },
    { value: 'yes', label: 'Yes' },
  ];
  return askAbout(ctx, rolled, `Did the dice show ${faces.join(', ')}?`, choices) === 'yes';
}
