import { uniq } from 'es-toolkit';
import { createContext } from 'svelte';
import type { LootItem } from '#shared/model/parcel';
import type { Campaign } from '#shared/prep/binder';
import { findersOf } from '#shared/prep/loot/finders';
import { listParcels } from '#shared/prep/loot/holders';
import { offeredIn, type PlaySoFar } from '#shared/prep/loot/rares';
import { rerollRest, rollParcel } from '#shared/prep/loot/rolling';
import { kindOf } from '#shared/prep/loot/table-kind';
import { tablesOf } from '#shared/prep/loot/tables';
import { parcelCopies, type ParcelSize } from '#shared/prep/parcels';
import { getFocus, getNotices, getPrep, getSession, getTableUi } from '../../state/contexts';
import { anySeed } from '../../state/roller';
import { TABLES_TAB } from '../../state/screens';
import { rollOnTable } from '../../widgets/tables/roll-table';
import SpoilsPanel from '../table/spoils/SpoilsPanel.svelte';

export const KEYS = {
  make: 'N',
  reroll: 'R',
  add: 'A',
  offer: 'O',
  import: 'I',
  remove: 'Delete',
  tab: 'T',
} as const;

/** The Loot screen's open tab, parcel, table and item, and the actions on them. */
export class LootView {
  readonly #session = getSession();
  readonly #prep = getPrep();
  readonly #notices = getNotices();
  readonly #focus = getFocus();
  readonly #table = getTableUi();
  tab: 'parcels' | 'tables' = $state('parcels');
  parcelId: string | null = $state(null);
  tableId: string | null = $state(null);
  /** The level of the next parcel to be rolled. Undefined means the party's level. */
  level: number | undefined = $state();
  size: ParcelSize = $state('medium');
  /** The item whose form is open. */
  editing: LootItem | 'new' | null = $state.raw(null);

  get campaign(): Campaign {
    return this.#prep.campaign;
  }

  get play(): PlaySoFar {
    const { revision, game } = this.#session;
    return (void revision, game);
  }

  readonly finders = $derived(findersOf(this.campaign, this.play));
  readonly isOffered = $derived(offeredIn(this.play));
  /** The parcels by heading: the DM's own, newest first, and then those of each dungeon. */
  readonly groups = $derived.by(() => {
    const all = listParcels(this.campaign);
    return uniq([undefined, ...all.map(({ holders }) => holders[0]?.within)])
      .map((within) => {
        const listed = all.filter(({ holders }) => holders[0]?.within === within);
        return { heading: within ?? 'Your parcels', listed: within ? listed : listed.reverse() };
      })
      .filter(({ listed }) => listed.length > 0);
  });
  readonly listed = $derived(this.groups.flatMap((group) => group.listed));
  readonly shown = $derived(this.listed.find(({ parcel }) => parcel.id === this.parcelId) ?? this.listed[0]);
  readonly tables = $derived(tablesOf(this.campaign).all);
  readonly lootTables = $derived(this.tables.filter((table) => kindOf(table, this.finders.coins) === 'loot'));
  readonly table = $derived(this.tables.find(({ id }) => id === this.tableId) ?? this.tables[0]);

  change(work: (campaign: Campaign) => void): void {
    this.#notices.say(this.#prep.change(work));
  }

  reveal(id: string): void {
    this.tab = id === TABLES_TAB || tablesOf(this.campaign).get(id) ? 'tables' : 'parcels';
    if (this.tab === 'tables') this.tableId = id;
    else this.parcelId = id;
  }

  step(by: 1 | -1): void {
    const [ids, id] =
      this.tab === 'tables'
        ? [this.tables.map((table) => table.id), this.table?.id]
        : [this.listed.map(({ parcel }) => parcel.id), this.shown?.parcel.id];
    const next = ids.at((ids.indexOf(id ?? '') + by) % ids.length);
    if (next) this.reveal(next);
  }

  roll(table?: string): void {
    const { level, size } = this;
    this.change((campaign) =>
      this.reveal(rollParcel(campaign, this.play, anySeed(), { level, size, table })),
    );
  }

  /** Rolls a table into text, as a secret step of play. */
  rollText(id: string): void {
    rollOnTable(this.#table, id);
  }

  reroll(id: string): void {
    this.change((campaign) => rerollRest(campaign, this.play, anySeed(), id));
  }

  offer(id: string): void {
    const problem = this.#session.send({
      type: 'offer',
      parcels: parcelCopies(this.campaign, [id]),
      experience: 0,
    });
    this.#notices.say(problem);
    if (problem !== null) return;
    this.#focus.goTo('table');
    // The Spoils panel would cover the objection to a parcel that has been offered already.
    if (!this.#session.pending) this.#table.open(SpoilsPanel);
  }
}

export const [getLootView, setLootView] = createContext<LootView>();
