/** Parses JSON and YAML, within the limits, and says where either is broken. */

import { parseDocument } from 'yaml';
import { refuse } from '../../../../../util/refusal';
import { DEEPEST_NESTING } from '../draft/limits';

export const TOO_DEEP = `It is nested more than ${DEEPEST_NESTING} deep, which no stat block is.`;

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

export function parsedJson(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position && text.slice(0, Number(position)).split('\n').length;
    return refuse(
      `It is not valid JSON${line ? `, at line ${line}` : `: ${message.replace(/ is not valid JSON$/, '').replace(/\s+/g, ' ')}`}.`,
    );
  }
}

/** `first` is the number of its first line in the whole text. */
export function parsedYaml(text: string, first: number): unknown {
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
