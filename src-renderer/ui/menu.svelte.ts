export interface MenuEntry {
  label: string;
  /** The key that does the same. It also works while the menu is open. */
  keys?: string;
  help?: string;
  /** Set for an entry that switches something on and off. */
  checked?: boolean;
  disabled?: boolean;
  run(): void;
}

export interface Menu {
  title: string;
  /** Shown above the entries, such as the rule of a condition. */
  about?: string;
  /** A line is drawn between groups. `false` stands for an entry that does not apply just now. */
  groups: (MenuEntry | false | null | undefined)[][];
}

interface OpenMenu extends Menu {
  anchor: { getBoundingClientRect(): DOMRect };
  /** A menu beside the pointer can slide up until all of it is in the window. */
  side: 'right' | 'bottom';
}

/** The window's one menu, which `Menus.svelte` draws. */
class Menus {
  current: OpenMenu | null = $state.raw(null);
  #focusBefore: Element | null = null;

  /** Opens a menu where the pointer is. Call it on `contextmenu`. */
  openAt(event: MouseEvent, menu: Menu): void {
    event.preventDefault();
    event.stopPropagation();
    const point = new DOMRect(event.clientX, event.clientY);
    this.openBy({ getBoundingClientRect: () => point }, menu, 'right');
  }

  /** Opens a menu beside the element that was clicked. */
  openBy(anchor: OpenMenu['anchor'], menu: Menu, side: OpenMenu['side'] = 'bottom'): void {
    if (!this.current) this.#focusBefore = document.activeElement;
    this.current = { ...menu, anchor, side };
  }

  close(): void {
    this.current = null;
    if (this.#focusBefore instanceof HTMLElement) this.#focusBefore.focus();
  }

  /** The menu closes first, so that a panel which the entry opens can take the focus. */
  choose(entry: MenuEntry): void {
    this.close();
    entry.run();
  }
}

export const menus = new Menus();
