import type { Game } from '../engine/game';
import type { Step } from '../engine/step';
import { memoryKey } from '../model/exploration';
import type { PlayState } from '../model/state';
import { accountOf } from '../views/log';
import { seenTable, type PlayersView } from '../views/view';
import type { Amendment } from './amendment';
import { hindsightWith } from './secrets';

/**
 * The players' views before and after an amendment: the final table, with the edited step's lines and rolls. Neither
 * holds the DM's reason.
 */
export interface PlayersRuling {
  before: PlayersView;
  after: PlayersView;
}

/** Builds the players' views of an amendment that has not been applied yet. */
export function playersRulingOf(game: Game, amendment: Amendment): PlayersRuling {
  const { system, state: present } = game;
  const [edited] = amendment.rows;
  // Players must not learn anything that only the amendment would reveal, until it is applied.
  const hindsight = hindsightWith(game, amendment.rows);
  const viewOf = (end: PlayState, step: Step | null | undefined): PlayersView => {
    const table = seenTable(system, hindsight.table(asExplored(end, present)));
    const start = game.stateAfter(amendment.keep);
    return { ...table, ...(step ? accountOf(system, start, step, hindsight) : { log: [], rolls: [] }) };
  };
  return {
    before: viewOf(amendment.played, edited.played),
    after: viewOf(amendment.amended, edited.amended),
  };
}

/** A preview lifts no fog that play has not. Both views then have the `mapOrigin` of the present. */
function asExplored(state: PlayState, { exploration: present }: PlayState): PlayState {
  const { visit } = state.exploration;
  if (!visit) return state;
  const key = memoryKey(visit.dungeon.id, visit.level.id);
  const isSame = present.visit && memoryKey(present.visit.dungeon.id, present.visit.level.id) === key;
  const fog = (isSame ? present.visit?.memory : present.memories[key])?.fog ?? [];
  return {
    ...state,
    exploration: { ...state.exploration, visit: { ...visit, memory: { ...visit.memory, fog } } },
  };
}
