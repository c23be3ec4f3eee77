/** Faces and sums that were thrown at the table, as they follow `dice` in a command. */
import { z } from 'zod';
import { refuse } from '../util/refusal';
import { formatNumber } from '../util/text';
import { dieAt, type DiceSource, type Die, type DieKey } from './die';
import { canComeTo, poolBounds, poolText, type Pool } from './pool';
import { isPlain } from './terms';

/** A number, the sign on a Fudge die, or a sum in place of several faces. */
export const typedFaceSchema = z.union([z.int(), z.enum(['+', '-']), z.object({ total: z.int() })]);
export type TypedFace = z.infer<typeof typedFaceSchema>;

const NUMBER = /^[+-]?\d{1,10}$/;

export const withPlainMinus = (text: string): string => text.replace(/[−–]/g, '-');

function parseFace(part: string): TypedFace[] {
  if (NUMBER.test(part)) return [Number(part) + 0];
  if (/^[+0-]+$/.test(part)) return [...part].map((sign) => (sign === '+' || sign === '-' ? sign : 0));
  const total = /^total:(.*)$/.exec(part)?.[1] ?? refuse(`“${part}” is not the face of a die.`);
  return NUMBER.test(total)
    ? [{ total: Number(total) + 0 }]
    : refuse(`“${part}” needs a whole number, as in total:14.`);
}

/** Reads faces as people call them out: "4,4,2", "4 4 2", "+ - 0 +" or "17, total:9". */
export const parseFaces = (text: string): TypedFace[] =>
  withPlainMinus(text)
    .replace(/\btotal\s*[:=]?\s*/gi, 'total:')
    .split(/[\s,;]+/)
    .filter((part) => part !== '')
    .flatMap(parseFace);

function fudgeDie(key: DieKey, face: number | '+' | '-'): Die {
  const value = face === '+' ? 1 : face === '-' ? -1 : face;
  if (Math.abs(value) > 1) refuse(`A dF has no ${face}: its faces are +, 0 and −.`);
  return dieAt(key, value + 2, true);
}

export function typedDie(key: DieKey, face: number | '+' | '-'): Die {
  const { sides } = key;
  if (key.fudge) return fudgeDie(key, face);
  // These dice print their highest face as 0 or 00.
  if (face === 0 && (sides === 10 || sides === 100)) return dieAt(key, sides, true);
  if (typeof face !== 'number' || !Number.isInteger(face) || face < 1 || face > sides)
    refuse(`A d${sides} has no ${face}: its faces are 1 to ${sides}.`);
  return dieAt(key, face, true);
}

/** Such as "3 to 18". */
export function rangeText(pool: Pool): string {
  const { least, most } = poolBounds(pool);
  const isOpen = pool.some(({ explode, keep, sign }) => explode === 'chain' && !keep && sign > 0);
  return isOpen ? `${formatNumber(least)} or more` : `${formatNumber(least)} to ${formatNumber(most)}`;
}

/** A sum for a whole pool, recorded under the key of its first die. The sum of one ordinary die is its face. */
export function calledDie(key: DieKey, pool: Pool | undefined, total: number): Die {
  const [term, second] = pool ?? [];
  if (!pool || !term)
    refuse(`A total cannot stand for the rest of these dice. Give each face, or one total for them all.`);
  if (!second && term.count === 1 && isPlain(term)) return typedDie(key, total);
  const called = poolText(pool);
  if (!canComeTo(pool, total)) {
    const { least, most } = poolBounds(pool);
    const range = total < least || total > most ? `: it comes to ${rangeText(pool)}` : '';
    refuse(`${called} cannot come to ${formatNumber(total)}${range}.`);
  }
  return { ...dieAt(key, total, true), called };
}

/** Hands out faces and sums in the order that the rules ask for them. It serves one run of one step. */
export function typedInOrder(faces: readonly TypedFace[]): DiceSource {
  let taken = 0;
  return (key) => {
    const face = faces[taken++];
    if (face === undefined) return undefined;
    return typeof face === 'object' ? calledDie(key, key.pool, face.total) : typedDie(key, face);
  };
}
