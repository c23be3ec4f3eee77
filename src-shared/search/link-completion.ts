/** Suggests targets for what is typed after "[[", and tags for what is typed after "#". */

import { upperFirst } from 'es-toolkit';
import { notesByTag } from '../prep/note-index';
import { notesOf } from '../prep/notes';
import { dotted } from '../prep/prose';
import {
  linkable,
  linkKey,
  splitKind,
  tagKey,
  TARGET_KINDS,
  withoutCode,
  type TargetKind,
} from '../markdown/wiki-links';
import { memoize, onceFor } from '../util/memo';
import { searchable, searchWords } from '../util/text';
import type { Holdings } from './hit';
import { noteKindName } from './hits';
import { linkNameOf, resolveLink, type LinkSource } from './links';
import { allOfKind, type Named } from './targets';

export interface LinkSuggestion {
  kind: TargetKind;
  id: string;
  title: string;
  /** Says what it is and where, such as "NPC · People/Town". */
  hint: string;
  /** The text that goes between [[ and ]]. */
  insert: string;
}

const candidateFor = onceFor((named: Named) => {
  const names = [named.name, ...(named.aliases ?? [])].map(searchable);
  const whole = searchable(`${named.path ?? ''}/${named.name}`);
  return { named, names, whole, all: [whole, ...names].join(' ') };
});

/** The newest note comes first. */
const candidatesOf = memoize((holdings: Holdings, kind: TargetKind) => {
  const all = allOfKind(holdings, kind).filter(({ name }) => name !== '');
  return (kind === 'note' ? all.reverse() : all).map(candidateFor);
});

/** From the best match to the worst: the whole name, its start, the start of a later word, and anywhere. */
function rankOf(name: string, wanted: string, words: readonly string[]): number | undefined {
  if (!words.every((word) => name.includes(word))) return undefined;
  return name === wanted ? 0 : name.startsWith(wanted) ? 1 : name.includes(` ${wanted}`) ? 2 : 3;
}
const BY_PATH = 4;

function suggestionFor(holdings: Holdings, named: Named, from: LinkSource, alias?: string): LinkSuggestion {
  const { kind, id, name, path } = named;
  const note = kind === 'note' ? notesOf(holdings.campaign).get(id) : undefined;
  const link = linkNameOf(holdings, named, from) ?? linkable(name);
  return {
    kind,
    id,
    title: alias ?? name,
    hint: dotted(note ? noteKindName(note) : upperFirst(kind), alias && name, path),
    // Obsidian follows an alias only in this form.
    insert: alias ? `${link}|${linkable(alias)}` : link,
  };
}

function headingSuggestions(holdings: Holdings, typed: string, from: LinkSource): LinkSuggestion[] {
  const [name = '', wanted = ''] = typed.split('#');
  const named = resolveLink(holdings, name, from);
  if (named?.kind !== 'note') return [];
  const text = withoutCode(notesOf(holdings.campaign).get(named.id)?.text ?? '');
  return [...text.matchAll(/^#{1,6}[ \t]+(.+)/gm)]
    .map(([, heading = '']) => linkable(heading))
    .filter((heading) => linkKey(heading).includes(linkKey(wanted)))
    .map((title) => ({ kind: 'note', id: named.id, title, hint: 'Heading', insert: `${name}#${title}` }));
}

/** The likeliest first. "foe:" narrows them to one kind, and "Name#" gives the headings of a note. */
export function completeLink(
  holdings: Holdings,
  typed: string,
  from: LinkSource = {},
  most: number = 20,
): LinkSuggestion[] {
  if (typed.includes('#')) return headingSuggestions(holdings, typed, from).slice(0, most);
  const { kind: only, rest } = splitKind(typed.trimStart());
  const wanted = searchable(rest);
  const words = searchWords(rest);
  const ranks: { named: Named; alias?: string }[][] = Array.from({ length: BY_PATH + 1 }, () => []);
  for (const kind of only ? [only] : TARGET_KINDS) {
    for (const { named, names, whole, all } of candidatesOf(holdings, kind)) {
      if (!words.every((word) => all.includes(word))) continue;
      let best = words.every((word) => whole.includes(word)) ? BY_PATH : Infinity;
      let alias: string | undefined;
      for (const [nth, name] of names.entries()) {
        const rank = rankOf(name, wanted, words) ?? Infinity;
        if (rank >= best) continue;
        best = rank;
        alias = kind === 'note' ? named.aliases?.[nth - 1] : undefined;
      }
      const found = ranks[best];
      if (found && found.length < most) found.push({ named, alias });
    }
  }
  return ranks
    .flat()
    .slice(0, most)
    .map(({ named, alias }) => suggestionFor(holdings, named, from, alias));
}

/** The tags of other notes that start so, with the commonest first. This note's own may be half typed. */
export function completeTag(
  holdings: Holdings,
  typed: string,
  from: LinkSource,
  most: number = 20,
): string[] {
  const start = tagKey(typed);
  const found = [...notesByTag(holdings.campaign).ids].filter(
    ([tag, ids]) => tag.startsWith(start) && (ids.size > 1 || !ids.has(from.id ?? '')),
  );
  // Enter after a whole tag must start a new line, and not choose a longer tag.
  if (found.some(([tag]) => tag === start)) return [];
  return found
    .sort(([, a], [, b]) => b.size - a.size)
    .slice(0, most)
    .map(([tag]) => tag);
}
