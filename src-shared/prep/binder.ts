/**
 * Prep is what the DM makes away from the table. Each document has a lane of the log, and so its own Undo. The folders
 * import in this order: dungeon, encounters, loot, sharing, deleted.
 */

import type { Game } from '../engine/game';
import { memoize } from '../util/memo';

export type Campaign = Pick<Game, 'system' | 'journal'>;

/**
 * Makes the getter for one of a campaign's prep documents. Each is opened once, and only when it is first asked for,
 * so that play never pays for prep.
 */
export function prepDocument<Document, Key extends string[] = []>(
  open: (campaign: Campaign, ...key: Key) => Document,
): (campaign: Campaign, ...key: Key) => Document {
  const opened = memoize(
    (_journal: object, request: [Campaign, ...Key]) => open(...request),
    ([, ...key]) => key.join(),
  );
  return (campaign, ...key) => opened(campaign.journal, [campaign, ...key]);
}
