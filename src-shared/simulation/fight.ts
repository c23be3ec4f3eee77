/**
 * Forecasts: a fight is played many times with seeded dice and the game's tactics, and the outcomes are counted into a
 * verdict. This module plays one fight.
 */

import { rolledBy } from '../dice/rolls';
import { seededRoller } from '../dice/seeded';
import type { Step } from '../engine/step';
import { hasHp, hasToken, isFoe, isNeutral, isWithParty, type Creature } from '../model/creature';
import { findCreature, heroesIn, type PlayState } from '../model/state';
import type { Command } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { candidateCommands, decideNext, FOUND_IN_ROUND } from '../tactics/turn';
import { clamp } from '../util/clamp';
import { refuse } from '../util/refusal';
import { ROUND_LIMIT, type Ending, type HeroOutcome, type Outcome } from './outcome';

/** A turn that has taken so many steps is ended, whatever its creature still wants. */
export const MOST_STEPS_A_TURN = 30;

/** The assumptions under which this fight is played out, a line each. The game's tactics add their own. */
export function assumptionsOf({ creatures, encounter }: PlayState): string[] {
  const waves = encounter?.waves ?? [];
  const hides =
    creatures.some(({ hidden }) => hidden) ||
    waves.some(({ bands }) => bands.some(({ members }) => members.some(({ hidden }) => hidden)));
  return [
    'Nobody flees, surrenders, bargains or uses an item from a pack.',
    'Heroes who are dying when the last foe falls are tended, and live. If the whole party is down, the dying die.',
    `A fight that nobody has won after ${ROUND_LIMIT} rounds is a stalemate.`,
    waves.some(({ round }) => round === null) && 'A wave on cue arrives as soon as no foe is left standing.',
    waves.some(({ round }) => (round ?? 0) > ROUND_LIMIT) &&
      `A wave that is more than ${ROUND_LIMIT} rounds away is left out.`,
    creatures.some(({ side }) => side === 'allies') &&
      'Allies fight beside the party, and fight on when the heroes are down. The figures count only the heroes.',
    creatures.some(isNeutral) && 'Neutrals pass their turns, and nobody attacks them.',
    !creatures.every(hasToken) && 'A lair or hazard uses one ability in each of its turns.',
    hides &&
      `A hidden creature is revealed when it ends a turn in an enemy’s sight. From round ${FOUND_IN_ROUND}, a side that is all in hiding is found.`,
  ].filter((line) => line !== false);
}

function stands({ creatures }: PlayState, isOfSide: (creature: Creature) => boolean): boolean {
  for (const creature of creatures)
    if (creature.life === 'up' && isOfSide(creature) && hasHp(creature)) return true;
  return false;
}

function endingOf(state: PlayState, lastRound: number): Ending | null {
  if (!stands(state, isWithParty)) return 'lost';
  const isMoreToCome = state.encounter?.waves.some(({ round }) => (round ?? 0) <= lastRound);
  if (!stands(state, isFoe) && !isMoreToCome) return 'won';
  return (state.fight.round ?? 0) > lastRound ? 'stalemate' : null;
}

function wishesAfter(done: readonly Command[], system: RuleSystem, state: PlayState): Iterable<Command> {
  const cued = state.encounter?.waves.find(({ round }) => round === null);
  if (cued && !stands(state, isFoe)) return [{ type: 'wave', wave: cued.id }];
  return done.length < MOST_STEPS_A_TURN ? candidateCommands(system, state, done, true) : [{ type: 'next' }];
}

function heroOutcomeOf(before: Creature, end: PlayState, ending: Ending, wentDown: boolean): HeroOutcome {
  const { hp, life } = findCreature(end, before.id) ?? before;
  return {
    id: before.id,
    hpLost: Math.max(0, before.hp - Math.max(0, hp)),
    wentDown,
    died: before.life !== 'dead' && (life === 'dead' || (life === 'dying' && ending === 'lost')),
  };
}

/**
 * Plays a fight to its end, from its set-up or from any turn of it. `onStep` is given each step as a log would hold it.
 * Without it, no step is worded. `soFar` is what has been played in the turn at which it starts.
 */
export function simulateFight(
  system: RuleSystem,
  start: PlayState,
  seed: number,
  onStep?: (step: Step) => void,
  soFar: readonly Command[] = [],
): Outcome {
  const dice = rolledBy(seededRoller(seed));
  const roundsBefore = Math.max(0, (start.fight.round ?? 0) - 1);
  const fallen = new Set<string>();
  let state = start;
  let done = soFar;
  let ending = endingOf(state, roundsBefore + ROUND_LIMIT);
  for (let count = 1; !ending; count++) {
    const { step, state: after } =
      decideNext(system, state, `f${count}`, dice, wishesAfter(done, system, state), onStep !== undefined) ??
      refuse('The fight cannot go on.');
    for (const fact of step.facts)
      if (fact.type === 'lifeChanged' && fact.to !== 'up') fallen.add(fact.creature);
    onStep?.(step);
    const { type } = step.command;
    done = type === 'start' || type === 'next' ? [] : [...done, step.command];
    state = after;
    ending = endingOf(state, roundsBefore + ROUND_LIMIT);
  }
  return {
    seed,
    ending,
    rounds: clamp((state.fight.round ?? 0) - roundsBefore, 0, ROUND_LIMIT),
    heroes: heroesIn(start).map((hero) => heroOutcomeOf(hero, state, ending, fallen.has(hero.id))),
  };
}
