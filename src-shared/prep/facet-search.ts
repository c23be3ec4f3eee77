/** Reads a search such as "undead cr 2-5" by the facets that a game declares. */

import { findChoice } from '../forms/fields';
import type { Facet } from '../rules/system/facets';
import { normalized } from '../util/text';

/** The value that the DM has chosen from a list, by the label of its facet. */
export type Chosen = Readonly<Record<string, string>>;

export interface FacetSearch<Thing> {
  /** The text without its ranges. */
  rest: string;
  fits(thing: Thing): boolean;
}

const RANK = String.raw`(\d*[./]?\d+)`;

/** "cr 3", "cr 2-5" and "cr 10+" are ranges. One with an end that is no choice holds nothing. */
export function readFacets<Thing>(
  facets: readonly Facet<Thing>[],
  text: string,
  chosen: Chosen = {},
): FacetSearch<Thing> {
  const wanted: [Facet<Thing>, string[]][] = [];
  let rest = normalized(text);
  for (const facet of facets) {
    const { label, choices, prefixes } = facet;
    if (chosen[label]) wanted.push([facet, [chosen[label]]]);
    if (!prefixes) continue;
    const placeOf = (word: string): number => choices.findIndex((each) => findChoice([each], word));
    const range = new RegExp(
      String.raw`(?<!\S)(?:${prefixes.join('|')})[ :=]*${RANK}(?: ?(?:-|–|to) ?${RANK}|(\+)|[-–/])?(?!\S)`,
    );
    rest = rest.replace(range, (_all, from: string, to: string | undefined, orMore: string | undefined) => {
      const ends = [placeOf(from), orMore ? choices.length - 1 : placeOf(to ?? from)];
      const within = ends.includes(-1) ? [] : choices.slice(Math.min(...ends), Math.max(...ends) + 1);
      wanted.push([facet, within.map(({ value }) => value)]);
      return '';
    });
  }
  return {
    rest: normalized(rest),
    fits: (thing) => wanted.every(([facet, values]) => facet.of(thing).some((each) => values.includes(each))),
  };
}

/** The words by which a thing's facets find it, such as "undead" or "evocation". */
export const facetWords = <Thing>(facets: readonly Facet<Thing>[], thing: Thing): string[] =>
  facets.flatMap(({ prefixes, choices, of }) =>
    of(thing).flatMap((value) => {
      const label = findChoice(choices, value)?.label ?? value;
      return prefixes && /\d/.test(label) ? [] : label;
    }),
  );

/** What a list shows beside a thing's name, such as "CR 3". */
export const briefsOf = <Thing>(facets: readonly Facet<Thing>[] | undefined, thing: Thing): string[] =>
  facets?.flatMap(({ brief, of }) => (brief ? of(thing).slice(0, 1).map(brief) : [])) ?? [];

/** A search that shows how a range is typed, such as "cr 2-4". */
export const exampleSearch = (facets: readonly Facet<never>[]): string =>
  facets.flatMap(({ prefixes: [prefix] = [] }) => (prefix ? `${prefix} 2-4` : [])).join(' ');
