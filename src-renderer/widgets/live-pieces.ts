import { upperFirst } from 'es-toolkit';
import type { LivePiece } from '#shared/prep/mentions';
import { findStatus } from '#shared/rules/conditions';
import type { RuleSystem } from '#shared/rules/system/system';
import { cards } from '../state/cards.svelte';
import { menus } from '../ui/menu.svelte';

export const helpFor = ({ dice, mention }: LivePiece, isSecret: boolean): string =>
  dice ? `Roll ${dice}${isSecret ? ' in secret' : ''}` : mention ? 'Open its card' : 'Read this condition';

/** Opens the card of a mention, or the rule of a condition, beside its word. */
export function explainPiece(
  system: RuleSystem,
  { mention, condition = '' }: LivePiece,
  word: HTMLElement,
): void {
  if (mention) cards.open(word, { mention });
  else
    menus.openBy(word, {
      title: upperFirst(condition),
      about: findStatus(system.combat.statuses, condition)?.help,
      groups: [],
    });
}
