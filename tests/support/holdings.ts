import type { Game } from '#shared/engine/game';
import { Chronicle } from '#shared/history/chronicle';
import { bookOf } from '#shared/history/rulings';
import type { Holdings } from '#shared/search/hit';

/** The campaign as it is now, for a search or a link. */
export function holdingsOf({ game }: { game: Game }): Holdings {
  const chronicle = new Chronicle(game);
  return { campaign: game, state: game.state, chronicle, book: bookOf(chronicle) };
}
