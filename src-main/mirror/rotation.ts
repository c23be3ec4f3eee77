import type { Backup } from '#shared/ipc/mirror';

const DAY_MS = 24 * 60 * 60 * 1000;
const NEWEST_KEPT = 5;

const dayOf = (date: Date): number => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** Only periods that have a backup count, so that a year away from the game costs none of them. */
const PERIODS: { kept: number; of: (date: Date) => number }[] = [
  { kept: 7, of: dayOf },
  // Day 0 was a Thursday, and a week begins on Monday.
  { kept: 5, of: (date) => Math.floor((dayOf(date) + 3) / 7) },
  { kept: 12, of: (date) => date.getFullYear() * 12 + date.getMonth() },
  { kept: Infinity, of: (date) => date.getFullYear() },
];

/**
 * Which of a campaign's backups, given newest first, may be deleted. The earliest of each period stays, so one from
 * before a mistake survives however many follow. A backup made before a restore always stays, since nothing else has
 * its records.
 */
export function outlived<Kept extends Pick<Backup, 'at' | 'reason'>>(backups: readonly Kept[]): Kept[] {
  const rotating = backups.filter(({ reason }) => reason !== 'before-restore');
  const newest = (wanted: Backup['reason']): Kept[] =>
    rotating.filter(({ reason }) => reason === wanted).slice(0, NEWEST_KEPT);
  const firsts = PERIODS.flatMap(({ kept, of }) =>
    [...new Map(rotating.map((backup) => [of(new Date(backup.at)), backup])).values()].slice(0, kept),
  );
  const staying = new Set([...newest('automatic'), ...newest('asked-for'), ...firsts]);
  return rotating.filter((backup) => !staying.has(backup));
}
