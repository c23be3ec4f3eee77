/** The campaign's clock, and the waits and rests that move it. */

import { upperFirst } from 'es-toolkit';
import { defineFields } from '../../forms/define';
import { text } from '../../forms/specs';
import type { Creature } from '../../model/creature';
import { stageOf, teamIn, type PlayState } from '../../model/state';
import { dateText } from '../../model/calendar';
import { nextDawn, readTime, timeText } from '../../model/time';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { heal } from '../../rules/damage';
import { readAmount, rollAmount } from '../../rules/health';
import type { ArgsOf } from '../../rules/registered';
import { areRoundsRunning } from '../../rules/timed-effects';
import { refuse } from '../../util/refusal';
import { passFightTime, spendTime } from './passing-time';
import * as arg from '../../rules/commands/args';

export const USUAL_REST = '8 hours';
const NEW_DAY = 'A new day';
const isFull = (text: string): boolean => /^(full|all)$/i.test(text.trim());

export const REST_FIELDS = defineFields({
  heal: text('Each hero also heals', 200, {
    help: 'A number, dice, or “full”. It comes as the rest ends.',
    blank: 'nothing; or 5, 1d6, full',
    check: (typed: string) => void (isFull(typed) || readAmount(typed)),
  }),
});

/** Moves the clock on, with whatever falls due on the way. */
export function passTime(ctx: StepContext, seconds: number): void {
  if (areRoundsRunning(ctx.state)) passFightTime(ctx, seconds);
  else spendTime(ctx, seconds);
}

/** Lets an action's time pass. The action's gains come only if nothing cuts that time short. */
export function passActionTime(ctx: StepContext, seconds: number): void {
  const yields = ctx.yields.splice(0);
  if (areRoundsRunning(ctx.state)) passFightTime(ctx, seconds);
  else if (!spendTime(ctx, seconds)) return;
  for (const give of yields) give();
}

function healByDecree(ctx: StepContext, { id, name, hp, maxHp }: Creature, amount: string): void {
  if (hp >= maxHp) return;
  const request = { purpose: 'rest', subject: id, label: `${name}’s healing` };
  const { total, lines } = rollAmount(ctx, isFull(amount) ? String(maxHp - hp) : amount, request);
  heal(ctx, { target: id, amount: total, lines, by: null, text: `${name} recovers` });
}

/** How many seconds the command would let pass. */
export function lengthOf({ clock }: PlayState, { how, time }: ArgsOf<'time'>): number {
  if (how === 'day') return nextDawn(clock) - clock;
  return readTime(time.trim() || (how === 'rest' ? USUAL_REST : refuse('Say how long, such as 3 hours.')));
}

export const letTimePass = defineCommand({
  label: 'Time passing, or a rest',
  args: {
    how: arg.choice(
      'The party',
      { wait: 'Waits', rest: 'Rests', day: 'Rests until dawn' },
      { tucked: 'rare', resets: { options: {} } },
    ),
    time: arg.text('How long', { blank: USUAL_REST, shownIf: ({ how }: { how: string }) => how !== 'day' }),
    options: arg.options(REST_FIELDS, { shownIf: ({ how }: { how: string }) => how !== 'wait' }),
  },
  decide(ctx, command): void {
    const { how, options } = command;
    const start = ctx.state.clock;
    const { heal: healing } = REST_FIELDS.read(options);
    const seconds = lengthOf(ctx.state, command);
    const living = (): Creature[] => teamIn(ctx.state).filter(({ life }) => life !== 'dead');

    const titleFor = (length: string): string => `${how === 'wait' ? 'Wait' : 'Rest'} ${length}`;
    ctx.name(how === 'day' ? NEW_DAY : titleFor(timeText(seconds)));
    if (stageOf(ctx.state) === 'fighting') ctx.forbid('In a fight, time passes round by round.');
    const isWhole = spendTime(ctx, seconds, {
      sleepers: how === 'wait' ? [] : living().map(({ id }) => id),
      onEnd() {
        if (healing) for (const hero of living()) healByDecree(ctx, hero, healing);
      },
    });
    const { clock } = ctx.state;
    const length = timeText(clock - start);
    if (!isWhole) ctx.rename(titleFor(length));
    const text =
      how === 'wait'
        ? `${upperFirst(length)} later`
        : how === 'day' && isWhole
          ? NEW_DAY
          : `A rest of ${length}`;
    ctx.tell({ text, aside: dateText(ctx.state), tone: 'round', about: [] });
  },
});
