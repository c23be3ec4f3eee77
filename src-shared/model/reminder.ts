import { z } from 'zod';
import { audienceSchema } from './audience';

export const reminderSchema = z.object({
  /** That of the step which set it. */
  id: z.string(),
  /** In Markdown. */
  text: z.string(),
  /** The clock at which it next comes up. Null once it has, unless it repeats. */
  due: z.int().nullable(),
  /** In seconds, or by the calendar. */
  every: z.union([z.int().min(1), z.enum(['month', 'year'])]).optional(),
  /** The date that it was set for, which it keeps when the calendar is corrected. */
  date: z.object({ year: z.int(), month: z.string(), day: z.int() }).optional(),
  /** A wait or a rest ends as it comes up. */
  stops: z.boolean(),
  /** What players read as it comes up. Without this they learn nothing. */
  forPlayers: z.string().optional(),
  /** When it last came up, until the DM dismisses it. */
  cameUp: z.int().optional(),
  ...audienceSchema.shape,
});
export type Reminder = z.infer<typeof reminderSchema>;

interface WithReminders {
  reminders?: readonly Reminder[];
}

/** The soonest comes first. */
export const remindersToCome = ({ reminders = [] }: WithReminders): (Reminder & { due: number })[] =>
  reminders
    .filter((each): each is Reminder & { due: number } => each.due !== null)
    .sort((a, b) => a.due - b.due);

/** Those that wait to be dismissed, the oldest first. */
export const remindersUp = ({ reminders = [] }: WithReminders): (Reminder & { cameUp: number })[] =>
  reminders
    .filter((each): each is Reminder & { cameUp: number } => each.cameUp !== undefined)
    .sort((a, b) => a.cameUp - b.cameUp);
