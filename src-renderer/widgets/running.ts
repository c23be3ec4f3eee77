import { encountersOf } from '#shared/prep/encounters/encounters';
import { commandToRun } from '#shared/prep/encounters/running';
import type { Command } from '#shared/rules/registered';
import type { Focus } from '../state/focus.svelte';
import type { TableUi } from '../state/table-ui.svelte';

/** Goes to the Table unless the command is refused. A question that it raises waits there. */
export function playAtTable(table: TableUi, focus: Focus, command: Command): void {
  const problem = table.play(command);
  if (problem === null) focus.goTo('table');
  table.notices.say(problem);
}

export function runEncounter(table: TableUi, focus: Focus, id: string): void {
  // Blurring the focused field saves its text first.
  (document.activeElement as HTMLElement | null)?.blur();
  queueMicrotask(() => {
    const { campaign } = table.session.prep;
    const encounter = encountersOf(campaign).get(id);
    if (encounter) playAtTable(table, focus, commandToRun(campaign, encounter));
  });
}
