/** The kinds of field that a game's definition has beside the usual ones. */

import type { BoundField } from '../../forms/define';
import { text, type SpecDetails } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { LONGEST_FORMULA } from '../../dice/syntax';

/** The words that some formulas have beside a creature's stats, and what each stands for. */
export const EXTRA_WORDS = {
  skill: 'what the test is rolled with',
  bonus: 'all modifiers to the roll, added up',
  difficulty: 'the difficulty',
  needed: 'the number that the roll is against',
  margin: 'by how much the attack hit',
  excess: 'the harm beyond what brought it down',
};
export type ExtraWord = keyof typeof EXTRA_WORDS;

export interface FormulaRules {
  words?: readonly ExtraWord[];
  /** It may name the stats of whoever it is aimed at, as in `target.armour`. */
  hasTarget?: boolean;
  /** It may hold no dice. */
  isNumber?: boolean;
  /** It is worked out from the sheet alone, so it may name nothing that changes in play. */
  isFixed?: boolean;
  /** It is the name of one stat, and nothing else. */
  isStat?: boolean;
}

interface DefinitionDetails {
  formula?: FormulaRules;
  /** Whether the field matters, given what is typed in its form. A field that is left out has its default. */
  shownIf?(typed: RawFields): boolean;
  /** Text of several paragraphs. */
  isProse?: boolean;
  /** Retcon fills it in, and no form or file shows it. */
  isInternal?: boolean;
}

export type DefinitionField = BoundField<object> & DefinitionDetails;

type Details = SpecDetails & DefinitionDetails;

export const formula = <const More extends Details>(
  label: string,
  rules: FormulaRules,
  more: More,
): ReturnType<typeof text<More>> => text(label, LONGEST_FORMULA, { formula: rules, ...more });

/** Text that may be left empty. `blank` says what that stands for. */
export const emptyAs = (blank: string): { default: ''; blank: string } => ({ default: '', blank });

export const LONGEST_WORD = 30;
export const LONGEST_LABEL = 40;
export const LONGEST_HELP = 400;
