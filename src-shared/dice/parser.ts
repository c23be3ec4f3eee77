/**
 * Reads dice notation by recursive descent, one method to a line of the grammar:
 *
 *     sum     = product { ("+" | "-") product }
 *     product = { "+" | "-" } atom { ("*" | "x" | "/") { "+" | "-" } atom }
 *     atom    = dice { option } | number | "(" sum ")"
 *
 * A new option for dice is a row of OPTIONS. A new kind of operand, such as a name, is a branch of `atom`.
 */
import { sumBy } from 'es-toolkit';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';
import {
  boundsOf,
  diceTermsOf,
  facesOf,
  meets,
  negated,
  operate,
  type Comparison,
  type DiceTerm,
  type Formula,
  type Product,
} from './terms';

const LIMITS = {
  characters: 200,
  dice: 100,
  sides: 1000,
  number: 1_000_000,
  total: 1_000_000_000,
  brackets: 10,
  /** Of a die's faces. With more, rerolling could go on for too long. */
  shareRerolled: 3 / 4,
} as const;

const EXAMPLES = 'Write dice like 2d6+3, 4d6kh3 or 8d6/2.';

const SIGN = /\s*([+-])/y;
const OPERATOR = /\s*([*x/])/y;
const DICE = /\s*(\d+)?\s*d\s*(\d+|%|f)/y;
const NUMBER = /\s*(\d+)/y;
const OPENING = /\s*\(/y;
const CLOSING = /\s*\)/y;
const END = /\s*$/y;

const SYMBOLS: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/', '≥': '>=', '≤': '<=' };

interface DiceOption {
  pattern: RegExp;
  /** Completes "Dice can … in only one way". Two options with the same words exclude each other. */
  does: string;
  read(parts: (string | undefined)[]): Partial<DiceTerm>;
}

const comparison = (is: string = '=', to?: string): Comparison => ({
  is: is as Comparison['is'],
  to: Number(to),
});

const OPTIONS: readonly DiceOption[] = [
  {
    pattern: /\s*k\s*([hl])?\s*(\d+)?/y,
    does: 'be kept',
    read: ([end, count = '1']) => ({
      keep: { end: end === 'l' ? 'lowest' : 'highest', count: Number(count) },
    }),
  },
  {
    pattern: /(?:\s*d([hl])\s*|d(?=\d))(\d+)?/y,
    does: 'be kept',
    read: ([end, count = '1']) => ({
      drop: { end: end === 'h' ? 'highest' : 'lowest', count: Number(count) },
    }),
  },
  { pattern: /\s*!\s*(o)?/y, does: 'explode', read: ([once]) => ({ explode: once ? 'once' : 'chain' }) },
  {
    pattern: /\s*r([or])?\s*([<>]=?|=)?\s*(\d+)/y,
    does: 'be rerolled',
    read: ([how, is, to]) => ({ reroll: { ...comparison(is, to), once: how === 'o' } }),
  },
  {
    pattern: /\s*([<>]=?|=)\s*(\d+)/y,
    does: 'count successes',
    read: ([is, to]) => ({ success: comparison(is, to) }),
  },
];

function checkDice(term: DiceTerm): void {
  const { count, sides, fudge, keep, drop, reroll, explode, success } = term;
  const die = `d${fudge ? 'F' : sides}`;
  const meeting = (test: Comparison): number => facesOf(term).filter((face) => meets(face, test)).length;
  if (count < 1) refuse('Roll at least one die.');
  if (sides < 2 || sides > LIMITS.sides) refuse(`A die has 2 to ${LIMITS.sides} sides, not ${sides}.`);
  if (keep && (keep.count < 1 || keep.count > count))
    refuse(`You cannot keep ${keep.count} of ${count}${die}.`);
  if (drop && (drop.count < 1 || drop.count >= count))
    refuse(`You cannot drop ${drop.count} of ${count}${die}.`);
  if (fudge && explode) refuse('Fudge dice do not explode.');
  if (success && meeting(success) === 0)
    refuse(`No face of a ${die} is ${success.is}${success.to}. Successes are counted die by die.`);
  if (reroll && meeting(reroll) === 0) refuse(`A ${die} has no such face to reroll.`);
  if (reroll && !reroll.once && meeting(reroll) > sides * LIMITS.shareRerolled)
    refuse(`At most three quarters of a ${die}’s faces can be rerolled again and again. “ro” rerolls once.`);
}

function checkSize(formula: Formula): Formula {
  const { least, most } = boundsOf(formula);
  if (Math.max(-least, most) > LIMITS.total) refuse(`A roll comes to at most ${withCommas(LIMITS.total)}.`);
  return formula;
}

const opposite = ({ dice, flat }: Formula): Formula => ({ dice: dice.map(negated), flat: 0 - flat });

function productOf(left: Formula, operator: Product['operator'], right: Formula): Formula {
  if (operator === '/' && right.dice.length > 0)
    refuse('A roll can be divided by a number, but not by dice.');
  if (operator === '/' && right.flat === 0) refuse('A roll cannot be divided by 0.');
  return checkSize(
    left.dice.length + right.dice.length === 0
      ? { dice: [], flat: operate(left.flat, operator, right.flat) }
      : { dice: [{ sign: 1, left, operator, right }], flat: 0 },
  );
}

class Parser {
  #at = 0;
  #depth = 0;

  constructor(private readonly source: string) {}

  whole(): Formula {
    const formula = this.#sum();
    if (!this.#take(END)) this.#fail();
    return formula;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.source);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  /** Names the whole word at which reading stopped, since its first letter may have passed for an option. */
  #fail(): never {
    const read = this.source.slice(0, this.#at);
    const rest = this.source.slice(this.#at);
    if (rest === '') refuse(`A die or a number must follow “${read.at(-1)}”. ${EXAMPLES}`);
    const start = /^\p{L}/u.test(rest) ? (/\p{L}*$/u.exec(read)?.[0] ?? '') : '';
    const part = start + (/^.[^\s+*/()-]*/su.exec(rest.trimStart())?.[0] ?? '');
    if (part.startsWith(')') && this.#depth === 0) refuse('A bracket is closed that was never opened.');
    if (/^[<>=]+\d/.test(part)) refuse(`“${part}” counts successes, so it goes right after dice: 5d6>=5.`);
    return refuse(`“${part}” is not a die or a number that can go here. ${EXAMPLES}`);
  }

  #sum(): Formula {
    const formula = this.#product();
    for (let sign = this.#take(SIGN); sign; sign = this.#take(SIGN)) {
      const { dice, flat } = sign[1] === '-' ? opposite(this.#product()) : this.#product();
      formula.dice.push(...dice);
      formula.flat += flat;
    }
    return formula;
  }

  /** A leading minus is of the whole product, so that -8d6/2 takes away what 8d6/2 would add. */
  #product(): Formula {
    return this.#signed(() => {
      let formula = this.#atom();
      for (let operator = this.#take(OPERATOR); operator; operator = this.#take(OPERATOR)) {
        const right = this.#signed(() => this.#atom());
        formula = productOf(formula, operator[1] === '/' ? '/' : '*', right);
      }
      return formula;
    });
  }

  #signed(read: () => Formula): Formula {
    const sign = this.#take(SIGN)?.[1];
    if (!sign) return read();
    return sign === '-' ? opposite(this.#signed(read)) : this.#signed(read);
  }

  #atom(): Formula {
    const dice = this.#take(DICE);
    if (dice) return { dice: [this.#dice(dice)], flat: 0 };
    const number = this.#take(NUMBER);
    if (number) {
      const flat = Number(number[1]);
      if (flat > LIMITS.number) refuse(`A number in a roll is at most ${LIMITS.number}.`);
      return { dice: [], flat };
    }
    if (!this.#take(OPENING)) this.#fail();
    if (++this.#depth > LIMITS.brackets) refuse(`Brackets go at most ${LIMITS.brackets} deep in a roll.`);
    const inner = this.#sum();
    if (this.#take(END)) refuse('A bracket is opened and never closed.');
    if (!this.#take(CLOSING)) this.#fail();
    this.#depth--;
    return inner;
  }

  #dice([, count = '1', sides]: RegExpExecArray): DiceTerm {
    const term: DiceTerm =
      sides === 'f'
        ? { sign: 1, count: Number(count), sides: 3, fudge: true }
        : { sign: 1, count: Number(count), sides: sides === '%' ? 100 : Number(sides) };
    const done: string[] = [];
    for (let option = this.#option(); option; option = this.#option()) {
      if (done.includes(option.does)) refuse(`Dice can ${option.does} in only one way.`);
      done.push(option.does);
      Object.assign(term, option.gives);
    }
    checkDice(term);
    return term;
  }

  #option(): { does: string; gives: Partial<DiceTerm> } | undefined {
    for (const option of OPTIONS) {
      const match = this.#take(option.pattern);
      if (match) return { does: option.does, gives: option.read(match.slice(1)) };
    }
    return undefined;
  }
}

function readFormula(text: string): Formula {
  if (text.length > LIMITS.characters) refuse(`A roll is at most ${LIMITS.characters} characters long.`);
  const source = text
    .trim()
    .toLowerCase()
    .replace(/[−–×÷≥≤]/g, (symbol) => SYMBOLS[symbol] ?? symbol);
  if (source === '') refuse(`Say what to roll. ${EXAMPLES}`);
  const formula = new Parser(source).whole();
  if (sumBy(diceTermsOf(formula), ({ count }) => count) > LIMITS.dice)
    refuse(`One roll holds at most ${LIMITS.dice} dice.`);
  return checkSize(formula);
}

const MOST_REMEMBERED = 1000;

/** A forecast reads the same few formulas in every turn. */
const remembered = new Map<string, Formula>();

/** The same text may give the same object again, so a caller must not change it. */
export function parseFormula(text: string): Formula {
  let formula = remembered.get(text);
  if (!formula) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(text, (formula = readFormula(text)));
  }
  return formula;
}
