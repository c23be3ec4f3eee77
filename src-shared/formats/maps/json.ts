import { z } from 'zod';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';

// Node and the browser both have this, but neither's types are loaded here.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const DEEPEST_NESTING = 32;
const MOST_VALUES = 3_000_000;

export const NOT_A_MAP =
  'It is not a map that Retcon reads: Universal VTT, One Page Dungeon JSON, donjon JSON, PNG, JPEG or WebP.';

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - slashes - 1] === '\\') slashes++;
    if (slashes % 2 === 0) return end;
  }
  return text.length;
}

/** Refuses JSON that would be too costly to parse, and says whether every bracket is closed. */
function isWhole(text: string): boolean {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = endOfString(text, at);
    else if (mark === '}' || mark === ']') depth--;
    else if (mark === ',' || mark === '{' || mark === '[') {
      if (mark !== ',' && ++depth > DEEPEST_NESTING)
        refuse(`It is nested more than ${DEEPEST_NESTING} deep, which no map is.`);
      if (++values > MOST_VALUES)
        refuse(`It holds more than ${withCommas(MOST_VALUES)} values, the most that Retcon reads.`);
    }
  }
  return depth <= 0;
}

export function readJsonObject(bytes: Uint8Array): Record<string, unknown> {
  const text = new TextDecoder().decode(bytes).trim();
  if (text === '') refuse('It is empty.');
  if (!text.startsWith('{')) refuse(NOT_A_MAP);
  if (!isWhole(text)) refuse('It is cut short. Download or export it again.');
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const line = position && text.slice(0, Number(position)).split('\n').length;
    return refuse(`It is not valid JSON${line ? `, at line ${line}` : ''}. If it is a map, export it again.`);
  }
}

/** Some writers put their numbers in quotes. */
export const numeric = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  z.number(),
);
export const whole = numeric.pipe(z.int());
export const pointSchema = z.object({ x: numeric, y: numeric });

/** A list that may be missing. */
export const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

export const wordsSchema = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((words) => String(words ?? ''));

/** `kind` is what the file has been recognised as. */
export function shaped<Shape>(schema: z.ZodType<Shape>, json: unknown, kind: string): Shape {
  const { success, data, error } = schema.safeParse(json);
  if (success) return data;
  const path = error.issues[0]?.path.join('.');
  return refuse(`It looks like a ${kind} map, but “${path}” is missing or damaged.`);
}
