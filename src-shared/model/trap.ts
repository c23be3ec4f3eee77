import { z } from 'zod';
import { placedTrapSchema } from './dungeon';

export const trapStatusSchema = z.enum(['hidden', 'noticed', 'disarmed', 'sprung', 'reset']);
export type TrapStatus = z.infer<typeof trapStatusSchema>;

export const laidTrapSchema = placedTrapSchema.extend({ status: trapStatusSchema });
export type LaidTrap = z.infer<typeof laidTrapSchema>;

export type TrapStatuses = Readonly<Record<string, TrapStatus>>;
