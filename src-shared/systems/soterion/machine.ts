import { setup } from 'xstate';
import { openRound } from '../../features/fight/opening-rounds';
import { findCreature, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { closeFight, prepareFight } from '../../rules/rounds/fight';
import { settleInitiative } from '../../rules/rounds/initiative';
import { namesOfWork, when } from '../../rules/rounds/procedure';
import { beginBeat, beginTurn, endTurn, nextPlace, passTurn } from '../../rules/rounds/turns';
import { RESTS, type Procedure, type TableEvent } from '../../rules/system/procedure';
import { AT_EASE, changeCombatState, combatStateOf } from './combat-state';
import { bleed } from './health';
import { attacksOf, BEATS, dueAttack, sitsOut } from './initiative-counts';
import type { Character, Sheet } from './sheet';
import { endSurprise, springSurprise } from './surprise';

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

function onTurnStart(ctx: StepContext<Sheet>, creature: Character): void {
  if (attacksOf(creature.sheet, ctx.state.house).length > 1 && combatStateOf(creature).countsUsed === 0)
    changeCombatState(ctx, creature, { countsUsed: 1 });
}

const WORK = {
  settleInitiative,
  springSurprise,
  openRound(ctx) {
    openRound(ctx);
    for (const creature of ctx.state.creatures) changeCombatState(ctx, creature, { countsUsed: 0 });
  },
  passTurn,
  beginTurn: (ctx) => beginTurn(ctx, { onTurnStart }),
  beginLaterAttack(ctx) {
    const due = dueAttack(ctx.state);
    if (!due) return;
    changeCombatState(ctx, due.creature, { countsUsed: combatStateOf(due.creature).countsUsed + 1 });
    beginBeat(ctx, due.creature.id, due.skill.key === 'second' ? BEATS.second : BEATS.third);
  },
  endTurn,
  bleed,
  endSurprise,
  closeFight(ctx) {
    closeFight(ctx);
    for (const creature of ctx.state.creatures) changeCombatState(ctx, creature, AT_EASE);
  },
  prepareFight,
} satisfies Record<string, (ctx: StepContext<Sheet>) => void>;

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
  perform: (action, ctx) => WORK[action as keyof typeof WORK](ctx),
};
