import { upperFirst } from 'es-toolkit';
import type { Effect } from '../model/effect';
import type { Line } from '../model/log-entry';
import { normalized } from '../util/text';
import type { StepContext } from './context';
import { dealDamage } from './damage';
import { damageNoun, ongoingTypeOf } from './damage-types';
import { rollAmount } from './health';

function takeDamageFrom<Sheet>(ctx: StepContext<Sheet>, id: string, effect: Effect): void {
  const { name, life, effects } = ctx.creature(id);
  // Earlier damage may have dropped whoever held this effect in place.
  if (!effect.ongoing || life === 'dead' || !effects.some((each) => each.id === effect.id)) return;
  const rolled = rollAmount(ctx, effect.ongoing, {
    purpose: `ongoing ${effect.id}`,
    subject: id,
    label: `${upperFirst(effect.name)} on ${name}`,
  });
  dealOngoingDamage(ctx, id, effect, rolled);
}

export function dealOngoingDamage<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  effect: Pick<Effect, 'name' | 'source' | 'ongoingType'>,
  { total, lines }: { total: number; lines: Line[] },
): void {
  const type = ongoingTypeOf(ctx.system, ctx.state, effect);
  const typeInWords = type && !normalized(effect.name).includes(type) ? ` ${damageNoun(type)}` : '';
  dealDamage(ctx, {
    target: id,
    parts: [{ amount: total, lines, type: type ?? 'physical' }],
    by: effect.source,
    entry: `${typeInWords}, ${effect.name}`,
  });
}

export function takeOngoingDamage<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  for (const effect of ctx.creature(id).effects)
    if (effect.ongoing) ctx.because(effect, () => takeDamageFrom(ctx, id, effect));
  ctx.system.combat.takeConditionDamage?.(ctx, id);
}
