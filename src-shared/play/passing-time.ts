import { refuse } from '../refusal';
import { namesOf } from '../text';
import { firstCourseDue, runCourse } from './afflictions/course';
import { endExpiredEffects } from './effects';
import type { Ruling } from './ruling';
import { everyoneIn, heroesIn, type Creature, type PlayState } from './state';
import type { RuleSystem } from './system';
import { HOUR, nextDawn, ROUND, timeText } from './time';
import { expiryOf } from './timed-effects';

/** For a game in which the fallen get worse round by round. They do so outside a fight too. */
export interface Dying<Sheet> {
  is(creature: Creature<Sheet>): boolean;
  /** Runs before time passes, for a game in which help takes no more than saying so. */
  offerHelp?(ruling: Ruling<Sheet>, hero: Creature<Sheet>): void;
  round(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void;
}

interface Rest {
  sleepers: readonly string[];
  /** Runs once the whole rest has been had, and so not for one that is cut short. */
  onEnd?(): void;
}

export const MOST_ROLLS = 1000;

export const dyingIn = <Sheet>({ rests }: RuleSystem<Sheet>, state: PlayState<Sheet>): Creature<Sheet>[] =>
  state.creatures.filter((creature) => rests?.dying?.is(creature));

/** In a game with no rule for dying, any fall is the DM's to deal with. */
const isInPeril = <Sheet>({ rests }: RuleSystem<Sheet>, hero: Creature<Sheet>): boolean =>
  rests?.dying ? rests.dying.is(hero) || hero.life === 'dead' : hero.life !== 'up';

function setClock<Sheet>(ruling: Ruling<Sheet>, to: number): void {
  if (to > ruling.state.clock) ruling.emit({ type: 'clockSet', to });
  endExpiredEffects(ruling);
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
function breakDay<Sheet>(ruling: Ruling<Sheet>, start: number): void {
  const { state, system } = ruling;
  if (nextDawn(start) <= state.clock)
    system.rests?.dawn?.(
      ruling,
      everyoneIn(state).filter(({ life }) => life !== 'dead'),
    );
}

/** A fight's own time. The game's round sees to the dying, and nothing stops it. */
export function passFightTime<Sheet>(ruling: Ruling<Sheet>, seconds: number): void {
  const start = ruling.state.clock;
  const until = start + seconds;
  const countCourse = limited('course rolls');
  for (let course; (course = firstCourseDue(ruling.state, until));) {
    countCourse();
    setClock(ruling, course.at);
    runCourse(ruling, course);
  }
  setClock(ruling, until);
  breakDay(ruling, start);
}

/** One round is how the DM plays the dying by hand, so only a longer time is objected to. */
function seeToTheDying<Sheet>(ruling: Ruling<Sheet>, seconds: number): void {
  const { dying } = ruling.system.rests ?? {};
  for (const hero of heroesIn(ruling.state)) {
    if (dying?.offerHelp) dying.offerHelp(ruling, hero);
    else if (hero.life === 'dying' && seconds > ROUND)
      ruling.object(`${hero.name} is dying, and needs tending before time passes.`);
  }
}

/**
 * Moves the clock on, and plays whatever falls due in the order of the clock. At one moment, healing comes before sickness.
 * It stops as soon as a hero starts dying, and says whether all the time has passed.
 */
export function spendTime<Sheet>(ruling: Ruling<Sheet>, seconds: number, rest?: Rest): boolean {
  const { system } = ruling;
  const { rests } = system;
  const start = ruling.state.clock;
  const end = start + seconds;
  const countCourse = limited('course rolls');
  const countRound = limited('rounds of dying');
  let until = end;
  let rested = 0;
  const stricken: Creature<Sheet>[] = [];

  // Rest is given out by the whole hour, and what is left over at its end.
  const reach = (moment: number): void => {
    setClock(ruling, moment);
    const passed = ruling.state.clock - start;
    const slept = passed === seconds ? passed : passed - (passed % HOUR);
    if (!rest || slept === rested) return;
    const sleepers = rest.sleepers.map((id) => ruling.creature(id)).filter(({ life }) => life !== 'dead');
    rests?.rest?.(ruling, sleepers, slept - rested);
    rested = slept;
    if (rested === seconds) rest.onEnd?.();
  };

  seeToTheDying(ruling, seconds);
  for (;;) {
    const { clock } = ruling.state;
    const course = firstCourseDue(ruling.state, until);
    const roundEnds = clock + ROUND - ((clock - start) % ROUND);
    const nextRound = dyingIn(system, ruling.state).length > 0 ? roundEnds : Infinity;
    const next = course?.at ?? until;
    const expiry = nextExpiry(ruling.state);
    if (expiry < Math.min(nextRound, next)) reach(expiry);
    else if (nextRound <= next) {
      countRound();
      reach(roundEnds);
      for (const creature of dyingIn(system, ruling.state)) rests?.dying?.round(ruling, creature);
    } else if (course) {
      countCourse();
      reach(course.at);
      const safe = heroesIn(ruling.state).filter((hero) => !isInPeril(system, hero));
      runCourse(ruling, course);
      stricken.push(...safe.filter(({ id }) => isInPeril(system, ruling.creature(id))));
      if (stricken.length > 0) until = ruling.state.clock;
    } else break;
  }
  reach(until);
  breakDay(ruling, start);
  if (until < end)
    ruling.tell({
      text: `Time stops, as ${namesOf(stricken)} ${stricken.length === 1 ? 'has' : 'have'} fallen`,
      aside: `${timeText(end - until)} early`,
      tone: 'harm',
      about: stricken.map(({ id }) => id),
    });
  return until === end;
}
