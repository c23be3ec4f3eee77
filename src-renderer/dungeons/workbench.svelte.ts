import { createContext, onMount } from 'svelte';
import type { Binding } from '../ui/keys';

/** Which dungeon is open, and the keys of whatever is showing on the Dungeons screen. */
export class Workbench {
  /** With none, the shelf shows. */
  opened: { id: string; room?: string } | null = $state.raw(null);
  #offers: (() => Binding[])[] = $state.raw([]);

  get keys(): Binding[] {
    return this.#offers.flatMap((offer) => offer());
  }

  /** Takes a dungeon's id, or a `roomAddress`. */
  open(address: string): void {
    const [id = '', ...room] = address.split('/');
    this.opened = { id, room: room.join('/') || undefined };
  }

  /** A component calls this as it is made, and has these keys until it goes. */
  offer(keys: () => Binding[]): void {
    onMount(() => {
      this.#offers = [keys, ...this.#offers];
      return () => queueMicrotask(() => (this.#offers = this.#offers.filter((each) => each !== keys)));
    });
  }
}

export const [getWorkbench, setWorkbench] = createContext<Workbench>();
