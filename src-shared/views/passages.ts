import type { Game } from '../engine/game';
import { PLAY_FOLD, type Step } from '../engine/step';
import { SNAPSHOT_INTERVAL } from '../log/lane';
import type { PlayState } from '../model/state';

/** A step, with the table on either side of it. */
export interface StepWithStates {
  step: Step;
  index: number;
  before: PlayState;
  after: PlayState;
}

/**
 * The steps before `count`, the latest first, as far as `farthest` back or the first in memory. It goes a stretch at a
 * time, each of which starts from a state that the lane has kept.
 */
export function* passagesBack(game: Game, count: number, farthest: number): Generator<StepWithStates> {
  for (let end = count; end > Math.max(game.first, count - farthest);) {
    const start = Math.max(game.first, Math.floor((end - 1) / SNAPSHOT_INTERVAL) * SNAPSHOT_INTERVAL);
    let state = game.stateAfter(start);
    const stretch = game.steps.slice(start, end).map((step, at) => {
      const before = state;
      state = PLAY_FOLD.apply(before, step);
      return { step, index: start + at, before, after: state };
    });
    yield* stretch.reverse();
    end = start;
  }
}
