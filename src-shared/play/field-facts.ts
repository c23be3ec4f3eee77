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
} from '../field/battlefield';
import { rectSchema, segmentSchema } from '../field/geometry';

export const FIELD_FACTS = [
  z.object({ type: z.literal('fieldSized'), width: sideLengthSchema, height: sideLengthSchema }),
  z.object({ type: z.literal('fieldCleared') }),
  z.object({
    type: z.literal('groundPainted'),
    rect: rectSchema,
    ground: z.enum(Object.keys(GROUNDS) as Ground[]),
  }),
  z.object({ type: z.literal('groundRaised'), rect: rectSchema, height: z.int().min(0).max(HIGHEST) }),
  z.object({ type: z.literal('wallsChanged'), razed: z.array(segmentSchema), built: z.array(segmentSchema) }),
  z.object({ type: z.literal('doorsSet'), doors: z.array(doorSchema) }),
  z.object({ type: z.literal('scenerySet'), scenery: z.array(scenerySchema) }),
  z.object({ type: z.literal('thingsRemoved'), ids: z.array(z.string()) }),
] as const;
type FieldFact = Exclude<z.infer<(typeof FIELD_FACTS)[number]>, { type: 'fieldCleared' }>;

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

export function evolveField(field: Battlefield | null, fact: FieldFact): Battlefield | null {
  if (fact.type === 'fieldSized') return resized(field, fact.width, fact.height);
  if (!field) return null;
  switch (fact.type) {
    case 'groundPainted':
      return { ...field, ground: painted(field.ground, fact.rect, GROUNDS[fact.ground].mark) };
    case 'groundRaised':
      return { ...field, heights: painted(field.heights, fact.rect, String(fact.height)) };
    case 'wallsChanged': {
      const razed = new Set(fact.razed.map(String));
      const standing =
        razed.size === 0 ? field.walls : field.walls.filter((wall) => !razed.has(String(wall)));
      return { ...field, walls: [...standing, ...fact.built] };
    }
    case 'doorsSet':
      return { ...field, doors: upserted(field.doors, fact.doors) };
    case 'scenerySet':
      return { ...field, scenery: upserted(field.scenery, fact.scenery) };
    case 'thingsRemoved':
      return { ...field, doors: without(field.doors, fact.ids), scenery: without(field.scenery, fact.ids) };
  }
}
