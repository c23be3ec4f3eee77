import { dequal } from 'dequal';
import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { planSchema } from '../rules/system/builder';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';

export const DRAFTS_LANE = 'drafts';

/** A character or a level that is half made. */
const sketchSchema = z.object({
  /** The name, icon and picture. */
  looks: rawFieldsSchema,
  plan: planSchema,
  /** The design that is open in the editor, and where in the plan it goes. */
  writing: z.object({ pick: z.string(), place: z.int(), raw: rawFieldsSchema }).nullable(),
});
export type Sketch = z.infer<typeof sketchSchema>;

/** What is typed in the workshop and cannot be kept yet, over the version that it was typed on. */
const unkeptSchema = z.object({ raw: rawFieldsSchema, over: rawFieldsSchema.nullable() });
export type Unkept = z.infer<typeof unkeptSchema>;

export const draftSchema = z.object({
  id: z.string(),
  sketch: sketchSchema.optional(),
  design: unkeptSchema.optional(),
  /** What differs in a form from how it opened, and what the form was about. A value that is not text is JSON. */
  form: z.object({ typed: rawFieldsSchema, about: z.string().optional() }).optional(),
  /** Text that a stored thing has not taken, and why not. */
  field: z.object({ text: z.string(), problem: z.string().optional() }).optional(),
});
export type Draft = z.infer<typeof draftSchema>;
export type DraftContent = Omit<Draft, 'id'>;

export const draftsOf = prepDocument(({ journal }) => new Collection<Draft>(journal, DRAFTS_LANE));

export function readDraft(campaign: Campaign, id: string): DraftContent | undefined {
  const content: Partial<Draft> = { ...draftsOf(campaign).get(id) };
  if (content.id === undefined) return undefined;
  delete content.id;
  return content;
}

/** With null the draft goes away. Nothing is logged where nothing differs. */
export function writeDraft(campaign: Campaign, id: string, work: DraftContent | null): void {
  const drafts = draftsOf(campaign);
  const old = drafts.get(id);
  if (work && !dequal(old, { id, ...work })) drafts.put('Write a draft', { id, ...work });
  if (!work && old) drafts.remove('Drop a draft', id);
}
