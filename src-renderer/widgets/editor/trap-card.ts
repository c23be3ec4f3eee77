import { trapCard } from '#shared/features/traps/design-type';
import type { RawFields } from '#shared/forms/values';
import type { Card } from '#shared/rules/system/designs';
import type { RuleSystem } from '#shared/rules/system/system';
import { attempt } from '#shared/util/refusal';

/** Returns a trap's card. An invalid trap gets a card that says what is wrong. */
export function cardOfTrap({ system }: { system: RuleSystem }, raw: RawFields): Card {
  const card = attempt(() => trapCard(system, raw));
  return card.kind === 'value'
    ? card.value
    : { title: raw.name ?? 'Trap', kind: 'Unreadable', lines: [{ label: 'Problem', text: card.reason }] };
}
