import { upperFirst } from 'es-toolkit';
import { COUNT, gearCardOf, gearTypesOf } from '../../features/inventory/kit';
import { coinWorthIn } from '../../features/inventory/purse';
import { worthText } from '../../features/spoils/worth';
import { choicesOf, readFields, tidied, typedForm, type FormField } from '../../forms/fields';
import type { RawFields, Values } from '../../forms/values';
import { LOOT_KINDS, RARITIES, type Enchantment, type LootKind, type Rarity } from '../../model/find';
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

type Key = 'kind' | 'coin' | 'name' | 'count' | 'worth' | 'rarity' | 'note' | 'known';

const named = (words: readonly string[]): { value: string; label: string }[] =>
  words.map((value) => ({ value, label: upperFirst(value) }));

export function itemFieldsOf(system: RuleSystem): Record<Key, FormField> {
  const coins = coinWorthIn(system);
  return {
    kind: { key: 'kind', label: 'Kind', kind: 'choice', choices: choicesOf(LOOT_KINDS) },
    coin: { key: 'coin', label: 'Coin', kind: 'choice', choices: named(Object.keys(coins)) },
    name: { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_TITLE },
    count: COUNT,
    worth: {
      key: 'worth',
      label: 'Worth of one',
      kind: 'text',
      longest: 200,
      blank: `such as 5 ${Object.keys(coins).at(-2)}`,
      check: (text) => readWorth(coins, text),
    },
    rarity: { key: 'rarity', label: 'Rarity', kind: 'choice', choices: named(RARITIES) },
    note: {
      key: 'note',
      label: 'What anyone can see of it',
      kind: 'text',
      longest: LONGEST_NOTE,
      blank: 'none',
      wide: true,
    },
    known: { key: 'known', label: 'Players know its enchantments', kind: 'toggle', wide: true },
  };
}

/** The figures of a piece of gear. The item has a name, a rarity and a note of its own. */
export const gearFieldsOf = (system: RuleSystem, design: DesignCopy): FormField[] =>
  (gearTypesOf(system).find(({ key }) => key === design.kind)?.fields ?? []).filter(
    ({ key }) => !['name', 'rarity', 'flavour'].includes(key),
  );

export function draftOf(system: RuleSystem, item?: NewItem): ItemDraft {
  const isCoin = item?.kind === 'currency';
  const typed = {
    kind: item?.kind ?? 'precious',
    coin: isCoin ? item.name : (Object.keys(coinWorthIn(system))[0] ?? ''),
    ...(item && !isCoin && { name: item.name }),
    count: `${item?.count ?? 1}`,
    worth: item?.worth && !isCoin ? worthText(system, item.worth) : '',
    rarity: item?.rarity ?? 'common',
    note: item?.note ?? '',
    known: typedForm(item?.known ?? false),
  };
  return { typed, design: item?.design ?? null, enchantments: item?.enchantments ?? [] };
}

export const bearerOf = ({ typed, design }: ItemDraft): Pick<NewItem, 'kind' | 'design'> => ({
  kind: typed.kind as LootKind,
  ...(typed.kind === 'equipment' && design && { design }),
});

/** An item is at least as rare as what it bears. */
export const rarityWith = (rarity: string | undefined, enchantments: readonly Enchantment[]): Rarity =>
  RARITIES.findLast(
    (each) => each === rarity || enchantments.some((enchantment) => enchantment.rarity === each),
  ) ?? 'common';

export function readItem(system: RuleSystem, house: Values, draft: ItemDraft): NewItem {
  const fields = itemFieldsOf(system);
  const coins = coinWorthIn(system);
  const read = (key: Key): string =>
    String(readFields([fields[key]], { [key]: draft.typed[key] ?? '' })[key] ?? '');
  const count = Number(read('count') || 1);
  const { kind, design } = bearerOf(draft);
  if (kind === 'currency') return pileOf(coins, read('coin'), count);
  const { enchantments } = draft;
  const name = read('name');
  const misfit = enchantments.find((each) => !canBear({ kind, design }, each));
  if (misfit) refuse(`${name} cannot bear ${misfit.name}. Take that off, or make it a thing that can.`);
  if (design) gearCardOf(system, design, house);
  const gearFields = gearTypesOf(system).find(({ key }) => key === design?.kind)?.fields ?? [];
  return {
    kind,
    name,
    count,
    note: read('note'),
    worth: readWorth(coins, read('worth')),
    rarity: rarityWith(read('rarity'), enchantments),
    ...(design && { design: { kind: design.kind, raw: tidied(gearFields, design.raw) } }),
    ...(enchantments.length > 0 && { enchantments }),
    ...(enchantments.length > 0 && draft.typed.known === 'on' && { known: true }),
  };
}
