import { upperFirst } from 'es-toolkit';
import { seededRoller } from '#shared/dice/seeded';
import { readNumber } from '#shared/forms/fields';
import { stageOf, type PlayState } from '#shared/model/state';
import type { BookDifficulty } from '#shared/rules/system/foes';
import type { RuleSystem } from '#shared/rules/system/system';
import { bookDifficultyIn, bookDifficultyText } from '#shared/simulation/by-the-book';
import { simulateFight } from '#shared/simulation/fight';
import { fightersIn, requirePlayable } from '#shared/simulation/opening';
import { MOST_FIGHTS } from '#shared/simulation/series';
import { meanOf, type Estimate } from '#shared/simulation/statistics';
import { Tally, type Figures } from '#shared/simulation/tally';
import { unplayedIn, unplayedText, type Unplayed } from '#shared/simulation/unplayed';
import { FIGHTS_FOR_A_VERDICT, sayingOf, verdictOf, type Verdict } from '#shared/simulation/verdict';
import { commandsOfTurn, type GameSnapshot } from '#shared/tactics/offer';
import { refuse } from '#shared/util/refusal';
import { percent, withCommas } from '#shared/util/text';
import type { Options } from './arguments';
import { aboutFile } from './files';
import { playFile, printRemarks } from './script';

const MOST_FIGHTS_ASKED = 1_000_000;
const LARGEST_SEED = 2 ** 32 - 1;
/**
 * Each `--seed` has a run of seeds of its own, so that 1 and 2 do not play nearly the same fights. The length is odd, so
 * that no two runs start alike within the generator's 32 bits.
 */
const SEEDS_IN_A_RUN = MOST_FIGHTS_ASKED + 1;

interface Forecast {
  figures: Figures;
  /** Null where too few fights were played. */
  verdict: Verdict | 'stalemate' | null;
  unplayed: Unplayed[];
  book: BookDifficulty | undefined;
}

function requireFight(system: RuleSystem, state: PlayState): void {
  if (stageOf(state) === 'ended') refuse('The fight is over. End the script before the fight ends.');
  if (state.creatures.length === 0) refuse('The script sets up no fight. Add a party and its foes.');
  const fighters = fightersIn(system, state);
  for (const [side, noun] of [
    ['party', 'hero'],
    ['foes', 'foe'],
  ]) {
    if (fighters.some((each) => each.side === side && each.life === 'up')) continue;
    refuse(
      state.creatures.some((each) => each.side === side)
        ? `No ${noun} is standing, so there is no fight to forecast.`
        : `The fight has no ${noun}. Add one, as in: add NAME ${side} hp=10.`,
    );
  }
  requirePlayable(system, state);
}

function forecastOf(game: GameSnapshot, fights: number, seedsAfter: number): Forecast {
  const { system, state } = game;
  requireFight(system, state);
  const tally = new Tally();
  const soFar = stageOf(state) === 'fighting' ? commandsOfTurn(game) : [];
  for (let nth = 1; nth <= fights; nth++)
    tally.add(simulateFight(system, state, seedsAfter + nth, undefined, soFar));
  const { figures } = tally;
  const verdict = fights < FIGHTS_FOR_A_VERDICT ? null : (verdictOf(figures, state) ?? 'stalemate');
  return { figures, verdict, unplayed: unplayedIn(system, state), book: bookDifficultyIn(system, state) };
}

const asData = ({ figures, verdict, unplayed, book }: Forecast): object => ({
  fights: figures.fights,
  partyWins: figures.win.value,
  heroDown: figures.down.value,
  heroDies: figures.death.value,
  meanRounds: meanOf(figures.rounds.histogram),
  stalemates: figures.stalemates / figures.fights,
  verdict,
  unplayed,
  ...(book && { book }),
});

function inWords({ figures, verdict, unplayed, book }: Forecast): string {
  const row = (label: string, value: string): string => `${label.padEnd(16)}  ${value.padStart(9)}`;
  const chance = (label: string, { value, low, high }: Estimate): string =>
    `${row(label, percent(value))}  (${percent(low)} to ${percent(high)})`;
  return [
    [upperFirst(verdict ?? 'no verdict'), unplayedText(unplayed)].filter(Boolean).join(' · '),
    verdict
      ? sayingOf(figures, verdict === 'stalemate' ? null : verdict)
      : `A verdict needs ${FIGHTS_FOR_A_VERDICT} fights.`,
    ...(book ? [`${bookDifficultyText(book)}. ${book.detail}`] : []),
    '',
    chance('The party wins', figures.win),
    chance('A hero goes down', figures.down),
    chance('A hero dies', figures.death),
    ...(figures.stalemates > 0 ? [row('Stalemates', percent(figures.stalemates / figures.fights))] : []),
    row('Average rounds', meanOf(figures.rounds.histogram).toFixed(1)),
    row('Fights', withCommas(figures.fights)),
  ].join('\n');
}

export async function forecast(file: string, options: Options): Promise<void> {
  if (options.players) refuse('A forecast is for the DM alone, so it takes no --players.');
  if (options.save !== undefined) refuse('A forecast saves nothing. Use retcon play with --save.');
  const fights = readNumber('--fights', options.fights ?? String(MOST_FIGHTS), 1, MOST_FIGHTS_ASKED);
  const seed = readNumber('--seed', options.seed ?? '1', 0, LARGEST_SEED);
  // The first seed of the run rolls the script's own dice. With --seed 1 the fights then have the app's: 1, 2, 3 and so on.
  const firstSeed = (seed - 1) * SEEDS_IN_A_RUN;
  const { game, remarks } = await playFile(file, seededRoller(firstSeed));
  const found = await aboutFile(file, async () => forecastOf(game, fights, firstSeed));
  printRemarks(file, remarks);
  console.log(options.json ? JSON.stringify(asData(found), null, 2) : inWords(found));
}
