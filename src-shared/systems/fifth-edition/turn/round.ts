/** What happens as a fight, a round and a turn begin and end, and after every command. */

import { openRound } from '../../../features/fight/opening-rounds';
import { hasToken, type Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import { hasEffect } from '../../../rules/conditions';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import { closeFight, prepareFight } from '../../../rules/rounds/fight';
import { settleInitiative } from '../../../rules/rounds/initiative';
import { beginTurn, isOut, nextPlace, passTurn, windUpTurn } from '../../../rules/rounds/turns';
import { endUnsustained } from '../../../rules/sustained';
import type { RoundRules } from '../../../rules/system/round';
import { DODGING, incapacity } from '../creature/statuses';
import { settleHarms } from '../harm/after-command';
import { endIdleLethargy, endTurnUnderSpells, startTurnUnderSpells } from '../harm/lingering';
import { startOfTurn } from '../harm/start-of-turn';
import { initiativeLines, initiativeOf } from '../rolls/d20';
import type { Sheet } from '../sheet/sheet';
import { payForObject, TURN_ACTIONS } from './economy';
import { loosenGrapples } from './holds';
import { callLair, LAIR_COUNT, lairDueIn, mayAnyoneActLegendarily, offerLegendaryActions } from './legendary';
import { MACHINE, type Situation, type Work } from './machine';
import { READIED, stopWaiting } from './readied';
import { haltOf } from './speed';
import { spentBy } from './spent';
import { isHeldBySurprise, SURPRISE } from './surprise';

const WHOLE_TURN = Object.keys(TURN_ACTIONS);

function situation(state: PlayState<Sheet>): Situation {
  const { active, cutIn } = state.fight;
  const isBetween = active === null;
  const next = isBetween ? nextPlace(state) : undefined;
  const isInOrder = next !== undefined && next !== cutIn;
  return {
    nobodyLeft: state.creatures.every(isOut),
    lairIsDue: isBetween && lairDueIn(state) !== undefined,
    roundIsOver: isBetween && next === undefined,
    nextSitsOut: isInOrder && isOut(findCreature(state, next)),
    nextIsSurprised: isInOrder && isHeldBySurprise(state, { id: next }),
    activeIsOut: !isBetween && isOut(findCreature(state, active)),
    nobodyHasTheFloor: isBetween,
    legendIsReady: !isBetween && mayAnyoneActLegendarily(state),
  };
}

function onTurnStart(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  stopWaiting(ctx, creature.id);
  const { lairRound } = spentBy(creature);
  ctx.setCombatState(creature, lairRound === undefined ? undefined : { lairRound });
  startTurnUnderSpells(ctx, creature.id);
  startOfTurn(ctx, creature);
}

/** A creature that is incapacitated still has its actions, since it may be freed in the course of its turn. */
const grantActions = (creature: Creature): string[] =>
  spentBy(creature).reactions ? WHOLE_TURN.filter((each) => each !== 'reaction') : WHOLE_TURN;

const WORK: Record<Work, (ctx: StepContext<Sheet>) => void> = {
  settleInitiative,
  openRound,
  callLair,
  passTurn,
  beginTurn: (ctx) => beginTurn(ctx, { onTurnStart, grantActions }),
  loseTurn(ctx) {
    beginTurn(ctx, { onTurnStart });
    const creature = findCreature(ctx.state, ctx.state.fight.active);
    if (creature)
      ctx.tell({ text: `${creature.name} is surprised, and loses the turn`, about: [creature.id] });
  },
  windUpTurn(ctx) {
    const { active, beat } = ctx.state.fight;
    if (active !== null && beat === null && findCreature(ctx.state, active)) endTurnUnderSpells(ctx, active);
    windUpTurn(ctx);
  },
  yieldFloor: (ctx) => ctx.emit({ type: 'turnEnded' }),
  offerLegendaryActions,
  closeFight(ctx) {
    closeFight(ctx);
    for (const creature of ctx.state.creatures) {
      stopWaiting(ctx, creature.id);
      ctx.setCombatState(creature, undefined);
    }
  },
  prepareFight,
};

/** Ends the grapples, dodges and readied actions that can no longer hold. */
function afterCommand(ctx: StepContext<Sheet>): void {
  settleHarms(ctx);
  endIdleLethargy(ctx);
  loosenGrapples(ctx);
  for (const creature of ctx.state.creatures) {
    const { id } = creature;
    if (hasEffect(creature, DODGING) && (incapacity(creature) ?? haltOf(ctx.state, creature)))
      endEffectsWhere(ctx, ({ name }, bearer) => name === DODGING && bearer.id === id);
    if (!spentBy(creature).readied) continue;
    // A held spell goes with its caster's concentration.
    endUnsustained(ctx);
    if (!hasEffect(ctx.creature(id), READIED)) stopWaiting(ctx, id);
  }
}

const ON_COUNT_20 = {
  dice: { dice: [], flat: 0 },
  bonuses: [{ label: 'A lair’s count', value: LAIR_COUNT }],
};

export const ROUND: RoundRules<Sheet> = {
  procedure: { machine: MACHINE, situation, perform: (action, ctx) => WORK[action as Work](ctx) },
  surprise: SURPRISE,
  initiative: (creature, house, state) =>
    hasToken(creature) ? initiativeOf(creature, house, state) : ON_COUNT_20,
  onInitiative: ({ state, isWorded }, creature, roll) =>
    roll && isWorded ? initiativeLines(state, creature) : [],
  tieBreak: (creature) => ({ label: 'the rule that a lair loses ties', value: Number(hasToken(creature)) }),
  turnActions: Object.entries(TURN_ACTIONS).map(([key, label]) => ({
    key,
    label,
    spend: { action: 'spend', options: { cost: key } },
    regain: { action: 'regain', options: { cost: key } },
  })),
  payForDoor: payForObject,
  afterCommand,
};
