import type { Door } from '../grid/battlefield';
import { doorsAt } from '../grid/lookup';
import type { PlayState } from '../model/state';
import { SCENERY_FIELDS, SCENERY_KINDS } from '../rules/scenery';
import { fieldOf } from '../rules/space';
import { refuse } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { readCreature } from './creatures';
import { requireNothing, takeOptions } from './options';
import { refuseSuggesting } from './suggest';
import { readRect, readTile, withoutFiller } from './tiles';
import type { OwnVerb } from './verb';
import { butNot, isKeyword, joined, type Word } from './words';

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

const swinging = (word: string, open: boolean): OwnVerb<'swing'> => ({
  example: `${word} 5,2`,
  help: `${open ? 'Opens' : 'Shuts'} the door beside a tile. In a dungeon the party walks up to it, unless you add “remotely”.`,
  keywords: () => ['remotely'],
  read(words, { state }) {
    const rest = words.filter((each) => !isKeyword(each, 'remotely'));
    const { id } = readDoor(state, rest, open ? 'shut' : 'open');
    return { type: 'swing', door: id, open, ...(rest.length < words.length && { byHand: true }) };
  },
});

export const FIELD_VERBS = [
  {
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
  swinging('open', true),
  swinging('shut', false),
  {
    example: 'scenery pillar 4,4 hp=30',
    help: 'Stands scenery on a tile or a rectangle. To attack or damage it, name its tile.',
    keywords: () => Object.keys(SCENERY_KINDS),
    fields: () => SCENERY_FIELDS,
    read(words) {
      const [rest, traits] = takeOptions(SCENERY_FIELDS, words, 1);
      const name = joined(rest.slice(0, 1));
      const meant = !rest[0]?.quoted && mistypedWord(name, Object.keys(SCENERY_KINDS));
      if (meant)
        refuseSuggesting(
          `There is no scenery called “${name}”. Quotes make it a kind of your own.`,
          ` Or did you mean ${meant}?`,
        );
      return { type: 'furnish', name, rect: readRect(rest.slice(1)), traits };
    },
  },
] satisfies OwnVerb[];
