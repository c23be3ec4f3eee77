import { creatureOf, entranceCommand, rememberStats, statsOf, type Entrance } from '#shared/people/at-table';
import { pictureIn } from '#shared/people/linked';
import type { Note } from '#shared/prep/notes';
import type { TableUi } from '../../state/table-ui.svelte';
import { tokenFromStored } from '../../storage/pictures.svelte';

/** Puts an NPC on the table, or gives it stats there, and remembers the foe. Returns the problem, or null. */
export async function enter(
  table: TableUi,
  npc: Note,
  given: Omit<Entrance, 'picture'>,
): Promise<string | null> {
  const { session } = table;
  const portrait = creatureOf(session, npc) ? undefined : pictureIn(npc, 'portrait');
  const picture = portrait && (await tokenFromStored(portrait));
  if (session.pending?.kind === 'question')
    return 'Answer the question first, or press Esc to take the action back.';
  const problem = table.play(entranceCommand(session.holdings, npc, { ...given, picture }));
  const { stats } = given;
  if (problem !== null || typeof stats !== 'object' || statsOf(session.holdings, npc)?.id === stats.id)
    return problem;
  return session.prep.change(() => rememberStats(session.holdings, npc, stats));
}
