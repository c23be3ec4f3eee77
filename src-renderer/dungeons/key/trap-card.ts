import type { Typed } from '../../../src-shared/play/commands';
import type { Card } from '../../../src-shared/play/kinds';
import type { RuleSystem } from '../../../src-shared/play/system';
import { trapCard } from '../../../src-shared/play/traps/kind';
import { attempt } from '../../../src-shared/refusal';

/** One that cannot be read still has a card, which says why. */
export function cardOfTrap({ system }: { system: RuleSystem }, written: Typed): Card {
  const card = attempt(() => trapCard(system, written));
  return card.kind === 'value'
    ? card.value
    : { title: written.name ?? 'Trap', kind: 'Unreadable', lines: [{ label: 'Problem', text: card.reason }] };
}
