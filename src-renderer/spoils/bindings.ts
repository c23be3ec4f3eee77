import { togglePanel } from '../table/moves';
import type { Desk } from '../table/desk.svelte';
import { bind, type Binding } from '../ui/keys';

export const SPOILS_KEY = '$mod+L';

export const spoilsBinding = (desk: Desk): Binding =>
  bind(SPOILS_KEY, 'Hand out loot and experience', () => togglePanel(desk, 'spoils'));
