import { addCommandFor } from '#shared/features/roster/foe-sheet';
import { copiesOf, updateCommandFor } from '#shared/features/roster/foe-update';
import { MOST_CREATURES } from '#shared/features/roster/roster';
import { arrivingHidden } from '#shared/features/secrecy/arrivals';
import { foesAsCsv } from '#shared/formats/csv-export';
import { readNumber } from '#shared/forms/fields';
import type { Foe } from '#shared/model/foe';
import { bestiaryOf, findFoes, foeIndexOf } from '#shared/prep/bestiary';
import { archiveFoe, duplicateFoe } from '#shared/prep/bestiary-edits';
import type { FoeIndex } from '#shared/prep/bestiary-index';
import type { Chosen } from '#shared/prep/facet-search';
import type { Command } from '#shared/rules/registered';
import { attempt } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import { getFocus, getNotices, getPrep, getSession, getTableUi } from '../../state/contexts';

export type Dialog =
  | { kind: 'new' | 'quick' }
  | { kind: 'ability'; place: number }
  | { kind: 'import'; file: File }
  | { kind: 'paste'; given?: string | File };

export const BESTIARY_KEYS = {
  search: 'F',
  create: 'N',
  quick: 'Q',
  duplicate: 'D',
  archive: 'Delete',
  add: 'A',
  update: 'U',
  ability: 'B',
  paste: 'V',
  import: 'I',
  export: 'X',
};

/** The Bestiary screen's filters, open foe and open dialog. None of these is stored. */
export class BestiaryView {
  readonly #session = getSession();
  readonly #prep = getPrep();
  readonly #notices = getNotices();
  readonly #focus = getFocus();
  readonly #table = getTableUi();
  text: string = $state('');
  tags: readonly string[] = $state.raw([]);
  chosen: Chosen = $state.raw({});
  archived: boolean = $state(false);
  /** How many to add to the table, as typed. */
  count: string = $state('1');
  dialog: Dialog | null = $state.raw(null);
  /** The id of the open foe, which stays open even if an edit filters it out. Null opens the first in the list. */
  picked: string | null = $state(null);

  readonly index: FoeIndex = $derived.by(() => foeIndexOf(this.#prep.campaign));
  readonly found: readonly Foe[] = $derived.by(() =>
    findFoes(this.#prep.campaign, this.text, {
      tags: this.tags,
      archived: this.archived,
      chosen: this.chosen,
    }),
  );
  readonly foe: Foe | undefined = $derived.by(
    () => bestiaryOf(this.#prep.campaign).get(this.picked ?? '') ?? this.found[0],
  );

  get isFiltered(): boolean {
    return (
      this.text.trim() !== '' ||
      this.tags.length > 0 ||
      this.archived ||
      Object.values(this.chosen).some(Boolean)
    );
  }

  filter(filters: Partial<Pick<BestiaryView, 'text' | 'tags' | 'chosen' | 'archived'>>): void {
    Object.assign(this, filters, { picked: null });
  }

  clearFilters(): void {
    this.filter({ text: '', tags: [], chosen: {}, archived: false });
  }

  /** Opens a foe, and clears the filters where they hide it. */
  reveal(id: string): void {
    const foe = bestiaryOf(this.#prep.campaign).get(id);
    if (foe && !this.found.includes(foe))
      this.filter({ text: '', tags: [], chosen: {}, archived: foe.archived });
    this.picked = id;
    this.dialog = null;
  }

  move(by: 1 | -1): void {
    const next = this.found[this.found.findIndex((foe) => foe === this.foe) + by];
    if (next) this.picked = next.id;
  }

  addToTable(foe: Foe): void {
    const count = attempt(() => readNumber('The number to add', this.count, 1, MOST_CREATURES));
    if (count.kind === 'refusal') this.#notices.say(count.reason);
    else this.#play(arrivingHidden(addCommandFor(foe, count.value), this.#session.state));
  }

  updateAtTable(foe: Foe): void {
    const copies = copiesOf(this.#session.state, foe).map(({ id }) => id);
    if (copies.length === 0) this.#notices.say(`No ${foe.name} from the bestiary is at the table.`);
    else this.#play(updateCommandFor([foe], copies));
  }

  duplicate(foe: Foe): void {
    let id = foe.id;
    this.#notices.say(this.#prep.change((campaign) => (id = duplicateFoe(campaign, foe))));
    this.reveal(id);
  }

  toggleArchived(foe: Foe): void {
    this.picked = foe.id;
    this.#notices.say(this.#prep.change((campaign) => archiveFoe(campaign, foe, !foe.archived)));
  }

  /** Saves the filtered foes or, with no filter, every foe including the archived ones. */
  async exportCsv(): Promise<void> {
    const foes = this.isFiltered ? this.found : [...this.found, ...this.index.find('', { archived: true })];
    const saved = await window.retcon.saveFile('csv', 'Bestiary', foesAsCsv(this.#prep.campaign, foes));
    if (saved) this.#notices.say(saved.problem ?? `Exported ${counted(foes.length, 'foe')}.`);
  }

  /** Sends a command, and switches to the Table so that the DM sees the step and can undo it. */
  #play(command: Command): void {
    const { revision } = this.#session;
    this.#table.send(command);
    if (this.#session.revision !== revision || this.#session.pending) this.#focus.goTo('table');
  }
}
