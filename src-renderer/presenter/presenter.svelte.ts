/** The presenter runs in the DM's window. It chooses what the player display shows, builds that and sends it. */

import { dequal } from 'dequal';
import { createContext, untrack } from 'svelte';
import type { Step } from '#shared/engine/step';
import { isLifted } from '#shared/grid/fog';
import type { Rect, Tile } from '#shared/grid/geometry';
import type { DisplayCommand, DisplayStatus } from '#shared/ipc/bridge';
import { BLANK, messageFor, type Exhibit, type Showing } from '#shared/ipc/display/message';
import { pixelsToTheInch } from '#shared/ipc/display/viewport';
import type { Holdings } from '#shared/search/hit';
import { Camera } from '../map/camera.svelte';
import type { Library } from '../state/library.svelte';
import type { Notices } from '../state/notices.svelte';
import type { Review } from '../state/review/review.svelte';
import type { Screen } from '../state/screens';
import type { Session } from '../state/session.svelte';
import type { TableUi } from '../state/table-ui.svelte';
import { keyLabel } from '../ui/keys';
import { Director, type Reason } from './director';
import { DisplayCamera, dmViewOf } from './display-camera.svelte';
import { DISPLAY_KEYS } from './keys';
import { Packer, type Packed, type Subject } from './packing';
import { Settings } from './settings.svelte';

const DEFAULT_TV = { width: 1920, height: 1080 };

/** The part of the DM's window that the presenter follows. */
interface DmWindow {
  readonly library: Library;
  readonly screen: Screen;
  readonly contexts: {
    session: Session;
    notices: Notices;
    table: TableUi;
    review: Review;
    camera: Camera;
  } | null;
  overlay: string | null;
}

interface Shown {
  /** Called again after each step, because an item's card changes when the item is identified. */
  exhibit: () => Exhibit | null;
  pictures: Showing['pictures'];
  /** The last step when something from play was shown. Undoing that step takes the exhibit down. */
  basis?: { at: number; step: Step | undefined };
}

/** The DM's side of the player display. It chooses what to show, and sends it after the DM's window has painted. */
export class Presenter {
  readonly settings = new Settings();
  status: DisplayStatus = $state.raw({ at: 'closed', opening: 0, others: [], sizes: null });
  isBlank: boolean = $state(true);
  isHolding: boolean = $state(false);
  /** `onTv` was last sent. `previewed` would be sent if the display were open and not blank. */
  onTv: Showing = $state.raw(BLANK);
  previewed: Showing = $state.raw(BLANK);
  #shown: Shown | null = $state.raw(null);
  #isAllowed: boolean = $state(false);
  readonly #director = new Director();
  readonly #packer = new Packer();
  readonly #displayCamera = new DisplayCamera();
  #packed: { subject: Subject; packed: Promise<Packed> } | null = null;
  /** Rises with every change, so that work that a later change has overtaken is dropped. */
  #version = 0;

  constructor(private readonly shell: DmWindow) {}

  readonly reason: Reason | null = $derived.by(() => {
    const { contexts, screen } = this.shell;
    if (contexts?.review.draft) return 'amendment';
    if (contexts?.session.trial) return contexts.session.trial;
    if (contexts?.session.isPast) return 'replay';
    return screen === 'table' || screen === 'party' ? null : 'prep';
  });

  get isOpen(): boolean {
    return this.status.sizes !== null;
  }

  get isPreviewing(): boolean {
    return this.shell.overlay === 'display';
  }

  get isDark(): boolean {
    return this.isBlank && !this.exhibit;
  }

  get exhibit(): Exhibit | null {
    return this.#shown?.exhibit() ?? null;
  }

  get canShowPlayers(): boolean {
    return !!this.shell.contexts && this.reason !== null && !this.#isAllowed;
  }

  get sizes(): NonNullable<DisplayStatus['sizes']> {
    return this.status.sizes ?? { page: DEFAULT_TV, monitor: DEFAULT_TV };
  }

  get inch(): number {
    return pixelsToTheInch(this.sizes.monitor, this.settings.values.diagonal);
  }

  /** Call once, from a component. */
  start(): void {
    window.retcon.onDisplayStatus((status) => {
      const isNew = status.opening !== this.status.opening || status.at !== this.status.at;
      if (isNew) this.onTv = BLANK;
      this.status = status;
      if (isNew) this.#blank();
    });
    $effect(() => {
      void this.shell.library.session;
      untrack(() => this.#blank());
    });
    $effect(() => {
      void [this.reason, this.shell.contexts];
      this.#isAllowed = false;
    });
    $effect(() => {
      const basis = this.#shown?.basis;
      if (basis && this.shell.library.session?.steps[basis.at] !== basis.step) this.takeDown();
      else if (this.#shown && !this.exhibit) this.takeDown();
    });
    $effect(() => {
      if (!this.isOpen && !this.isPreviewing) return;
      const { contexts, library } = this.shell;
      void [
        library.session?.revision,
        contexts?.session.revision,
        contexts?.session.past,
        contexts?.review.draft?.shown,
      ];
      void [this.reason, this.#isAllowed, this.isBlank, this.isHolding, this.isPreviewing, this.#shown];
      void this.exhibit;
      void [
        this.status,
        this.settings.values,
        this.#displayCamera.own,
        this.#displayCamera.pinged,
        contexts && dmViewOf(contexts.session, contexts.camera),
      ];
      const version = ++this.#version;
      requestAnimationFrame(() => setTimeout(() => version === this.#version && void this.#refresh(version)));
    });
  }

  run(command: DisplayCommand): void {
    if (command === 'display') void window.retcon.toggleDisplay();
    else if (command === 'display-preview') this.shell.overlay = this.isPreviewing ? null : 'display';
    else if (!this.isOpen)
      this.shell.contexts?.notices.say(
        `The player display is closed. ${keyLabel(DISPLAY_KEYS.open)} opens it.`,
      );
    else if (command === 'display-hold') this.isHolding = !this.isHolding && !this.isBlank;
    else if (this.isDark) this.isBlank = false;
    else this.#blank();
  }

  showPlayers(): void {
    this.#reset({ isBlank: false });
  }

  #reset({ isBlank }: { isBlank: boolean }): void {
    this.isBlank = isBlank;
    this.#isAllowed = !isBlank;
    this.isHolding = false;
    this.#shown = null;
  }

  /** Shows an exhibit on the display, or in the preview if no display is open. */
  show(
    exhibit: Exhibit | Shown['exhibit'],
    { fromPlay = false, pictures = {} as Showing['pictures'] } = {},
  ): void {
    const steps = this.shell.library.session?.steps ?? [];
    const basis = fromPlay ? { at: steps.length - 1, step: steps.at(-1) } : undefined;
    this.#shown = { exhibit: typeof exhibit === 'function' ? exhibit : () => exhibit, pictures, basis };
    if (!this.isOpen) this.shell.overlay = 'display';
  }

  /** It follows the campaign itself, and never a rehearsal. */
  follow(exhibitOf: (holdings: Holdings) => Exhibit | null): void {
    const { library } = this.shell;
    this.show(() => (library.session ? exhibitOf(library.session.holdings) : null));
  }

  showPicture(url: string, title: string = ''): void {
    const picture = this.#packer.newKey();
    this.show({ kind: 'picture', picture, title }, { fromPlay: title !== '', pictures: { [picture]: url } });
  }

  takeDown(): void {
    this.#shown = null;
  }

  /** Stops following the DM, and shows this part of the players' map, or all of it for null. */
  lookAt(rect: Rect | null): void {
    this.#displayCamera.own = rect && this.#displayCamera.onField(rect);
    if (this.settings.values.follows) this.settings.set({ follows: false });
  }

  /** Pings a tile of the players' map if they have explored it, and returns whether it did. */
  ping(tile: Tile): boolean {
    const isExplored = Object.values(this.previewed.maps).some(({ mask }) => isLifted(mask, tile));
    if (isExplored) this.#displayCamera.ping(this.#displayCamera.onField(tile));
    return isExplored;
  }

  pingHovered(): void {
    const { contexts } = this.shell;
    if (!contexts?.table.hover) return contexts?.notices.say('Point at a tile of the field to ping it.');
    if (!this.onTv.frame.stage) return contexts.notices.say('The player display is not showing the map.');
    const isPinged = this.ping(this.#displayCamera.onMap(contexts.table.hover));
    contexts.notices.say(
      isPinged ? 'Pinged on the player display.' : 'That tile is not on the players’ map.',
    );
  }

  /** Blanks the display at once, without waiting for the DM's window to paint. */
  #blank(): void {
    this.#reset({ isBlank: true });
    this.#director.forget();
    this.#send(BLANK);
  }

  #subject(): Subject | null {
    const { contexts, library } = this.shell;
    const game = library.session?.game;
    if (this.isBlank) this.#director.forget();
    if (!game || !contexts || (this.isBlank && !this.isPreviewing)) return null;
    if (this.isHolding) return this.#director.frozen(game);
    if (!this.reason) return this.#director.live(game);
    return this.#isAllowed
      ? this.#director.shown(game, contexts.session, contexts.review.draft)
      : this.#director.held(game);
  }

  async #refresh(version: number): Promise<void> {
    const subject = this.#subject();
    if (subject !== this.#packed?.subject)
      this.#packed = subject && { subject, packed: this.#packer.pack(subject) };
    const packed = await this.#packed?.packed;
    const { exhibit, pictures } = await this.#packer.packExhibit(this.exhibit);
    if (version !== this.#version) return;

    const { contexts } = this.shell;
    const { follows, inchTiles } = this.settings.values;
    const isMoving = !this.isHolding && !this.canShowPlayers;
    const aim = this.#displayCamera.aim(
      packed?.place ?? null,
      follows,
      contexts && isMoving ? dmViewOf(contexts.session, contexts.camera) : null,
    );
    const exhibited = {
      ...BLANK,
      frame: { ...BLANK.frame, exhibit },
      pictures: { ...this.#shown?.pictures, ...pictures },
    };
    this.previewed = packed
      ? {
          frame: { ...exhibited.frame, ...aim, stage: packed.stage, inch: inchTiles ? this.inch : null },
          maps: packed.maps,
          pictures: { ...packed.pictures, ...exhibited.pictures },
        }
      : exhibited;
    this.#send(this.isBlank ? exhibited : this.previewed);
  }

  /** Sends only a changed frame, because even an identical message would betray a secret step. */
  #send(showing: Showing): void {
    if (!this.isOpen || dequal(showing.frame, this.onTv.frame)) return;
    void window.retcon.sendToDisplay(this.status.opening, JSON.stringify(messageFor(this.onTv, showing)));
    this.onTv = showing;
  }
}

export const [getPresenter, setPresenter] = createContext<Presenter>();
