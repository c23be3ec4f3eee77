import { layout } from '../../../state/layout.svelte';

/** Brings up the stat block with all of its sheet or, where that is showing, folds the rest of the sheet away. */
export function toggleWholeSheet(): void {
  const { tab, side, wholeSheet } = layout.values;
  layout.set({ wholeSheet: !wholeSheet || tab !== 'block' || side.folded });
  layout.show('block');
}
