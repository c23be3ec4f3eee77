import { LARGEST_SIDE, rectBetween, type Rect, type Tile } from '../grid/geometry';
import { refuse } from '../util/refusal';
import { isKeyword, joined, type Word } from './words';

const POINT = /^\(?(\d+(?:\.\d+)?),(\d+(?:\.\d+)?)\)?$/;

export const isTile = (word: Word | undefined): boolean =>
  word !== undefined && !word.quoted && POINT.test(word.text);

/** A point may lie anywhere. Whole numbers are the corners of tiles. */
export function readPoint(word: Word | undefined): Tile {
  const [, x, y] =
    POINT.exec(word?.text ?? '') ??
    refuse(
      `Give a column and a row with no space between, such as 4,7${word ? `, not “${word.text}”` : ''}.`,
    );
  return Math.max(Number(x), Number(y)) > LARGEST_SIDE
    ? refuse(`${word?.text} is off any field.`)
    : { x: Number(x), y: Number(y) };
}

export function readTile(word: Word | undefined): Tile {
  const tile = readPoint(word);
  return Number.isInteger(tile.x) && Number.isInteger(tile.y)
    ? tile
    : refuse(`A tile is two whole numbers, not ${word?.text}.`);
}

export const withoutFiller = (words: readonly Word[]): Word[] =>
  words.filter((word) => !isKeyword(word, 'to', 'at', 'from'));

/** Reads "2,3" or "2,3 to 6,5". */
export function readRect(words: readonly Word[]): Rect {
  const [first, second = first, ...extra] = withoutFiller(words);
  const rect = rectBetween(readTile(first), readTile(second));
  for (const word of extra) readTile(word);
  if (extra.length > 0) refuse(`“${joined(extra)}” is one tile too many. Give one, or two opposite corners.`);
  return rect;
}

/** Takes "to 4,7 5,9" or "at 4,7" out of a line. */
export function takeTiles(words: readonly Word[]): [Word[], Tile[]] {
  const start = words.findIndex(
    (word, at) => isKeyword(word, 'to', 'at') && /^\(?\d/.test(words[at + 1]?.text ?? ''),
  );
  if (start < 0) return [[...words], []];
  let end = start + 2;
  while (isTile(words[end])) end++;
  return [[...words.slice(0, start), ...words.slice(end)], words.slice(start + 1, end).map(readTile)];
}
