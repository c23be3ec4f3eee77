/** The DM's calendar, which names the days of the clock. Days are numbered from 0, the day on which the clock starts. */

import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { clockText, DAY, hourText } from './time';

export const calendarSchema = z.object({
  months: z.array(z.object({ name: z.string(), days: z.int().min(1) })).min(1),
  weekdays: z.array(z.string()),
  /** The second month has a day more in the real calendar's leap years. */
  leaps: z.boolean(),
  /** How many days after the start of year 1 the clock's day 0 is, and which weekday it is. */
  start: z.int(),
  firstWeekday: z.int(),
});
export type Calendar = z.infer<typeof calendarSchema>;

/** `month` is an index, and `day` counts from 1. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

type Months = Pick<Calendar, 'months' | 'leaps'>;

export const modulo = (value: number, by: number): number => ((value % by) + by) % by;

export const dayAt = (clock: number): number => Math.floor(clock / DAY);

const leapDaysThrough = (year: number): number =>
  Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);

export const daysInMonth = ({ months, leaps }: Months, { year, month }: Omit<CalendarDate, 'day'>): number =>
  (months[month]?.days ?? 0) + (leaps && month === 1 ? leapDaysThrough(year) - leapDaysThrough(year - 1) : 0);

const daysBeforeYear = ({ months, leaps }: Months, year: number): number =>
  (year - 1) * sumBy(months, ({ days }) => days) + (leaps ? leapDaysThrough(year - 1) : 0);

export function dayOfDate(
  calendar: Months & Pick<Calendar, 'start'>,
  { year, month, day }: CalendarDate,
): number {
  let days = daysBeforeYear(calendar, year) + day - 1;
  for (let earlier = 0; earlier < month; earlier++) days += daysInMonth(calendar, { year, month: earlier });
  return days - calendar.start;
}

export function dateOfDay(calendar: Calendar, day: number): CalendarDate {
  const days = day + calendar.start;
  // The guess from the mean length of a year is at most a few years late.
  let year = Math.floor(days / (daysBeforeYear(calendar, 401) / 400)) + 3;
  while (daysBeforeYear(calendar, year) > days) year--;
  let left = days - daysBeforeYear(calendar, year);
  let month = 0;
  for (; month < calendar.months.length - 1 && left >= daysInMonth(calendar, { year, month }); month++)
    left -= daysInMonth(calendar, { year, month });
  return { year, month, day: left + 1 };
}

export const weekdayOf = ({ weekdays, firstWeekday }: Calendar, day: number): number =>
  modulo(day + firstWeekday, weekdays.length || 1);

/** Such as "12 Thaw 1021", or without a calendar "Day 3". */
export function dayText(calendar: Calendar | undefined, day: number): string {
  if (!calendar) return `Day ${day + 1}`;
  const date = dateOfDay(calendar, day);
  return `${date.day} ${calendar.months[date.month]?.name} ${date.year}`;
}

/** Such as "Fourthday, 12 Thaw 1021, 08:00", or without a calendar "Day 3, 08:00". */
export function dateText(
  { calendar, clock }: { calendar?: Calendar; clock: number },
  at: number = clock,
): string {
  if (!calendar) return clockText(at);
  const day = dayAt(at);
  return [calendar.weekdays[weekdayOf(calendar, day)], dayText(calendar, day), hourText(at)]
    .filter(Boolean)
    .join(', ');
}
