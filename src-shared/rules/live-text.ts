/** Finds the dice and the conditions in a text, so that a screen can make them clickable. */

import { escapeRegExp } from 'es-toolkit';
import { formulaText, parseFormula } from '../dice/notation';
import { onceFor } from '../util/memo';
import { attempt } from '../util/refusal';
import type { Status } from './system/combat';

export interface Piece {
  text: string;
  /** The formula that the text stands for. */
  dice?: string;
  /** The name of the condition that the text stands for. */
  condition?: string;
}

const DICE = String.raw`\d{0,3}d(?:\d{1,4}|%|F)(?:[kd][hl]\d{1,3}|!(?=[+\-−]))?(?:!?[<>]=\d{1,4})?`;
/** A number is added only if it is written up against its sign or spaced evenly, and is not a distance or a count of dice. */
const ADDED = String.raw`(?:[+\-−]| [+\-−] )(?:${DICE}|\d{1,4}(?!\d|\[| ?(?:ft|feet|tiles?)\b))`;

const patternFor = onceFor((statuses: readonly Status[]): RegExp => {
  // A status that follows from hit points, such as "down", is mostly an everyday word.
  const names = statuses
    .filter(({ derived }) => !derived)
    .map(({ name }) => escapeRegExp(name))
    .sort((a, b) => b.length - a.length);
  const either = [`(?<dice>${DICE}(?:${ADDED}){0,8})`, ...names].join('|');
  return new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${either})(?![\p{L}\p{N}])`, 'giu');
});

function pieceOf({ 0: text, groups }: RegExpExecArray): Piece {
  if (!groups?.dice) return { text, condition: text.toLowerCase() };
  const formula = attempt(() => parseFormula(text.replaceAll('−', '-')));
  return formula.kind === 'value' ? { text, dice: formulaText(formula.value) } : { text };
}

/** The pieces join up to the text again. */
export function piecesOf(text: string, statuses: readonly Status[]): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const match of text.matchAll(patternFor(statuses))) {
    if (match.index > from) pieces.push({ text: text.slice(from, match.index) });
    pieces.push(pieceOf(match));
    from = match.index + match[0].length;
  }
  return from < text.length ? [...pieces, { text: text.slice(from) }] : pieces;
}
