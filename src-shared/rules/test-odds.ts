/** The exact odds of a test, found by judging every way in which its dice can fall. */

import { sum, sumBy } from 'es-toolkit';
import { diceOnly, formulaText, parseFormula } from '../dice/notation';
import { oddsOf } from '../dice/odds';
import { isPlain, isProduct, keptOf, type DiceTerm, type Term } from '../dice/terms';
import { OUTCOMES, succeeds, type Outcome } from '../model/outcome';
import { memoize, onceFor } from '../util/memo';
import { formatNumber } from '../util/text';
import { plannedFormula, totalOf } from './breakdown';
import type { Landing } from './system/activities';
import type { Forecast } from './system/rolls';
import type { Botch, Test } from './system/tests';
import { marginIn } from './test';
import { addedDiceOf, edgeOf, floorOf, isThrownTwice, keepsOneDie, ownDiceOf } from './test-dice';

interface Way {
  faces: readonly number[];
  total: number;
  /** Ways that are listed face by face weigh 1 each, so that their sums are exact. */
  weight: number;
  /** Its chance in a single throw, where the dice are thrown twice. */
  alone?: number;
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

/** The ways in which the better, or the worse, of two throws can fall. */
const ofTwo = memoize((ways: readonly Way[], edge: string | undefined): Way[] => {
  let beaten = 0;
  return ways
    .toSorted((a, b) => (edge === 'advantage' ? a.total - b.total : b.total - a.total))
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
}

const fallsUnder = onceFor((judge: NonNullable<Test['judge']>) =>
  memoize(
    (ways: readonly Way[], { need, floor, botch }: Need): Fall[] => {
      const alike = new Map<string, Fall>();
      const add = (outcome: Outcome, over: number, weight: number): void => {
        const key = `${outcome} ${over}`;
        if (weight > 0) alike.set(key, { outcome, over, weight: weight + (alike.get(key)?.weight ?? 0) });
      };
      for (const way of ways) {
        const over = Math.max(way.total, floor) - need;
        const botched = botchedIn(way, botch);
        add('failure', over, botched);
        add(judge(over, way.faces), over, way.weight - botched);
      }
      return [...alike.values()];
    },
    ({ need, floor, botch }) => (floor === -Infinity && !botch ? need : `${need} ${floor} ${botch?.text}`),
  ),
);

const fallsWithAdded = onceFor<readonly Fall[], Map<string, Fall[] | null>>(() => new Map());

/** Every way in which a test can come out, whatever is decreed. Null where the dice are too unwieldy for exact odds. */
function fallsOf(test: Test): readonly Fall[] | null {
  const { dice, flat } = ownDiceOf(test);
  const once = waysToRoll(dice);
  if (!once) return null;
  const ways = isThrownTwice(test) ? ofTwo(once, edgeOf(test)) : once;
  const need = test.against.value - totalOf(test.roll.bonuses) - flat;
  const fallsAt = (need: number): Fall[] =>
    fallsUnder(test.judge ?? plainJudge)(ways, { need, floor: floorOf(test) - flat, botch: test.botch });
  const added = addedDiceOf(test);
  if (added.length === 0) return fallsAt(need);
  // A forecast asks for the same few tests again and again, and finds them by the falls that they have without added dice.
  const known = fallsWithAdded(fallsAt(need));
  const key = added.map(({ dice }) => dice).join();
  if (!known.has(key)) {
    const odds = oddsOf({ dice: added.flatMap(({ dice }) => parseFormula(dice).dice), flat: 0 });
    const falls = ([total, share]: [number, number]): Fall[] =>
      fallsAt(need - total).map((fall) => ({ ...fall, weight: fall.weight * share }));
    known.set(key, odds && [...odds].flatMap(falls));
  }
  return known.get(key) ?? null;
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

export function forecastOf(test: Test): Forecast {
  const { bonuses } = test.roll;
  const own = ownDiceOf(test);
  const added = addedDiceOf(test).flatMap(({ dice }) => diceOnly(parseFormula(dice)).dice);
  const formula = plannedFormula({ dice: { dice: [...own.dice, ...added], flat: own.flat }, bonuses });
  return {
    chance: chanceOf(test),
    summary: `${formulaText(formula).replaceAll('-', '−')} against ${test.against.label} ${formatNumber(test.against.value)}`,
    bonuses,
  };
}
