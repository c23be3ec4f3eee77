import { hasHp, isNpc, type Creature } from '../../model/creature';
import type { Fight } from '../../model/fight';
import { findCreature, type PlayState } from '../../model/state';
import { finishTurn, startTurn } from '../activity/perform';
import type { StepContext } from '../context';
import { countDownEffects, endDueEffects } from '../effects';
import { takeOngoingDamage } from '../ongoing-damage';
import { rollSavesToEnd } from '../saves';

export interface Situation {
  someoneIsSurprised: boolean;
  nobodyLeft: boolean;
  roundIsOver: boolean;
  nextSitsOut: boolean;
  activeIsOut: boolean;
}

export interface TurnHooks<Sheet> {
  /** Runs as a turn begins, before ongoing damage. */
  onTurnStart?(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void;
  onFightStart?(ctx: StepContext<Sheet>): void;
  onFightEnd?(ctx: StepContext<Sheet>): void;
  /** The actions that a creature gets once the start of its turn is over. `before` is how it came into the turn. */
  grantActions?(creature: Creature<Sheet>, before: Creature<Sheet>): string[];
}

/** A fallen hero still gets a turn, since most games give her something to roll. A fallen NPC does not. */
export const isOut = (creature: Creature | undefined): boolean =>
  !creature || creature.life === 'dead' || (creature.life === 'down' && isNpc(creature));

export const isSurprised = ({ fight }: PlayState, id: string): boolean =>
  !fight.round && fight.surprised.includes(id);

/** It goes by `called`, so reordering never skips or repeats a turn. */
const isToCome = ({ called, late }: Fight, id: string): boolean => !called.includes(id) && !late.includes(id);

/** The creatures still to act this round. */
export const stillToCome = ({ fight }: PlayState): string[] =>
  fight.order.filter((id) => isToCome(fight, id));

export const nextPlace = ({ fight }: PlayState): string | undefined =>
  fight.cutIn ?? fight.order.find((id) => isToCome(fight, id));

function sitsOut(state: PlayState, id: string): boolean {
  return id !== state.fight.cutIn && (isOut(findCreature(state, id)) || isSurprised(state, id));
}

export function situationOf(state: PlayState): Situation {
  const next = nextPlace(state);
  return {
    someoneIsSurprised:
      state.fight.surprised.length > 0 && state.creatures.some(({ id }) => isSurprised(state, id)),
    nobodyLeft: state.creatures.every(isOut),
    roundIsOver: next === undefined,
    nextSitsOut: next !== undefined && sitsOut(state, next),
    activeIsOut: state.fight.active !== null && isOut(findCreature(state, state.fight.active)),
  };
}

/** Passes over a creature that is dead, gone or surprised. Effects that are tied to its turn still end. */
export function passTurn<Sheet>(
  ctx: StepContext<Sheet>,
  id: string | undefined = nextPlace(ctx.state),
): void {
  if (id === undefined) return;
  ctx.emit({ type: 'turnPassed', creature: id });
  countDownEffects(ctx, id);
  endDueEffects(ctx, id, 'start');
  endDueEffects(ctx, id, 'end');
  rollSavesToEnd(ctx, id);
}

export function beginTurn<Sheet>(ctx: StepContext<Sheet>, hooks: TurnHooks<Sheet>): void {
  const id = nextPlace(ctx.state);
  if (id === undefined) return;
  const before = ctx.creature(id);
  ctx.emit({ type: 'turnBegan', creature: id });
  if (ctx.isWorded) ctx.tell({ text: `${before.name}’s turn`, tone: 'turn', about: [id] });
  hooks.onTurnStart?.(ctx, before);
  startTurn(ctx, id);
  // Damage comes before expiry, so that three rounds of bleeding hurt three times whoever's turn they are tied to.
  if (hasHp(before)) takeOngoingDamage(ctx, id);
  countDownEffects(ctx, id);
  endDueEffects(ctx, id, 'start');
  if (hooks.grantActions)
    ctx.emit({ type: 'actionsSet', left: hooks.grantActions(ctx.creature(id), before) });
}

/**
 * Lets a creature act outside its own turn. No duration counts it and no ongoing damage is taken. `beat` names it in
 * the DM's words, and tells it from the creature's other beats of the round.
 */
export function beginBeat<Sheet>(ctx: StepContext<Sheet>, id: string, beat: string): void {
  ctx.emit({ type: 'beatBegan', creature: id, beat });
  ctx.tell({ text: `${ctx.creature(id).name}: ${beat}`, tone: 'turn', about: [id] });
}

/** All that happens as a turn ends, while its creature still has the floor. */
export function windUpTurn<Sheet>(ctx: StepContext<Sheet>): void {
  const { active, beat } = ctx.state.fight;
  if (active !== null && beat === null) {
    finishTurn(ctx, active);
    endDueEffects(ctx, active, 'end');
    rollSavesToEnd(ctx, active);
  }
}

export function endTurn<Sheet>(ctx: StepContext<Sheet>): void {
  windUpTurn(ctx);
  ctx.emit({ type: 'turnEnded' });
}
