import { playersTextOf } from '../markdown/players-text';
import type { Game } from '../engine/game';
import type { Step } from '../engine/step';
import { stageOf, type PlayState } from '../model/state';
import { seenScene } from '../rules/sight';
import { hindsightOf } from './hindsight';
import { accountOf, type Account } from './log';
import { passagesBack, type StepWithStates } from './passages';

const LATEST_LINES = 8;
const FARTHEST_BACK = 512;

/** A fight or a scene begins or ends. Players see that on the table, whether or not the step is hidden. */
const changesSetting = ({ step, before, after }: StepWithStates): boolean =>
  (stageOf(before) === 'fighting') !== (stageOf(after) === 'fighting') ||
  seenScene(before)?.text !== seenScene(after)?.text ||
  step.facts.some(({ type }) => type === 'tableResumed');

/** Commands that set up a fight are left out of the players' log. */
const isSettingUp = ({ command: { type } }: Step, before: PlayState): boolean =>
  stageOf(before) !== 'fighting' && ['add', 'bring', 'set', 'encounter', 'character'].includes(type);

/**
 * The players' latest lines and rolls. It counts public lines and not steps, so that secret steps push nothing out of
 * view. Rolls stay from when they are made or revealed until players see something else happen.
 */
export function latestOf(game: Game, count: number): Account {
  const hindsight = hindsightOf(game);
  const latest: Account = { log: [], rolls: [] };
  const justRevealed = new Set<string>();
  let isFresh = true;
  for (const passage of passagesBack(game, count, FARTHEST_BACK)) {
    const { step, before } = passage;
    const { command } = step;
    const { log, rolls }: Account = isSettingUp(step, before)
      ? { log: [], rolls: [] }
      : accountOf(game.system, before, step, hindsight);
    // A scene's text is its step's first line, and the view has it whole in `scene`.
    latest.log.unshift(...log.slice(command.type === 'scene' && playersTextOf(command) ? 1 : 0));
    if (isFresh && command.type === 'hideStep' && !command.hidden) justRevealed.add(command.step);
    if (latest.rolls.length === 0 && (isFresh || justRevealed.has(step.id))) latest.rolls = rolls;
    if (log.length + rolls.length > 0 || changesSetting(passage)) isFresh = false;
    if (latest.log.length >= LATEST_LINES) break;
  }
  return { log: latest.log.slice(-LATEST_LINES), rolls: latest.rolls };
}
