import { rolledBy } from '../../dice/rolls';
import { seededRoller } from '../../dice/seeded';
import type { Command } from '../../play/commands';
import { findCreature, heroesIn, type PlayState, type Side } from '../../play/state';
import type { Step } from '../../play/step';
import type { RuleSystem } from '../../play/system';
import { decideNext, wishesOf } from '../../play/tactics/turn';
import { refuse } from '../../refusal';
import { ROUND_LIMIT, type Ending, type Outcome } from './outcome';

const stands = ({ creatures }: PlayState, side: Side): boolean =>
  creatures.some((creature) => creature.side === side && creature.life === 'up');

function endingOf(state: PlayState): Ending | null {
  if (!stands(state, 'party')) return 'lost';
  if (!stands(state, 'foes')) return 'won';
  return (state.fight.round ?? 0) > ROUND_LIMIT ? 'stalemate' : null;
}

/** Plays a fight to its end, from its set-up or from any turn of it. `onStep` is given each step as a log would hold it. */
export function simulateFight(
  system: RuleSystem,
  start: PlayState,
  seed: number,
  onStep?: (step: Step) => void,
): Outcome {
  const dice = rolledBy(seededRoller(seed));
  const fallen = new Set<string>();
  let state = start;
  let done: Command[] = [];
  let ending = endingOf(state);
  for (let count = 1; !ending; count++) {
    const decision =
      decideNext(system, state, `f${count}`, dice, wishesOf(system, state, done)) ??
      refuse('The fight cannot go on.');
    const { command } = decision.step;
    done = command.type === 'next' ? [] : [...done, command];
    for (const fact of decision.step.facts)
      if (fact.type === 'lifeChanged' && fact.to !== 'up') fallen.add(fact.creature);
    onStep?.(decision.step);
    ({ state } = decision);
    ending = endingOf(state);
  }
  const heroes = heroesIn(start).map(({ id, hp }) => {
    const hero = findCreature(state, id);
    const hpLost = Math.max(0, hp - Math.max(0, hero?.hp ?? 0));
    return { id, hpLost, wentDown: fallen.has(id), died: hero?.life === 'dead' };
  });
  return { seed, ending, rounds: Math.min(ROUND_LIMIT, state.fight.round ?? 0), heroes };
}
