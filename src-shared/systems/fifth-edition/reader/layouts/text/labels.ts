/** The words by which the lines of a stat block and of a spell are known. */

import { CREATURE_TYPES, SIZES } from '../../../words/kinds';
import type { Section } from '../../printed';
import type { Label } from '../draft/draft';
import { SCHOOL, type SpellLabel } from '../draft/spell-draft';

export interface Labelled<Key> {
  key: Key;
  label: string;
  value: string;
}

/** Gives a function that splits a line at its labels. It gives nothing for a line that does not start with one. */
function labelReader<Key extends string>(
  patterns: Partial<Record<Key, string>>,
): (text: string) => Labelled<Key>[] {
  const keys = Object.keys(patterns) as Key[];
  const any = `(?:${keys.map((key) => `(${patterns[key]})`).join('|')})(?![a-z])`;
  const first = new RegExp(`^${any}(?!\\.|['’]s)`, 'i');
  const every = new RegExp(`(?<![a-z])${any}`, 'gi');
  return (text) => {
    if (!first.test(text)) return [];
    let depth = 0;
    let read = 0;
    const found = [...text.matchAll(every)].filter(({ 0: label, index }) => {
      for (; read < index; read++) depth += text[read] === '(' ? 1 : text[read] === ')' ? -1 : 0;
      const isPassive = /passive $/i.test(text.slice(Math.max(0, index - 8), index));
      return index === 0 || (depth <= 0 && /^[A-Z]/.test(label) && !isPassive);
    });
    return found.flatMap((match, at) => {
      const key = keys[match.slice(1).findIndex(Boolean)];
      const value = text.slice(match.index + match[0].length, found[at + 1]?.index).replace(/^[ :=|]+/, '');
      const tidy = found[at + 1] ? value.replace(/[ ,;|•·]{1,4}$/, '') : value.replace(/[ |]{1,4}$/, '');
      return key ? { key, label: match[0], value: tidy } : [];
    });
  };
}

const NUMBER_NEXT = '(?=[ :=|]*(?:[+−–-]? ?\\d|$))';

/** A line under `other` has no place on the sheet. */
export const blockLabelsIn = labelReader<Label | 'size' | 'type' | 'alignment' | 'other'>({
  size: '^size(?= ?[:|])',
  type: '^type(?= ?[:|])',
  alignment: '^alignment(?= ?[:|])',
  ac: `armou?r ?class|AC${NUMBER_NEXT}`,
  hp: `hit ?points|HP${NUMBER_NEXT}`,
  hitDice: `hit dice${NUMBER_NEXT}`,
  speed: `speed(?=[ :=|]*(?:\\d|walk|fly|swim|climb|burrow|$))`,
  initiative: `initiative${NUMBER_NEXT}`,
  saves: 'saving throws|saves',
  skills: 'skills',
  vulnerable: '(?:damage )?vulnerabilit(?:y|ies)|vulnerable(?: to)?',
  conditions: 'condition immunit(?:y|ies)',
  resist: 'damage resistances?|resistances|^resistance|^resistant(?: to)?',
  immune: '(?:damage )?immunit(?:y|ies)|^immune(?: to)?',
  senses: 'senses',
  languages: 'languages|^language',
  cr: `(?:challenge(?: rating)?|CR)(?=[ :=|]*(?:[\\d—–-]|none|$))`,
  xp: `^XP${NUMBER_NEXT}`,
  proficiency: `(?:proficiency(?: bonus)?(?: \\(PB\\))?|PB)${NUMBER_NEXT}`,
  other: '^(?:gear|equipment|habitat|treasure|monster tags|environments?|source|damage threshold)',
});

export const spellLabelsIn = labelReader<SpellLabel | 'other'>({
  castingTime: 'cast(?:ing)? time',
  range: 'range(?: ?/ ?area)?',
  components: 'components?',
  duration: 'duration',
  classes: '^(?:class(?:es)?|spell lists?|available for)(?=:|$)',
  school: '^school(?=:|$)',
  level: '^level(?=:|$)',
  ritual: '^ritual(?=:)',
  concentration: '^concentration(?=:)',
  other: '^(?:attack ?/ ?save|damage ?/ ?effect|source|target|area|saving throw)(?=:|$)',
});

const SIZE = `(?:${SIZES.join('|')})`;
const PLAIN_KIND = new RegExp(`^${SIZE}\\b[^.]{0,40}?\\b(?:${CREATURE_TYPES.join('|')}|swarm|object)`, 'i');
const OTHER_KIND = new RegExp(`^${SIZE} [^.]{2,60}, [^.]*(?:good|evil|neutral|align)`, 'i');

/** Whether a line is such as "Large beast, unaligned". */
export const isKindLine = (text: string): boolean =>
  text.length < 160 && !/\. /.test(text) && (PLAIN_KIND.test(text) || OTHER_KIND.test(text));

/** Whether a line is such as "3rd-level evocation", "Level 3 Evocation (Wizard)" or "Evocation cantrip". */
export const isLevelLine = (text: string): boolean =>
  text.length < 160 &&
  !text.endsWith('.') &&
  (/^(?:\d(?:st|nd|rd|th)[- –]{1,3}(?:level|circle)(?! ?[(:] ?\d)|level:? \d\b|(?:\w+ )?cantrip\b)/i.test(
    text,
  ) ||
    (SCHOOL.exec(text)?.index === 0 && /\d/.test(text)));

const SECTION_HEADINGS: Readonly<Record<string, Section>> = {
  trait: 'trait',
  specialtrait: 'trait',
  feature: 'trait',
  specialabilitie: 'trait',
  action: 'action',
  bonusaction: 'bonus',
  reaction: 'reaction',
  legendaryaction: 'legendary',
  mythicaction: 'mythic',
  lairaction: 'lair',
};

/** Small capitals are often copied with a space after the first letter, so spaces count for nothing. */
export function sectionHeaded(text: string): Section | undefined {
  if (text.length > 40 || !/^[A-Z]/i.test(text)) return undefined;
  const letters = text
    .toLowerCase()
    .replace(/\(.*\)$|[ :]/g, '')
    .replace(/s$/, '');
  return Object.hasOwn(SECTION_HEADINGS, letters) ? SECTION_HEADINGS[letters] : undefined;
}
