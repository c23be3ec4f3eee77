import { bind, type Binding } from '../ui/keys';
import { DISPLAY_KEYS } from './keys';
import type { Presenter } from './presenter.svelte';

export const displayBindings = (presenter: Presenter): Binding[] => [
  bind(DISPLAY_KEYS.open, 'Open or close the player display', () => presenter.run('display')),
  bind(DISPLAY_KEYS.blank, 'Blank it, or go live', () => presenter.run('display-blank')),
  bind(DISPLAY_KEYS.hold, 'Hold it, or let it go', () => presenter.run('display-hold')),
  bind(DISPLAY_KEYS.preview, 'Preview it, and show things', () => presenter.run('display-preview')),
  bind(DISPLAY_KEYS.ping, 'Ping the tile under the pointer', () => presenter.pingHovered()),
];
