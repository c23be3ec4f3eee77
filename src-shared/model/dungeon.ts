import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { battlefieldSchema } from '../grid/battlefield';
import { rectSchema, tileSchema } from '../grid/geometry';
import { designBodySchema } from './design';
import { wanderingRuleSchema } from './roll-table';

/** A dungeon as it is prepared. Exploring copies a level into play, and never changes the original. */

/** One foe that waits in a room, by its id in the bestiary. Without a tile it stands wherever there is room. */
const roomFoeSchema = z.object({
  id: z.string(),
  foe: z.string(),
  /** Kept so that the foe still has a name once it is gone from the bestiary. */
  name: z.string(),
  at: tileSchema.nullable(),
  hidden: z.boolean(),
});
export type RoomFoe = z.infer<typeof roomFoeSchema>;

/** A room of the dungeon's key. Its texts are Markdown. */
export const roomSchema = z.object({
  id: z.string(),
  number: z.int().min(1),
  name: z.string(),
  /** The room is all the floor within these rectangles. */
  rects: z.array(rectSchema).min(1),
  readAloud: z.string(),
  /** For the DM alone. */
  notes: z.string(),
  foes: z.array(roomFoeSchema),
  surprised: z.enum(['nobody', 'party', 'foes']),
  /** Loot that is only described. */
  loot: z.string(),
  /** The ids of the parcels that are offered at the table. */
  parcels: z.array(z.string()).optional(),
});
export type Room = z.infer<typeof roomSchema>;

/** A trap where it lies. It holds a copy of a design of the workshop's kind "trap". */
export const placedTrapSchema = z.object({
  id: z.string(),
  ...designBodySchema.shape,
  rect: rectSchema,
  /** The door or the piece of scenery that is rigged. */
  on: z.string().nullable(),
});
export type PlacedTrap = z.infer<typeof placedTrapSchema>;

export const stairSchema = z.object({
  id: z.string(),
  at: tileSchema,
  way: z.enum(['up', 'down']),
  /** The direction in which a creature walks to take the stair. */
  facing: z.enum(['north', 'east', 'south', 'west']),
  /** The id of the stair at its other end, on any level, or null where it leaves the dungeon. */
  to: z.string().nullable(),
  /** The DM has chosen this stair as the party's way into the level. */
  entrance: z.boolean().optional(),
});
export type Stair = z.infer<typeof stairSchema>;

/** A light source. Its place and range are in tiles, with fractions. */
export const lightSchema = z.object({
  id: z.string(),
  x: z.number(),
  y: z.number(),
  range: z.number().min(0),
});
export type Light = z.infer<typeof lightSchema>;

/** A picture under the grid, by its hash, and the tiles that it is stretched over. */
export const underlaySchema = z.object({
  hash: z.string(),
  x: z.number(),
  y: z.number(),
  w: z.number().positive(),
  h: z.number().positive(),
});
export type Underlay = z.infer<typeof underlaySchema>;

/** The ids of all that a level holds are unique in its dungeon. */
export const levelSchema = z.object({
  id: z.string(),
  name: z.string(),
  field: battlefieldSchema,
  /** The areas that can be seen only by a light. */
  dark: z.array(rectSchema),
  /** Where the rock is natural, and its outline is drawn rounded and rough. It changes no rule. */
  caves: z.array(rectSchema).optional(),
  lights: z.array(lightSchema),
  rooms: z.array(roomSchema),
  stairs: z.array(stairSchema),
  traps: z.array(placedTrapSchema),
  underlay: underlaySchema.nullable(),
});
export type Level = z.infer<typeof levelSchema>;

/** The parts of a level that are drawn besides its field. */
export type Dressing = Partial<Pick<Level, 'underlay' | 'stairs' | 'lights' | 'dark' | 'caves'>>;

export const dungeonSchema = z.object({
  name: z.string(),
  /** For the DM alone, in Markdown. */
  notes: z.string(),
  levels: z.array(levelSchema).min(1),
  /** The generator's options, kept so that one room can be rolled again. */
  recipe: rawFieldsSchema.optional(),
  /** The id of the roll table that is checked as the clock runs, and how. */
  wandering: wanderingRuleSchema.extend({ table: z.string() }).optional(),
});
export type Dungeon = z.infer<typeof dungeonSchema>;
