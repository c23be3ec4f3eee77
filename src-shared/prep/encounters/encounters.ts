import { dequal } from 'dequal';
import { z } from 'zod';
import { EditLane } from '../../log/edit-lane';
import { refuse } from '../../refusal';
import { prepDocument, type Campaign } from '../binder';
import type { NewId } from '../dungeon/dungeons';
import { levelPatch, levelPatchSchema, patchedLevel } from '../dungeon/patch';
import { levelOver } from './ground';
import { encounterSchema, type Encounter } from './model';

export const ENCOUNTERS_LANE = 'encounters';

/** A change holds only the keys that differ, and of a field only what was drawn on it. */
export const encounterEditSchema = z.object({
  title: z.string(),
  id: z.string(),
  added: encounterSchema.optional(),
  removed: z.literal(true).optional(),
  set: encounterSchema.partial().optional(),
  drawn: levelPatchSchema.optional(),
});
type EncounterEdit = z.infer<typeof encounterEditSchema>;

function edited(all: readonly Encounter[], edit: EncounterEdit): readonly Encounter[] {
  const { id, added, removed, set, drawn } = edit;
  if (added) return [...all, added];
  if (removed) return all.filter((each) => each.id !== id);
  return all.map((each) => {
    if (each.id !== id) return each;
    const field = drawn && each.field && patchedLevel(levelOver(each.field), drawn).field;
    return { ...each, ...set, ...(field && { field }) };
  });
}

function differences(before: Encounter, after: Encounter): Pick<EncounterEdit, 'set' | 'drawn'> | null {
  const changed = Object.entries(after).filter(
    ([key, value]) => !dequal(before[key as keyof Encounter], value),
  );
  if (changed.length === 0) return null;
  const set: Partial<Encounter> = Object.fromEntries(changed);
  const { field, ...rest } = set;
  return field && before.field
    ? { set: rest, drawn: levelPatch(levelOver(before.field), levelOver(field)) }
    : { set };
}

class Encounters extends EditLane<readonly Encounter[], EncounterEdit> {
  constructor({ journal }: Campaign) {
    super(journal, ENCOUNTERS_LANE, { initial: [], apply: edited });
  }

  get all(): readonly Encounter[] {
    return this.state;
  }

  /** The same object until it is changed. */
  get(id: string): Encounter | undefined {
    return this.all.find((each) => each.id === id);
  }

  /** Gives its id. `verb` is how Undo names it. */
  add(make: (id: string, newId: NewId) => Encounter, verb: string = 'Add'): string {
    const newId = this.#ids();
    const added = make(newId(), newId);
    this.commit({ title: `${verb} ${added.name}`, id: added.id, added });
    return added.id;
  }

  /** One undo, however much `change` does, and none where it changes nothing. */
  change(id: string, title: string, change: (encounter: Encounter, newId: NewId) => Encounter): void {
    const before = this.#require(id);
    const edit = differences(before, change(before, this.#ids()));
    if (edit) this.commit({ title, id, ...edit });
  }

  remove(id: string): void {
    this.commit({ title: `Delete ${this.#require(id).name}`, id, removed: true });
  }

  #require(id: string): Encounter {
    return this.get(id) ?? refuse('That encounter has been deleted.');
  }

  #ids(): NewId {
    let made = 0;
    return () => this.newId(made++);
  }
}

export const encountersOf = prepDocument((campaign) => new Encounters(campaign));

export const encounterInRoom = (campaign: Campaign, dungeon: string, room: string): Encounter | undefined =>
  encountersOf(campaign).all.find((each) => each.room?.dungeon === dungeon && each.room.id === room);
