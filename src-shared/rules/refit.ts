import { hasHp, type Creature } from '../model/creature';
import { refuse } from '../util/refusal';
import type { StepContext } from './context';
import { setHp, settleLife } from './health';
import { setCount } from './resources';
import type { RuleSystem } from './system/system';
import { isCalled, isOfATrack, tracksOn } from './tracks';
import { maxHpChangeOf, maxHpOf } from './traits';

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

/** A count that the DM kept by hand goes over to a new track of its name. */
function adoptCounts<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const { sheet, counts = [] } = ctx.creature(id);
  for (const count of counts) {
    if (isOfATrack(count) || !tracksOn(sheet).some((track) => isCalled(track, count.name))) continue;
    ctx.emit({ type: 'countSet', creature: id, name: count.name });
    setCount(ctx, id, count.name, count.left);
  }
}

/**
 * Brings a creature's sheet and maximum into line with rules that may have changed. Where those give it no hit points, it keeps
 * its maximum as a typed one. Only the change of rules itself is refused, so that no other command is ever held up.
 */
export function followRules<Sheet>(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { system } = ctx;
  const { id, name, givenHp, tokenless } = creature;
  if (!ctx.state.definition) return;
  const sheet = system.sheet.derive?.(creature.sheet) ?? creature.sheet;
  if (sheet !== creature.sheet) {
    ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });
    adoptCounts(ctx, id);
  }
  if (givenHp !== null || tokenless) return;
  const own = system.sheet.maxHp(sheet);
  if (own !== null && own >= 1) {
    const maxHp = maxHpOf(system, creature, sheet, null);
    if (maxHp === creature.maxHp) return;
    ctx.emit({ type: 'creatureChanged', creature: id, changes: { maxHp } });
    setHp(ctx, creature, carriedHp(system, creature, sheet, maxHp), null);
  } else if (hasHp(creature)) {
    if (own !== null && ctx.hasEmitted('gameDefined'))
      refuse(
        `That leaves ${name} with a maximum of ${own}. Change its stats first, or type a maximum for it.`,
      );
    const kept = Math.max(1, creature.maxHp - maxHpChangeOf(creature));
    ctx.emit({ type: 'creatureChanged', creature: id, changes: { givenHp: kept } });
  }
}

/** Brings a creature's maximum into line with its effects. It loses only the hit points that are above the new one. */
export function refitMaximum<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.creature(id);
  const maxHp = maxHpOf(ctx.system, creature, creature.sheet, creature.givenHp);
  if (maxHp === creature.maxHp) return;
  ctx.emit({ type: 'creatureChanged', creature: id, changes: { maxHp } });
  setHp(ctx, creature, Math.min(creature.hp, maxHp), null);
}
