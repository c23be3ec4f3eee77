/** One of the computer's displays, in CSS pixels. */
export interface Monitor {
  id: number;
  label: string;
  width: number;
  height: number;
}

/** Full screen on the display with this id, or an ordinary window. */
export type DisplayTarget = number | 'window';

/** `unplugged` is a display that the DM has opened, and that waits for its TV to come back. */
export type Whereabouts = DisplayTarget | 'closed' | 'unplugged';

export interface Desktop {
  monitors: readonly Monitor[];
  /** The display that the DM's window is on. */
  dm: number;
  /** Where the DM last had the players' window. */
  remembered: DisplayTarget | null;
}

export const othersOf = ({ monitors, dm }: Desktop): Monitor[] => monitors.filter(({ id }) => id !== dm);

export function placeOn(desktop: Desktop): DisplayTarget {
  if (desktop.remembered === 'window') return 'window';
  const others = othersOf(desktop);
  return (others.find(({ id }) => id === desktop.remembered) ?? others.at(-1))?.id ?? 'window';
}

/** The players' window's place after displays or the DM's window have changed. `added` was just plugged in. */
export function placeAfter(now: Whereabouts, desktop: Desktop, added?: number): Whereabouts {
  const isFree = (id: DisplayTarget | null | undefined): id is number =>
    othersOf(desktop).some((other) => other.id === id);
  if (now === 'closed') return now;
  if (typeof now === 'number') return isFree(now) ? now : 'unplugged';
  if (now === 'window') return isFree(added) && desktop.remembered !== 'window' ? added : now;
  // A TV can come back under another id. A display that was there all along may be the DM's own second one.
  return [desktop.remembered, added].find(isFree) ?? now;
}
