/** Rewrites the blocks and page breaks of Homebrewery and GM Binder as the Markdown that Retcon draws. */

const BREAK = /^\s*(?:\\(?:page|column)(?:break)?(?:num)?(?:\s*\{.*\})?|:+|\{\{pageNumber[^}]*\}\})\s*$/i;
const OPENING = /^\s*(?:\{\{(?!.*\}\})(\S*)(.*)|<div\b([^>]*)>\s*)$/;
const CLOSING = /(?:\}\}|<\/div>)\s*$/;
const ONE_LINE_BOX = /^[ \t]*\{\{((?:descriptive|note)\S*) (.*)\}\}[ \t]*$/gm;
const HTML_COMMENT = /<!--((?:(?!<!--)[^])*?)-->/g;
const NUMBERED_HEADING = /^#{1,4} (?:Area |Room )?[A-Z]?\d/;
const EMPTY_FENCE = /^```\n```$/gm;

function calloutFor(classes: string): string | null {
  if (/\b(?:secret|gm|dm)\b/i.test(classes)) return 'secret';
  if (/\bnote\b/i.test(classes)) return 'note';
  return /\b(?:descriptive|read-?aloud|boxed)\b/i.test(classes) ? 'read-aloud' : null;
}

export function plainMarkdown(source: string): string {
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u202F]/g, ' ')
    .replace(/(?<=\S)[ \t]$/gm, '')
    .replace(HTML_COMMENT, '%%$1%%')
    .replace(EMPTY_FENCE, '')
    .replace(ONE_LINE_BOX, '{{$1\n$2\n}}');
  const lines: string[] = [];
  /** For each block that is open, whether it is drawn as a callout. */
  const open: boolean[] = [];
  let marks = '';
  const add = (line: string): number => lines.push(line === '' ? marks.trimEnd() : marks + line);

  for (const line of text.split('\n')) {
    const [opening, classes = '', rest = '', attributes = ''] = OPENING.exec(line.trimEnd()) ?? [];
    // A box that was never closed must not take in the rooms after it, to be read aloud.
    if (marks !== '' && (line.startsWith('\\page') || NUMBERED_HEADING.test(line))) {
      open.length = 0;
      marks = '';
    }
    if (BREAK.test(line)) add('');
    else if (opening !== undefined && open.length < 10) {
      const callout = calloutFor(classes + attributes);
      add('');
      open.push(callout !== null);
      if (callout) {
        marks += '> ';
        add(`[!${callout}]`);
      }
      if (rest.trim()) add(rest.trim());
    } else if (open.length > 0 && CLOSING.test(line) && !/\{\{|<div/.test(line)) {
      const last = line.replace(CLOSING, '');
      if (last.trim()) add(last);
      if (open.pop()) marks = marks.slice(2);
      add('');
    } else add(line.replace(/^(#{2,6})(?=[\p{L}\d])/u, '$1 '));
  }
  return lines.join('\n');
}
