import type { Activity } from '../../model/activity';
import { partsOf } from '../repertoire';

/** Whether Retcon plays all of an activity, plays some and shows the rest, or only shows it. */
export type Played = 'whole' | 'part' | 'text';

/** Whatever is not played is a note, so the mark follows from the structure, and changes as the DM mends that. */
export function playedOf(activity: Activity): Played {
  const parts = partsOf(activity);
  const isPlayed = !!(activity.test ?? activity.sequence) || parts.some(({ kind }) => kind !== 'note');
  if (!isPlayed) return 'text';
  return parts.some(({ kind }) => kind === 'note') ? 'part' : 'whole';
}
