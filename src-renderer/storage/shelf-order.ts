import type { CampaignEntry } from '#shared/ipc/mirror';

/** The shelf is ordered by a count, since the clock may have been set back. The time decides among older entries. */
export const lastOpenedFirst = (a: CampaignEntry, b: CampaignEntry): number =>
  (b.openOrder ?? 0) - (a.openOrder ?? 0) || b.openedAt - a.openedAt;

/** What puts a campaign at the front of this shelf. */
export const openedNow = (
  shelf: readonly CampaignEntry[],
): Pick<CampaignEntry, 'openedAt' | 'openOrder'> => ({
  openedAt: Date.now(),
  openOrder: Math.max(0, ...shelf.map(({ openOrder = 0 }) => openOrder)) + 1,
});
