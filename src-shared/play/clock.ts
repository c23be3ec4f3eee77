import { refuse } from '../refusal';
import { capitalised } from '../text';
import type { CommandOf } from './commands';
import { readFields, type Field } from './fields';
import { mend, readAmount, rollAmount, settleLife } from './health';
import { passFightTime, spendTime, type Dying } from './passing-time';
import type { Ruling } from './ruling';
import { heroesIn, stageOf, type Creature, type PlayState } from './state';
import { clockText, nextDawn, readTime, timeText } from './time';
import { areRoundsRunning } from './timed-effects';

/** What time does in a game, beyond what the DM gives. */
export interface Rests<Sheet> {
  /** What a rest and a new day bring back, for the DM. */
  help: string;
  /** A long rest comes in stretches of whole hours, with the course rolls between them. */
  rest?(ruling: Ruling<Sheet>, sleepers: readonly Creature<Sheet>[], seconds: number): void;
  dawn?(ruling: Ruling<Sheet>, creatures: readonly Creature<Sheet>[]): void;
  dying?: Dying<Sheet>;
}

export const USUAL_REST = '8 hours';
const NEW_DAY = 'A new day';
const isFull = (text: string): boolean => /^(full|all)$/i.test(text.trim());

export const REST_FIELDS: readonly Field[] = [
  {
    key: 'heal',
    label: 'Each hero also heals',
    help: 'A number, dice, or “full”. It comes as the rest ends.',
    kind: 'text',
    longest: 200,
    blank: 'nothing; or 5, 1d6, full',
    check: (text) => void (isFull(text) || readAmount(text)),
  },
];

/** Moves the clock on, with whatever falls due on the way. */
export function passTime<Sheet>(ruling: Ruling<Sheet>, seconds: number): void {
  if (areRoundsRunning(ruling.state)) passFightTime(ruling, seconds);
  else spendTime(ruling, seconds);
}

/** Lets an action's time pass. What it yields comes only if nothing cuts that short. */
export function passActionTime<Sheet>(ruling: Ruling<Sheet>, seconds: number): void {
  const yields = ruling.yields.splice(0);
  if (areRoundsRunning(ruling.state)) passFightTime(ruling, seconds);
  else if (!spendTime(ruling, seconds)) return;
  for (const give of yields) give();
}

function healByDecree<Sheet>(ruling: Ruling<Sheet>, { id, name, hp, maxHp }: Creature, amount: string): void {
  if (hp >= maxHp) return;
  const request = { purpose: 'rest', subject: id, label: `${name}’s healing` };
  const { total, lines } = rollAmount(ruling, isFull(amount) ? String(maxHp - hp) : amount, request);
  const { text, line } = mend(ruling, id, total, null);
  ruling.tell({
    text: `${name} recovers`,
    aside: text,
    about: [id],
    ...(lines.length > 0 && { working: [[...lines, line]] }),
  });
  settleLife(ruling, id);
}

/** How many seconds the command would let pass. */
export function lengthOf({ clock }: PlayState, { how, time }: CommandOf<'time'>): number {
  if (how === 'day') return nextDawn(clock) - clock;
  return readTime(time.trim() || (how === 'rest' ? USUAL_REST : refuse('Say how long, such as 3 hours.')));
}

export function letTimePass<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'time'>): void {
  const { how, options } = command;
  const start = ruling.state.clock;
  const { heal } = readFields(REST_FIELDS, options);
  const seconds = lengthOf(ruling.state, command);
  const living = (): Creature<Sheet>[] => heroesIn(ruling.state).filter(({ life }) => life !== 'dead');

  const titleFor = (length: string): string => `${how === 'wait' ? 'Wait' : 'Rest'} ${length}`;
  ruling.name(how === 'day' ? NEW_DAY : titleFor(timeText(seconds)));
  if (stageOf(ruling.state) === 'fighting') ruling.object('In a fight, time passes round by round.');
  const isWhole = spendTime(ruling, seconds, {
    sleepers: how === 'wait' ? [] : living().map(({ id }) => id),
    onEnd() {
      if (heal) for (const hero of living()) healByDecree(ruling, hero, String(heal));
    },
  });
  const { clock } = ruling.state;
  const length = timeText(clock - start);
  if (!isWhole) ruling.rename(titleFor(length));
  const text =
    how === 'wait'
      ? `${capitalised(length)} later`
      : how === 'day' && isWhole
        ? NEW_DAY
        : `A rest of ${length}`;
  ruling.tell({ text, aside: clockText(clock), tone: 'round', about: [] });
}
