/** A handout is a note that is prepared for the players to see. */

import { playersText, type PlayersText } from '../markdown/players-text';
import { playersKnow } from '../model/story';
import { noteTitle, type Note } from '../prep/notes';
import type { CommandOf } from '../rules/registered';
import type { Holdings } from './hit';
import { presentNote } from './links';

/** What players see of a note, with its links under their present names. */
export function noteForPlayers(holdings: Holdings, note: Note): PlayersText {
  const { text, pictures } = presentNote(holdings, note);
  return playersText(text, pictures);
}

export const isGiven = ({ state }: Holdings, { id }: Note): boolean => playersKnow(state, 'given', id);

/** The step that logs a handout as given. It is never secret, since the players are looking at it. */
export const giving = (note: Note): CommandOf<'story'> => ({
  type: 'story',
  kind: 'given',
  title: noteTitle(note),
  note: note.id,
  secret: false,
});
