import { expect, test } from 'vitest';
import { readCalendar, READY_CALENDARS } from '#shared/features/clock/calendar';
import { dateText } from '#shared/model/calendar';
import { remindersToCome, remindersUp } from '#shared/model/reminder';
import { DAY } from '#shared/model/time';
import { logEntriesOf } from '#shared/rules/facts';
import { finderFor } from '#shared/search/finder';
import { playersViewOf } from '#shared/views/view';
import { holdingsOf } from '../../support/holdings';
import { freeform } from '../../support/table';

const inThaw = () => freeform('add Ada party hp=9\ncalendar 12 Thaw 1021 weekday=Fourthday');
const dues = ({ state }) => remindersToCome(state).map(({ due }) => dateText(state, due));
const up = ({ state }) => remindersUp(state).map(({ text }) => text);
const lines = ({ game }) => logEntriesOf(game.steps.at(-1).facts).map(({ text }) => text);
const seen = ({ game }) => JSON.stringify(playersViewOf(game));

test('the real calendar agrees with the platform’s for four centuries', () => {
  const calendar = readCalendar({ ...READY_CALENDARS.real, today: '1 January 1800' }, 0);
  const format = (date, options) => date.toLocaleDateString('en-GB', { timeZone: 'UTC', ...options });
  for (let day = 0; day < 146_097; day += 397) {
    const date = new Date(Date.UTC(1800, 0, 1 + day));
    expect(dateText({ calendar, clock: day * DAY })).toBe(
      `${format(date, { weekday: 'long' })}, ${format(date, { dateStyle: 'long' })}, 00:00`,
    );
  }
});

test('a calendar of the DM’s own names the days, and undoes', () => {
  const table = freeform(
    'wait 2 days\ncalendar 2 Feast 9 months="Long Dark 40, Feast 2" weekdays="Sun, Moon" weekday=Moon',
  );
  expect(dateText(table.state)).toBe('Moon, 2 Feast 9, 08:00');
  expect(dateText(table.play('wait 1 day').state)).toBe('Sun, 1 Long Dark 10, 08:00');
  expect(dateText(table.play('undo\nundo').state)).toBe('Day 3, 08:00');
});

test.each([
  ['calendar 31 Thaw 1021', 'Thaw has 30 days.'],
  ['calendar 12 Thaw', 'Give today’s day, month and year'],
  ['calendar months="Thaw 30, thaw 2"', 'Two months are called “thaw”.'],
  ['calendar months=Thaw', 'and then its days'],
  ['remind soon: X', '“soon” is not a time'],
  ['remind 12 Thaw: X', 'earlier today'],
  ['remind 1 Thaw 1020: X', 'That day has passed.'],
  ['remind 25:00: X', 'A day has no 25:00.'],
])('“%s” is refused', (line, reason) => {
  expect(inThaw().refusal(line)).toContain(reason);
});

test.each([
  ['in 3 days', 'Restday, 15 Thaw 1021, 08:00'],
  ['dawn', 'Fifthday, 13 Thaw 1021, 06:00'],
  ['18:30', 'Fourthday, 12 Thaw 1021, 18:30'],
  ['tomorrow at noon', 'Fifthday, 13 Thaw 1021, 12:00'],
  ['Thaw 14', 'Marketday, 14 Thaw 1021, 06:00'],
  ['11 Thaw', 'Marketday, 11 Thaw 1022, 06:00'],
  ['every Fourthday', 'Fourthday, 19 Thaw 1021, 06:00'],
  ['every day at dusk', 'Fourthday, 12 Thaw 1021, 18:00'],
  ['each year', 'Restday, 12 Thaw 1022, 08:00'],
])('“%s” is %s', (when, due) => {
  expect(dues(inThaw().play(`remind ${when}: X`))).toEqual([due]);
});

test('reminders come up in order, and a wait stops at one that says so', () => {
  const table = inThaw().play(
    'remind in 3 days stop: Raid\nremind every dawn: Bells\nremind in 30 hours: Rain',
  );
  table.play('wait 9 days');
  expect(lines(table)).toEqual([
    ...['Bells', 'Rain', 'Bells', 'Bells', 'Raid'].map((text) => `Reminder: ${text}`),
    '3 days later',
  ]);
  expect(seen(table)).not.toMatch(/Raid|Bells|Rain/);
  expect(up(table)).toEqual(['Rain', 'Bells', 'Raid']);
  expect(up(table.play('amend 7 wait 1 day'))).toEqual(['Bells']);
  table.play('undo\nreminder dismiss');
  expect({ up: up(table), dues: dues(table) }).toEqual({ up: [], dues: ['Firstday, 16 Thaw 1021, 06:00'] });
  expect(up(table.play('undo\nundo'))).toEqual([]);
});

test('the repeats of a long wait are counted and not listed', () => {
  const table = inThaw().play('remind every minute: Drip\nwait 1000 days');
  expect(lines(table)).toHaveLength(12);
  expect(lines(table)[10]).toMatch(/^Reminder, 1,?439,?990 more times: Drip$/);
  expect(table.state.reminders[0].due).toBe(table.state.clock + 60);
});

test('a yearly reminder keeps to the leap day where there is one', () => {
  const table = freeform('calendar real 1 January 1927\nremind 29 Feb every year: Leap');
  expect(dues(table)).toEqual(['Monday, 28 February 1927, 06:00']);
  expect(dues(table.play('wait 100 days'))).toEqual(['Wednesday, 29 February 1928, 06:00']);
});

test('when today’s date is corrected, a reminder keeps its date or its distance', () => {
  const table = inThaw().play('remind 20 Thaw: Fair\nremind in 1 day: Rain\ncalendar 2 Thaw 1021');
  expect(dues(table).map((due) => due.split(', ')[1])).toEqual(['3 Thaw 1021', '20 Thaw 1021']);
});

test('a reminder comes up in a fight’s rounds, and while a fight is paused', () => {
  const table = inThaw().play('add Rat foes hp=3\nremind in 1 round stop: Fuse\nremind in 1 hour: Tide');
  table.play('init Ada 9\ninit Rat 3\nstart\nnext\nnext');
  expect(up(table)).toEqual(['Fuse']);
  expect(up(table.play('pause\nwait 2 hours\nunpause'))).toEqual(['Fuse', 'Tide']);
});

test('players read a public reminder as it comes up, without its secrets, until it is concealed', () => {
  const table = inThaw().play('remind every hour public: [[Vael|A monk]] calls %%to spy%%');
  expect(seen(table)).not.toContain('monk');
  expect(seen(table.play('wait 1 hour'))).toContain('A monk calls"');
  expect(seen(table)).not.toMatch(/Vael|spy/);
  expect(seen(table.play('conceal step 4\nwait 1 hour'))).not.toContain('monk');
});

test('a search finds a reminder', () => {
  const [group] = finderFor(holdingsOf(inThaw().play('remind 14 Thaw: The caravan arrives')))('caravan', 5);
  expect(group).toMatchObject({ heading: 'Reminders', hits: [{ hint: 'Marketday, 14 Thaw 1021, 06:00' }] });
});
