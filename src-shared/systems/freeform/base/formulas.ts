/** Works a game's formulas out for a creature. A forecast asks in every turn, so each result is kept by its inputs. */

import { roughMean } from '../../../dice/mean';
import { diceOnly, formulaText, type Formula } from '../../../dice/notation';
import { nameText, parseNamed } from '../../../dice/parser';
import type { Name, Tree } from '../../../dice/syntax';
import { checkCount, workOut, type Lookup } from '../../../dice/working-out';
import type { Definition } from '../../../model/definition';
import { EXTRA_WORDS, type ExtraWord } from '../../../model/definition/specs';
import { plannedFormula, totalOf } from '../../../rules/breakdown';
import { bonusesTo } from '../../../rules/modifiers';
import type { HasActivities } from '../../../rules/repertoire';
import { counterOf } from '../../../rules/resources';
import type { Bonus, PlannedRoll } from '../../../rules/system/rolls';
import { onceFor } from '../../../util/memo';
import { attempt } from '../../../util/refusal';
import { labelOf, statCalled, wordsFor, wordsIn, type Named } from './names';
import { rangeCalled } from './ranges';
import type { Combatant, Sheet } from './sheet';
import { valueOn, worthOf, type Stat, type Worth } from './stats';

/** Whose stats a formula names. With a bare sheet, nothing counts that changes in play. */
export type Subject = Combatant | { sheet: Sheet; effects?: undefined };

/** The values of the words that only some formulas have. One that is left out counts as 0. */
export type Extras = Partial<Record<ExtraWord, Worth>> & { target?: Subject };

type Reader = (subject: Subject, extras: Extras) => Worth;

interface Compiled {
  tree: Tree;
  names: readonly Name[];
  readers: readonly Reader[];
  results: Map<string | number, PlannedRoll>;
}

/** A modifier to one of these is added by the roll or the move itself, and so not to a stat of that name too. */
const ADDED_ELSEWHERE = ['damage', 'initiative', 'speed'];

const MOST_RESULTS = 2000;
const NO_EXTRAS: Extras = {};

export const NO_ROLL: PlannedRoll = { dice: { dice: [], flat: 0 }, bonuses: [] };

const textOf = onceFor(formulaText);
const keyOf = (worth: Worth): string | number => (typeof worth === 'number' ? worth : textOf(worth));

export const worthOfRoll = onceFor((roll: PlannedRoll): Worth => {
  const whole = plannedFormula(roll);
  return whole.dice.length > 0 ? whole : whole.flat;
});

const plus = (worth: Worth, more: number): Worth =>
  typeof worth === 'number'
    ? worth + more
    : more === 0
      ? worth
      : { dice: worth.dice, flat: worth.flat + more };

/** The branch that gives "if", "max" or "min" its value, so that the log can name the stat that counted. */
function chosenBranch(tree: Tree, lookUp: Lookup): Tree {
  if (tree.kind !== 'call' || !['if', 'max', 'min'].includes(tree.name)) return tree;
  const [first, second, third] = tree.given as [Tree, Tree, Tree];
  const valueOf = (branch: Tree): string => formulaText(workOut(branch, lookUp));
  const chosen =
    tree.name === 'if'
      ? valueOf(first) === '0'
        ? third
        : second
      : tree.given.find((branch) => valueOf(branch) === valueOf(tree));
  return chosen ? chosenBranch(chosen, lookUp) : tree;
}

export class Formulas {
  readonly #compiled = new Map<string, Compiled>();

  constructor(
    private readonly definition: Definition,
    private readonly owners: HasActivities<Sheet>,
  ) {}

  /** A formula's dice, and a labelled bonus for each plain number that is added. It refuses what cannot be rolled. */
  roll(text: string, subject: Subject, extras: Extras = NO_EXTRAS): PlannedRoll {
    if (text === '') return NO_ROLL;
    const compiled = this.#compile(text);
    const values: Worth[] = [];
    let key: string | number = '';
    for (const read of compiled.readers) {
      const value = read(subject, extras);
      key = values.length === 0 ? keyOf(value) : `${key} ${keyOf(value)}`;
      values.push(value);
    }
    let result = compiled.results.get(key);
    if (!result) {
      if (compiled.results.size >= MOST_RESULTS) compiled.results.clear();
      compiled.results.set(key, (result = this.#plan(compiled, values)));
    }
    return result;
  }

  worth(text: string, subject: Subject, extras?: Extras): Worth {
    return worthOfRoll(this.roll(text, subject, extras));
  }

  /** A checked formula for a number always has one. Dice count as their average, so that a screen always has a figure. */
  number(text: string, subject: Subject, extras?: Extras): number {
    const found = attempt(() => this.worth(text, subject, extras));
    if (found.kind === 'refusal') return 0;
    return typeof found.value === 'number' ? found.value : Math.floor(roughMean(found.value));
  }

  /** Whether a formula has this word in it. */
  names(text: string, word: ExtraWord): boolean {
    return text !== '' && this.#compile(text).names.some((name) => name.word === word);
  }

  /** Whether a formula goes by this stat or figure of its subject's, under any of its names. */
  namesOwn(text: string, named: Named): boolean {
    const words = wordsIn(this.definition);
    return (
      text !== '' &&
      this.#compile(text).names.some(({ word, ofTarget }) => !ofTarget && words.get(word) === named)
    );
  }

  namesTarget(text: string): boolean {
    return text !== '' && this.#compile(text).names.some(({ ofTarget }) => ofTarget);
  }

  /** The values that a subject gives a formula's names. Two subjects with the same get the same results from it. */
  inputsOf(text: string, subject: Subject): string {
    return this.#compile(text)
      .readers.map((read) => keyOf(read(subject, NO_EXTRAS)))
      .join(' ');
  }

  /** What the log calls a formula's value: the label of the stat that it is, or else `otherwise`. */
  labelOf(text: string, otherwise: string): string {
    return text === '' ? otherwise : this.#labelOf(this.#compile(text).tree, otherwise);
  }

  #labelOf(tree: Tree, otherwise: string): string {
    if (tree.kind === 'negative') return this.#labelOf(tree.of, otherwise);
    if (tree.kind !== 'name') return otherwise;
    const { word, ofTarget, entry } = tree.name;
    const named = wordsIn(this.definition).get(word);
    if (named?.section === 'stats' && named.entry.kind === 'dice') return otherwise;
    const label = labelOf(entry === undefined ? (named?.entry ?? { name: word }) : { name: entry });
    return ofTarget && otherwise === 'Bonus' ? `The target’s ${label.toLowerCase()}` : label;
  }

  #plan({ tree, names }: Compiled, values: readonly Worth[]): PlannedRoll {
    const lookUp = (name: Name): Worth =>
      values[names.findIndex((each) => nameText(each) === nameText(name))] ?? 0;
    const dice: Formula['dice'] = [];
    const bonuses: Bonus[] = [];
    for (const term of tree.kind === 'sum' ? tree.terms : [tree]) {
      const part = workOut(term, lookUp);
      dice.push(...part.dice);
      const label = this.#labelOf(chosenBranch(term, lookUp), 'Bonus');
      const same = bonuses.find((each) => each.label === label);
      if (same) same.value += part.flat;
      else if (part.flat !== 0) bonuses.push({ label, value: part.flat });
    }
    return { dice: checkCount(diceOnly({ dice, flat: 0 })), bonuses };
  }

  #compile(text: string): Compiled {
    let compiled = this.#compiled.get(text);
    if (!compiled) {
      const { tree, names } = parseNamed(text);
      compiled = { tree, names, readers: names.map((name) => this.#readerOf(name)), results: new Map() };
      this.#compiled.set(text, compiled);
    }
    return compiled;
  }

  #readerOf({ word, ofTarget, entry }: Name): Reader {
    if (ofTarget) {
      const read = this.#readerOf({ word, ofTarget: false, entry });
      return (_subject, { target }) => (target ? read(target, NO_EXTRAS) : 0);
    }
    if (Object.hasOwn(EXTRA_WORDS, word)) return (_subject, extras) => extras[word as ExtraWord] ?? 0;
    if (word === 'hp') return (subject) => (subject.effects ? subject.hp : 0);
    if (word === 'max_hp') return (subject) => (subject.effects ? subject.maxHp : 0);
    const named = wordsIn(this.definition).get(word);
    const tiles = rangeCalled(this.definition, word)?.tiles ?? 0;
    if (!named) return () => tiles;
    if (named.section === 'stats' && entry !== undefined) return this.#statReader(named.entry, entry);
    return this.#readers(named);
  }

  /** There is one reader for each thing, so that a figure is worked out once for a creature however often it is named. */
  readonly #readers = onceFor((named: Named): Reader => {
    if (named.section === 'counters')
      return (subject) => (subject.effects ? (counterOf(subject, named.entry.name)?.left ?? 0) : 0);
    const own =
      named.section === 'stats' ? this.#statReader(named.entry) : this.#figureReader(named.entry.formula);
    const words = wordsFor(this.definition, named.entry).filter((word) => !ADDED_ELSEWHERE.includes(word));
    const isLowered = statCalled(this.definition, this.definition.health.lowers) === named.entry;
    return (subject) => {
      const value = own(subject, NO_EXTRAS);
      if (!subject.effects) return value;
      const lost = isLowered ? subject.maxHp - Math.max(0, subject.hp) : 0;
      return plus(value, totalOf(bonusesTo(this.owners, subject, ...words)) - lost);
    };
  });

  #statReader(stat: Stat, entry?: string): Reader {
    const worthOn = onceFor((sheet: Sheet) => worthOf(stat, valueOn(sheet, stat), entry));
    return ({ sheet }) => worthOn(sheet);
  }

  #figureReader(formula: string): Reader {
    let isAtWork = false;
    const worthFor = onceFor((subject: Subject): Worth => {
      isAtWork = true;
      try {
        return this.worth(formula, subject);
      } finally {
        isAtWork = false;
      }
    });
    // The editor shows a sheet even while its figures go in a circle.
    return (subject) => (isAtWork ? 0 : worthFor(subject));
  }
}
