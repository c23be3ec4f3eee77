import { namesOf } from '#shared/util/text';
import type { Aim } from '../../../state/aim';
import { getTableUi } from '../../../state/contexts';

export const AIM_HINT = 'Click a target or press its letter. Shift picks several.';

/** Has clicks and letters go to this panel for as long as it is open. */
export function aimWhileOpen(aim: Aim): void {
  const table = getTableUi();
  $effect(() => {
    table.aim = aim;
    return () => {
      if (table.aim === aim) table.aim = null;
    };
  });
}

export const briefNamesOf = (creatures: readonly { name: string }[]): string =>
  creatures.length > 2 ? `${creatures.length} creatures` : namesOf(creatures);
