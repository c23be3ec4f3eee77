/** Takes the markup out of text: Markdown, HTML, and what a PDF leaves behind. */

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  ensp: ' ',
  emsp: ' ',
  thinsp: ' ',
  shy: '',
  ndash: '–',
  mdash: '—',
  minus: '−',
  plus: '+',
  times: '×',
  rsquo: '’',
  lsquo: '‘',
  ldquo: '“',
  rdquo: '”',
  bull: '•',
  frac12: '1/2',
  frac14: '1/4',
};
const LAST_CODE_POINT = 0x10ffff;

function entity(whole: string, name: string): string {
  if (!name.startsWith('#')) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? whole) : whole;
  const code = Number(`0${name.slice(1)}`);
  return code > 31 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : ' ';
}

/** Puts ordinary characters in place of a typesetter's. A soft hyphen that ends a line stays, as a hyphen. */
const ordinary = (text: string): string =>
  text
    .replace(/&(#x?[\da-f]{1,6}|\w{2,6});/gi, entity)
    .replace(/[ﬀ-ﬆ！-～]/g, (letter) => letter.normalize('NFKC'))
    .replace(/[½¼⅛]/g, (fraction) => fraction.normalize('NFKC').replace('⁄', '/'))
    .replace(/-\u00ad[‐‑]{0,2}|[‐‑]|\u00ad$/g, '-')
    .replace(/[\u00ad\u200b\u2060\ufeff]|(?!\s)\p{Cc}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Leaves only the marks of emphasis, each as asterisks. */
export const withOnlyEmphasis = (text: string): string =>
  ordinary(
    text
      .replace(/<\/?(?:b|strong)>/gi, '**')
      .replace(/<\/?(?:i|em)>/gi, '*')
      .replace(/<\/t[dh]>/gi, ' ')
      .replace(/<\/?[a-z][a-z\d-]*(?:\s[^<>]{0,500})?\/?>|<!--[^<>]{0,500}-->/gi, '')
      .replace(/!\[[^[\]]{0,300}\]\([^()]{0,500}\)(?:\s?\{[^{}]{0,300}\})?|!\[\[[^[\]]{0,300}\]\]/g, '')
      .replace(/\[\[(?:[^[\]|]{0,300}\|)?([^[\]|]{0,300})\]\]/g, '$1')
      .replace(/\[([^[\]]{0,300})\]\((?:[^()]|\([^()]{0,100}\)){0,500}\)/g, '$1')
      .replace(/\{\{[\w,:#%-]{0,100} ?|\}\}|`/g, '')
      .replace(/\\(?=[^\w\s])|\\$/g, '')
      .replace(/_+/g, (marks: string, at: number, all: string) =>
        /\w/.test(all[at - 1] ?? '') && /\w/.test(all[at + marks.length] ?? '')
          ? marks
          : '*'.repeat(marks.length),
      ),
  );

export const withoutEmphasis = (text: string): string =>
  text.replaceAll('*', '').replace(/ {2,}/g, ' ').trim();

export const LINE_BREAK = /\r\n|[\n\r\f\u2028\u2029]|<br ?\/?>|<\/(?:p|li|div|tr|h\d)>/i;

/** A wrapped line may start with the sign of a sum, as in "+ 3) damage", which is no bullet. */
export const BULLET = /^(?:[-*–] (?!\d+\))|\+ (?=[*A-Z])|[•●▪◦·■] ?)/;

/** Text of any number of paragraphs, with one line break after each. */
export const plainText = (text: string): string =>
  text
    .split(LINE_BREAK)
    .map((line) => withoutEmphasis(withOnlyEmphasis(line).replace(BULLET, '')))
    .filter(Boolean)
    .join('\n');

export const SMALL_WORDS: ReadonlySet<string> = new Set(
  'a an and as at by de for from in into of on or over the through to under upon with within without'.split(
    ' ',
  ),
);

/** A name that is printed in capitals, as it would be in a sentence. Any other stays as it is. */
export function inTitleCase(name: string): string {
  if (/\p{Ll}/u.test(name) || !/\p{Lu}{3}/u.test(name)) return name;
  return name.replace(/[\p{L}'’]+/gu, (word, at: number) => {
    const lower = word.toLowerCase();
    if (at > 0 && /^[IVX]+$/.test(word)) return word;
    return at > 0 && SMALL_WORDS.has(lower) ? lower : word.charAt(0) + lower.slice(1);
  });
}
