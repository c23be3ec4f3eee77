import { maxBy } from 'es-toolkit';
import { int } from '../../forms/specs';
import { hasToken, type Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import { kindOf } from '../../model/names';
import { kindKeyOf, kinOf, pluralKindOf, sharesInitiative } from '../../model/order-rows';
import { findCreature, inTurnOrder, type PlayState } from '../../model/state';
import { formatNumber } from '../../util/text';
import { makeRoll, totalLine } from '../breakdown';
import type { StepContext } from '../context';
import type { Bonus } from '../system/rolls';
import { isOut } from './turns';

export const INITIATIVE_LIMIT = 999;

const TOTAL = int('Initiative', -INITIATIVE_LIMIT, INITIATIVE_LIMIT, { key: 'total' });

/** Those with whom a creature shares its initiative, itself included, or nobody. */
export const sharersWith = <Sheet>(state: PlayState<Sheet>, creature: Creature): Creature<Sheet>[] =>
  sharesInitiative(state, creature) ? kinOf(state, creature) : [];

/** One who has the total that most of them have. */
function leaderAmong<Sheet>(
  { fight }: PlayState,
  kin: readonly Creature<Sheet>[],
): Creature<Sheet> | undefined {
  const totalOf = ({ id }: Creature): number | undefined => fight.initiative[id];
  const placed = kin.filter((each) => !isOut(each) && totalOf(each) !== undefined);
  return maxBy(placed, (each) => placed.filter((other) => totalOf(other) === totalOf(each)).length);
}

export function followInitiative<Sheet>(
  ctx: StepContext<Sheet>,
  follower: Creature<Sheet>,
  leader: Creature<Sheet>,
): Line[] {
  const total = ctx.state.fight.initiative[leader.id] ?? 0;
  ctx.emit({ type: 'initiativeSet', creature: follower.id, total });
  ctx.system.round.onSharedInitiative?.(ctx, follower, leader);
  return [totalLine(`${follower.name}, with ${leader.name}`, total)];
}

/**
 * Rolls for a creature that has no total yet, and gives the arithmetic either way. It never takes the total of one in
 * `apart`, which the rules gave to that one alone.
 */
function ensureInitiative<Sheet>(
  ctx: StepContext<Sheet>,
  creature: Creature<Sheet>,
  apart: readonly string[] = [],
): Line[] {
  const { total: amended } = ctx.adjustments(`initiative ${creature.id}`, `${creature.name}’s`, [TOTAL]);
  if (amended !== undefined) {
    ctx.emit({ type: 'initiativeSet', creature: creature.id, total: Number(amended) });
    ctx.system.round.onInitiative?.(ctx, creature, null);
  }
  const given = ctx.state.fight.initiative[creature.id];
  if (given !== undefined) return [totalLine(`${creature.name}, called out`, given)];
  const { system, state } = ctx;
  if (system.round.rollsNoInitiative) return [];
  const group = system.round.initiativeGroup?.(creature, state.house);
  const kin = sharersWith(state, creature);
  const leader = group
    ? state.creatures.find(
        (other) =>
          other.id in state.fight.initiative &&
          !isOut(other) &&
          system.round.initiativeGroup?.(other, state.house) === group,
      )
    : leaderAmong(
        state,
        kin.filter(({ id }) => !apart.includes(id)),
      );
  if (leader) return followInitiative(ctx, creature, leader);
  const roll = makeRoll(ctx, system.round.initiative(creature, state.house, state), {
    purpose: 'initiative',
    // A kind's die belongs to its first member even if that one has fallen, so an amendment that fells it keeps the roll.
    subject: kin[0]?.id ?? creature.id,
    label:
      kin.length > 1
        ? `Initiative for the ${pluralKindOf(creature.name)}`
        : `${group ?? creature.name}’s initiative`,
  });
  ctx.emit({ type: 'initiativeSet', creature: creature.id, total: roll.total });
  return [
    ...roll.lines,
    totalLine(creature.name, roll.total),
    ...(system.round.onInitiative?.(ctx, creature, roll) ?? []),
  ];
}

function tellTies<Sheet>(ctx: StepContext<Sheet>): void {
  if (!ctx.isWorded) return;
  const { system, state } = ctx;
  const { initiative } = state.fight;
  const creatures = inTurnOrder(state).filter(
    (creature) => !isOut(creature) && !system.round.precedence?.(creature, state),
  );
  for (const total of new Set(creatures.map(({ id }) => initiative[id] ?? 0))) {
    const tied = creatures.filter(({ id }) => initiative[id] === total);
    // Nobody asks which of two goblins goes first.
    const kinds = tied.map((each) => system.round.initiativeGroup?.(each, state.house) ?? kindOf(each.name));
    if (new Set(kinds).size < 2) continue;
    const tieBreaks = tied.flatMap((creature) => ctx.system.round.tieBreak?.(creature, state) ?? []);
    const settled = new Set(tieBreaks.map(({ value }) => value)).size > 1;
    ctx.tell({
      text: `Tie at ${formatNumber(total)}: ${tied.map(({ name }) => name).join(', then ')}`,
      aside: settled ? `by ${tieBreaks[0]?.label ?? ''}` : 'as listed',
      about: tied.map(({ id }) => id),
    });
  }
}

/** Rolls the missing totals and sorts the order. The order is stored as a fact, so a tie stays as it was settled. */
export function settleInitiative<Sheet>(ctx: StepContext<Sheet>): void {
  const creatures = inTurnOrder(ctx.state);
  const breakdown = creatures.map((creature) => ensureInitiative(ctx, creature));
  const order = sorted(
    ctx,
    creatures.map(({ id }) => id),
  );
  ctx.emit({ type: 'orderSet', order });
  ctx.tell({ text: 'Initiative is settled', about: order, breakdown });
  tellTies(ctx);
}

/**
 * Initiative for a game that rolls it every round. In the first round, totals that were called out stand. Those who are
 * out or gone roll nothing and keep their places, so that effects tied to their turns still end. `fixed` gives the total
 * of one who does not roll, and why. A lair or hazard keeps its first total for the whole fight.
 */
export function rollRoundInitiative<Sheet>(
  ctx: StepContext<Sheet>,
  fixed?: (creature: Creature<Sheet>) => Bonus | undefined,
): void {
  const rolling = ctx.state.creatures.filter((creature) => !isOut(creature));
  for (const { id } of ctx.state.fight.roundsBegun > 1 ? rolling.filter(hasToken) : [])
    ctx.emit({ type: 'initiativeSet', creature: id, total: null });
  const apart: string[] = [];
  const breakdown = rolling.map(({ id }) => {
    const creature = ctx.creature(id);
    const given = fixed?.(creature);
    if (!given) return ensureInitiative(ctx, creature, apart);
    apart.push(id);
    ctx.emit({ type: 'initiativeSet', creature: id, total: given.value });
    return [totalLine(`${creature.name}, ${given.label}`, given.value)];
  });
  ctx.emit({ type: 'orderSet', order: sorted(ctx, ctx.state.fight.order) });
  ctx.tell({ text: 'Initiative is rolled', about: rolling.map(({ id }) => id), breakdown });
  tellTies(ctx);
}

export function joinOrder<Sheet>(ctx: StepContext<Sheet>, creature: Creature<Sheet>): Line[] {
  const lines = ensureInitiative(ctx, creature);
  slotIn(ctx, creature.id);
  return lines;
}

/** Negative where `a` goes first, and 0 where the rules leave it to the DM. */
function compare<Sheet>({ system, state }: StepContext<Sheet>, a: string, b: string): number {
  const { initiative } = state.fight;
  const rankOf = (id: string): number => {
    const creature = findCreature(state, id);
    return (creature && system.round.precedence?.(creature, state)) ?? 0;
  };
  if (rankOf(a) !== rankOf(b)) return rankOf(b) - rankOf(a);
  const lead = (initiative[b] ?? 0) - (initiative[a] ?? 0);
  if (lead !== 0) return system.round.lowestGoesFirst?.(state.house) ? -lead : lead;
  const tieBreakOf = (id: string): number => {
    const creature = findCreature(state, id);
    // The first of a kind that shares settles a tie for all of it, so that a tie never parts them.
    return (
      (creature && system.round.tieBreak?.(sharersWith(state, creature)[0] ?? creature, state).value) ?? 0
    );
  };
  return tieBreakOf(b) - tieBreakOf(a);
}

/** The place just after the last of `others` that shares this creature's initiative, or 0 where none does. */
function placeWithKin<Sheet>(ctx: StepContext<Sheet>, id: string, others: readonly string[]): number {
  const { state } = ctx;
  const creature = findCreature(state, id);
  if (!creature || !sharesInitiative(state, creature)) return 0;
  const isKin = (other: Creature | undefined): boolean => !!other && kindKeyOf(other) === kindKeyOf(creature);
  return (
    others.findLastIndex(
      (other) =>
        other in state.fight.initiative && isKin(findCreature(state, other)) && compare(ctx, other, id) === 0,
    ) + 1
  );
}

/** Those who tie keep the order that they had, except that a kind which shares its initiative closes up. */
export function sorted<Sheet>(ctx: StepContext<Sheet>, ids: readonly string[]): string[] {
  const byTotal = ids.toSorted((a, b) => compare(ctx, a, b));
  if (!ctx.state.fight.sharing) return byTotal;
  const order: string[] = [];
  for (const id of byTotal) order.splice(placeWithKin(ctx, id, order) || order.length, 0, id);
  return order;
}

export function placeAt<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  others: readonly string[],
  place: number,
): void {
  const { active, newcomers } = ctx.state.fight;
  ctx.emit({ type: 'orderSet', order: others.toSpliced(place, 0, id) });
  if (active !== null && newcomers.includes(id)) {
    ctx.emit({ type: 'latenessSet', creature: id, late: place <= others.indexOf(active) });
  }
}

/** Moves one creature to where its total belongs, after its kind or else any that it ties with. Nobody else moves. */
export function slotIn<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const others = ctx.state.fight.order.filter((other) => other !== id);
  const { initiative } = ctx.state.fight;
  const hasPlace = (other: string): boolean => other in initiative || !!ctx.system.round.rollsNoInitiative;
  const place =
    placeWithKin(ctx, id, others) ||
    others.findLastIndex((other) => hasPlace(other) && compare(ctx, other, id) <= 0) + 1;
  placeAt(ctx, id, others, place);
}
