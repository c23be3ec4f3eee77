import { z } from 'zod';
import {
  doorSchema,
  GROUNDS,
  HIGHEST,
  painted,
  resized,
  scenerySchema,
  sideLengthSchema,
  type Battlefield,
  type Ground,
} from '../../grid/battlefield';
import { rectSchema, segmentSchema } from '../../grid/geometry';
import { defineFact, type FactData, type FactDefinition } from '../../model/fact';

/** Gives back the same list where nothing goes, which keeps its index by tile. */
function without<Item extends { id: string }>(
  items: readonly Item[],
  ids: readonly string[],
): readonly Item[] {
  const gone = new Set(ids);
  return items.some(({ id }) => gone.has(id)) ? items.filter(({ id }) => !gone.has(id)) : items;
}

function upserted<Item extends { id: string }>(items: readonly Item[], changed: readonly Item[]): Item[] {
  return [...new Map([...items, ...changed].map((item) => [item.id, item])).values()];
}

/** A fact that changes only the field, where there is one. */
const fieldFact = <Shape extends z.ZodRawShape>(
  shape: Shape,
  change: (fact: FactData<Shape>, field: Battlefield) => Partial<Battlefield>,
): FactDefinition<Shape> =>
  defineFact(shape, (state, fact) => ({
    ...state,
    field: state.field && { ...state.field, ...change(fact, state.field) },
  }));

export const FIELD_FACTS = {
  fieldSized: defineFact(
    { width: sideLengthSchema, height: sideLengthSchema },
    (state, { width, height }) => ({ ...state, field: resized(state.field, width, height) }),
  ),
  fieldCleared: defineFact({}, (state) => ({
    ...state,
    field: null,
    traps: [],
    alarm: null,
    creatures: state.creatures.map((creature) => ({ ...creature, at: null })),
    looseItems: state.looseItems.map((item) => ({ ...item, at: null })),
  })),
  groundPainted: fieldFact(
    { rect: rectSchema, ground: z.enum(Object.keys(GROUNDS) as Ground[]) },
    ({ rect, ground }, field) => ({ ground: painted(field.ground, rect, GROUNDS[ground].mark) }),
  ),
  groundRaised: fieldFact(
    { rect: rectSchema, height: z.int().min(0).max(HIGHEST) },
    ({ rect, height }, field) => ({ heights: painted(field.heights, rect, String(height)) }),
  ),
  wallsChanged: fieldFact(
    { razed: z.array(segmentSchema), built: z.array(segmentSchema) },
    (fact, { walls }) => {
      const razed = new Set(fact.razed.map(String));
      const standing = razed.size === 0 ? walls : walls.filter((wall) => !razed.has(String(wall)));
      return { walls: [...standing, ...fact.built] };
    },
  ),
  doorsSet: fieldFact({ doors: z.array(doorSchema) }, ({ doors }, field) => ({
    doors: upserted(field.doors, doors),
  })),
  scenerySet: fieldFact({ scenery: z.array(scenerySchema) }, ({ scenery }, field) => ({
    scenery: upserted(field.scenery, scenery),
  })),
  thingsRemoved: fieldFact({ ids: z.array(z.string()) }, ({ ids }, { doors, scenery }) => ({
    doors: without(doors, ids),
    scenery: without(scenery, ids),
  })),
};
