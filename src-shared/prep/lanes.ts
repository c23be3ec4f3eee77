import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { BESTIARY_LANE, bestiaryEditSchema } from './bestiary';
import { collectionEditSchema } from './collection';
import { DRAFTS_LANE, draftSchema } from './drafts';
import { DUNGEON_LANE, SHELF_LANE, shelvedSchema } from './dungeon/dungeons';
import { dungeonEditSchema } from './dungeon/patch';
import { encounterEditSchema, ENCOUNTERS_LANE } from './encounters/encounters';
import { rollTableSchema, TABLES_LANE } from './loot/tables';
import { notesEditSchema } from './note-imports';
import { NOTES_LANE } from './notes';
import { PARCELS_LANE, preparedParcelSchema } from './parcels';
import { IMPORTS_LANE, receiptSchema } from './sharing/receipts';
import { designSchema, WORKSHOP_LANE } from './workshop';

const EDITS: Readonly<Record<string, z.ZodType>> = {
  [BESTIARY_LANE]: bestiaryEditSchema,
  [NOTES_LANE]: notesEditSchema,
  [WORKSHOP_LANE]: collectionEditSchema(designSchema),
  [ENCOUNTERS_LANE]: encounterEditSchema,
  [PARCELS_LANE]: collectionEditSchema(preparedParcelSchema),
  [TABLES_LANE]: collectionEditSchema(rollTableSchema),
  [DRAFTS_LANE]: collectionEditSchema(draftSchema),
  [IMPORTS_LANE]: collectionEditSchema(receiptSchema),
  [SHELF_LANE]: collectionEditSchema(shelvedSchema),
  [DUNGEON_LANE]: dungeonEditSchema,
};

/** An edit in any lane can continue the one before it, as the saves of one spell of typing do. */
const RUN = { continues: z.literal(true).optional() };

/** What an edit looks like in each kind of prep lane. A lane's name starts with its kind, as in "workshop weapon". */
export const PREP_LANES: Readonly<Record<string, z.ZodType>> = mapValues(EDITS, (edit) =>
  edit instanceof z.ZodObject ? edit.extend(RUN) : edit.and(z.object(RUN)),
);
