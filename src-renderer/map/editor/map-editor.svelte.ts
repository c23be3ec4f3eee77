// The map editor, which dungeons and encounters share. This module holds its state, `tools.ts` lists what each tool
// does to a level, and `pointer.svelte.ts` turns clicks and drags into uses of a tool.

import { createContext } from 'svelte';
import type { Choice } from '#shared/forms/fields';
import { squareAt, tileUnder, type Tile } from '#shared/grid/geometry';
import type { Dungeon, Level } from '#shared/model/dungeon';
import type { Campaign } from '#shared/prep/binder';
import { requireWithinLimits } from '#shared/prep/dungeon/building';
import { nextNumber } from '#shared/prep/dungeon/digging';
import { changeDungeon, dungeonOf, withLevel, type NewId } from '#shared/prep/dungeon/dungeons';
import { tidied } from '#shared/prep/dungeon/levels';
import { copied, laid, lifted, movedBy, shifted } from '#shared/prep/dungeon/moving';
import { clipOf, placesOf, type Clip, type Selection } from '#shared/prep/dungeon/selection';
import { boundsOf } from '#shared/prep/dungeon/shapes';
import { withOwnParcels } from '#shared/prep/sharing/duplicating';
import { getNotices, getPrep } from '../../state/contexts';
import { Camera } from '../camera.svelte';
import type { Ghost, Tool, ToolUse } from './tool';
import { TOOLS, type ToolName } from './tools';

const TOOLBAR_HEIGHT = 24;

/** Something that waits for a click on the map. */
interface Placing {
  hint: string;
  ghost(tile: Tile): Ghost;
  /** Returns the problem, or null. */
  put(tile: Tile): string | null;
}

type LevelChange = (level: Level, newId: NewId, dungeon: Dungeon) => Level;

/** Reads and writes the dungeon that is being edited. */
interface Store {
  read(campaign: Campaign): Dungeon | undefined;
  write(campaign: Campaign, title: string, change: (dungeon: Dungeon, newId: NewId) => Dungeon): void;
}

/** The clipboard outlives the editor, so that a room can be copied from one dungeon to another. */
let clipboard: Clip | null = $state.raw(null);

/** The state of one dungeon's editor: the tool, the level, the selection and the camera. None of it is in the log. */
export class MapEditor {
  readonly #prep = getPrep();
  readonly #notices = getNotices();
  readonly camera = new Camera(TOOLBAR_HEIGHT);
  toolName: ToolName = $state('select');
  selection: Selection | null = $state.raw(null);
  placing: Placing | null = $state.raw(null);
  #levelId: string | null = $state(null);
  #options: Partial<Record<ToolName, string>> = $state({});
  /** The last dungeon that was read, because components still ask for it while the editor closes. */
  #last: Dungeon;

  readonly dungeon: Dungeon = $derived.by(() => (this.#last = this.store.read(this.campaign) ?? this.#last));
  readonly level: Level = $derived.by(() =>
    this.dungeon.levels.reduce((shown, level) => (level.id === this.#levelId ? level : shown)),
  );
  readonly clip: Clip | undefined = $derived(this.selection ? clipOf(this.level, this.selection) : undefined);
  readonly tool: Tool = $derived(TOOLS[this.toolName]);
  readonly options: Choice[] = $derived.by(() => this.tool.options?.(this.campaign) ?? []);

  constructor(
    readonly id: string,
    dungeon: Dungeon,
    private readonly store: Store = {
      read: (campaign) => dungeonOf(campaign, id),
      write: (campaign, title, change) => changeDungeon(campaign, id, title, change),
    },
  ) {
    this.#last = dungeon;
  }

  get campaign(): Campaign {
    return this.#prep.campaign;
  }

  get option(): string {
    const wanted = this.#options[this.toolName] ?? this.tool.defaultOption;
    return (this.options.find(({ value }) => value === wanted) ?? this.options[0])?.value ?? '';
  }

  set option(value: string) {
    this.#options[this.toolName] = value;
  }

  get canPaste(): boolean {
    return clipboard !== null;
  }

  selectTool(tool: ToolName): void {
    this.toolName = tool;
    this.placing = null;
    if (tool === 'picture') this.selection = null;
  }

  show(levelId: string, selection: Selection | null = null): void {
    this.#levelId = levelId;
    this.selection = selection;
    const places = this.clip && placesOf(this.clip);
    if (places?.length) this.camera.bringIntoView(boundsOf(places));
  }

  /** Returns the problem, or null. */
  editDungeon(title: string, change: (dungeon: Dungeon, newId: NewId) => Dungeon): string | null {
    return this.#prep.change((campaign) =>
      this.store.write(campaign, title, (dungeon, newId) => tidied(change(dungeon, newId))),
    );
  }

  /** Returns the problem, or null. A delayed write passes `levelId`, since another level may be showing by then. */
  change(title: string, change: LevelChange, levelId: string = this.level.id): string | null {
    return this.editDungeon(title, (dungeon, newId) =>
      withLevel(dungeon, levelId, (level) => {
        const next = change(level, newId, dungeon);
        requireWithinLimits(next);
        return next;
      }),
    );
  }

  /** Shows a problem as a notice. Returns true if there was none. */
  report(problem: string | null): boolean {
    this.#notices.say(problem);
    return problem === null;
  }

  use(use: ToolUse): void {
    const { tool, campaign } = this;
    const change: LevelChange = (level, newId, dungeon) =>
      tool.apply?.(use, { newId, dungeon, campaign }) ?? level;
    if (this.report(this.change(tool.title ?? tool.label, change)))
      this.selection = tool.selectionAfter?.(this.level, use) ?? null;
  }

  move(by: Tile): void {
    const { clip, selection } = this;
    if (!clip || !this.report(this.change(`Move ${clip.name}`, (level) => movedBy(level, clip, by)))) return;
    const { area, walls } = shifted(clip, by);
    if (selection?.kind === 'area') this.selection = { kind: 'area', rect: boundsOf(area) };
    if (selection?.kind === 'wall') this.selection = { kind: 'wall', id: String(walls[0]) };
  }

  /** Returns the problem, or null. */
  placeCopy(clip: Clip, by: Tile): string | null {
    let moved = shifted(clip, by);
    return (
      this.#prep.change((campaign) => (moved = withOwnParcels(campaign, moved))) ??
      this.change(`Copy ${clip.name}`, (level, newId, dungeon) =>
        laid(level, copied(moved, newId, nextNumber(dungeon))),
      )
    );
  }

  erase(): void {
    const { clip } = this;
    if (clip && this.report(this.change(`Erase ${clip.name}`, (level) => lifted(level, clip))))
      this.selection = null;
  }

  copy(): void {
    if (this.clip && placesOf(this.clip).length > 0) clipboard = this.clip;
  }

  paste(): void {
    const clip = clipboard;
    if (!clip) return this.#notices.say('Select something and copy it first.');
    const corner = tileUnder(boundsOf(placesOf(clip)));
    const by = ({ x, y }: Tile): Tile => ({ x: x - corner.x, y: y - corner.y });
    this.placing = {
      hint: `Click where the copy of ${clip.name} goes.`,
      ghost: (tile) => ghostOf(clip, by(tile)),
      put: (tile) => this.placeCopy(clip, by(tile)),
    };
  }

  askForTile(hint: string, put: Placing['put']): void {
    this.placing = { hint, put, ghost: (tile) => ({ rects: [squareAt(tile)] }) };
  }

  /** Steps back once: out of placing, then the selection, then the tool. */
  escape(): void {
    if (this.placing) this.placing = null;
    else if (this.clip) this.selection = null;
    else this.selectTool('select');
  }
}

export function ghostOf(clip: Clip, by: Tile = { x: 0, y: 0 }): Ghost {
  const moved = shifted({ ...clip, tiles: [] }, by);
  if (moved.area.length > 0) return { rects: moved.area };
  return {
    rects: placesOf({ ...moved, walls: [], doors: [], lights: [] }),
    lines: [...moved.walls, ...moved.doors.map(({ segment }) => segment)],
    ring: moved.lights[0],
  };
}

export const [getMapEditor, setMapEditor] = createContext<MapEditor>();
