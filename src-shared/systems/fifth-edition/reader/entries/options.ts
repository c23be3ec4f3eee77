/** Splits an entry that offers "one of the following" into its options, and a section's opening words into their items. */

import type { PrintedEntry } from '../printed';

const OFFER = /\b(?:one|two|three) of the following\b[^.:\n]{0,200}[.:]/i;

/** A name of capitalised words that starts a line or a sentence, such as "Fire Breath." or "2. Sleep Ray:". */
const OPTION =
  /(?<=^|\n|[.:] )(?:[-•] ?|\d{1,2}[.:)] ?)?(?!(?:Hit|Miss|Failure|Success|Trigger|Response|At Will)\b|[A-Z][a-z]+ (?:Failure|Saving)|(?:Melee|Ranged) )([A-Z][\w’'-]{1,20}(?: (?:of|the|and|[A-Z][\w’'-]{1,20})){0,4}(?: \([^()]{1,40}\))?)[.:] (?=[A-Z])/g;

export interface Option {
  name: string;
  text: string;
}

/** `lead` is whatever else is said before the first option. */
export function optionsIn(text: string): { lead: string; options: Option[] } | undefined {
  const offer = OFFER.exec(text);
  if (!offer) return undefined;
  const body = text.slice(offer.index + offer[0].length).trimStart();
  const names = [...body.matchAll(OPTION)];
  if (names.length < 2) return undefined;
  const opening = text.slice(0, offer.index + offer[0].length);
  const isPlain =
    /^[^.,]{0,60}\b(?:uses|exhales|chooses|breathes) one of the following[a-z ]{0,30}[.:]$/i.test(opening);
  return {
    lead: `${isPlain ? '' : opening} ${body.slice(0, names[0]?.index)}`.trim(),
    options: names.map((found, place) => ({
      name: found[1] ?? '',
      text: body.slice(found.index + found[0].length, names[place + 1]?.index).trim(),
    })),
  };
}

/** Some files make an entry of each option. One whose name is numbered, or ends in a word of the offer, is put back. */
export function withOptionsJoined(entries: readonly PrintedEntry[]): PrintedEntry[] {
  const joined: PrintedEntry[] = [];
  let offer: string | undefined;
  for (const entry of entries) {
    const last = joined.at(-1);
    const word = entry.name.toLowerCase().split(' ').at(-1) ?? '';
    if (
      last?.section === entry.section &&
      offer &&
      (/^\d/.test(entry.name) || (/^[a-z]{3,}$/.test(word) && offer.includes(word)))
    )
      joined[joined.length - 1] = { ...last, text: `${last.text}\n${entry.name}. ${entry.text}` };
    else {
      joined.push(entry);
      const isOffer =
        entry.text.length < 400 &&
        OFFER.test(entry.text) &&
        !optionsIn(entry.text) &&
        !/\bspells\b/.test(entry.text);
      offer = isOffer ? `${entry.name} ${entry.text}`.toLowerCase() : undefined;
    }
  }
  return joined;
}

const LAIR_OPENING = /\binitiative count 20\b/i;

/** Lair actions are often a list with no names. Each item becomes an entry. */
export function itemised(entry: PrintedEntry): PrintedEntry[] {
  if (entry.section !== 'lair' || (entry.name && !LAIR_OPENING.test(entry.text))) return [entry];
  return entry.text
    .split('\n')
    .map((line) => line.replace(/^[-•*] ?/, '').trim())
    .filter(Boolean)
    .map((text, place) => ({
      section: 'lair',
      name: place === 0 && (LAIR_OPENING.test(text) || text.endsWith(':')) ? '' : 'Lair action',
      text,
    }));
}
