/** Finds the foes that a room's text names, and guesses which of them are there and how many. */

import { roughMean } from '../../dice/mean';
import { withRangeAsDice } from '../../dice/printed-range';
import type { Foe } from '../../model/foe';
import { foesNamedAmong } from '../../prep/mentions';
import { countGiven, withFoeLinksMarked } from '../../prep/tables/foes';
import { attempt } from '../../util/refusal';
import { normalized } from '../../util/text';
import { wordsOf } from './labels';
import type { AdventureRoom } from './read';

export interface FoeOffer {
  /** Undefined where the bestiary has no such foe. */
  foe: Foe | undefined;
  name: string;
  count: number;
  /** False for one that seems to be only spoken of. */
  isPresent: boolean;
  sentence: string;
}

const NEARBY = 70;
const LONGEST_SENTENCE = 300;
const SENTENCE_END = /(?<=[.!?][*_"”’)]{0,3})(?<!\b(?:ft|St|Mr|Dr|p)\.)\s+|\n(?=\s*(?:\n|[-*+|#>] |\d+\. ))/;
const DICE = /\b\d*d\d+(?: ?[+-] ?\d+)?\b|\b\d+[-–]\d+\b/gi;
const LIKENESS =
  /\b(?:statue(?:tte)?|carving|painting|mural|fresco|tapestr(?:y|ie)|mosaic|relief|image|idol|figurine|portrait|drawing|picture|shape|form|likeness|head|skull|bone|corpse|bod(?:y|ie)|remain|carcass|track|sign|tale|stor(?:y|ie)|rumou?r|size|symbol)e?s? of (?:\S+ ){0,3}$|\b(?:depict\w*|resembl\w*|showing|like|(?<!risen |returned )as|dead|slain|stuffed|carved|painted|killed by|slain by|once (?:held|housed)) (?:\S+ ){0,2}$/i;
const THING_AFTER =
  /^(?:['’]s\b|-| (?:statue|carving|skull|bone|head|pelt|skin|fur|corpse|carcass|dropping|egg|mask|key|room|post|tower|web|tooth|teeth|figurine|idol|costume)s?\b| (?:hide|nest)\b| (?:lies?|lay) dead)/i;
const ELSEWHERE = /^.{0,25}?\b(?:from|in|of) (?:area|room|location)s? ([A-Z]{0,2}\d+)/i;
const DENIED = /\b(?:no|not|never|without) (?:\S+ )?$/i;
const ACTS = String.raw`(?:lurk|attack|guard|wait|sleep|hide|live|lair|nest|patrol|prowl|feed|ambush|dwell|crouch|roost)(?:e?s)?\b`;
const NAME = String.raw`\p{L}[\p{L}'’-]*(?: \p{L}[\p{L}'’-]*){0,2}`;
const STRANGER = new RegExp(
  String.raw`(?:\*\*|⟦)(?:\d+ )?(${NAME})(?:\*\*|⟧)|(?<=\b(?:\d+|two|three|four|five|six|seven|eight) )(${NAME}?)(?= ${ACTS})`,
  'giu',
);
const NO_CREATURE =
  /\b(?:[cseg]p|pp|gold|silver|feet|foot|ft|damage|(?:coin|potion|scroll|door|key|chest|trap|check|save|throw|round|turn|hour|minute|day|lever|gem|ring|sword|dagger|wand|rest|action|point)s?|of|the|to|that|who|and)\b/i;

/** Dice count as their average, which the DM can change. */
const withDiceAveraged = (text: string): string =>
  text.replace(DICE, (dice) => {
    const mean = attempt(() => roughMean(withRangeAsDice(dice)));
    return mean.kind === 'value' ? `${Math.max(1, Math.round(mean.value))}` : dice;
  });

const unmarked = (text: string): string => text.replace(/[*_⟦⟧]/g, '');

function countAt(before: string, after: string): number | undefined {
  const plain = withDiceAveraged(unmarked(before).replace(/\([\dd+ ]+\) $/, ''))
    .replace(/\bhalf a dozen\b/i, '6')
    .replace(/(?<!pair|couple) of (?:the|these|those|its|his|her|their) /i, ' ');
  return countGiven(plain, withDiceAveraged(after));
}

function offersIn(foes: readonly Foe[], written: string, room: AdventureRoom): FoeOffer[] {
  const text = withFoeLinksMarked(written).replace(/\s+/g, ' ');
  const around = (from: number, to: number): [string, string] => [
    text.slice(Math.max(0, from - NEARBY), from),
    text.slice(to, to + NEARBY),
  ];
  const sentence = (): string => wordsOf(written.slice(0, LONGEST_SENTENCE)).replace(/^[>#\s-]+/, '');
  const isMention = (before: string, name: string, after: string): boolean => {
    const place = ELSEWHERE.exec(after)?.[1] ?? /\b(?:in|from) (?:area|room) (\w+)/i.exec(before)?.[1];
    return (
      LIKENESS.test(unmarked(before)) ||
      DENIED.test(unmarked(before)) ||
      (!name.endsWith('s') && THING_AFTER.test(unmarked(after))) ||
      (place !== undefined && place !== room.printed) ||
      text.trimStart().startsWith('|') ||
      (room.isRepeat && !/\beach\b/i.test(text))
    );
  };

  const named = foesNamedAmong(foes, text);
  const known = named.flatMap(({ foe, from, to }): FoeOffer[] => {
    const [before, after] = around(from, to);
    // A link to the [[Wolf Inn]] names no wolf.
    if (/⟦[^⟧]+$/.test(before) || (before.endsWith('⟦') && !after.startsWith('⟧'))) return [];
    const count = countAt(before, after);
    const isMarked = /(?:\*\*|__|⟦)$/.test(before) && /^(?:\*\*|__|⟧)/.test(after);
    // Without any of these, "guard" and "scout" are as likely to be verbs.
    if (count === undefined && !isMarked && !/(?:^|\b(?:the|these|some|several|of) (?:\S+ )?)$/i.test(before))
      return [];
    const isPresent =
      (count === undefined ? isMarked : count > 0) && !isMention(before, text.slice(from, to), after);
    return [{ foe, name: foe.name, count: count || 1, isPresent, sentence: sentence() }];
  });
  const unknown = [...text.matchAll(STRANGER)].flatMap(
    ({ 0: whole, 1: marked, 2: plain, index }): FoeOffer[] => {
      const name = marked ?? plain ?? '';
      const from = index + whole.indexOf(name);
      const to = from + name.length;
      const [before, after] = around(from, to);
      const count = countAt(before, after);
      const isKnown = named.some((each) => each.from < to && each.to > from);
      if (!count || isKnown || NO_CREATURE.test(name) || isMention(before, name, after)) return [];
      return [{ foe: undefined, name, count, isPresent: false, sentence: sentence() }];
    },
  );
  return [...known, ...unknown];
}

const weightOf = ({ isPresent, count }: FoeOffer): number => (isPresent ? count : 0);

/** One offer for each kind of foe. A text speaks of the same foes many times, so their counts are not added up. */
export function foesOffered(foes: readonly Foe[], room: AdventureRoom): FoeOffer[] {
  const offers = new Map<string, FoeOffer>();
  for (const sentence of `${room.notes}\n\n${room.readAloud}`.split(SENTENCE_END)) {
    for (const offer of offersIn(foes, sentence, room)) {
      const earlier = offers.get(normalized(offer.name));
      if (!earlier || weightOf(offer) > weightOf(earlier)) offers.set(normalized(offer.name), offer);
    }
  }
  return [...offers.values()];
}
