/** The work that the round's machine does between turns. */
import { openRound } from '../../features/fight/opening-rounds';
import { findCreature, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { closeFight } from '../../rules/rounds/fight';
import { rollRoundInitiative } from '../../rules/rounds/initiative';
import { beginTurn, nextPlace, passTurn } from '../../rules/rounds/turns';
import { counted } from '../../util/text';
import { UNLOADED } from './attack';
import { allows } from './combat-options';
import { changeCombatState, combatStateOf, setCombatState } from './combat-state';
import { engagedWith } from './engagement';
import { giveCommandsFirst } from './give-commands';
import { CARRIED_INITIATIVE } from './hold-action';
import { beginParry } from './parry';
import { endPlanEarly } from './phased-actions';
import type { Fighter, Sheet } from './sheet';

/** Clears what a creature did last round, and keeps what outlasts it. */
function resetForRound(ctx: StepContext<Sheet>, fighter: Fighter): void {
  const { plan, retained, surprise, roundsLost, engaged, holding, observing, option, next } =
    combatStateOf(fighter);
  const isUp = fighter.life === 'up';
  const keepsWatch =
    isUp && observing && (option === 'observe' || holding) && engagedWith(ctx.state, fighter).length === 0;
  setCombatState(ctx, fighter.id, {
    surprise,
    roundsLost,
    engaged,
    retained: option === 'engage' || option === 'charge' ? retained : undefined,
    ...(plan && { plan: { ...plan, rounds: Math.max(1, plan.rounds - 1) }, option: plan.kind }),
    observing: keepsWatch,
    holding: isUp && (holding || keepsWatch),
    fromHold: isUp && holding ? 'earlier' : undefined,
    rank: next?.last ? 'last' : next && isUp && !roundsLost ? 'early' : undefined,
  });
}

/** Carries out the commands and the parry that a creature declared ahead of initiative, if it is able. */
function declareEarly(ctx: StepContext<Sheet>, before: Fighter): void {
  const { next, roundsLost, surprise } = combatStateOf(before);
  if (!next || before.life !== 'up' || roundsLost) return;
  const now = (): Fighter => ctx.creature(before.id);
  if (next.commands !== undefined && allows(now(), 'commands')) giveCommandsFirst(ctx, before, next.commands);
  if (next.parry && surprise !== 'complete' && allows(now(), 'parry'))
    beginParry(ctx, before.id, next.ground);
}

export function rollInitiative(ctx: StepContext<Sheet>): void {
  const before = ctx.state.creatures;
  openRound(ctx);
  for (const fighter of before) resetForRound(ctx, fighter);
  rollRoundInitiative(ctx, (fighter) =>
    combatStateOf(fighter).fromHold ? { label: 'from its hold', value: CARRIED_INITIATIVE } : undefined,
  );
  for (const fighter of before) declareEarly(ctx, fighter);
}

export function nextHasLostRound(state: PlayState<Sheet>): boolean {
  const next = findCreature(state, nextPlace(state) ?? null);
  return next !== undefined && next.id !== state.fight.cutIn && combatStateOf(next).roundsLost !== undefined;
}

export function passOver(ctx: StepContext<Sheet>): void {
  const fighter = findCreature(ctx.state, nextPlace(ctx.state) ?? null);
  const lost = fighter && combatStateOf(fighter).roundsLost;
  passTurn(ctx);
  if (!fighter || !lost) return;
  changeCombatState(ctx, fighter.id, { roundsLost: lost - 1 });
  ctx.tell({
    text: `${fighter.name} loses the round to surprise`,
    ...(lost > 1 && { aside: `${counted(lost - 1, 'more', 'more')} to go` }),
    about: [fighter.id],
  });
}

export const openTurn = (ctx: StepContext<Sheet>): void =>
  beginTurn(ctx, {
    onTurnStart: (_ctx, { id }) =>
      changeCombatState(ctx, id, { holding: false, surprise: undefined, roundsLost: undefined }),
  });

/** Goes back to the turn that a held action cut into. */
export function resumeTurn(ctx: StepContext<Sheet>): void {
  const id = ctx.state.fight.called.at(-1) ?? '';
  const fighter = findCreature(ctx.state, id);
  ctx.emit({ type: 'beatBegan', creature: id, beat: null });
  if (fighter) ctx.tell({ text: `${fighter.name}’s turn goes on`, tone: 'turn', about: [id] });
}

export function endFighting(ctx: StepContext<Sheet>): void {
  closeFight(ctx);
  for (const fighter of ctx.state.creatures) {
    setCombatState(ctx, fighter.id, {});
    ctx.setCounter(fighter, UNLOADED, 0);
  }
}

/** Interrupts the phased action of any creature that has fallen. */
export function afterCommand(ctx: StepContext<Sheet>): void {
  for (const fighter of ctx.state.creatures)
    if (fighter.life !== 'up' && combatStateOf(fighter).plan) endPlanEarly(ctx, fighter.id, 'interrupted');
}
