/** In a phrase, a condition's name stands in quotes where it would not otherwise read back as it is. */

import { normalized } from '../../util/text';

/** A quote within the name is doubled, as in a spreadsheet. */
export const QUOTED_NAME = /(?<=\b(?:condition|ends?|cures?|ongoing \S+) +)"(?:[^"]|"")+"/gi;

/** The marks that part phrases, the words that begin an ending, and what reading a phrase spells anew. */
const MISREAD = /[,;:."()−–]|\b(?:for|until|if|unless|ends|armour)\b/;

export const nameText = (name: string): string =>
  name === normalized(name) && !MISREAD.test(name) ? name : `"${name.replaceAll('"', '""')}"`;

export const unquoted = (quoted: string): string => quoted.slice(1, -1).replaceAll('""', '"').trim();
