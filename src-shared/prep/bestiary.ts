import { dequal } from 'dequal';
import { groupBy, omit, partition, uniqBy } from 'es-toolkit';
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
import { designSchema, designsOf } from './workshop';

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

/** A design that came with the foes, as a spell does, and the one whose place it took. */
const designChangeSchema = z.object({ type: z.string(), was: designSchema.nullable(), now: designSchema });
export type DesignChange = z.infer<typeof designChangeSchema>;

export const bestiaryEditSchema = collectionEditSchema(foeSchema).and(
  z.object({ notes: z.array(noteChangeSchema).optional(), designs: z.array(designChangeSchema).optional() }),
);
type BestiaryEdit = z.infer<typeof bestiaryEditSchema>;

/**
 * Notes have a lane of their own, so an edit that brings notes writes them there, and its undo restores their old
 * text. The same goes for designs.
 */
class Bestiary extends Collection<Foe> {
  constructor(private readonly campaign: Campaign) {
    super(campaign.journal, BESTIARY_LANE, campaign.system.content.foes?.ready);
  }

  putWithNotes(title: string, foes: Foe[], notes: NoteChange[], designs: DesignChange[] = []): void {
    const edit: BestiaryEdit = {
      ...this.editToPut(title, foes),
      notes: notes.map(withoutSharedEnds),
      ...(designs.length > 0 && { designs }),
    };
    this.commit(edit);
    this.#rewriteDesigns('was', 'now');
    this.#rewriteNotes('was', 'text');
  }

  override undo(): void {
    this.#rewriteNotes('text', 'was');
    this.#rewriteDesigns('now', 'was');
    super.undo();
  }

  override redo(): void {
    super.redo();
    this.#rewriteDesigns('was', 'now');
    this.#rewriteNotes('was', 'text');
  }

  /** A design that the DM has changed since is left alone. */
  #rewriteDesigns(from: 'was' | 'now', to: 'was' | 'now'): void {
    const { title, designs: changes = [] }: Partial<BestiaryEdit> = this.edits.at(-1) ?? {};
    for (const [type, ofType] of Object.entries(groupBy(changes, (change) => change.type))) {
      const designs = designsOf(this.campaign, type);
      const untouched = ofType.filter((change) => dequal(designs.get(change.now.id) ?? null, change[from]));
      if (untouched.length === 0) continue;
      designs.commit({
        title: `${to === 'was' ? 'Take back' : 'What came with'} “${title}”`,
        put: untouched.flatMap((change) => change[to] ?? []),
        remove: untouched.flatMap((change) => (change[to] ? [] : change.now.id)),
      });
    }
  }

  /** A note that the DM has changed since is left alone. */
  #rewriteNotes(from: 'was' | 'text', to: 'was' | 'text'): void {
    const { title, notes: changes = [] }: Partial<BestiaryEdit> = this.edits.at(-1) ?? {};
    const notes = notesOf(this.campaign);
    const rewritten = changes.flatMap(({ id, title, about, head = 0, tail = 0, ...change }) => {
      const old = notes.get(id)?.text ?? '';
      const end = head + change[from].length;
      if (old.length !== end + tail || old.slice(head, end) !== change[from]) return [];
      const text = old.slice(0, head) + change[to] + old.slice(end);
      return { ...omit(change, ['was']), ...notes.get(id), id, title, about, text };
    });
    if (rewritten.length === 0) return;
    const [written, emptied] = partition(rewritten, ({ text, pinned }) => text !== '' || pinned === true);
    notes.commit({ ...notes.editToPut(`Notes of “${title}”`, written), remove: emptied.map(byId) });
  }
}

const opened = prepDocument((campaign) => new Bestiary(campaign));

export function bestiaryOf(campaign: Campaign): Bestiary {
  const { definable, content } = campaign.system;
  return definable ? opened(campaign).withReady(content.foes?.ready ?? []) : opened(campaign);
}

const indexOf = memoize(
  (foes: readonly Foe[], system: RuleSystem) => new FoeIndex(foes, system.presentation.foeFacets),
);

export const foeIndexOf = (campaign: Campaign): FoeIndex =>
  indexOf(bestiaryOf(campaign).all, campaign.system);

/** What a list says of a foe beside its name: its facets, such as its challenge, and then its tags. */
export const foeLineOf = ({ presentation }: RuleSystem, foe: Foe): string[] =>
  uniqBy([...briefsOf(presentation.foeFacets, foe), ...foe.tags], (word) => word.toLowerCase());

/** The foes with every word of `text` in their names, tags or abilities, the likeliest first. Archived ones are left out. */
export const findFoes = (campaign: Campaign, text: string, query: FoeQuery = {}): readonly Foe[] =>
  foeIndexOf(campaign).find(text, query);
