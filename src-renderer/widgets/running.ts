import { encountersOf } from '#shared/prep/encounters/encounters';
import { commandToRun } from '#shared/prep/encounters/running';
import type { Command } from '#shared/rules/registered';
import type { Desk } from '../state/table-ui.svelte';

/** Goes to the Table unless the command is refused. A question that it raises waits there. */
export function playAtTable(desk: Desk, command: Command): void {
  const problem = desk.play(command);
  if (problem === null) desk.focus.goTo('table');
  desk.say(problem);
}

export function runEncounter(desk: Desk, id: string): void {
  // What is being typed is written first.
  (document.activeElement as HTMLElement | null)?.blur();
  queueMicrotask(() => {
    const { campaign } = desk.session.prep;
    const encounter = encountersOf(campaign).get(id);
    if (encounter) playAtTable(desk, commandToRun(campaign, encounter));
  });
}
