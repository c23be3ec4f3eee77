/** The round as a state machine: surprise, initiative, the segments counting down, and then segment 0. */
import { setup } from 'xstate';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { prepareFight } from '../../rules/rounds/fight';
import { namesOfWork, when } from '../../rules/rounds/procedure';
import { beginBeat, endTurn, situationOf, type Situation as TableSituation } from '../../rules/rounds/turns';
import { RESTS, type Procedure, type TableEvent } from '../../rules/system/procedure';
import { SEGMENT_ZERO } from './combat-options';
import { endFighting, nextHasLostRound, openTurn, passOver, resumeTurn, rollInitiative } from './round-steps';
import { nextDue, resolvePlan } from './segment-zero';
import type { Sheet } from './sheet';
import { rollSurprise } from './surprise';

interface Situation extends TableSituation {
  planIsDue: boolean;
}

const WORK = {
  rollSurprise(ctx) {
    const { creatures, fight } = ctx.state;
    rollSurprise(
      ctx,
      creatures.filter(({ id, life }) => life === 'up' && fight.surprised.includes(id)),
    );
  },
  rollInitiative,
  passOver,
  openTurn,
  resumeTurn,
  endTurn,
  callPlan: (ctx) => beginBeat(ctx, nextDue(ctx.state)?.id ?? '', SEGMENT_ZERO),
  resolvePlan: (ctx) => resolvePlan(ctx, ctx.state.fight.active),
  endFighting,
  prepareFight,
} satisfies Record<string, (ctx: StepContext<Sheet>) => void>;

const machine = setup({
  types: { events: {} as TableEvent | { type: 'RESUME' } | ({ type: 'CONTINUE' } & Situation) },
  guards: { holds: ({ event }, what: keyof Situation) => event.type === 'CONTINUE' && event[what] },
  actions: namesOfWork(WORK),
}).createMachine({
  id: 'detailed-scale',
  context: {},
  initial: 'setup',
  states: {
    setup: { tags: RESTS, on: { MARK_SURPRISE: 'setup', START: 'surprise' } },
    surprise: { entry: 'rollSurprise', on: { CONTINUE: 'fighting' } },
    fighting: {
      initial: 'initiative',
      on: { END_FIGHT: 'ended' },
      states: {
        initiative: { entry: 'rollInitiative', on: { CONTINUE: 'counting' } },
        counting: {
          on: {
            CONTINUE: [
              { guard: when('nobodyLeft'), target: '#detailed-scale.ended' },
              { guard: when('roundIsOver'), target: 'phasing' },
              { guard: when('nextSitsOut'), actions: 'passOver' },
              { target: 'segment' },
            ],
          },
        },
        segment: {
          initial: 'start',
          on: { CONTINUE: 'counting' },
          states: {
            start: {
              entry: 'openTurn',
              on: { CONTINUE: [{ guard: when('activeIsOut'), target: 'end' }, { target: 'action' }] },
            },
            action: { tags: RESTS, on: { ACT: 'action', RESUME: 'heldAction', END_TURN: 'end' } },
            heldAction: { tags: RESTS, on: { ACT: 'heldAction', END_TURN: 'resumed' } },
            resumed: {
              entry: 'resumeTurn',
              on: { CONTINUE: [{ guard: when('activeIsOut'), target: 'end' }, { target: 'action' }] },
            },
            end: { entry: 'endTurn' },
          },
        },
        phasing: {
          on: { CONTINUE: [{ guard: when('planIsDue'), target: 'segmentZero' }, { target: 'initiative' }] },
        },
        segmentZero: {
          entry: 'callPlan',
          tags: RESTS,
          on: { ACT: 'segmentZero', END_TURN: { target: 'counting', actions: ['resolvePlan', 'endTurn'] } },
        },
      },
    },
    ended: {
      tags: RESTS,
      entry: 'endFighting',
      on: { NEW_FIGHT: { target: 'setup', actions: 'prepareFight' } },
    },
  },
});

function situation(state: PlayState<Sheet>): Situation {
  const table = situationOf(state);
  return {
    ...table,
    nextSitsOut: table.nextSitsOut || nextHasLostRound(state),
    planIsDue: table.roundIsOver && nextDue(state) !== undefined,
  };
}

export const PROCEDURE: Procedure<Sheet> = {
  machine,
  situation,
  perform: (action, ctx) => WORK[action as keyof typeof WORK](ctx),
};
