/** Reads YAML, or JSON, as text with the line that each part is on. No word is taken for a number, a date or a truth. */

import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser, type CST } from 'yaml';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';

const DEEPEST_NESTING = 16;
const MOST_ALIASES = 100;
/** Keys, values, punctuation and the spaces between them. */
const MOST_TOKENS = 150_000;

export type Tree = { line: number } & ({ text: string } | { items: Tree[] } | { pairs: Pair[] });

export interface Pair {
  line: number;
  key: string;
  value: Tree;
}

export const refuseAt = ({ line }: { line: number }, reason: string): never =>
  refuse(`Line ${line}: ${reason}`);

const TOO_DEEP = `It is nested more than ${DEEPEST_NESTING} levels deep.`;

/** The limits are checked as the text is parsed, so that a file past them is refused at once. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > DEEPEST_NESTING) refuseAt(lines.linePos(parser.offset), TOO_DEEP);
    if (++count > MOST_TOKENS) refuse(`It has more than ${withCommas(MOST_TOKENS)} keys, values and marks.`);
  }
  yield* parser.end();
}

const NEEDS_QUOTES =
  'Check the indentation, and put quotes around text that has a colon or starts with a sign.';

const NEEDS_SPACES = 'It has no-break spaces, as text from a web page may. Replace them with plain ones.';

/** `longest` limits all of the text together, which aliases could otherwise multiply. */
export function readYamlTree(text: string, longest: number): Tree {
  const lines = new LineCounter();
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  const documents = [...composer.compose(tokensOf(text, lines))];
  const [error] = documents.flatMap(({ errors }) => errors);
  const hint = /[:-]\u00a0|^ *\u00a0/m.test(text) ? NEEDS_SPACES : NEEDS_QUOTES;
  if (error) refuseAt(lines.linePos(error.pos[0]), `This is not valid YAML: ${error.message}. ${hint}`);
  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value);
  if (second) refuseAt(lines.linePos(second.range[0]), 'A second document begins here. Keep one to a file.');
  const used = { aliases: 0, parts: 0, length: 0 };

  function treeOf(node: unknown, outer: number, depth: number): Tree {
    const start = (node as { range?: number[] } | null)?.range?.[0];
    const line = start === undefined ? outer : lines.linePos(start).line;
    if (depth > DEEPEST_NESTING) refuseAt({ line }, TOO_DEEP);
    if (++used.parts > MOST_TOKENS || used.length > longest)
      refuseAt({ line }, 'Its aliases repeat more than a file can hold.');
    if (isAlias(node) && document) {
      if (++used.aliases > MOST_ALIASES) refuseAt({ line }, `It has more than ${MOST_ALIASES} aliases.`);
      const named = node.resolve(document) ?? refuseAt({ line }, `No anchor is called “${node.source}”.`);
      return treeOf(named, line, depth + 1);
    }
    if (isSeq(node)) return { line, items: node.items.map((item) => treeOf(item, line, depth + 1)) };
    if (isMap(node)) {
      const pairs = node.items.map((pair): Pair => {
        const key = treeOf(pair.key, line, depth + 1);
        if (!('text' in key)) return refuseAt(key, 'A key must be plain text.');
        return { line: key.line, key: key.text, value: treeOf(pair.value, key.line, depth + 1) };
      });
      return { line, pairs };
    }
    const written = isScalar(node) ? (node.source ?? '') : '';
    used.length += written.length;
    const isNull = isScalar(node) && node.type === 'PLAIN' && /^(?:~|null)$/.test(written);
    return { line, text: isNull ? '' : written };
  }

  return treeOf(document?.contents, 1, 0);
}
