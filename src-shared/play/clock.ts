import { refuse } from '../refusal';
import { capitalised } from '../text';
import { runCoursesUntil } from './afflictions/course';
import type { CommandOf } from './commands';
import { endExpiredEffects } from './effects';
import { readFields, type Field } from './fields';
import { mend, readAmount, rollAmount, settleLife } from './health';
import type { Ruling } from './ruling';
import { everyoneIn, heroesIn, stageOf, type Creature, type PlayState } from './state';
import { clockText, nextDawn, readTime, timeText } from './time';

/** What time does in a game, beyond what the DM gives. */
export interface Rests<Sheet> {
  /** What a rest and a new day bring back, for the DM. */
  help: string;
  rest?(ruling: Ruling<Sheet>, sleepers: readonly Creature<Sheet>[], seconds: number): void;
  dawn?(ruling: Ruling<Sheet>, creatures: readonly Creature<Sheet>[]): void;
}

export const USUAL_REST = '8 hours';
const isFull = (text: string): boolean => /^(full|all)$/i.test(text.trim());

export const REST_FIELDS: readonly Field[] = [
  {
    key: 'heal',
    label: 'Each hero also heals',
    help: 'A number, dice, or “full”.',
    kind: 'text',
    longest: 200,
    blank: 'nothing; or 5, 1d6, full',
    check: (text) => void (isFull(text) || readAmount(text)),
  },
];

/** Moves the clock on, with whatever falls due on the way. */
export function passTime<Sheet>(ruling: Ruling<Sheet>, seconds: number): void {
  const to = ruling.state.clock + seconds;
  runCoursesUntil(ruling, to);
  ruling.emit({ type: 'clockSet', to });
  endExpiredEffects(ruling);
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
  const { clock } = ruling.state;
  const { heal } = readFields(REST_FIELDS, options);
  const seconds = lengthOf(ruling.state, command);
  const length = timeText(seconds);
  const title = { wait: `Wait ${length}`, rest: `Rest ${length}`, day: 'A new day' }[how];
  const living = (creatures: readonly Creature<Sheet>[]): Creature<Sheet>[] =>
    creatures.filter(({ life }) => life !== 'dead');

  ruling.name(title);
  if (stageOf(ruling.state) === 'fighting') ruling.object('In a fight, time passes round by round.');
  for (const { name, life } of heroesIn(ruling.state))
    if (life === 'dying') ruling.object(`${name} is dying, and needs tending before time passes.`);
  const text = { wait: `${capitalised(length)} later`, rest: `A rest of ${length}`, day: title }[how];
  ruling.tell({ text, aside: clockText(clock + seconds), tone: 'round', about: [] });

  const { rests } = ruling.system;
  // Someone who rests through a whole night is over its first hours before the morning's course roll.
  if (how !== 'wait') rests?.rest?.(ruling, living(heroesIn(ruling.state)), seconds);
  if (heal) for (const hero of living(heroesIn(ruling.state))) healByDecree(ruling, hero, String(heal));
  passTime(ruling, seconds);
  if (nextDawn(clock) <= clock + seconds) rests?.dawn?.(ruling, living(everyoneIn(ruling.state)));
}
