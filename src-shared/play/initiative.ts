import { refuse } from '../refusal';
import { figure, namesOf } from '../text';
import type { CommandOf } from './commands';
import type { Line } from './facts';
import { readNumber, type Field } from './fields';
import { leaveEndedFight } from './fight';
import { kindOf } from './names';
import type { Ruling } from './ruling';
import { findCreature, inTurnOrder, stageOf, type Creature } from './state';
import type { Bonus } from './system';
import { isOut } from './turns';
import { makeRoll, totalLine } from './working';

export const INITIATIVE_LIMIT = 999;

const TOTAL: Field = {
  key: 'total',
  label: 'Initiative',
  kind: 'number',
  min: -INITIATIVE_LIMIT,
  max: INITIATIVE_LIMIT,
};

/** Negative where `a` goes first, and 0 where the rules leave it to the DM. */
function compare<Sheet>({ system, state }: Ruling<Sheet>, a: string, b: string): number {
  const { initiative } = state.fight;
  const rankOf = (id: string): number => {
    const creature = findCreature(state, id);
    return (creature && system.precedence?.(creature)) ?? 0;
  };
  if (rankOf(a) !== rankOf(b)) return rankOf(b) - rankOf(a);
  const lead = (initiative[b] ?? 0) - (initiative[a] ?? 0);
  if (lead !== 0) return system.lowestGoesFirst?.(state.house) ? -lead : lead;
  const edgeOf = (id: string): number => {
    const creature = findCreature(state, id);
    return (creature && system.tieBreak?.(creature, state).value) ?? 0;
  };
  return edgeOf(b) - edgeOf(a);
}

/** Rolls for a creature that has no total yet, and gives the arithmetic either way. */
function ensureInitiative<Sheet>(ruling: Ruling<Sheet>, creature: Creature<Sheet>): Line[] {
  const { total: amended } = ruling.adjustments(`initiative ${creature.id}`, `${creature.name}’s`, [TOTAL]);
  if (amended !== undefined) {
    ruling.emit({ type: 'initiativeSet', creature: creature.id, total: Number(amended) });
    ruling.system.onInitiative?.(ruling, creature, null);
  }
  const given = ruling.state.fight.initiative[creature.id];
  if (given !== undefined) return [totalLine(`${creature.name}, called out`, given)];
  const { system, state } = ruling;
  const group = system.initiativeGroup?.(creature, state.house);
  const leader =
    group &&
    state.creatures.find(
      (other) =>
        other.id in state.fight.initiative &&
        !isOut(other) &&
        system.initiativeGroup?.(other, state.house) === group,
    );
  if (leader) {
    const total = state.fight.initiative[leader.id] ?? 0;
    ruling.emit({ type: 'initiativeSet', creature: creature.id, total });
    return [totalLine(`${creature.name}, with ${leader.name}`, total)];
  }
  const roll = makeRoll(ruling, system.initiative(creature, state.house), {
    purpose: 'initiative',
    subject: creature.id,
    label: `${group ?? creature.name}’s initiative`,
  });
  ruling.emit({ type: 'initiativeSet', creature: creature.id, total: roll.total });
  return [
    ...roll.lines,
    totalLine(creature.name, roll.total),
    ...(system.onInitiative?.(ruling, creature, roll) ?? []),
  ];
}

function tellTies<Sheet>(ruling: Ruling<Sheet>): void {
  const { initiative } = ruling.state.fight;
  const { system, state } = ruling;
  const creatures = inTurnOrder(state).filter(
    (creature) => !isOut(creature) && !system.precedence?.(creature),
  );
  for (const total of new Set(creatures.map(({ id }) => initiative[id] ?? 0))) {
    const tied = creatures.filter(({ id }) => initiative[id] === total);
    // Nobody asks which of two goblins goes first.
    if (
      new Set(tied.map((each) => system.initiativeGroup?.(each, state.house) ?? kindOf(each.name))).size < 2
    )
      continue;
    const edges = tied.flatMap((creature) => ruling.system.tieBreak?.(creature, state) ?? []);
    const settled = new Set(edges.map(({ value }) => value)).size > 1;
    ruling.tell({
      text: `Tie at ${figure(total)}: ${tied.map(({ name }) => name).join(', then ')}`,
      aside: settled ? `by ${edges[0]?.label ?? ''}` : 'as listed',
      about: tied.map(({ id }) => id),
    });
  }
}

/** The result is a fact, so a tie stays as it was settled. */
export function settleInitiative<Sheet>(ruling: Ruling<Sheet>): void {
  const creatures = inTurnOrder(ruling.state);
  const working = creatures.map((creature) => ensureInitiative(ruling, creature));
  const order = creatures.map(({ id }) => id).sort((a, b) => compare(ruling, a, b));
  ruling.emit({ type: 'orderSet', order });
  ruling.tell({ text: 'Initiative is settled', about: order, working });
  tellTies(ruling);
}

/**
 * Initiative for a game that rolls it every round. In the first round, totals that were called out stand. Those who are
 * out or gone roll nothing and keep their places, so that effects tied to their turns still end. `fixed` gives the total
 * of one who does not roll, and why.
 */
export function rollRoundInitiative<Sheet>(
  ruling: Ruling<Sheet>,
  fixed?: (creature: Creature<Sheet>) => Bonus | undefined,
): void {
  const rolling = ruling.state.creatures.filter((creature) => !isOut(creature));
  for (const { id } of ruling.state.fight.roundsBegun > 1 ? rolling : [])
    ruling.emit({ type: 'initiativeSet', creature: id, total: null });
  const working = rolling.map(({ id }) => {
    const creature = ruling.creature(id);
    const given = fixed?.(creature);
    if (!given) return ensureInitiative(ruling, creature);
    ruling.emit({ type: 'initiativeSet', creature: id, total: given.value });
    return [totalLine(`${creature.name}, ${given.label}`, given.value)];
  });
  ruling.emit({
    type: 'orderSet',
    order: ruling.state.fight.order.toSorted((a, b) => compare(ruling, a, b)),
  });
  ruling.tell({ text: 'Initiative is rolled', about: rolling.map(({ id }) => id), working });
  tellTies(ruling);
}

function placeAt<Sheet>(ruling: Ruling<Sheet>, id: string, others: readonly string[], place: number): void {
  const { active, newcomers } = ruling.state.fight;
  ruling.emit({ type: 'orderSet', order: others.toSpliced(place, 0, id) });
  if (active !== null && newcomers.includes(id)) {
    ruling.emit({ type: 'latenessSet', creature: id, late: place <= others.indexOf(active) });
  }
}

/** Moves one creature to where its total belongs, after any that it ties with. Nobody else moves. */
function slotIn<Sheet>(ruling: Ruling<Sheet>, id: string): void {
  const others = ruling.state.fight.order.filter((other) => other !== id);
  const { initiative } = ruling.state.fight;
  const place = others.findLastIndex((other) => other in initiative && compare(ruling, other, id) <= 0) + 1;
  placeAt(ruling, id, others, place);
}

export function joinOrder<Sheet>(ruling: Ruling<Sheet>, creature: Creature<Sheet>): Line[] {
  const lines = ensureInitiative(ruling, creature);
  slotIn(ruling, creature.id);
  return lines;
}

export function setInitiative<Sheet>(ruling: Ruling<Sheet>, { totals }: CommandOf<'initiative'>): void {
  leaveEndedFight(
    ruling,
    totals.map(({ creature }) => creature),
  );
  const creatures = ruling.targets(totals.map(({ creature }) => creature));
  const fighting = stageOf(ruling.state) === 'fighting';
  ruling.name(`Initiative for ${namesOf(creatures)}`);
  for (const { creature: id, total: text } of totals) {
    const cleared = text.trim() === '' && !fighting;
    const total = cleared ? null : readNumber('Initiative', text, -INITIATIVE_LIMIT, INITIATIVE_LIMIT);
    const changed = total !== ruling.state.fight.initiative[id];
    ruling.emit({ type: 'initiativeSet', creature: id, total });
    if (changed) ruling.system.onInitiative?.(ruling, ruling.creature(id), null);
    if (fighting && changed) slotIn(ruling, id);
    const aside = total === null ? 'to be rolled' : figure(total);
    ruling.tell({ text: `${ruling.creature(id).name}’s initiative`, aside, about: [id] });
  }
}

export function reorder<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'reorder'>): void {
  const [moved, other] = [ruling.creature(command.creature), ruling.creature(command.other)];
  if (moved === other) refuse(`${moved.name} cannot go ${command.place} itself.`);
  const order = ruling.state.fight.order.filter((id) => id !== moved.id);
  const place = order.indexOf(other.id) + (command.place === 'after' ? 1 : 0);
  ruling.announce(`${moved.name} goes ${command.place} ${other.name}`, [moved, other]);
  placeAt(ruling, moved.id, order, place);
}
