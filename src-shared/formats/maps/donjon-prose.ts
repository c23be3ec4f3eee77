import { upperFirst } from 'es-toolkit';
import { tileText, type Tile } from '../../grid/geometry';
import type { Room } from '../../model/dungeon';
import { paragraphs } from '../../prep/prose';
import type { Donjon, DonjonCell, ListedDoor, ListedRoom } from './donjon-file';
import { listed, oneLine, prose } from './imported';

const SEPARATOR = '--';
const said = (lines: readonly string[] = []): string[] =>
  lines.filter((line) => line.trim() && line !== SEPARATOR);

export const doorText = ({ desc, secret, trap }: ListedDoor): string =>
  oneLine([desc, secret, trap && `Trap: ${trap}`].filter(Boolean).join('. '));

/** Even a room's features can give a secret away, so none of it is read aloud. */
export function roomText({ contents, doors }: ListedRoom): Pick<Room, 'notes' | 'loot'> {
  const { room_features, monster = [], trap, hidden_treasure } = contents?.detail ?? {};
  const isTreasure = (line: string): boolean => line.startsWith('Treasure');
  const ways = Object.entries(doors).flatMap(([side, each]) =>
    each.map((door) => `${upperFirst(side)}: ${doorText(door)}`),
  );
  const features = contents?.detail ? said(room_features) : [contents?.summary ?? ''];
  const monsters = said(monster).filter((line) => !isTreasure(line));
  const lists = [listed('Monsters', monsters), listed('Traps', said(trap)), listed('Doors', ways)];
  return {
    notes: paragraphs(...features.map(prose), ...lists),
    loot: listed('', [...monster.filter(isTreasure), ...said(hidden_treasure)]),
  };
}

export function dungeonText(file: Donjon, tileOf: (mark: DonjonCell) => Tile): string {
  const { history = '', ...details } = file.details;
  const features = Object.values(file.corridor_features).map(({ summary, detail, marks }) => {
    const places = marks.map((mark) => tileText(tileOf(mark))).join(' and ');
    return `${places && `At tile ${places}: `}${detail || summary}`;
  });
  const throughout = Object.entries(details).flatMap(([key, text]) =>
    text ? `${upperFirst(key)}: ${text}` : [],
  );
  const wandering = Object.entries(file.wandering_monsters).map(([roll, text]) => `${roll}: ${text}`);
  return paragraphs(
    prose(history),
    listed('Throughout', throughout),
    listed('In the corridors', features),
    listed('Wandering monsters', wandering),
  );
}
