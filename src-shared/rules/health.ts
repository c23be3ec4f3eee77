import { compact } from 'es-toolkit';
import { parseFormula, type Formula } from '../dice/notation';
import { LIVES, type Creature, type Life } from '../model/creature';
import type { Line } from '../model/log-entry';
import { clamp } from '../util/clamp';
import { refuse } from '../util/refusal';
import { makeRoll, planned } from './breakdown';
import { conditionsOf, leaveBehind } from './conditions';
import type { RollRequest, StepContext } from './context';
import { healthWords } from './health-words';
import { endUnsustained } from './sustained';
import type { HpChange } from './system/damage';

export function readAmount(text: string): Formula {
  if (text.trim() === '') refuse('Say how much: a number, or dice such as 2d6+3.');
  const formula = parseFormula(text);
  if (formula.dice.length === 0 && formula.flat < 0)
    refuse(`The amount cannot be negative, as ${text.trim()} is.`);
  return formula;
}

/** Rolls an amount that is a number or dice. A plain number has no arithmetic to show. */
export function rollAmount<Sheet>(
  ctx: StepContext<Sheet>,
  text: string,
  request: RollRequest,
): { total: number; lines: Line[] } {
  const formula = readAmount(text);
  if (formula.dice.length === 0) return { total: formula.flat, lines: [] };
  const { total, lines } = makeRoll(ctx, planned(formula), request);
  return { total: Math.max(0, total), lines };
}

export function setHp<Sheet>(
  ctx: StepContext<Sheet>,
  { id, hp }: Creature,
  to: number,
  by: string | null,
): void {
  if (to !== hp) ctx.emit({ type: 'hpChanged', creature: id, from: hp, to, by });
}

export function setTempHp<Sheet>(ctx: StepContext<Sheet>, { id, tempHp }: Creature, to: number): void {
  if (to !== tempHp) ctx.emit({ type: 'tempHpChanged', creature: id, from: tempHp, to });
}

const UNWORDED: HpChange = { text: '', line: { label: '' } };

/** Takes off hit points, the temporary ones first. It is one part of `dealDamage`, which is what rules call. */
export function hurt<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  amount: number,
  by: string | null,
): HpChange {
  const creature = ctx.creature(id);
  const absorbed = Math.min(creature.tempHp, amount);
  const lowest = Math.min(creature.hp, ctx.system.combat.lowestHp(ctx.state.house));
  const to = Math.max(lowest, creature.hp - (amount - absorbed));
  if (amount > 0) ctx.emit({ type: 'harmed', creature: id, amount, by });
  setTempHp(ctx, creature, creature.tempHp - absorbed);
  setHp(ctx, creature, to, by);
  const beyond = amount - absorbed - (creature.hp - to);
  const deeper = beyond > 0 ? ctx.system.combat.overflow?.(ctx, id, beyond) : undefined;
  if (!ctx.isWorded) return UNWORDED;
  const text = compact([
    healthWords(ctx.system).change(creature, to),
    absorbed > 0 && `${absorbed} temp`,
    deeper,
  ]).join(', ');
  return { text, line: { label: `${creature.name}: ${text}`, value: String(amount), tone: 'harm' } };
}

/** Gives hit points back. It is one part of `heal`. */
export function restoreHp<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  amount: number,
  by: string | null,
): HpChange {
  const creature = ctx.creature(id);
  const to = clamp(creature.hp + amount, creature.hp, creature.maxHp);
  setHp(ctx, creature, to, by);
  if (!ctx.isWorded) return UNWORDED;
  const text = healthWords(ctx.system).change(creature, to);
  return {
    text,
    line: { label: `${creature.name}: ${text}`, value: String(to - creature.hp), tone: 'heal' },
  };
}

export function setLife<Sheet>(ctx: StepContext<Sheet>, id: string, to: Life): void {
  const creature = ctx.creature(id);
  if (to === creature.life) return;
  const before = conditionsOf(ctx.system, creature);
  ctx.emit({ type: 'lifeChanged', creature: id, from: creature.life, to });
  // Death is no waking, so it leaves nothing of what the hit points had given.
  leaveBehind(ctx, id, to === 'dead' ? before.filter(({ effect }) => effect) : before);
  if (ctx.isWorded) {
    const now =
      to === 'up' ? 'conscious again' : (ctx.system.combat.derivedStatuses(ctx.creature(id))[0] ?? to);
    ctx.tell({ text: `${creature.name} is ${now}`, tone: to === 'up' ? 'heal' : 'harm', about: [id] });
  }
  endUnsustained(ctx);
}

/** Applies whatever a creature's hit points now mean in this game. */
export function settleLife<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  setLife(ctx, id, ctx.system.combat.lifeAt(ctx.creature(id), ctx.state.house));
}

/** As `settleLife`, but harm never leaves a creature better off than the DM had set it. */
export function settleHarm<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.creature(id);
  const life = ctx.system.combat.lifeAt(creature, ctx.state.house);
  if (LIVES.indexOf(life) > LIVES.indexOf(creature.life)) setLife(ctx, id, life);
}
