/** Reads a save as a player calls it out, such as "fireball, 8d6 fire, dex dc 15, burst 4". The words go in any order. */

import { findChoice, readNumber } from '../forms/fields';
import type { RawFields } from '../forms/values';
import { LARGEST_AREA } from '../grid/areas';
import type { ArgContext } from '../rules/commands/args';
import { damageTypesOf, isDamageType } from '../rules/damage-types';
import { refuse } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { normalized } from '../util/text';

export const TEMPLATES = ['burst', 'cone', 'line'] as const;
export type Template = (typeof TEMPLATES)[number];

export interface SavePhrase {
  against?: string;
  /** Options of the `save` command. */
  options: RawFields;
  template?: { kind: Template; size: number };
  /** A whole side that is named as the targets. */
  side?: 'foes' | 'party';
}

/** These are taken as a save in any game, so that one which lacks them says what it has instead. */
const COMMON_SAVES = ['str', 'dex', 'con', 'int', 'wis', 'cha', 'fort', 'reflex', 'will'];
const FILLER = ['damage', 'and', 'or', 'for', 'on', 'a', 'save', 'vs', 'against'];

const DIFFICULTY = /\b(?:dc|difficulty|tn) ?=? ?(-?\d+)\b/;
const TEMPLATE = /\b(burst|cone|line) (\d+)\b(?! ?d\d)/;
const AMOUNT = /^\(?(?:\d|d[\d%])/;

export function readSavePhrase({ system, state }: ArgContext, typed: string): SavePhrase {
  const { saves, conditions } = system.combat.activities.terms;
  const text = normalized(typed.replace(/[,;]/g, ' '));
  const [, dc] = DIFFICULTY.exec(text) ?? [];
  const rest = text.replace(DIFFICULTY, ' ');
  const [, kind, size = ''] = TEMPLATE.exec(rest) ?? [];
  const words = rest
    .replace(TEMPLATE, ' ')
    .replace(/(?<=\d) ?([+*/-]) ?(?=\d)/g, '$1')
    .split(' ')
    .filter(Boolean);

  const found: RawFields = dc === undefined ? {} : { dc };
  const name: string[] = [];
  const meaningOf = (word: string, next: string | undefined): string | undefined => {
    if (AMOUNT.test(word)) return 'damage';
    if (word === 'half' || word === 'none') return 'saved';
    if (word === 'foes' || word === 'party') return 'side';
    if (findChoice(saves, word) || COMMON_SAVES.includes(word)) return 'against';
    if (conditions.includes(word)) return 'condition';
    if (isDamageType(system, state, word)) return 'type';
    return next === 'save' && saves.length === 0 ? 'against' : undefined;
  };
  for (const [at, word] of words.entries()) {
    if (FILLER.includes(word)) continue;
    const key = meaningOf(word, words[at + 1]);
    const meant = !key && mistypedWord(word, [...damageTypesOf(system), ...conditions]);
    if (meant) refuse(`Did you mean ${meant}, for “${word}”?`);
    const earlier = key && found[key];
    if (key === 'damage' && earlier)
      refuse(`“${earlier}” and “${word}” cannot both be the damage. Write a difficulty as in dc 15.`);
    // In "ice storm 4d6 cold", the first type belongs to the name.
    if (key === 'type' && earlier) name.unshift(earlier);
    else if (earlier && earlier !== word) refuse(`Give “${earlier}” or “${word}”, but not both.`);
    if (key) found[key] = word;
    else name.push(word);
  }

  const { against, side, ...options } = found;
  return {
    against,
    side: side as SavePhrase['side'],
    options: name.length > 0 ? { ...options, name: name.join(' ') } : options,
    ...(kind && {
      template: { kind: kind as Template, size: readNumber('An area’s size', size, 1, LARGEST_AREA) },
    }),
  };
}
