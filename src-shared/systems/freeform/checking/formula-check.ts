/** Finds what is wrong with a formula before anything is rolled, so that one which passes works for every creature. */

import { nameText, parseNamed } from '../../../dice/parser';
import { allOfTree, branchesOf, type Name, type Tree } from '../../../dice/syntax';
import { workOutPlain } from '../../../dice/working-out';
import type { Definition, EntryOf } from '../../../model/definition';
import { EXTRA_WORDS, type FormulaRules } from '../../../model/definition/specs';
import { onceFor } from '../../../util/memo';
import { attempt, refuse } from '../../../util/refusal';
import { mistypedWord } from '../../../util/spelling';
import { counted, normalized, oneOf } from '../../../util/text';
import { HEALTH_WORDS, NAMED_SECTIONS, statCalled, wordsIn } from '../base/names';
import { rangeCalled, rangesIn, rangeWordOf } from '../base/ranges';
import { choicesOf } from '../base/stats';

type Figure = EntryOf<'figures'>;

const MOST_NAMES_LISTED = 12;

/** A formula that cannot be read has its own problem, and names nothing. */
function treeOf(text: string): Tree | undefined {
  const read = attempt(() => parseNamed(text).tree);
  return read.kind === 'value' ? read.value : undefined;
}

const namesIn = (tree: Tree | undefined): Name[] =>
  tree ? allOfTree(tree).flatMap((each) => (each.kind === 'name' ? each.name : [])) : [];

/** For each figure, every figure that it goes by, with the one through which that is reached. */
const reachOf = onceFor((definition: Definition) => {
  const named = onceFor((figure: Figure): Figure[] =>
    namesIn(treeOf(figure.formula)).flatMap(({ word }) => {
      const found = wordsIn(definition).get(word);
      return found?.section === 'figures' ? found.entry : [];
    }),
  );
  return onceFor((start: Figure): Map<Figure, Figure> => {
    const reached = new Map(named(start).map((figure) => [figure, start]));
    for (const figure of reached.keys())
      for (const next of named(figure)) if (!reached.has(next)) reached.set(next, figure);
    return reached;
  });
});

export function checkNoCircle(definition: Definition, start: Figure): void {
  const reached = reachOf(definition)(start);
  const circle = [start];
  for (let figure = reached.get(start); figure; figure = figure === start ? undefined : reached.get(figure))
    circle.unshift(figure);
  if (circle.length > 1)
    refuse(`This goes in a circle: ${circle.map(({ name }) => name).join(', which needs ')}.`);
}

/** A tree, and those of all the figures that it goes by. */
function withFigures(definition: Definition, tree: Tree): Tree[] {
  const figures = namesIn(tree).flatMap(({ word }) => {
    const named = wordsIn(definition).get(word);
    return named?.section === 'figures' ? [named.entry, ...reachOf(definition)(named.entry).keys()] : [];
  });
  return [tree, ...[...new Set(figures)].flatMap(({ formula }) => treeOf(formula) ?? [])];
}

/** All the parts of a tree and of the figures that it goes by, but for those of which only the sides are counted. */
function rolledParts(definition: Definition, tree: Tree, seen = new Set<Figure>()): Tree[] {
  if (tree.kind === 'call' && tree.name === 'sides') return [];
  const named = tree.kind === 'name' ? wordsIn(definition).get(tree.name.word) : undefined;
  const figure = named?.section === 'figures' && !seen.has(named.entry) ? named.entry : undefined;
  if (figure) seen.add(figure);
  const own = figure && treeOf(figure.formula);
  return [tree, ...(own ? [own] : branchesOf(tree)).flatMap((each) => rolledParts(definition, each, seen))];
}

/** Where a tree's dice come from, if it can have any. */
function diceIn(definition: Definition, tree: Tree): string | undefined {
  const parts = rolledParts(definition, tree);
  const holdsDice = ({ word, entry }: Name): boolean => {
    const stat = entry === undefined ? statCalled(definition, word) : undefined;
    return (
      stat?.kind === 'dice' ||
      (stat?.kind === 'choice' && choicesOf(stat).some(({ worth }) => /d/i.test(worth)))
    );
  };
  const stat = parts.flatMap((part) => (part.kind === 'name' ? part.name : [])).find(holdsDice);
  if (stat) return `${stat.word} holds dice`;
  return parts.some(({ kind }) => kind === 'dice') ? 'this has dice in it' : undefined;
}

/** The least that a tree can come to, as far as that is plain. A modifier can take any stat below its own least. */
function leastOf(tree: Tree): number {
  if (namesIn(tree).length === 0) return workOutPlain(tree).flat;
  const parts = branchesOf(tree).map(leastOf);
  if (tree.kind === 'sum') return parts.reduce((all, part) => all + part);
  if (tree.kind === 'product' && tree.operator === '*' && parts.every((part) => part > 0)) return 1;
  if (tree.kind !== 'call') return tree.kind === 'name' && tree.name.entry !== undefined ? 0 : -Infinity;
  if (tree.name === 'sides') return 0;
  if (tree.name === 'max') return Math.max(...parts);
  return Math.min(...(tree.name === 'if' ? parts.slice(1) : parts));
}

function checkDivisor(divisor: Tree): void {
  const [name] = namesIn(divisor);
  if (!name && leastOf(divisor) === 0) refuse('This divides by zero.');
  if (!name || leastOf(divisor) > 0) return;
  const word = nameText(name);
  refuse(
    divisor.kind === 'name'
      ? `This divides by zero whenever ${word} is 0. Divide by max(1, ${word}).`
      : `This can divide by zero, depending on ${word}. Put max(1, …) around what it divides by.`,
  );
}

/** The branches of a tree that must be plain numbers, and what they are. */
function numbersIn(tree: Tree): [what: string, Tree[]] {
  if (tree.kind === 'dice') return ['The count, size and options of dice are numbers', branchesOf(tree)];
  if (tree.kind === 'comparison') return ['Only numbers can be compared', branchesOf(tree)];
  if (tree.kind === 'product' && tree.operator === '/') return ['Only a number can divide', [tree.right]];
  if (tree.kind === 'call' && tree.name === 'if') return ['“if” goes by a number', tree.given.slice(0, 1)];
  if (tree.kind === 'call' && tree.name === 'step') return ['A die steps by a number', tree.given.slice(1)];
  return ['', []];
}

/** The words that a formula can have, each with what it stands for where that is not plain. */
export function wordsOpenTo(definition: Definition, rules: FormulaRules): { word: string; help?: string }[] {
  const { words = [], isFixed, isStat } = rules;
  const sections = isStat
    ? (['stats'] as const)
    : NAMED_SECTIONS.filter((each) => !isFixed || each !== 'counters');
  return [
    ...sections.flatMap((section) => definition[section].map(({ name }) => ({ word: name }))),
    ...(isStat ? [] : rangesIn(definition)).map((band) => ({
      word: rangeWordOf(band),
      help: counted(band.tiles, 'tile'),
    })),
    ...words.map((word) => ({ word, help: EXTRA_WORDS[word] })),
    ...(isFixed || isStat ? [] : Object.entries(HEALTH_WORDS).map(([word, help]) => ({ word, help }))),
  ].filter(({ word }) => word !== '');
}

function refuseUnknown(definition: Definition, word: string, rules: FormulaRules): never {
  const known = wordsOpenTo(definition, rules).map((each) => each.word);
  const meant = mistypedWord(word, known);
  const listing = known.length > 0 && known.length <= MOST_NAMES_LISTED ? ` Use ${oneOf(known)}.` : '';
  const what = rules.isStat ? 'stat' : 'stat, figure or counter';
  return refuse(`There is no ${what} called “${word}”.${meant ? ` Did you mean ${meant}?` : listing}`);
}

function checkName(definition: Definition, { word, ofTarget, entry }: Name, rules: FormulaRules): void {
  if (ofTarget && !rules.hasTarget) refuse(`There is no target here, so write ${word} alone.`);
  const named = wordsIn(definition).get(word);
  if (Object.hasOwn(EXTRA_WORDS, word)) {
    if (ofTarget || !rules.words?.some((each) => each === word)) refuse(`“${word}” has no value here.`);
  } else if (!named && !Object.hasOwn(HEALTH_WORDS, word) && !rangeCalled(definition, word))
    refuseUnknown(definition, word, rules);
  const stat = statCalled(definition, word);
  if (entry === undefined) {
    if (stat?.kind === 'text') refuse(`${word} is text, and has no value. Ask has(${word}, something).`);
  } else if (!stat || stat.kind === 'number' || stat.kind === 'dice')
    refuse(`“has” looks in a list, a choice or text, and ${word} is none of those.`);
  else if (stat.kind === 'choice' && !choicesOf(stat).some(({ value }) => value === normalized(entry)))
    refuse(`${word} is ${oneOf(choicesOf(stat).map(({ value }) => value))}, and never “${entry}”.`);
}

/** Refuses a formula that cannot be read, names what the game lacks, or could fail for some creature. */
export function checkFormula(definition: Definition, text: string, rules: FormulaRules): void {
  if (rules.isStat) {
    const stat = statCalled(definition, text) ?? refuseUnknown(definition, text, rules);
    if (stat.kind !== 'number' && stat.kind !== 'dice')
      refuse(`This needs a number or dice, and ${stat.name} is neither.`);
    return;
  }
  const { tree, names } = parseNamed(text);
  for (const name of names) checkName(definition, name, rules);
  for (const each of allOfTree(tree).toReversed()) {
    const [rule, numbers] = numbersIn(each);
    const dice = numbers.map((number) => diceIn(definition, number)).find(Boolean);
    if (dice) refuse(`${rule}, and ${dice}.`);
    if (each.kind === 'product' && each.operator === '/') checkDivisor(each.right);
    if (namesIn(each).length === 0) workOutPlain(each);
  }
  const dice = rules.isNumber && diceIn(definition, tree);
  if (dice) refuse(`A plain number is needed here, and ${dice}.`);
  const changing = (rules.isFixed ? withFigures(definition, tree).flatMap(namesIn) : []).find(
    ({ word }) => Object.hasOwn(HEALTH_WORDS, word) || wordsIn(definition).get(word)?.section === 'counters',
  );
  if (changing) refuse(`This cannot go by ${changing.word}, which changes in play.`);
}
