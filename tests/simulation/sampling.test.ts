import { meanBy, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { seededRoller } from '#shared/dice/seeded';
import { playUntilClear } from '#shared/simulation/sampling';
import { Series, type Matchup } from '#shared/simulation/series';
import { errorOfMean } from '#shared/simulation/statistics';
import { verdictOf, VERDICTS } from '#shared/simulation/verdict';
import { played } from '../support/script';

const party = played('campaign freeform\nadd Maren party hp=100').game.state;
const MOST = 300;

/** Made-up fights with known chances. The hero loses from nothing to twice `hpLost`. */
function seriesOf({ defeat = 0, death = 0, down = 0, stalemate = 0, hpLost = 0 }, luck = 1) {
  const roll = seededRoller(luck);
  const happens = (chance: number) => roll(10_000) <= chance * 10_000;
  const play = async (_matchup: Matchup, seed: number) => ({
    seed,
    ending: happens(stalemate)
      ? ('stalemate' as const)
      : happens(defeat)
        ? ('lost' as const)
        : ('won' as const),
    rounds: 3,
    heroes: [
      { id: 'maren', hpLost: roll(2 * hpLost + 1) - 1, wentDown: happens(down), died: happens(death) },
    ],
  });
  return new Series({ size: 2, play }, {} as Matchup);
}

/** Encounters from harmless to hopeless, whose measures rise together but not in step. */
function randomOdds(seed: number) {
  const roll = seededRoller(-seed);
  const danger = roll(1000) / 1000;
  const upTo = (most: number) => (most * roll(1000)) / 1000;
  return {
    defeat: upTo(danger ** 3),
    death: upTo(danger ** 3),
    down: upTo(danger),
    hpLost: Math.round(upTo(60 * danger)),
  };
}

test('the standard error of 2, 4, 4 and 6 is the root of two thirds', () => {
  expect(errorOfMean({ 2: 1, 4: 2, 6: 1 })).toBeCloseTo(Math.sqrt(2 / 3));
});

describe('sampling stops', () => {
  test.each([
    ['a sure defeat at the first look', { defeat: 1 }, { fights: 30, verdict: 'deadly' }],
    ['a sure stalemate at the first look', { stalemate: 1 }, { fights: 30, verdict: null }],
    ['a fair fight once a loss in ten is ruled out', { hpLost: 35 }, { fights: 50, verdict: 'fair' }],
    ['a harmless fight once three losses in 100 are ruled out', {}, { fights: 200, verdict: 'easy' }],
  ])('%s', async (_name, odds, expected) => {
    const figures = await playUntilClear(seriesOf(odds), party, MOST);
    expect({ fights: figures.fights, verdict: verdictOf(figures, party) }).toEqual(expected);
  });

  test('as soon as the aim is ruled out', async () => {
    expect((await playUntilClear(seriesOf({}), party, MOST, 'deadly')).fights).toBe(30);
  });

  test('at its limit, however unclear the verdict', async () => {
    expect((await playUntilClear(seriesOf({}), party, 100)).fights).toBe(100);
  });
});

describe('against a long run', () => {
  test('an early stop gives another verdict for fewer than 1 in 50 random encounters', async () => {
    const stops = [];
    for (const seed of range(1, 501)) {
      const series = seriesOf(randomOdds(seed), seed);
      const early = await playUntilClear(series, party, MOST);
      if (early.fights === MOST) continue;
      stops.push({ early: verdictOf(early, party), long: verdictOf(await series.playTo(3000), party) });
    }
    expect(stops.length).toBeGreaterThan(200);
    expect(new Set(stops.map(({ early }) => early))).toEqual(new Set(VERDICTS));
    expect(meanBy(stops, ({ early, long }) => Number(early !== long))).toBeLessThan(0.02);
  });

  test.each([
    [{ defeat: 0.029 }, 'easy'],
    [{ defeat: 0.099 }, 'fair'],
    [{ defeat: 0.101 }, 'hard'],
    [{ death: 0.299 }, 'hard'],
    [{ death: 0.301 }, 'deadly'],
    [{ down: 0.599 }, 'fair'],
    [{ hpLost: 49 }, 'fair'],
    [{ stalemate: 0.499 }, 'easy'],
  ])(
    'right at a threshold, %o stops on a verdict other than %s fewer than 1 time in 20',
    async (odds, truth) => {
      let wrong = 0;
      for (const luck of range(1, 401)) {
        const figures = await playUntilClear(seriesOf(odds, luck), party, MOST);
        wrong += Number(figures.fights < MOST && verdictOf(figures, party) !== truth);
      }
      expect(wrong / 400).toBeLessThan(0.05);
    },
  );
});
