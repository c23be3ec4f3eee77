import { aimOf } from '#shared/features/actions/actions';
import { Wayfinder } from '#shared/features/movement/routes';
import { isExploring } from '#shared/features/rooms/rooms';
import { groundAt, isInside, type Door } from '#shared/grid/battlefield';
import {
  crosses,
  overlaps,
  rectBetween,
  sameTile,
  squareAt,
  stepped,
  tileUnder,
  type Rect,
  type Tile,
} from '#shared/grid/geometry';
import { doorsAt, sceneryAt } from '#shared/grid/lookup';
import type { Creature } from '#shared/model/creature';
import { fieldOf, footprintOf, occupantsOf } from '#shared/rules/space';
import type { Gait } from '#shared/rules/system/actions';
import { clamp } from '#shared/util/clamp';
import { reachOf, routeMarks } from '../../../map/marks';
import { keptOn } from '../../../map/pointing';
import type { Marks } from '../../../state/aim';
import type { Desk } from '../../../state/table-ui.svelte';
import { marchMarks, tryDoor } from '../explore/exploring';
import { selectedHeroes } from '../explore/whereabouts';

type Drag =
  | { kind: 'pan' | 'stroke' | 'box' }
  | { kind: 'place'; creatures: Creature[] }
  | { kind: 'march'; ids: string[] }
  /** Whoever has the turn is dragged by the rules. */
  | { kind: 'move'; mover: Creature; action: string; gait: Gait; finder: Wayfinder<unknown>; reach: Tile[] };

interface Press {
  pixel: Tile;
  point: Tile;
  creature: Creature | undefined;
}

/** A press that travels less than this is a click. */
const DRAG_PIXELS = 5;
const DOOR_GRIP = 0.25;

/** Turns the pointer on the field into selections, pans and commands. */
export class Gestures {
  #drag: Drag | null = $state.raw(null);
  #press: Press | null = null;
  #isOverDoor: boolean = $state(false);
  #lastPixel: Tile = { x: 0, y: 0 };

  constructor(private readonly desk: Desk) {}

  get isDragging(): boolean {
    return this.#drag !== null;
  }

  get isOverDoor(): boolean {
    return this.#isOverDoor && !this.desk.aim;
  }

  /** In a dungeon, between fights, a click on the floor walks there, unless the DM has something else in hand. */
  get #clickMarches(): boolean {
    const { aim, isPast, session, targets } = this.desk;
    const isFree = !aim && !isPast && !session.pending;
    return isFree && isExploring(session.state) && targets.length === selectedHeroes(this.desk).length;
  }

  #isTaken(tile: Tile): boolean {
    return occupantsOf(this.desk.session.state, squareAt(tile)).length > 0;
  }

  #doorAt(point: Tile): Door | undefined {
    const { x, y } = point;
    return doorsAt(fieldOf(this.desk.session.state), tileUnder(point)).find(
      ({ segment }) =>
        crosses(segment, [x - DOOR_GRIP, y, x + DOOR_GRIP, y]) ||
        crosses(segment, [x, y - DOOR_GRIP, x, y + DOOR_GRIP]),
    );
  }

  get marks(): Marks | undefined {
    const [drag, press, { hover }] = [this.#drag, this.#press, this.desk];
    if (!drag && hover && this.#clickMarches && !this.#isOverDoor && !this.#isTaken(hover))
      return marchMarks(this.desk, selectedHeroes(this.desk), hover);
    if (!drag || !press || !hover) return undefined;
    if (drag.kind === 'march') return marchMarks(this.desk, drag.ids, hover);
    if (drag.kind === 'box') return { rect: rectBetween(tileUnder(press.point), hover) };
    if (drag.kind === 'place') return { ghosts: drag.creatures.map((creature) => this.#landing(creature)) };
    if (drag.kind !== 'move') return undefined;
    return {
      reach: drag.reach,
      ...routeMarks(drag.mover, drag.finder.route([this.#landing(drag.mover)]), drag.gait),
    };
  }

  down(pixel: Tile, creatureId: string | undefined, { button }: PointerEvent): void {
    const creature = this.desk.session.state.creatures.find(({ id }) => id === creatureId);
    this.#press = { pixel, point: this.desk.camera.pointAt(pixel), creature };
    this.#lastPixel = pixel;
    this.#drag = button !== 0 ? { kind: 'pan' } : this.desk.aim?.onstroke ? { kind: 'stroke' } : null;
  }

  move(pixel: Tile, event: PointerEvent): void {
    const { desk } = this;
    const press = this.#press;
    const travelled = press && Math.hypot(pixel.x - press.pixel.x, pixel.y - press.pixel.y) > DRAG_PIXELS;
    if (travelled && !this.#drag) this.#drag = this.#dragFor(press, event);
    if (this.#drag?.kind === 'pan') {
      desk.camera.pan(pixel.x - this.#lastPixel.x, pixel.y - this.#lastPixel.y);
      this.#lastPixel = pixel;
      return;
    }
    const point = this.#onField(desk.camera.pointAt(pixel));
    this.#isOverDoor = this.#doorAt(point) !== undefined;
    if (!desk.hover || !sameTile(desk.hover, tileUnder(point))) desk.hover = tileUnder(point);
    if (press && this.#drag?.kind === 'stroke')
      desk.stroke = { from: this.#onField(press.point), to: point, free: event.altKey };
  }

  up(pixel: Tile, event: PointerEvent): void {
    const { desk } = this;
    this.move(pixel, event);
    const [drag, press, marks] = [this.#drag, this.#press, this.marks];
    if (!drag && press) this.#click(press, event.shiftKey || event.ctrlKey || event.metaKey);
    if (drag?.kind === 'stroke' && desk.stroke) desk.aim?.onstroke?.(desk.stroke);
    if (drag?.kind === 'box' && marks?.rect) this.#selectWithin(marks.rect);
    if (drag?.kind === 'place' || drag?.kind === 'move') this.#drop(drag);
    if (drag?.kind === 'march' && desk.hover && press && !sameTile(tileUnder(press.point), desk.hover))
      desk.send({ type: 'march', targets: drag.ids, to: desk.hover });
    this.cancel();
  }

  cancel(): void {
    [this.#drag, this.#press, this.desk.stroke] = [null, null, null];
  }

  #onField(point: Tile): Tile {
    return keptOn(fieldOf(this.desk.session.state), point);
  }

  /** Where a dragged creature would stand, kept on the field. */
  #landing({ at, size }: Creature): Rect {
    const { hover, session } = this.desk;
    const { width, height } = fieldOf(session.state);
    const from = tileUnder(this.#press?.point ?? { x: 0, y: 0 });
    const to = stepped(at ?? from, { x: (hover ?? from).x - from.x, y: (hover ?? from).y - from.y });
    return squareAt({ x: clamp(to.x, 0, width - size), y: clamp(to.y, 0, height - size) }, size);
  }

  #dragFor({ creature }: Press, { shiftKey, altKey }: PointerEvent): Drag {
    const { desk } = this;
    const { system, state, pending } = desk.session;
    if (!creature || pending || desk.isPast) return { kind: shiftKey ? 'box' : 'pan' };
    const creatures = desk.selectedIds.includes(creature.id) ? desk.selected : [creature];
    if (isExploring(state) && !altKey && creatures.every(({ side }) => side === 'party'))
      return { kind: 'march', ids: creatures.map(({ id }) => id) };
    const byTheRules = creature.id === desk.active?.id && creatures.length === 1 && !altKey;
    const open = desk.panel?.kind === 'action' ? [desk.panel.action] : [];
    for (const action of byTheRules ? [...open, ...system.combat.actions] : []) {
      const aim = aimOf(state, action, creature, {});
      if (aim.kind !== 'path') continue;
      const finder = new Wayfinder(system.combat.movement, state, creature, aim.gait);
      return {
        kind: 'move',
        mover: creature,
        action: action.key,
        gait: aim.gait,
        finder,
        reach: reachOf(finder.reachable(), creature.size),
      };
    }
    return { kind: 'place', creatures };
  }

  #drop(drag: Extract<Drag, { kind: 'place' | 'move' }>): void {
    const places = (drag.kind === 'move' ? [drag.mover] : drag.creatures).flatMap((creature) => {
      const at = tileUnder(this.#landing(creature));
      return creature.at && sameTile(creature.at, at) ? [] : { creature: creature.id, at };
    });
    if (places.length === 0) return;
    const tiles = places.map(({ at }) => at);
    this.desk.send(
      drag.kind === 'place'
        ? { type: 'place', places }
        : { type: 'act', action: drag.action, actor: drag.mover.id, targets: [], tiles, options: {} },
    );
  }

  #selectWithin(rect: Rect): void {
    const within = this.desk.order.filter((creature) => {
      const footprint = footprintOf(creature);
      return footprint && overlaps(footprint, rect);
    });
    this.desk.select(within.map(({ id }) => id));
  }

  #click({ point, creature }: Press, adding: boolean): void {
    const { desk } = this;
    const field = fieldOf(desk.session.state);
    const tile = tileUnder(point);
    if (!isInside(field, squareAt(tile))) return desk.aim ? undefined : desk.select([]);
    if (desk.aim?.ontile) return desk.aim.ontile(tile, adding);
    const door = desk.session.pending || desk.isPast ? undefined : this.#doorAt(point);
    const target = creature ?? sceneryAt(field, tile);
    if (target) desk.pick(target.id, adding);
    else if (door && adding) desk.open({ kind: 'door', door: door.id });
    else if (door) tryDoor(desk, door);
    else if (this.#clickMarches && groundAt(field, tile) !== 'rock')
      desk.send({ type: 'march', targets: selectedHeroes(desk), to: tile });
    else if (!desk.aim) desk.select([]);
  }
}
