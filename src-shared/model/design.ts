import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { activitySchema } from './activity';

/** What a design says: its fields as they were typed, and the activities that it plays, if its type has any. */
export const designBodySchema = z.object({
  raw: rawFieldsSchema,
  activities: z.array(activitySchema).optional(),
});
export type DesignBody = z.infer<typeof designBodySchema>;

/** A design without its id, kind or source. */
export const bodyOf = ({ raw, activities }: DesignBody): DesignBody =>
  activities?.length ? { raw, activities } : { raw };

/** An activity that bears its design's name takes the new one too. */
export const renamed = ({ raw, activities }: DesignBody, name: string): DesignBody =>
  bodyOf({
    raw: { ...raw, name },
    activities: activities?.map((each) => (each.name === (raw.name ?? '') ? { ...each, name } : each)),
  });
