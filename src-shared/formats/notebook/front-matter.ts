/** Reads and writes the YAML at the top of a note. A list or a map that is a field's value is kept as one line of YAML. */

import { NOTE_KINDS, NOTE_LIMITS } from '../../prep/notes';
import { attempt, refuse } from '../../util/refusal';
import { readYamlTree, refuseAt, type Tree } from '../yaml-tree';
import type { Content } from './model';

export type Matter = Omit<Content, 'text' | 'pictures'> & {
  /** The keys that an export adds, without their "retcon-". */
  own: Partial<Record<OwnKey, string>>;
};

const OWN_KEYS = [
  'id',
  'version',
  'title',
  'folder',
  'pinned',
  'about',
  'table',
  'links',
  'pictures',
] as const;
type OwnKey = (typeof OWN_KEYS)[number];

const KIND_KEYS = ['type', 'kind', 'retcon-kind'];
/** Goes before the name of a field that would otherwise be read as something else. */
const FIELD_PREFIX = 'retcon-field-';
const TAGS = /^tags?$/i;
const ALIASES = /^alias(?:es)?$/i;
const LONGEST_MATTER = 1_000_000;

const OPENING = /^---[ \t]*\n/;
const CLOSING = /(?:^|\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** The YAML begins with an empty line in place of the dashes, so that its lines are numbered as in the file. */
export function splitMatter(file: string): { yaml: string; body: string } | undefined {
  const opening = OPENING.exec(file)?.[0];
  const rest = file.slice(opening?.length);
  const closing = opening === undefined ? null : CLOSING.exec(rest);
  if (!closing) return undefined;
  return { yaml: `\n${rest.slice(0, closing.index)}\n`, body: rest.slice(closing.index + closing[0].length) };
}

const PLAIN = /^(?!null$)-?[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} .'’()/+_-]*[\p{L}\p{M}\p{N}.)])?$/u;

const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const scalar = (text: string): string => (PLAIN.test(text) ? text : quoted(text));

function inOneLine(tree: Tree): string {
  if ('text' in tree) return scalar(tree.text);
  if ('pairs' in tree)
    return `{${tree.pairs.map(({ key, value }) => `${scalar(key)}: ${inOneLine(value)}`).join(', ')}}`;
  const items = tree.items.map(inOneLine).join(', ');
  // The spaces keep a list of lists from looking like a link.
  return items.startsWith('[') ? `[ ${items} ]` : `[${items}]`;
}

/** To YAML, a [[link]] without quotes is a list in a list. */
function bareLink(tree: Tree): string | undefined {
  const [inner, ...others] = 'items' in tree ? tree.items : [];
  const [name, ...more] = inner && 'items' in inner ? inner.items : [];
  return name && 'text' in name && others.length + more.length === 0 ? `[[${name.text}]]` : undefined;
}

const fieldText = (tree: Tree): string => ('text' in tree ? tree.text : (bareLink(tree) ?? inOneLine(tree)));

const itemsOf = (tree: Tree): string[] =>
  'text' in tree ? [tree.text] : 'items' in tree ? tree.items.flatMap(itemsOf) : [inOneLine(tree)];

const namesIn = (tree: Tree, separator: RegExp): string[] =>
  'text' in tree ? tree.text.split(separator) : itemsOf(tree);

const kindIn = (text: string): Content['kind'] =>
  NOTE_KINDS.find((kind) => kind === text.trim().toLowerCase());

/** YAML would take "tags: #a #b" for a comment, although people write it. */
const withBareTags = (yaml: string): string =>
  yaml.replace(/^tags?:.*(?:\n[ \t]*- .*)*/gim, (tags) =>
    tags.includes('"') ? tags : tags.replace(/(?<=[\s,[])#(?=[\p{L}\p{N}])/gu, ''),
  );

/** Gives nothing for text that merely stands between two rules. */
export function readMatter(yaml: string): Matter | undefined {
  if (yaml.trim() !== '' && !/^[^\s#].*:|^#/m.test(yaml)) return undefined;
  const tree = readYamlTree(withBareTags(yaml), LONGEST_MATTER);
  if (!('pairs' in tree))
    return 'text' in tree && tree.text === '' && !/^#/m.test(yaml) ? { own: {} } : undefined;
  const kindPair = tree.pairs.find(
    ({ key, value }) => KIND_KEYS.includes(key.toLowerCase()) && kindIn(itemsOf(value).join()),
  );
  const own: Matter['own'] = {};
  const fields = new Map<string, string>();
  let tags: string[] = [];
  let aliases: string[] = [];
  for (const pair of tree.pairs) {
    const { key, value } = pair;
    const ownKey = OWN_KEYS.find((each) => key === `retcon-${each}`);
    const field = key.startsWith(FIELD_PREFIX) ? key.slice(FIELD_PREFIX.length) : key;
    if (ownKey) own[ownKey] = fieldText(value);
    else if (TAGS.test(key)) tags = tags.concat(namesIn(value, /[\s,]+/));
    else if (ALIASES.test(key)) aliases = aliases.concat(namesIn(value, /,/));
    else if (fields.has(field)) refuseAt(pair, `The key “${key}” is there twice.`);
    else if (field === '__proto__') refuseAt(pair, `A field cannot be called “${field}”.`);
    else if (pair !== kindPair) fields.set(field, fieldText(value));
  }
  if (fields.size > NOTE_LIMITS.fields) refuse(`A note can have at most ${NOTE_LIMITS.fields} fields.`);
  const kind = kindPair && kindIn(itemsOf(kindPair.value).join());
  return { own, kind, tags, aliases, fields: Object.fromEntries(fields) };
}

/** Whether a field's text is a list or a map as `readMatter` keeps it, and so goes out as one. */
function isCollection(text: string): boolean {
  if (!/^(?:\[(?!\[)|\{).*[\]}]$/.test(text)) return false;
  const read = attempt(() => readYamlTree(`key: ${text}`, LONGEST_MATTER));
  const value = read.kind === 'value' && 'pairs' in read.value ? read.value.pairs[0]?.value : undefined;
  return value !== undefined && fieldText(value) === text;
}

function fieldLine(key: string, value: string): string {
  const isKind = KIND_KEYS.includes(key.toLowerCase()) && kindIn(value.replace(/[[\]"]/g, ''));
  const isTaken = isKind || TAGS.test(key) || ALIASES.test(key) || /^retcon-/i.test(key);
  const name = scalar(isTaken ? FIELD_PREFIX + key : key);
  return value === '' ? `${name}:` : `${name}: ${isCollection(value) ? value : scalar(value)}`;
}

const listLines = (key: string, items: readonly string[] = []): string[] =>
  items.length > 0 ? [`${key}:`, ...items.map((item) => `  - ${scalar(item)}`)] : [];

export function writeMatter({ kind, tags, aliases, fields = {}, own }: Matter): string {
  const kindKey = KIND_KEYS.find((key) => key.startsWith('retcon-') || !Object.hasOwn(fields, key));
  return [
    '---',
    ...(kind ? [`${kindKey}: ${kind}`] : []),
    ...listLines('tags', tags),
    ...listLines('aliases', aliases),
    ...Object.entries(fields).map(([key, value]) => fieldLine(key, value)),
    ...OWN_KEYS.flatMap((key) => (own[key] === undefined ? [] : `retcon-${key}: ${scalar(own[key])}`)),
    '---\n',
  ].join('\n');
}
