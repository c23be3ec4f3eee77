import { createContext } from 'svelte';
import type { Rect, Tile } from '#shared/grid/geometry';
import { clamp } from '#shared/util/clamp';

const SMALLEST_TILE = 2;
const LARGEST_TILE = 128;
const LARGEST_FITTED_TILE = 64;
const MARGIN = 12;

/** The pan and zoom of a map. Every value is a whole number of pixels, so that the map's pieces meet without a seam. */
export class Camera {
  x: number = $state(0);
  y: number = $state(0);
  tile: number = $state(32);
  width: number = $state(0);
  height: number = $state(0);
  /** The part of the field that fitting shows. */
  #field = { x: 0, y: 0, width: 1, height: 1 };
  #exactTile = 32;
  /** True until the DM pans or zooms. While it is true, the whole field is kept in view. */
  #fitted = true;

  /** Fitting keeps `toolbarHeight` pixels clear at the bottom, for buttons that lie there. */
  constructor(private readonly toolbarHeight: number = 0) {}

  frame(
    width: number,
    height: number,
    field: { x?: number; y?: number; width: number; height: number },
  ): void {
    const isNewField = field.width !== this.#field.width || field.height !== this.#field.height;
    this.width = width;
    this.height = height;
    this.#field = { x: 0, y: 0, ...field };
    if (this.#fitted || isNewField) this.fit();
  }

  fit(): void {
    const { x, y, width, height } = this.#field;
    const fitting = Math.floor(
      Math.min((this.width - 2 * MARGIN) / width, (this.height - this.toolbarHeight - 2 * MARGIN) / height),
    );
    this.tile = this.#exactTile = clamp(fitting, SMALLEST_TILE, LARGEST_FITTED_TILE);
    this.x = Math.round((this.width - width * this.tile) / 2) - x * this.tile;
    this.y = Math.round((this.height - this.toolbarHeight - height * this.tile) / 2) - y * this.tile;
    this.#fitted = true;
  }

  pan(dx: number, dy: number): void {
    this.x += Math.round(dx);
    this.y += Math.round(dy);
    this.#fitted = false;
  }

  /** Keeps the point under `around` where it is. */
  zoom(factor: number, around: Tile = { x: this.width / 2, y: this.height / 2 }): void {
    const point = this.pointAt(around);
    this.#exactTile = clamp(this.#exactTile * factor, SMALLEST_TILE, LARGEST_TILE);
    this.tile = Math.round(this.#exactTile);
    this.pan(around.x - point.x * this.tile - this.x, around.y - point.y * this.tile - this.y);
  }

  /** From pixels in the window to tiles on the field, with fractions. */
  pointAt({ x, y }: Tile): Tile {
    return { x: (x - this.x) / this.tile, y: (y - this.y) / this.tile };
  }

  bringIntoView({ x, y, w, h }: Rect): void {
    const left = this.x + x * this.tile;
    const top = this.y + y * this.tile;
    const isInView =
      left >= 0 && top >= 0 && left + w * this.tile <= this.width && top + h * this.tile <= this.height;
    if (!isInView && this.width > 0) this.pan(this.width / 2 - left, this.height / 2 - top);
  }
}

/** The camera of the Table's field. Each map editor has one of its own. */
export const [getCamera, setCamera] = createContext<Camera>();
