import { namesOf } from '#shared/util/text';
import type { Aim } from '../../../state/aim';
import type { Desk } from '../../../state/table-ui.svelte';

export const AIM_HINT = 'Click a target or press its letter. Shift picks several.';

/** Has clicks and letters go to this panel for as long as it is open. */
export function aimWhileOpen(desk: Desk, aim: Aim): void {
  $effect(() => {
    desk.aim = aim;
    return () => {
      if (desk.aim === aim) desk.aim = null;
    };
  });
}

export const briefNamesOf = (creatures: readonly { name: string }[]): string =>
  creatures.length > 2 ? `${creatures.length} creatures` : namesOf(creatures);
