import { PLAIN_STATUSES } from '../../rules/conditions';
import type { Status } from '../../rules/system/combat';

export const REMINDERS = [
  'blinded',
  'charmed',
  'frightened',
  'poisoned',
  'prone',
  'restrained',
  'slowed',
  'stunned',
  'unconscious',
];

export const STATUSES: readonly Status[] = [
  ...REMINDERS.map((name) => ({ name, help: 'A reminder. Your game says what it does.' })),
  ...PLAIN_STATUSES,
];
