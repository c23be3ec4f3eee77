import type { Step } from '../engine/step';
import type { FormField } from '../forms/fields';
import type { Journal } from '../log/journal';
import type { PlayState } from '../model/state';
import type { Command } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import type { Word } from './words';

export interface Table {
  system: RuleSystem;
  state: PlayState;
  /** Where the campaign's prep is found. Without it, only what is ready-made is at hand. */
  journal?: Journal;
  stepNumbered?(number: number): Step;
  /** In a script, a step goes by the line that made it. */
  stepOfLine?(line: number): Step;
}

/** A verb that makes commands of these types. */
export interface OwnVerb<Type extends Command['type'] = Command['type']> {
  /** The example's first word is the verb. */
  example: string;
  help: string;
  /** The rest of its line is prose, in which "dice" is just a word. */
  prose?: boolean;
  /** Whether it takes creatures, and which keywords and options. Completion offers these. */
  names?: boolean;
  keywords?(table: Table): readonly string[];
  /** Other completions for a half-typed word. Unlike a keyword, one need not start with what was typed. */
  offers?(table: Table, before: readonly Word[], typed: string): { word: string; hint: string }[];
  fields?(system: RuleSystem): readonly FormField[];
  read(words: Word[], table: Table): Command & { type: Type };
}

export type Verb = OwnVerb & { word: string };
