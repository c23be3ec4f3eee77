/** Short and long rests, and the waking of those who are stable. */

import { plainDice } from '../../../dice/notation';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { dateText } from '../../../model/calendar';
import { DAY, HOUR, LONG_REST, ROUND } from '../../../model/time';
import { diceLine } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { heal } from '../../../rules/damage';
import { endEffectsWhere } from '../../../rules/effects';
import { setTempHp } from '../../../rules/health';
import type { Rests } from '../../../rules/system/rests';
import { changeExhaustion } from '../creature/exhaustion';
import { restoreMaximum } from '../harm/maximum';
import { DYING } from '../harm/start-of-turn';
import type { Sheet } from '../sheet/sheet';
import { LAST_REST, offerHitDice, regainHitDice } from './hit-dice';

/** Each of these counters holds a time of the clock. */
const LAST_LONG_REST = 'last long rest';
const STABLE_SINCE = 'stable since';
const WAKES_AT = 'wakes at';
const WOKE_AT = 'woke at';

/** A stable creature regains 1 hit point after 1d4 hours. The die is rolled once the first hour has passed. */
function seeIfItWakes(ctx: StepContext<Sheet>, creature: Creature<Sheet>, start: number): void {
  const { id, name, hp, life, counters } = creature;
  const { clock } = ctx.state;
  const note = (since: number, wakes: number): void => {
    ctx.setCounter(creature, STABLE_SINCE, since);
    ctx.setCounter(creature, WAKES_AT, wakes);
  };
  if (life !== 'down' || hp > 0) return note(0, 0);
  const since = counters[STABLE_SINCE] ?? start;
  if (clock < since + HOUR) return note(since, 0);
  const request = { purpose: 'waking', subject: id, label: `Hours until ${name} wakes` };
  const rolled = counters[WAKES_AT] ? undefined : ctx.roll(plainDice(1, 4), request);
  const wakes = counters[WAKES_AT] ?? since + (rolled?.total ?? 0) * HOUR;
  if (clock < wakes) return note(since, wakes);
  note(0, 0);
  ctx.setCounter(creature, WOKE_AT, wakes);
  const lines = rolled ? [diceLine('1d4 hours', rolled)] : [];
  heal(ctx, { target: id, amount: 1, lines, by: null, text: `${name} wakes` });
}

/** Nobody rests at 0 hit points, so one who woke on the way starts late. */
const restStartOf = ({ clock }: PlayState, { hp, counters }: Creature, slept: number): number =>
  hp > 0 ? Math.max(clock - slept, counters[WOKE_AT] ?? 0) : Infinity;

/** 2014 allows one in 24 hours, and 2024 asks for 16 hours between two, which comes to the same. */
function longRestEndOf(state: PlayState, sleeper: Creature, slept: number): number {
  const last = sleeper.counters[LAST_LONG_REST];
  return Math.max(restStartOf(state, sleeper, slept) + LONG_REST, last === undefined ? 0 : last + DAY);
}

function countsAs(state: PlayState, sleeper: Creature, slept: number): 'rest' | 'long rest' | undefined {
  if (longRestEndOf(state, sleeper, slept) <= state.clock) return 'long rest';
  return restStartOf(state, sleeper, slept) + HOUR <= state.clock ? 'rest' : undefined;
}

function finishLongRests(ctx: StepContext<Sheet>, sleeper: Creature<Sheet>, firstEnd: number): void {
  const { id, name } = sleeper;
  const nights = 1 + Math.floor((ctx.state.clock - firstEnd) / DAY);
  ctx.setCounter(sleeper, LAST_LONG_REST, firstEnd + (nights - 1) * DAY);
  changeExhaustion(ctx, id, -nights);
  restoreMaximum(ctx, id);
  // Half of an odd number is rounded down, so it can take three nights to regain them all.
  for (let night = 0; night < Math.min(3, nights); night++) regainHitDice(ctx, id);
  setTempHp(ctx, ctx.creature(id), 0);
  const { hp, maxHp } = ctx.creature(id);
  const text = `${name} finishes a long rest`;
  if (hp < maxHp) heal(ctx, { target: id, amount: maxHp - hp, by: null, text });
  else ctx.tell({ text, about: [id] });
}

/** Says why a rest that was long enough did not count as a long one. */
function tellWhyNotLong(ctx: StepContext<Sheet>, { id, name, counters }: Creature, start: number): void {
  const last = counters[LAST_LONG_REST];
  const isTooSoon = last !== undefined && last + DAY > ctx.state.clock;
  if (isTooSoon && last > start) return;
  ctx.tell({
    text: `${name} gains no long rest`,
    aside: isTooSoon ? `none before ${dateText(ctx.state, last + DAY)}` : 'it began at 0 HP',
    about: [id],
  });
}

export const RESTS: Rests<Sheet> = {
  help: 'After an hour, each can spend hit dice. Eight hours, once in 24, give back all hit points and slots, some hit dice, and a level of exhaustion.',
  usual: [
    { label: 'Short rest', time: '1 hour' },
    { label: 'Long rest', time: '8 hours' },
  ],
  countsAs,
  dying: DYING,
  timePassed(ctx, start) {
    // Outside a fight no turn comes round to end a Shield or a ghoul's paralysis, so their turns pass as rounds do.
    const rounds = (ctx.state.clock - start) / ROUND;
    endEffectsWhere(ctx, ({ duration }) => duration.kind === 'turn' && Math.max(1, duration.turns) <= rounds);
    for (const creature of ctx.state.creatures) seeIfItWakes(ctx, creature, start);
  },
  rest(ctx, sleepers, _seconds, { slept, isOver }) {
    for (const { id } of sleepers) {
      const end = longRestEndOf(ctx.state, ctx.creature(id), slept);
      if (end <= ctx.state.clock) finishLongRests(ctx, ctx.creature(id), end);
      else if (isOver && slept >= LONG_REST) tellWhyNotLong(ctx, ctx.creature(id), ctx.state.clock - slept);
      if (!isOver || !countsAs(ctx.state, ctx.creature(id), slept)) continue;
      // Otherwise one who was felled in the last fight would begin the next on the ground.
      endEffectsWhere(ctx, ({ name }, bearer) => name === 'prone' && bearer.id === id);
      ctx.setCounter(ctx.creature(id), LAST_REST, ctx.state.clock);
      offerHitDice(ctx, id);
    }
  },
};
