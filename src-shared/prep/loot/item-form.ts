import { pick, upperFirst } from 'es-toolkit';
import { COUNT, gearCardOf, gearTypesOf } from '../../features/inventory/kit';
import { coinWorthIn, presentCoinName } from '../../features/inventory/purse';
import { worthText } from '../../features/spoils/worth';
import { defineFields, type Read } from '../../forms/define';
import { tidied, typedForm, type Choice, type FormField } from '../../forms/fields';
import { choice, text, toggle } from '../../forms/specs';
import type { RawFields, Values } from '../../forms/values';
import { LOOT_KINDS, RARITIES, type Enchantment, type Rarity } from '../../model/find';
import type { DesignCopy } from '../../model/item';
import { canBear } from '../../model/parcel';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { LONGEST_TITLE } from '../names';
import type { NewItem } from '../parcels';
import { pileOf } from './piles';
import { LONGEST_NOTE, readWorth } from './wording';

/** An item while the DM is writing it. */
export interface ItemDraft {
  typed: RawFields;
  design: DesignCopy | null;
  enchantments: Enchantment[];
}

const capitalised = <Word extends string>(words: readonly Word[]): Choice<Word>[] =>
  words.map((value) => ({ value, label: upperFirst(value) }));

const KIND = choice('Kind', LOOT_KINDS, { key: 'kind', default: 'precious' });
const BEARER = defineFields({ kind: KIND });

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the item's type is inferred from these
export function itemFieldsOf(system: RuleSystem) {
  const coins = coinWorthIn(system);
  const worthOf = (typed: string): number => readWorth(coins, typed);
  const blank = `such as 5 ${Object.keys(coins).slice(-2)[0]}`;
  return {
    kind: KIND,
    coin: choice('Coin', capitalised(Object.keys(coins)), { key: 'coin', default: '' }),
    name: text('Name', LONGEST_TITLE, { key: 'name', default: '' }),
    count: { ...COUNT, default: 1, parse: (count: number) => count },
    worth: text('Worth of one', 200, { key: 'worth', default: 0, blank, check: worthOf, parse: worthOf }),
    rarity: choice('Rarity', capitalised(RARITIES), { key: 'rarity', default: 'common' }),
    note: text('What anyone can see of it', LONGEST_NOTE, {
      key: 'note',
      default: '',
      blank: 'none',
      wide: true,
    }),
    known: toggle('Players know its enchantments', { key: 'known', default: false, wide: true }),
  };
}

const allFieldsOf = (system: RuleSystem, { kind }: DesignCopy): readonly FormField[] =>
  gearTypesOf(system).find(({ key }) => key === kind)?.fields ?? [];

/** The figures of a piece of gear. The item has a name, a rarity, a worth and a note of its own. */
export const gearFieldsOf = (system: RuleSystem, design: DesignCopy): FormField[] =>
  allFieldsOf(system, design).filter(({ key }) => !['name', 'rarity', 'flavour', 'price'].includes(key));

export function draftOf(system: RuleSystem, item?: NewItem): ItemDraft {
  const isCoin = item?.kind === 'currency';
  const typed = {
    kind: item?.kind ?? 'precious',
    coin: isCoin ? presentCoinName(system, item.name) : (Object.keys(coinWorthIn(system))[0] ?? ''),
    ...(item && !isCoin && { name: item.name }),
    count: `${item?.count ?? 1}`,
    worth: item?.worth && !isCoin ? worthText(system, item.worth) : '',
    rarity: item?.rarity ?? 'common',
    note: item?.note ?? '',
    known: typedForm(item?.known ?? false),
  };
  return { typed, design: item?.design ?? null, enchantments: item?.enchantments ?? [] };
}

export function bearerOf({ typed, design }: ItemDraft): Pick<NewItem, 'kind' | 'design'> {
  const { kind } = BEARER.read(pick(typed, ['kind']));
  return { kind, ...(kind === 'equipment' && design && { design }) };
}

/** An item is at least as rare as what it bears. */
export const rarityWith = (rarity: string | undefined, enchantments: readonly Enchantment[]): Rarity =>
  RARITIES.findLast(
    (each) => each === rarity || enchantments.some((enchantment) => enchantment.rarity === each),
  ) ?? 'common';

export function readItem(system: RuleSystem, house: Values, draft: ItemDraft): NewItem {
  const form = defineFields(itemFieldsOf(system));
  // Only the fields that the form shows for this kind are read, since a hidden one may hold anything.
  const read = (...keys: string[]): Read<typeof form> =>
    form.read(Object.fromEntries(keys.map((key) => [key, draft.typed[key] ?? ''])));
  const { kind, design } = bearerOf(draft);
  if (kind === 'currency') {
    const { count, coin } = read('count', 'coin');
    return pileOf(coinWorthIn(system), coin, count);
  }

  const { enchantments } = draft;
  const { count, name } = read('count', 'name');
  const misfit = enchantments.find((each) => !canBear({ kind, design }, each));
  if (misfit) refuse(`${name} cannot bear ${misfit.name}. Take that off, or make it a thing that can.`);
  if (design) gearCardOf(system, design, house);

  const { note, worth, rarity } = read('note', 'worth', 'rarity');
  return {
    kind,
    name,
    count,
    note,
    worth,
    rarity: rarityWith(rarity, enchantments),
    ...(design && { design: { kind: design.kind, raw: tidied(allFieldsOf(system, design), design.raw) } }),
    ...(enchantments.length > 0 && { enchantments }),
    ...(enchantments.length > 0 && read('known').known && { known: true }),
  };
}
