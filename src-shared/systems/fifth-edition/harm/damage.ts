/** What comes of damage, once it has been taken. */

import { sumBy } from 'es-toolkit';
import type { Creature } from '../../../model/creature';
import { succeeds } from '../../../model/outcome';
import type { StepContext } from '../../../rules/context';
import { damageTaken, heal } from '../../../rules/damage';
import { giveEffect } from '../../../rules/effects';
import { setHp, setLife } from '../../../rules/health';
import { spend, usesLeft } from '../../../rules/resources';
import { rollSave, saveEntry } from '../../../rules/saves';
import type { DamageRules, Harm } from '../../../rules/system/damage';
import { onceFor } from '../../../util/memo';
import { has, KNOCKED_OUT } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { is2024 } from '../house';
import { SPARING } from '../rolls/blow';
import type { Sheet } from '../sheet/sheet';
import { oweConcentrationSave } from './concentration';
import { failDeathSaves, makesDeathSaves, regeneratesFromNothing } from './dying';
import { defend } from './resistance';
import { saveOnDamage } from './spell-ends';
import { countAgainstZone } from './spent-zones';
import { stopRegeneration } from './start-of-turn';

/** All the damage of a step so far, for the parts that go by how much was dealt. */
export const harmsIn = onceFor<object, Harm<Sheet>[]>(() => []);

/** How much of one type got through. The type "all" is the whole of it. */
export function dealtOfType({ system, state }: StepContext<Sheet>, harm: Harm<Sheet>, type: string): number {
  const { before, dealt, tags } = harm;
  if (type === 'all') return dealt;
  const parts = harm.parts.filter((part) => part.type === type);
  return Math.min(dealt, damageTaken(system, state, before, { parts, tags }).dealt);
}

function absorb(ctx: StepContext<Sheet>, { before, parts }: Harm<Sheet>): void {
  const [type] = traitOf(before, 'absorbs')?.values ?? [];
  const amount = type ? sumBy(parts, (part) => (part.type === type ? part.amount : 0)) : 0;
  if (amount > 0 && before.life !== 'dead')
    heal(ctx, { target: before.id, amount, by: null, text: `${before.name} absorbs ${amount} ${type}` });
}

function knockOut(ctx: StepContext<Sheet>, creature: Creature, by: string | null): void {
  if (!is2024(ctx.state.house)) return setLife(ctx, creature.id, 'down');
  setHp(ctx, creature, 1, null);
  giveEffect(ctx, creature.id, {
    name: KNOCKED_OUT,
    source: by,
    ongoing: null,
    duration: { kind: 'lasting', untilRest: true },
  });
}

/** Whether a trait leaves it a hit point. */
function clingsOn(ctx: StepContext<Sheet>, creature: Creature<Sheet>, harm: Harm<Sheet>): boolean {
  const { id, name } = creature;
  const relentless = traitOf(creature, 'relentless');
  if (
    relentless &&
    harm.dealt <= Number(relentless.values[0]) &&
    usesLeft(creature, relentless.activity) > 0
  ) {
    spend(ctx, id, relentless.activity);
    ctx.tell({ text: `${name} keeps 1 hit point`, aside: relentless.activity.name, about: [id] });
    return true;
  }
  const fortitude = traitOf(creature, 'undead fortitude');
  if (!fortitude || harm.tags.includes('critical') || dealtOfType(ctx, harm, 'radiant') > 0) return false;
  const request = { cause: 'dropping', purpose: 'undead fortitude', source: {}, isIncidental: true };
  const result = rollSave(ctx, id, { against: 'con', dc: 5 + harm.dealt }, request);
  const stands = succeeds(result.outcome);
  if (ctx.isWorded)
    ctx.tell({
      ...saveEntry(creature, result, ''),
      text: `${name}’s ${fortitude.activity.name} ${stands ? 'leaves it 1 hit point' : 'fails'}`,
    });
  return stands;
}

function fall(ctx: StepContext<Sheet>, creature: Creature<Sheet>, harm: Harm<Sheet>): void {
  const { before, dealt, tags } = harm;
  const { id, name } = creature;
  const savesItself = makesDeathSaves(creature);
  const isMassive = dealt - before.tempHp - before.hp >= creature.maxHp;
  if (before.hp > 0 && tags.includes(SPARING)) return setHp(ctx, creature, 1, null);
  if (before.hp > 0 && tags.includes('knockout')) return knockOut(ctx, creature, harm.by);
  if (savesItself && isMassive) {
    ctx.tell({ text: `The damage is massive, and kills ${name} outright`, tone: 'harm', about: [id] });
    setLife(ctx, id, 'dead');
  } else if (before.hp > 0) {
    if (clingsOn(ctx, creature, harm)) setHp(ctx, creature, 1, null);
  } else if (savesItself) failDeathSaves(ctx, creature, tags.includes('critical') ? 2 : 1);
  else if (!regeneratesFromNothing(creature)) setLife(ctx, id, 'dead');
}

function afterHarm(ctx: StepContext<Sheet>, harm: Harm<Sheet>): void {
  const { before, parts, dealt } = harm;
  harmsIn(ctx).push(harm);
  absorb(ctx, harm);
  if (dealt === 0 || before.life === 'dead') return;
  countAgainstZone(ctx, harm);
  const creature = ctx.creature(before.id);
  oweConcentrationSave(ctx, creature, dealt);
  if (traitOf(creature, 'regeneration'))
    for (const { type } of parts)
      if (type && dealtOfType(ctx, harm, type) > 0) stopRegeneration(ctx, creature, type);
  if (creature.hp === 0) fall(ctx, creature, harm);
  else saveOnDamage(ctx, before);
}

export const DAMAGE: DamageRules<Sheet> = {
  defend,
  afterHarm,
  mayKeepTempHp: true,
  cannotHeal: (creature) => has(creature, 'no healing'),
};
