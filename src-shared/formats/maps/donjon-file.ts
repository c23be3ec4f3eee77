import { z } from 'zod';
import { BEARINGS } from '../../grid/raster';
import { listOf, whole, wordsSchema } from './json';

/** Every file has its own legend of cell bits. These are the defaults for any that it leaves out. */
export const MASKS = {
  room: 0x2,
  corridor: 0x4,
  room_id: 0xffc0,
  door: 0x20000,
  locked: 0x40000,
  trapped: 0x80000,
  secret: 0x100000,
  portcullis: 0x200000,
};

const cellSchema = z.object({ row: whole, col: whole });
export type DonjonCell = z.infer<typeof cellSchema>;

const lines = z.preprocess((value) => (typeof value === 'string' ? [value] : value), listOf(wordsSchema));
const tableOf = <Item>(item: z.ZodType<Item>): z.ZodType<Record<string, Item>> =>
  // An empty table is sometimes written as an empty list.
  z.preprocess((value) => (Array.isArray(value) ? { ...value } : (value ?? {})), z.record(z.string(), item));

const doorSchema = cellSchema.extend({ desc: wordsSchema, trap: wordsSchema, secret: wordsSchema });
export type ListedDoor = z.infer<typeof doorSchema>;

const roomSchema = z.object({
  id: whole.pipe(z.int().positive()),
  shape: wordsSchema,
  polygon: whole.nullish(),
  doors: tableOf(listOf(doorSchema)),
  contents: z
    .object({
      summary: wordsSchema,
      detail: z
        .object({ room_features: lines, monster: lines, trap: lines, hidden_treasure: lines })
        .nullish(),
    })
    .nullish(),
});
export type ListedRoom = z.infer<typeof roomSchema>;

export const donjonSchema = z.object({
  cell_bit: tableOf(whole),
  cells: z.array(z.array(whole).min(1)).min(1),
  settings: z
    .object({ name: wordsSchema, bleed: whole.nullish().catch(0), dungeon_layout: wordsSchema })
    .nullish(),
  rooms: listOf(roomSchema.nullable()),
  stairs: listOf(cellSchema.extend({ key: z.enum(['up', 'down']) })),
  egress: listOf(cellSchema.extend({ dir: z.enum(BEARINGS) })),
  corridor_features: tableOf(
    z.object({ summary: wordsSchema, detail: wordsSchema, marks: listOf(cellSchema) }),
  ),
  wandering_monsters: tableOf(wordsSchema),
  details: tableOf(wordsSchema.catch('')),
});
export type Donjon = z.infer<typeof donjonSchema>;
