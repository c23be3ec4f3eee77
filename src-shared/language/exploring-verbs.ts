import { chestAtHand } from '../features/exploration/chests';
import { explorersOf } from '../features/exploration/party';
import { stairsAtHand } from '../features/exploration/visits';
import { visitOf } from '../features/rooms/rooms';
import { chestsOf } from '../features/spoils/plunder';
import { DUNGEON_CHECK_FIELDS } from '../features/traps/dungeon-checks';
import { tileText } from '../grid/geometry';
import type { Room } from '../model/dungeon';
import { USUAL_TORCH_RANGE } from '../model/exploration';
import { fogModeSchema } from '../model/level';
import type { PlayState } from '../model/state';
import type { Campaign } from '../prep/binder';
import { dungeonsOf } from '../prep/dungeon/dungeons';
import { copyOf, entering, latestCopyOf, takingStairs } from '../prep/encounters/visiting';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { heroesNamed, readCreature } from './creatures';
import { readDoor } from './field-verbs';
import { requireNothing, takeOptions } from './options';
import { didYouMean, refuseSuggesting } from './suggest';
import { isTile, readRect, readTile, withoutFiller } from './tiles';
import type { OwnVerb, Table } from './verb';
import { butNot, isKeyword, joined, splitAt, type Word } from './words';

const campaignOf = ({ system, journal }: Table): Campaign =>
  journal ? { system, journal } : refuse('The dungeons cannot be reached from here.');

/** A whole name wins over those that only start so. */
function theOneCalled<Thing>(
  noun: string,
  things: readonly Thing[],
  nameOf: (thing: Thing) => string,
  text: string,
): Thing {
  const exact = things.filter((thing) => normalized(nameOf(thing)) === normalized(text));
  const found =
    exact.length > 0
      ? exact
      : things.filter((thing) => normalized(nameOf(thing)).startsWith(normalized(text)));
  if (found.length > 1) refuse(`Say which ${noun}: ${oneOf(found.slice(0, 6).map(nameOf))}.`);
  if (found[0]) return found[0];
  if (!text) refuse(`There is no ${noun} yet.`);
  return refuseSuggesting(`There is no ${noun} called “${text}”.`, didYouMean(text, things.map(nameOf)));
}

/** Reads a room by its number or its name. With neither, it is the room that the party is in. */
function readRoom(state: PlayState, words: readonly Word[]): Room {
  const { level, room } = visitOf(state);
  const text = joined(isKeyword(words[0], 'room') ? words.slice(1) : words);
  if (text === '')
    return (
      level.rooms.find(({ id }) => id === room) ?? refuse('The party is in no room. Give a room’s number.')
    );
  if (!/^\d+$/.test(text)) return theOneCalled('room', level.rooms, ({ name }) => name, text);
  return (
    level.rooms.find(({ number }) => number === Number(text)) ?? refuse(`${level.name} has no room ${text}.`)
  );
}

const forcing = (word: string, how: 'pick' | 'bash', help: string): OwnVerb<'force'> => ({
  example: `${word} Maren 5,2`,
  help,
  names: true,
  fields: () => DUNGEON_CHECK_FIELDS,
  read(words, { state }) {
    const [rest, options] = takeOptions(DUNGEON_CHECK_FIELDS, withoutFiller(words));
    const door = readDoor(state, rest.slice(-1), 'shut');
    const actor = rest.length > 1 ? readCreature(state, rest.slice(0, -1)) : explorersOf(state)[0];
    return { type: 'force', how, door: door.id, actor: actor?.id ?? refuse('Say who tries.'), options };
  },
});

const altering = (word: string, how: 'lock' | 'unlock' | 'find', help: string): OwnVerb<'alterDoor'> => ({
  example: `${word} 5,2`,
  help,
  read: (words, { state }) => ({ type: 'alterDoor', how, door: readDoor(state, words, 'shut').id }),
});

const fogging = (
  word: string,
  lifted: boolean,
  help: string,
): OwnVerb<'fogMode' | 'fogBrush' | 'fogRoom'> => ({
  example: `${word} room 3`,
  help,
  keywords: () => ['room', ...(lifted ? [] : ['by', ...fogModeSchema.options])],
  read(words, { state }) {
    if (!lifted && isKeyword(words[0], 'by')) {
      const fogMode = fogModeSchema.safeParse(normalized(joined(words.slice(1)))).data;
      return {
        type: 'fogMode',
        fogMode: fogMode ?? refuse(`Fog lifts by sight, by room or by hand${butNot(...words.slice(1))}.`),
      };
    }
    return isTile(withoutFiller(words)[0])
      ? { type: 'fogBrush', rect: readRect(words), lifted }
      : { type: 'fogRoom', room: readRoom(state, words).id, lifted };
  },
});

export const EXPLORING_VERBS = [
  {
    example: 'enter "The Barrow" level 2',
    help: 'Takes the party into one of the campaign’s dungeons, on its first level unless one is given.',
    read(words, table) {
      const campaign = campaignOf(table);
      const [name, which = []] = splitAt(words, 'level');
      const { id, dungeon } = theOneCalled(
        'dungeon',
        dungeonsOf(campaign),
        (each) => each.dungeon.name,
        joined(name),
      );
      const text = joined(which) || '1';
      const wanted = /^\d+$/.test(text)
        ? dungeon.levels[Number(text) - 1]
        : theOneCalled('level', dungeon.levels, (level) => level.name, text);
      const copy = copyOf(campaign, id, (level) => level === wanted);
      return entering(copy ?? refuse(`${dungeon.name} has no level ${text}.`), dungeon);
    },
  },
  {
    example: 'refresh',
    help: 'Brings in what has been edited on the party’s level since it came.',
    read(words, table) {
      requireNothing(words);
      const copy = latestCopyOf(campaignOf(table), visitOf(table.state));
      return { type: 'enter', copy: copy ?? refuse('This level has been deleted from the Dungeons screen.') };
    },
  },
  {
    example: 'stairs',
    help: 'Takes the stairs that the party stands by. Add “up” or “down” where there are two.',
    keywords: () => ['up', 'down'],
    read(words, table) {
      requireNothing(words.filter((word) => !isKeyword(word, 'up', 'down')));
      const stair = stairsAtHand(table.state).find(({ way }) => words.every((word) => isKeyword(word, way)));
      return takingStairs(
        campaignOf(table),
        visitOf(table.state),
        stair ?? refuse('The party stands by no such stairs.'),
      );
    },
  },
  {
    example: 'march to 12,7',
    help: 'Walks the party to a tile in marching order, outside a fight. With names, only they go.',
    names: true,
    read(words, { state }) {
      const rest = withoutFiller(words);
      return { type: 'march', to: readTile(rest.at(-1)), targets: heroesNamed(state, rest.slice(0, -1)) };
    },
  },
  forcing('pick', 'pick', 'Tries the lock of the door beside a tile, by the game’s own roll.'),
  forcing('break', 'bash', 'Tries to bash open the door beside a tile, by the game’s own roll.'),
  altering('lock', 'lock', 'Locks the door beside a tile.'),
  altering('unlock', 'unlock', 'Unlocks it with no roll, as a key does.'),
  altering('discover', 'find', 'Has the party find the secret door beside a tile, with no roll.'),
  fogging('unfog', true, 'Lifts the fog from a room, a tile or a rectangle.'),
  fogging('fog', false, 'Puts it back. “fog by sight”, “by room” or “by hand” says how it lifts.'),
  {
    example: 'torch 6 Maren',
    help: 'Sets how many tiles the party’s light reaches, and who carries it. “torch off” puts it out.',
    names: true,
    keywords: () => ['off'],
    read(words, { state }) {
      const figure = words.find((word) => isKeyword(word, 'off') || /^-?\d/.test(word.text));
      const name = words.filter((word) => word !== figure);
      return {
        type: 'torch',
        range: isKeyword(figure, 'off') ? '0' : (figure?.text ?? String(USUAL_TORCH_RANGE)),
        ...(name.length > 0 && { bearer: readCreature(state, name).id }),
      };
    },
  },
  {
    example: 'rouse room 3',
    help: 'Brings a room’s foes to the table, where they wait, and marks who is surprised.',
    read: (words, { state }) => ({ type: 'rouse', room: readRoom(state, words).id }),
  },
  {
    example: 'plunder room 3',
    help: 'Takes a room’s loot, and offers its parcels.',
    read: (words, { state }) => ({ type: 'plunder', room: readRoom(state, words).id }),
  },
  {
    example: 'chest 12,4 Maren',
    help: 'Opens the chest on a tile, or the one at hand, and offers its parcels. A trap on it comes first.',
    names: true,
    read(words, { state }) {
      const [first] = words;
      const at = first && isTile(first) ? tileText(readTile(first)) : undefined;
      const name = at ? words.slice(1) : words;
      const opener = name.length > 0 && { by: readCreature(state, name).id };
      const chest = at
        ? chestsOf(visitOf(state).level).find((each) => tileText(each.at) === at)
        : (chestAtHand(state) ?? refuse('The party stands by no chest. Give its tile.'));
      return { type: 'openChest', chest: chest?.id ?? '', ...opener };
    },
  },
] satisfies OwnVerb[];
