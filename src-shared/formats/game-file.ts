/**
 * A game that the DM has defined, as one YAML file. The YAML library is large, so the window must import this file
 * on demand.
 */

import { kebabCase } from 'es-toolkit';
import { Document } from 'yaml';
import type { RawFields } from '../forms/values';
import {
  BLANK_DEFINITION,
  entriesIn,
  fieldsIn,
  isList,
  problemText,
  rawOf,
  SECTION_NAMES,
  SECTIONS,
  type Definition,
  type RawDefinition,
  type SectionName,
} from '../model/definition';
import { MOST_FORMER_NAMES } from '../model/definition/sheet';
import { SYSTEMS } from '../systems/registry';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { parseJson } from './campaign-lines';
import { checkGameSize, GAME_FORMAT, isGameText, MOST_GAME_BYTES } from './game-label';
import { whereToImport } from './share-file';
import { openSheetFile, textOf } from './sheet-file';
import { readYamlTree, refuseAt, type Pair, type Tree } from './yaml-tree';

export { GAME_EXTENSION } from './game-label';

/** The only internal field that a file holds, by which it finds a renamed stat in a campaign that has the old name. */
const FORMERLY = 'formerly';

const keysIn = (section: SectionName): string[] =>
  fieldsIn(section).flatMap(({ key, isInternal }) => (isInternal && key !== FORMERLY ? [] : key));

/** A number is written without quotes, where it reads back the same. */
function written(section: SectionName, key: string, text: string): string | number {
  if (fieldsIn(section).find((field) => field.key === key)?.kind === 'toggle')
    return text === 'on' ? 'yes' : 'no';
  return /^(?:0|-?[1-9]\d{0,8})$/.test(text) ? Number(text) : text;
}

function writtenEntry({ names }: Definition, section: SectionName, raw: RawFields): object {
  const former = names.filter(
    (each) => each.section === section && each.key === raw.key && each.name !== raw.name,
  );
  const all: RawFields = {
    ...raw,
    [FORMERLY]: former
      .slice(-MOST_FORMER_NAMES)
      .map(({ name }) => name)
      .join(', '),
  };
  return Object.fromEntries(
    keysIn(section).flatMap((key) => (all[key] ? [[key, written(section, key, all[key])]] : [])),
  );
}

export function gameFileOf(definition: Definition): string {
  const raw = rawOf(definition);
  const sections = SECTION_NAMES.flatMap((name) => {
    const entries = entriesIn<RawFields>(raw[name]).map((entry) => writtenEntry(definition, name, entry));
    const value = isList(name) ? entries : (entries[0] ?? {});
    return Object.keys(value).length > 0 ? [{ [name]: value }] : [];
  });
  return [{ retcon: 'game', format: GAME_FORMAT }, ...sections]
    .map((part) => new Document(part).toString({ lineWidth: 110 }))
    .join('\n');
}

/** The pairs of a mapping under their known keys, however those are spelt: `below-zero`, `Below Zero` or `belowZero`. */
function pairsByKey(tree: Tree, known: readonly string[], where: string): Map<string, Pair> {
  const found = new Map<string, Pair>();
  if ('text' in tree && tree.text === '') return found;
  if (!('pairs' in tree))
    return refuseAt(tree, `${where} takes keys with their values, such as “${known[0]}: …”.`);
  for (const pair of tree.pairs) {
    const key =
      known.find((each) => kebabCase(each) === kebabCase(pair.key.slice(0, 100))) ??
      refuseAt(pair, `${where} has no “${pair.key.slice(0, 100)}”. Use ${oneOf(known)}.`);
    if (found.has(key)) refuseAt(pair, `“${key}” is given twice, here and on line ${found.get(key)?.line}.`);
    found.set(key, pair);
  }
  return found;
}

/** A list reads as its entries with commas between them, and `knife: 1d4` in it as `knife=1d4`. */
function fieldText(tree: Tree): string {
  if ('text' in tree) return tree.text;
  const parts =
    'items' in tree
      ? tree.items.map(fieldText)
      : tree.pairs.map(({ key, value }) => [key, fieldText(value)].filter(Boolean).join('='));
  return parts.join(', ');
}

/** One form as it was typed, and the lines of its fields. */
interface Entry {
  line: number;
  pairs: Map<string, Pair>;
}

const entryOf = (section: SectionName, tree: Tree): Entry => ({
  line: tree.line,
  pairs: pairsByKey(tree, keysIn(section), `“${section}”`),
});

/** An entry that has only a name may be just that name. */
function entriesOf(section: SectionName, tree: Tree): Entry[] {
  if (!isList(section)) return [entryOf(section, tree)];
  if ('text' in tree && tree.text === '') return [];
  if (!('items' in tree)) return refuseAt(tree, `“${section}” is a list. Start each entry with a dash.`);
  return tree.items.map((item) => {
    const { line } = item;
    const isName = 'text' in item && keysIn(section).includes('name');
    return entryOf(section, isName ? { line, pairs: [{ line, key: 'name', value: item }] } : item);
  });
}

function typedIn(section: SectionName, { pairs }: Entry): RawFields {
  const typed = [...pairs].map(([key, { value }]) => {
    const field = fieldsIn(section).find((each) => each.key === key);
    if (!('text' in value) && (field?.kind !== 'text' || field.formula || field.isProse))
      refuseAt(value, `“${key}” takes one value. If this is one, put quotes around it.`);
    return [key, fieldText(value)];
  });
  return Object.fromEntries(typed);
}

function refuseOtherFile(text: string): never {
  const [firstLine = ''] = text.split('\n', 1);
  if (/^\{"retcon": ?"campaign"/.test(firstLine))
    refuse('This is a campaign file: use Import a file, on the Campaigns screen.');
  return refuse(
    whereToImport(parseJson(firstLine)) ??
      'This is not a game from Retcon, which has the line “retcon: game”.',
  );
}

/** The format is checked before any other key, which a newer one may have changed. */
function checkFormat(tree: Tree): void {
  const pair = 'pairs' in tree ? tree.pairs.find(({ key }) => normalized(key) === 'format') : undefined;
  if (!pair) refuse(`It needs the line “format: ${GAME_FORMAT}”, under “retcon: game”.`);
  const format = Number(fieldText(pair.value));
  if (!Number.isInteger(format) || format < 1) refuseAt(pair, `The format is a number, such as 1.`);
  if (format > GAME_FORMAT)
    refuse(
      `A newer Retcon wrote it (format ${format}; this one reads up to ${GAME_FORMAT}). Update Retcon to import it.`,
    );
}

interface Reading {
  /** A field with a problem is no fault, since the editor shows that beside it. */
  keepsProblems?: boolean;
}

/** Checks a game's file, and gives every section, so that it replaces a whole game. A refusal names the first fault. */
export function readGameFile(text: string, { keepsProblems }: Reading = {}): Required<RawDefinition> {
  checkGameSize(text.length);
  const tidy = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (!isGameText(tidy)) refuseOtherFile(tidy);
  const tree = readYamlTree(tidy, MOST_GAME_BYTES);
  checkFormat(tree);
  const parts = pairsByKey(tree, ['retcon', 'format', ...SECTION_NAMES], 'A game');
  const entries = new Map(
    SECTION_NAMES.map((name) => [name, entriesOf(name, parts.get(name)?.value ?? { line: 1, text: '' })]),
  );
  const raw = Object.fromEntries(
    [...entries].map(([name, forms]) => {
      const { most = 1 } = SECTIONS[name] as { most?: number };
      if (forms[most]) refuseAt(forms[most], `${SECTIONS[name].title} can number at most ${most}.`);
      const typed = forms.map((form) => typedIn(name, form));
      return [name, isList(name) ? typed : typed[0]];
    }),
  ) as Required<RawDefinition>;

  const [problem] = SYSTEMS.flatMap(({ definable }) => definable?.read(raw, BLANK_DEFINITION).problems ?? []);
  if (!problem || keepsProblems) return raw;
  const entry = entries.get(problem.section)?.[problem.place];
  return refuseAt(entry?.pairs.get(problem.key) ?? entry ?? tree, problemText(raw, problem));
}

/** The same for a file in any of the usual encodings. */
export async function openGameFile(bytes: Uint8Array, reading?: Reading): Promise<Required<RawDefinition>> {
  checkGameSize(bytes.length);
  const file = await openSheetFile(bytes, '');
  return readGameFile('bytes' in file ? textOf(file) : '', reading);
}
