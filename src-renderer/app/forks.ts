import { upperFirst } from 'es-toolkit';
import { PLAY_LANE, type Step } from '#shared/engine/step';
import { headlineOf } from '#shared/history/outcome';
import type { CampaignEntry } from '#shared/ipc/mirror';
import type { LogRecord } from '#shared/log/records';
import { upgradeRecords } from '#shared/log/upgrade';
import { systemOf } from '#shared/systems/registry';
import { upgradesFor } from '#shared/upgrade/upgrades';
import type { Library } from '../state/library.svelte';
import { lastSeq, recordsAfter } from '../storage/records';

/** Two campaigns that were one until their copies diverged. */
export interface Forks {
  own: CampaignEntry;
  fork: CampaignEntry;
  shared: number;
}

export function forksIn(campaigns: readonly CampaignEntry[]): Forks | null {
  for (const fork of campaigns) {
    const own = campaigns.find(({ id }) => id === fork.rival?.id);
    if (own && fork.rival) return { own, fork, shared: fork.rival.shared };
  }
  return null;
}

const LATEST_SHOWN = 3;

function doneIn(record: LogRecord): string {
  if (record.kind !== 'commit') return upperFirst(record.kind);
  const [first] = record.steps;
  if (!first) return 'Rewind';
  return record.lane === PLAY_LANE ? headlineOf(first as Step) : (first as { title: string }).title;
}

/** Describes how a fork ends, with the latest steps that the other fork lacks. */
export async function endingOf(
  { id, system }: CampaignEntry,
  shared: number,
): Promise<{ seq: number; at: number; latest: string[] } | undefined> {
  const seq = await lastSeq(id);
  const records: LogRecord[] = [];
  for await (const page of recordsAfter(id, Math.max(0, seq - LATEST_SHOWN))) records.push(...page);
  const own = upgradeRecords(records, upgradesFor(systemOf(system))).records.filter(
    (record) => record.seq > shared,
  );
  const last = records.at(-1);
  return last && { seq, at: last.at, latest: own.map(doneIn) };
}

export const keepBoth = (library: Library, { fork }: Forks): Promise<boolean> =>
  library.change(fork, { rival: undefined });

export async function goOnWith(library: Library, forks: Forks, chosen: CampaignEntry): Promise<void> {
  const { own, fork } = forks;
  if (chosen === own) await library.change(fork, { archived: true });
  else {
    await library.change(own, { name: `${own.name.slice(0, 60)} (first copy)`, archived: true });
    await library.change(fork, { name: own.name });
  }
  if (await keepBoth(library, forks)) await library.open(chosen);
}
