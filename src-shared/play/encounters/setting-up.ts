import { isInside } from '../../field/battlefield';
import { squareAt, type Tile } from '../../field/geometry';
import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import type { Room } from '../dungeon/model';
import { moveOn, springSurprise, wakeRoom } from '../exploration/encounters';
import type { LevelCopy } from '../exploration/facts';
import { inMarchingOrder, requirePeace } from '../exploration/party';
import { restartFight } from '../exploration/room-fights';
import { fightIn } from '../exploration/room-foes';
import { enter } from '../exploration/visits';
import { markSurprise } from '../fight';
import { findRoomFor } from '../placing';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { heroesIn, stageOf, type PlayState } from '../state';
import { layTraps } from '../traps/laying';
import { roomFightOf, type EncounterCopy, type RoomFight } from './model';
import { clearTable } from './pausing';
import { bringOn } from './waves';

interface Located {
  room?: { dungeon: string; level: string };
}

const isOnLevelOf = ({ exploration: { visit } }: PlayState, { room }: Located): boolean =>
  room !== undefined && visit?.dungeon.id === room.dungeon && visit.level.id === room.level;

/** Whether it would be fought where the party is exploring, with no other fight in the way. */
export const isAtHand = (state: PlayState, copy: Located): boolean =>
  isOnLevelOf(state, copy) && stageOf(state) !== 'fighting';

function placeParty(ruling: Ruling, partyAt: readonly Tile[]): void {
  const places = partyAt.filter((tile) => isInside(fieldOf(ruling.state), squareAt(tile)));
  for (const [nth, { id }] of inMarchingOrder(ruling.state).entries()) findRoomFor(ruling, id, places[nth]);
}

function layOwnField(ruling: Ruling, { field, partyAt, traps, room }: EncounterCopy): void {
  clearTable(ruling);
  if (!field) return;
  ruling.emit({ type: 'fieldLaid', field });
  layTraps(ruling, [...(room?.stock.traps ?? []), ...traps]);
  placeParty(ruling, partyAt);
}

function goToRoom(ruling: Ruling, copy: EncounterCopy, level: LevelCopy): void {
  if (isOnLevelOf(ruling.state, copy)) requirePeace(ruling.state, 'you run another on the same level');
  clearTable(ruling);
  enter(ruling, { type: 'enter', copy: level, at: copy.partyAt[0] });
  placeParty(ruling, copy.partyAt);
}

/** The room's foes and the encounter's come from where they wait, and the dungeon remembers how it goes. */
function fightInRoom(ruling: Ruling, room: Room, fight: RoomFight): void {
  restartFight(ruling, room, fight);
  wakeRoom(ruling, room);
  springSurprise(ruling, room);
}

function fightApart(ruling: Ruling, copy: EncounterCopy): void {
  const { origin, name, waves, reward, room, partySurprised } = copy;
  ruling.emit({ type: 'encounterSet', encounter: { origin, name, waves, reward } });
  const foes = [...(room?.stock.bands ?? []), ...copy.bands].flatMap((band) => bringOn(ruling, band));
  const targets = [
    ...heroesIn(ruling.state).filter(({ id }) => partySurprised && !partySurprised.but.includes(id)),
    ...foes.filter(({ surprised }) => surprised),
  ].map(({ id }) => id);
  if (targets.length > 0 && ruling.system.surprise)
    markSurprise(ruling, { type: 'surprise', targets, surprised: true });
}

/** Sets a prepared fight up, ready to start. */
export function setUpEncounter(ruling: Ruling, { copy, level }: CommandOf<'encounter'>): void {
  const { origin, name, waves, traps } = copy;
  ruling.name(`Set up “${name}”`);
  ruling.emit({ type: 'secret' });
  if (level && !isAtHand(ruling.state, copy)) goToRoom(ruling, copy, level);
  const atHand = isAtHand(ruling.state, copy);
  if (atHand) moveOn(ruling);
  else layOwnField(ruling, copy);
  const { encounter, exploration, traps: laid } = ruling.state;
  const { visit } = exploration;
  const room = visit?.level.rooms.find(({ id }) => id === copy.room?.id);
  const rival = visit && room && encounter?.rooms?.includes(room.id) ? fightIn(visit, room.id) : undefined;
  if (rival || (atHand && encounter?.origin === origin))
    refuse(`“${rival?.name ?? name}” is at the table already.`);
  ruling.tell({ text: `Encounter: ${name}`, about: [] });
  const fight = roomFightOf(copy);
  if (room && fight) fightInRoom(ruling, room, fight);
  else {
    // The party is on the level, whose copy is older than the room.
    if (atHand)
      layTraps(
        ruling,
        traps.filter(({ id }) => !laid.some((trap) => trap.id === id)),
      );
    fightApart(ruling, copy);
  }
  // A wave that cannot be read is refused now, and not as its round begins.
  for (const band of waves.flatMap((wave) => wave.bands)) bringOn(ruling.trial(), band);
}
