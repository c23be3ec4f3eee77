/** Rolls and judges a test: an attack, a save or a check. Its exact odds are in `test-odds.ts`. */

import { upperFirst } from 'es-toolkit';
import { diceOnly, formulaText, parseFormula } from '../dice/notation';
import { NO_PATTERN, type Pattern } from '../dice/patterns';
import type { Value } from '../forms/values';
import type { Line } from '../model/log-entry';
import { succeeds, type Outcome } from '../model/outcome';
import { onceFor } from '../util/memo';
import { formatNumber } from '../util/text';
import { bonusLines, diceLine, totalLine, totalOf } from './breakdown';
import { judgeFaces, judgeNatural, judgePattern, showsFaces } from './called-dice';
import type { RollRequest, StepContext } from './context';
import type { NamedModifier, Opposition, Test, TestDice, TestResult } from './system/tests';
import {
  addedDiceOf,
  edgeOf,
  floorOf,
  isStoppedBy,
  isThrownTwice,
  keepsOneDie,
  neededAgainst,
  overOf,
  ownDiceOf,
  prefersHigh,
} from './test-dice';

const ATTACK_VERDICTS: Record<Outcome, string> = {
  fumble: 'Fumble',
  failure: 'Miss',
  success: 'Hit',
  solid: 'Solid hit',
  critical: 'Critical hit',
};

const DECREES: Readonly<Record<string, Outcome>> = {
  fumble: 'fumble',
  miss: 'failure',
  failure: 'failure',
  hit: 'success',
  success: 'success',
  solid: 'solid',
  critical: 'critical',
};

/** The outcome that an `outcome` option decrees. */
export const decreedBy = (option: Value | undefined): Outcome | undefined =>
  option ? DECREES[String(option)] : undefined;

/** Marks the step as one in which the DM has decreed an outcome. */
export function decree<Sheet>(ctx: StepContext<Sheet>): void {
  const reason = 'The outcome is decreed, not rolled.';
  if (!ctx.facts.some((fact) => fact.type === 'overruled' && fact.reason === reason))
    ctx.emit({ type: 'overruled', reason });
}

/** The margin of a roll. Its sign follows the outcome, even where the DM decreed that or the dice failed outright. */
export const marginOf = (success: boolean, over: number): number =>
  success ? Math.max(0, over) : Math.min(-1, over);

export const marginIn = ({ kind }: Test, outcome: Outcome, over: number): number =>
  kind === 'attack' ? over : marginOf(succeeds(outcome), over);

const addedTotal = (added: TestDice['added']): number =>
  added.reduce((all, { rolled }) => all + rolled.total, 0);

/**
 * Throws a test's own dice, and then those that are added. Where the DM must be asked for its own, the added ones are asked
 * for first, so that a total which a player calls can include them.
 */
export function rollTest<Sheet>(ctx: StepContext<Sheet>, test: Test, request: RollRequest): TestDice | null {
  if (test.decree) decree(ctx);
  if (test.decree && !test.rollsUnderDecree) return null;
  let thrown: TestDice['added'] | undefined;
  const added = (): TestDice['added'] =>
    (thrown ??= addedDiceOf(test).map(({ label, dice }) => ({
      label,
      rolled: ctx.roll(diceOnly(parseFormula(dice)), {
        purpose: `${request.purpose} ${label}`,
        subject: request.subject,
        label: `${request.label}: ${label}`,
      }),
    })));
  const bonus = (): number => totalOf(test.roll.bonuses) + addedTotal(added());
  const { purpose, subject, label, detail } = request;
  const own = ctx.roll(ownDiceOf(test), {
    purpose,
    subject,
    label,
    detail,
    bonus: request.bonus ?? bonus,
    takesAnyTotal: test.takesAnyTotal,
  });
  if (!isThrownTwice(test)) return { own, added: added() };
  const again = ctx.roll(ownDiceOf(test), {
    bonus,
    ...request,
    purpose: `${request.purpose} again`,
    label: `${request.label}, again`,
  });
  const counts = prefersHigh(test) ? again.total > own.total : again.total < own.total;
  return counts ? { own: again, other: own, added: added() } : { own, other: again, added: added() };
}

function outcomeOf<Sheet>(ctx: StepContext<Sheet>, test: Test, { own }: TestDice, total: number): Outcome {
  const { judge, bands } = test;
  const over = overOf(test, total);
  if (bands) {
    const judged = (pattern: Pattern): Outcome =>
      bands.judge({ over, total, natural: own.total, ...pattern });
    const nameOf = (outcome: Outcome): string => test.verdicts?.[outcome] ?? upperFirst(outcome);
    return bands.readsPatterns ? judgePattern(ctx, own, ownDiceOf(test), judged, nameOf) : judged(NO_PATTERN);
  }
  if (!judge) return over >= 0 ? 'success' : 'failure';
  if (keepsOneDie(ownDiceOf(test))) {
    const face = own.total - test.roll.dice.flat;
    // The one die that counts is known from the sum, unless that was worked out from a bonus which may be wrong.
    return test.takesAnyTotal
      ? judgeNatural(ctx, own, face, (faces) => judge(over, faces))
      : judge(over, [face]);
  }
  return judgeFaces(ctx, own, (faces) => judge(over, faces));
}

/** The opposition is rolled once against one throw, however often that is judged. */
const opposingDice = onceFor<TestDice, Map<string, TestDice | null>>(() => new Map());

function judgeOpposed<Sheet>(
  ctx: StepContext<Sheet>,
  test: Test,
  opposition: Opposition,
  dice: TestDice,
): TestResult {
  const { by, label, compares } = opposition;
  const alone = { ...test, opposition: undefined };
  const own = compares === 'outcomes' ? judgeTest(ctx, alone, dice) : undefined;
  if (own && (test.decree || !succeeds(own.outcome))) return own;
  const thrown = opposingDice(dice);
  if (!thrown.has(by))
    thrown.set(by, rollTest(ctx, opposition.test, { purpose: 'opposing', subject: by, label }));
  const other = judgeTest(ctx, opposition.test, thrown.get(by) ?? null);
  const lines = [{ label }, ...diceLinesOf(other), ...bonusLines(other.test.roll.bonuses)];
  if (!own) {
    const against = {
      label: opposition.winsTies ? `${label}, needing` : label,
      value: neededAgainst(test, opposition, other.total),
    };
    const score: Test['score'] = ({ total }) => `${formatNumber(total)} vs ${formatNumber(other.total)}`;
    const result = judgeTest(ctx, { ...alone, against, score }, dice);
    return { ...result, opposing: other, sequel: [[...lines, totalLine('Total', other.total)]] };
  }
  const isStopped = isStoppedBy(own.outcome, other.outcome, opposition);
  const verdict = `${verdictOf(other)}, which ${isStopped ? 'stops' : 'does not stop'} it`;
  const sequel = [[{ label }, ...arithmeticOf(other), { label: verdict }]];
  if (!isStopped) return { ...own, opposing: other, sequel };
  const score: Test['score'] = () => `${scoreOf(own)}, but ${label} ${scoreOf(other)}`;
  return {
    ...own,
    test: { ...alone, score },
    outcome: 'failure',
    margin: Math.min(-1, -other.margin),
    opposing: other,
    sequel,
  };
}

/** Judges dice that have been thrown. It records nothing, so a roll can be judged again after a reaction. */
export function judgeTest<Sheet>(ctx: StepContext<Sheet>, test: Test, dice: TestDice | null): TestResult {
  if (!dice) return { test, dice, total: test.against.value, margin: 0, outcome: test.decree ?? 'failure' };
  if (test.opposition) return judgeOpposed(ctx, test, test.opposition, dice);
  const total = Math.max(dice.own.total, floorOf(test)) + addedTotal(dice.added) + totalOf(test.roll.bonuses);
  const over = overOf(test, total);
  const isBotched = !test.decree && !!test.botch && showsFaces(ctx, dice.own, test.botch.faces);
  const outcome = test.decree ?? (isBotched ? 'failure' : outcomeOf(ctx, test, dice, total));
  return { test, dice, total, margin: marginIn(test, outcome, over), outcome, isBotched };
}

/** Ends the effects that were good for this one roll. Its arithmetic names them, so the log says no more. */
export function spendModifiers<Sheet>(ctx: StepContext<Sheet>, modifiers: readonly NamedModifier[]): void {
  for (const { spends } of modifiers) {
    const bearer =
      spends && ctx.state.creatures.find(({ effects }) => effects.some(({ id }) => id === spends));
    if (bearer) ctx.emit({ type: 'effectEnded', creature: bearer.id, effect: spends });
  }
}

export function recordTest<Sheet>(ctx: StepContext<Sheet>, result: TestResult, by: string | null): void {
  const { test, dice, total, margin, outcome } = result;
  if (test.modifiers) spendModifiers(ctx, test.modifiers);
  if (result.opposing?.test.modifiers) spendModifiers(ctx, result.opposing.test.modifiers);
  if (!dice) return;
  const roll = { total, success: succeeds(outcome), margin };
  const record = { kind: test.kind, by, natural: dice.own.total, target: test.against.value, outcome };
  ctx.emit(
    test.isIncidental
      ? { type: 'rolled', roll, test: record, incidental: true }
      : { type: 'rolled', roll, test: record },
  );
}

/** Rolls, judges and records a test. The caller logs it, along with whatever comes of it. */
export function resolveTest<Sheet>(ctx: StepContext<Sheet>, test: Test, request: RollRequest): TestResult {
  const result = judgeTest(ctx, test, rollTest(ctx, test, request));
  recordTest(ctx, result, request.subject);
  return result;
}

export const verdictOf = ({
  test,
  outcome,
}: {
  test: Pick<Test, 'kind' | 'verdicts'>;
  outcome: Outcome;
}): string =>
  test.verdicts?.[outcome] ??
  (test.kind === 'attack' ? ATTACK_VERDICTS[outcome] : succeeds(outcome) ? 'Success' : 'Failure');

/** The roll in a few words, such as "14 vs 12". */
export const scoreOf = (result: TestResult): string =>
  result.test.score?.(result) ??
  (result.dice ? `${formatNumber(result.total)} vs ${formatNumber(result.test.against.value)}` : 'by decree');

/** The lines for a test's dice, with those that its modifiers add or change. */
export function diceLinesOf(
  { test, dice }: TestResult,
  label: string = formulaText(ownDiceOf(test)),
): Line[] {
  if (!dice) return [];
  const edge = edgeOf(test);
  const floor = floorOf(test);
  return [
    ...(dice.own.dice.length > 0 ? [diceLine(label, dice.own)] : []),
    ...(test.modifiers ?? []).flatMap((each) =>
      edge && each.edge === edge ? { label: `With ${edge}: ${each.label}` } : [],
    ),
    ...(dice.other ? [diceLine('The other throw', dice.other)] : []),
    ...(floor > dice.own.total ? [{ label: 'Counts as at least', value: formatNumber(floor) }] : []),
    ...dice.added.map(({ label, rolled }) => ({
      ...diceLine(label, rolled),
      value: formatNumber(rolled.total),
    })),
  ];
}

/** Such as "Against defence 12". */
export const againstText = ({ against, isUnder }: Test): string =>
  `${isUnder ? 'At or under' : 'Against'} ${against.label} ${formatNumber(against.value)}`;

/** A test's usual arithmetic: the dice, the bonuses and the total. */
export function arithmeticOf(result: TestResult, diceLabel?: string): Line[] {
  const { test, dice, total, isBotched } = result;
  if (!dice) return [];
  return [
    ...diceLinesOf(result, diceLabel),
    ...bonusLines(test.roll.bonuses),
    totalLine(againstText(test), total),
    ...(isBotched && test.botch ? [{ label: test.botch.text }] : []),
  ];
}

/** The paragraphs of a test's arithmetic, as the log holds them. */
export const breakdownOf = (result: TestResult): Line[][] =>
  [result.test.explain?.(result) ?? arithmeticOf(result), ...(result.sequel ?? [])].filter(
    (lines) => lines.length > 0,
  );
