import type { Creature } from '../../model/creature';
import { abilityKey } from '../../rules/abilities';
import type { StepContext } from '../../rules/context';
import type { Action } from '../../rules/system/actions';
import type { Rests } from '../../rules/system/rests';
import { namesOf } from '../../util/text';
import { knownAbilities, type Ability } from './ability-form';
import { DYING } from './dying';
import type { Combatant, Sheet } from './sheet';

const timesUsed = ({ counters }: Creature, { name }: Ability): number => counters[abilityKey(name)] ?? 0;

export const usesLeft = (creature: Creature, ability: Ability): number =>
  Math.max(0, (ability.uses ?? Infinity) - timesUsed(creature, ability));

export function spendUse(ctx: StepContext<Sheet>, actor: Creature, ability: Ability): void {
  if (ability.uses === null) return;
  if (usesLeft(actor, ability) === 0) ctx.forbid(`${actor.name} has no use of ${ability.name} left.`);
  ctx.setCounter(actor, abilityKey(ability.name), timesUsed(actor, ability) + 1);
}

export function restoreUses(
  ctx: StepContext<Sheet>,
  creatures: readonly Combatant[],
  periods: readonly Ability['per'][],
): void {
  for (const creature of creatures) {
    for (const { name, per } of knownAbilities(creature))
      if (periods.includes(per)) ctx.setCounter(creature, abilityKey(name), 0);
  }
}

export const RESTS: Rests<Sheet> = {
  help: 'A rest gives back every use of every ability. It heals nothing by itself.',
  rest: (ctx, sleepers) => restoreUses(ctx, sleepers, ['round', 'fight', 'rest']),
  dying: DYING,
};

export const rest: Action<Sheet> = {
  key: 'rest',
  label: 'Rest',
  help: 'Gives back every use of every ability. It heals nothing.',
  targeted: true,
  collective: true,
  options: [],
  perform(ctx, { targets }) {
    ctx.announce(`A rest for ${namesOf(targets)}`, targets);
    RESTS.rest?.(ctx, targets, 0);
  },
};
