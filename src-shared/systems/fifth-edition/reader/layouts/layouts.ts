/** Tells which layout a text is in, and reads it so: JSON, YAML, or a document that may hold either among its prose. */

import { parseDocument } from 'yaml';
import { attempt, refuse } from '../../../../util/refusal';
import { withCommas } from '../../../../util/text';
import { draftsInData, TOO_DEEP } from './data/records';
import { allDrafts, leftOut, noDrafts, type Drafts } from './draft/draft';
import { DEEPEST_NESTING, MOST_CHARACTERS } from './draft/limits';
import { linesOf, rawLinesOf } from './text/lines';
import { draftsInText, proseOf } from './text/text';

const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[[{"\]](?!\w+[\w ]*\]\]))/;
const YAML_KEY = /^(?:- +)?[a-z_]+:(?: |$)/;
const FENCE = /^([> ]*)(?:```|~~~)[`~]* ?(\w*)/;
const DATA_FENCES = ['statblock', 'yaml', 'yml', 'json'];

function checkNesting(text: string): void {
  let depth = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '\\') at++;
    else if (mark === '"' || mark === '\n') isQuoted = mark === '"' && !isQuoted;
    else if (isQuoted) continue;
    else if (mark === '}' || mark === ']') depth = Math.max(0, depth - 1);
    else if ((mark === '{' || mark === '[') && ++depth > DEEPEST_NESTING) refuse(TOO_DEEP);
  }
}

function parsedJson(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = position && text.slice(0, Number(position)).split('\n').length;
    return refuse(`It is not valid JSON${line ? `, at line ${line}` : ', and may be cut short'}.`);
  }
}

/** `first` is the number of its first line in the whole text. */
function parsedYaml(text: string, first: number): unknown {
  checkNesting(text);
  if (new RegExp(`^(?: {${DEEPEST_NESTING * 4}}| *(?:[-?] +){${DEEPEST_NESTING}})`, 'm').test(text))
    refuse(TOO_DEEP);
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error)
    refuse(
      `It is not valid YAML, at line ${first + text.slice(0, error.pos[0]).split('\n').length - 1}: ${error.message}.`,
    );
  try {
    // An alias may lead back to itself, which only writing the data out shows.
    return JSON.parse(JSON.stringify(document.toJS() ?? null));
  } catch {
    return refuse('Its YAML has an alias that cannot be followed.');
  }
}

function draftsInYaml(lines: readonly string[], first: number): Drafts {
  const source = lines.join('\n');
  const place = `Line ${first}`;
  const read = attempt(() => draftsInData(parsedYaml(source, first), { place, source }));
  if (read.kind === 'value') return read.value;
  return {
    ...noDrafts(),
    warnings: [leftOut(place, /^[- ]*name: *"?([^"\n]*)/m.exec(source)?.[1] ?? '', read.reason)],
  };
}

/** Each document of a file, and each item of a list at its top, is read by itself, so that one slip costs one block. */
function draftsInYamlFile(lines: readonly string[]): Drafts {
  const isList = lines.find((line) => YAML_KEY.test(line))?.startsWith('-');
  const starts = lines.flatMap((line, at) =>
    at === 0 || line.startsWith('---') || (isList && line.startsWith('- ')) ? at : [],
  );
  return allDrafts(starts.map((from, nth) => draftsInYaml(lines.slice(from, starts[nth + 1]), from + 1)));
}

const countOf = ({ blocks, spells }: Drafts): number => blocks.length + spells.length;

/** Reads front matter and fenced data, and then the rest as text. */
function draftsInDocument(lines: readonly string[]): Drafts {
  const rest = [...lines];
  const found: Drafts[] = [];
  const matterEnd =
    lines[0]?.trim() === '---' && /^[\w-]+:/.test(lines[1] ?? '')
      ? lines.findIndex((line, at) => at > 0 && line.trim() === '---')
      : -1;
  if (matterEnd > 0) {
    const matter = draftsInYaml(lines.slice(1, matterEnd), 2);
    if (lines.slice(1, matterEnd).some((line) => /^statblock: *true/.test(line)) || countOf(matter) > 0)
      found.push(matter);
    rest.fill('', 0, matterEnd + 1);
  }
  const inMatter = found.length;
  for (let at = matterEnd + 1; at < lines.length; at++) {
    const [fence, margin = '', language = ''] = FENCE.exec(lines[at] ?? '') ?? [];
    if (!fence) continue;
    rest[at] = '';
    if (!DATA_FENCES.includes(language)) continue;
    const from = at + 1;
    do at++;
    while (at < lines.length && !FENCE.test(lines[at] ?? ''));
    found.push(
      draftsInYaml(
        lines.slice(from, at).map((line) => line.slice(margin.length)),
        from + 1,
      ),
    );
    rest.fill('', from, at + 1);
  }
  const text = draftsInText(rest);
  // Front matter often repeats a few figures of the block below it, for searching.
  const isRepeated = found.slice(inMatter).some(countOf) || countOf(text) > 0;
  const isSummary = isRepeated && !found[0]?.blocks[0]?.entries.length;
  const data = allDrafts(found.slice(isSummary ? inMatter : 0));
  const [first] = data.blocks;
  if (first && countOf(text) === 0) first.notes = [...first.notes, ...proseOf(linesOf(rest))];
  return allDrafts([data, text]);
}

export function draftsIn(whole: string): Drafts {
  if (whole.length > MOST_CHARACTERS)
    refuse(`It is longer than ${withCommas(MOST_CHARACTERS)} characters, the most that Retcon reads.`);
  const text = whole.replace(/^\ufeff/, '');
  if (JSON_START.test(text)) return draftsInData(parsedJson(text));
  const lines = rawLinesOf(text);
  const opening = lines.find((line) => !/^(?:\s*$|#|---)/.test(line)) ?? '';
  const isYaml = YAML_KEY.test(opening) && !lines.some((line) => FENCE.test(line));
  const hasMatter = lines[0]?.trim() === '---' && lines.filter((line) => line.trim() === '---').length >= 2;
  if (!isYaml || (hasMatter && lines.filter((line) => line.startsWith('name:')).length < 2))
    return draftsInDocument(lines);
  const yaml = draftsInYamlFile(lines);
  if (countOf(yaml) > 0) return yaml;
  const document = draftsInDocument(lines);
  return countOf(document) > 0 ? document : yaml;
}
