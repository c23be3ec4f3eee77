import { z } from 'zod';
import { CALL_KINDS } from '../../src-shared/amend/rows';
import { dieSchema, typedFaceSchema } from '../../src-shared/dice/rolls';
import { commandSchema, typedSchema } from '../../src-shared/play/commands';

/** All that the DM has chosen in an amendment that is not applied yet, as its draft holds it. */
export const savedEditSchema = z.object({
  kind: z.enum(['change', 'insert', 'remove', 'amends']),
  command: commandSchema,
  revealed: z.array(z.string()),
  typing: z.record(z.string(), z.object({ text: z.string(), problem: z.string().nullable() })),
  dice: z.array(dieSchema),
  answers: typedSchema,
  line: z.object({ faces: z.array(typedFaceSchema), answers: z.array(z.string()) }).nullable(),
  calls: z.record(
    z.string(),
    z.object({ kind: z.enum(CALL_KINDS), targets: z.array(z.string()).optional() }),
  ),
  rowAnswers: z.record(z.string(), typedSchema),
});
export type SavedEdit = z.infer<typeof savedEditSchema>;
