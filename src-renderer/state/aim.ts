import type { Rect, Segment, Tile } from '#shared/grid/geometry';
import type { Creature } from '#shared/model/creature';

/** A drag across the field, in tiles with fractions. */
export interface Stroke {
  from: Tile;
  to: Tile;
  /** Alt was held, so that nothing snaps to the grid. */
  free: boolean;
}

/** The shapes drawn over the field to preview a command. */
export interface Marks {
  reach?: readonly Tile[];
  danger?: readonly Tile[];
  area?: readonly Tile[];
  caught?: readonly string[];
  /** A line is drawn through these points. */
  path?: readonly Tile[];
  ghosts?: readonly Rect[];
  rect?: Rect;
  line?: Segment;
  label?: { at: Tile; text: string; warning?: string };
}

/** How the open panel handles the pointer and the keys while the DM chooses its target. */
export interface Aim {
  /** Whoever does the aiming, where it is a creature. */
  readonly actor?: Creature | undefined;
  /** Whether typing a creature's letter picks it. Off in a panel whose main field is free text. */
  lettered?: boolean;
  /** Called when a single target is picked, so that a complete command can be played at once. */
  onpick?(): void;
  /** Takes every pick of a creature, in a panel that keeps its own list of targets. */
  oncreature?(id: string): void;
  /** The text to show on a creature, such as the chance to hit it. */
  badge?(creature: Creature): string | undefined;
  /** Takes every click on the field, on a creature too. */
  ontile?(tile: Tile, adding: boolean): void;
  /** Takes the arrow keys, which otherwise move the selection. */
  onarrow?(direction: Tile): void;
  /** Takes a drag across the field, which otherwise pans it. */
  onstroke?(stroke: Stroke): void;
  readonly marks?: Marks;
}
