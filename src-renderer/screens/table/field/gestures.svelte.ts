import { Wayfinder } from '#shared/features/movement/routes';
import { isExploring } from '#shared/features/rooms/rooms';
import { groundAt, isInside, type Door } from '#shared/grid/battlefield';
import {
  crosses,
  rectBetween,
  sameTile,
  squareAt,
  stepped,
  tileUnder,
  type Rect,
  type Tile,
} from '#shared/grid/geometry';
import { doorsAt, sceneryAt } from '#shared/grid/lookup';
import { isWithParty, type Creature } from '#shared/model/creature';
import { fieldOf, occupantsOf } from '#shared/rules/space';
import type { Gait } from '#shared/rules/system/actions';
import { getCamera } from '../../../map/camera.svelte';
import { reachOf, routeMarks } from '../../../map/marks';
import { clampedToField } from '../../../map/pointing';
import type { Marks } from '../../../state/aim';
import { getSelection, getSession, getTableUi } from '../../../state/contexts';
import DoorPanel from '../explore/DoorPanel.svelte';
import { marchMarks, tryDoor } from '../explore/exploring';
import { idsWithin, keptOnField, moveActionOf } from './moves';

type Drag =
  | { kind: 'pan' | 'stroke' | 'box' }
  | { kind: 'place'; creatures: Creature[] }
  | { kind: 'march'; ids: string[] }
  /** Dragging the creature whose turn it is uses its move action, so the movement rules apply. */
  | { kind: 'move'; mover: Creature; action: string; gait: Gait; finder: Wayfinder<unknown>; reach: Tile[] };

interface Press {
  pixel: Tile;
  point: Tile;
  creature: Creature | undefined;
  /** The id of the room whose number was pressed. */
  room: string | undefined;
  button: number;
}

/** What a right click on the field has landed on. */
export interface Spot {
  tile: Tile;
  creature: Creature | undefined;
  room: string | undefined;
  door: Door | undefined;
}

/** A press that travels less than this is a click. */
const DRAG_PIXELS = 5;
const DOOR_GRIP = 0.25;
const RIGHT_BUTTON = 2;

/** Turns the pointer on the field into selections, pans, menus and commands. */
export class Gestures {
  readonly #session = getSession();
  readonly #selection = getSelection();
  readonly #table = getTableUi();
  readonly #camera = getCamera();
  #drag: Drag | null = $state.raw(null);
  #press: Press | null = null;
  #isOverDoor: boolean = $state(false);
  #lastPixel: Tile = { x: 0, y: 0 };

  constructor(private readonly onmenu: (event: MouseEvent, spot: Spot) => void) {}

  get isDragging(): boolean {
    return this.#drag !== null;
  }

  get isOverDoor(): boolean {
    return this.#isOverDoor && !this.#table.aim;
  }

  /**
   * Whether a click on the floor walks the party there: only while exploring, with nothing aimed and only
   * heroes selected.
   */
  get #clickMarches(): boolean {
    const { state, isPast, pending } = this.#session;
    const { targets, heroIds } = this.#selection;
    return !this.#table.aim && !isPast && !pending && isExploring(state) && targets.length === heroIds.length;
  }

  #isTaken(tile: Tile): boolean {
    return occupantsOf(this.#session.state, squareAt(tile)).length > 0;
  }

  #doorAt(point: Tile): Door | undefined {
    const { x, y } = point;
    return doorsAt(fieldOf(this.#session.state), tileUnder(point)).find(
      ({ segment }) =>
        crosses(segment, [x - DOOR_GRIP, y, x + DOOR_GRIP, y]) ||
        crosses(segment, [x, y - DOOR_GRIP, x, y + DOOR_GRIP]),
    );
  }

  get marks(): Marks | undefined {
    const drag = this.#drag;
    const press = this.#press;
    const { hover } = this.#table;
    if (!drag && hover && this.#clickMarches && !this.#isOverDoor && !this.#isTaken(hover))
      return marchMarks(this.#session, this.#selection.heroIds, hover);
    if (!drag || !press || !hover) return undefined;
    if (drag.kind === 'march') return marchMarks(this.#session, drag.ids, hover);
    if (drag.kind === 'box') return { rect: rectBetween(tileUnder(press.point), hover) };
    if (drag.kind === 'place') return { ghosts: drag.creatures.map((creature) => this.#landing(creature)) };
    if (drag.kind !== 'move') return undefined;
    return {
      reach: drag.reach,
      ...routeMarks(drag.mover, drag.finder.route([this.#landing(drag.mover)]), drag.gait),
    };
  }

  down(pixel: Tile, { button, target }: PointerEvent): void {
    const under = (target as Element).closest<HTMLElement>('[data-creature], [data-room]')?.dataset;
    const creature = this.#session.state.creatures.find(({ id }) => id === under?.creature);
    this.#press = { pixel, point: this.#camera.pointAt(pixel), creature, room: under?.room, button };
    this.#lastPixel = pixel;
    this.#drag = button === 0 && this.#table.aim?.onstroke ? { kind: 'stroke' } : null;
  }

  move(pixel: Tile, event: PointerEvent): void {
    const press = this.#press;
    const travelled = press && Math.hypot(pixel.x - press.pixel.x, pixel.y - press.pixel.y) > DRAG_PIXELS;
    if (travelled && !this.#drag) this.#drag = this.#dragFor(press, event);
    if (this.#drag?.kind === 'pan') {
      this.#camera.pan(pixel.x - this.#lastPixel.x, pixel.y - this.#lastPixel.y);
      this.#lastPixel = pixel;
      return;
    }
    const point = this.#onField(this.#camera.pointAt(pixel));
    this.#isOverDoor = this.#doorAt(point) !== undefined;
    if (!this.#table.hover || !sameTile(this.#table.hover, tileUnder(point)))
      this.#table.hover = tileUnder(point);
    if (press && this.#drag?.kind === 'stroke')
      this.#table.stroke = { from: this.#onField(press.point), to: point, free: event.altKey };
  }

  up(pixel: Tile, event: PointerEvent): void {
    this.move(pixel, event);
    const drag = this.#drag;
    const press = this.#press;
    const marks = this.marks;
    // The menu opens on release, since some systems fire `contextmenu` on the press that begins a pan.
    if (!drag && press?.button === RIGHT_BUTTON) this.#openMenu(press, event);
    if (!drag && press?.button === 0) this.#click(press, event.shiftKey || event.ctrlKey || event.metaKey);
    if (drag?.kind === 'stroke' && this.#table.stroke) this.#table.aim?.onstroke?.(this.#table.stroke);
    if (drag?.kind === 'box' && marks?.rect) this.#selection.select(idsWithin(this.#session, marks.rect));
    if (drag?.kind === 'place' || drag?.kind === 'move') this.#drop(drag);
    if (
      drag?.kind === 'march' &&
      this.#table.hover &&
      press &&
      !sameTile(tileUnder(press.point), this.#table.hover)
    )
      this.#table.send({ type: 'march', targets: drag.ids, to: this.#table.hover });
    this.cancel();
  }

  cancel(): void {
    this.#drag = null;
    this.#press = null;
    this.#table.stroke = null;
  }

  #onField(point: Tile): Tile {
    return clampedToField(fieldOf(this.#session.state), point);
  }

  /** Where a dragged creature would stand, kept on the field. */
  #landing({ at, size }: Creature): Rect {
    const { hover } = this.#table;
    const from = tileUnder(this.#press?.point ?? { x: 0, y: 0 });
    const to = stepped(at ?? from, { x: (hover ?? from).x - from.x, y: (hover ?? from).y - from.y });
    return squareAt(keptOnField(this.#session, to, size), size);
  }

  #dragFor({ creature, button }: Press, { shiftKey, altKey }: PointerEvent): Drag {
    const { system, state, pending } = this.#session;
    if (button !== 0) return { kind: 'pan' };
    if (!creature || pending || this.#session.isPast) return { kind: shiftKey ? 'box' : 'pan' };
    const creatures = this.#selection.ids.includes(creature.id) ? this.#selection.creatures : [creature];
    if (isExploring(state) && !altKey && creatures.every(isWithParty))
      return { kind: 'march', ids: creatures.map(({ id }) => id) };
    const byTheRules = creature.id === this.#session.active?.id && creatures.length === 1 && !altKey;
    const move = byTheRules ? moveActionOf(this.#table, creature) : undefined;
    if (!move) return { kind: 'place', creatures };
    const finder = new Wayfinder(system.combat.movement, state, creature, move.gait);
    return {
      kind: 'move',
      mover: creature,
      action: move.action.key,
      gait: move.gait,
      finder,
      reach: reachOf(finder.reachable(), creature.size),
    };
  }

  #drop(drag: Extract<Drag, { kind: 'place' | 'move' }>): void {
    const places = (drag.kind === 'move' ? [drag.mover] : drag.creatures).flatMap((creature) => {
      const at = tileUnder(this.#landing(creature));
      return creature.at && sameTile(creature.at, at) ? [] : { creature: creature.id, at };
    });
    if (places.length === 0) return;
    const tiles = places.map(({ at }) => at);
    this.#table.send(
      drag.kind === 'place'
        ? { type: 'place', places }
        : { type: 'act', action: drag.action, actor: drag.mover.id, targets: [], tiles, options: {} },
    );
  }

  #openMenu({ point, creature, room }: Press, event: PointerEvent): void {
    const door = this.#doorAt(this.#onField(point));
    this.onmenu(event, { tile: tileUnder(point), creature, room, door });
  }

  #click({ point, creature }: Press, adding: boolean): void {
    const field = fieldOf(this.#session.state);
    const tile = tileUnder(point);
    if (!isInside(field, squareAt(tile))) return this.#table.aim ? undefined : this.#selection.select([]);
    if (this.#table.aim?.ontile) return this.#table.aim.ontile(tile, adding);
    const door = this.#session.pending || this.#session.isPast ? undefined : this.#doorAt(point);
    const target = creature ?? sceneryAt(field, tile);
    if (target) this.#table.pick(target.id, adding);
    else if (door && adding) this.#table.open(DoorPanel, { id: door.id });
    else if (door) tryDoor(this.#table, door);
    else if (this.#clickMarches && groundAt(field, tile) !== 'rock')
      this.#table.send({ type: 'march', targets: this.#selection.heroIds, to: tile });
    else if (!this.#table.aim) this.#selection.select([]);
  }
}
