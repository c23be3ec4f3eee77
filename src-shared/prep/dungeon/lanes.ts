import type { z } from 'zod';
import { collectionEditSchema } from '../collection';
import { DUNGEON_LANE, SHELF_LANE, shelvedSchema } from './dungeons';
import { dungeonEditSchema } from './patch';

export const DUNGEON_LANES: Readonly<Record<string, z.ZodType>> = {
  [SHELF_LANE]: collectionEditSchema(shelvedSchema),
  [DUNGEON_LANE]: dungeonEditSchema,
};
