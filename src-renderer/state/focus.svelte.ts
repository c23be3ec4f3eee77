import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import type { Undoable } from '#shared/log/edit-lane';
import type { Campaign } from '#shared/prep/binder';
import type { Binding } from '../ui/keys';
import type { Screen } from './screens';

export type UndoTargetOf = (campaign: Campaign) => Undoable | undefined;

export interface ScreenClaims {
  /** The prep document that Undo works on. Without one, Undo works on play. */
  undo?: UndoTargetOf;
  keys?(): Binding[];
  /** Shows the item whose id was passed to `goTo`. */
  reveal?(id: string): void;
}

/** Tracks where the DM is working, which decides what Undo and the keys act on. */
export class Focus {
  #screen: ScreenClaims = $state.raw({});
  #region: ScreenClaims | null = $state.raw(null);
  #idToReveal: string | null = $state(null);

  constructor(private readonly show: (screen: Screen) => void) {}

  get keys(): Binding[] {
    return this.#screen.keys?.() ?? [];
  }

  undoTargetIn(campaign: Campaign): Undoable | undefined {
    return (this.#region ?? this.#screen).undo?.(campaign);
  }

  goTo(screen: Screen, id: string | null = null): void {
    this.show(screen);
    this.#idToReveal = id;
  }

  /** Registers a screen's undo target and keys until it closes. Call it during the screen's setup. */
  claim(claims: ScreenClaims): void {
    $effect(() => {
      this.#screen = claims;
      return () => void (untrack(() => this.#screen) === claims && (this.#screen = {}));
    });
    $effect(() => {
      const id = this.#idToReveal;
      if (id === null) return;
      this.#idToReveal = null;
      untrack(() => claims.reveal?.(id));
    });
  }

  /** Gives Undo to another document from when the DM enters this element until the DM works elsewhere on the screen. */
  region(lane: UndoTargetOf): Attachment {
    return (element) => {
      const claim = { undo: lane };
      const release = (): void => void (untrack(() => this.#region) === claim && (this.#region = null));
      const follow = ({ target }: Event): void => {
        // A press on Undo must take back what the button names.
        if ((target as Element).closest('[data-undo-buttons]')) return;
        if (element.contains(target as Node)) this.#region = claim;
        else if ((target as Element).closest('main')) release();
      };
      const listening = new AbortController();
      for (const type of ['focusin', 'pointerdown'])
        document.addEventListener(type, follow, { capture: true, signal: listening.signal });
      return () => (listening.abort(), release());
    };
  }
}
