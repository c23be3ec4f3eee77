import type { LogRecord } from '../../src-shared/log/records';
import type { CampaignEntry } from '../../src-shared/mirror';
import type { Library } from '../store/library.svelte';
import { lastSeq, recordsAfter } from '../store/records';

/** Two campaigns that were one until their copies diverged. */
export interface Rivals {
  own: CampaignEntry;
  fork: CampaignEntry;
  shared: number;
}

export function rivalsIn(campaigns: readonly CampaignEntry[]): Rivals | null {
  for (const fork of campaigns) {
    const own = campaigns.find(({ id }) => id === fork.rival?.id);
    if (own && fork.rival) return { own, fork, shared: fork.rival.shared };
  }
  return null;
}

export async function lastRecordOf(id: string): Promise<LogRecord | undefined> {
  for await (const [last] of recordsAfter(id, (await lastSeq(id)) - 1)) return last;
  return undefined;
}

export const keepBoth = (library: Library, { fork }: Rivals): Promise<boolean> =>
  library.change(fork, { rival: undefined });

export async function goOnWith(library: Library, rivals: Rivals, chosen: CampaignEntry): Promise<void> {
  const { own, fork } = rivals;
  if (chosen === own) await library.change(fork, { archived: true });
  else {
    await library.change(own, { name: `${own.name.slice(0, 60)} (first copy)`, archived: true });
    await library.change(fork, { name: own.name });
  }
  if (await keepBoth(library, rivals)) await library.open(chosen);
}
