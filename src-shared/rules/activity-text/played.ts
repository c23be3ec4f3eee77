import type { Activity, Played } from '../../model/activity';
import { partsOf } from '../repertoire';

export type { Played };

/** Whatever is not played is a note, so the mark follows from the structure, and changes as the DM mends that. */
export function playedOf(activity: Activity): Played {
  const parts = partsOf(activity);
  const isPlayed = !!(activity.test ?? activity.sequence) || parts.some(({ kind }) => kind !== 'note');
  if (!isPlayed) return 'text';
  return parts.some(({ kind }) => kind === 'note') ? 'part' : 'whole';
}

/** An entry that gave several abilities, as a list of spells does, is whole or text only where all of them are. */
export function playedOfAll(activities: readonly Activity[]): Played {
  const [mark = 'text', other] = new Set(activities.map(playedOf));
  return other ? 'part' : mark;
}
