/** Finds the foes and spells that a text names, so that a screen can open their cards. */

import type { Foe } from '../model/foe';
import { piecesOf, type Piece } from '../rules/live-text';
import type { DesignType } from '../rules/system/designs';
import { onceFor } from '../util/memo';
import { lowerCased } from '../util/text';
import { bestiaryOf } from './bestiary';
import type { Campaign } from './binder';
import { designsOf, kindsOf, type Design } from './workshop';

export type Mentioned = { foe: Foe } | { type: DesignType; design: Design };

export interface LivePiece extends Piece {
  /** The name, as `findMentioned` takes it, of the foe or spell that the text stands for. */
  mention?: string;
}

const WORD = /[\p{L}\p{N}]+(?:['’][\p{L}]+)?/gu;
const MOST_WORDS = 6;

const keyOf = (name: string): string => lowerCased(name).match(WORD)?.join(' ') ?? '';

const foesByName = onceFor(
  (foes: readonly Foe[]) =>
    new Map(foes.flatMap((foe) => (foe.archived ? [] : [[keyOf(foe.name), foe] as const]))),
);
const designsByName = onceFor(
  (designs: readonly Design[]) => new Map(designs.map((design) => [keyOf(design.raw.name ?? ''), design])),
);

const SINGULARS: readonly [plural: RegExp, singular: string][] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ves$/, 'f'],
  [/ves$/, 'fe'],
  [/ies$/, 'y'],
  [/men$/, 'man'],
  [/mice$/, 'mouse'],
  [/i$/, 'us'],
  [/s of /, ' of '],
];

function foeCalled(foes: ReadonlyMap<string, Foe>, key: string): Foe | undefined {
  let foe = foes.get(key);
  for (const [plural, singular] of SINGULARS)
    if (!foe && plural.test(key)) foe = foes.get(key.replace(plural, singular));
  return foe;
}

/** Every name of a foe in a text, singular or plural, with where it stands. This works in every game. */
export function foesNamedAmong(all: readonly Foe[], text: string): { foe: Foe; from: number; to: number }[] {
  const foes = foesByName(all);
  const words = [...text.matchAll(WORD)];
  const found: ReturnType<typeof foesNamedAmong> = [];
  for (const [place, { index: from }] of words.entries()) {
    if (from < (found.at(-1)?.to ?? 0)) continue;
    for (const last of words.slice(place, place + MOST_WORDS).reverse()) {
      const end = last.index + last[0].length;
      const name = text.slice(from, end);
      const foe = /[.;:!?\n⟦⟧]/.test(name) ? undefined : foeCalled(foes, keyOf(name));
      if (!foe) continue;
      found.push({ foe, from, to: name.includes('(') && text[end] === ')' ? end + 1 : end });
      break;
    }
  }
  return found;
}

const firstWordsOf = onceFor(
  (named: ReadonlyMap<string, unknown>) =>
    new Set([...named.keys()].flatMap((key) => (key.includes(' ') ? key.split(' ', 1) : []))),
);

interface Finder {
  find(key: string): Mentioned | undefined;
  /** Whether a name of several words may begin with this word. Most words need no further look. */
  opensName(word: string): boolean;
}

/** Looks among the types of design that have facets, such as spells, and then among the foes. */
function finderOf(campaign: Campaign): Finder {
  const foes = foesByName(bestiaryOf(campaign).all);
  const types = kindsOf(campaign.system)
    .filter(({ facets }) => facets)
    .map((type) => ({ type, named: designsByName(designsOf(campaign, type.key).all) }));
  const firstWords = [foes, ...types.map(({ named }) => named)].map(firstWordsOf);
  const find: Finder['find'] = (key) => {
    for (const { type, named } of types) {
      const design = named.get(key);
      if (design) return { type, design };
    }
    const foe = foeCalled(foes, key);
    return foe && { foe };
  };
  const opensName = (word: string): boolean => {
    const key = keyOf(word);
    return firstWords.some((words) => words.has(key) || words.has(key.replace(/s$/, '')));
  };
  return { find, opensName };
}

export const findMentioned = (campaign: Campaign, name: string): Mentioned | undefined =>
  finderOf(campaign).find(keyOf(name));

/** A name of one word is mostly a common word too, so it is a mention only with a cause. */
function hasCause(
  found: Mentioned,
  before: string,
  word: string,
  after: string,
  isEveryday: boolean,
): boolean {
  const isCapital = /^\p{Lu}/u.test(word);
  // It stands alone, as it does in a list or in italics.
  if (!/[\p{L}\p{N}]/u.test(before + after)) return true;
  if (
    'foe' in found
      ? /(?<![\d+-])\b(?:\d+|\d*d\d+) $/.test(before)
      : /\b(?:casts?|casting) $/i.test(before) || /^ (?:spell|cantrip)\b/.test(after)
  )
    return true;
  if (isCapital && /\buses $/.test(before)) return true;
  // A capital says nothing at the start of a sentence, or in a longer term such as "Bright Light".
  return (
    isCapital &&
    !isEveryday &&
    /(?:(?<!\p{L})\p{Ll}[\p{L}'’]*|[,:]) $|\($/u.test(before) &&
    !/^ \p{Lu}/u.test(after)
  );
}

const NEARBY = 30;

const plainPieces = ({ system }: Campaign, text: string): Piece[] =>
  piecesOf(text, system.combat.statuses).map((piece) =>
    system.presentation.everydayWords?.includes(piece.condition ?? '') ? { text: piece.text } : piece,
  );

/** The pieces of a game's own text. Only a game that reads stat blocks has mentions there. */
export const livePiecesOf = (campaign: Campaign, text: string): LivePiece[] =>
  campaign.system.content.reader ? withMentions(campaign, text) : plainPieces(campaign, text);

/** The pieces of a text, which join up to it again. */
export function withMentions(
  campaign: Campaign,
  text: string,
  isCause: typeof hasCause = hasCause,
): LivePiece[] {
  const everyday = campaign.system.presentation.everydayWords ?? [];
  const plain = (run: string): Piece[] => plainPieces(campaign, run);
  const { find, opensName } = finderOf(campaign);
  const words = [...text.matchAll(WORD)];
  const pieces: LivePiece[] = [];
  let from = 0;
  for (const [place, { 0: word, index: start }] of words.entries()) {
    if (start < from) continue;
    for (const last of words.slice(place, place + (opensName(word) ? MOST_WORDS : 1)).reverse()) {
      const end = last.index + last[0].length;
      const name = text.slice(start, end);
      const mention = keyOf(name);
      const found = /[.,;:!?\n]/.test(name) ? undefined : find(mention);
      if (!found) continue;
      const before = text.slice(Math.max(0, start - NEARBY), start);
      if (
        last.index === start &&
        !isCause(found, before, name, text.slice(end, end + NEARBY), everyday.includes(mention))
      )
        continue;
      pieces.push(...plain(text.slice(from, start)), { text: name, mention });
      from = end;
      break;
    }
  }
  return [...pieces, ...plain(text.slice(from))];
}

/** The names in a line of the log. Retcon wrote that line, so a capital in it is always a name's. */
export const mentionsInLog = (campaign: Campaign, line: string): string[] =>
  campaign.system.content.reader
    ? withMentions(campaign, line, (_found, _before, word) => /^\p{Lu}/u.test(word)).flatMap(
        ({ text, mention, condition }) => ((mention ?? condition) ? text : []),
      )
    : [];
