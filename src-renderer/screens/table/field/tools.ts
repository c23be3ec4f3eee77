import type { TableUi } from '../../../state/table-ui.svelte';
import TrapPanel from '../traps/TrapPanel.svelte';
import MeasurePanel from './MeasurePanel.svelte';

export const toggleMeasure = (table: TableUi): void =>
  table.toggle(MeasurePanel, !table.session.state.field && 'There is no field to measure.');

export const toggleTraps = (table: TableUi): void =>
  table.toggle(TrapPanel, !table.session.state.field && 'Lay out a field first, with P.');
