import type { Creature } from '../../model/creature';
import { PLAIN_STATUSES } from '../../rules/conditions';
import type { Status } from '../../rules/system/combat';
import { normalized } from '../../util/text';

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

/** The usual words for a creature that can do nothing. The DM may still act with it. */
const HELPLESS = ['stunned', 'unconscious', 'paralyzed', 'paralysed', 'incapacitated', 'petrified', 'asleep'];

export const HARM_OF_HELPLESSNESS = Object.fromEntries(HELPLESS.map((name) => [name, 1]));

export const isHelpless = ({ effects }: Creature): boolean =>
  effects.some(({ name }) => HELPLESS.includes(normalized(name)));

export const STATUSES: readonly Status[] = [
  ...REMINDERS.map((name) => ({ name, help: 'A reminder. Your game says what it does.' })),
  ...PLAIN_STATUSES,
];
