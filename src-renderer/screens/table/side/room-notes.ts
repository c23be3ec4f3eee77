import { encountersOf } from '#shared/prep/encounters/encounters';
import type { Session } from '../../../state/session.svelte';

/** The DM's notes on the running encounter, if any. They are read from prep, so that later edits show. */
export function encounterNotesOf({ state, prep }: Session): { name: string; notes: string } | undefined {
  const origin = (state.scene?.prepared ?? state.encounter)?.origin;
  const encounter = origin ? encountersOf(prep.campaign).get(origin) : undefined;
  return encounter?.notes.trim() ? encounter : undefined;
}
