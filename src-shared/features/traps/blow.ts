/** What a trap does to whoever it catches, as an activity. Both play and the odds of prep go by this. */

import { formulaText } from '../../dice/notation';
import type { Values } from '../../forms/values';
import type { Activity, Part } from '../../model/activity';
import type { RuleSystem } from '../../rules/system/system';
import type { Trap } from './form';

export function activityOf({ combat: { hazards } }: RuleSystem, house: Values, trap: Trap): Activity {
  const { name, attack, damage, type, fall, condition, rounds } = trap;
  const formula = damage ? formulaText(damage) : fall > 0 && hazards.fallDamage?.(house, fall);
  const lasts = rounds ? ({ kind: 'turn', edge: 'end', whose: 'its', count: rounds } as const) : undefined;
  const line: Part[] = [
    ...(formula ? [{ kind: 'damage', amount: { formula }, type, true: fall > 0 } as const] : []),
    ...(fall > 0 ? [{ kind: 'condition', name: 'prone' } as const] : []),
    ...(condition ? [{ kind: 'condition', name: condition, lasts } as const] : []),
  ];
  return attack
    ? { name, test: 'attack', bonus: attack.bonus, against: attack.defence, hit: line }
    : { name, effect: line };
}
