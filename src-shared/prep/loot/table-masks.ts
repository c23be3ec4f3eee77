/** Hides parts of a text table's prose from the reader, which would take them for cells, markup or weights. */

/** Private-use characters, which the reader passes through as it does any letter. */
const MASK = /\uE000([\uE010-\uE019]+)\uE001/g;
const DIGIT_ZERO = 0xe010;

const KEPT = [
  /[\uE000\uE001]/,
  /!?\[\[[^[\]\n]*\]\]/,
  /%%[^\n]*?%%/,
  /(?<!`)`[^`\n]+`/,
  // A time of day is no weight.
  /\b\d\d?:\d\d\b(?!d\d)/,
];
const KEPT_PATTERN = new RegExp(KEPT.map(({ source }) => source).join('|'), 'g');

export function masked(text: string): { text: string; unmask(text: string): string } {
  const kept: string[] = [];
  const mask = (found: string): string => {
    const place = String(kept.push(found.replaceAll('\\|', '|')) - 1);
    return `\uE000${place.replace(/\d/g, (digit) => String.fromCharCode(DIGIT_ZERO + Number(digit)))}\uE001`;
  };
  const placeOf = (digits: string): number =>
    Number([...digits].map((digit) => digit.charCodeAt(0) - DIGIT_ZERO).join(''));
  return {
    text: text.replace(KEPT_PATTERN, mask).replace(/ {3,}/g, '  '),
    unmask: (row) => row.replace(MASK, (_, digits: string) => kept[placeOf(digits)] ?? ''),
  };
}
