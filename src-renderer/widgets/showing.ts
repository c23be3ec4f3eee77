/** Puts the DM's writing on the player display. */

import { dequal } from 'dequal';
import { LONGEST_TEXT } from '#shared/ipc/display/message';
import type { PlayersText } from '#shared/markdown/players-text';
import type { Note } from '#shared/prep/notes';
import { giving, isGiven, noteForPlayers } from '#shared/search/handouts';
import { withCommas } from '#shared/util/text';
import type { Exhibitor } from '../state/contexts';
import type { TableUi } from '../state/table-ui.svelte';

interface Showing {
  table: TableUi;
  display: Exhibitor;
}

export const isOnDisplay = (display: Exhibitor, shown: PlayersText): boolean =>
  dequal(display.exhibit, { kind: 'text', ...shown });

function reasonAgainstShowing({ text }: PlayersText): string | null {
  if (text.trim() === '') return 'There is nothing in it for the players to see.';
  return text.length > LONGEST_TEXT
    ? `The player display has room for ${withCommas(LONGEST_TEXT)} characters, and this has more.`
    : null;
}

/** Shows a passage or a picture, or takes it down if it is up. */
export function togglePassage({ table, display }: Showing, shown: PlayersText): void {
  if (isOnDisplay(display, shown)) return display.takeDown();
  const problem = reasonAgainstShowing(shown);
  if (problem) table.notices.say(problem);
  else display.show({ kind: 'text', ...shown }, { fromPlay: false });
}

/** Shows a handout and, the first time, logs it as given. A handout that is up and given is taken down. */
export function toggleHandout({ table, display }: Showing, note: Note): void {
  const { session, notices } = table;
  const shown = noteForPlayers(session.holdings, note);
  const problem = reasonAgainstShowing(shown);
  if (problem) return notices.say(problem);
  if (!isGiven(session.holdings, note)) table.send(giving(note));
  else if (isOnDisplay(display, shown)) return display.takeDown();
  // If the step was refused, a notice says why, and the players are shown nothing.
  if (isGiven(session.holdings, note)) display.show({ kind: 'text', ...shown }, { fromPlay: true });
}
