import { compact } from 'es-toolkit';
import type { LogEntry } from '#shared/model/log-entry';
import { logEntriesOf } from '#shared/rules/facts';
import type { TableUi } from '../state/table-ui.svelte';

/** Rolls dice in secret, and gives the result as a notice, for a screen that does not show the log. */
export function rollAside(table: TableUi, formula: string): LogEntry | undefined {
  const { session } = table;
  const { revision } = session;
  table.send({ type: 'roll', formula, secret: true });
  const [entry] = session.revision === revision ? [] : logEntriesOf(session.steps.at(-1)?.facts ?? []);
  if (entry) table.notices.say(compact([entry.text, entry.aside]).join(' · '));
  return entry;
}
