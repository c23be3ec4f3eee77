import { roomAt, standingRoomIn } from '../../features/rooms/rooms';
import { specimenOf } from '../../features/roster/foe-sheet';
import { isInside, type Battlefield } from '../../grid/battlefield';
import {
  DIRECTIONS,
  keyOf,
  squareAt,
  stepped,
  tilesOf,
  tilesUnder,
  type Rect,
  type Tile,
} from '../../grid/geometry';
import { onFoot, roomOnFoot, roomToStand } from '../../grid/room-to-stand';
import { obstacleAt } from '../../grid/steps';
import type { Creature } from '../../model/creature';
import type { Foe } from '../../model/foe';
import { attempt } from '../../util/refusal';
import { bestiaryOf } from '../bestiary';
import type { Campaign } from '../binder';
import { distance } from '../dungeon/shapes';
import { campsOn, groundOf, roomGroupsOf, type Camps, type EncounterGround } from './ground';
import { withEachMember, type Encounter, type FoeGroup } from './model';

/** Prep does not know who will come, so it keeps places for a large party. */
const PARTY_PLACES = 8;
const FARTHEST_SEARCH = 40;

/** The bestiary's entry with the group's own traits. Undefined once the entry is gone. */
export function foeOf(campaign: Campaign, group: Pick<FoeGroup, 'foe' | 'traits'>): Foe | undefined {
  const foe = bestiaryOf(campaign).get(group.foe);
  return foe && { ...foe, traits: { ...foe.traits, ...group.traits } };
}

/** One of the group as it would stand at the table, where it can. */
export function specimenIn(
  campaign: Campaign,
  group: Pick<FoeGroup, 'foe' | 'traits'>,
): Creature | undefined {
  const foe = foeOf(campaign, group);
  const made = foe && attempt(() => specimenOf(campaign.system, foe));
  return made?.kind === 'value' ? made.value : undefined;
}

/** In a room the party stands just inside the way in that is farthest from those who wait there. */
function campsOf({ level, room }: EncounterGround): Camps {
  const tiles = room ? standingRoomIn(level.field, room) : [];
  const [middle] = tiles;
  if (!room || !middle) return campsOn(level.field);
  const opened = onFoot({ ...level.field, doors: level.field.doors.filter(({ secret }) => secret) });
  const sceneRollsIn = tiles.filter((tile) =>
    DIRECTIONS.map((by) => stepped(tile, by)).some(
      (next) => roomAt(level, next) !== room && opened.costOf(tile, next),
    ),
  );
  const farthestFrom = (point: Tile, among: Tile[]): Tile[] =>
    among.toSorted((a, b) => distance(b, point) - distance(a, point));
  const waiting = room.foes.find(({ at }) => at)?.at ?? middle;
  const [party = middle] = farthestFrom(waiting, sceneRollsIn.length > 0 ? sceneRollsIn : tiles);
  return { party, foes: farthestFrom(party, tiles)[Math.floor(tiles.length / 5)] ?? middle };
}

/** Hands out the tiles of a field, each once. */
class Floor {
  readonly #taken = new Set<number>();
  readonly #trapped: Set<number>;

  constructor(
    private readonly field: Battlefield,
    traps: readonly { rect: Rect }[],
  ) {
    this.#trapped = new Set(traps.flatMap(({ rect }) => tilesOf(rect).map(keyOf)));
  }

  /** Takes exactly this tile, or gives null where it cannot be stood on. */
  claim(at: Tile | null | undefined, size: number): Tile | null {
    if (!at || !this.#isFree(at, size)) return null;
    for (const tile of tilesUnder(at, size)) this.#taken.add(keyOf(tile));
    return at;
  }

  claimNear(start: Tile, size: number): Tile | null {
    const suits = (tile: Tile): boolean => this.#isSafe(tile, size);
    return this.claim(roomToStand(this.field, start, FARTHEST_SEARCH, suits), size);
  }

  /** A hero's place is never beyond a trap or a wall. Only a start that is itself blocked looks through walls. */
  claimForHero(start: Tile): Tile | null {
    if (obstacleAt(this.field, start, 1)) return this.claimNear(start, 1);
    const isBarred = (from: Tile, to: Tile): boolean =>
      this.#trapped.has(keyOf(to)) && !this.#trapped.has(keyOf(from));
    const suits = (tile: Tile): boolean => this.#isSafe(tile, 1);
    return this.claim(roomOnFoot(this.field, start, FARTHEST_SEARCH, suits, isBarred), 1);
  }

  #isSafe(at: Tile, size: number): boolean {
    return this.#isFree(at, size) && !this.#trapped.has(keyOf(at));
  }

  #isFree(at: Tile, size: number): boolean {
    const isTaken = tilesUnder(at, size).some((tile) => this.#taken.has(keyOf(tile)));
    return !isTaken && !obstacleAt(this.field, at, size);
  }
}

export interface Arrangement extends Pick<Encounter, 'groups' | 'partyAt'> {
  /** The foes with which the dungeon stocks its room. */
  stock: FoeGroup[];
}

/**
 * Gives everyone a tile: the one that the DM chose where it is free, and otherwise one near that or near their side's
 * camp.
 */
export function arrangementOf(campaign: Campaign, encounter: Encounter): Arrangement {
  const setting = groundOf(campaign, encounter);
  if (!setting) return { groups: encounter.groups, partyAt: [], stock: [] };
  const { field, traps } = setting.level;
  const floor = new Floor(field, [...traps, ...encounter.traps]);
  const camps = campsOf(setting);
  const near = (tile: Tile | null | undefined, camp: Tile): Tile =>
    tile && isInside(field, squareAt(tile)) ? tile : camp;

  const stock = roomGroupsOf(setting.room, encounter);
  const claims = [...stock, ...encounter.groups].map((group) => {
    const size = specimenIn(campaign, group)?.size ?? 1;
    return { group, size, tiles: group.members.map(({ at }) => floor.claim(at, size)) };
  });
  const { partyAt } = encounter;
  const chosen = partyAt.map((at) => floor.claim(at, 1));
  const groups = claims.map(({ group, size, tiles }) => {
    const camp = tiles.find(Boolean) ?? camps.foes;
    return withEachMember(group, ({ at }, nth) => ({
      at: tiles[nth] ?? floor.claimNear(near(at, camp), size),
    }));
  });
  const places = Array.from(
    { length: Math.max(PARTY_PLACES, partyAt.length) },
    (_, nth) => chosen[nth] ?? floor.claimForHero(near(partyAt[nth] ?? partyAt.at(-1), camps.party)) ?? [],
  );
  return { stock: groups.slice(0, stock.length), groups: groups.slice(stock.length), partyAt: places.flat() };
}
