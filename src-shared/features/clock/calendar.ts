/** Setting the campaign's calendar. */

import { omit, uniqBy } from 'es-toolkit';
import { readNumber, readText } from '../../forms/fields';
import { dateText, dayAt, dayOfDate, dayText, modulo, weekdayOf, type Calendar } from '../../model/calendar';
import { remindersToCome } from '../../model/reminder';
import type { PlayState } from '../../model/state';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import { refuse } from '../../util/refusal';
import { normalized, oneOf } from '../../util/text';
import { dateIn, dueUnder, placeAmong } from './dates';

const LIMITS = { months: 40, weekdays: 14, days: 400, name: 24 };

/** A calendar as it is typed. An empty `weekday` follows from the date, as if year 1 began on the first of them. */
export interface TypedCalendar {
  months: string;
  weekdays: string;
  today: string;
  weekday: string;
  leaps: boolean;
}

export const READY_CALENDARS = {
  plain: {
    months:
      'Deepcold 30, Thaw 30, Seedtime 30, Blossom 30, Brightsun 30, Haytime 30, Highsun 30, Harvest 30, Vintage 30, Leaffall 30, Firstfrost 30, Longnight 30',
    weekdays: 'Firstday, Secondday, Thirdday, Fourthday, Fifthday, Marketday, Restday',
    today: '1 Seedtime 1021',
    weekday: '',
    leaps: false,
  },
  real: {
    months:
      'January 31, February 28, March 31, April 30, May 31, June 30, July 31, August 31, September 30, October 31, November 30, December 31',
    weekdays: 'Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday',
    today: '1 March 1925',
    weekday: '',
    leaps: true,
  },
} satisfies Record<string, TypedCalendar>;

export const NO_CALENDAR: TypedCalendar = { months: '', weekdays: '', today: '', weekday: '', leaps: false };

export function typedCalendarOf({ calendar, clock }: PlayState): TypedCalendar | undefined {
  if (!calendar) return undefined;
  return {
    months: calendar.months.map(({ name, days }) => `${name} ${days}`).join(', '),
    weekdays: calendar.weekdays.join(', '),
    today: dayText(calendar, dayAt(clock)),
    weekday: calendar.weekdays[weekdayOf(calendar, dayAt(clock))] ?? '',
    leaps: calendar.leaps,
  };
}

export const entriesIn = (list: string): string[] =>
  list
    .split(/[,;\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);

function checkNames(plural: 'months' | 'weekdays', names: readonly string[]): void {
  if (names.length > LIMITS[plural]) refuse(`A calendar has at most ${LIMITS[plural]} ${plural}.`);
  for (const name of names) readText(`“${name}”`, name, LIMITS.name);
  const different = uniqBy(names, normalized);
  const twice = names.find((name, at) => name !== different[at]);
  if (twice) refuse(`Two ${plural} are called “${twice}”.`);
}

function readMonth(entry: string): Calendar['months'][number] {
  const [, name, days = ''] = /^(.*?\p{L}.*?)[ :(]+(\d+)(?: days?)?\)?$/u.exec(entry) ?? [];
  if (!name) refuse(`Give each month’s name and then its days, as in “Thaw 30”, not “${entry}”.`);
  return { name, days: readNumber(`The length of ${name}`, days, 1, LIMITS.days) };
}

export function readCalendar(typed: TypedCalendar, clock: number): Calendar {
  const months = entriesIn(typed.months).map(readMonth);
  const weekdays = entriesIn(typed.weekdays);
  checkNames(
    'months',
    months.map(({ name }) => name),
  );
  checkNames('weekdays', weekdays);
  const [first, second] = months;
  if (!first) refuse('Give at least one month, as in “Thaw 30”.');
  if (typed.leaps && !second) refuse('A leap day goes in the second month, and there is only one.');

  const shape = { months, weekdays, leaps: typed.leaps };
  const date = dateIn(shape, typed.today);
  if (date?.year === undefined)
    refuse(
      `Give today’s day, month and year, as in “1 ${first.name} 1021”${typed.today.trim() && `, not “${typed.today}”`}.`,
    );
  const days = dayOfDate({ ...shape, start: 0 }, { ...date, year: date.year });
  const isNamed = weekdays.length > 0 && typed.weekday.trim() !== '';
  const weekday = isNamed ? placeAmong(weekdays, typed.weekday) : days;
  if (isNamed && weekday < 0) refuse(`Today’s weekday must be ${oneOf(weekdays)}.`);
  const today = dayAt(clock);
  return { ...shape, start: days - today, firstWeekday: modulo(weekday - today, weekdays.length || 1) };
}

/** It names the days, and lets no time pass. With no months and no date, it takes the calendar away. */
export const setCalendar = defineCommand({
  label: 'Setting the calendar',
  args: {
    today: arg.text('Today’s date', { initial: () => READY_CALENDARS.plain.today }),
    weekday: arg.text('Today’s weekday', { blank: 'as it falls' }),
    months: arg.text('Months', { initial: () => READY_CALENDARS.plain.months }),
    weekdays: arg.text('Weekdays', { blank: 'none', initial: () => READY_CALENDARS.plain.weekdays }),
    leaps: arg.toggle('Leap years'),
  },
  setsUp: true,
  decide(ctx, command): void {
    const { clock } = ctx.state;
    const calendar = `${command.months}${command.today}`.trim() ? readCalendar(command, clock) : null;
    ctx.name(calendar ? 'Set the calendar' : 'Take the calendar away');
    ctx.emit({ type: 'calendarSet', calendar });
    ctx.tell({ text: `It is ${dateText(ctx.state)}`, about: [] });
    for (const reminder of remindersToCome(ctx.state)) {
      if (!reminder.date) continue;
      const due = calendar ? dueUnder({ clock, calendar }, reminder) : undefined;
      if (due !== reminder.due)
        ctx.emit({ type: 'reminderSet', reminder: due ? { ...reminder, due } : omit(reminder, ['date']) });
    }
  },
});
