import { isInside } from '../../field/battlefield';
import { squareAt, type Tile } from '../../field/geometry';
import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import { moveOn, rouse } from '../exploration/encounters';
import type { LevelCopy } from '../exploration/facts';
import { inMarchingOrder, requirePeace } from '../exploration/party';
import { lurkersIn } from '../exploration/rooms';
import { enter } from '../exploration/visits';
import { markSurprise } from '../fight';
import { findRoomFor } from '../placing';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { heroesIn, stageOf, type PlayState } from '../state';
import { layTraps } from '../traps/laying';
import type { EncounterCopy } from './model';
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

function joinDungeon(ruling: Ruling, { origin, name, room, traps }: EncounterCopy): void {
  moveOn(ruling);
  const { encounter, exploration, traps: laid } = ruling.state;
  if (encounter?.origin === origin) refuse(`“${name}” is at the table already.`);
  const { visit } = exploration;
  const here = visit?.level.rooms.find(({ id }) => id === room?.id);
  const waiting = visit && here ? lurkersIn(visit, here) : [];
  const replaced = waiting.filter(({ id }) => room?.replaces?.includes(id));
  for (const { id } of replaced) ruling.emit({ type: 'lurkerSettled', lurker: id, fate: 'gone' });
  if (here && waiting.length > replaced.length) rouse(ruling, { type: 'rouse', room: here.id });
  const unlaid = traps.filter(({ id }) => !laid.some((trap) => trap.id === id));
  layTraps(ruling, unlaid, visit?.memory.traps);
}

/** Sets a prepared fight up, ready to start. */
export function setUpEncounter(ruling: Ruling, { copy, level }: CommandOf<'encounter'>): void {
  const { origin, name, waves, reward, room, partySurprised } = copy;
  ruling.name(`Set up “${name}”`);
  ruling.emit({ type: 'secret' });
  if (level && !isAtHand(ruling.state, copy)) goToRoom(ruling, copy, level);
  const atHand = isAtHand(ruling.state, copy);
  if (atHand) joinDungeon(ruling, copy);
  else layOwnField(ruling, copy);
  ruling.tell({ text: `Encounter: ${name}`, about: [] });
  ruling.emit({ type: 'encounterSet', encounter: { origin, name, waves, reward } });
  const bands = [...(atHand ? [] : (room?.stock.bands ?? [])), ...copy.bands];
  const foes = bands.flatMap((band) => bringOn(ruling, band));
  // A wave that cannot be read is refused now, and not as its round begins.
  for (const band of waves.flatMap((wave) => wave.bands)) bringOn(ruling.trial(), band);

  const isCaught = (id: string): boolean => partySurprised !== null && !partySurprised.but.includes(id);
  // The room's own key may have surprised heroes whom the encounter excepts.
  const others = ruling.state.fight.surprised.filter((id) => !partySurprised?.but.includes(id));
  if (others.length < ruling.state.fight.surprised.length)
    ruling.emit({ type: 'surpriseSet', surprised: others });
  const targets = [
    ...heroesIn(ruling.state).filter(({ id }) => isCaught(id)),
    ...foes.filter(({ surprised }) => surprised),
  ].flatMap(({ id }) => (others.includes(id) ? [] : id));
  if (targets.length > 0 && ruling.system.surprise)
    markSurprise(ruling, { type: 'surprise', targets, surprised: true });
}
