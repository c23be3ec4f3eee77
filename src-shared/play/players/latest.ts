import { SNAPSHOT_INTERVAL } from '../../log/lane';
import type { Game } from '../game';
import { stageOf, type PlayState } from '../state';
import { PLAY_FOLD, type Step } from '../step';
import { accountOf, type Account } from './log';
import { withHindsight } from './sight';

export const LATEST_LINES = 8;
export const FARTHEST_BACK = 512;

/** Setting the table is no event at it. */
const isSettingUp = ({ command: { type } }: Step, before: PlayState): boolean =>
  stageOf(before) !== 'fighting' && ['add', 'set', 'encounter', 'character'].includes(type);

/** Goes back a stretch at a time, each of which starts from a state that the lane has kept. */
function* backwards(game: Game, count: number): Generator<{ step: Step; before: PlayState }> {
  for (let end = count; end > Math.max(0, count - FARTHEST_BACK);) {
    const start = Math.floor((end - 1) / SNAPSHOT_INTERVAL) * SNAPSHOT_INTERVAL;
    let state = game.stateAfter(start);
    const stretch = game.steps.slice(start, end).map((step) => {
      const before = state;
      state = PLAY_FOLD.apply(before, step);
      return { step, before };
    });
    yield* stretch.reverse();
    end = start;
  }
}

/** It counts public lines and not steps, so that secret steps push nothing out of view. */
export function latestOf(game: Game, count: number): Account {
  const { system, state: now } = game;
  const latest: Account = { log: [], rolls: [] };
  for (const { step, before } of backwards(game, count)) {
    if (isSettingUp(step, before)) continue;
    const { log, rolls } = accountOf(system, withHindsight(before, now), step, now);
    latest.log.unshift(...log);
    if (latest.rolls.length === 0) latest.rolls = rolls;
    if (latest.log.length >= LATEST_LINES) break;
  }
  return { log: latest.log.slice(-LATEST_LINES), rolls: latest.rolls };
}
