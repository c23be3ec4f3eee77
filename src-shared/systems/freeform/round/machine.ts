/** Assembles the round machine of a defined game, from only the states that its choices call for. */

import type { AnyStateMachine } from 'xstate';
import {
  encounterMachine,
  NEXT_ROUND,
  STANDING_WORDS,
  turnStates,
  type Arrow,
  type StateConfig,
  type States,
} from '../../../features/fight/standing-order';
import { when } from '../../../rules/rounds/procedure';
import type { Situation } from '../../../rules/rounds/turns';
import { RESTS } from '../../../rules/system/procedure';
import { lastTurnsIn, phaseKey, type RoundShape } from './shape';

export interface RoundSituation extends Situation {
  someoneLosesTurn: boolean;
  isLaterRound: boolean;
  /** The side whose phase comes first has nobody left to go. */
  sideHasGone: boolean;
  /** The round is over, and nobody would get a turn in the next. */
  nobodyCanAct: boolean;
}

export const WORDS: Record<keyof typeof STANDING_WORDS | keyof RoundSituation, string> = {
  ...STANDING_WORDS,
  someoneLosesTurn: 'someone is surprised',
  isLaterRound: 'after round 1',
  sideHasGone: 'the side has gone',
  nobodyCanAct: 'nobody can act',
};

const WHO_IS_NEXT: Partial<Record<RoundShape['order'], string>> = {
  alternating: 'One of the other side',
  chosen: 'Whoever was chosen',
  free: 'The spotlight moves',
};

const OPENINGS: Partial<Record<RoundShape['order'], string>> = {
  alternating: 'Initiative: which side starts',
  free: 'No initiative',
};

/** The action that names a phase in the log. */
export const openingOf = (place: number): string => `open ${phaseKey(place)}`;

/** Turns for all who are still to come, and then `onward`. */
const lastTurns = ({ order, hasVigil }: RoundShape, onward: Arrow): States => ({
  ...turnStates(
    [
      ...(hasVigil ? [{ guard: when('nobodyCanAct'), target: 'vigil' }] : []),
      { guard: when('roundIsOver'), ...onward },
    ],
    WHO_IS_NEXT[order],
  ),
  ...(hasVigil && {
    vigil: {
      meta: { label: 'Play waits for you' },
      tags: RESTS,
      entry: 'keepVigil',
      on: { ACT: 'vigil', END_TURN: onward },
    },
  }),
});

const afterUpkeep = (onward: Arrow): StateConfig['on'] => ({
  CONTINUE: [{ guard: when('nobodyLeft'), target: '#ended' }, onward],
});

function phaseStates(shape: RoundShape, id: string, end: Arrow): States {
  const states = shape.phases.map(({ name, kind }, place): [string, StateConfig] => {
    const key = phaseKey(place);
    const onward = place + 1 < shape.phases.length ? { target: `#${id}.${phaseKey(place + 1)}` } : end;
    const named = { meta: { label: name }, entry: openingOf(place) };
    if (kind === 'pause') return [key, { ...named, tags: RESTS, on: { ACT: key, END_TURN: onward } }];
    if (kind === 'upkeep') return [key, { ...named, on: afterUpkeep(onward) }];
    const turns =
      place === lastTurnsIn(shape)
        ? lastTurns(shape, onward)
        : turnStates([{ guard: when('sideHasGone'), ...onward }], WHO_IS_NEXT[shape.order]);
    return [key, { ...named, initial: 'between', states: turns }];
  });
  return Object.fromEntries(states);
}

/** What comes before the first phase of some rounds. */
function openingStates({ order, surprise }: RoundShape, first: string): States {
  const extras = [
    surprise === 'turn' && {
      key: 'surprised',
      guard: when('someoneLosesTurn'),
      state: { meta: { label: 'The surprised lose their turns' }, entry: 'loseTurns' },
    },
    order === 'each round' && {
      key: 'initiative',
      guard: when('isLaterRound'),
      state: { meta: { label: 'Initiative again' }, entry: 'rollInitiative' },
    },
  ].filter((extra) => extra !== false);
  if (extras.length === 0) return {};
  return {
    opening: {
      meta: { label: 'The round begins' },
      on: { CONTINUE: [...extras.map(({ key, guard }) => ({ guard, target: key })), { target: first }] },
    },
    ...Object.fromEntries(extras.map(({ key, state }) => [key, { ...state, on: { CONTINUE: first } }])),
  };
}

function roundState(shape: RoundShape, id: 'round' | 'surpriseRound'): StateConfig {
  const hasPhases = shape.phases.length > 0;
  const first = hasPhases ? phaseKey(0) : 'between';
  const end = shape.endsInUpkeep ? { target: `#${id}.upkeep` } : NEXT_ROUND;
  const opening = id === 'round' ? openingStates(shape, first) : {};
  return {
    initial: opening.opening ? 'opening' : first,
    states: {
      ...opening,
      ...(hasPhases ? phaseStates(shape, id, end) : lastTurns(shape, end)),
      ...(shape.endsInUpkeep && {
        upkeep: { meta: { label: 'Upkeep' }, entry: 'upkeep', on: afterUpkeep(NEXT_ROUND) },
      }),
    },
  };
}

/** The editor asks for a machine with every letter of a phase's name. */
const MOST_MACHINES = 100;
const machines = new Map<string, AnyStateMachine>();

/** The same choices give the same machine, and with it all that has been cached about its transitions. */
export function machineOf(shape: RoundShape): AnyStateMachine {
  const key = JSON.stringify({ ...shape, phases: shape.phases.map(({ name, kind }) => [name, kind]) });
  let machine = machines.get(key);
  if (!machine) {
    machine = encounterMachine('freeform', {
      surpriseRound: shape.surprise === 'round' ? roundState(shape, 'surpriseRound') : undefined,
      round: roundState(shape, 'round'),
      opening: OPENINGS[shape.order],
      hasNoSurprise: shape.surprise === 'none',
    });
    if (machines.size >= MOST_MACHINES) machines.clear();
    machines.set(key, machine);
  }
  return machine;
}
