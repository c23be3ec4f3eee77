/** What holds for any attack, even a trap's: how its die is judged, and what its target's state gives it. */

import type { Creature } from '../../../model/creature';
import { bonusesOf, modifiersOf } from '../../../rules/modifiers';
import type { Bonus } from '../../../rules/system/rolls';
import type { NamedModifier, Test, TestResult } from '../../../rules/system/tests';
import { OWNERS } from '../creature/owners';
import { has, helplessness } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { advantage, D20, explain } from './edges';

type Judge = NonNullable<Test['judge']>;

/** The odds are cached by the judge, so each is made once. */
const JUDGES: Judge[] = [];

/** `criticalFrom` is the least natural roll that is a critical hit. */
export const judgeOfAttack = (criticalFrom: number, isAnyHitCritical: boolean): Judge =>
  (JUDGES[criticalFrom * 2 + Number(isAnyHitCritical)] ??= (over, [face]) => {
    if (face === 1) return 'failure';
    if (face !== undefined && face >= criticalFrom) return 'critical';
    return over < 0 ? 'failure' : isAnyHitCritical ? 'critical' : 'success';
  });

export function attackScore({ dice, outcome, margin }: TestResult): string | undefined {
  if (dice?.own.total === 20 && outcome === 'critical') return 'natural 20';
  return dice?.own.total === 1 && outcome === 'failure' && margin >= 0 ? 'natural 1' : undefined;
}

/** An attack that has no two creatures to it, as a trap's or one on scenery. */
export const plainAttack = (own: Bonus[], modifiers: NamedModifier[], ac: number): Test => ({
  kind: 'attack',
  roll: { dice: D20, bonuses: [...own, ...bonusesOf(modifiers)] },
  against: { label: 'AC', value: ac },
  modifiers,
  judge: judgeOfAttack(20, false),
  explain,
  score: attackScore,
});

/** The effect that the Help action leaves on an enemy. */
export const DISTRACTED = 'distracted';

/** `isMelee` is undefined for a trap. `isHelpedBy` says whose Help the attacker gains by. */
export function exposureOf(
  target: Creature<Sheet>,
  isMelee: boolean | undefined,
  isHelpedBy: (helper: string | null) => boolean = () => false,
): NamedModifier[] {
  const kind =
    isMelee === undefined ? '' : isMelee ? 'melee attacks against it' : 'ranged attacks against it';
  const isForAnother = ({ spends }: NamedModifier): boolean =>
    target.effects.some(
      ({ id, name, source }) => id === spends && name === DISTRACTED && !isHelpedBy(source),
    );
  const found = modifiersOf(OWNERS, target, 'attacks against it', kind).filter((each) => !isForAnother(each));
  const weakness = helplessness(target) ?? (has(target, 'restrained') && 'restrained');
  if (weakness) found.push(advantage(`${target.name} is ${weakness}`));
  return found;
}
