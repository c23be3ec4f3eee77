import type { Desk } from '../../../state/table-ui.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { CLOCK_KEYS } from '../controls/keys';

export const clockBindings = (desk: Desk): Binding[] => [
  bind(CLOCK_KEYS.time, 'Let time pass, or rest', () => desk.open({ kind: 'time', how: 'wait' })),
  bind(CLOCK_KEYS.day, 'A new day', () => desk.open({ kind: 'time', how: 'day' })),
  bind(CLOCK_KEYS.afflict, 'Give an affliction', () => desk.open({ kind: 'afflict' })),
];
