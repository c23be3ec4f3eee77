/** Makes a printed spell of its lines, whatever layout they came from. */

import { refuse } from '../../../../../util/refusal';
import { withCommas } from '../../../../../util/text';
import type { PrintedSpell } from '../../printed';
import { LONGEST_BLOCK } from './limits';
import { inTitleCase } from './plain';
import { LONGEST_NAME } from '../../../../../rules/traits';

export type SpellLabel = Exclude<keyof PrintedSpell, 'source'>;
export type SpellLines = Partial<Record<SpellLabel, string>>;

export const SCHOOL =
  /\b(?:abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation)\b/i;
const HIGHER =
  /(?:^|\n|(?<=\.) )(?:At Higher Levels?|Using a Higher-Level Spell Slot|Cantrip Upgrade) ?[.:]\s*/i;
const YES = /^(?:true|yes|y|x|1|ritual|concentration)$/i;

function levelIn(printed: string): number {
  if (/cantrip/i.test(printed)) return 0;
  const [, level] = /^\D*(\d)(?!\d)/.exec(printed) ?? [];
  if (level) return Number(level);
  return refuse(printed ? `Its level, “${printed.slice(0, 40)}”, is not from 0 to 9.` : 'It has no level.');
}

/** `level` may be a whole line, such as "3rd-level evocation (ritual)" or "Level 3 Evocation (Wizard)". */
export function spellOf(lines: SpellLines, source: string): PrintedSpell {
  const { name = '', level = '', castingTime = '', range = '', components = '', duration = '' } = lines;
  const { text = '', higher = '' } = lines;
  if (!name) refuse('It has no name.');
  if (name.length > LONGEST_NAME) refuse(`A name can be at most ${LONGEST_NAME} characters long.`);
  if (!text) refuse('It has no description.');
  if (Object.values(lines).join('').length > LONGEST_BLOCK)
    refuse(`It is longer than ${withCommas(LONGEST_BLOCK)} characters.`);
  const concentration = YES.test(lines.concentration ?? '') || /concentration/i.test(duration);
  const heading = HIGHER.exec(text);
  const after = heading ? text.slice(heading.index + heading[0].length) : '';
  const [own = '', ...later] = after.split('\n');
  const listed = /\((?!ritual\))([^()]+)\)/i.exec(level)?.[1] ?? '';
  return {
    name: inTitleCase(name),
    level: levelIn(level),
    school: (lines.school ?? SCHOOL.exec(level)?.[0] ?? '').toLowerCase(),
    castingTime,
    range,
    components,
    duration:
      concentration && !/concentration/i.test(duration)
        ? `Concentration, up to ${duration.replace(/^up to /i, '')}`
        : duration,
    concentration,
    ritual: YES.test(lines.ritual ?? '') || /\britual\b/i.test(`${level} ${castingTime}`),
    classes: lines.classes ?? listed,
    text: heading ? [text.slice(0, heading.index), ...later].join('\n') : text,
    higher: [own, higher.replace(HIGHER, '')].filter(Boolean).join('\n'),
    source,
  };
}
