import type { Tile } from '#shared/grid/geometry';
import type { Exhibit, Showing, Table, TableScreen } from '#shared/ipc/display/message';
import { playersText } from '#shared/markdown/players-text';
import type { PlayState } from '#shared/model/state';
import { mapOrigin, relativeTo, type SeenMap } from '#shared/views/map';
import type { PlayersView } from '#shared/views/view';
import { loadPictures } from '../storage/pictures.svelte';
import { cutToExplored, redrawn } from './pictures';

/** A players' view, and a state that says where its map lies and what picture is under it. The state is never sent. */
export interface PlacedView {
  state: PlayState;
  view: PlayersView;
}

/** The moment of play that the display is to show, before it is packed for sending. */
export type Subject =
  | { kind: 'table'; table: PlacedView; banner: string | null }
  | { kind: 'ruling'; before: PlacedView; after: PlacedView };

export interface Packed extends Omit<Showing, 'frame'> {
  stage: TableScreen;
  /** Where the players' map lies on the DM's field. It is never sent. */
  place: (Tile & { width: number; height: number; level: string | undefined }) | null;
}

/** Packs a subject for sending, each map and picture only once. Keys come from a counter, so they leak nothing. */
export class Packer {
  #count = 0;
  #mapKeys = new WeakMap<SeenMap, string>();
  #cuts = new WeakMap<SeenMap, { of: string; key: string; url: Promise<string | null> }>();
  #portraits: Record<string, string> = {};
  #exhibited: Record<string, Promise<string | null>> = {};

  newKey(): string {
    return `k${++this.#count}`;
  }

  async pack(subject: Subject): Promise<Packed> {
    const load: Omit<Showing, 'frame'> = { maps: {}, pictures: {} };
    if (subject.kind === 'ruling') {
      const before = await this.#table(subject.before, load);
      const after = await this.#table(subject.after, load);
      return { ...load, stage: { kind: 'ruling', before, after }, place: null };
    }
    const { state, view } = subject.table;
    const table = await this.#table(subject.table, load);
    const place = view.map && {
      ...mapOrigin(state),
      width: view.map.field.width,
      height: view.map.field.height,
      level: state.exploration.visit?.level.id,
    };
    return { ...load, stage: { kind: 'table', table, banner: subject.banner }, place };
  }

  /** Leaves the secrets out of a text, whoever asked for it to be shown, and loads its pictures. */
  async packExhibit(
    exhibit: Exhibit | null,
  ): Promise<{ exhibit: Exhibit | null; pictures: Showing['pictures'] }> {
    if (exhibit?.kind === 'person' || exhibit?.kind === 'region')
      return { exhibit, pictures: await this.#load(exhibit.picture ? [exhibit.picture] : []) };
    if (exhibit?.kind !== 'text') return { exhibit, pictures: {} };
    const shown = playersText(
      exhibit.text,
      Object.fromEntries((exhibit.pictures ?? []).map((hash) => [hash, hash])),
    );
    return { exhibit: { kind: 'text', ...shown }, pictures: await this.#load(shown.pictures) };
  }

  async #load(hashes: readonly string[]): Promise<Showing['pictures']> {
    const loading = hashes.map((hash) => [hash, this.#exhibited[hash] ?? redrawn(hash)] as const);
    this.#exhibited = Object.fromEntries(loading);
    const pictures: Showing['pictures'] = {};
    for (const [hash, pending] of loading) {
      const url = await pending;
      if (url) pictures[hash] = url;
    }
    return pictures;
  }

  async #table({ state, view: { map, ...view } }: PlacedView, load: Omit<Showing, 'frame'>): Promise<Table> {
    const hashes = view.combatants.flatMap(({ picture }) => picture ?? []);
    const unknown = hashes.filter((hash) => !this.#portraits[hash]);
    if (unknown.length > 0) Object.assign(this.#portraits, await loadPictures(unknown));
    for (const hash of hashes) if (this.#portraits[hash]) load.pictures[hash] = this.#portraits[hash];
    if (!map) return { view, map: null, underlay: null };

    const key = this.#mapKeys.get(map) ?? this.newKey();
    this.#mapKeys.set(map, key);
    load.maps[key] = map;
    const whole = state.exploration.visit?.level.underlay;
    if (!whole) return { view, map: key, underlay: null };

    const underlay = { ...whole, ...relativeTo(mapOrigin(state), whole) };
    const of = JSON.stringify(underlay);
    let cut = this.#cuts.get(map);
    if (cut?.of !== of)
      this.#cuts.set(map, (cut = { of, key: this.newKey(), url: cutToExplored(underlay, map) }));
    const url = await cut.url;
    if (url) load.pictures[cut.key] = url;
    return { view, map: key, underlay: url && cut.key };
  }
}
