import { holderText, listParcels } from '../prep/loot/holders';
import { tablesOf } from '../prep/loot/tables';
import { findText } from '../prep/loot/wording';
import type { Hit, Holdings } from './hit';

export const lootHits = ({ campaign }: Holdings): Hit[] => [
  ...listParcels(campaign).map(({ parcel, holders }) => ({
    title: parcel.name,
    hint: holders.map(holderText).join('; ') || 'Parcel',
    body: parcel.items
      .flatMap((item) => [findText(item), ...(item.enchantments ?? []).map(({ name }) => name)])
      .concat(parcel.items.map(({ note }) => note).filter(Boolean))
      .join(' · '),
    place: 'loot',
    id: parcel.id,
  })),
  ...tablesOf(campaign).all.map(({ id, name, text }) => ({
    title: name,
    hint: 'Roll table',
    body: text,
    place: 'loot',
    id,
  })),
];
