/** What a defined game's round machine is told, and what each of its actions does. */

import { openRound, openSurpriseRound } from '../../../features/fight/opening-rounds';
import { standingWork, type Work } from '../../../features/fight/standing-order';
import { hasToken, isWithParty } from '../../../model/creature';
import { findCreature, inTurnOrder, type PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { rollRoundInitiative, settleInitiative, sorted } from '../../../rules/rounds/initiative';
import {
  endTurn,
  isOut,
  nextPlace,
  passTurn,
  situationOf,
  stillToCome,
  type TurnHooks,
} from '../../../rules/rounds/turns';
import type { Procedure } from '../../../rules/system/procedure';
import type { Sheet } from '../base/sheet';
import { machineOf, openingOf, WORDS, type RoundSituation } from './machine';
import { alternate, putBefore, setOrder, sortByPhase, waitingIn, type TakesTurns } from './order';
import { isAnyPosition, positionIn } from './position';
import { hasSidePhases, lastTurnsIn, phaseOf, type RoundShape } from './shape';

type Context = StepContext<Sheet>;

/** What the rest of the game does in a round. */
export interface RoundHooks extends TurnHooks<Sheet> {
  takesTurns: TakesTurns<Sheet>;
  upkeep: ((ctx: Context) => void) | undefined;
}

function situationFor(shape: RoundShape, { takesTurns }: RoundHooks): Procedure<Sheet>['situation'] {
  const isBySide = hasSidePhases(shape);
  const last = lastTurnsIn(shape);
  const goesEarly = (state: PlayState<Sheet>, id: string): boolean => {
    const creature = findCreature(state, id);
    return !!creature && phaseOf(shape, creature) < last;
  };
  return (state): RoundSituation => {
    const { round, roundsBegun, surprised, cutIn } = state.fight;
    const usual = situationOf(state);
    const next = cutIn === null ? findCreature(state, nextPlace(state) ?? null) : undefined;
    return {
      someoneIsSurprised: usual.someoneIsSurprised,
      nobodyLeft: usual.nobodyLeft,
      roundIsOver: usual.roundIsOver,
      nextSitsOut: usual.nextSitsOut || (!!next && !takesTurns(next)),
      activeIsOut: usual.activeIsOut,
      someoneLosesTurn: shape.surprise === 'turn' && roundsBegun === 1 && surprised.length > 0,
      isLaterRound: (round ?? 0) > 1,
      sideHasGone: isBySide && cutIn === null && !stillToCome(state).some((id) => goesEarly(state, id)),
      nobodyCanAct: usual.roundIsOver && !state.creatures.some(takesTurns),
    };
  };
}

function loseTurns(ctx: Context): void {
  const losers = inTurnOrder(ctx.state).filter(
    (creature) => ctx.state.fight.surprised.includes(creature.id) && !isOut(creature),
  );
  for (const creature of losers) {
    ctx.tell({ text: `${creature.name} is surprised, and loses a turn`, about: [creature.id] });
    passTurn(ctx, creature.id);
  }
}

function workFor(shape: RoundShape, hooks: RoundHooks): Work<Sheet> {
  const { order, surprise } = shape;
  const { takesTurns, upkeep } = hooks;
  const isBySide = hasSidePhases(shape);
  const isAlternating = order === 'alternating' && !isBySide;
  const sortByTotals = (ctx: Context): void => setOrder(ctx, sorted(ctx, ctx.state.fight.order));

  function arrangeRound(ctx: Context): void {
    const { command, state } = ctx;
    const { roundsBegun, surprised, initiative } = state.fight;
    const keepsOrder = order === 'once' || order === 'alternating';
    // A fight that began under rules with no initiative has no totals yet.
    if (
      state.definition &&
      keepsOrder &&
      state.creatures.some((one) => !isOut(one) && !(one.id in initiative))
    )
      settleInitiative(ctx);
    else if (keepsOrder && surprise === 'last' && roundsBegun === 2 && surprised.length > 0)
      sortByTotals(ctx);
    // A wave that has just come must not go before the one who was picked to open the round.
    if (order === 'chosen' && command.type === 'next' && command.to !== undefined)
      putBefore(ctx, command.to, waitingIn(ctx.state, takesTurns));
    if (isBySide) sortByPhase(ctx, shape);
    const opener = isAlternating && inTurnOrder(ctx.state).find(hasToken);
    if (opener) alternate(ctx, shape, takesTurns, isWithParty(opener));
  }

  const phases = shape.phases.map(({ name, kind, help }, place): [string, Work<Sheet>[string]] => [
    openingOf(place),
    (ctx): void => {
      if (ctx.isWorded) ctx.tell({ text: name, ...(help && { aside: help }), about: [] });
      if (kind === 'upkeep') upkeep?.(ctx);
    },
  ]);

  return {
    ...standingWork(hooks),
    ...Object.fromEntries(phases),
    settleInitiative(ctx) {
      const { creatures, fight } = ctx.state;
      // Where all are surprised, none has the drop on another.
      if (surprise === 'turn' && creatures.every((one) => isOut(one) || fight.surprised.includes(one.id)))
        ctx.emit({ type: 'surpriseSet', surprised: [] });
      if (order === 'free') sortByTotals(ctx);
      else settleInitiative(ctx);
    },
    openSurpriseRound(ctx) {
      openSurpriseRound(ctx);
      arrangeRound(ctx);
    },
    openRound(ctx) {
      openRound(ctx);
      arrangeRound(ctx);
    },
    rollInitiative: (ctx) => rollRoundInitiative(ctx),
    loseTurns(ctx) {
      loseTurns(ctx);
      arrangeRound(ctx);
    },
    ...(isAlternating && {
      endTurn(ctx: Context): void {
        const actor = findCreature(ctx.state, ctx.state.fight.active);
        endTurn(ctx);
        if (actor && hasToken(actor)) alternate(ctx, shape, takesTurns, !isWithParty(actor));
      },
    }),
    keepVigil: (ctx) => ctx.tell({ text: 'Nobody can act in this round', about: [] }),
    upkeep: (ctx) => upkeep?.(ctx),
  };
}

export function procedureOf(shape: RoundShape, hooks: RoundHooks): Procedure<Sheet> {
  const machine = machineOf(shape);
  const work = workFor(shape, hooks);
  return {
    machine,
    words: WORDS,
    positionIn: (state) => positionIn(shape, machine, state),
    isAnyPosition,
    situation: situationFor(shape, hooks),
    perform: (action, ctx) => work[action]?.(ctx),
  };
}
