/** Finds the foes that a table's result calls for, such as "5 wolves" or "3 [[Ghoul]]s and a [[Ghast]]". */

import type { FoeGroups } from '../../features/roster/bringing';
import type { Foe } from '../../model/foe';
import type { CommandOf } from '../../rules/registered';
import { bestiaryOf } from '../bestiary';
import type { Campaign } from '../binder';
import { foesNamedAmong } from '../mentions';
import { replaceLinks, splitKind } from '../../markdown/wiki-links';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNTS = new Map<string, number>([
  ...NUMBERS.map((word, at) => [word, at + 1] as const),
  ...Object.entries({ a: 1, an: 1, no: 0, 'a pair of': 2, 'a couple of': 2, 'a dozen': 12, twenty: 20 }),
]);
const COUNT = String.raw`\d+|${[...COUNTS.keys()].sort((a, b) => b.length - a.length).join('|')}`;
/** In "3 days of wolves" and "20 gp and ghouls", the number counts something else. */
const NO_ADJECTIVE = String.raw`(?!(?:${COUNT}|of|and|or|with|by|the|from|to|in|on|at|for|\p{L}+[^su\s]s) )`;
const COUNT_BEFORE = new RegExp(
  String.raw`(?<![\p{L}\d])(${COUNT})(?: ?[x×])? (?:${NO_ADJECTIVE}[\p{L}-]+,? ){0,2}[*_⟦]*$`,
  'iu',
);
const COUNT_AFTER = /^[*_⟧]*(?:e?s)? ?(?:[x×] ?(\d+)|\((\d+)\))/;
const NEARBY = 60;

/** The number that the words on either side of a foe's name give it. */
export function countGiven(before: string, after: string): number | undefined {
  const [, times, bracketed] = COUNT_AFTER.exec(after) ?? [];
  const given = (COUNT_BEFORE.exec(before)?.[1] ?? times ?? bracketed)?.toLowerCase();
  return given === undefined ? undefined : (COUNTS.get(given) ?? Number(given));
}

/** A foe with no number counts once if it is linked or opens the text. Any other is only spoken of. */
const countOf = (before: string, after: string, isFirst: boolean): number =>
  countGiven(before, after) ?? (before.endsWith('⟦') || isFirst ? 1 : 0);

/** Writes each link that may be a foe's as ⟦Name⟧, and leaves out the others. */
export const withFoeLinksMarked = (text: string): string =>
  replaceLinks(text, ({ name }) => {
    const { kind = 'foe', rest } = splitKind(name);
    return kind === 'foe' ? `⟦${rest}⟧` : '…';
  });

export function foesCalledFor(campaign: Campaign, result: string): FoeGroups {
  const text = withFoeLinksMarked(result);
  const counts = new Map<Foe, number>();
  for (const { foe, from, to } of foesNamedAmong(bestiaryOf(campaign).all, text)) {
    const before = text.slice(Math.max(0, from - NEARBY), from);
    // A link to the [[Wolf Inn]] names no wolf.
    if (/⟦[^⟧]+$/.test(before) || (before.endsWith('⟦') && text[to] !== '⟧')) continue;
    const count = countOf(before, text.slice(to, to + NEARBY), !/[\p{L}\d]/u.test(text.slice(0, from)));
    if (count > 0) counts.set(foe, (counts.get(foe) ?? 0) + count);
  }
  return [...counts].map(([foe, count]) => ({ foe, count }));
}

export const bringing = (foes: FoeGroups): CommandOf<'bring'> => ({ type: 'bring', foes, secret: true });
