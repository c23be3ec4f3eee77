import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Game } from '#shared/engine/game';
import { PLAY_LANE } from '#shared/engine/step';
import { Journal } from '#shared/log/journal';
import { FORMAT, type LogRecord } from '#shared/log/records';
import { INITIAL_STATE } from '#shared/model/state';
import { systemOf } from '#shared/systems/registry';
import { GameNight } from './game-night';

/** Raise it when the generator changes, so that no older file is taken from the cache. */
const VERSION = 3;
const CACHE = join('node_modules', '.cache', 'retcon');
const SYSTEM = 'craftsmen';
const WEEK = 7 * 24 * 3600_000;
const LATEST_NIGHT = Date.UTC(2026, 0, 2, 19);
const FEWEST_STEPS_A_NIGHT = 400;
const MILLIS_A_RECORD = 30_000;
/** About what the fight in which the campaign stands takes. */
const LAST_STEPS = 60;
const LAST_SEED = 0;

/** Plays each night in a journal of its own, so that only one is ever in memory, and joins their records into one log. */
class LongCampaign {
  records = 0;
  #state = INITIAL_STATE;
  /** How many steps stand in each lane. */
  readonly #standing = new Map<string, number>();

  get steps() {
    return this.#standing.get(PLAY_LANE) ?? 0;
  }

  night(begins: number, seed: number, play: (night: GameNight) => void) {
    const before = this.records;
    const journal = new (class extends Journal {
      override get nextSeq() {
        return before + this.records.length + 1;
      }
    })({ campaign: 'long', now: (): number => begins + journal.records.length * MILLIS_A_RECORD });
    const game = new Game(systemOf(SYSTEM), journal, this.#state);
    play(new GameNight(game, seed));

    const lines = journal.records.map((record) => `${JSON.stringify(this.#joined(record))}\n`);
    for (const lane of new Set(journal.records.map((record) => record.lane))) {
      const { steps } = journal.open(lane, { initial: null, apply: () => null });
      this.#standing.set(lane, (this.#standing.get(lane) ?? 0) + steps.length);
    }
    this.#state = game.state;
    this.records += lines.length;
    return lines.join('');
  }

  #joined(record: LogRecord): LogRecord {
    if (record.kind !== 'commit') return record;
    return { ...record, keep: record.keep + (this.#standing.get(record.lane) ?? 0) };
  }
}

function* nightsOf(campaign: LongCampaign, steps: number) {
  let begins = LATEST_NIGHT - Math.ceil(steps / FEWEST_STEPS_A_NIGHT + 2) * WEEK;
  yield campaign.night(begins, 1, (night) => night.found());
  for (let number = 1; campaign.steps + 2 * LAST_STEPS < steps; number++) {
    const enough = steps - LAST_STEPS - campaign.steps;
    yield campaign.night((begins += WEEK), number, (night) => night.play(number, enough));
  }
  yield campaign.night(begins + WEEK, LAST_SEED, (night) => night.breakOff());
}

/**
 * The path of a campaign file of about so many steps of seeded Craftsmen fights. Whatever its length, it stands in the
 * same fight, as a hero's turn begins. With 100 steps or fewer, that fight is its first.
 */
export async function longCampaignFile(steps: number): Promise<string> {
  const path = join(CACHE, `long-${steps}-v${VERSION}.retcon`);
  if (existsSync(path)) return join(process.cwd(), path);

  await mkdir(CACHE, { recursive: true });
  const [body, whole] = ['body', 'whole'].map((part) => `${path}.${process.pid}.${part}`);
  const campaign = new LongCampaign();
  await pipeline(nightsOf(campaign, steps), createWriteStream(body));
  const { records } = campaign;
  const header = { retcon: 'campaign', format: FORMAT, name: 'The Old Road', system: SYSTEM, records };
  await pipeline(async function* () {
    yield `${JSON.stringify(header)}\n`;
    yield* createReadStream(body);
  }, createWriteStream(whole));
  await rm(body);
  await rename(whole, path);
  return join(process.cwd(), path);
}
