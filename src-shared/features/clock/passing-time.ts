import type { Creature } from '../../model/creature';
import { everyoneIn, teamIn, type PlayState } from '../../model/state';
import { HOUR, LONG_REST, nextDawn, ROUND, timeText } from '../../model/time';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere, endExpiredEffects } from '../../rules/effects';
import { recover } from '../../rules/resources';
import { saveAsTimePasses } from '../../rules/saves';
import type { RuleSystem } from '../../rules/system/system';
import { expiryOf } from '../../rules/timed-effects';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { firstCourseDue, runCourse } from '../afflictions/course';
import { WanderingChecks } from '../tables/wandering';
import { ReminderSchedule } from './reminders';
import type { Schedule } from '../../rules/schedule';

interface Rest {
  sleepers: readonly string[];
  /** Runs once the whole rest has been had, and so not for one that is cut short. */
  onEnd?(): void;
}

export const MOST_ROLLS = 1000;

export const dyingIn = <Sheet>(
  { round: { rests } }: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
): Creature<Sheet>[] => state.creatures.filter((creature) => rests?.dying?.is(creature));

/** In a game with no rule for dying, any fall is the DM's to deal with. */
const isInPeril = ({ round: { rests } }: RuleSystem, hero: Creature): boolean =>
  rests?.dying ? rests.dying.is(hero) || hero.life === 'dead' : hero.life !== 'up';

function setClock(ctx: StepContext, to: number): void {
  if (to > ctx.state.clock) ctx.emit({ type: 'clockSet', to });
  endExpiredEffects(ctx);
}

/** When the next condition that goes by the clock runs out. */
const nextExpiry = ({ creatures, clock }: PlayState): number =>
  Math.min(
    ...creatures
      .flatMap(({ effects }) => effects.flatMap((effect) => expiryOf(effect)?.clock ?? []))
      .filter((at) => at > clock),
  );

/** Counts what falls due in one step, so that a step which would never end is refused. */
function limited(what: string): () => void {
  let count = 0;
  return () => {
    if (++count > MOST_ROLLS)
      refuse(`That would take over ${MOST_ROLLS} ${what}. Let less time pass at once.`);
  };
}

/** Gives back what comes back each day, if a dawn has passed since `start`. */
function breakDay(ctx: StepContext, start: number): void {
  const { state, system } = ctx;
  if (nextDawn(start) > state.clock) return;
  const living = everyoneIn(state).filter(({ life }) => life !== 'dead');
  recover(ctx, living, 'day');
  system.round.rests?.dawn?.(ctx, living);
}

/** Moves the clock on during a fight. The game's round deals with the dying, so nothing stops the clock early. */
export function passFightTime(ctx: StepContext, seconds: number): void {
  const start = ctx.state.clock;
  const until = start + seconds;
  const countCourse = limited('course rolls');
  const reminders = new ReminderSchedule(ctx);
  for (;;) {
    const course = firstCourseDue(ctx.state, until);
    if (reminders.next <= (course?.at ?? until)) reminders.play();
    else if (course) {
      countCourse();
      setClock(ctx, course.at);
      runCourse(ctx, course);
    } else break;
  }
  setClock(ctx, until);
  reminders.finish();
  breakDay(ctx, start);
}

/** Offers help to dying heroes, or objects. A wait of one round is allowed, since that is how a DM plays the dying by hand. */
function seeToTheDying(ctx: StepContext, seconds: number): void {
  const { dying } = ctx.system.round.rests ?? {};
  for (const hero of teamIn(ctx.state)) {
    if (dying?.offerHelp) dying.offerHelp(ctx, hero);
    else if (hero.life === 'dying' && seconds > ROUND)
      ctx.forbid(`${hero.name} is dying, and needs tending before time passes.`);
  }
}

/**
 * Moves the clock on, and plays whatever falls due in the order of the clock. At one moment, healing comes before sickness.
 * It stops as soon as a hero starts dying, or as a schedule cuts a wait or a rest short, and says
 * whether all the time has passed.
 */
export function spendTime(ctx: StepContext, seconds: number, rest?: Rest): boolean {
  const { system } = ctx;
  const { rests } = system.round;
  const start = ctx.state.clock;
  const end = start + seconds;
  const countCourse = limited('course rolls');
  const countRound = limited('rounds of dying');
  const schedules: Schedule[] = [new ReminderSchedule(ctx), new WanderingChecks(ctx)];
  let until = end;
  let rested = 0;
  const stricken: Creature[] = [];

  // Rest is given out by the whole hour, and what is left over at its end.
  const reach = (moment: number): void => {
    const before = ctx.state.clock;
    setClock(ctx, moment);
    rests?.timePassed?.(ctx, before);
    const passed = ctx.state.clock - start;
    const slept = passed === seconds ? passed : passed - (passed % HOUR);
    if (!rest || slept === rested) return;
    const sleepers = rest.sleepers.map((id) => ctx.creature(id)).filter(({ life }) => life !== 'dead');
    const countsAs = rests?.countsAs ?? (() => (slept >= LONG_REST ? 'long rest' : 'rest'));
    const unrested: string[] = [];
    for (const sleeper of sleepers) {
      const kind = countsAs(ctx.state, sleeper, slept);
      if (kind) recover(ctx, [sleeper], kind);
      else unrested.push(sleeper.id);
    }
    endEffectsWhere(
      ctx,
      ({ duration }, { id }) =>
        duration.kind === 'lasting' &&
        !!duration.untilRest &&
        rest.sleepers.includes(id) &&
        !unrested.includes(id),
    );
    rests?.rest?.(ctx, sleepers, slept - rested, { slept, isOver: slept === seconds });
    rested = slept;
    if (rested === seconds) rest.onEnd?.();
  };

  seeToTheDying(ctx, seconds);
  for (;;) {
    const { clock } = ctx.state;
    const course = firstCourseDue(ctx.state, until);
    const roundEnds = clock + ROUND - ((clock - start) % ROUND);
    const nextRound = dyingIn(system, ctx.state).length > 0 ? roundEnds : Infinity;
    const next = course?.at ?? until;
    const expiry = nextExpiry(ctx.state);
    const soonest = schedules.reduce((first, other) => (other.next < first.next ? other : first));
    const moment = soonest.next;
    // A schedule does not move the clock, so that what stays secret changes nothing that players see.
    if (moment <= Math.min(expiry, nextRound, next)) {
      if (soonest.play() && rest) until = moment;
    } else if (expiry < Math.min(nextRound, next)) reach(expiry);
    else if (nextRound <= next) {
      countRound();
      reach(roundEnds);
      for (const creature of dyingIn(system, ctx.state)) rests?.dying?.round(ctx, creature);
    } else if (course) {
      countCourse();
      reach(course.at);
      const safe = teamIn(ctx.state).filter((hero) => !isInPeril(system, hero));
      runCourse(ctx, course);
      stricken.push(...safe.filter(({ id }) => isInPeril(system, ctx.creature(id))));
      if (stricken.length > 0) until = ctx.state.clock;
    } else break;
  }
  reach(until);
  recover(ctx, ctx.state.creatures, 'moment');
  saveAsTimePasses(ctx, ctx.state.clock - start);
  breakDay(ctx, start);
  for (const schedule of schedules) schedule.finish();
  if (until < end && stricken.length > 0)
    ctx.tell({
      text: `Time stops, as ${namesOf(stricken)} ${stricken.length === 1 ? 'has' : 'have'} fallen`,
      aside: `${timeText(end - until)} early`,
      tone: 'harm',
      about: stricken.map(({ id }) => id),
    });
  return until === end;
}
