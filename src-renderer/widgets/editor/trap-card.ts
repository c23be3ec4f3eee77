import { trapCard } from '#shared/features/traps/design-type';
import type { DesignBody } from '#shared/model/design';
import type { Card } from '#shared/rules/system/designs';
import type { RuleSystem } from '#shared/rules/system/system';
import { attempt } from '#shared/util/refusal';

/** Returns a trap's card. An invalid trap gets a card that says what is wrong. */
export function cardOfTrap({ system }: { system: RuleSystem }, trap: DesignBody): Card {
  const card = attempt(() => trapCard(system, trap));
  return card.kind === 'value'
    ? card.value
    : {
        title: trap.raw.name ?? 'Trap',
        kind: 'Unreadable',
        lines: [{ label: 'Problem', text: card.reason }],
      };
}
