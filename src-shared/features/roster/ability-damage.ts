/** Estimates the damage of a creature's abilities from their own dice, for its rough strength. */

import { sumBy } from 'es-toolkit';
import { roughMean } from '../../dice/mean';
import type { Activity } from '../../model/activity';
import { normalized } from '../../util/text';

const ROUNDS_IN_A_FIGHT = 3;
const CAUGHT_BY_AN_AREA = 2;

/** A weapon's damage is left out, since the game's own measure has it. */
const ownDamageOf = ({ hit = [], effect = [], area }: Activity): number =>
  (area ? CAUGHT_BY_AN_AREA : 1) *
  sumBy([...hit, ...effect], (part) =>
    part.kind === 'damage' && !part.self ? roughMean(part.amount.formula) * (part.times ?? 1) : 0,
  );

function roundsOfUse({ uses, spends }: Activity): number {
  if (spends) return 1;
  return !uses || uses.back === 'turn' || uses.back === 'round' ? Infinity : uses.max;
}

/** The damage a round over a short fight, if the strongest ability that is left is used in each and always lands. */
export function abilityDamageOf(abilities: readonly Activity[], plainRound: number): number {
  const named = (name: string): Activity | undefined =>
    abilities.find((each) => normalized(each.name) === normalized(name));
  const damageOf = (activity: Activity): number =>
    ownDamageOf(activity) +
    sumBy(activity.sequence ?? [], ({ name, times }) => {
      const step = named(name);
      return times * (step ? ownDamageOf(step) : plainRound);
    });
  const rounds = abilities
    .filter(({ passive, trigger }) => !passive && !trigger)
    .flatMap((each) => Array<number>(Math.min(ROUNDS_IN_A_FIGHT, roundsOfUse(each))).fill(damageOf(each)));
  const best = [...rounds, ...Array<number>(ROUNDS_IN_A_FIGHT).fill(plainRound)]
    .sort((a, b) => b - a)
    .slice(0, ROUNDS_IN_A_FIGHT);
  return sumBy(best, (damage) => damage) / ROUNDS_IN_A_FIGHT;
}
