import type { Amendment } from '../amend/amendment';
import type { Game } from '../play/game';
import { accountOf } from '../play/players/log';
import { withHindsight } from '../play/players/sight';
import { seenTable, type PlayersView } from '../play/players/view';
import type { PlayState } from '../play/state';
import type { Step } from '../play/step';

/** A players' view, and the state that it was made from, which stays in the DM's window. */
export interface Sighting {
  state: PlayState;
  view: PlayersView;
}

/** The edited step as it was played and as it is amended, each with the table that came of it. */
export function rulingSeen(game: Game, amendment: Amendment): Record<'before' | 'after', Sighting> {
  const { system, state: now } = game;
  const [{ before, played, amended }] = amendment.rows;
  const seen = (step: Step | null, outcome: PlayState): Sighting => {
    const state = withHindsight(outcome, now);
    const account = step ? accountOf(system, withHindsight(before, now), step, now) : { log: [], rolls: [] };
    return { state, view: { ...seenTable(system, state), ...account } };
  };
  return { before: seen(played, amendment.played), after: seen(amended, amendment.amended) };
}
