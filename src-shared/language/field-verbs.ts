import { GROUNDS, type Door } from '../grid/battlefield';
import type { Segment } from '../grid/geometry';
import { doorsAt } from '../grid/lookup';
import type { PlayState } from '../model/state';
import { SCENERY_FIELDS, SCENERY_KINDS } from '../rules/scenery';
import { fieldOf } from '../rules/space';
import { refuse } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { readCreature } from './creatures';
import { requireNothing, takeOptions } from './options';
import { readPoint, readRect, readTile, withoutFiller } from './tiles';
import type { Verb } from './verb';
import { butNot, isKeyword, joined, type Word } from './words';

const building = (what: 'wall' | 'door', example: string, help: string): Verb => ({
  word: what,
  example,
  help,
  read(words) {
    const points = withoutFiller(words).map(readPoint);
    const segments = points.flatMap(({ x, y }, at): Segment[] => {
      const next = points[at + 1];
      return next ? [[x, y, next.x, next.y]] : [];
    });
    return segments.length > 0
      ? { type: 'build', what, segments }
      : refuse(`Give both ends, as in: ${example}.`);
  },
});

export function readDoor(state: PlayState, words: readonly Word[], wanted: 'open' | 'shut'): Door {
  const [first, ...rest] = withoutFiller(words);
  const tile = readTile(first);
  requireNothing(rest);
  // A door that only touches the tile's corner gives way to one along its side.
  const remoteness = ({ segment: [x1, y1, x2, y2] }: Door): number =>
    Math.hypot(x1 + x2 - 2 * tile.x - 1, y1 + y2 - 2 * tile.y - 1);
  const [door] = doorsAt(fieldOf(state), tile)
    .filter(({ open }) => open === (wanted === 'open'))
    .sort((a, b) => remoteness(a) - remoteness(b));
  return door ?? refuse(`There is no ${wanted} door beside ${first?.text}.`);
}

const swinging = (word: string, open: boolean): Verb => ({
  word,
  example: `${word} 5,2`,
  help: `${open ? 'Opens' : 'Shuts'} the door beside a tile. In a dungeon the party walks up to it, unless you add “remotely”.`,
  keywords: () => ['remotely'],
  read(words, { state }) {
    const rest = words.filter((each) => !isKeyword(each, 'remotely'));
    const { id } = readDoor(state, rest, open ? 'shut' : 'open');
    return { type: 'swing', door: id, open, ...(rest.length < words.length && { byHand: true }) };
  },
});

export const FIELD_VERBS: readonly Verb[] = [
  {
    word: 'field',
    example: 'field 20x14',
    help: 'Lays out a field, or resizes it. “field off” removes it.',
    keywords: () => ['off'],
    read(words) {
      if (words.length === 1 && isKeyword(words[0], 'off')) return { type: 'clearField' };
      const [, width, height] = /^(\d+)\s*(?:x|×|by|\s)\s*(\d+)$/i.exec(joined(words)) ?? [];
      return width && height
        ? { type: 'field', width, height }
        : refuse(`Give the width and height in tiles, such as 20x14${butNot(...words)}.`);
    },
  },
  {
    word: 'place',
    example: 'place Maren 4,7',
    help: 'Puts a creature on a tile, for no action. Columns and rows count from 0.',
    names: true,
    read(words, { state }) {
      const rest = withoutFiller(words);
      return {
        type: 'place',
        places: [{ at: readTile(rest.at(-1)), creature: readCreature(state, rest.slice(0, -1)).id }],
      };
    },
  },
  {
    word: 'paint',
    example: 'paint water 2,3 to 6,5',
    help: 'Paints a tile or a rectangle as floor, rock, difficult, water or chasm.',
    keywords: () => Object.keys(GROUNDS),
    read: (words) => ({ type: 'paint', brush: joined(words.slice(0, 1)), rect: readRect(words.slice(1)) }),
  },
  {
    word: 'height',
    example: 'height 2 8,0 to 11,3',
    help: 'Sets the ground’s height, in steps of 5 feet.',
    read: (words) => ({ type: 'elevate', height: joined(words.slice(0, 1)), rect: readRect(words.slice(1)) }),
  },
  building('wall', 'wall 5,0 5,8 9,10', 'Builds a wall through the top left corners of tiles, at any angle.'),
  building('door', 'door 5,2 5,3', 'Puts a shut door between two corners, in place of any wall there.'),
  swinging('open', true),
  swinging('shut', false),
  {
    word: 'scenery',
    example: 'scenery pillar 4,4 hp=30',
    help: 'Stands scenery on a tile or a rectangle. To attack or damage it, name its tile.',
    keywords: () => Object.keys(SCENERY_KINDS),
    fields: () => SCENERY_FIELDS,
    read(words) {
      const [rest, traits] = takeOptions(SCENERY_FIELDS, words, 1);
      const name = joined(rest.slice(0, 1));
      const meant = !rest[0]?.quoted && mistypedWord(name, Object.keys(SCENERY_KINDS));
      if (meant)
        refuse(
          `There is no scenery called “${name}”. Quotes make it a kind of your own. Or did you mean ${meant}?`,
        );
      return { type: 'furnish', name, rect: readRect(rest.slice(1)), traits };
    },
  },
  {
    word: 'erase',
    example: 'erase 2,3 to 6,5',
    help: 'Removes the walls, doors and scenery on and around some tiles.',
    read: (words) => ({ type: 'erase', rect: readRect(words) }),
  },
];
