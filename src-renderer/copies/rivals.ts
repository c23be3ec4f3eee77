import { headlineOf } from '../../src-shared/history/outcome';
import type { LogRecord } from '../../src-shared/log/records';
import { upgradeRecords } from '../../src-shared/log/upgrade';
import type { CampaignEntry } from '../../src-shared/mirror';
import { PLAY_LANE, type Step } from '../../src-shared/play/step';
import { capitalised } from '../../src-shared/text';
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

const LATEST_SHOWN = 3;

function doneIn(record: LogRecord): string {
  if (record.kind !== 'commit') return capitalised(record.kind);
  const [first] = record.steps;
  if (!first) return 'Rewind';
  return record.lane === PLAY_LANE ? headlineOf(first as Step) : (first as { title: string }).title;
}

/** How one of them ends, with the last things that it alone has. */
export async function endingOf(
  id: string,
  shared: number,
): Promise<{ seq: number; at: number; latest: string[] } | undefined> {
  const seq = await lastSeq(id);
  const records: LogRecord[] = [];
  for await (const page of recordsAfter(id, Math.max(0, seq - LATEST_SHOWN))) records.push(...page);
  const own = upgradeRecords(records).records.filter((record) => record.seq > shared);
  const last = records.at(-1);
  return last && { seq, at: last.at, latest: own.map(doneIn) };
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
