import type { Desk } from '../../../state/table-ui.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { SPOILS_KEY } from '../controls/keys';
import { togglePanel } from '../fight/moves';

export const spoilsBinding = (desk: Desk): Binding =>
  bind(SPOILS_KEY, 'Hand out loot and experience', () => togglePanel(desk, 'spoils'));
