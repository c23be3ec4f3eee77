import { dequal } from 'dequal';
import type { Rect, Tile } from '#shared/grid/geometry';
import type { Frame } from '#shared/ipc/display/message';
import { followed } from '#shared/ipc/display/viewport';
import { isSeen } from '#shared/rules/sight';
import { relativeTo } from '#shared/views/map';
import type { Camera } from '../map/camera.svelte';
import type { Session } from '../state/session.svelte';
import type { Packed } from './packing';

const PING_MS = 2600;

interface DmView {
  rect: Rect;
  /** Whether the DM's view may have moved to a creature that players do not know of. */
  isRevealing: boolean;
}

export function dmViewOf({ active, pending, state }: Session, camera: Camera): DmView {
  const { x, y, tile, width, height } = camera;
  return {
    rect: { x: -x / tile, y: -y / tile, w: width / tile, h: height / tile },
    isRevealing: !!pending || (!!active && !isSeen(state, active)),
  };
}

/** Where the display looks, and the ping. Both are kept on the DM's field, since the players' map moves as it grows. */
export class DisplayCamera {
  own: Rect | null = $state.raw(null);
  pinged: Frame['ping'] = $state.raw(null);
  #followed: Rect | null = null;
  /** A view that could give away a hidden creature. It is not followed, even after that creature's turn. */
  #revealing: Rect | null = null;
  #place: Packed['place'] = null;
  #pings = 0;

  /** From the players' map to the DM's field. */
  onField<Spot extends Tile>(spot: Spot): Spot {
    return { ...spot, x: spot.x + (this.#place?.x ?? 0), y: spot.y + (this.#place?.y ?? 0) };
  }

  /** From the DM's field to the players' map. */
  onMap<Spot extends Tile>(spot: Spot): Spot {
    return { ...spot, ...relativeTo(this.#place ?? { x: 0, y: 0 }, spot) };
  }

  ping({ x, y }: Tile): void {
    const number = ++this.#pings;
    this.pinged = { x, y, number };
    setTimeout(() => number === this.#pings && (this.pinged = null), PING_MS);
  }

  /** Returns where the display looks. `dm` is the DM's view, or null while the display must not follow it. */
  aim(place: Packed['place'], follows: boolean, dm: DmView | null): Pick<Frame, 'viewport' | 'ping'> {
    if (!place) return { viewport: null, ping: null };
    if (place.level !== this.#place?.level) this.own = this.#followed = null;
    this.#place = place;
    if (dm?.isRevealing) this.#revealing = dm.rect;
    if (dm && !dequal(dm.rect, this.#revealing) && followed(this.onMap(dm.rect), place))
      this.#followed = dm.rect;
    const viewport = follows
      ? this.#followed && followed(this.onMap(this.#followed), place)
      : this.own && this.onMap(this.own);
    return { viewport, ping: this.pinged && this.onMap(this.pinged) };
  }
}
