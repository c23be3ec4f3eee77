/** What a creature's resistances take off damage of one type, and what its weaknesses add. */

import type { Creature } from '../model/creature';
import type { Resistance } from '../model/modifier';
import type { PlayState } from '../model/state';
import { onceFor } from '../util/memo';
import { commonOf, readResistances } from './common-sheet';
import { passivesOf } from './repertoire';
import type { Bonus } from './system/rolls';
import type { RuleSystem } from './system/system';

/** Games have different words for the same blow. */
const SYNONYMS: readonly (readonly string[])[] = [
  ['cutting', 'slashing'],
  ['smashing', 'bludgeoning', 'crushing'],
];

const resistancesOn = onceFor((sheet: object): Resistance[] => {
  const { resists = '', vulnerable = '' } = commonOf(sheet);
  return [
    ...readResistances(resists),
    ...readResistances(vulnerable).map((each) => ({ ...each, weakness: true })),
  ];
});

function resistancesOf<Sheet>(system: RuleSystem<Sheet>, creature: Creature<Sheet>): Resistance[] {
  const { resist, defend } = system.combat.damage ?? {};
  const found = (resist ?? defend) ? [] : resistancesOn(creature.sheet as object).slice();
  for (const { effect = [] } of passivesOf(system, creature))
    for (const part of effect) if (part.kind === 'resistance') found.push(part.resistance);
  for (const { resistances } of creature.effects) if (resistances) found.push(...resistances);
  const ofConditions = system.combat.activities.conditionModifiers?.(creature);
  if (ofConditions) for (const { resistances } of ofConditions) found.push(...resistances);
  return found;
}

export const shareOf = ({ by }: Resistance, amount: number): number =>
  by === 'half' ? Math.ceil(amount / 2) : typeof by === 'number' ? by : amount;

/** Two resistances to one type do not add up: the greater counts. The same goes for weaknesses. */
function changesFor(resistances: readonly Resistance[], type: string, amount: number, own: Bonus[]): Bonus[] {
  const greatest = (weakness: boolean): number => {
    const shares = resistances.filter((each) => each.type === type && !!each.weakness === weakness);
    return Math.max(0, ...shares.map((each) => shareOf(each, amount)));
  };
  const strongest = (sign: number, change: Bonus): Bonus =>
    own.reduce((best, other) => (other.value * sign > best.value * sign ? other : best), change);
  return [
    strongest(-1, { label: `Resists ${type}`, value: -Math.min(amount, greatest(false)) }),
    strongest(1, { label: `Vulnerable to ${type}`, value: greatest(true) }),
  ].filter(({ value }) => value !== 0);
}

export function resistanceOf<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  target: Creature<Sheet>,
  amount: number,
  type: string,
  tags: readonly string[] = [],
): Bonus[] {
  const { damage } = system.combat;
  const resistances = resistancesOf(system, target);
  if (damage?.defend) return amount > 0 ? damage.defend(target, type, amount, resistances, tags) : [];
  if (amount <= 0 || (resistances.length === 0 && !damage?.resist)) return [];
  for (const word of [type, ...(SYNONYMS.find((words) => words.includes(type)) ?? [])]) {
    const changes = changesFor(
      resistances,
      word,
      amount,
      damage?.resist?.(state, target, word, amount) ?? [],
    );
    if (changes.length > 0) return changes;
  }
  return [];
}
