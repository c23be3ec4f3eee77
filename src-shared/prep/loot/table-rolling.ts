import { range } from 'es-toolkit';
import { evaluate } from '../../dice/evaluate';
import type { Formula } from '../../dice/notation';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { pickByWeight, type Chance } from '../chance';
import { designNamed } from '../gear';
import { MOST_ITEMS, type NewItem } from '../parcels';
import { gearItem } from './equipment';
import type { Finders } from './finders';
import { rollItem, rollItems, type Order } from './generate';
import { piled, pileOf } from './piles';
import { withRaresOf } from './rares';
import type { TableBook } from './table-book';
import type { Prize } from './table-prizes';
import type { RollTable } from './tables';

const MOST_ROLLS = 1000;

function namedItem(
  { system, gear }: Finders,
  prize: Extract<Prize, { what: 'item' }>,
  count: number,
): NewItem {
  const { name, note, worth, kind } = prize;
  const design = (kind ?? 'equipment') === 'equipment' && designNamed(system, gear, name);
  if (design) {
    const item = gearItem(system, design);
    return { ...item, count, note, worth: worth ?? item.worth };
  }
  const usualKind = worth === undefined ? 'equipment' : 'precious';
  return { kind: kind ?? usualKind, name, note, count, worth: worth ?? 0, rarity: 'common' };
}

/** One roll on a table, and on all that it leads to. */
export function rollOnTable(
  chance: Chance,
  finders: Finders,
  order: Order,
  book: TableBook,
  first: RollTable,
): NewItem[] {
  book.check(first);
  let items: NewItem[] = [];
  let rolls = 0;
  const die = { purpose: 'count', subject: null, typed: false };
  const totalOf = (formula: Formula): number =>
    evaluate(formula, (count, sides) =>
      range(count).map((nth) => ({ ...die, nth, sides, face: chance.within([1, sides]) })),
    ).total;

  function gain(table: RollTable, found: readonly NewItem[]): void {
    items = piled([...items, ...found]);
    if (items.length > MOST_ITEMS)
      refuse(`A parcel holds at most ${MOST_ITEMS} different things, and ${table.name} gave more.`);
  }

  function give(table: RollTable, prize: Prize, count: number): void {
    if (prize.what === 'coins') return gain(table, [pileOf(finders.coins, prize.coin, count)]);
    if (prize.what === 'item') {
      const { rolledWorth: rolled } = prize;
      const worth = rolled
        ? Math.max(0, totalOf(rolled.amount)) * (finders.coins[rolled.coin] ?? 0)
        : prize.worth;
      return gain(table, [namedItem(finders, { ...prize, worth }, count)]);
    }
    for (let nth = 0; nth < count; nth++) {
      if (++rolls > MOST_ROLLS)
        refuse(
          `One roll leads to at most ${withCommas(MOST_ROLLS)} others, and ${table.name} asked for more.`,
        );
      const now = { ...finders, rares: withRaresOf(finders.rares, items, order.level) };
      if (prize.what === 'table') rollOn(book.called(prize.name));
      else if (prize.what === 'random') gain(table, [rollItem(chance, now, order, prize.kind)]);
      else gain(table, rollItems(chance, now, { ...order, size: prize.size }));
    }
  }

  function rollOn(table: RollTable): void {
    for (const prize of pickByWeight(chance, book.rowsOf(table), ({ weight }) => weight).prizes) {
      const count = totalOf(prize.count);
      if (count > 0) give(table, prize, count);
    }
  }

  rollOn(first);
  return items;
}
