/** Finds what a text refers to, in either syntax, and the file of a folder that each reference means. */

import { groupBy, minBy } from 'es-toolkit';
import { linksIn, withoutCode, type WikiLink } from '../../markdown/wiki-links';
import { folderOf, nameOf, pathKey } from './listing';

/** `name` is without its percent escapes. */
export interface Reference extends WikiLink {
  isWiki: boolean;
  source: string;
}

const MARKDOWN_LINK =
  /(!?)(?<!\\)\[([^[\]\n]{0,999})\]\( ?(?:<([^<>\n]{1,999})>|((?:[^\s()]|\([^\s()]{0,99}\)){1,999}))(?: "[^"\n]{0,999}")? ?\)/g;

export const isUrl = (name: string): boolean => /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(name);

function unescaped(target: string): string {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}

function markdownLinksIn(text: string): WikiLink[] {
  if (!text.includes('](')) return [];
  return [...withoutCode(text).matchAll(MARKDOWN_LINK)].flatMap((match) => {
    const [whole, mark = '', { length } = '', bracketed, bare = ''] = match;
    const target = bracketed ?? bare;
    if (isUrl(target)) return [];
    const [name = '', ...heading] = target.split('#').map(unescaped);
    const from = match.index;
    const label = text.slice(from + mark.length + 1, from + mark.length + 1 + length);
    return {
      from,
      to: from + whole.length,
      name,
      heading: heading.join('#'),
      label,
      isEmbedded: mark === '!',
    };
  });
}

export function referencesIn(text: string): Reference[] {
  const of = (links: WikiLink[], isWiki: boolean): Reference[] =>
    links.map((link) => ({ ...link, isWiki, source: text.slice(link.from, link.to) }));
  return [...of(linksIn(text), true), ...of(markdownLinksIn(text), false)]
    .sort((a, b) => a.from - b.from)
    .filter(({ from }, at, all) => from >= (all[at - 1]?.to ?? 0));
}

/** Puts what `replace` gives, if anything, in the place of each reference. */
export function replaceReferences(text: string, replace: (found: Reference) => string | undefined): string {
  let result = '';
  let end = 0;
  for (const found of referencesIn(text)) {
    result += text.slice(end, found.from) + (replace(found) ?? found.source);
    end = found.to;
  }
  return result + text.slice(end);
}

/** A wiki link for a place in `text`. In a table's row, its bar must not end the cell. */
export function wikiLink(text: string, { from, name, heading, label, isEmbedded }: WikiLink): string {
  const before = text.slice(Math.max(0, from - 2000), from);
  const bar = /^[ >]*\|/.test(before.slice(before.lastIndexOf('\n') + 1)) ? '\\|' : '|';
  return `${isEmbedded ? '!' : ''}[[${name}${heading && `#${heading}`}${label && bar + label}]]`;
}

/** Follows "." and "..". A path that leaves the folder gives nothing. */
function followed(path: string): string | undefined {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts.join('/');
}

/** Finds a file as Obsidian does: beside the note, then from the top, then anywhere by the end of its path. */
export class FileFinder {
  readonly #byPath: Map<string, string>;
  readonly #byName: Map<string, string[]>;

  constructor(paths: readonly string[]) {
    this.#byPath = new Map(paths.map((path) => [pathKey(path), path]));
    this.#byName = new Map(Object.entries(groupBy(paths, (path) => `/${pathKey(nameOf(path))}`)));
  }

  namesakesOf(path: string): readonly string[] {
    return this.#byName.get(`/${pathKey(nameOf(path))}`) ?? [];
  }

  find(name: string, notePath: string): string | undefined {
    const wanted = pathKey(name).replaceAll('\\', '/');
    const here = pathKey(folderOf(notePath));
    for (const path of [`${here}/${wanted}`, wanted]) {
      const found = this.#byPath.get(followed(path) ?? '');
      if (found) return found;
    }
    const fitting = this.namesakesOf(wanted).filter((path) => pathKey(path).endsWith(`/${wanted}`));
    return minBy(fitting, (path) => (pathKey(path).startsWith(`${here}/`) ? 0 : 1e4) + path.length);
  }
}
