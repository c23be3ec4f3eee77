/** The exact odds of a test, found by judging every way in which its dice can fall. */

import { sum, sumBy } from 'es-toolkit';
import { diceOnly, formulaText, parseFormula } from '../dice/notation';
import { oddsOf } from '../dice/odds';
import { NO_PATTERN, patternOdds, type Pattern } from '../dice/patterns';
import { isPlain, isProduct, keptOf, type DiceTerm, type Term } from '../dice/terms';
import { OUTCOMES, succeeds, type Outcome } from '../model/outcome';
import { memoize, onceFor } from '../util/memo';
import { formatNumber } from '../util/text';
import { plannedFormula, totalOf } from './breakdown';
import type { Landing } from './system/activities';
import type { Forecast } from './system/rolls';
import type { Botch, Opposition, Test } from './system/tests';
import { marginIn } from './test';
import {
  addedDiceOf,
  floorOf,
  isStoppedBy,
  isThrownTwice,
  keepsOneDie,
  neededAgainst,
  ownDiceOf,
  prefersHigh,
} from './test-dice';

interface Way {
  faces: readonly number[];
  total: number;
  /** Ways that are listed face by face weigh 1 each, so that their sums are exact. */
  weight: number;
  /** Its chance in a single throw, where the dice are thrown twice. */
  alone?: number;
  pattern?: Pattern;
}

/** One way in which a test can come out. `over` is its total less the number to meet. */
interface Fall {
  outcome: Outcome;
  over: number;
  weight: number;
}

const MOST_WAYS = 10_000;

const plainJudge: NonNullable<Test['judge']> = (over) => (over >= 0 ? 'success' : 'failure');

/** The faces that count, in the order in which they were thrown. */
function keptFaces(term: DiceTerm, faces: readonly number[]): number[] {
  const keep = keptOf(term, faces.length);
  const kept = [...faces];
  while (keep && kept.length > keep.count)
    kept.splice(kept.lastIndexOf((keep.end === 'highest' ? Math.min : Math.max)(...kept)), 1);
  return kept;
}

/** Face by face where there are few enough ways, since pairs and naturals count, and otherwise by totals. */
const waysToRoll = onceFor((terms: readonly Term[]): Way[] | null => {
  const formula = { dice: [...terms], flat: 0 };
  const [term, other] = terms;
  const isListable =
    term &&
    !other &&
    !isProduct(term) &&
    term.sign > 0 &&
    term.sides ** term.count <= MOST_WAYS &&
    isPlain({ ...term, keep: undefined, drop: undefined });
  if (!isListable) {
    const odds = oddsOf(formula);
    return (
      odds &&
      [...odds].map(([total, chance]) => ({
        faces: keepsOneDie(formula) ? [total] : [],
        total,
        weight: chance,
      }))
    );
  }
  const { count, sides } = term;
  return Array.from({ length: sides ** count }, (_, nth) => {
    const thrown = Array.from(
      { length: count },
      (_, place) => (Math.floor(nth / sides ** place) % sides) + 1,
    );
    const faces = keptFaces(term, thrown);
    return { faces, total: sum(faces), weight: 1 };
  });
});

const waysWithPatterns = onceFor(
  (terms: readonly Term[]): Way[] | null =>
    patternOdds(terms)?.map(({ total, pattern, chance }) => ({
      faces: [],
      total,
      pattern,
      weight: chance,
    })) ?? null,
);

/** The ways in which the better, or the worse, of two throws can fall. */
const ofTwo = memoize((ways: readonly Way[], takesHigher: boolean): Way[] => {
  let beaten = 0;
  return ways
    .toSorted((a, b) => (takesHigher ? a.total - b.total : b.total - a.total))
    .map((way) => {
      const weight = (beaten + way.weight) ** 2 - beaten ** 2;
      beaten += way.weight;
      return { ...way, weight, alone: way.weight };
    });
});

/** The part of a way's weight that is a botch. */
function botchedIn({ faces, total, weight, alone = weight }: Way, botch: Botch | undefined): number {
  if (!botch || total !== sum(botch.faces)) return 0;
  return faces.length === 0
    ? (botch.chance * weight) / alone
    : faces.join() === botch.faces.join()
      ? weight
      : 0;
}

interface Need {
  /** What the test's own dice must come to. */
  need: number;
  floor: number;
  botch: Botch | undefined;
  /** For a test that is rolled under or has bands: all that is added to its own dice, and the flat part of those. */
  more: { added: number; flat: number; isUnder: boolean } | undefined;
}

type Judge = NonNullable<Test['judge'] | Test['bands']>;

function keyOfNeed({ need, floor, botch, more }: Need): number | string {
  if (floor === -Infinity && !botch && !more) return need;
  return `${need} ${floor} ${botch?.text} ${more?.added} ${more?.flat} ${more?.isUnder}`;
}

/** Joins the falls that are alike. */
function gathered(falls: Iterable<Fall>): Fall[] {
  const alike = new Map<string, Fall>();
  for (const { outcome, over, weight } of falls) {
    const key = `${outcome} ${over}`;
    if (weight > 0) alike.set(key, { outcome, over, weight: weight + (alike.get(key)?.weight ?? 0) });
  }
  return [...alike.values()];
}

const fallsUnder = onceFor((judge: Judge) =>
  memoize(
    (ways: readonly Way[], { need, floor, botch, more }: Need): Fall[] =>
      gathered(
        ways.flatMap((way): Fall[] => {
          const { added = 0, flat = 0, isUnder = false } = more ?? {};
          const counted = Math.max(way.total, floor);
          const over = isUnder ? need - counted : counted - need;
          const botched = botchedIn(way, botch);
          const outcome =
            'judge' in judge
              ? judge.judge({
                  over,
                  total: counted + added,
                  natural: way.total + flat,
                  ...(way.pattern ?? NO_PATTERN),
                })
              : judge(over, way.faces);
          return [
            { outcome: 'failure', over, weight: botched },
            { outcome, over, weight: way.weight - botched },
          ];
        }),
      ),
    keyOfNeed,
  ),
);

const fallsWithAdded = onceFor<readonly Fall[], Map<string, Fall[] | null>>(() => new Map());

/** The ways in which a test can come out against this number, if nobody opposes it. */
function fallsAgainst(test: Test, against: number): readonly Fall[] | null {
  const { dice, flat } = ownDiceOf(test);
  const { bands, isUnder = false } = test;
  const once = bands?.readsPatterns ? waysWithPatterns(dice) : waysToRoll(dice);
  if (!once) return null;
  const ways = isThrownTwice(test) ? ofTwo(once, prefersHigh(test)) : once;
  const fallsWith = (added: number): Fall[] =>
    fallsUnder(bands ?? test.judge ?? plainJudge)(ways, {
      need: against - added,
      floor: floorOf(test) - flat,
      botch: test.botch,
      more: bands || isUnder ? { added, flat, isUnder } : undefined,
    });
  const bonus = totalOf(test.roll.bonuses) + flat;
  const added = addedDiceOf(test);
  if (added.length === 0) return fallsWith(bonus);
  // A forecast asks for the same few tests again and again, and finds them by the falls that they have without added dice.
  const known = fallsWithAdded(fallsWith(bonus));
  const key = added.map(({ dice }) => dice).join();
  if (!known.has(key)) {
    const odds = oddsOf({ dice: added.flatMap(({ dice }) => parseFormula(dice).dice), flat: 0 });
    const falls = ([total, share]: [number, number]): Fall[] =>
      fallsWith(bonus + total).map((fall) => ({ ...fall, weight: fall.weight * share }));
    known.set(key, odds && [...odds].flatMap(falls));
  }
  return known.get(key) ?? null;
}

const opposedFalls = onceFor<readonly Fall[], WeakMap<readonly Fall[], Map<string, Fall[]>>>(
  () => new WeakMap(),
);

/** The ways in which a test that has `own` falls by itself can come out against its opposition. */
function fallsOpposed(test: Test, opposition: Opposition, own: readonly Fall[]): Fall[] | null {
  const others = fallsOf(opposition.test);
  if (!others) return null;
  const known = opposedFalls(own).get(others) ?? new Map<string, Fall[]>();
  opposedFalls(own).set(others, known);
  const { against, isUnder } = opposition.test;
  const key = `${opposition.compares} ${opposition.winsTies} ${against.value}`;
  const meeting = (other: Fall): Fall[] => {
    const total = against.value + (isUnder ? -other.over : other.over);
    const falls =
      opposition.compares === 'totals'
        ? (fallsAgainst(test, neededAgainst(test, opposition, total)) ?? [])
        : own.map((fall) =>
            isStoppedBy(fall.outcome, other.outcome, opposition)
              ? { ...fall, outcome: 'failure' as const, over: -1 }
              : fall,
          );
    return falls.map((fall) => ({ ...fall, weight: fall.weight * other.weight }));
  };
  if (!known.has(key)) known.set(key, gathered(others.flatMap(meeting)));
  return known.get(key) ?? null;
}

/** Every way in which a test can come out, whatever is decreed. Null where the dice are too unwieldy for exact odds. */
function fallsOf(test: Test): readonly Fall[] | null {
  const own = fallsAgainst(test, test.against.value);
  return own && test.opposition ? fallsOpposed(test, test.opposition, own) : own;
}

const weightOf = (falls: readonly Fall[], counts: (outcome: Outcome) => boolean): number =>
  falls.reduce((all, { outcome, weight }) => (counts(outcome) ? all + weight : all), 0);

const any = (): boolean => true;

/** Each outcome and margin that a test can have, with its chance. */
export function landingsOf(test: Test): (Landing & { chance: number })[] | null {
  const { decree } = test;
  if (decree && !test.rollsUnderDecree) return [{ outcome: decree, margin: 0, chance: 1 }];
  const falls = fallsOf(test);
  if (!falls) return null;
  const whole = weightOf(falls, any);
  return falls.map(({ outcome, over, weight }) => ({
    outcome: decree ?? outcome,
    margin: marginIn(test, decree ?? outcome, over),
    chance: weight / whole,
  }));
}

const byOutcome = onceFor((falls: readonly Fall[]): (Landing & { chance: number })[] =>
  OUTCOMES.flatMap((outcome) => {
    const alike = falls.filter((fall) => fall.outcome === outcome);
    const weight = weightOf(alike, any);
    const margin = Math.round(sumBy(alike, (fall) => fall.over * fall.weight) / weight);
    return weight > 0 ? { outcome, margin, chance: weight / weightOf(falls, any) } : [];
  }),
);

/** Each outcome that the dice can give, the worst first, with its chance and its average margin. */
export function outcomesOf(test: Test): readonly (Landing & { chance: number })[] | null {
  const falls = fallsOf(test);
  return falls && byOutcome(falls);
}

/** The chance that a test succeeds, or that it has an outcome of another kind. */
export function chanceOf(test: Test, counts: (outcome: Outcome) => boolean = succeeds): number | null {
  if (test.decree) return Number(counts(test.decree));
  const falls = fallsOf(test);
  return falls && weightOf(falls, counts) / weightOf(falls, any);
}

function rollText(test: Test): string {
  const own = ownDiceOf(test);
  const added = addedDiceOf(test).flatMap(({ dice }) => diceOnly(parseFormula(dice)).dice);
  const dice = { dice: [...own.dice, ...added], flat: own.flat };
  return formulaText(plannedFormula({ dice, bonuses: test.roll.bonuses })).replaceAll('-', '−');
}

/** A test in a few words, such as "1d20+5 against defence 12". */
function summaryOf(test: Test): string {
  const { against, isUnder, opposition } = test;
  if (test.isSure) return 'It hits without a roll';
  if (opposition?.compares === 'totals')
    return `${rollText(test)} against ${opposition.label}, ${rollText(opposition.test)}`;
  const own = `${rollText(test)} ${isUnder ? 'at or under' : 'against'} ${against.label} ${formatNumber(against.value)}`;
  return opposition ? `${own}, and then ${opposition.label}: ${summaryOf(opposition.test)}` : own;
}

export const forecastOf = (test: Test): Forecast => ({
  chance: chanceOf(test),
  summary: summaryOf(test),
  bonuses: test.roll.bonuses,
});
