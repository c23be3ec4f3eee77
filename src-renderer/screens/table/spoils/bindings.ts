import type { Desk } from '../../../state/desk.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { togglePanel } from '../moves';

export const SPOILS_KEY = '$mod+L';

export const spoilsBinding = (desk: Desk): Binding =>
  bind(SPOILS_KEY, 'Hand out loot and experience', () => togglePanel(desk, 'spoils'));
