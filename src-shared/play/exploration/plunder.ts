import type { Scenery } from '../../field/battlefield';
import { squareAt } from '../../field/geometry';
import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import type { Level, Room } from '../dungeon/model';
import { restOf, type Parcel } from '../loot/model';
import { offerSpoils } from '../loot/offering';
import type { Ruling } from '../ruling';
import { sightOf } from '../space';
import type { PlayState } from '../state';
import { openRigged } from '../traps/meeting';
import { tilesApart } from '../traps/places';
import { explorersOf } from './party';
import { roomAt, roomOf, roomTitle } from './rooms';
import { visitOf, type Visit } from './state';

const CHEST_REACH = 2;

export const parcelsIn = ({ parcels = [] }: Visit, holder: Room | Scenery): Parcel[] =>
  (holder.parcels ?? []).flatMap((id) => parcels.find((parcel) => parcel.id === id) ?? []);

/** What has not been taken from a room or a chest, nor offered by hand. `text` is the lines that are only described. */
export function lootLeftIn(state: PlayState, holder: Room | Scenery): { parcels: Parcel[]; text: string } {
  const visit = visitOf(state);
  const taken = visit.memory.taken?.[holder.id];
  const old = new Set(taken?.text.split('\n').map((line) => line.trim()));
  const lines = 'loot' in holder ? holder.loot.split('\n') : [];
  return {
    parcels: restOf(parcelsIn(visit, holder), taken?.counts, state.offered?.byHand),
    text: lines
      .filter((line) => !old.has(line.trim()))
      .join('\n')
      .trim(),
  };
}

/** It has given up all that it holds. Whatever is added to it later can be taken in its turn. */
export function isLooted(state: PlayState, holder: Room | Scenery): boolean {
  const visit = visitOf(state);
  const { parcels, text } = lootLeftIn(state, holder);
  const hasGiven = visit.memory.looted.includes(holder.id) || restOf(parcelsIn(visit, holder)).length > 0;
  return hasGiven && parcels.length === 0 && text === '';
}

/** Any scenery that holds a parcel is a chest. They are the level's own, so that one that is smashed still gives up its loot. */
export const chestsOf = ({ field }: Level): Scenery[] =>
  field.scenery.filter(({ parcels }) => parcels?.length);

export const chestsIn = (level: Level, room: Room): Scenery[] =>
  chestsOf(level).filter(({ at }) => roomAt(level, at) === room);

/** An unopened chest that a hero stands by. */
export function chestAtHand(state: PlayState): Scenery | undefined {
  const visit = visitOf(state);
  const heroes = explorersOf(state);
  return chestsOf(visit.level).find(
    (chest) =>
      !isLooted(state, chest) &&
      heroes.some(
        (hero) =>
          tilesApart(squareAt(hero.at, hero.size), squareAt(chest.at)) <= CHEST_REACH &&
          sightOf(state, hero, chest) !== 'none',
      ),
  );
}

function takeFrom<Sheet>(ruling: Ruling<Sheet>, holder: Room | Scenery): void {
  const visit = visitOf(ruling.state);
  ruling.emit({ type: 'lootTaken', room: holder.id });
  offerSpoils(ruling, { parcels: parcelsIn(visit, holder) }, visit.memory.taken?.[holder.id]?.counts);
}

export function plunder(ruling: Ruling, command: CommandOf<'plunder'>): void {
  const visit = visitOf(ruling.state);
  const room = roomOf(visit, command.room);
  if (room.loot.trim() === '' && parcelsIn(visit, room).length === 0)
    refuse(
      `${roomTitle(room)} holds no loot${chestsIn(visit.level, room).length > 0 ? ' but what is in a chest' : ''}.`,
    );
  if (isLooted(ruling.state, room)) refuse(`The loot of ${roomTitle(room)} has been taken.`);
  ruling.announce(`The party takes the loot of ${roomTitle(room)}`);
  takeFrom(ruling, room);
}

/** For scenery that has just been opened, and may hold nothing. */
export function emptyChest<Sheet>(ruling: Ruling<Sheet>, id: string): void {
  const { visit } = ruling.state.exploration;
  const chest = visit && chestsOf(visit.level).find((each) => each.id === id);
  if (chest && !isLooted(ruling.state, chest)) takeFrom(ruling, chest);
}

export function openChest(ruling: Ruling, command: CommandOf<'openChest'>): void {
  const visit = visitOf(ruling.state);
  const chest =
    chestsOf(visit.level).find(({ id }) => id === command.chest) ?? refuse('Nothing there holds any loot.');
  const what = `the ${chest.name.toLowerCase()}`;
  if (isLooted(ruling.state, chest)) refuse(`The party has emptied ${what} already.`);
  const who = command.by === undefined ? 'The party' : ruling.creature(command.by).name;
  ruling.name(`${who} opens ${what}`);
  const opens = openRigged(ruling, chest.id, command.by);
  ruling.tell({
    text: opens ? `${who} opens ${what}` : `${who} leaves ${what} shut`,
    about: command.by === undefined ? [] : [command.by],
  });
  if (opens) takeFrom(ruling, chest);
}
