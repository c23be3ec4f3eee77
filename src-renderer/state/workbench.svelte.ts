import { createContext, onMount } from 'svelte';
import { memoize } from '#shared/util/memo';
import type { Binding } from '../ui/keys';
import type { Session } from './session.svelte';

/** Which dungeon or encounter is open, and the keys of whatever is showing on its screen. */
class Workbench {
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

const [getWorkbench, setWorkbench] = createContext<Workbench>();
export { getWorkbench };

const benchOf = memoize<Session, string, Workbench>(() => new Workbench());

/** A screen calls this as it is made, and so comes back to what was open on it. */
export function resumeWorkbench(session: Session, screen: 'dungeons' | 'encounters'): Workbench {
  const bench = benchOf(session, screen);
  if (bench.opened) bench.open(bench.opened.id);
  return setWorkbench(bench);
}
