import { groundAt, isRough, type Battlefield, type Door } from '../../grid/battlefield';
import { isLifted } from '../../grid/fog';
import { keyOf, squareAt, type Tile } from '../../grid/geometry';
import { wayTo } from '../../grid/paths';
import { obstacleAt, obstacleBetween, type Stride } from '../../grid/steps';
import { areEnemies } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { fieldOf, occupantsOf } from '../../rules/space';
import type { RuleSystem } from '../../rules/system/system';
import { onceFor } from '../../util/memo';
import { roomAt, visitOf, waitingFoesOf } from '../rooms/rooms';
import { entersKnownTrap } from '../traps/places';
import type { Standing } from './party';

/** How many tiles are tried for one way. It bounds a click on a place that cannot be reached. */
const MOST_TILES_TRIED = 8000;

/** The extra costs of a step, which keep the party to open, known and easy ground, and behind its leader. */
const DISLIKE = { rough: 1, unexplored: 0.5, offTrail: 1, trap: 20, shutDoor: 30 };

export interface Way {
  path: Tile[];
  /** The obstacle that ends the way short of its goal. */
  stop?: string;
}

const secretAmong = onceFor((doors: readonly Door[]) => doors.filter(({ secret }) => secret));

/** The field as if every door that the party knows of stood open. */
const unbarred = (field: Battlefield): Battlefield => ({ ...field, doors: secretAmong(field.doors) });

/** One hero's ways through a dungeon, where no turn limits how far they go. */
export class Pathfinder {
  readonly #field: Battlefield;
  readonly #unbarred: Battlefield;
  readonly #stride: Stride;

  constructor(
    { combat: { movement } }: Pick<RuleSystem, 'combat'>,
    private readonly state: PlayState,
    private readonly hero: Standing,
    private readonly most: number = MOST_TILES_TRIED,
  ) {
    const ledge = movement.stepHeight(state.house);
    this.#field = fieldOf(state);
    this.#unbarred = unbarred(this.#field);
    this.#stride = { size: hero.size, rise: ledge, drop: ledge };
  }

  /** The best way to a tile, as far as the first shut door on it. Undefined where there is none. */
  to(goal: Tile, trail?: readonly Tile[]): Way | undefined {
    if (obstacleAt(this.#unbarred, goal, this.hero.size)) return undefined;
    const kept = trail && new Set(trail.map(keyOf));
    const costOf = (from: Tile, to: Tile): number | null => this.#costOf(from, to, kept);
    const path = wayTo(this.hero.at, goal, { costOf }, this.most);
    if (!path) return undefined;
    for (const [place, tile] of path.entries()) {
      const stop = obstacleBetween(this.#field, path[place - 1] ?? this.hero.at, tile, this.#stride);
      if (stop) return { path: path.slice(0, place), stop };
    }
    return { path };
  }

  /** The way for whoever leads, which also ends on the threshold of a new room in which foes wait. */
  leadingTo(goal: Tile): Way | undefined {
    const way = this.to(goal);
    const visit = visitOf(this.state);
    const threshold = way?.path.findIndex((tile) => {
      const room = roomAt(visit.level, tile);
      return room && !visit.memory.entered.includes(room.id) && waitingFoesOf(visit, room).length > 0;
    });
    return way && threshold !== undefined && threshold >= 0 && threshold < way.path.length - 1
      ? { path: way.path.slice(0, threshold + 1), stop: 'the threshold' }
      : way;
  }

  #costOf(from: Tile, to: Tile, trail: ReadonlySet<number> | undefined): number | null {
    const { state, hero } = this;
    const isBarred = obstacleBetween(this.#field, from, to, this.#stride) !== undefined;
    if (isBarred && obstacleBetween(this.#unbarred, from, to, this.#stride)) return null;
    if (
      occupantsOf(state, squareAt(to, hero.size)).some(
        (other) => areEnemies(other, hero) && other.life === 'up',
      )
    )
      return null;
    return (
      1 +
      (isBarred ? DISLIKE.shutDoor : 0) +
      (entersKnownTrap(state, hero, from, to) ? DISLIKE.trap : 0) +
      (isRough(groundAt(this.#field, to)) ? DISLIKE.rough : 0) +
      (isLifted(visitOf(state).memory.fog, to) ? 0 : DISLIKE.unexplored) +
      (trail && !trail.has(keyOf(to)) ? DISLIKE.offTrail : 0)
    );
  }
}
