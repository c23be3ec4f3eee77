import { tableCommand } from '#shared/prep/tables/copying';
import { attempt } from '#shared/util/refusal';
import type { TableUi } from '../../state/table-ui.svelte';

/** Rolls a table as a step of play, from any screen. `TableResult` shows what comes of it. */
export function rollOnTable(table: TableUi, id: string, { isPublic = false } = {}): void {
  const command = attempt(() => tableCommand(table.session.holdings.campaign, id));
  if (command.kind !== 'value') return table.notices.say(command.reason);
  table.send({ ...command.value, ...(isPublic && { secret: false }) });
}
