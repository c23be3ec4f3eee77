import { tileUnder, type Tile } from '#shared/grid/geometry';
import type { Level } from '#shared/model/dungeon';
import { thingAt } from '#shared/prep/dungeon/selection';
import { holds } from '#shared/prep/dungeon/shapes';
import { clampedToField } from '../pointing';
import { ghostOf, type MapEditor } from './map-editor.svelte';
import { rectOf, type Ghost, type ToolUse } from './tool';

/** A press that travels less than this is a click. */
const DRAG_PIXELS = 5;

interface Press {
  kind: 'pan' | 'tool' | 'box' | 'move' | 'place';
  pixel: Tile;
  trail: Tile[];
  isClick: boolean;
}

/** Turns pointer events on the map into pans, selections and uses of the tool. Nothing is logged until the release. */
export class Pointer {
  /** In tiles, with fractions. */
  point: Tile | null = $state.raw(null);
  /** Space is down, and a drag pans. */
  isGrabbing: boolean = $state(false);
  #press: Press | null = $state.raw(null);
  #isFree: boolean = $state(false);

  constructor(private readonly mapEditor: MapEditor) {}

  get isPressed(): boolean {
    return this.#press !== null;
  }

  get #use(): ToolUse | undefined {
    const to = this.point;
    const press = this.#press;
    const { option, level } = this.mapEditor;
    const trail = press?.trail ?? (to ? [to] : []);
    const [from] = trail;
    return to && from
      ? { from, to, trail, option, level, free: this.#isFree, isClick: press?.isClick ?? true }
      : undefined;
  }

  get #travel(): Tile {
    const { from, to } = this.#use ?? { from: { x: 0, y: 0 }, to: { x: 0, y: 0 } };
    return { x: Math.round(to.x - from.x) + 0, y: Math.round(to.y - from.y) + 0 };
  }

  get ghost(): Ghost {
    const use = this.#use;
    const kind = this.#press?.kind;
    const { placing, clip, tool } = this.mapEditor;
    if (!use || kind === 'pan' || this.isGrabbing) return {};
    if (placing) return placing.ghost(tileUnder(use.to));
    if (kind === 'move' && clip) return ghostOf(clip, this.#travel);
    if (kind === 'box' && !use.isClick) return { rects: [rectOf(use)] };
    return tool.ghost?.(use) ?? {};
  }

  /** The level as it is to be drawn: a picture follows the pointer while it is slid. */
  get shown(): Level {
    const { level, toolName, option } = this.mapEditor;
    if (toolName !== 'picture' || option !== 'slide' || this.#press?.kind !== 'tool') return level;
    const use = this.#use;
    const { underlay } = level;
    if (!use || !underlay) return level;
    return {
      ...level,
      underlay: { ...underlay, x: underlay.x + use.to.x - use.from.x, y: underlay.y + use.to.y - use.from.y },
    };
  }

  down(pixel: Tile, { button, altKey }: PointerEvent): void {
    const point = (this.point = this.#pointAt(pixel));
    const kind = button !== 0 || this.isGrabbing ? 'pan' : this.#kindAt(point);
    this.#press = { kind, pixel, trail: [point], isClick: true };
    this.#isFree = altKey;
  }

  move(pixel: Tile, { altKey }: PointerEvent): void {
    const press = this.#press;
    if (press?.kind === 'pan') {
      this.mapEditor.camera.pan(pixel.x - press.pixel.x, pixel.y - press.pixel.y);
      press.pixel = pixel;
      return;
    }
    const point = this.#pointAt(pixel);
    this.point = point;
    this.#isFree = altKey;
    if (!press) return;
    const isClick =
      press.isClick && Math.hypot(pixel.x - press.pixel.x, pixel.y - press.pixel.y) <= DRAG_PIXELS;
    this.#press = { ...press, isClick, trail: [...press.trail, point] };
  }

  up(pixel: Tile, event: PointerEvent): void {
    this.move(pixel, event);
    const { mapEditor } = this;
    const use = this.#use;
    const kind = this.#press?.kind;
    const by = this.#travel;
    this.cancel();
    if (!use || !kind || kind === 'pan') return;
    if (kind === 'tool') mapEditor.use(use);
    else if (kind === 'place') {
      if (mapEditor.report(mapEditor.placing?.put(tileUnder(use.to)) ?? null)) mapEditor.placing = null;
    } else if (use.isClick) mapEditor.selection = thingAt(use.level, use.to);
    else if (kind === 'box') mapEditor.selection = { kind: 'area', rect: rectOf(use) };
    else if (by.x === 0 && by.y === 0) return;
    else if (use.free && mapEditor.clip) mapEditor.report(mapEditor.placeCopy(mapEditor.clip, by));
    else mapEditor.move(by);
  }

  cancel(): void {
    this.#press = null;
  }

  /** A room is moved only once it is selected, so that a box can be dragged inside one. */
  #kindAt(point: Tile): Press['kind'] {
    const { mapEditor } = this;
    if (mapEditor.placing) return 'place';
    if (mapEditor.toolName !== 'select') return 'tool';
    const thing = thingAt(mapEditor.level, point);
    const isLoose = thing !== null && thing.kind !== 'room';
    const isHeld = mapEditor.clip?.area.some((rect) => holds(rect, point));
    if (isHeld && (mapEditor.selection?.kind === 'area' || !isLoose)) return 'move';
    if (isLoose) mapEditor.selection = thing;
    return isLoose ? 'move' : 'box';
  }

  #pointAt(pixel: Tile): Tile {
    const { camera, level, toolName } = this.mapEditor;
    const point = camera.pointAt(pixel);
    return toolName === 'picture' ? point : clampedToField(level.field, point);
  }
}
