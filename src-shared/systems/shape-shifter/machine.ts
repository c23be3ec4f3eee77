import { setup } from 'xstate';
import type { StepContext } from '../../rules/context';
import { prepareFight } from '../../rules/rounds/fight';
import { namesOfWork } from '../../rules/rounds/procedure';
import { beginTurn, endTurn } from '../../rules/rounds/turns';
import { RESTS, type Procedure, type TableEvent } from '../../rules/system/procedure';
import { rollInitiative } from './initiative';
import {
  beginRound,
  finishFight,
  keepVigil,
  passOver,
  resolveRound,
  situationOf,
  type Situation,
} from './round';
import type { Sheet } from './sheet';
import { forEachTiming, type Timing } from './timing';
import { offerWindow } from './windows';

type Work = (ctx: StepContext<Sheet>) => void;

/** The work named after a timing offers that window. */
const WORK = {
  ...forEachTiming(
    (timing): Work =>
      (ctx) =>
        offerWindow(ctx, timing),
  ),
  beginRound,
  rollInitiative,
  passOver,
  beginTurn: (ctx) => beginTurn(ctx, {}),
  endTurn,
  keepVigil,
  resolveRound,
  finishFight,
  prepareFight,
} satisfies Record<string, Work>;

/** An event named after a timing is the playing of an ability that has it. */
const parts = setup({
  types: { events: {} as TableEvent | { type: Timing } | ({ type: 'CONTINUE' } & Situation) },
  guards: { finds: ({ event }, what: keyof Situation) => event.type === 'CONTINUE' && event[what] },
  actions: namesOfWork(WORK),
});

interface Branch {
  guard: { type: 'finds'; params: keyof Situation };
  target: string;
}

const branch = (what: keyof Situation, target: string = what): Branch => ({
  guard: { type: 'finds', params: what },
  target,
});

interface WindowState {
  tags: string;
  entry: Timing;
  on: Partial<Record<Timing, Timing>> & { END_TURN: { target: string; actions: 'endTurn' } };
}

/** A window holds the floor for one creature. Passing it goes back to ask whether anyone else is due. */
const windowState = (timing: Timing, back: string): WindowState => ({
  tags: RESTS,
  entry: timing,
  on: { [timing]: timing, END_TURN: { target: back, actions: 'endTurn' } },
});

const initiative = parts.createStateConfig({
  initial: 'unrolled',
  states: {
    unrolled: {
      on: {
        CONTINUE: [
          branch('pre-encounter'),
          branch('before-initiative'),
          { target: 'rolled', actions: 'rollInitiative' },
        ],
      },
    },
    'pre-encounter': windowState('pre-encounter', 'unrolled'),
    'before-initiative': windowState('before-initiative', 'unrolled'),
    rolled: { on: { CONTINUE: [branch('after-initiative'), { target: '#action' }] } },
    'after-initiative': windowState('after-initiative', 'rolled'),
  },
});

const action = parts.createStateConfig({
  id: 'action',
  initial: 'between',
  states: {
    between: {
      on: {
        CONTINUE: [
          branch('nobodyAlive', '#ended'),
          branch('after-action'),
          branch('turnsAreOver', '#resolution'),
          branch('before-action'),
          { ...branch('nextSitsOut', 'between'), actions: 'passOver' },
          { target: 'starting', actions: 'beginTurn' },
        ],
      },
    },
    'before-action': windowState('before-action', 'between'),
    starting: {
      on: { CONTINUE: [{ ...branch('activeHasDied', 'between'), actions: 'endTurn' }, { target: 'turn' }] },
    },
    turn: { tags: RESTS, on: { ACT: 'turn', END_TURN: { target: 'between', actions: 'endTurn' } } },
    'after-action': windowState('after-action', 'between'),
  },
});

const resolution = parts.createStateConfig({
  id: 'resolution',
  initial: 'reached',
  states: {
    // With nobody to take a turn, rounds would run on unseen until all had bled to death.
    reached: { on: { CONTINUE: [branch('nobodyConscious', 'vigil'), { target: 'upkeep' }] } },
    vigil: { tags: RESTS, entry: 'keepVigil', on: { END_TURN: { target: 'leaving', actions: 'endTurn' } } },
    leaving: { on: { CONTINUE: [branch('turnsAreOver', 'upkeep'), { target: '#action' }] } },
    upkeep: {
      entry: 'resolveRound',
      on: { CONTINUE: [branch('nobodyAlive', '#ended'), { target: '#initiative' }] },
    },
  },
});

const machine = parts.createMachine({
  id: 'shape-shifter',
  context: {},
  initial: 'setup',
  states: {
    setup: { tags: RESTS, on: { 'pre-encounter': 'setup', START: 'fighting' } },
    fighting: {
      initial: 'initiative',
      on: { END_FIGHT: 'ended' },
      states: { initiative: { ...initiative, id: 'initiative', entry: 'beginRound' }, action, resolution },
    },
    ended: {
      id: 'ended',
      tags: RESTS,
      entry: 'finishFight',
      on: { NEW_FIGHT: { target: 'setup', actions: 'prepareFight' } },
    },
  },
});

export const procedure: Procedure<Sheet> = {
  machine,
  situation: situationOf,
  perform: (name, ctx) => WORK[name as keyof typeof WORK](ctx),
};
