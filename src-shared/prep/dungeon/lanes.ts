import type { z } from 'zod';

export const DUNGEON_LANES: Readonly<Record<string, z.ZodType>> = {};
