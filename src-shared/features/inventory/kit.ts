/** The things that creatures carry: packs, equipped gear and purses. */

import { dequal } from 'dequal';
import { upperFirst } from 'es-toolkit';
import { defineFields } from '../../forms/define';
import { readNumber, type Choice } from '../../forms/fields';
import { int, text } from '../../forms/specs';
import type { RawFields, Values } from '../../forms/values';
import { isHero, type Creature } from '../../model/creature';
import { findSchema, isEnchanted } from '../../model/find';
import { designCopySchema, type DesignCopy, type Item } from '../../model/item';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { refit } from '../../rules/refit';
import type { Card, DesignType, Slot } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { namesOf, normalized, oneOf } from '../../util/text';
import * as arg from '../../rules/commands/args';

const MOST_ITEMS = 300;
const MOST_OF_ONE = 999_999;

export const COUNT = int('How many', 1, MOST_OF_ONE, { key: 'count', blank: '1' });

export const ITEM_FIELDS = defineFields({
  name: text('Item', 80),
  count: COUNT,
  note: text('Note', 400, { blank: 'none' }),
});

export const itemsOf = ({ items = [] }: Creature): readonly Item[] => items;

export const itemText = ({ name, count }: Pick<Item, 'name' | 'count'>): string =>
  count === 1 ? name : `${name} × ${count}`;

/** The kinds of thing that can be equipped. */
export const gearTypesOf = <Sheet>({
  content: { designTypes: kinds = [] },
}: RuleSystem<Sheet>): DesignType<Sheet>[] => kinds.filter(({ slots }) => slots);

export const slotsOf = <Sheet>(system: RuleSystem<Sheet>): GearPlace<Sheet>[] =>
  gearTypesOf(system).flatMap((kind) => (kind.slots ?? []).map((slot) => ({ kind, slot })));

/** Refuses gear that cannot be read. */
export function gearCardOf(system: RuleSystem, { kind, raw }: DesignCopy, house: Values): Card {
  const found = gearTypesOf(system).find(({ key }) => key === kind);
  return (found ?? refuse(`${system.name} has no such gear.`)).card(raw, house);
}

/** An item is known by its name, so that later commands still find it after an amendment. */
const findItem = (creature: Creature, name: string): Item | undefined =>
  itemsOf(creature).find((item) => normalized(item.name) === normalized(name));

export function itemCalled(owner: Creature, text: string): Item {
  if (text === '') refuse(`Name a thing that ${owner.name} carries.`);
  const [first, ...others] = itemsOf(owner).filter(({ name }) =>
    normalized(name).startsWith(normalized(text)),
  );
  if (!first) refuse(`${owner.name} carries no “${text}”.`);
  if (others.length === 0) return first;
  return (
    findItem(owner, text) ??
    refuse(`“${text}” could be ${oneOf([first, ...others].map(({ name }) => name))}.`)
  );
}

/**
 * Puts an item in a pack, on any pile of the same thing. A different thing of the same name gets a number. Gives its
 * name in the pack.
 */
export function gainItem(
  ctx: StepContext,
  id: string,
  { count = 1, note = '', ...thing }: Pick<Item, 'name'> & Partial<Item>,
): string {
  const owner = ctx.creature(id);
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
  ctx.emit({ type: 'itemSet', creature: id, item });
  return item.name;
}

export const readCount = (text: string, usual: number): number =>
  text.trim() ? readNumber('How many', text, 1, MOST_OF_ONE) : usual;

export function takeOut(ctx: StepContext, owner: Creature, item: Item, count: number): void {
  if (count > item.count) refuse(`${owner.name} has only ${item.count} of ${item.name}.`);
  ctx.emit({ type: 'itemSet', creature: owner.id, item: { ...item, count: item.count - count } });
}

export const giveItems = defineCommand({
  label: 'A thing gained',
  args: {
    targets: arg.creatures('Target', { absent: true }),
    options: arg.options(ITEM_FIELDS, { needed: 1 }),
    design: arg.optional(arg.copy(designCopySchema)),
  },
  decide(ctx, { targets: ids, options, design }): void {
    const targets = ctx.targets(ids);
    const { name = '', count = 1, note = '' } = ITEM_FIELDS.read({ name: '', ...options });
    if (design) gearCardOf(ctx.system, design, ctx.state.house);
    const item = { name, count, note, ...(design && { design }) };
    ctx.announce(
      `${namesOf(targets)} ${targets.length > 1 ? 'each get' : 'gets'} ${itemText(item)}`,
      targets,
    );
    for (const target of targets) {
      const { find } = findItem(target, item.name) ?? {};
      gainItem(ctx, target.id, find && !isEnchanted(find) ? { ...item, find } : item);
    }
  },
});

export const partWithItem = defineCommand({
  label: 'A thing lost or handed over',
  args: {
    creature: arg.creature('Who', { absent: true, tucked: 'rare' }),
    item: arg.text('Item'),
    count: arg.text('How many', { blank: 'all' }),
    to: arg.optional(arg.creature('Handed to', { blank: 'nobody', absent: true })),
  },
  decide(ctx, command): void {
    const owner = ctx.creature(command.creature);
    const held = itemCalled(owner, command.item);
    const count = readCount(command.count, held.count);
    const item = { ...held, count };
    const taker = command.to === undefined ? undefined : ctx.creature(command.to);
    if (taker === owner) refuse(`${owner.name} has it already.`);
    if (taker) ctx.announce(`${owner.name} hands ${taker.name} ${itemText(item)}`, [owner, taker]);
    else ctx.announce(`${owner.name} parts with ${itemText(item)}`, [owner]);
    takeOut(ctx, owner, held, count);
    if (taker) gainItem(ctx, taker.id, item);
    else if (isHero(owner) && held.find?.rarity === 'rare') ctx.emit({ type: 'raresParted', count });
  },
});

export const gearName = (kind: Pick<DesignType, 'noun'>, raw: RawFields): string =>
  raw.name || upperFirst(kind.noun);

export interface GearPlace<Sheet = unknown> {
  kind: DesignType<Sheet>;
  slot: Slot<Sheet>;
}
export type Worn = GearPlace & { item: Item };

/** The gear in a slot, as the item that it would be in the pack. */
export function wornIn({ kind, slot }: GearPlace, { sheet }: Creature): Item | undefined {
  const raw = slot.worn(sheet);
  if (!raw) return undefined;
  const find = slot.find?.of(sheet);
  return {
    name: gearName(kind, raw),
    count: 1,
    note: find?.note ?? '',
    design: { kind: kind.key, raw },
    ...(find && { find: findSchema.parse(find) }),
  };
}

export const wornBy = (system: RuleSystem, creature: Creature): Worn[] =>
  slotsOf(system).flatMap((place) => {
    const item = wornIn(place, creature);
    return item ? { ...place, item } : [];
  });

/** The slots in which this creature could equip an item, the likeliest first. */
export function placesFor(system: RuleSystem, { sheet }: Creature, { design }: Item): GearPlace[] {
  const open = slotsOf(system).filter(
    ({ kind, slot }) => kind.key === design?.kind && (slot.isOpenTo?.(sheet) ?? true),
  );
  const free = open.find(({ slot }) => slot.fillsFirst && !slot.worn(sheet));
  return free ? [free, ...open.filter((place) => place !== free)] : open;
}

export function sheetWith(slot: Slot<unknown>, sheet: unknown, item: Item | undefined): unknown {
  const wearing = slot.wear(sheet, item?.design?.raw ?? null);
  return item?.find && slot.find ? slot.find.with(wearing, { ...item.find, note: item.note }) : wearing;
}

const slotChoices = ({ system }: arg.ArgContext): Choice[] =>
  slotsOf(system).map(({ slot }) => ({ value: slot.key, label: slot.label }));

/** Whatever was in the slot goes into the pack. Without an item, the slot is left empty. */
export const equip = defineCommand({
  label: 'A change of gear',
  args: {
    creature: arg.creature('Who', { absent: true, tucked: 'rare' }),
    item: arg.optional(arg.text('Item', { blank: 'nothing' })),
    slot: arg.optional(arg.choiceFrom('Slot', slotChoices, { blank: 'the likeliest', tucked: 'rare' })),
  },
  decide(ctx, command): void {
    const owner = ctx.creature(command.creature);
    const item = command.item === undefined ? undefined : itemCalled(owner, command.item);
    const fitting = item ? placesFor(ctx.system, owner, item) : slotsOf(ctx.system);
    if (fitting.length === 0 && item?.design) refuse(`${owner.name} has no place for ${item.name}.`);
    if (fitting.length === 0)
      refuse(
        item ? `${item.name} is not gear that can be equipped.` : 'In this game, gear is set on the sheet.',
      );
    const place =
      fitting.find((each) => (command.slot ? each.slot.key === normalized(command.slot) : item)) ??
      refuse(`Say where: ${oneOf(fitting.map((each) => each.slot.key))}.`);
    const worn = wornIn(place, owner);
    if (item) {
      ctx.announce(`${owner.name} equips ${item.name}`, [owner]);
      takeOut(ctx, owner, item, 1);
    } else {
      const { name } = worn ?? refuse(`${owner.name} has nothing there.`);
      ctx.announce(`${owner.name} puts away ${name}`, [owner]);
    }
    if (worn) gainItem(ctx, owner.id, worn);
    refit(ctx, owner.id, sheetWith(place.slot, owner.sheet, item));
  },
});
