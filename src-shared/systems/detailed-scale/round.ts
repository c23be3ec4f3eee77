import { setup } from 'xstate';
import { prepareFight } from '../../play/fight';
import { namesOfWork, RESTS, when, type Procedure, type TableEvent } from '../../play/procedure';
import type { Ruling } from '../../play/ruling';
import type { PlayState } from '../../play/state';
import { beginBeat, endTurn, situationOf, type Situation as TableSituation } from '../../play/turns';
import { SEGMENT_ZERO } from './options';
import { nextDue, resolvePlan } from './segment-zero';
import type { Sheet } from './sheet';
import { rollSurprise } from './surprise';
import { endFighting, nextHasLostRound, openTurn, passOver, returnFloor, rollInitiative } from './upkeep';

interface Situation extends TableSituation {
  planIsDue: boolean;
}

const WORK = {
  rollSurprise(ruling) {
    const { creatures, fight } = ruling.state;
    rollSurprise(
      ruling,
      creatures.filter(({ id, life }) => life === 'up' && fight.surprised.includes(id)),
    );
  },
  rollInitiative,
  passOver,
  openTurn,
  returnFloor,
  endTurn,
  callPlan: (ruling) => beginBeat(ruling, nextDue(ruling.state)?.id ?? '', SEGMENT_ZERO),
  resolvePlan: (ruling) => resolvePlan(ruling, ruling.state.fight.active),
  endFighting,
  prepareFight,
} satisfies Record<string, (ruling: Ruling<Sheet>) => void>;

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
              entry: 'returnFloor',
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
  perform: (action, ruling) => WORK[action as keyof typeof WORK](ruling),
};
