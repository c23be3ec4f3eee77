/** The work of the three phases of a round: Initiative, Action and Resolution. `machine.ts` says when each is done. */

import { openRound } from '../../features/fight/opening-rounds';
import { findCreature, inTurnOrder, type PlayState } from '../../model/state';
import { startTurn } from '../../rules/activity/perform';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import { takeOngoingDamage } from '../../rules/ongoing-damage';
import { closeFight } from '../../rules/rounds/fight';
import { beginBeat, nextPlace, passTurn } from '../../rules/rounds/turns';
import { FRESH_COMBAT_STATE } from './combat-state';
import { bleed, noteFalls } from './dying';
import { endRoundEffects, roundsLeft } from './effects';
import { clearInitiative } from './initiative';
import type { Sheet } from './sheet';
import { isConscious, isUnconscious } from './statuses';
import { forEachTiming, type Timing } from './timing';
import { nextToOffer } from './windows';

/** The beat at which a round waits when nobody is conscious to take a turn in it. */
export const VIGIL = 'before Resolution';

/** Under each timing, whether somebody is still to be offered that window. */
export type Situation = Record<
  Timing | 'nobodyAlive' | 'nobodyConscious' | 'turnsAreOver' | 'nextSitsOut' | 'activeHasDied',
  boolean
>;

export function situationOf(state: PlayState<Sheet>): Situation {
  const { creatures, fight } = state;
  const next = nextPlace(state);
  return {
    ...forEachTiming((timing) => nextToOffer(state, timing) !== undefined),
    nobodyAlive: creatures.every(({ life }) => life === 'dead'),
    nobodyConscious: !creatures.some(isConscious),
    turnsAreOver: next === undefined,
    nextSitsOut: next !== undefined && next !== fight.cutIn && !isConscious(findCreature(state, next)),
    activeHasDied: findCreature(state, fight.active)?.life === 'dead',
  };
}

export function beginRound(ctx: StepContext<Sheet>): void {
  openRound(ctx);
  clearInitiative(ctx);
}

/** The unconscious have nothing to do or roll, but a zone or ongoing damage still harms them. */
export function passOver(ctx: StepContext<Sheet>): void {
  const creature = findCreature(ctx.state, nextPlace(ctx.state) ?? null);
  if (creature && isUnconscious(creature)) {
    startTurn(ctx, creature.id);
    takeOngoingDamage(ctx, creature.id);
  }
  passTurn(ctx);
}

export function keepVigil(ctx: StepContext<Sheet>): void {
  const fallen = inTurnOrder(ctx.state).find(isUnconscious);
  if (fallen) beginBeat(ctx, fallen.id, VIGIL);
}

export function resolveRound(ctx: StepContext<Sheet>): void {
  bleed(ctx);
  endRoundEffects(ctx);
}

export function finishFight(ctx: StepContext<Sheet>): void {
  endEffectsWhere(
    ctx,
    (effect) => ['prone', 'disarmed'].includes(effect.name) || roundsLeft(ctx.state, effect) !== null,
  );
  closeFight(ctx);
  for (const creature of ctx.state.creatures)
    if (creature.combatState) ctx.setCombatState(creature, FRESH_COMBAT_STATE);
}

export function afterCommand(ctx: StepContext<Sheet>): void {
  noteFalls(ctx);
  const { called, late } = ctx.state.fight;
  // A creature that joins in a window ahead of the round's first turn has missed nothing.
  if (called.length === 0)
    for (const creature of late) ctx.emit({ type: 'latenessSet', creature, late: false });
}
