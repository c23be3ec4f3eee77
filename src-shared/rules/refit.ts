import { hasHp, type Creature } from '../model/creature';
import type { StepContext } from './context';
import { setHp, settleLife } from './health';
import type { RuleSystem } from './system/system';
import { maxHpOf } from './traits';

/** A creature's hit points under a new maximum. It keeps its wounds, but neither drops nor recovers by the change. */
export function carriedHp<Sheet>(
  { sheet: { wornHp } }: RuleSystem<Sheet>,
  creature: Creature<Sheet>,
  sheet: Sheet,
  maxHp: number,
): number {
  if (!hasHp(creature) || maxHp === 0) return maxHp;
  const worn = (wornHp?.(sheet) ?? 0) - (wornHp?.(creature.sheet) ?? 0);
  return worn + (creature.hp > 0 ? Math.max(1, creature.hp + maxHp - worn - creature.maxHp) : creature.hp);
}

/** Gives a creature another sheet, with the hit points that follow from it. */
export function refit<Sheet>(ctx: StepContext<Sheet>, id: string, sheet: Sheet): void {
  const creature = ctx.creature(id);
  const maxHp = maxHpOf(ctx.system, creature, sheet, creature.givenHp);
  const hp = carriedHp(ctx.system, creature, sheet, maxHp);
  ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet, maxHp } });
  setHp(ctx, creature, hp, null);
  if (hp !== creature.hp) settleLife(ctx, id);
}

/** Brings a creature's maximum into line with its effects. It loses only the hit points that are above the new one. */
export function refitMaximum<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.creature(id);
  const maxHp = maxHpOf(ctx.system, creature, creature.sheet, creature.givenHp);
  if (maxHp === creature.maxHp) return;
  ctx.emit({ type: 'creatureChanged', creature: id, changes: { maxHp } });
  setHp(ctx, creature, Math.min(creature.hp, maxHp), null);
}
