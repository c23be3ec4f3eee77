import { dequal } from 'dequal';
import { omit } from 'es-toolkit';
import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { designBodySchema } from '../model/design';
import { activityDraftSchema } from '../rules/activity-form/slots';
import { planSchema } from '../rules/system/builder';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';

export const DRAFTS_LANE = 'drafts';

/** A design whose activities may be half typed. */
const unfinishedSchema = designBodySchema.extend({ activities: z.array(activityDraftSchema).optional() });

/** A character or a level that is half made. */
const sketchSchema = z.object({
  /** The name, icon and picture. */
  looks: rawFieldsSchema,
  plan: planSchema,
  /** The design that is open in the editor, and where in the plan it goes. */
  writing: z.object({ pick: z.string(), place: z.int(), ...unfinishedSchema.shape }).nullable(),
});
export type Sketch = z.infer<typeof sketchSchema>;

/** A design in the workshop that cannot be stored yet, and the stored version that it was typed over. */
const unkeptSchema = unfinishedSchema.extend({ over: unfinishedSchema.nullable() });
export type Unkept = z.infer<typeof unkeptSchema>;

export const draftSchema = z.object({
  id: z.string(),
  sketch: sketchSchema.optional(),
  design: unkeptSchema.optional(),
  /** The values of a form that changed since it opened, and the form's subject. A value that is not text is JSON. */
  form: z.object({ typed: rawFieldsSchema, about: z.string().optional() }).optional(),
  /** Text that was typed into a stored thing and not yet saved, with the reason if it was refused. */
  field: z.object({ text: z.string(), problem: z.string().optional() }).optional(),
});
export type Draft = z.infer<typeof draftSchema>;
export type DraftContent = Omit<Draft, 'id'>;

export const draftsOf = prepDocument(({ journal }) => new Collection<Draft>(journal, DRAFTS_LANE));

export function readDraft(campaign: Campaign, id: string): DraftContent | undefined {
  const draft = draftsOf(campaign).get(id);
  return draft && omit(draft, ['id']);
}

/** With null the draft goes away. Nothing is logged where nothing differs. */
export function writeDraft(campaign: Campaign, id: string, work: DraftContent | null): void {
  const drafts = draftsOf(campaign);
  const old = drafts.get(id);
  if (work && !dequal(old, { id, ...work })) drafts.put('Write a draft', { id, ...work });
  if (!work && old) drafts.remove('Drop a draft', id);
}
