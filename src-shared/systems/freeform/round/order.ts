/** Keeps the stored order as the turns will really come, so that the Table and the TV need know no rule of it. */

import { partition, zip } from 'es-toolkit';
import { hasToken, isWithParty, type Creature } from '../../../model/creature';
import { findCreature, inTurnOrder, type PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { isSurprised, stillToCome } from '../../../rules/rounds/turns';
import { phaseOf, type RoundShape } from './shape';

/** Whether a creature gets turns at all. */
export type TakesTurns<Sheet> = (creature: Creature<Sheet>) => boolean;

/** The lower goes first, whatever the totals: by its phase, and within that the surprised may go last. */
export function rankOf(shape: RoundShape, { fight }: PlayState, creature: Creature): number {
  const goesLast =
    shape.surprise === 'last' && fight.roundsBegun <= 1 && fight.surprised.includes(creature.id);
  const earlier = shape.phases.slice(0, phaseOf(shape, creature)).filter(({ kind }) => kind === 'turns');
  return 2 * earlier.length + Number(goesLast);
}

export function setOrder<Sheet>(ctx: StepContext<Sheet>, order: string[]): void {
  if (order.some((id, place) => id !== ctx.state.fight.order[place])) ctx.emit({ type: 'orderSet', order });
}

/** Has these creatures go in this order, in the places that they hold between them. */
function rearrange<Sheet>(ctx: StepContext<Sheet>, creatures: readonly Creature[]): void {
  const queue = creatures.map(({ id }) => id);
  const moved = new Set(queue);
  setOrder(
    ctx,
    ctx.state.fight.order.map((id) => (moved.has(id) ? (queue.shift() ?? id) : id)),
  );
}

const byRank = <Sheet>(shape: RoundShape, state: PlayState, all: Creature<Sheet>[]): Creature<Sheet>[] =>
  all.toSorted((a, b) => rankOf(shape, state, a) - rankOf(shape, state, b));

/** A creature may have changed sides since the order was settled, or the game its phases. */
export const sortByPhase = <Sheet>(ctx: StepContext<Sheet>, shape: RoundShape): void =>
  rearrange(ctx, byRank(shape, ctx.state, inTurnOrder(ctx.state)));

/** Those who will yet have a turn in this round. */
export const waitingIn = <Sheet>(state: PlayState<Sheet>, takesTurns: TakesTurns<Sheet>): Creature<Sheet>[] =>
  stillToCome(state).flatMap((id) => {
    const creature = findCreature(state, id);
    return creature && takesTurns(creature) && !isSurprised(state, id) ? creature : [];
  });

/** Has the sides take turns about for the rest of the round. A lair keeps its place, and is no side's turn. */
export function alternate<Sheet>(
  ctx: StepContext<Sheet>,
  shape: RoundShape,
  takesTurns: TakesTurns<Sheet>,
  isPartyNext: boolean,
): void {
  const { state } = ctx;
  const waiting = waitingIn(state, takesTurns).filter(hasToken);
  const inTurns = (creatures: Creature<Sheet>[]): Creature<Sheet>[] =>
    zip(...partition(creatures, (creature) => isWithParty(creature) === isPartyNext))
      .flat()
      .filter((creature) => creature !== undefined);
  rearrange(ctx, partition(waiting, (creature) => rankOf(shape, state, creature) === 0).flatMap(inTurns));
}

/** Those who can be picked to go next. The last of a round picks from all who can open the next. */
export function candidatesIn<Sheet>(
  state: PlayState<Sheet>,
  shape: RoundShape,
  takesTurns: TakesTurns<Sheet>,
): Creature<Sheet>[] {
  const waiting = waitingIn(state, takesTurns);
  const pool = waiting.length > 0 ? waiting : inTurnOrder(state).filter(takesTurns);
  const rank = (creature: Creature): number =>
    waiting.length > 0 ? rankOf(shape, state, creature) : phaseOf(shape, creature);
  const first = Math.min(...pool.map(rank));
  return pool.filter((creature) => rank(creature) === first);
}

/** Moves a creature to just before the first of `others`. */
export function putBefore<Sheet>(ctx: StepContext<Sheet>, id: string, others: readonly Creature[]): void {
  const [first] = others;
  if (!first || first.id === id) return;
  const order = ctx.state.fight.order.filter((other) => other !== id);
  setOrder(ctx, order.toSpliced(order.indexOf(first.id), 0, id));
}

/** A pick is kept as a place in the order, so that it outlasts a pause or the end of the round. */
export function pickNext<Sheet>(
  ctx: StepContext<Sheet>,
  candidates: readonly Creature[],
  { id, name }: Creature,
): void {
  if (candidates.some((each) => each.id === id)) return putBefore(ctx, id, candidates);
  const { called, late } = ctx.state.fight;
  ctx.forbid(
    called.includes(id)
      ? `${name} has had a turn in this round.`
      : late.includes(id)
        ? `${name} joined too late for this round.`
        : `${name} cannot go yet.`,
  );
  ctx.emit({ type: 'cutInNamed', creature: id });
}
