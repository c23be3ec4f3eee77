import { dequal } from 'dequal';
import { tidied } from '../forms/fields';
import type { RawFields, Values } from '../forms/values';
import type { DesignType } from '../rules/system/designs';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import type { Campaign } from './binder';
import { designsOf, type Design } from './workshop';

export const SOURCES: Record<Design['source'], string> = { book: 'Book', ours: 'Ready', yours: 'Yours' };

export const isNameTaken = (designs: readonly Design[], name: string, by?: string): boolean =>
  designs.some(({ id, raw }) => id !== by && normalized(raw.name ?? '') === normalized(name));

/** By name. Every word of the search must be somewhere in what is written, or say whose it is. */
export function findDesigns(designs: readonly Design[], search: string): Design[] {
  const words = normalized(search).split(' ');
  const isFound = ({ raw, source }: Design): boolean =>
    words.every(
      (word) =>
        word === normalized(SOURCES[source]) || normalized(Object.values(raw).join(' ')).includes(word),
    );
  return designs.filter(isFound).sort((a, b) => (a.raw.name ?? '').localeCompare(b.raw.name ?? ''));
}

/** Keeps a design that can be read, as a new one where it has no id yet. A ready one that is changed becomes the DM's. */
export function keepDesign(
  campaign: Campaign,
  kind: DesignType,
  house: Values,
  typed: RawFields,
  id?: string,
): string {
  const designs = designsOf(campaign, kind.key);
  const raw = tidied(kind.fields, typed);
  const name = raw.name ?? refuse(`Give the ${kind.noun} a name.`);
  kind.card(raw, house);
  if (isNameTaken(designs.all, name, id)) refuse(`Another ${kind.noun} is already called “${name}”.`);
  const design: Design = { id: id ?? designs.newId(), raw, source: 'yours' };
  if (!dequal(designs.get(design.id)?.raw, raw)) designs.put(`${id ? 'Edit' : 'Make'} ${name}`, design);
  return design.id;
}

export function duplicateDesign(campaign: Campaign, kind: DesignType, house: Values, raw: RawFields): string {
  const { all } = designsOf(campaign, kind.key);
  const [field] = kind.fields;
  const longest = field?.kind === 'text' ? field.longest : Infinity;
  const stem = (raw.name ?? '').replace(/ \d+$/, '');
  const numbered = (copy: number): string => `${stem.slice(0, longest - ` ${copy}`.length)} ${copy}`;
  let copy = 2;
  while (isNameTaken(all, numbered(copy))) copy++;
  return keepDesign(campaign, kind, house, { ...raw, name: numbered(copy) });
}
