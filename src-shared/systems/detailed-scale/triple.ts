/** The hit bonus, damage bonus and armor class bonus of a magical or high quality weapon, as in a “3-2-1” sword. */
import { z } from 'zod';
import { text } from '../../forms/specs';
import { refuse } from '../../util/refusal';

const tripleSchema = z.tuple([z.int(), z.int(), z.int()]);
type Triple = z.infer<typeof tripleSchema>;

/** Reads "3-2-1". With slashes or commas between them the figures can be negative, as in "-1/0/0". */
function readTriple(text: string): Triple {
  const parts = text
    .replace(/[−–]/g, '-')
    .replace(/\s/g, '')
    .split(/[/,]/.test(text) ? /[/,]/ : '-');
  if (text.trim() === '') return [0, 0, 0];
  if (parts.length !== 3 || !parts.every((part) => /^[+-]?\d{1,2}$/.test(part)))
    refuse(`Give three figures, for hit, damage and AC, such as 3-2-1, not “${text}”.`);
  return parts.map((part) => Number(part) + 0) as Triple;
}

export const tripleText = (triple: Triple): string =>
  triple.every((value) => value === 0) ? '' : triple.join(triple.some((value) => value < 0) ? '/' : '-');

export const TRIPLE = text('Magic or quality', 14, {
  default: [0, 0, 0],
  blank: '0-0-0',
  help: 'To hit, to damage and to AC.',
  schema: tripleSchema,
  check: readTriple,
  parse: readTriple,
  print: tripleText,
});
