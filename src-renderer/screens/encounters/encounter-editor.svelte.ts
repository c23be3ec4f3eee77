import { createContext } from 'svelte';
import type { Dungeon } from '#shared/model/dungeon';
import type { Foe } from '#shared/model/foe';
import type { Campaign } from '#shared/prep/binder';
import { Chance } from '#shared/prep/chance';
import { blankDungeon } from '#shared/prep/dungeon/blank';
import type { NewId } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes, withStockTaken } from '#shared/prep/encounters/foes';
import { PLACES } from '#shared/prep/encounters/generate/places';
import { groundOf, type EncounterGround } from '#shared/prep/encounters/ground';
import type { Encounter } from '#shared/prep/encounters/model';
import { arrangementOf, type Arrangement } from '#shared/prep/encounters/placing';
import { sheetOf, sizeOf, withBattlefield, withSheet } from '#shared/prep/encounters/staging';
import { MapEditor } from '../../map/editor/map-editor.svelte';
import type { ToolName } from '../../map/editor/tools';
import { getNotices, getPrep } from '../../state/contexts';
import { anySeed } from '../../state/roller';

type Change = (encounter: Encounter, newId: NewId) => Encounter;

const ROOM_TOOLS: readonly ToolName[] = ['select', 'trap'];
const FIELD_TOOLS: readonly ToolName[] = [
  ...ROOM_TOOLS,
  'wall',
  'door',
  'furniture',
  'difficult',
  'water',
  'chasm',
  'elevation',
  'cave',
  'erase',
];

/** Edits the open encounter. Its map is given to the dungeon editor's tools as a dungeon of one level. */
export class EncounterEditor {
  readonly #prep = getPrep();
  readonly #notices = getNotices();
  /** The last known version, since components still read a deleted encounter while the editor closes. */
  #last: Encounter;
  readonly mapEditor: MapEditor;

  readonly encounter: Encounter = $derived.by(
    () => (this.#last = encountersOf(this.campaign).get(this.#last.id) ?? this.#last),
  );
  readonly ground: EncounterGround | undefined = $derived.by(() => groundOf(this.campaign, this.encounter));
  readonly arrangement: Arrangement = $derived.by(() => arrangementOf(this.campaign, this.encounter));

  constructor(first: Encounter) {
    this.#last = first;
    this.mapEditor = new MapEditor(first.id, blankDungeon(''), {
      read: (campaign) => this.#asDungeon(campaign, this.encounter),
      write: (campaign, title, change) =>
        encountersOf(campaign).change(first.id, title, (encounter, newId) => {
          const dungeon = this.#asDungeon(campaign, encounter);
          const [sheet] = dungeon ? change(dungeon, newId).levels : [];
          return sheet ? withSheet(campaign, encounter, sheet) : encounter;
        }),
    });
  }

  get campaign(): Campaign {
    return this.#prep.campaign;
  }

  get tools(): readonly ToolName[] {
    return this.encounter.room ? ROOM_TOOLS : FIELD_TOOLS;
  }

  /** Gives the problem, or null. */
  change(title: string, change: Change): string | null {
    return this.#prep.change((campaign) => encountersOf(campaign).change(this.#last.id, title, change));
  }

  /** As `change`, but first copies the room's foes into the encounter if the group is one of those. */
  changeGroup(id: string | null, title: string, change: Change): string | null {
    const isStocked = this.arrangement.stock.some((group) => group.id === id);
    return this.change(title, (old, newId) =>
      change(isStocked ? withStockTaken(this.campaign, old) : old, newId),
    );
  }

  /** Gives the problem, or null. */
  addFoes(foe: Foe, count: number, wave: string | null = null): string | null {
    const sameFoe = wave === null ? this.arrangement.stock.find((group) => group.foe === foe.id) : undefined;
    return this.changeGroup(sameFoe?.id ?? null, `Add ${foe.name}`, (old, newId) =>
      withFoes(old, foe, count, wave, newId),
    );
  }

  /** As `change`, but shows any problem as a notice, for controls that have no place to show one. */
  changeOrNotify(title: string, change: Change | Partial<Encounter>): void {
    this.#notices.say(
      this.change(title, typeof change === 'function' ? change : (old) => ({ ...old, ...change })),
    );
  }

  /** Generates a battlefield of the given kind of place, or of a random kind. */
  generate(place?: string): void {
    const seed = anySeed();
    const recipe = { place: place ?? new Chance(seed).pick(Object.keys(PLACES)), seed };
    this.changeOrNotify('Roll a battlefield', (old) => withBattlefield(old, recipe, sizeOf(old)));
  }

  #asDungeon(campaign: Campaign, encounter: Encounter): Dungeon | undefined {
    const sheet = sheetOf(campaign, encounter);
    return sheet && { name: '', notes: '', levels: [sheet] };
  }
}

export const [getEditor, setEditor] = createContext<EncounterEditor>();
