import { refuse } from '../refusal';
import type { CommandOf } from './commands';
import type { Ruling } from './ruling';

/** Starting a night while one is open ends that one, since a DM who forgot to has closed the lid long since. */
export function markNight(ruling: Ruling, { open }: CommandOf<'night'>): void {
  if (!open && !ruling.state.nightOpen) refuse('No game night has been started.');
  ruling.name(open ? 'Start the night' : 'End the night');
  ruling.emit({ type: 'nightSet', open });
  ruling.tell({ text: `The game night ${open ? 'begins' : 'ends'}`, tone: 'round', about: [] });
}
