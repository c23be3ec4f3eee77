import { z } from 'zod';
import { formulaSchema } from './notation';
import type { Pool } from './pool';

/**
 * One recorded face. Within its step it is keyed by why it was rolled and for whom, never by its place in a stream,
 * so a re-run of the step finds the same face however much else has changed.
 *
 * A sum that was called in place of faces is one record, under the key of the first of its dice.
 */
export const dieSchema = z
  .object({
    purpose: z.string(),
    subject: z.string().nullable(),
    sides: z.int().min(2),
    fudge: z.boolean().optional(),
    nth: z.int().min(0),
    /** The side that came up, counted from 1 even on a Fudge die. Or the sum that was called. */
    face: z.int(),
    typed: z.boolean(),
    /** The dice that `face` is the sum of, such as "3d6". */
    called: formulaSchema.optional(),
    /** A final total of 14 on 8d6/2 says only that the sum was from 28 up to 29. */
    upTo: z.int().optional(),
    /** `face` is a called total less the sheet's bonus. The player's own may differ, so the dice may not have shown it. */
    isGuessed: z.literal(true).optional(),
  })
  .refine(
    ({ face, sides, called }) => called !== undefined || (face >= 1 && face <= sides),
    'the die has no such face',
  );

export type Die = z.infer<typeof dieSchema>;
export type DieKey = Pick<Die, 'purpose' | 'subject' | 'sides' | 'fudge' | 'nth'>;

/**
 * Gives the die under a key, or nothing where the DM must be asked. Where there is a `pool`, which starts with that die,
 * it may give a called sum in its place.
 */
export type DiceSource = (key: DieKey & { pool?: Pool }) => Die | undefined;

export const dieAt = ({ purpose, subject, sides, fudge, nth }: DieKey, face: number, typed: boolean): Die =>
  fudge
    ? { purpose, subject, sides, fudge, nth, face, typed }
    : { purpose, subject, sides, nth, face, typed };
