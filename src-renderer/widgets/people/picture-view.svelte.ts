import type { Spot } from '#shared/people/pins';
import { clamp } from '#shared/util/clamp';

const MOST_ZOOM = 12;

/** The pan and zoom of a picture in a frame. Lengths are in pixels, and the picture never leaves the frame. */
export class PictureView {
  width: number = $state(1);
  height: number = $state(1);
  /** The picture's width over its height. */
  ratio: number = $state(1.5);
  zoom: number = $state(1);
  #centre: Spot = $state.raw({ x: 50, y: 50 });

  /** Where the picture lies in the frame. */
  readonly box: { left: number; top: number; width: number; height: number } = $derived.by(() => {
    const width = Math.min(this.width, this.height * this.ratio) * this.zoom;
    const height = width / this.ratio;
    const offset = (frame: number, length: number, centre: number): number =>
      length <= frame ? (frame - length) / 2 : clamp(frame / 2 - (length * centre) / 100, frame - length, 0);
    return {
      left: offset(this.width, width, this.#centre.x),
      top: offset(this.height, height, this.#centre.y),
      width,
      height,
    };
  });

  /** The spot in the middle of the frame. */
  get middle(): Spot {
    return this.spotAt(this.width / 2, this.height / 2);
  }

  spotAt(x: number, y: number): Spot {
    const { left, top, width, height } = this.box;
    return { x: ((x - left) / width) * 100, y: ((y - top) / height) * 100 };
  }

  pan(dx: number, dy: number): void {
    this.#centre = this.spotAt(this.width / 2 - dx, this.height / 2 - dy);
  }

  /** Keeps the spot at this point of the frame where it is. */
  zoomBy(factor: number, x: number = this.width / 2, y: number = this.height / 2): void {
    const spot = this.spotAt(x, y);
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const { width, height } = this.box;
    this.#centre = {
      x: spot.x + ((this.width / 2 - x) / width) * 100,
      y: spot.y + ((this.height / 2 - y) / height) * 100,
    };
  }

  bringIntoView(spot: Spot): void {
    const first = this.spotAt(0, 0);
    const last = this.spotAt(this.width, this.height);
    if (spot.x < first.x || spot.y < first.y || spot.x > last.x || spot.y > last.y) this.#centre = spot;
  }
}
