/** Reads dates and moments as people type them, and works out when a reminder repeats. */

import { dateOfDay, dayAt, dayOfDate, daysInMonth, modulo, weekdayOf } from '../../model/calendar';
import type { Calendar, CalendarDate } from '../../model/calendar';
import type { Reminder } from '../../model/reminder';
import type { PlayState } from '../../model/state';
import { DAWN, DAY, HOUR, MINUTE, readTime, timeText } from '../../model/time';
import { attempt, refuse } from '../../util/refusal';
import { counted, normalized } from '../../util/text';

type Months = Pick<Calendar, 'months' | 'leaps'>;
type Now = Pick<PlayState, 'clock' | 'calendar'>;
export type When = Pick<Reminder, 'every' | 'date'> & { due: number };

const HOURS = new Map([
  ['midnight', 0],
  ['dawn', DAWN],
  ['noon', 12 * HOUR],
  ['dusk', 18 * HOUR],
]);
const HOUR_AT_END = /(?:^|,? )(?:at )?(?:(midnight|dawn|noon|dusk)|(\d\d?):(\d\d))$/;
const DAY_FIRST = /^(?:the )?(?<day>\d+)(?:st|nd|rd|th)? (?:of )?(?<month>.+?)(?:,? (?<year>\d{1,6}))?$/;
const MONTH_FIRST = /^(?<month>.+?) (?<day>\d+)(?:st|nd|rd|th)?(?:,? (?<year>\d{1,6}))?$/;
const SHORTEST_START = 3;
/** The lengths of a month and a year, in a campaign that has no calendar. */
const PLAIN_DAYS = { month: 30, year: 365 };

/** The place of a whole name, or of the only one that starts so. It is -1 for neither. */
export function placeAmong(names: readonly string[], typed: string): number {
  const wanted = normalized(typed);
  const whole = names.findIndex((name) => normalized(name) === wanted);
  if (whole >= 0 || wanted.length < SHORTEST_START) return whole;
  const [first, second] = names.filter((name) => normalized(name).startsWith(wanted));
  return first && !second ? names.indexOf(first) : -1;
}

const monthCalled = ({ months }: Months, name: string): number =>
  placeAmong(
    months.map((month) => month.name),
    name,
  );

/** Reads "12 Thaw 1021" or "Thaw 12". Undefined for text that names no month. */
export function dateIn(
  calendar: Months,
  typed: string,
): (Omit<CalendarDate, 'year'> & { year?: number }) | undefined {
  for (const pattern of [DAY_FIRST, MONTH_FIRST]) {
    const { day, month: name = '', year } = pattern.exec(normalized(typed))?.groups ?? {};
    const month = monthCalled(calendar, name);
    if (month < 0) continue;
    // Year 4 is a leap year, so a date without a year may be the leap day.
    const days = daysInMonth(calendar, { month, year: Number(year ?? 4) });
    if (Number(day) < 1 || Number(day) > days)
      refuse(`${calendar.months[month]?.name} has ${counted(days, 'day')}.`);
    return { month, day: Number(day), ...(year && { year: Number(year) }) };
  }
  return undefined;
}

/** A day that the month lacks falls on its last. */
const momentOf = (calendar: Calendar, date: CalendarDate, hour: number): number =>
  dayOfDate(calendar, { ...date, day: Math.min(date.day, daysInMonth(calendar, date)) }) * DAY + hour;

function datedAt(calendar: Calendar, date: CalendarDate, hour: number): When {
  const month = calendar.months[date.month]?.name ?? '';
  return { due: momentOf(calendar, date, hour), date: { ...date, month } };
}

const unreadable = (typed: string, { calendar }: Now): never =>
  refuse(
    `“${typed}” is not a time. Write such as in 3 days, dawn, 18:30, ${calendar ? `1 ${calendar.months[0]?.name}` : 'day 12'} or every 7 days.`,
  );

/** One moment. Where it is a weekday, a date or an hour, `cycle` says how soon that comes round again. */
function readMoment(
  now: Now,
  text: string,
  repeats: boolean,
): (When & { cycle?: Reminder['every'] }) | undefined {
  const { clock, calendar } = now;
  const [found, word, hours, minutes] = HOUR_AT_END.exec(text) ?? [];
  if (Number(hours) > 23 || Number(minutes) > 59) refuse(`A day has no ${hours}:${minutes}.`);
  const given = found
    ? (HOURS.get(word ?? '') ?? Number(hours) * HOUR + Number(minutes) * MINUTE)
    : undefined;
  const hour = given ?? DAWN;
  const day = text.replace(HOUR_AT_END, '').replace(/^(on|next) /, '');
  const today = dayAt(clock);
  const soonest = (days: number, cycle: number): When & { cycle: number } => {
    const due = (today + days) * DAY + hour;
    return { due: due > clock ? due : due + cycle, cycle };
  };

  if (day === '') return given === undefined ? undefined : soonest(0, DAY);
  if (day === 'today' || day === 'tomorrow') return { due: (today + Number(day !== 'today')) * DAY + hour };
  if (/^day \d{1,6}$/.test(day)) return { due: (Number(day.slice(4)) - 1) * DAY + hour };
  const length = attempt(() => readTime(day.replace(/^(in|after) /, '')));
  if (length.kind === 'value') {
    const due = clock + length.value;
    if (given !== undefined && length.value === DAY && repeats) return soonest(0, DAY);
    return { due: given === undefined ? due : dayAt(due) * DAY + given, cycle: length.value };
  }
  if (/^(in|after) /.test(day)) refuse(length.reason);
  if (!calendar) return undefined;

  const { weekdays } = calendar;
  const weekday = placeAmong(weekdays, day);
  if (weekday >= 0)
    return soonest(modulo(weekday - weekdayOf(calendar, today), weekdays.length), weekdays.length * DAY);
  const date = dateIn(calendar, day);
  if (!date) return undefined;
  const { year } = dateOfDay(calendar, today);
  const first = datedAt(calendar, { year, ...date }, hour);
  // Today's date is not put off for a year just because its dawn has passed.
  const isOver = date.year === undefined && (repeats ? first.due <= clock : dayAt(first.due) < today);
  return { ...(isOver ? datedAt(calendar, { ...date, year: year + 1 }, hour) : first), cycle: 'year' };
}

/** The first time after `due` that a repeating reminder comes up. */
export function nextAfter(calendar: Calendar | undefined, { due, every, date }: When): number | null {
  if (every === undefined) return null;
  if (typeof every === 'number') return due + every;
  if (!calendar) return due + PLAIN_DAYS[every] * DAY;
  const last = dateOfDay(calendar, dayAt(due));
  const { length } = calendar.months;
  const months = last.year * length + last.month + (every === 'year' ? length : 1);
  const next = {
    year: Math.floor(months / length),
    month: modulo(months, length),
    day: date?.day ?? last.day,
  };
  return momentOf(calendar, next, due % DAY);
}

/** Reads "in 3 days", "dawn", "12 Thaw at 18:00", "every Fourthday" or "12 Thaw every year". */
export function readWhen(now: Now, typed: string): When {
  const tidy = normalized(typed)
    .replace(/\byearly$/, 'every year')
    .replace(/\bdaily$/, 'every day');
  const [first = '', repeat, more] = tidy.split(/(?:^|,? )(?:and |then )?(?:every|each) /);
  const byCalendar = repeat === 'year' || repeat === 'month' ? repeat : undefined;
  if (more !== undefined) unreadable(typed, now);
  const moment = (text: string): ReturnType<typeof readMoment> & object =>
    readMoment(now, text, repeat !== undefined) ?? unreadable(typed, now);

  const week = now.calendar?.weekdays.length;
  const cycle =
    repeat === undefined || byCalendar
      ? undefined
      : moment(repeat === 'week' && week ? `${week} days` : repeat);
  const every = byCalendar ?? (cycle && (cycle.cycle ?? unreadable(typed, now)));
  const { due, date } =
    first === '' && repeat !== undefined
      ? (cycle ?? { due: nextAfter(now.calendar, { due: now.clock, every }) ?? 0, date: undefined })
      : moment(first);
  if (due <= now.clock)
    refuse(
      dayAt(due) === dayAt(now.clock)
        ? 'That is earlier today. Give a later hour, as in “at dusk”.'
        : 'That day has passed.',
    );
  return { due, ...(every && { every }), ...(date && { date }) };
}

/** When a reminder that was set for a date falls due in another calendar. One whose date has now passed is due at once. */
export function dueUnder(now: Now & { calendar: Calendar }, { due, every, date }: When): number | undefined {
  const month = date ? monthCalled(now.calendar, date.month) : -1;
  if (!date || month < 0 || typeof every === 'number') return undefined;
  const today = dateOfDay(now.calendar, dayAt(now.clock));
  const from = { year: every ? today.year : date.year, month: every === 'month' ? today.month : month };
  const moment = momentOf(now.calendar, { ...from, day: date.day }, due % DAY);
  return moment > now.clock
    ? moment
    : (nextAfter(now.calendar, { due: moment, every, date }) ?? now.clock + 1);
}

export const repeatText = ({ every }: Pick<Reminder, 'every'>): string | undefined =>
  every === undefined
    ? undefined
    : `every ${typeof every === 'number' ? timeText(every).replace(/^1 (?=\D+$)/, '') : every}`;
