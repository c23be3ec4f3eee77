import type { PlacedTrap, Room, RoomFoe } from '../../model/dungeon';
import type { Band, RoomFight } from '../../model/encounter';
import type { Memory } from '../../model/exploration';
import type { LevelCopy, Survivor } from '../../model/level';
import { kindOf } from '../../model/names';

/** A level's copy, with what the party has done there if it has come. */
type Stocked = LevelCopy & { memory?: Pick<Memory, 'foeStatuses' | 'fights'> };

/** One foe that belongs to a room: from the dungeon's key, from the room's fight, or left there by an earlier fight. */
export interface StockedFoe extends RoomFoe {
  /** Foes of one group join the table together. */
  group: string;
  /** The design is missing where the foe is no longer in the bestiary, or never was. */
  design?: Omit<Band, 'members'>;
  surprised: boolean;
}

/** The fight that was begun in a room, or else the first that is prepared for it. */
export function fightIn({ fights = [], memory }: Stocked, room: string): RoomFight | undefined {
  const prepared = fights.filter((fight) => fight.room === room);
  return prepared.find(({ origin }) => origin === memory?.fights?.[room]?.origin) ?? prepared[0];
}

export const hasBegun = (
  { memory }: Stocked,
  { room, origin }: Pick<RoomFight, 'room' | 'origin'>,
): boolean => memory?.fights?.[room]?.origin === origin;

/** A foe that the fight has taken over from the dungeon keeps its id, and with it whatever has happened to it. */
export function foesOfFight({ origin, bands, replaces }: RoomFight, room: Room): StockedFoe[] {
  const takenOver = room.foes.filter(({ id }) => replaces.includes(id));
  const counts = new Map<string, number>();
  return bands.flatMap(({ members, ...design }, place) => {
    const foe = design.origin ?? design.name;
    const kin = takenOver.filter((roomFoe) => roomFoe.foe === foe);
    return members.map((member) => {
      const nth = counts.get(foe) ?? 0;
      counts.set(foe, nth + 1);
      const id = kin[nth]?.id ?? `${origin} ${foe} ${nth + 1}`;
      return { ...member, id, foe, name: design.name, group: `band ${place}`, design };
    });
  });
}

function foesOfKey({ foes }: Stocked, room: Room, fight: RoomFight | undefined): StockedFoe[] {
  return room.foes
    .filter(({ id }) => !fight?.replaces.includes(id))
    .map((roomFoe) => {
      const foe = foes.find(({ id }) => id === roomFoe.foe);
      const design = foe && { name: foe.name, traits: foe.traits, abilities: foe.abilities, origin: foe.id };
      return { ...roomFoe, group: `key ${roomFoe.foe}`, design, surprised: room.surprised === 'foes' };
    });
}

export const straysIn = ({ memory }: Stocked, room: Room): StockedFoe[] =>
  Object.entries(memory?.foeStatuses ?? {}).flatMap(([id, foeStatus]) => {
    if (foeStatus === 'gone' || foeStatus.room !== room.id || !foeStatus.creature) return [];
    const { at, hidden } = foeStatus.creature;
    const name = kindOf(foeStatus.creature.name);
    return { id, foe: name, name, at, hidden, group: `stray ${name}`, surprised: false };
  });

/** Every foe that belongs to a room, whatever has become of it. */
export function foesOf(copy: Stocked, room: Room): StockedFoe[] {
  const fight = fightIn(copy, room.id);
  const listed = [...foesOfKey(copy, room, fight), ...(fight ? foesOfFight(fight, room) : [])];
  return [...listed, ...straysIn(copy, room).filter(({ id }) => !listed.some((foe) => foe.id === id))];
}

export function survivorOf({ memory }: Stocked, id: string): Survivor | undefined {
  const foeStatus = memory?.foeStatuses[id];
  return typeof foeStatus === 'object' ? foeStatus : undefined;
}

/** The level's own traps, and those of its rooms' fights. */
export function trapsOf(copy: Stocked): PlacedTrap[] {
  const all = [...copy.level.traps, ...copy.level.rooms.flatMap(({ id }) => fightIn(copy, id)?.traps ?? [])];
  // A duplicate of an encounter has its traps under the same ids.
  return [...new Map(all.map((trap) => [trap.id, trap])).values()];
}
