import { tick } from 'svelte';
import { layout } from '../../../state/layout.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { PANEL_KEYS } from '../controls/keys';

/** The id of the search box in the Notes tab. */
export const LOOK_UP_BOX = 'look-up';

export const lookUpBinding: Binding = bind(PANEL_KEYS.notes, 'Read notes and rules', () => {
  layout.show('notes');
  void tick().then(() => {
    const box = document.querySelector<HTMLInputElement>(`#${LOOK_UP_BOX}`);
    box?.focus();
    box?.select();
  });
});
