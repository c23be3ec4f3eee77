/** The checkbox of a clue, whose tick is a step of play and no change to the note. */

import { clueId, findClue, findingOf, type Clue } from '#shared/nights/clues';
import { titleOf } from '#shared/rules/facts';
import type { Holdings } from '#shared/search/hit';
import type { LinkSource } from '#shared/search/links';
import type { TableUi } from '../../state/table-ui.svelte';

export function clueBox(
  holdings: Holdings,
  clue: Clue,
  from: LinkSource,
): { checked: boolean; title: string } {
  const finding = findingOf(holdings.state, clueId(holdings, clue, from));
  if (finding) return { checked: true, title: finding.hidden ? 'Found, and kept off the TV' : 'Found' };
  const told = clue.isSecret ? 'Players read nothing of it.' : `Players read: “${clue.words}”`;
  return { checked: false, title: `Log this clue as found. ${told}` };
}

/** A second click takes the step back, while it is still the latest. */
export function tickClue(table: TableUi, clue: Clue, from: LinkSource): void {
  const { session, notices } = table;
  const { holdings } = session;
  const finding = findingOf(holdings.state, clueId(holdings, clue, from));
  if (!finding) return table.send(findClue(holdings, clue, from));
  const latest = session.steps.at(-1);
  if (latest?.id === finding.step && !session.pending && session.undoTitle === titleOf(latest.facts))
    return notices.say(session.undo());
  const { night } = session.chronicle.find(finding.step) ?? {};
  notices.say(`That clue was found on night ${night}. To take it back, remove its step in History.`);
}
