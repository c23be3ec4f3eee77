import { createContext, onMount } from 'svelte';
import { memoize } from '#shared/util/memo';
import type { Binding } from '../ui/keys';
import type { Session } from './session.svelte';

/** The dungeon or encounter that is open, and the key bindings of the components on its screen. */
class Workbench {
  /** Null while the list is showing. */
  opened: { id: string; room?: string } | null = $state.raw(null);
  #keySources: (() => Binding[])[] = $state.raw([]);

  get keys(): Binding[] {
    return this.#keySources.flatMap((addKeys) => addKeys());
  }

  /** Takes a dungeon's id, or a `roomAddress`. */
  open(address: string): void {
    const [id = '', ...room] = address.split('/');
    this.opened = { id, room: room.join('/') || undefined };
  }

  /** Adds key bindings for as long as the calling component is mounted. Call it during the component's setup. */
  addKeys(keys: () => Binding[]): void {
    onMount(() => {
      this.#keySources = [keys, ...this.#keySources];
      return () =>
        queueMicrotask(() => (this.#keySources = this.#keySources.filter((each) => each !== keys)));
    });
  }
}

const [getWorkbench, setWorkbench] = createContext<Workbench>();
export { getWorkbench };

const benchOf = memoize<Session, string, Workbench>(() => new Workbench());

/** Restores what was last open on a screen. Call it during the screen's setup. */
export function resumeWorkbench(session: Session, screen: 'dungeons' | 'encounters'): Workbench {
  const bench = benchOf(session, screen);
  if (bench.opened) bench.open(bench.opened.id);
  return setWorkbench(bench);
}
