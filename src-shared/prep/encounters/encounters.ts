/**
 * Fights and scenes that are prepared ahead: their foes, ground and reward, and the commands that bring them to the
 * table.
 */

import { dequal } from 'dequal';
import { z } from 'zod';
import { EditLane } from '../../log/edit-lane';
import { refuse } from '../../util/refusal';
import { prepDocument, type Campaign } from '../binder';
import { newIdsIn, type NewId } from '../dungeon/dungeons';
import { levelPatch, levelPatchSchema, patchedLevel } from '../dungeon/patch';
import { withChanged } from '../lists';
import { applyPatch, patchBetween, patchSchema } from '../patch';
import { levelOver } from './ground';
import { encounterSchema, type Encounter } from './model';

export const ENCOUNTERS_LANE = 'encounters';

/** An edit stores only what differs. A change to the battlefield is stored as a map patch, in `drawn`. */
export const encounterEditSchema = z.object({
  title: z.string(),
  id: z.string(),
  added: encounterSchema.optional(),
  removed: z.literal(true).optional(),
  set: encounterSchema.partial().optional(),
  patch: patchSchema.optional(),
  drawn: levelPatchSchema.optional(),
});
export type EncounterEdit = z.infer<typeof encounterEditSchema>;

export function editedEncounters(all: readonly Encounter[], edit: EncounterEdit): readonly Encounter[] {
  const { id, added, removed, set, patch = [], drawn } = edit;
  if (added) return [...all, added];
  if (removed) return all.filter((each) => each.id !== id);
  return withChanged(all, id, (each) => {
    const field = drawn && each.field && patchedLevel(levelOver(each.field), drawn).field;
    return applyPatch({ ...each, ...set, ...(field && { field }) }, patch);
  });
}

function differences(before: Encounter, after: Encounter): Partial<EncounterEdit> | null {
  const patch = patchBetween({ ...before, field: null }, { ...after, field: null });
  const edit = patch.length > 0 ? { patch } : null;
  if (dequal(before.field, after.field)) return edit;
  return before.field && after.field
    ? { ...edit, drawn: levelPatch(levelOver(before.field), levelOver(after.field)) }
    : { ...edit, set: { field: after.field } };
}

class Encounters extends EditLane<readonly Encounter[], EncounterEdit> {
  constructor({ journal }: Campaign) {
    super(journal, ENCOUNTERS_LANE, { initial: [], apply: editedEncounters });
  }

  get all(): readonly Encounter[] {
    return this.state;
  }

  /** Gives the same object until the encounter is changed. */
  get(id: string): Encounter | undefined {
    return this.all.find((each) => each.id === id);
  }

  /** Gives the new encounter's id. `verb` is how Undo names the edit. */
  add(make: (id: string, newId: NewId) => Encounter, verb: string = 'Add'): string {
    const newId = newIdsIn(this);
    const added = make(newId(), newId);
    this.commit({ title: `${verb} ${added.name}`, id: added.id, added });
    return added.id;
  }

  /** One undo, however much `change` does, and none where it changes nothing. */
  change(id: string, title: string, change: (encounter: Encounter, newId: NewId) => Encounter): void {
    const before = this.require(id);
    const edit = differences(before, change(before, newIdsIn(this)));
    if (edit) this.commit({ title, id, ...edit });
  }

  remove(id: string): void {
    this.commit({ title: `Delete ${this.require(id).name}`, id, removed: true });
  }

  require(id: string): Encounter {
    return this.get(id) ?? refuse('That encounter has been deleted.');
  }
}

export const encountersOf = prepDocument((campaign) => new Encounters(campaign));

export const encounterInRoom = (campaign: Campaign, dungeon: string, room: string): Encounter | undefined =>
  encountersOf(campaign).all.find((each) => each.room?.dungeon === dungeon && each.room.id === room);

export const fightsOnLevel = (campaign: Campaign, dungeon: string, level: string): Encounter[] =>
  encountersOf(campaign).all.filter(
    ({ kind, room }) => kind === 'fight' && room?.dungeon === dungeon && room.level === level,
  );
