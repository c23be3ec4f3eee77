import { range } from 'es-toolkit';
import { dateOfDay, dayAt, dayOfDate, daysInMonth, modulo, weekdayOf } from '../../model/calendar';
import { remindersToCome, type Reminder } from '../../model/reminder';
import type { PlayState } from '../../model/state';
import { DAY } from '../../model/time';
import { nextAfter } from './dates';

/** Without a calendar, four weeks are shown at a time. */
const PLAIN_MONTH = 28;

export interface MonthView {
  title: string;
  /** How many empty places come before its first day, in the row of a week. */
  offset: number;
  /** `day` is the clock's, and `number` is what the DM calls it. */
  days: { day: number; number: number; reminders: Reminder[] }[];
}

/** Whether a reminder will come up on a day. */
function fallsOn({ calendar }: PlayState, reminder: Reminder & { due: number }, day: number): boolean {
  const { every } = reminder;
  const start = day * DAY;
  let { due } = reminder;
  if (typeof every === 'number' && due < start) due += Math.ceil((start - due) / every) * every;
  while (due < start) due = nextAfter(calendar, { ...reminder, due }) ?? Infinity;
  return dayAt(due) === day;
}

/** The month that is `ahead` months after this one. */
export function monthView(state: PlayState, ahead: number): MonthView {
  const { calendar, clock } = state;
  const coming = remindersToCome(state);
  const daysFrom = (first: number, count: number, firstNumber: number): MonthView['days'] =>
    range(count).map((at) => ({
      day: first + at,
      number: firstNumber + at,
      reminders: coming.filter((reminder) => fallsOn(state, reminder, first + at)),
    }));
  if (!calendar) {
    const first = (Math.floor(dayAt(clock) / PLAIN_MONTH) + ahead) * PLAIN_MONTH;
    return {
      title: `Days ${first + 1} to ${first + PLAIN_MONTH}`,
      offset: 0,
      days: daysFrom(first, PLAIN_MONTH, first + 1),
    };
  }
  const today = dateOfDay(calendar, dayAt(clock));
  const { length } = calendar.months;
  const shown = {
    year: today.year + Math.floor((today.month + ahead) / length),
    month: modulo(today.month + ahead, length),
  };
  const first = dayOfDate(calendar, { ...shown, day: 1 });
  return {
    title: `${calendar.months[shown.month]?.name} ${shown.year}`,
    offset: weekdayOf(calendar, first),
    days: daysFrom(first, daysInMonth(calendar, shown), 1),
  };
}
