import { setup, type AnyStateMachine } from 'xstate';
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

const parts = setup({
  types: { events: {} as TableEvent | ({ type: 'CONTINUE' } & Situation) },
  guards: {
    holds: ({ event }, what: keyof Situation) => event.type === 'CONTINUE' && event[what],
  },
  // Only their names matter here: `perform` below turns each into facts.
  actions: {
    settleInitiative: () => undefined,
    openSurpriseRound: () => undefined,
    openRound: () => undefined,
    passTurn: () => undefined,
    beginTurn: () => undefined,
    endTurn: () => undefined,
    closeFight: () => undefined,
    prepareFight: () => undefined,
  },
});

const turn = parts.createStateConfig({
  initial: 'start',
  states: {
    start: {
      entry: 'beginTurn',
      on: { CONTINUE: [{ guard: when('activeIsOut'), target: 'end' }, { target: 'actions' }] },
    },
    actions: { tags: RESTS, on: { ACT: 'actions', END_TURN: 'end' } },
    end: { entry: 'endTurn' },
  },
});

const round = parts.createStateConfig({
  initial: 'between',
  states: {
    between: {
      on: {
        CONTINUE: [
          { guard: when('nobodyLeft'), target: '#ended' },
          { guard: when('roundIsOver'), target: '#round', reenter: true },
          { guard: when('nextSitsOut'), actions: 'passTurn' },
          { target: 'turn' },
        ],
      },
    },
    // Only the end of a turn leaves CONTINUE for its parent to take.
    turn: { ...turn, on: { CONTINUE: 'between' } },
  },
});

const encounterMachine = (id: string): AnyStateMachine =>
  parts.createMachine({
    id,
    context: {},
    options: { maxIterations: 100 },
    initial: 'setup',
    states: {
      setup: { tags: RESTS, on: { MARK_SURPRISE: 'setup', START: 'initiative' } },
      initiative: {
        entry: 'settleInitiative',
        on: {
          CONTINUE: [
            { guard: when('someoneIsSurprised'), target: 'fighting.surpriseRound' },
            { target: 'fighting.round' },
          ],
        },
      },
      fighting: {
        initial: 'round',
        on: { END_FIGHT: 'ended' },
        states: {
          surpriseRound: { ...round, entry: 'openSurpriseRound' },
          round: { ...round, id: 'round', entry: 'openRound' },
        },
      },
      ended: {
        id: 'ended',
        tags: RESTS,
        entry: 'closeFight',
        on: { NEW_FIGHT: { target: 'setup', actions: 'prepareFight' } },
      },
    },
  });

export const SURPRISE_ROUND = {
  marked: 'surprised',
  help: 'The fight opens with a round that they sit out.',
};

/** The procedure of games that roll initiative once, may open with a surprise round, and keep that order. */
export function standingOrder<Sheet>(id: string, hooks: TurnHooks<Sheet> = {}): Procedure<Sheet> {
  const work: Record<string, (ctx: StepContext<Sheet>) => void> = {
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
  };
  return {
    machine: encounterMachine(id),
    situation: situationOf,
    perform: (action, ctx) => work[action]?.(ctx),
  };
}
