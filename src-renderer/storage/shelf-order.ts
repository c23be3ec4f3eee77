import type { CampaignEntry } from '#shared/ipc/mirror';

/** Sorts by a counter, since the clock may have been set back. Entries from before the counter existed sort by time. */
export const lastOpenedFirst = (a: CampaignEntry, b: CampaignEntry): number =>
  (b.openOrder ?? 0) - (a.openOrder ?? 0) || b.openedAt - a.openedAt;

/** The fields that put a campaign first on the shelf. */
export const openedNow = (
  shelf: readonly CampaignEntry[],
): Pick<CampaignEntry, 'openedAt' | 'openOrder'> => ({
  openedAt: Date.now(),
  openOrder: Math.max(0, ...shelf.map(({ openOrder = 0 }) => openOrder)) + 1,
});
