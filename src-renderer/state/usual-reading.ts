import { z } from 'zod';
import type { Reading } from '#shared/dice/readings';
import type { WantedDice } from '#shared/dice/throwing';
import { rollingSideOf } from '#shared/model/creature';
import { findCreature, type PlayState } from '#shared/model/state';
import { Remembered } from '../ui/remembered.svelte';

const schema = z.object({ party: z.boolean(), foes: z.boolean() });

export interface UsualReading {
  kind: 'final' | '';
  /** Makes the way that the DM has chosen the usual one for that side. */
  keep(chosen: Reading['kind'] | ''): void;
}

/** How a prompt takes a number that could be two things. Players call final totals, and the DM reads the foes' dice. */
export function usualReadingOf(state: PlayState, { dice: [first] }: WantedDice): UsualReading {
  const callsTotals = new Remembered('calls-totals', schema, { party: true, foes: false });
  const side = rollingSideOf(findCreature(state, first?.subject ?? null)?.side ?? 'foes');
  const kind = callsTotals.values[side] ? 'final' : '';
  return {
    kind,
    keep(chosen) {
      if (chosen !== kind) callsTotals.set({ [side]: chosen === 'final' });
    },
  };
}
