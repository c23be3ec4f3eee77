/** Tells which layout a text is in, and reads it so: JSON, YAML, or a document that may hold either among its prose. */

import { attempt, refuse } from '../../../../util/refusal';
import { withCommas } from '../../../../util/text';
import { parsedJson, parsedYaml } from './data/parse';
import { draftsInData } from './data/records';
import { draftsInRows, rowsIn } from './data/rows';
import { allDrafts, leftOut, noDrafts, type Drafts } from './draft/draft';
import { MOST_CHARACTERS } from './draft/limits';
import { linesOf, rawLinesOf } from './text/lines';
import { draftsInText, proseOf } from './text/text';

const JSON_START = /^\s*(?:\[\s*){0,40}(?:\{\s*["}]|\[\s*["\]])|^\s*\[{3}/;
const YAML_KEY = /^(?:- +)?"?[a-z_]+"?:(?: |$)/;
const YAML_LINE = /^(?:$|[\s#-]|"?[\w -]{1,40}"?:)/;
const FENCE = /^([> ]*)(?:```|~~~)[`~]* ?(\w*)/;
const DATA_FENCES = ['statblock', 'yaml', 'yml', 'json'];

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
  const rows = rowsIn(lines);
  if (rows) {
    // A document may open with an index of its monsters, which is no spreadsheet of them.
    const document = draftsInDocument(lines);
    return document.blocks.some(({ figures }) => figures.kind) ? document : draftsInRows(rows);
  }
  const opening = lines.find((line) => !/^(?:\s*$|#|---)/.test(line)) ?? '';
  const strays = lines.filter((line) => !YAML_LINE.test(line));
  const isYaml =
    YAML_KEY.test(opening) && strays.length <= lines.length / 10 && !lines.some((line) => FENCE.test(line));
  const hasMatter = lines[0]?.trim() === '---' && lines.filter((line) => line.trim() === '---').length >= 2;
  if (!isYaml || (hasMatter && lines.filter((line) => line.startsWith('name:')).length < 2))
    return draftsInDocument(lines);
  const yaml = draftsInYamlFile(lines);
  if (countOf(yaml) > 0) return yaml;
  const document = draftsInDocument(lines);
  return countOf(document) > 0 ? document : yaml;
}
