import { namesOf } from '#shared/util/text';
import type { Aim } from '../../../state/aim';
import { getTableUi } from '../../../state/contexts';

export const AIM_HINT = 'Click a target or press its letter.';

/** Sends clicks on the field and target letters to the calling panel while it is open. */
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
