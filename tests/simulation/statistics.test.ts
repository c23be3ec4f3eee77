import { describe, expect, test } from 'vitest';
import type { Outcome } from '#shared/simulation/outcome';
import { Series, type Matchup } from '#shared/simulation/series';
import { quantile, spreadOf, wilson } from '#shared/simulation/statistics';
import { Tally } from '#shared/simulation/tally';
import { sayingOf, verdictOf } from '#shared/simulation/verdict';
import { played } from '../support/script';

const party = played('campaign freeform\nadd Maren party hp=100').game.state;

function fight(seed: number, { ending = 'won', hpLost = 0, wentDown = false, died = false } = {}): Outcome {
  const heroes = [{ id: 'maren', hpLost, wentDown, died }];
  return { seed, ending: ending as Outcome['ending'], rounds: 3, heroes };
}

function figuresOf(outcomes: Outcome[]) {
  const tally = new Tally();
  for (const outcome of outcomes) tally.add(outcome);
  return tally.figures;
}

/** Of a hundred fights, so many go this way, and the rest are won unhurt. */
const hundred = (times: number, way: Parameters<typeof fight>[1]) =>
  figuresOf(Array.from({ length: 100 }, (_, nth) => fight(nth + 1, nth < times ? way : {})));

describe('statistics', () => {
  test.each([
    [50, 100, 0.4038, 0.5962],
    [1, 10, 0.0179, 0.4042],
    [0, 100, 0, 0.037],
    [100, 100, 0.963, 1],
  ])('the Wilson interval of %i in %i', (hits, tries, low, high) => {
    expect(wilson(hits, tries).low).toBeCloseTo(low, 3);
    expect(wilson(hits, tries).high).toBeCloseTo(high, 3);
  });

  test('quantiles go by number, whatever order the values came in', () => {
    expect(spreadOf({ 100: 1, 9: 4, 2: 1, 10: 4 })).toEqual({ low: 2, median: 9, high: 10 });
    expect(quantile({ 100: 1, 9: 4 }, 1)).toBe(100);
  });
});

describe('a tally', () => {
  const outcomes = [
    fight(1, { hpLost: 5 }),
    fight(2, { hpLost: 20 }),
    fight(3, { hpLost: 100, wentDown: true }),
    fight(4, { hpLost: 20 }),
    fight(5, { ending: 'lost', hpLost: 100, wentDown: true }),
    fight(6, { ending: 'lost', hpLost: 100, wentDown: true, died: true }),
    fight(7, { ending: 'stalemate' }),
  ];

  test('takes the middle one of the commonest ending as typical, and the deadliest defeat as worst', () => {
    const { typical, worst, stalemates, win, down, death } = figuresOf(outcomes);
    expect({ typical, worst, stalemates }).toEqual({ typical: 2, worst: 6, stalemates: 1 });
    expect([win.value, down.value, death.value]).toEqual([4 / 7, 3 / 7, 1 / 7]);
  });

  test('comes to the same figures in any order', () => {
    expect(figuresOf(outcomes.toReversed())).toEqual(figuresOf(outcomes));
  });
});

describe('the verdict', () => {
  test.each([
    [100, { hpLost: 19 }, 'easy'],
    [100, { hpLost: 20 }, 'fair'],
    [100, { hpLost: 50 }, 'hard'],
    [19, { wentDown: true }, 'easy'],
    [20, { wentDown: true }, 'fair'],
    [100, { wentDown: true, hpLost: 100 }, 'hard'],
    [9, { ending: 'lost' }, 'fair'],
    [24, { ending: 'lost' }, 'hard'],
    [25, { ending: 'lost' }, 'deadly'],
    [100, { ending: 'lost' }, 'deadly'],
    [30, { died: true }, 'deadly'],
    [51, { ending: 'stalemate' }, null],
  ])('%i in 100 of %o is %s', (times, way, verdict) => {
    expect(verdictOf(hundred(times, way), party)).toBe(verdict);
  });

  test('is said in a sentence', () => {
    expect(sayingOf(hundred(25, { wentDown: true }), 'fair')).toBe(
      'They should win in about 3 rounds, and someone goes down about one time in 4.',
    );
    expect(sayingOf(hundred(70, { ending: 'lost', died: true }), 'deadly')).toBe(
      'They lose 7 times in 10, and someone dies 7 times in 10.',
    );
    expect(sayingOf(hundred(100, { ending: 'stalemate' }), null)).toContain('after 30 rounds');
  });
});

describe('a series', () => {
  const playOut = (size: number, losesEvery: number) => {
    const play = async (_: Matchup, seed: number) =>
      fight(seed, { ending: seed % losesEvery ? 'won' : 'lost' });
    return new Series({ size, play }, {} as Matchup).playOut();
  };

  test('stops early once it is precise, and otherwise at its limit', async () => {
    expect((await playOut(1, 100)).fights).toBe(200);
    expect((await playOut(1, 2)).fights).toBe(1000);
  });

  test('gives the same figures with any number of workers', async () => {
    expect(await playOut(6, 9)).toEqual(await playOut(1, 9));
  });
});
