/**
 * Reads a formula into a tree by recursive descent, one method to a line of the grammar:
 *
 *     sum     = product { ("+" | "-") product }
 *     product = { "+" | "-" } atom { ("*" | "x" | "/") { "+" | "-" } atom }
 *     atom    = [ value ] "d" sides { option } | value
 *     value   = number | "(" sum ")" | name | function "(" sum { "," sum } ")"
 *
 * Plain dice have no names, and only numbers for their count, their sides and their options. A new option for dice is a
 * row of OPTIONS. `working-out.ts` turns a tree into dice.
 */
import { refuse } from '../util/refusal';
import { lowerCased, oneOf } from '../util/text';
import type { Comparison } from './terms';

/** A word that stands for a value. `target.armour` is another's, and `has(talents, tough)` looks for an `entry` in a list. */
export interface Name {
  word: string;
  ofTarget: boolean;
  entry?: string;
}

type End = 'highest' | 'lowest';

interface DiceOptions {
  reroll?: { is: Comparison['is']; to: Tree; once: boolean };
  explode?: 'chain' | 'once';
  keep?: { end: End; count: Tree };
  drop?: { end: End; count: Tree };
  success?: { is: Comparison['is']; to: Tree };
}

export type Tree =
  | { kind: 'number'; value: number }
  | { kind: 'name'; name: Name }
  | { kind: 'negative'; of: Tree }
  | { kind: 'sum'; terms: Tree[] }
  | { kind: 'product'; left: Tree; operator: '*' | '/'; right: Tree }
  | { kind: 'dice'; count: Tree; sides: Tree | 'fudge'; options: DiceOptions }
  | { kind: 'comparison'; left: Tree; is: Comparison['is']; right: Tree }
  | { kind: 'call'; name: FunctionName; given: Tree[] };

/** How many values each function takes, and an example of it. Only the first two are for plain dice too. */
export const FUNCTIONS = {
  max: { least: 2, most: 10, example: 'max(1d8, 1d6)' },
  min: { least: 2, most: 10, example: 'min(1d8, 1d6)' },
  if: { least: 3, most: 3, example: 'if(might >= 2, 1d8, 1d6)' },
  step: { least: 2, most: 2, example: 'step(might, 1)' },
  explode: { least: 1, most: 1, example: 'explode(might)' },
  sides: { least: 1, most: 1, example: 'sides(might)' },
} as const;
type FunctionName = keyof typeof FUNCTIONS;

export const LONGEST_FORMULA = 200;
const LARGEST_NUMBER = 1_000_000;
const DEEPEST_BRACKETS = 10;

const DICE_EXAMPLES = 'Write dice like 2d6+3, 4d6kh3 or 8d6/2.';
const NAMED_EXAMPLES = 'Write such as 2d6+might, (might+1)d6>=5 or max(1, armour).';

const SIGN = /\s*([+-])/y;
const OPERATOR = /\s*([*x/])/y;
/** Among names, an "x" multiplies only where it does not start one. */
const OPERATOR_AMONG_NAMES = /\s*([*/]|x(?![\p{L}_]))/uy;
const DIE = /\s*d\s*(\d+|%|f)/y;
const DIE_OF_ANY_SIZE = /\s*d(?=\s*\()/y;
const NUMBER = /\s*(\d+)/y;
const WORD = /\s*(target\.)?(?!d(?:\s*[\d%(]|f(?![\p{L}_])))(\p{L}[\p{L}\p{M}\p{N}_]*)/uy;
const PLAIN_FUNCTION = /\s*()(max|min)(?=\s*\()/y;
const ENTRY = /\s*,([^(),]+)/y;
const COMPARING = /\s*([<>]=?|=)/y;
const OPENING = /\s*\(/y;
const COMMA = /\s*,/y;
const CLOSING = /\s*\)/y;
const END = /\s*$/y;

const SYMBOLS: Record<string, string> = { '−': '-', '–': '-', '×': '*', '÷': '/', '≥': '>=', '≤': '<=' };

const number = (value: number): Tree => ({ kind: 'number', value });

const ONE = number(1);

interface DiceOption {
  pattern: RegExp;
  /** Completes "Dice can … in only one way". Two options with the same words exclude each other. */
  does: string;
  /** `value` reads the number that follows, if there is one. Without a result, this was not the option after all. */
  read(parts: (string | undefined)[], value: () => Tree | undefined): DiceOptions | undefined;
}

const OPTIONS: readonly DiceOption[] = [
  {
    pattern: /\s*k\s*([hl])?/y,
    does: 'be kept',
    read: ([end], value) => ({ keep: { end: end === 'l' ? 'lowest' : 'highest', count: value() ?? ONE } }),
  },
  {
    pattern: /\s*d([hl])|d(?=\d)/y,
    does: 'be kept',
    read: ([end], value) => ({ drop: { end: end === 'h' ? 'highest' : 'lowest', count: value() ?? ONE } }),
  },
  { pattern: /\s*!\s*(o)?/y, does: 'explode', read: ([once]) => ({ explode: once ? 'once' : 'chain' }) },
  {
    pattern: /\s*r([or])?\s*([<>]=?|=)?/y,
    does: 'be rerolled',
    read([how, is = '='], value) {
      const to = value();
      return to && { reroll: { is: is as Comparison['is'], to, once: how === 'o' } };
    },
  },
  {
    pattern: COMPARING,
    does: 'count successes',
    read([is], value) {
      const to = value();
      return to && { success: { is: is as Comparison['is'], to } };
    },
  },
];

class Parser {
  #at = 0;
  #depth = 0;

  constructor(
    private readonly source: string,
    private readonly takesNames: boolean,
  ) {}

  whole(): Tree {
    const tree = this.#sum();
    if (!this.#take(END)) this.#fail();
    return tree;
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
    const examples = this.takesNames ? NAMED_EXAMPLES : DICE_EXAMPLES;
    const operand = this.takesNames ? 'die, a number or a name' : 'die or a number';
    if (rest === '') refuse(`A ${operand} must follow “${read.at(-1)}”. ${examples}`);
    const start = /^\p{L}/u.test(rest) ? (/\p{L}*$/u.exec(read)?.[0] ?? '') : '';
    const part = start + (/^.[^\s+*/()-]*/su.exec(rest.trimStart())?.[0] ?? '');
    if (part.startsWith(')') && this.#depth === 0) refuse('A bracket is closed that was never opened.');
    if (/^[<>=]+\d/.test(part)) refuse(`“${part}” counts successes, so it goes right after dice: 5d6>=5.`);
    return refuse(`“${part}” is not a ${operand} that can go here. ${examples}`);
  }

  #sum(): Tree {
    const first = this.#product();
    const terms = [first];
    for (let sign = this.#take(SIGN); sign; sign = this.#take(SIGN))
      terms.push(sign[1] === '-' ? { kind: 'negative', of: this.#product() } : this.#product());
    return terms.length === 1 ? first : { kind: 'sum', terms };
  }

  /** A leading minus is of the whole product, so that -8d6/2 takes away what 8d6/2 would add. */
  #product(): Tree {
    const pattern = this.takesNames ? OPERATOR_AMONG_NAMES : OPERATOR;
    return this.#signed(() => {
      let left = this.#atom();
      for (let operator = this.#take(pattern); operator; operator = this.#take(pattern)) {
        const right = this.#signed(() => this.#atom());
        left = { kind: 'product', left, operator: operator[1] === '/' ? '/' : '*', right };
      }
      return left;
    });
  }

  #signed(read: () => Tree): Tree {
    const sign = this.#take(SIGN)?.[1];
    if (!sign) return read();
    return sign === '-' ? { kind: 'negative', of: this.#signed(read) } : this.#signed(read);
  }

  #atom(): Tree {
    const isBracketed = /^\s*\(/.test(this.source.slice(this.#at));
    const value = this.#number() ?? this.#bracketed() ?? this.#word();
    const canCount = !value || this.takesNames || (value.kind === 'number' && !isBracketed);
    const sides = canCount ? this.#sides() : undefined;
    if (sides) return { kind: 'dice', count: value ?? ONE, sides, options: this.#options() };
    if (value?.kind === 'number' && value.value > LARGEST_NUMBER)
      refuse(`A number in a roll is at most ${LARGEST_NUMBER}.`);
    return value ?? this.#fail();
  }

  #number(): Tree | undefined {
    const digits = this.#take(NUMBER)?.[1];
    return digits === undefined ? undefined : number(Number(digits));
  }

  #inBrackets<Inner>(read: () => Inner): Inner | undefined {
    if (!this.#take(OPENING)) return undefined;
    if (++this.#depth > DEEPEST_BRACKETS) refuse(`Brackets go at most ${DEEPEST_BRACKETS} deep in a roll.`);
    const inner = read();
    if (this.#take(END)) refuse('A bracket is opened and never closed.');
    if (!this.#take(CLOSING)) this.#fail();
    this.#depth--;
    return inner;
  }

  #bracketed(): Tree | undefined {
    return this.#inBrackets(() => this.#sum());
  }

  #word(): Tree | undefined {
    const [, owner, word] = this.#take(this.takesNames ? WORD : PLAIN_FUNCTION) ?? [];
    if (!word) return undefined;
    const call = this.#inBrackets(() => (word === 'has' ? this.#lookUp() : this.#call(word)));
    return call ?? { kind: 'name', name: { word, ofTarget: !!owner } };
  }

  #lookUp(): Tree {
    const [, owner, word] = this.#take(WORD) ?? [];
    const entry = this.#take(ENTRY)?.[1]?.trim();
    return word && entry
      ? { kind: 'name', name: { word, ofTarget: !!owner, entry } }
      : refuse('“has” takes a list and one entry, as in has(talents, tough).');
  }

  #call(word: string): Tree {
    if (!Object.hasOwn(FUNCTIONS, word))
      refuse(`There is no function “${word}”. Use ${oneOf([...Object.keys(FUNCTIONS), 'has'])}.`);
    const name = word as FunctionName;
    const given = [name === 'if' ? this.#comparison() : this.#sum()];
    while (this.#take(COMMA)) given.push(this.#sum());
    const { least, most, example } = FUNCTIONS[name];
    if (given.length < least || given.length > most) refuse(`“${name}” is written like ${example}.`);
    return { kind: 'call', name, given };
  }

  #comparison(): Tree {
    const left = this.#sum();
    const is = this.#take(COMPARING)?.[1] as Comparison['is'] | undefined;
    return is ? { kind: 'comparison', left, is, right: this.#sum() } : left;
  }

  #sides(): Tree | 'fudge' | undefined {
    const sides = this.#take(DIE)?.[1];
    if (sides) return sides === 'f' ? 'fudge' : number(sides === '%' ? 100 : Number(sides));
    return this.takesNames && this.#take(DIE_OF_ANY_SIZE) ? this.#bracketed() : undefined;
  }

  #options(): DiceOptions {
    const options: DiceOptions = {};
    const done: string[] = [];
    for (let option = this.#option(); option; option = this.#option()) {
      if (done.includes(option.does)) refuse(`Dice can ${option.does} in only one way.`);
      done.push(option.does);
      Object.assign(options, option.gives);
    }
    return options;
  }

  #option(): { does: string; gives: DiceOptions } | undefined {
    const start = this.#at;
    for (const { pattern, does, read } of OPTIONS) {
      const match = this.#take(pattern);
      // A bare name after "kh" or "r" could be read in several ways, so only a comparison takes one.
      const value = (): Tree | undefined =>
        this.#number() ??
        (this.takesNames
          ? (this.#bracketed() ?? (pattern === COMPARING ? this.#word() : undefined))
          : undefined);
      const gives = match && read(match.slice(1), value);
      if (gives) return { does, gives };
      this.#at = start;
    }
    return undefined;
  }
}

export function readTree(text: string, takesNames: boolean): Tree {
  if (text.length > LONGEST_FORMULA) refuse(`A roll is at most ${LONGEST_FORMULA} characters long.`);
  const source = lowerCased(text.trim()).replace(/[−–×÷≥≤]/g, (symbol) => SYMBOLS[symbol] ?? symbol);
  if (source === '') refuse(`Say what to roll. ${takesNames ? NAMED_EXAMPLES : DICE_EXAMPLES}`);
  return new Parser(source, takesNames).whole();
}

/** The trees that one is made of. */
export function branchesOf(tree: Tree): Tree[] {
  switch (tree.kind) {
    case 'number':
    case 'name':
      return [];
    case 'negative':
      return [tree.of];
    case 'sum':
      return tree.terms;
    case 'product':
    case 'comparison':
      return [tree.left, tree.right];
    case 'call':
      return tree.given;
    case 'dice': {
      const { reroll, keep, drop, success } = tree.options;
      const all = [tree.count, tree.sides, reroll?.to, keep?.count, drop?.count, success?.to];
      return all.filter((each) => typeof each === 'object');
    }
  }
}

/** A tree and all the trees within it. */
export const allOfTree = (tree: Tree): Tree[] => [tree, ...branchesOf(tree).flatMap(allOfTree)];
