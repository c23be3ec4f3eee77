import type { TableUi } from '../../../state/table-ui.svelte';
import SheetPanel from './SheetPanel.svelte';

export function toggleSheet(table: TableUi): void {
  const { selection, notices } = table;
  if (table.isOpen(SheetPanel)) table.close();
  else if (!selection.focused) notices.say('Select a creature first.');
  else table.show({ component: SheetPanel, props: {}, subject: () => selection.focused });
}
