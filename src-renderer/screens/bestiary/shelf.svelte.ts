import type { Foe } from '#shared/model/foe';
import { bestiaryOf, findFoes, foeIndexOf } from '#shared/prep/bestiary';
import type { FoeIndex } from '#shared/prep/bestiary-index';
import type { Prep } from '../../state/prep.svelte';

export type Dialog =
  { kind: 'new' | 'quick' } | { kind: 'ability'; place: number } | { kind: 'import'; file: File };

export const SHELF_KEYS = {
  search: 'F',
  create: 'N',
  quick: 'Q',
  duplicate: 'D',
  archive: 'Delete',
  add: 'A',
  update: 'U',
  ability: 'B',
  import: 'I',
  export: 'X',
};

/** What the DM is looking at in the bestiary. None of it is in the log. */
export class Shelf {
  text: string = $state('');
  tags: readonly string[] = $state.raw([]);
  archived: boolean = $state(false);
  /** How many to add to the table, as typed. */
  count: string = $state('1');
  dialog: Dialog | null = $state.raw(null);
  /** It stays open even when an edit takes it out of the list. Without one, the first in the list is open. */
  picked: string | null = $state(null);

  readonly index: FoeIndex = $derived.by(() => foeIndexOf(this.prep.campaign));
  readonly found: readonly Foe[] = $derived.by(() =>
    findFoes(this.prep.campaign, this.text, { tags: this.tags, archived: this.archived }),
  );
  readonly foe: Foe | undefined = $derived.by(
    () => bestiaryOf(this.prep.campaign).get(this.picked ?? '') ?? this.found[0],
  );

  constructor(private readonly prep: Prep) {}

  get isFiltered(): boolean {
    return this.text.trim() !== '' || this.tags.length > 0 || this.archived;
  }

  filter(filters: Partial<Pick<Shelf, 'text' | 'tags' | 'archived'>>): void {
    Object.assign(this, filters, { picked: null });
  }

  /** Opens a foe, and clears the filters where they hide it. */
  reveal(id: string): void {
    const foe = bestiaryOf(this.prep.campaign).get(id);
    if (foe && !this.found.includes(foe)) this.filter({ text: '', tags: [], archived: foe.archived });
    [this.picked, this.dialog] = [id, null];
  }

  move(by: 1 | -1): void {
    const next = this.found[this.found.findIndex((foe) => foe === this.foe) + by];
    if (next) this.picked = next.id;
  }
}
