import { dequal } from 'dequal';
import { partition } from 'es-toolkit';
import { readPrice } from '../features/inventory/prices';
import type { Values } from '../forms/values';
import { bodyOf, renamed, type DesignBody } from '../model/design';
import { activitiesText, designCard, tidiedDesign } from '../rules/designs';
import type { DesignType } from '../rules/system/designs';
import type { Facet } from '../rules/system/facets';
import type { RuleSystem } from '../rules/system/system';
import { memoize, onceFor } from '../util/memo';
import { refuse } from '../util/refusal';
import { firstFree, normalized } from '../util/text';
import type { Campaign } from './binder';
import { facetWords, readFacets, type Chosen } from './facet-search';
import { designsOf, longestNameOf, type Design } from './workshop';

export const SOURCES: Record<Design['source'], string> = { book: 'Book', ours: 'Ready', yours: 'Yours' };

export const isNameTaken = (designs: readonly Design[], name: string, by?: string): boolean =>
  designs.some(({ id, raw }) => id !== by && normalized(raw.name ?? '') === normalized(name));

const inOrder = new Intl.Collator().compare;

export const sortedByName = (designs: readonly Design[]): Design[] =>
  designs.toSorted((a, b) => inOrder(a.raw.name ?? '', b.raw.name ?? ''));

const wordsOf = memoize((design: Design, system: RuleSystem): string =>
  normalized([...Object.values(design.raw), activitiesText(system, design)].join(' ')),
);

const sortedOnce = onceFor(sortedByName);

/**
 * Sorted by name. Every word of the search must be in a design's fields, activities or facets, or be its source, such as
 * "yours". A word that names a facet's choice means only that, so that "wizard" finds no spell that merely mentions one.
 */
export function findDesigns(
  system: RuleSystem,
  designs: readonly Design[],
  search: string,
  facets: readonly Facet<DesignBody>[] = [],
  chosen: Chosen = {},
): Design[] {
  const { rest, fits } = readFacets(facets, search, chosen);
  const words = rest.split(' ').filter(Boolean);
  const choices = new Set(facets.flatMap((facet) => facet.choices.map(({ label }) => normalized(label))));
  const has = (design: Design, word: string): boolean =>
    word === normalized(SOURCES[design.source]) ||
    (choices.has(word)
      ? normalized([design.raw.name, ...facetWords(facets, design)].join(' '))
      : wordsOf(design, system)
    ).includes(word);
  const found = sortedOnce(designs).filter(
    (design) => fits(design) && words.every((word) => has(design, word)),
  );
  if (facets.length === 0) return found;
  return partition(found, ({ raw }) =>
    words.every((word) => choices.has(word) || normalized(raw.name ?? '').includes(word)),
  ).flat();
}

/**
 * Checks and stores a design, as a new one where it has no id yet. A ready-made design that is changed becomes the
 * DM's.
 */
export function keepDesign(
  campaign: Campaign,
  kind: DesignType,
  house: Values,
  typed: DesignBody,
  id?: string,
): string {
  const designs = designsOf(campaign, kind.key);
  const body = tidiedDesign(kind, typed);
  const name = body.raw.name ?? refuse(`Give the ${kind.noun} a name.`);
  designCard(kind, body, house);
  if (kind.slots && body.raw.price) readPrice(campaign.system, body.raw.price);
  if (isNameTaken(designs.all, name, id)) refuse(`Another ${kind.noun} is already called “${name}”.`);
  const design: Design = { id: id ?? designs.newId(), ...body, source: 'yours' };
  const old = designs.get(design.id);
  if (!old || !dequal(bodyOf(old), body)) designs.put(`${id ? 'Edit' : 'Make'} ${name}`, design);
  return design.id;
}

export function duplicateDesign(
  campaign: Campaign,
  kind: DesignType,
  house: Values,
  design: DesignBody,
): string {
  const { all } = designsOf(campaign, kind.key);
  const stem = (design.raw.name ?? '').replace(/ \d+$/, '');
  const numbered = (suffix: string): string => stem.slice(0, longestNameOf(kind) - suffix.length) + suffix;
  const name = numbered(firstFree('', (suffix) => !suffix || isNameTaken(all, numbered(suffix))));
  return keepDesign(campaign, kind, house, renamed(design, name));
}
