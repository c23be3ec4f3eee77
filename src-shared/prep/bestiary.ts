import { partition, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { foeSchema, type Foe } from '../model/foe';
import type { RuleSystem } from '../rules/system/system';
import { memoize } from '../util/memo';
import { FoeIndex, type FoeQuery } from './bestiary-index';
import { prepDocument, type Campaign } from './binder';
import { Collection, collectionEditSchema } from './collection';
import { briefsOf } from './facet-search';
import { byId } from './lists';
import { noteSchema, notesOf } from './notes';
import { sharedEnds } from './text-diff';

export const BESTIARY_LANE = 'bestiary';

/** A note as an edit leaves it, with the text that it had. */
const noteChangeSchema = noteSchema.omit({ pinned: true }).extend({
  was: z.string(),
  /** How many characters at each end did not change, and are left out of `was` and `text`. */
  head: z.int().min(0).optional(),
  tail: z.int().min(0).optional(),
});
type NoteChange = z.infer<typeof noteChangeSchema>;

function withoutSharedEnds(change: NoteChange): NoteChange {
  const { head, tail } = sharedEnds(change.was, change.text);
  const inner = (text: string): string => text.slice(head, text.length - tail);
  return head + tail === 0
    ? change
    : { ...change, was: inner(change.was), text: inner(change.text), head, tail };
}

export const bestiaryEditSchema = collectionEditSchema(foeSchema).and(
  z.object({ notes: z.array(noteChangeSchema).optional() }),
);
type BestiaryEdit = z.infer<typeof bestiaryEditSchema>;

/**
 * Notes have a lane of their own, so an edit that brings notes writes them there, and its undo restores their old
 * text.
 */
class Bestiary extends Collection<Foe> {
  constructor(private readonly campaign: Campaign) {
    super(campaign.journal, BESTIARY_LANE, campaign.system.content.foes?.ready);
  }

  putWithNotes(title: string, foes: Foe[], notes: NoteChange[]): void {
    const edit: BestiaryEdit = { ...this.editToPut(title, foes), notes: notes.map(withoutSharedEnds) };
    this.commit(edit);
    this.#rewriteNotes('was', 'text');
  }

  override undo(): void {
    this.#rewriteNotes('text', 'was');
    super.undo();
  }

  override redo(): void {
    super.redo();
    this.#rewriteNotes('was', 'text');
  }

  /** A note that the DM has changed since is left alone. */
  #rewriteNotes(from: 'was' | 'text', to: 'was' | 'text'): void {
    const { title, notes: changes = [] }: Partial<BestiaryEdit> = this.edits.at(-1) ?? {};
    const notes = notesOf(this.campaign);
    const rewritten = changes.flatMap(({ id, title, about, head = 0, tail = 0, ...change }) => {
      const old = notes.get(id)?.text ?? '';
      const end = head + change[from].length;
      if (old.length !== end + tail || old.slice(head, end) !== change[from]) return [];
      return { ...notes.get(id), id, title, about, text: old.slice(0, head) + change[to] + old.slice(end) };
    });
    if (rewritten.length === 0) return;
    const [written, emptied] = partition(rewritten, ({ text, pinned }) => text !== '' || pinned === true);
    notes.commit({ ...notes.editToPut(`Notes of “${title}”`, written), remove: emptied.map(byId) });
  }
}

export const bestiaryOf = prepDocument((campaign) => new Bestiary(campaign));

const indexOf = memoize((foes: readonly Foe[], system: RuleSystem) => new FoeIndex(foes, system.presentation.foeFacets));

export const foeIndexOf = (campaign: Campaign): FoeIndex => indexOf(bestiaryOf(campaign).all, campaign.system);

/** What a list says of a foe beside its name: its facets, such as its challenge, and then its tags. */
export const foeLineOf = ({ presentation }: RuleSystem, foe: Foe): string[] =>
  uniqBy([...briefsOf(presentation.foeFacets, foe), ...foe.tags], (word) => word.toLowerCase());

/** The foes with every word of `text` in their names, tags or abilities, the likeliest first. Archived ones are left out. */
export const findFoes = (campaign: Campaign, text: string, query: FoeQuery = {}): readonly Foe[] =>
  foeIndexOf(campaign).find(text, query);
