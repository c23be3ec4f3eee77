import type { Battlefield } from '../../grid/battlefield';
import type { Level, PlacedTrap } from '../../model/dungeon';
import type { NewId } from '../dungeon/dungeons';
import type { Encounter } from '../encounters/model';
import type { BundleContents } from './bundle';

type IdFor = (old: string) => string;

/**
 * Gives everything in a file new ids, down to its doors, since a later edit here could make the same ids as the
 * campaign that it came from. A thing that the file only names, such as a deleted foe, stays missing.
 */
export class ImportIds {
  readonly #ids = new Map<string, string>();

  constructor(private readonly newId: NewId) {}

  /** The same old id may stand for different things in different scopes. */
  in(scope: string): IdFor {
    return (old) => {
      const key = JSON.stringify([scope, old]);
      const id = this.#ids.get(key) ?? this.newId();
      this.#ids.set(key, id);
      return id;
    };
  }

  /** The campaign has that foe already, under this id. */
  knowFoe(old: string, id: string): void {
    this.#ids.set(JSON.stringify(['foe', old]), id);
  }

  level(level: Level): Level {
    const idFor = this.in('dungeon');
    return {
      ...level,
      id: this.in('level')(level.id),
      field: this.#field(level.field, idFor),
      lights: renewed(level.lights, idFor),
      rooms: renewed(level.rooms, idFor).map((room) => ({
        ...this.#holder(room),
        foes: renewed(room.foes, idFor).map((roomFoe) => ({ ...roomFoe, foe: this.in('foe')(roomFoe.foe) })),
      })),
      stairs: renewed(level.stairs, idFor).map((stair) => ({ ...stair, to: stair.to && idFor(stair.to) })),
      traps: renewedTraps(level.traps, idFor),
    };
  }

  encounter(encounter: Encounter): Encounter {
    const { id, field, room, partySurprised } = encounter;
    const own = this.in(`encounter ${id}`);
    const ofDungeon = this.in('dungeon');
    // A group that was taken over from the room is known by the id of its first foe there.
    const ofGroup: IdFor = (old) => (room?.replaces?.includes(old) ? ofDungeon(old) : own(old));
    return {
      ...this.#holder(encounter),
      id: this.in('encounters')(id),
      field: field && this.#field(field, own),
      room: room && {
        dungeon: this.in('dungeons')(room.dungeon),
        level: this.in('level')(room.level),
        id: ofDungeon(room.id),
        ...(room.replaces && { replaces: room.replaces.map(ofDungeon) }),
      },
      traps: renewedTraps(encounter.traps, own, room ? ofDungeon : own),
      // The heroes who were not surprised belong to another DM's party.
      partySurprised: partySurprised && { but: [] },
      groups: renewed(encounter.groups, ofGroup).map((group) => ({
        ...group,
        foe: this.in('foe')(group.foe),
        wave: group.wave && own(group.wave),
      })),
      waves: renewed(encounter.waves, own),
      approaches: renewed(encounter.approaches, own),
      ...(encounter.people && { people: encounter.people.map(this.in('note')) }),
    };
  }

  parcel(parcel: BundleContents['parcels'][number]): BundleContents['parcels'][number] {
    const own = this.in(`parcel ${parcel.id}`);
    const id = this.in('parcels')(parcel.id);
    return { ...parcel, id, items: renewed(parcel.items, own), locked: parcel.locked.map(own) };
  }

  #field(field: Battlefield, idFor: IdFor): Battlefield {
    const scenery = renewed(field.scenery, idFor).map((thing) => this.#holder(thing));
    return { ...field, doors: renewed(field.doors, idFor), scenery };
  }

  #holder<Holder extends { parcels?: string[] }>(holder: Holder): Holder {
    return holder.parcels ? { ...holder, parcels: holder.parcels.map(this.in('parcels')) } : holder;
  }
}

const renewed = <Thing extends { id: string }>(things: readonly Thing[], idFor: IdFor): Thing[] =>
  things.map((thing) => ({ ...thing, id: idFor(thing.id) }));

const renewedTraps = (traps: readonly PlacedTrap[], idFor: IdFor, riggedIdFor: IdFor = idFor): PlacedTrap[] =>
  renewed(traps, idFor).map((trap) => ({ ...trap, on: trap.on && riggedIdFor(trap.on) }));
