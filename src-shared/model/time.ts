import { refuse } from '../util/refusal';
import { counted, normalized, withCommas } from '../util/text';

/** Game time is counted in seconds from the midnight that begins day 1. */
export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const LONG_REST = 8 * HOUR;
export const DAY = 24 * HOUR;
export const DAWN = 6 * HOUR;
export const FIRST_MORNING = 8 * HOUR;

const MOST_DAYS = 3650;
export const LONGEST_TIME = MOST_DAYS * DAY;

const UNITS = { week: 7 * DAY, day: DAY, hour: HOUR, minute: MINUTE, round: ROUND };
const SPELLINGS: Record<string, number> = {
  ...UNITS,
  second: 1,
  sec: 1,
  hr: HOUR,
  min: MINUTE,
  w: UNITS.week,
  d: DAY,
  h: HOUR,
  m: MINUTE,
};
const AMOUNT = /(\d+(?:\.\d+)?|an?(?= ))? ?([a-z]+?)s?(?![a-z])(?:,? and |[, ]*)/gy;

/** Reads "3 hours", "1 day and 6 hours", "90m" or "an hour" into seconds. */
export function readTime(text: string): number {
  const tidy = normalized(text);
  const unreadable = (): never =>
    refuse(`“${text}” is not a length of time. Write such as 10 minutes, 3 hours, 2 days or 5 rounds.`);
  let seconds = 0;
  let read = 0;
  for (const [whole, amount = '1', unit = ''] of tidy.matchAll(AMOUNT)) {
    const length = (Object.hasOwn(SPELLINGS, unit) && SPELLINGS[unit]) || unreadable();
    seconds += length * (amount.startsWith('a') ? 1 : Number(amount));
    read += whole.length;
  }
  if (read < tidy.length || seconds === 0) unreadable();
  if (seconds < ROUND) refuse(`The shortest time is a round, which is ${ROUND} seconds.`);
  if (seconds > LONGEST_TIME) refuse(`A length of time is at most ${withCommas(MOST_DAYS)} days.`);
  return Math.round(seconds / ROUND) * ROUND;
}

/** A length of time in its two largest units, such as "1 day 6 hours". */
export function timeText(seconds: number): string {
  const units = (['day', 'hour', 'minute', 'round'] as const).filter((unit) => UNITS[unit] <= seconds);
  let left = seconds;
  const parts = units.slice(0, 2).flatMap((unit) => {
    const count = Math.floor(left / UNITS[unit]);
    left -= count * UNITS[unit];
    return count > 0 ? counted(count, unit) : [];
  });
  return parts.join(' ') || 'no time';
}

const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

export const hourText = (clock: number): string =>
  `${twoDigits((clock % DAY) / HOUR)}:${twoDigits((clock % HOUR) / MINUTE)}`;

/** What the DM reads comes from `dateText`, which knows of the calendar. */
export const clockText = (clock: number): string => `Day ${Math.floor(clock / DAY) + 1}, ${hourText(clock)}`;

export const nextDawn = (clock: number): number => (Math.floor((clock - DAWN) / DAY) + 1) * DAY + DAWN;
