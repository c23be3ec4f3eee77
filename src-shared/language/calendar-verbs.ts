import { NO_CALENDAR, READY_CALENDARS, typedCalendarOf } from '../features/clock/calendar';
import { reminderLine } from '../features/clock/reminders';
import { defineFields } from '../forms/define';
import { text, toggle } from '../forms/specs';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { takeOptions } from './options';
import { pick } from './suggest';
import { TIME_UNITS } from './time-words';
import type { OwnVerb } from './verb';
import { butNot, isKeyword, joined } from './words';

const CALENDAR_FIELDS = defineFields({
  months: text('Months', 1500),
  weekdays: text('Weekdays', 500),
  weekday: text('Today’s weekday', 40),
  leaps: toggle('Leap years'),
});

export const CALENDAR_VERBS = [
  {
    example: 'calendar 12 Thaw 1021',
    help: 'Sets today’s date. “plain” or “real” before it starts from a ready calendar, and “none” takes the calendar away.',
    keywords: () => [...Object.keys(READY_CALENDARS), 'none'],
    fields: () => CALENDAR_FIELDS,
    read(all, { state }) {
      const [words, options] = takeOptions(CALENDAR_FIELDS, all);
      if (all.length === 0) refuse(`Give today’s date, as in: ${this.example}.`);
      if (all.length === 1 && isKeyword(words[0], 'none')) return { type: 'calendar', ...NO_CALENDAR };
      const [, ready] = Object.entries(READY_CALENDARS).find(([name]) => isKeyword(words[0], name)) ?? [];
      const base = ready ?? typedCalendarOf(state) ?? READY_CALENDARS.plain;
      const today = joined(words.slice(ready ? 1 : 0));
      const changes = { ...(today && { today }), ...((today || options.weekdays) && { weekday: '' }) };
      return { type: 'calendar', ...base, ...changes, ...CALENDAR_FIELDS.read(options) };
    },
  },
  {
    example: 'remind in 3 days: The caravan arrives',
    help: 'Sets a reminder for a time, a date, “dawn” or “every 7 days”. Before the colon, “stop” ends a wait there, and “public” tells the players.',
    prose: true,
    keywords: () => ['dawn', 'tomorrow', 'every', 'stop', 'public', ...TIME_UNITS],
    read(words) {
      const [, head, reminder] = /^(.+?) ?: (.+)$/.exec(joined(words)) ?? [];
      if (!head || !reminder) refuse(`Say when, and after a colon what, as in: ${this.example}.`);
      const parts = head.split(' ');
      const has = (flag: string): boolean => parts.some((part) => normalized(part) === flag);
      const when = parts.filter((part) => !['stop', 'public'].includes(normalized(part))).join(' ');
      return { type: 'remind', when, text: reminder, stops: has('stop'), isPublic: has('public') };
    },
  },
  {
    example: 'reminder dismiss',
    help: 'Dismisses the reminders that have come up, or the one whose first words follow. “reminder remove” also ends its repeats.',
    prose: true,
    keywords: () => ['dismiss', 'remove'],
    read([word, ...rest], { state: { reminders = [] } }) {
      if (!isKeyword(word, 'dismiss', 'remove')) refuse(`Say “dismiss” or “remove”${butNot(word)}.`);
      const how = isKeyword(word, 'dismiss') ? 'dismiss' : 'remove';
      if (rest.length === 0)
        return how === 'dismiss' ? { type: 'endReminder', how } : refuse('Give the reminder’s first words.');
      const line = pick(reminders.map(reminderLine), joined(rest), 'No reminder begins with');
      return {
        type: 'endReminder',
        how,
        reminder: reminders.find((each) => reminderLine(each) === line)?.id,
      };
    },
  },
] satisfies OwnVerb[];
