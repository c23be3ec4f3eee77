import type { TableUi } from '../../../state/table-ui.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { CLOCK_KEYS } from '../controls/keys';
import AfflictPanel from './AfflictPanel.svelte';
import TimePanel from './TimePanel.svelte';

export const clockBindings = (table: TableUi): Binding[] => [
  bind(CLOCK_KEYS.time, 'Let time pass, or rest', () => table.open(TimePanel, { how: 'wait' })),
  bind(CLOCK_KEYS.day, 'A new day', () => table.open(TimePanel, { how: 'day' })),
  bind(CLOCK_KEYS.afflict, 'Give an affliction', () => table.open(AfflictPanel)),
];
