import type { Desk } from '../../../state/desk.svelte';
import { bind, type Binding } from '../../../ui/keys';

export const CLOCK_KEYS = { time: 'Shift+T', day: 'Shift+N', afflict: 'Shift+C' } as const;

export const clockBindings = (desk: Desk): Binding[] => [
  bind(CLOCK_KEYS.time, 'Let time pass, or rest', () => desk.open({ kind: 'time', how: 'wait' })),
  bind(CLOCK_KEYS.day, 'A new day', () => desk.open({ kind: 'time', how: 'day' })),
  bind(CLOCK_KEYS.afflict, 'Give an affliction', () => desk.open({ kind: 'afflict' })),
];
