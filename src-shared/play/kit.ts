import { dequal } from 'dequal';
import { refuse } from '../refusal';
import { capitalised, folded, namesOf, oneOf } from '../text';
import type { CommandOf, Typed } from './commands';
import { readFields, readNumber, type Field } from './fields';
import type { Card, Kind, Slot } from './kinds';
import { findSchema, isEnchanted } from './loot/find';
import { refit } from './roster';
import type { Ruling } from './ruling';
import type { Creature, DesignCopy, Item, Values } from './state';
import type { RuleSystem } from './system';

const MOST_ITEMS = 300;
const MOST_OF_ONE = 999_999;

export const COUNT: Field = {
  key: 'count',
  label: 'How many',
  kind: 'number',
  min: 1,
  max: MOST_OF_ONE,
  blank: '1',
};

export const ITEM_FIELDS: readonly Field[] = [
  { key: 'name', label: 'Item', kind: 'text', longest: 80 },
  COUNT,
  { key: 'note', label: 'Note', kind: 'text', longest: 400, blank: 'none' },
];

export const itemsOf = ({ items = [] }: Creature): readonly Item[] => items;

export const itemText = ({ name, count }: Pick<Item, 'name' | 'count'>): string =>
  count === 1 ? name : `${name} × ${count}`;

/** The kinds of thing that can be equipped. */
export const gearKindsOf = <Sheet>({ kinds = [] }: RuleSystem<Sheet>): Kind<Sheet>[] =>
  kinds.filter(({ slots }) => slots);

export const slotsOf = <Sheet>(system: RuleSystem<Sheet>): Place<Sheet>[] =>
  gearKindsOf(system).flatMap((kind) => (kind.slots ?? []).map((slot) => ({ kind, slot })));

/** Refuses gear that cannot be read. */
export function gearCardOf(system: RuleSystem, { kind, written }: DesignCopy, house: Values): Card {
  const found = gearKindsOf(system).find(({ key }) => key === kind);
  return (found ?? refuse(`${system.name} has no such gear.`)).card(written, house);
}

/** An item is known by its name, so that later commands still find it after an amendment. */
const findItem = (creature: Creature, name: string): Item | undefined =>
  itemsOf(creature).find((item) => folded(item.name) === folded(name));

export function itemCalled(owner: Creature, text: string): Item {
  if (text === '') refuse(`Name a thing that ${owner.name} carries.`);
  const [first, ...others] = itemsOf(owner).filter(({ name }) => folded(name).startsWith(folded(text)));
  if (!first) refuse(`${owner.name} carries no “${text}”.`);
  if (others.length === 0) return first;
  return (
    findItem(owner, text) ??
    refuse(`“${text}” could be ${oneOf([first, ...others].map(({ name }) => name))}.`)
  );
}

/** It joins a pile of the very same thing. Another thing of the same name gets a number. Gives the name that it has there. */
export function gainItem<Sheet>(
  ruling: Ruling<Sheet>,
  id: string,
  { count = 1, note = '', ...thing }: Pick<Item, 'name'> & Partial<Item>,
): string {
  const owner = ruling.creature(id);
  let { name } = thing;
  const differs = (pile: Item | undefined): boolean =>
    pile !== undefined && !dequal([pile.design, pile.find], [thing.design, thing.find]);
  for (let nth = 2; differs(findItem(owner, name)); nth++) name = `${thing.name} (${nth})`;
  const pile = findItem(owner, name);
  if (!pile && itemsOf(owner).length >= MOST_ITEMS)
    refuse(`A creature carries at most ${MOST_ITEMS} different things.`);
  const item = {
    ...thing,
    name,
    ...pile,
    note: note || (pile?.note ?? ''),
    count: count + (pile?.count ?? 0),
  };
  if (item.count > MOST_OF_ONE) refuse(`${owner.name} cannot carry so many.`);
  ruling.emit({ type: 'itemSet', creature: id, item });
  return item.name;
}

export const readCount = (text: string, usual: number): number =>
  text.trim() ? readNumber('How many', text, 1, MOST_OF_ONE) : usual;

export function takeOut<Sheet>(ruling: Ruling<Sheet>, owner: Creature, item: Item, count: number): void {
  if (count > item.count) refuse(`${owner.name} has only ${item.count} of ${item.name}.`);
  ruling.emit({ type: 'itemSet', creature: owner.id, item: { ...item, count: item.count - count } });
}

export function giveItems(ruling: Ruling, { targets: ids, options, design }: CommandOf<'gain'>): void {
  const targets = ruling.targets(ids);
  const { name, count = 1, note = '' } = readFields(ITEM_FIELDS, { name: '', ...options });
  if (design) gearCardOf(ruling.system, design, ruling.state.house);
  const item = { name: String(name), count: Number(count), note: String(note), ...(design && { design }) };
  ruling.announce(
    `${namesOf(targets)} ${targets.length > 1 ? 'each get' : 'gets'} ${itemText(item)}`,
    targets,
  );
  for (const target of targets) {
    const { find } = findItem(target, item.name) ?? {};
    gainItem(ruling, target.id, find && !isEnchanted(find) ? { ...item, find } : item);
  }
}

export function partWithItem(ruling: Ruling, command: CommandOf<'lose'>): void {
  const owner = ruling.creature(command.creature);
  const held = itemCalled(owner, command.item);
  const count = readCount(command.count, held.count);
  const item = { ...held, count };
  const taker = command.to === undefined ? undefined : ruling.creature(command.to);
  if (taker === owner) refuse(`${owner.name} has it already.`);
  if (taker) ruling.announce(`${owner.name} hands ${taker.name} ${itemText(item)}`, [owner, taker]);
  else ruling.announce(`${owner.name} parts with ${itemText(item)}`, [owner]);
  takeOut(ruling, owner, held, count);
  if (taker) gainItem(ruling, taker.id, item);
  else if (owner.side === 'party' && held.find?.rarity === 'rare')
    ruling.emit({ type: 'raresParted', count });
}

export const gearName = (kind: Pick<Kind, 'noun'>, written: Typed): string =>
  written.name || capitalised(kind.noun);

export interface Place<Sheet = unknown> {
  kind: Kind<Sheet>;
  slot: Slot<Sheet>;
}
export type Worn = Place & { item: Item };

/** What is in a slot, as it would be in the pack. */
export function wornIn({ kind, slot }: Place, { sheet }: Creature): Item | undefined {
  const written = slot.worn(sheet);
  if (!written) return undefined;
  const find = slot.find?.of(sheet);
  return {
    name: gearName(kind, written),
    count: 1,
    note: find?.note ?? '',
    design: { kind: kind.key, written },
    ...(find && { find: findSchema.parse(find) }),
  };
}

export const wornBy = (system: RuleSystem, creature: Creature): Worn[] =>
  slotsOf(system).flatMap((place) => {
    const item = wornIn(place, creature);
    return item ? { ...place, item } : [];
  });

/** Where this creature could equip it, the likeliest first. */
export function placesFor(system: RuleSystem, { sheet }: Creature, { design }: Item): Place[] {
  const open = slotsOf(system).filter(
    ({ kind, slot }) => kind.key === design?.kind && (slot.isOpenTo?.(sheet) ?? true),
  );
  const free = open.find(({ slot }) => slot.fillsFirst && !slot.worn(sheet));
  return free ? [free, ...open.filter((place) => place !== free)] : open;
}

export function sheetWith(slot: Slot<unknown>, sheet: unknown, item: Item | undefined): unknown {
  const wearing = slot.wear(sheet, item?.design?.written ?? null);
  return item?.find && slot.find ? slot.find.with(wearing, { ...item.find, note: item.note }) : wearing;
}

/** Whatever was in the slot goes into the pack. Without an item, the slot is left empty. */
export function equip(ruling: Ruling, command: CommandOf<'equip'>): void {
  const owner = ruling.creature(command.creature);
  const item = command.item === undefined ? undefined : itemCalled(owner, command.item);
  const fitting = item ? placesFor(ruling.system, owner, item) : slotsOf(ruling.system);
  if (fitting.length === 0 && item?.design) refuse(`${owner.name} has no place for ${item.name}.`);
  if (fitting.length === 0)
    refuse(
      item ? `${item.name} is not gear that can be equipped.` : 'In this game, gear is set on the sheet.',
    );
  const place =
    fitting.find((each) => (command.slot ? each.slot.key === folded(command.slot) : item)) ??
    refuse(`Say where: ${oneOf(fitting.map((each) => each.slot.key))}.`);
  const worn = wornIn(place, owner);
  if (item) {
    ruling.announce(`${owner.name} equips ${item.name}`, [owner]);
    takeOut(ruling, owner, item, 1);
  } else {
    const { name } = worn ?? refuse(`${owner.name} has nothing there.`);
    ruling.announce(`${owner.name} puts away ${name}`, [owner]);
  }
  if (worn) gainItem(ruling, owner.id, worn);
  refit(ruling, owner.id, sheetWith(place.slot, owner.sheet, item));
}
