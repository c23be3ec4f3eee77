import type { Typed } from '../play/commands';
import { tidied } from '../play/fields';
import type { Kind } from '../play/kinds';
import type { Values } from '../play/state';
import { refuse } from '../refusal';
import { folded } from '../text';
import { dequal } from 'dequal';
import type { Campaign } from './binder';
import { designsOf, type Design } from './workshop';

export const SOURCES: Record<Design['source'], string> = { book: 'Book', ours: 'Ready', yours: 'Yours' };

export const isNameTaken = (designs: readonly Design[], name: string, by?: string): boolean =>
  designs.some(({ id, written }) => id !== by && folded(written.name ?? '') === folded(name));

/** By name. Every word of the search must be somewhere in what is written, or say whose it is. */
export function findDesigns(designs: readonly Design[], search: string): Design[] {
  const words = folded(search).split(' ');
  const isFound = ({ written, source }: Design): boolean =>
    words.every(
      (word) => word === folded(SOURCES[source]) || folded(Object.values(written).join(' ')).includes(word),
    );
  return designs.filter(isFound).sort((a, b) => (a.written.name ?? '').localeCompare(b.written.name ?? ''));
}

/** Keeps a design that can be read, as a new one where it has no id yet. A ready one that is changed becomes the DM's. */
export function keepDesign(campaign: Campaign, kind: Kind, house: Values, typed: Typed, id?: string): string {
  const designs = designsOf(campaign, kind.key);
  const written = tidied(kind.fields, typed);
  const name = written.name ?? refuse(`Give the ${kind.noun} a name.`);
  kind.card(written, house);
  if (isNameTaken(designs.all, name, id)) refuse(`Another ${kind.noun} is already called “${name}”.`);
  const design: Design = { id: id ?? designs.newId(), written, source: 'yours' };
  if (!dequal(designs.get(design.id)?.written, written))
    designs.put(`${id ? 'Edit' : 'Make'} ${name}`, design);
  return design.id;
}

export function duplicateDesign(campaign: Campaign, kind: Kind, house: Values, written: Typed): string {
  const { all } = designsOf(campaign, kind.key);
  const [field] = kind.fields;
  const longest = field?.kind === 'text' ? field.longest : Infinity;
  const stem = (written.name ?? '').replace(/ \d+$/, '');
  const numbered = (copy: number): string => `${stem.slice(0, longest - ` ${copy}`.length)} ${copy}`;
  let copy = 2;
  while (isNameTaken(all, numbered(copy))) copy++;
  return keepDesign(campaign, kind, house, { ...written, name: numbered(copy) });
}
