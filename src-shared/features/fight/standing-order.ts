import { createMachine, type AnyStateMachine } from 'xstate';
import type { StepContext } from '../../rules/context';
import { closeFight, prepareFight } from '../../rules/rounds/fight';
import { settleInitiative } from '../../rules/rounds/initiative';
import { when } from '../../rules/rounds/procedure';
import {
  beginTurn,
  endTurn,
  passTurn,
  situationOf,
  type Situation,
  type TurnHooks,
} from '../../rules/rounds/turns';
import { RESTS, type Procedure, type TableEvent } from '../../rules/system/procedure';
import { openRound, openSurpriseRound } from './opening-rounds';

export interface Arrow {
  guard?: { type: 'holds'; params: string };
  target?: string;
  reenter?: boolean;
  actions?: string;
}

/** As much of XState's description of a state as these machines use. */
export interface StateConfig {
  id?: string;
  meta?: { label: string };
  tags?: string;
  entry?: string;
  initial?: string;
  states?: States;
  on?: Record<string, string | Arrow | Arrow[]>;
}

export type States = Record<string, StateConfig>;

const TURN: StateConfig = {
  meta: { label: 'A turn' },
  initial: 'start',
  states: {
    start: {
      meta: { label: 'It begins' },
      entry: 'beginTurn',
      on: { CONTINUE: [{ guard: when('activeIsOut'), target: 'end' }, { target: 'actions' }] },
    },
    actions: { meta: { label: 'The creature acts' }, tags: RESTS, on: { ACT: 'actions', END_TURN: 'end' } },
    end: { meta: { label: 'It ends' }, entry: 'endTurn' },
  },
  // Only the end of a turn leaves CONTINUE for its parent to take.
  on: { CONTINUE: 'between' },
};

/** The states in which creatures take turns until one of the `exits` is taken. They start at `between`. */
export const turnStates = (exits: readonly Arrow[], label: string = 'Next in the order'): States => ({
  between: {
    meta: { label },
    on: {
      CONTINUE: [
        { guard: when('nobodyLeft'), target: '#ended' },
        ...exits,
        { guard: when('nextSitsOut'), actions: 'passTurn' },
        { target: 'turn' },
      ],
    },
  },
  turn: TURN,
});

export const NEXT_ROUND: Arrow = { target: '#round', reenter: true };

/** The insides of a fight's rounds, whose ids are their names here. */
interface Rounds {
  surpriseRound?: StateConfig | undefined;
  round: StateConfig;
  /** What the settling of the order is called. */
  opening?: string;
  hasNoSurprise?: boolean;
}

export function encounterMachine(id: string, rounds: Rounds): AnyStateMachine {
  const { surpriseRound, round, opening = 'Initiative', hasNoSurprise } = rounds;
  const states: States = {
    setup: {
      meta: { label: 'Setting up' },
      tags: RESTS,
      on: { ...(!hasNoSurprise && { MARK_SURPRISE: 'setup' }), START: 'initiative' },
    },
    initiative: {
      meta: { label: opening },
      entry: 'settleInitiative',
      on: {
        CONTINUE: [
          ...(surpriseRound ? [{ guard: when('someoneIsSurprised'), target: 'fighting.surpriseRound' }] : []),
          { target: 'fighting.round' },
        ],
      },
    },
    fighting: {
      meta: { label: 'The fight' },
      initial: 'round',
      on: { END_FIGHT: 'ended' },
      states: {
        ...(surpriseRound && {
          surpriseRound: {
            ...surpriseRound,
            id: 'surpriseRound',
            meta: { label: 'Surprise round' },
            entry: 'openSurpriseRound',
          },
        }),
        round: { ...round, id: 'round', meta: { label: 'A round' }, entry: 'openRound' },
      },
    },
    ended: {
      id: 'ended',
      meta: { label: 'The fight is over' },
      tags: RESTS,
      entry: 'closeFight',
      on: { NEW_FIGHT: { target: 'setup', actions: 'prepareFight' } },
    },
  };
  // An action needs only its name here, since a procedure's `perform` turns it into facts.
  return createMachine(
    { id, context: {}, options: { maxIterations: 100 }, initial: 'setup', states },
    { guards: { holds: ({ event }, what) => event.type === 'CONTINUE' && event[String(what)] === true } },
  );
}

export const STANDING_WORDS: Record<TableEvent['type'] | keyof Situation, string> = {
  MARK_SURPRISE: 'mark the surprised',
  START: 'start the fight',
  ACT: 'act',
  END_TURN: 'next',
  END_FIGHT: 'end the fight',
  NEW_FIGHT: 'next fight',
  someoneIsSurprised: 'someone is surprised',
  nobodyLeft: 'nobody is left',
  roundIsOver: 'all have gone',
  nextSitsOut: 'it sits out',
  activeIsOut: 'it has fallen',
};

export const SURPRISE_ROUND = {
  marked: 'surprised',
  help: 'The fight opens with a round that they sit out.',
};

export type Work<Sheet> = Record<string, (ctx: StepContext<Sheet>) => void>;

/** What each action of these states does. */
export const standingWork = <Sheet>(hooks: TurnHooks<Sheet>): Work<Sheet> => ({
  settleInitiative(ctx) {
    hooks.onFightStart?.(ctx);
    settleInitiative(ctx);
  },
  openSurpriseRound,
  openRound,
  passTurn,
  beginTurn: (ctx) => beginTurn(ctx, hooks),
  endTurn,
  closeFight(ctx) {
    closeFight(ctx);
    hooks.onFightEnd?.(ctx);
  },
  prepareFight,
});

/** The procedure of games that roll initiative once, may open with a surprise round, and keep that order. */
export function standingOrder<Sheet>(id: string, hooks: TurnHooks<Sheet> = {}): Procedure<Sheet> {
  const work = standingWork(hooks);
  const round = { initial: 'between', states: turnStates([{ guard: when('roundIsOver'), ...NEXT_ROUND }]) };
  return {
    machine: encounterMachine(id, { surpriseRound: round, round }),
    situation: situationOf,
    perform: (action, ctx) => work[action]?.(ctx),
  };
}
