import { setup } from 'xstate';
import { closeFight, prepareFight } from '../../play/fight';
import { settleInitiative } from '../../play/initiative';
import { namesOfWork, RESTS, when, type Procedure, type TableEvent } from '../../play/procedure';
import type { Ruling } from '../../play/ruling';
import { findCreature, type PlayState } from '../../play/state';
import { beginBeat, beginTurn, endTurn, nextPlace, openRound, passTurn } from '../../play/turns';
import { attacksOf, dueAttack, sitsOut } from './counts';
import { AT_EASE, changePosture, postureOf } from './posture';
import type { Character, Sheet } from './sheet';
import { endSurprise, springSurprise } from './surprise';
import { bleed } from './wounds';

export const STRIKE = { type: 'STRIKE' } as const;

type Situation = Record<
  'nobodyLeft' | 'attackIsDue' | 'countsAreSpent' | 'nextSitsOut' | 'activeIsOut',
  boolean
>;

function situation(state: PlayState<Sheet>): Situation {
  const { cutIn, active } = state.fight;
  const next = nextPlace(state);
  const isPassedOver = (id: string): boolean => sitsOut(findCreature(state, id));
  return {
    nobodyLeft: state.creatures.every(sitsOut),
    attackIsDue: dueAttack(state) !== undefined,
    countsAreSpent: next === undefined,
    nextSitsOut: next !== undefined && next !== cutIn && isPassedOver(next),
    activeIsOut: active !== null && isPassedOver(active),
  };
}

function onTurnStart(ruling: Ruling<Sheet>, creature: Character): void {
  if (attacksOf(creature.sheet, ruling.state.house).length > 1 && postureOf(creature).countsUsed === 0)
    changePosture(ruling, creature, { countsUsed: 1 });
}

const WORK = {
  settleInitiative,
  springSurprise,
  openRound(ruling) {
    openRound(ruling);
    for (const creature of ruling.state.creatures) changePosture(ruling, creature, { countsUsed: 0 });
  },
  passTurn,
  beginTurn: (ruling) => beginTurn(ruling, { onTurnStart }),
  beginLaterAttack(ruling) {
    const due = dueAttack(ruling.state);
    if (!due) return;
    changePosture(ruling, due.creature, { countsUsed: postureOf(due.creature).countsUsed + 1 });
    beginBeat(ruling, due.creature.id, due.skill.name);
  },
  endTurn,
  bleed,
  endSurprise,
  closeFight(ruling) {
    closeFight(ruling);
    for (const creature of ruling.state.creatures) changePosture(ruling, creature, AT_EASE);
  },
  prepareFight,
} satisfies Record<string, (ruling: Ruling<Sheet>) => void>;

const parts = setup({
  types: { events: {} as TableEvent | typeof STRIKE | ({ type: 'CONTINUE' } & Situation) },
  guards: { holds: ({ event }, what: keyof Situation) => event.type === 'CONTINUE' && event[what] },
  actions: namesOfWork(WORK),
});

const machine = parts.createMachine({
  id: 'soterion',
  context: {},
  initial: 'setup',
  states: {
    setup: { tags: RESTS, on: { MARK_SURPRISE: 'setup', START: 'initiative' } },
    initiative: { entry: ['settleInitiative', 'springSurprise'], on: { CONTINUE: 'fighting' } },
    fighting: {
      initial: 'roundOpens',
      on: { END_FIGHT: 'ended' },
      states: {
        roundOpens: { entry: 'openRound', on: { CONTINUE: 'counting' } },
        counting: {
          on: {
            CONTINUE: [
              { guard: when('nobodyLeft'), target: '#ended' },
              { guard: when('attackIsDue'), target: 'count', actions: 'beginLaterAttack' },
              { guard: when('countsAreSpent'), target: 'roundCloses' },
              { guard: when('nextSitsOut'), actions: 'passTurn' },
              { target: 'turnOpens' },
            ],
          },
        },
        turnOpens: {
          entry: 'beginTurn',
          on: {
            CONTINUE: [
              { guard: when('activeIsOut'), target: 'counting', actions: 'endTurn' },
              { target: 'count' },
            ],
          },
        },
        count: {
          initial: 'ready',
          on: { END_TURN: { target: 'counting', actions: 'endTurn' } },
          states: {
            ready: { tags: RESTS, on: { ACT: 'ready', STRIKE: 'struck' } },
            struck: { tags: RESTS, on: { ACT: 'struck' } },
          },
        },
        roundCloses: { entry: ['bleed', 'endSurprise'], on: { CONTINUE: 'roundOpens' } },
      },
    },
    ended: {
      id: 'ended',
      tags: RESTS,
      entry: ['endSurprise', 'closeFight'],
      on: { NEW_FIGHT: { target: 'setup', actions: 'prepareFight' } },
    },
  },
});

export const procedure: Procedure<Sheet> = {
  machine,
  situation,
  perform: (action, ruling) => WORK[action as keyof typeof WORK](ruling),
};
