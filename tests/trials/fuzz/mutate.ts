import { uniq } from 'es-toolkit';
import { nth, type Chance } from '#shared/prep/chance';

const NUMBERS = [
  ...'0 -1 1 2 7 -0 00 0.5 -3.5 99 100 101 499 500 501 999 1000 1001 65536 1000000 1000001'.split(' '),
  ...'2147483648 9007199254740993 -99999999 1e9 1e308 1e999 0x10 ٣'.split(' '),
  '9'.repeat(400),
];
const MARKS = [
  ...' \t\n\r"“\'`,;:|=#+-−*/\\()[]{}<>!%$&.@dkx',
  '\0',
  '\ufeff',
  '\u202e',
  '\ud800',
  '🎲',
  'İ',
  'ß',
  '\u0301',
];
/** Every object has the first of these, whether or not they were put there. */
const WORDS = [
  'constructor',
  '__proto__',
  'toString',
  'valueOf',
  'length',
  'null',
  'true',
  '""',
  '$&',
  '<b>',
];

export const times = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);

export const oddWord = (chance: Chance) => chance.pick(chance.pick([NUMBERS, NUMBERS, MARKS, WORDS]));

/** Text with no valid input behind it. */
export const noise = (chance: Chance, words: readonly string[], glue = '') =>
  times(chance.within([0, 12]), () => (chance.percent(70) ? chance.pick(words) : oddWord(chance))).join(glue);

export const randomBytes = (chance: Chance) =>
  Uint8Array.from(times(chance.within([0, 200]), () => chance.within([0, 255])));

function replaceOne(chance: Chance, text: string, pattern: RegExp, by: string) {
  const found = [...text.matchAll(pattern)];
  if (found.length === 0) return text + by;
  const { index, 0: old } = chance.pick(found);
  return text.slice(0, index) + by + text.slice(index + old.length);
}

/** One to three slips. `words` are those that mean something to the reader. */
export function mutatedText(chance: Chance, valid: string, words: readonly string[] = WORDS) {
  let text = valid;
  for (let left = chance.pick([1, 1, 1, 2, 3]); left > 0; left--) {
    const at = chance.within([0, text.length]);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    const length = chance.within([1, 12]);
    text = chance.pick([
      () => replaceOne(chance, text, /\d+/g, chance.pick(NUMBERS)),
      () => replaceOne(chance, text, /\d+/g, `${chance.within([0, 12])}`),
      () => replaceOne(chance, text, /[\p{L}\d-]+/gu, chance.pick(words)),
      () => replaceOne(chance, text, /[\p{L}\d-]+/gu, chance.pick(WORDS)),
      () => replaceOne(chance, text, /\S+/g, ''),
      () => replaceOne(chance, text, / |$/gm, ` ${chance.pick(words)} `),
      () => before + oddWord(chance) + after,
      () => before + after.slice(length),
      () => before + after.slice(0, length).repeat(chance.pick([1, 2, 40, 3000])) + after,
      () => before,
    ])();
  }
  return text;
}

export function mutatedBytes(chance: Chance, valid: Uint8Array) {
  const bytes = Uint8Array.from(valid);
  for (let left = chance.within([1, 4]); left > 0; left--) {
    const last = chance.percent(60) ? Math.min(40, bytes.length - 1) : bytes.length - 1;
    bytes[chance.within([0, last])] = chance.pick([0, 127, 255, chance.within([0, 255])]);
  }
  return chance.percent(20) ? bytes.slice(0, chance.within([0, bytes.length])) : bytes;
}

type Place = [holder: Record<string, unknown>, key: string];

const placesIn = (value: unknown): Place[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]): Place[] => [[value as Place[0], key], ...placesIn(inner)])
    : [];

/** JSON that still parses, with a value or two changed, mostly for another of its type so that it gets past a schema. */
export function mutatedJson(chance: Chance, valid: unknown) {
  const copy: unknown = structuredClone(valid);
  for (let left = chance.pick([1, 1, 2, 3]); left > 0; left--) {
    const places = placesIn(copy);
    if (places.length === 0) break;
    // By its name first, so that a long list does not draw every change.
    const nameOf = ([, key]: Place) => key.replace(/\d+/, '');
    const name = chance.pick(uniq(places.map(nameOf)));
    const [holder, key] = chance.pick(places.filter((place) => nameOf(place) === name));
    const old = holder[key] ?? null;
    const alike = places.map(([other, at]) => other[at] ?? null).filter((each) => typeof each === typeof old);
    const inKind = () => {
      if (typeof old === 'number')
        return chance.percent(30) ? old + chance.pick([-1, 1]) : Number(chance.pick(NUMBERS));
      if (typeof old === 'string') return chance.pick(['', chance.pick(WORDS), mutatedText(chance, old)]);
      if (Array.isArray(old)) return chance.pick([[], old.slice(1), old.toReversed(), [...old, ...old]]);
      return !old;
    };
    const value = chance.pick([
      inKind,
      inKind,
      inKind,
      () => chance.pick(alike),
      () => undefined,
      () => chance.pick([null, {}, [], '', 0, [[]], [null]]),
    ])();
    holder[key] = structuredClone(value);
  }
  return copy;
}

/** JSON Lines with one line changed, dropped, doubled or moved. `at` counts from the end where it is negative. */
export function mutatedLines(chance: Chance, valid: string, at: number) {
  const lines = valid.trimEnd().split('\n');
  const line = nth(lines, at);
  const changed = chance.percent(80)
    ? [JSON.stringify(mutatedJson(chance, JSON.parse(line)))]
    : chance.pick([[], [line, line], [chance.pick(lines)], [mutatedText(chance, line)]]);
  return `${lines.toSpliced(at % lines.length, 1, ...changed).join('\n')}\n`;
}
