import type { Rect, Segment, Tile } from '#shared/grid/geometry';
import type { Creature } from '#shared/model/creature';

/** A drag across the field, in tiles with fractions. */
export interface Stroke {
  from: Tile;
  to: Tile;
  /** Alt was held, so that nothing snaps to the grid. */
  free: boolean;
}

/** What is drawn over the field to show what a command would do. */
export interface Marks {
  reach?: readonly Tile[];
  danger?: readonly Tile[];
  area?: readonly Tile[];
  caught?: readonly string[];
  /** Through the middles of these points. */
  path?: readonly Tile[];
  ghosts?: readonly Rect[];
  rect?: Rect;
  line?: Segment;
  label?: { at: Tile; text: string; warning?: string };
}

/** Set by a panel that is waiting to be pointed at something. */
export interface Aim {
  /** Whether a creature's letter picks it. Not so in a panel whose main field is prose. */
  lettered?: boolean;
  /** Called once a single target has been picked, to play at once if all else is there. */
  onpick?(): void;
  /** What to show on a creature, such as the chance to hit it. */
  badge?(creature: Creature): string | undefined;
  /** Takes every click on the field, on a creature too. */
  ontile?(tile: Tile, adding: boolean): void;
  /** Takes the arrow keys, which otherwise move the selection. */
  onarrow?(direction: Tile): void;
  /** Takes a drag across the field, which otherwise pans it. */
  onstroke?(stroke: Stroke): void;
  readonly marks?: Marks;
}
