import { cutAtTiles } from '../../../features/map-editing/painting';
import { groundAt, heightAt, resized, type Battlefield, type Ground } from '../../../grid/battlefield';
import { keyOf, tilesOf, type Rect, type Segment, type Tile } from '../../../grid/geometry';
import { obstacleAt } from '../../../grid/steps';
import type { Level } from '../../../model/dungeon';
import { pieceOfScenery } from '../../../rules/scenery';
import { clamp } from '../../../util/clamp';
import type { Chance, NumberRange } from '../../chance';
import { boundsOfField, brushed, raised, withField, withGround } from '../../dungeon/digging';
import { holds, middleOf } from '../../dungeon/shapes';
import { levelOver } from '../ground';

const TILES_OF_A_USUAL_FIELD = 300;

/** A field while it is being laid out. Whatever falls off its edge is dropped. */
export class Plot {
  #level: Level;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly chance: Chance,
  ) {
    this.#level = levelOver(resized(null, width, height));
  }

  get field(): Battlefield {
    return this.#level.field;
  }

  get bounds(): Rect {
    return boundsOfField(this.field);
  }

  /** Does something as often as suits a field of this size. */
  repeat(span: NumberRange, work: () => void): void {
    const times = Math.ceil((this.chance.within(span) * this.width * this.height) / TILES_OF_A_USUAL_FIELD);
    for (let done = 0; done < times; done++) work();
  }

  anyTile({ x, y, w, h }: Rect = this.bounds): Tile {
    return { x: this.chance.within([x, x + w - 1]), y: this.chance.within([y, y + h - 1]) };
  }

  anyRect(widths: NumberRange, heights: NumberRange): Rect {
    const w = this.chance.within(widths);
    const h = this.chance.within(heights);
    return { ...this.anyTile({ x: 1, y: 1, w: this.width - w - 1, h: this.height - h - 1 }), w, h };
  }

  /** An uneven patch around a tile. */
  patch(radius: number, { x, y }: Tile = this.anyTile()): Tile[] {
    const near = (): Tile => ({ x: x + this.chance.within([-1, 2]), y: y + this.chance.within([-1, 2]) });
    return brushed([near(), near(), near()], radius);
  }

  /** A band that winds from the top edge to the bottom, between the two sides. */
  course(radius: number): Tile[] {
    let x = this.width / 2 + this.chance.within([-1, 1]);
    const bends = Array.from({ length: Math.ceil(this.height / 3) + 1 }, (_, nth) => {
      x = clamp(x + this.chance.within([-1, 1]), 3, this.width - 3);
      return { x, y: nth * 3 };
    });
    return brushed(bends, radius);
  }

  cover(tiles: readonly Tile[], ground: Ground): void {
    this.#level = withGround(this.#level, tiles, ground);
  }

  /** Only bare floor becomes difficult. */
  roughen(tiles: readonly Tile[]): void {
    this.cover(this.#having(tiles, 'floor'), 'difficult');
  }

  raise(tiles: readonly Tile[], height: number): void {
    const lower = tiles.filter((tile) => heightAt(this.field, tile) < height);
    this.#level = raised(this.#level, lower, height);
  }

  /** Two steps high, with a shoulder by which to walk up. */
  hill(within: Rect = this.bounds): void {
    const top = this.anyTile(within);
    const summit = this.patch(1, top);
    this.raise(brushed(summit, 1.9), 1);
    this.raise(summit, 2);
  }

  /** Water lies on the lowest ground, and cuts through any hill in its way. */
  settleWater(): void {
    this.#level = raised(this.#level, this.#having(tilesOf(this.bounds), 'water'), 0);
  }

  /** Each piece stands only on free, dry ground. */
  furnish(tiles: readonly Tile[], kind: string): void {
    const { field } = this;
    const free = tiles.filter((tile) => !obstacleAt(field, tile, 1) && groundAt(field, tile) !== 'water');
    const spots = new Map(free.map((tile) => [keyOf(tile), tile]));
    const pieces = [...spots].map(([key, tile]) => pieceOfScenery(`scenery.${key}`, kind, tile));
    this.#level = withField(this.#level, { scenery: [...field.scenery, ...pieces] });
  }

  scatter(kind: string, span: NumberRange): void {
    const tiles: Tile[] = [];
    this.repeat(span, () => tiles.push(this.anyTile()));
    this.furnish(tiles, kind);
  }

  /** `whole` is the share of the wall that still stands, in percent. */
  wall(line: Segment, whole: number = 100): void {
    const built = new Set(this.field.walls.map(String));
    const pieces = cutAtTiles(line).filter(
      (piece) => this.chance.percent(whole) && !built.has(String(piece)),
    );
    this.#level = withField(this.#level, { walls: [...this.field.walls, ...pieces] });
  }

  /** Makes these places level and open. Water and rough ground stay, as a ford does. */
  clear(rects: readonly Rect[]): void {
    const tiles = rects.flatMap(tilesOf);
    const { scenery, walls } = this.field;
    const isWithin = (point: Tile): boolean =>
      rects.some((rect) => holds(rect, point) && point.x > rect.x && point.y > rect.y);
    this.cover(this.#having(tiles, 'rock', 'chasm'), 'floor');
    this.#level = withField(raised(this.#level, tiles, 0), {
      scenery: scenery.filter(({ at }) => !rects.some((rect) => holds(rect, at))),
      walls: walls.filter((wall) => !isWithin(middleOf(wall))),
    });
  }

  #having(tiles: readonly Tile[], ...grounds: Ground[]): Tile[] {
    return tiles.filter((tile) => grounds.includes(groundAt(this.field, tile)));
  }
}
