import { ITEM_FIELDS } from '../features/inventory/kit';
import { PRICE } from '../features/inventory/prices';
import type { FormField } from '../forms/fields';
import type { Campaign } from '../prep/binder';
import { gearIn } from '../prep/gear';
import { noteTitle, type Note } from '../prep/notes';
import { STOCK, stockedNotes } from '../prep/stock';
import { purchaseOf, wareCalled, waresOf, type Ware } from '../search/wares';
import { refuse } from '../util/refusal';
import { takeCreature, withAbsent } from './creatures';
import { takeOptions } from './options';
import { pick } from './suggest';
import type { OwnVerb, Table } from './verb';
import { joined, splitAt, type Word } from './words';

const BUY_FIELDS: readonly FormField[] = [
  ...ITEM_FIELDS.slice(0, 2).map((field) => (field.key === 'name' ? { ...field, key: 'item' } : field)),
  { ...PRICE, key: 'price', label: 'Price of one' },
];

const shopsAt = ({ system, journal }: Table): Note[] =>
  journal ? stockedNotes({ system, journal }).get(STOCK) : [];

const shopNames = (table: Table): string[] => shopsAt(table).map(noteTitle);

function shopCalled(table: Table, words: readonly Word[]): [Campaign, Note] {
  const { system, journal } = table;
  if (words.length === 0) refuse('Name a place or an NPC that has stock.');
  const title = pick(shopNames(table), joined(words), 'No note with stock is called');
  const note = shopsAt(table).find((each) => noteTitle(each) === title);
  return journal && note ? [{ system, journal }, note] : refuse(`No note with stock is called “${title}”.`);
}

function stockedWare(table: Table, shop: readonly Word[], item: string): Ware {
  const [campaign, note] = shopCalled(table, shop);
  const wares = waresOf(campaign, note);
  const name = pick(
    wares.map((ware) => ware.name),
    item,
    `${noteTitle(note)} has nothing called`,
  );
  return wares.find((ware) => ware.name === name) ?? refuse(`${noteTitle(note)} has no “${item}”.`);
}

const isCount = (word: Word | undefined): boolean => word?.quoted === false && /^\d+$/.test(word.text);

export const SHOP_VERBS = [
  {
    example: 'buy Maren Rope 2 price=1',
    help: 'Buys from the purse, with change. Gear has its own price. “from” and a note’s title buys from its stock.',
    names: true,
    keywords: (table) => ['from', ...shopNames(table), ...gearIn(table).map(({ raw }) => raw.name ?? '')],
    fields: () => BUY_FIELDS,
    read(all, table) {
      const [words, options] = takeOptions(BUY_FIELDS, all, Infinity);
      const [buyer, rest] = takeCreature(withAbsent(table.state), words);
      const [thing, shop] = splitAt(rest, 'from');
      const counted = isCount(thing.at(-1)) ? thing.pop() : isCount(thing[0]) ? thing.shift() : undefined;
      if (counted && options.count) refuse('Say how many once.');
      const item = options.item ?? joined(thing);
      if (item === '' || (options.item && thing.length > 0))
        refuse(`Say what is bought, as in: ${this.example}.`);
      const ware = shop ? stockedWare(table, shop, item) : wareCalled(table, item);
      return purchaseOf(ware, buyer.id, { count: counted?.text, ...options });
    },
  },
  {
    example: 'restock "Hask’s Stall"',
    help: 'Brings a note’s stock back to the counts that it lists.',
    keywords: shopNames,
    read(words, table) {
      const [, note] = shopCalled(table, words);
      return { type: 'restock', note: note.id, title: noteTitle(note) };
    },
  },
] satisfies OwnVerb[];
