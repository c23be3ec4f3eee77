import { z } from 'zod';
import { CALL_KINDS } from '#shared/amend/rows';
import { dieSchema } from '#shared/dice/die';
import { typedFaceSchema } from '#shared/dice/typed';
import { commandSchema } from '#shared/engine/commands';
import { rawFieldsSchema } from '#shared/forms/values';

/** The autosaved form of an amendment that is not applied yet. */
export const savedEditSchema = z.object({
  kind: z.enum(['change', 'insert', 'remove', 'amends']),
  command: commandSchema,
  revealed: z.array(z.string()),
  typing: z.record(z.string(), z.object({ text: z.string(), problem: z.string().nullable() })),
  dice: z.array(dieSchema),
  answers: rawFieldsSchema,
  line: z.object({ faces: z.array(typedFaceSchema), answers: z.array(z.string()) }).nullable(),
  calls: z.record(
    z.string(),
    z.object({ kind: z.enum(CALL_KINDS), targets: z.array(z.string()).optional() }),
  ),
  rowAnswers: z.record(z.string(), rawFieldsSchema),
});
export type SavedEdit = z.infer<typeof savedEditSchema>;
