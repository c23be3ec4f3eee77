/** Reminders, which come up when the clock passes them. */

import { omit } from 'es-toolkit';
import { readText } from '../../forms/fields';
import { playersText } from '../../markdown/players-text';
import { withLabels } from '../../markdown/wiki-links';
import { dateText } from '../../model/calendar';
import { remindersToCome, remindersUp, type Reminder } from '../../model/reminder';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import { plainResult } from '../tables/rolling';
import { nextAfter, readWhen, repeatText } from './dates';
import type { Schedule } from '../../rules/schedule';

export const LONGEST_REMINDER = 1000;
const MOST_REMINDERS = 200;
/** In one stretch of time, a reminder's repeats beyond this many are told as one line. */
const MOST_REPEATS_TOLD = 10;

export const reminderLine = ({ text }: Pick<Reminder, 'text'>): string =>
  plainResult(withLabels(text)).replace(/\s+/g, ' ').trim();

export const setReminder = defineCommand({
  label: 'A reminder',
  args: {
    when: arg.text('When', { initial: () => 'in 1 day' }),
    text: arg.text('Reminder'),
    stops: arg.toggle('Stops a wait or a rest'),
    isPublic: arg.toggle('Players are told'),
  },
  setsUp: true,
  decide(ctx, command): void {
    const text = readText('The reminder', command.text, LONGEST_REMINDER);
    const when = readWhen(ctx.state, command.when);
    if ((ctx.state.reminders?.length ?? 0) >= MOST_REMINDERS)
      refuse(`A campaign has at most ${MOST_REMINDERS} reminders. Dismiss or remove some.`);
    const forPlayers = (command.isPublic || command.secret === false) && reminderLine(playersText(text));
    const reminder: Reminder = {
      id: ctx.stepId,
      text,
      ...when,
      stops: command.stops,
      ...(forPlayers && { forPlayers }),
      ...(ctx.isSecret && { hidden: true, hiddenWith: ctx.stepId }),
    };
    ctx.name('Set a reminder');
    ctx.emit({ type: 'reminderSet', reminder });
    const times = [dateText(ctx.state, when.due), repeatText(when)].filter(Boolean).join(', then ');
    ctx.tell({ text: `For ${times}: ${reminderLine(reminder)}`, about: [], isPrivate: true });
  },
});

/** Dismissing takes away the notice, and leaves any repeats. Without a reminder, it dismisses all that have come up. */
export const endReminder = defineCommand({
  args: {
    how: arg.choice('The reminder is', { dismiss: 'Dismissed', remove: 'Removed' }),
    reminder: arg.optional(
      arg.choiceFrom(
        'Reminder',
        ({ state }) => (state.reminders ?? []).map((each) => ({ value: each.id, label: reminderLine(each) })),
        { blank: 'all that have come up' },
      ),
    ),
  },
  setsUp: true,
  decide(ctx, { how, reminder: id }): void {
    const named = id ? (ctx.state.reminders ?? []).filter((each) => each.id === id) : remindersUp(ctx.state);
    if (named.length === 0) refuse(id ? 'That reminder is no longer set.' : 'No reminder has come up.');
    ctx.name(
      `${how === 'dismiss' ? 'Dismiss' : 'Remove'} ${named.length > 1 ? 'the reminders' : 'a reminder'}`,
    );
    for (const reminder of named) {
      if (how === 'remove' || reminder.due === null)
        ctx.emit({ type: 'reminderRemoved', reminder: reminder.id });
      else ctx.emit({ type: 'reminderSet', reminder: omit(reminder, ['cameUp']) });
      const text = `${how === 'dismiss' ? 'Dismissed' : 'Removed'}: ${reminderLine(reminder)}`;
      ctx.tell({ text, about: [], isPrivate: true });
    }
  },
});

type Coming = Reminder & { due: number };

export class ReminderSchedule implements Schedule {
  readonly #told = new Map<string, number>();

  constructor(private readonly ctx: StepContext) {}

  get next(): number {
    return this.#soonest()?.due ?? Infinity;
  }

  play(): boolean {
    const reminder = this.#soonest();
    if (!reminder) return false;
    this.#told.set(reminder.id, (this.#told.get(reminder.id) ?? 0) + 1);
    this.#comeUp(reminder, 'Reminder');
    return reminder.stops;
  }

  finish(): void {
    if (this.#told.size === 0) return;
    const { calendar, clock } = this.ctx.state;
    for (const reminder of remindersToCome(this.ctx.state)) {
      if (reminder.due > clock) return;
      const { every } = reminder;
      const skipped = typeof every === 'number' ? Math.floor((clock - reminder.due) / every) : 0;
      let due = reminder.due + (typeof every === 'number' ? skipped * every : 0);
      let times = skipped + 1;
      for (let next; (next = nextAfter(calendar, { ...reminder, due }) ?? Infinity) <= clock; times++)
        due = next;
      this.#comeUp({ ...reminder, due }, `Reminder, ${counted(times, 'more time')}`);
    }
  }

  #soonest(): Coming | undefined {
    if (!this.ctx.state.reminders) return undefined;
    return remindersToCome(this.ctx.state).find(({ id }) => (this.#told.get(id) ?? 0) < MOST_REPEATS_TOLD);
  }

  #comeUp(reminder: Coming, heading: string): void {
    const { ctx } = this;
    const { id, due, hidden, forPlayers } = reminder;
    const next = nextAfter(ctx.state.calendar, reminder);
    ctx.emit({
      type: 'reminderCameUp',
      reminder: id,
      at: due,
      next,
      ...(forPlayers && !hidden && { forPlayers }),
    });
    const text = `${heading}: ${reminderLine(reminder)}`;
    ctx.tell({ text, aside: dateText(ctx.state, due), about: [], isPrivate: true });
  }
}
