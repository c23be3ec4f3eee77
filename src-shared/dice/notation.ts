import { z } from 'zod';
import { reasonAgainst, refuse } from '../refusal';

export interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  keep?: { end: 'highest' | 'lowest'; count: number };
  /** A top face earns another die. In a chain, so does the top face of that die. */
  explode?: 'chain' | 'once';
}

export interface Formula {
  dice: DiceTerm[];
  flat: number;
}

const DICE_LIMITS = { characters: 200, dice: 100, sides: 1000, flat: 1_000_000 } as const;

const TERM = /\s*([+-])?\s*(?:(\d+)?\s*d\s*(\d+|%)((?:\s*(?:k\s*[hl]?\s*\d*|!\s*o?))*)|(\d+))\s*/y;
const SUFFIX = /k([hl]?)(\d*)|!(o?)/g;
const EXAMPLES = 'Write dice like 2d6+3, 4d6kh3 or 3d8!.';

function diceTerm(sign: 1 | -1, count: number, sides: number, suffixes: string): DiceTerm {
  if (count < 1) refuse('Roll at least one die.');
  if (sides < 2 || sides > DICE_LIMITS.sides)
    refuse(`A die has 2 to ${DICE_LIMITS.sides} sides, not ${sides}.`);
  const term: DiceTerm = { sign, count, sides };
  for (const [suffix, end, kept, once] of suffixes.replace(/\s/g, '').matchAll(SUFFIX)) {
    const explodes = suffix.startsWith('!');
    if (explodes ? term.explode : term.keep)
      refuse(`Dice can ${explodes ? 'explode' : 'be kept'} in only one way.`);
    if (explodes) term.explode = once ? 'once' : 'chain';
    else term.keep = { end: end === 'l' ? 'lowest' : 'highest', count: Number(kept || 1) };
  }
  if (term.keep && (term.keep.count < 1 || term.keep.count > count)) {
    refuse(`You cannot keep ${term.keep.count} of ${count}d${sides}.`);
  }
  return term;
}

export function parseFormula(text: string): Formula {
  if (text.length > DICE_LIMITS.characters)
    refuse(`A roll is at most ${DICE_LIMITS.characters} characters long.`);
  const source = text.trim().toLowerCase().replace(/[−–]/g, '-');
  if (source === '') refuse(`Say what to roll. ${EXAMPLES}`);

  const formula: Formula = { dice: [], flat: 0 };
  for (let at = 0; at < source.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const match = TERM.exec(source);
    if (!match || (at > 0 && !match[1])) {
      refuse(`“${source.slice(at)}” is not a die or a number that can be added. ${EXAMPLES}`);
    }
    const [, operator, count = '1', sides, suffixes = '', flat] = match;
    const sign = operator === '-' ? -1 : 1;
    if (sides)
      formula.dice.push(diceTerm(sign, Number(count), sides === '%' ? 100 : Number(sides), suffixes));
    else if (Number(flat) > DICE_LIMITS.flat) refuse(`A number in a roll is at most ${DICE_LIMITS.flat}.`);
    else formula.flat += sign * Number(flat);
  }
  if (formula.dice.reduce((total, term) => total + term.count, 0) > DICE_LIMITS.dice) {
    refuse(`One roll holds at most ${DICE_LIMITS.dice} dice.`);
  }
  return formula;
}

export const formulaSchema = z.string().refine((text) => reasonAgainst(() => parseFormula(text)) === null);

function termText({ sign, count, sides, keep, explode }: DiceTerm): string {
  const exploding = explode ? { chain: '!', once: '!o' }[explode] : '';
  const keeping = keep ? `k${keep.end.charAt(0)}${keep.count}` : '';
  return `${sign < 0 ? '-' : '+'}${count}d${sides}${exploding}${keeping}`;
}

export function formulaText({ dice, flat }: Formula): string {
  const added = flat === 0 && dice.length > 0 ? '' : `${flat < 0 ? '' : '+'}${flat}`;
  return (dice.map(termText).join('') + added).replace(/^\+/, '');
}

export const plainDice = (count: number, sides: number): Formula => ({
  dice: [{ sign: 1, count, sides }],
  flat: 0,
});

export const diceOnly = ({ dice }: Formula): Formula => ({ dice, flat: 0 });

/** What the dice show when each lands on its best face, without exploding. */
export const bestRoll = ({ dice, flat }: Formula): number =>
  dice.reduce(
    (total, term) => total + (term.keep?.count ?? term.count) * (term.sign > 0 ? term.sides : -1),
    flat,
  );
