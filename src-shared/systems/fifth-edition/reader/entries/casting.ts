/** Reads the entries that cast spells: a list of them, or a sentence that names some. */

import { compact, omit, pick } from 'es-toolkit';
import type { Activity, Part } from '../../../../model/activity';
import { LONGEST_TEXT } from '../../../../rules/activity-text/check';
import { notesOf } from '../sentences/draft';
import { SCORE } from '../sentences/phrases';
import { plainOf, sentencesOf, type Sentence } from '../sentences/plain';
import { readWhatYouDo } from '../sentences/predicates';
import { Scanner, whole } from '../sentences/scanner';
import type { Context, Entry } from './context';
import { ONCE_A_ROUND } from './limits';
import { casterIn, copyOf, itemsIn, readListed, spellsIn, type Caster, type Listed } from './spell-copies';
import { hasSpellList, readSpellList } from './spell-lists';

const HOW = [
  '(and )?(requiring|without|with|needing) (no |any )?[a-z ]{0,30}components',
  `(and )?using (${SCORE} as (the |its )?spellcasting ability|the same spellcasting ability as [a-z ]{1,30})`,
  '(spell )?(save )?dc \\d+',
  '[+-]\\d+ to hit( with spell attacks)?',
  'in response to (the|that) spells trigger',
  'on (itself|that creature)',
  'at will',
].join('|');

const MANNER = whole(`((${HOW})( |$)){0,7}`);
const ABILITY = whole(`(its|your) (innate )?spellcasting ability is ${SCORE}( (${HOW})){0,7}`);

const CASTS = /\b(?:casts|can (?:innately )?cast|uses (?:its )?Spellcasting to cast) (?:the )?/;
const END_OF_NAMES =
  /,? (?:requiring|using|without|with no|in response|on (?:itself|herself|himself|that)|at will|twice|and (?:it|has|can)\b)|\((?:spell )?save|\.$/;

interface Cast {
  spells: Listed[];
  /** What its caster then does, such as to fly away. */
  deeds: Part[];
  /** The sentence says nothing else that matters. */
  isWhole: boolean;
}

/** The spells that a sentence names after "casts". */
function castIn({ printed }: Sentence, { self, speeds }: Context): Cast | undefined {
  const verb = CASTS.exec(printed);
  if (!verb) return undefined;
  const after = printed.slice(verb.index + verb[0].length);
  const end = END_OF_NAMES.exec(after)?.index ?? after.length;
  const names = after.slice(0, end).replace(/ spells?\b(?!\))/, '');
  const lead = plainOf(printed.slice(0, verb.index), self);
  if (
    /^(?:an?|one|any|two|it|this|these|following|each|only|spells?)\b/.test(names) ||
    !/^(?:|it|.*\byou\b.*)$/.test(lead)
  )
    return undefined;
  const [manner = '', ...more] = plainOf(after.slice(end), self).split(/(?:^| )and it (?=can )/);
  const rest = new Scanner(more.join(' '));
  const deeds = readWhatYouDo(rest, speeds);
  const spells = itemsIn(names.replace(/(?<!,) or /g, ', ')).map(readListed);
  return {
    spells: /\bon itself\b/.test(manner) ? spells.map((spell) => ({ ...spell, isOnSelf: true })) : spells,
    deeds: (rest.isDone && deeds) || [],
    isWhole:
      rest.isDone &&
      /^(?:|it|you|you touches another creature( with its [a-z]+)? and)$/.test(lead) &&
      MANNER.test(manner),
  };
}

/** The first entry that says how the creature casts gives the sheet its figures. */
function casterOf(context: Context, text: string): Caster {
  const own = casterIn(plainOf(text, context.self));
  const isSame = !own.ability || own.ability === context.caster.ability;
  if (isSame || !context.caster.ability) context.caster = { ...own, ...context.caster };
  return isSame ? { ...context.caster, ...own } : own;
}

export const isSpellList = ({ heading, text }: Entry): boolean =>
  hasSpellList(text) && (/spellcasting|magic|psionic|spells/i.test(heading.name) || /\bspells\b/.test(text));

/** "Can cast disguise self and invisibility at will", before the list. */
function atWillIn(opening: string, { findSpell }: Context): Listed[] {
  const [, names] = /\bcan (?:innately )?cast ([^.:]{1,200}) at will/.exec(opening) ?? [];
  return itemsIn(names ?? '')
    .flatMap((item) => (findSpell(item) ? [item] : item.split(' and ')))
    .map(readListed);
}

export function readSpellcasting(entry: Entry, context: Context): Activity[] {
  const { roster, findSpell } = context;
  const { opening, groups, remarks } = readSpellList(entry.text);
  const caster = casterOf(context, opening);
  context.hasPactSlots ||= /short or long rest/i.test(opening);
  const isOwnCost = entry.section !== 'trait' && entry.section !== 'action';
  const limit = entry.base.uses && roster.share(entry.base.name, entry.base.uses);
  const copies = [{ spells: atWillIn(opening, context) }, ...groups].flatMap(
    (group: (typeof groups)[number]) => {
      const { spells, slot, slots, uses, isShared } = group;
      if (slot && slots) context.slots[slot - 1] ??= slots;
      const spends = isShared && uses ? roster.share(`${entry.base.name} uses`, uses) : limit;
      return spells
        .flatMap((listed) => spellsIn(listed, findSpell))
        .map((spell) => ({
          ...copyOf(findSpell, spell, caster, slot),
          ...(uses && !isShared && { uses }),
          ...(spends && { spends }),
          ...(isOwnCost && pick(entry.base, ['cost', 'spends'])),
        }));
    },
  );
  const added = compact(copies.map((copy) => roster.add(copy, 'spell')));
  roster.alias(
    entry.base.name,
    added.filter(({ cost }) => !cost),
  );
  const kept = [...entry.heading.limits, ...remarks].join(' ');
  if (!kept && added.length > 0) return added;
  const rest = {
    name: entry.base.name,
    text: entry.base.text,
    passive: true,
    effect: notesOf(kept || entry.text),
  };
  return compact([...added, roster.add(rest, 'trait')]);
}

/** An entry such as "The mage casts Misty Step". Undefined if it is of another kind. */
export function readCasting(entry: Entry, context: Context): Activity[] | undefined {
  const { roster, findSpell, self } = context;
  const { base, heading, section } = entry;
  // Some files list the spell once more after the sentence.
  const { opening, groups } = readSpellList(entry.text);
  const [first, ...others] = sentencesOf(opening, self);
  const cast = first && castIn(first, context);
  if (!cast || cast.spells.length === 0 || cast.spells.some(({ name }) => name.split(' ').length > 5))
    return undefined;
  if (!cast.isWhole && !cast.spells.every(({ name }) => findSpell(name))) return undefined;
  if (groups.some(({ spells }) => spells.some(({ name }) => !cast.spells.some((each) => each.name === name))))
    return undefined;

  const caster = casterOf(context, opening);
  const isOnce = others.some(({ plain }) => ONCE_A_ROUND.test(plain));
  const unread = [...(cast.isWhole ? [] : [first]), ...others].filter(
    ({ plain }) => !ONCE_A_ROUND.test(plain) && !ABILITY.test(plain),
  );
  const notes = notesOf([...heading.limits, ...unread.map(({ printed }) => printed)].join(' '));
  const uses =
    base.uses ??
    groups.find((group) => group.uses)?.uses ??
    (isOnce ? ({ max: 1, back: 'turn' } as const) : undefined);
  const isAlone = cast.spells.length === 1;
  const spends = base.spends ?? (uses && !isAlone ? roster.share(base.name, uses) : undefined);
  const added = compact(
    cast.spells.map((listed) => {
      const spell = copyOf(findSpell, listed, caster);
      const keepsCost = section === 'trait' || (section === 'reaction' && spell.trigger);
      const effect = [...(spell.effect ?? []), ...cast.deeds, ...notes];
      const copy: Activity = {
        ...(keepsCost ? spell : { ...omit(spell, ['cost', 'trigger']), ...pick(base, ['cost']) }),
        ...(isAlone && !/spellcasting/i.test(base.name) && { name: base.name }),
        text: `${opening.trim()}\n${spell.text ?? ''}`.trim().slice(0, LONGEST_TEXT),
        ...(effect.length > 0 && { effect }),
        ...(uses && (isAlone || base.spends) && { uses }),
        ...(spends && { spends }),
      };
      return roster.add(copy, section === 'trait' ? 'spell' : section);
    }),
  );
  roster.alias(base.name, added);
  return added;
}
