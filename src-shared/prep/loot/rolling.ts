import { upperFirst } from 'es-toolkit';
import type { LootItem } from '../../model/parcel';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import type { Campaign } from '../binder';
import { Chance } from '../chance';
import { freeTitle } from '../names';
import { parcelsOf, type NewItem, type PreparedParcel } from '../parcels';
import { changeParcel, keepItem, parcelOf, withIds } from './editing';
import { findersOf, type Finders } from './finders';
import { rollItem, rollItems, unlike, type Order } from './generate';
import type { PlaySoFar } from './rares';
import { TableBook } from './table-book';
import { rollOnTable } from './table-rolling';
import { tableOf, tablesOf } from './tables';
import { findText } from './wording';

type ParcelRecipe = Order & Pick<PreparedParcel, 'table'>;

const TRIES = 12;

function rollBy(campaign: Campaign, finders: Finders, chance: Chance, recipe: ParcelRecipe): NewItem[] {
  if (!recipe.table) return rollItems(chance, finders, recipe);
  const book = new TableBook(tablesOf(campaign).all, finders.coins);
  return rollOnTable(chance, finders, recipe, book, tableOf(campaign, recipe.table));
}

/** Rolls a parcel for this party, and gives its id. */
export function rollParcel(
  campaign: Campaign,
  play: PlaySoFar,
  seed: string,
  wish: Partial<ParcelRecipe> & { name?: string } = {},
): string {
  const parcels = parcelsOf(campaign);
  const finders = findersOf(campaign, play);
  const { level = finders.level, size = 'medium', table } = wish;
  const recipe = { level, size, ...(table && { table }) };
  const bySize = size === 'hoard' ? 'Hoard' : `${upperFirst(size)} parcel`;
  const usual = table ? tableOf(campaign, table).name : bySize;
  const id = parcels.newId();
  const name = freeTitle(parcels.all, wish.name ?? usual);
  const items = withIds(campaign, rollBy(campaign, finders, new Chance(seed), recipe));
  parcels.put(`Roll ${name}`, { ...recipe, id, name, items, locked: [], stocked: false });
  return id;
}

/** An empty parcel, to be filled by hand. Gives its id. */
export function startParcel(campaign: Campaign, order: Order): string {
  const parcels = parcelsOf(campaign);
  const id = parcels.newId();
  const name = freeTitle(parcels.all, 'A new parcel');
  parcels.put('Start a parcel', { ...order, id, name, items: [], locked: [], stocked: false });
  return id;
}

/**
 * Each kept item takes the place of its like in a table's roll. Failing that it takes the place of another of its kind,
 * where the roll has more than the `places` that are open.
 */
function withoutKept(rolled: readonly NewItem[], kept: readonly NewItem[], places: number): NewItem[] {
  const isSame = (a: NewItem, b: NewItem): boolean => normalized(a.name) === normalized(b.name);
  const rest = rolled.filter((item) => !kept.some((each) => isSame(each, item)));
  for (const item of kept) {
    const at = rest.findIndex(({ kind }) => kind === item.kind);
    if (at >= 0 && rest.length > places && !rolled.some((each) => isSame(each, item))) rest.splice(at, 1);
  }
  return rest;
}

/** A roll that gives only what is locked already is made again. */
function rollAround(kept: readonly NewItem[], places: number, roll: () => NewItem[]): NewItem[] {
  for (let tries = 1; ; tries++) {
    const rolled = roll();
    const rest = withoutKept(rolled, kept, places);
    if (rest.length > 0 || rolled.length === 0 || places === 0 || tries === TRIES) return rest;
  }
}

/** Locked items keep their places, as far as the new ones fill the places before them. */
export function rerollRest(campaign: Campaign, play: PlaySoFar, seed: string, id: string): void {
  const parcel = parcelOf(campaign, id);
  const kept = parcel.items.filter((item) => parcel.locked.includes(item.id));
  const places = parcel.items.length - kept.length;
  const chance = new Chance(seed);
  const finders = findersOf(campaign, play, id);
  const rolled = parcel.table
    ? rollAround(kept, places, () => rollBy(campaign, finders, chance, parcel))
    : rollItems(chance, finders, parcel, kept);
  const fresh = withIds(campaign, rolled);
  if (kept.length > 0 && places === 0 && fresh.length === 0)
    refuse(
      parcel.table
        ? 'Everything is locked. Unlock something, or add another roll on a table.'
        : 'Everything is locked, and the parcel is full. Unlock something, or choose a larger size.',
    );
  const items = parcel.items.flatMap((item) => (kept.includes(item) ? item : fresh.splice(0, 1)));
  changeParcel(campaign, id, `Reroll ${parcel.name}`, { items: [...items, ...fresh] });
}

/**
 * Replaces an item with another of its kind, from the generator. A rare or a unique stays one, since the parcel was
 * meant to have it.
 */
export function rerollItem(
  campaign: Campaign,
  play: PlaySoFar,
  seed: string,
  id: string,
  old: LootItem,
): void {
  const parcel = parcelOf(campaign, id);
  if (parcel.locked.includes(old.id)) refuse(`${findText(old)} is locked. Unlock it to reroll it.`);
  const chance = new Chance(seed);
  const finders = findersOf(campaign, play);
  const rarity = old.rarity === 'rare' || old.rarity === 'unique' ? old.rarity : undefined;
  const rolled = unlike(parcel.items, () => rollItem(chance, finders, parcel, old.kind, rarity));
  const fresh = withIds(campaign, [rolled]);
  changeParcel(campaign, id, `Reroll ${findText(old)}`, {
    items: parcel.items.flatMap((item) => (item.id === old.id ? fresh : item)),
  });
}

/** Adds a unique item. The generator never rolls one unless it is asked to here. */
export function addUnique(campaign: Campaign, play: PlaySoFar, seed: string, id: string): void {
  const finders = findersOf(campaign, play);
  const fits = finders.enchantments.flatMap(({ rarity, fits }) => (rarity === 'unique' ? fits : []));
  const gear = finders.gear.filter(({ kind }) => fits.includes(kind));
  const item = rollItem(
    new Chance(seed),
    { ...finders, gear },
    parcelOf(campaign, id),
    'equipment',
    'unique',
  );
  if (item.rarity !== 'unique')
    refuse('No unique enchantment in the Workshop fits what this party would find.');
  keepItem(campaign, id, item);
}

export function addTableRoll(
  campaign: Campaign,
  play: PlaySoFar,
  seed: string,
  id: string,
  table: string,
): void {
  const parcel = parcelOf(campaign, id);
  const { name } = tableOf(campaign, table);
  const rolled = rollBy(campaign, findersOf(campaign, play), new Chance(seed), { ...parcel, table });
  if (rolled.length === 0) refuse(`${name} gave nothing this time.`);
  changeParcel(campaign, id, `Roll on ${name}`, { items: [...parcel.items, ...withIds(campaign, rolled)] });
}
