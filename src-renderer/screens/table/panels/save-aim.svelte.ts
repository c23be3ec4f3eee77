import { xor } from 'es-toolkit';
import { z } from 'zod';
import { LARGEST_AREA, tilesIn, type Shape } from '#shared/grid/areas';
import { isInside } from '#shared/grid/battlefield';
import { squareAt, stepped, type Tile } from '#shared/grid/geometry';
import { TEMPLATES, type Template } from '#shared/language/save-phrase';
import { hasHp } from '#shared/model/creature';
import { findCreature } from '#shared/model/state';
import { LONGEST_RANGE } from '#shared/rules/activity-text/shapes';
import { covers, footprintOf } from '#shared/rules/space';
import type { Aim, Marks } from '../../../state/aim';
import { getSession, getTableUi } from '../../../state/contexts';
import { Remembered } from '../../../ui/remembered.svelte';

const templateSchema = z.object({
  kind: z.enum([...TEMPLATES, 'picked']),
  size: z.int().min(1).max(LARGEST_AREA),
});
export type ChosenTemplate = z.infer<typeof templateSchema>;

export const lastTemplate = new Remembered<ChosenTemplate>('save-template', templateSchema, {
  kind: 'burst',
  size: 4,
});

function shapeOf(kind: Template, size: number): Shape {
  if (kind === 'burst') return { kind: 'circle', size, within: LONGEST_RANGE };
  return kind === 'cone' ? { kind, length: size } : { kind, length: size, width: 1 };
}

/** What the panel of a save by hand holds of its aim. */
export interface SaveTargets {
  /** The creatures that are picked. Where a template is placed, a pick adds one to those caught or takes it out. */
  picked: string[];
  placed: Tile | null;
  /** The tile at which a cone or a line starts, where that is not the creature whose turn it is. */
  origin: Tile | null;
}

/** Finds who saves: by a template on the field, and by picking creatures. */
export class SaveAim implements Aim {
  readonly #session = getSession();
  readonly #table = getTableUi();
  readonly lettered = true;
  /** The DM has asked to start a cone or a line elsewhere, and the next click says where. */
  movesOrigin: boolean = $state(false);

  constructor(
    private readonly form: SaveTargets,
    private readonly template: () => ChosenTemplate,
    /** Those whom the typed phrase names. */
    private readonly named: () => string[],
    private readonly onaimed: () => void,
  ) {}

  get shape(): Shape | undefined {
    const { kind, size } = this.template();
    return this.#session.state.field && kind !== 'picked' ? shapeOf(kind, size) : undefined;
  }

  get isBeam(): boolean {
    return this.shape !== undefined && this.shape.kind !== 'circle';
  }

  get #source(): ReturnType<typeof footprintOf> {
    const { active } = this.#session;
    return this.form.origin ? squareAt(this.form.origin) : active ? footprintOf(active) : null;
  }

  get needsOrigin(): boolean {
    return this.isBeam && (this.movesOrigin || !this.#source);
  }

  #areaAt(tile: Tile | null): Tile[] {
    const { shape } = this;
    const { field } = this.#session.state;
    const source = tile && (this.isBeam ? this.#source : squareAt(tile));
    return field && shape && source && !this.needsOrigin ? tilesIn(field, shape, source, tile) : [];
  }

  #caughtIn(area: readonly Tile[]): string[] {
    return this.#session.order
      .filter((creature) => creature.life !== 'dead' && hasHp(creature) && covers(area, creature))
      .map(({ id }) => id);
  }

  readonly #area: Tile[] = $derived.by(() => this.#areaAt(this.form.placed));

  readonly targets: string[] = $derived.by(() => {
    const caught = [...this.#caughtIn(this.#area), ...this.named()];
    return xor(caught, this.form.picked).filter((id) => findCreature(this.#session.state, id));
  });

  readonly marks: Marks = $derived.by(() => {
    const { hover } = this.#table;
    if (this.needsOrigin) return { area: hover ? [hover] : [] };
    if (this.form.placed || !this.shape) return { area: this.#area, caught: this.targets };
    const area = this.#areaAt(hover);
    return { area, caught: [...this.targets, ...this.#caughtIn(area)] };
  });

  #place(tile: Tile): void {
    if (this.needsOrigin) {
      Object.assign(this.form, { origin: tile, placed: null });
      this.movesOrigin = false;
      return;
    }
    Object.assign(this.form, { placed: tile, picked: [] });
    this.onaimed();
  }

  get ontile(): Aim['ontile'] {
    return this.shape && ((tile) => this.#place(tile));
  }

  get onarrow(): Aim['onarrow'] {
    const { field } = this.#session.state;
    const from = this.form.placed ?? this.#session.active?.at;
    if (!this.shape || !field || !from || this.needsOrigin) return undefined;
    return (direction) => {
      const next = stepped(from, direction);
      if (isInside(field, squareAt(next))) this.#place(next);
    };
  }

  /** The first pick aims a template at the creature, so that a letter can place it. */
  oncreature(id: string): void {
    const { picked, placed } = this.form;
    const creature = findCreature(this.#session.state, id);
    if (!creature) return;
    if (this.shape && creature.at && !placed && this.targets.length === 0) return this.#place(creature.at);
    this.form.picked = xor(picked, [id]);
    this.onaimed();
  }
}
