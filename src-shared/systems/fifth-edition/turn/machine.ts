/** The machines for the encounter, the round and the turn. `round.ts` does the work of their actions. */

import { setup } from 'xstate';
import { when } from '../../../rules/rounds/procedure';
import { RESTS, type TableEvent } from '../../../rules/system/procedure';

export interface Situation {
  nobodyLeft: boolean;
  lairIsDue: boolean;
  roundIsOver: boolean;
  nextSitsOut: boolean;
  nextIsSurprised: boolean;
  activeIsOut: boolean;
  nobodyHasTheFloor: boolean;
  legendIsReady: boolean;
}

const nothing = (): undefined => undefined;

const ACTIONS = {
  settleInitiative: nothing,
  openRound: nothing,
  callLair: nothing,
  passTurn: nothing,
  beginTurn: nothing,
  loseTurn: nothing,
  windUpTurn: nothing,
  yieldFloor: nothing,
  offerLegendaryActions: nothing,
  closeFight: nothing,
  prepareFight: nothing,
};
export type Work = keyof typeof ACTIONS;

const parts = setup({
  types: { events: {} as TableEvent | ({ type: 'CONTINUE' } & Situation) },
  guards: { holds: ({ event }, what: keyof Situation) => event.type === 'CONTINUE' && event[what] },
  actions: ACTIONS,
});

const turn = parts.createStateConfig({
  initial: 'start',
  // Only the end of a turn leaves CONTINUE for this to take.
  on: { CONTINUE: 'between' },
  states: {
    start: {
      entry: 'beginTurn',
      on: { CONTINUE: [{ guard: when('activeIsOut'), target: 'end' }, { target: 'actions' }] },
    },
    surprised: { entry: 'loseTurn', on: { CONTINUE: 'end' } },
    actions: { tags: RESTS, on: { ACT: 'actions', END_TURN: 'end' } },
    end: {
      entry: 'windUpTurn',
      on: { CONTINUE: [{ guard: when('legendIsReady'), target: 'legendary' }, { target: 'over' }] },
    },
    legendary: { entry: 'offerLegendaryActions', on: { CONTINUE: 'over' } },
    over: { entry: 'yieldFloor' },
  },
});

const lair = parts.createStateConfig({
  initial: 'called',
  on: { CONTINUE: 'between' },
  states: {
    called: {
      entry: 'callLair',
      on: { CONTINUE: [{ guard: when('nobodyHasTheFloor'), target: 'end' }, { target: 'action' }] },
    },
    action: { tags: RESTS, on: { ACT: 'action', END_TURN: { target: 'end', actions: 'yieldFloor' } } },
    end: {},
  },
});

const round = parts.createStateConfig({
  id: 'round',
  entry: 'openRound',
  initial: 'between',
  states: {
    between: {
      on: {
        CONTINUE: [
          { guard: when('nobodyLeft'), target: '#ended' },
          { guard: when('lairIsDue'), target: 'lair' },
          { guard: when('roundIsOver'), target: '#round', reenter: true },
          { guard: when('nextSitsOut'), actions: 'passTurn' },
          { guard: when('nextIsSurprised'), target: 'turn.surprised' },
          { target: 'turn' },
        ],
      },
    },
    lair,
    turn,
  },
});

export const MACHINE = parts.createMachine({
  id: '5e',
  context: {},
  options: { maxIterations: 100 },
  initial: 'setup',
  states: {
    setup: { tags: RESTS, on: { MARK_SURPRISE: 'setup', START: 'initiative' } },
    initiative: { entry: 'settleInitiative', on: { CONTINUE: 'fighting' } },
    fighting: { initial: 'round', on: { END_FIGHT: 'ended' }, states: { round } },
    ended: {
      id: 'ended',
      tags: RESTS,
      entry: 'closeFight',
      on: { NEW_FIGHT: { target: 'setup', actions: 'prepareFight' } },
    },
  },
});
