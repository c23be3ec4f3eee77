/** Rolls an attack: the roll to hit, the second roll that makes a natural 20 a critical, and the damage. */

import type { Line } from '../../model/log-entry';
import { bonusLines, makeRoll, totalLine, totalOf } from '../../rules/breakdown';
import { decree } from '../../rules/test';
import type { StepContext } from '../../rules/context';
import { hurt, settleHarm } from '../../rules/health';
import { houseValue } from '../../rules/system/house-rules';
import { formatNumber, signed } from '../../util/text';
import {
  armourOf,
  hasCriticals,
  lands,
  neededToHit,
  planAttack,
  UNARMOURED,
  type AttackOptions,
  type AttackPlan,
} from './attack-plan';
import { checkForFumble, sufferFumble } from './fumble';
import { HOUSE } from './house';
import type { Combatant, Sheet } from './sheet';

interface ToHit {
  face: number;
  total: number;
  hits: boolean;
  lines: Line[];
}

function rollToHit(
  ctx: StepContext<Sheet>,
  actor: Combatant,
  target: Combatant,
  plan: AttackPlan,
  purpose: 'attack' | 'second roll',
): ToHit {
  const needed = neededToHit(target);
  const need = `${formatNumber(needed)} or more`;
  const { total, dice, lines } = makeRoll(ctx, plan.toHit, {
    purpose,
    subject: actor.id,
    label: `${actor.name}’s ${purpose}`,
    detail:
      purpose === 'attack'
        ? `A total of ${need} hits ${target.name}.`
        : `A natural 20. Another total of ${need} doubles the damage.`,
  });
  const face = dice[0]?.face ?? 0;
  const hits = lands(face, plan, needed, ctx.state.house);
  const against =
    purpose === 'attack'
      ? `Needs ${formatNumber(needed)} (${UNARMOURED}, AC ${signed(totalOf(armourOf(target)))})`
      : `Second roll, which ${hits ? 'confirms' : 'does not confirm'}`;
  const natural =
    hits === total >= needed ? [] : [{ label: `A natural ${face} always ${hits ? 'hits' : 'misses'}` }];
  return { face, total, hits, lines: [...lines, totalLine(against, total), ...natural] };
}

function rollDamage(
  ctx: StepContext<Sheet>,
  actor: Combatant,
  { damage }: AttackPlan,
  critical: boolean,
): { total: number; lines: Line[] } {
  const { house } = ctx.state;
  const twice = critical && houseValue(house, HOUSE.criticalDiceTwice);
  const rolls = (twice ? ['damage', 'damage again'] : ['damage']).map((purpose) =>
    makeRoll(
      ctx,
      { dice: damage.dice, bonuses: [] },
      {
        purpose,
        subject: actor.id,
        label: `${actor.name}’s ${purpose}`,
        bonus: () => (critical ? 0 : totalOf(damage.bonuses)),
      },
    ),
  );
  const dice = rolls.map(({ total }) => ({ label: 'The dice again, for the critical', value: total }));
  const bonuses = critical
    ? [
        ...(twice ? [] : dice),
        ...damage.bonuses.map(({ label, value }) => ({ label: `${label}, doubled`, value: value * 2 })),
      ]
    : damage.bonuses;
  const rolled = totalOf([...dice, ...bonuses]);
  const least = houseValue(house, HOUSE.leastDamage);
  return {
    total: Math.max(least, rolled),
    lines: [
      ...rolls.flatMap(({ lines }) => lines),
      ...bonusLines([
        ...bonuses,
        { label: `House default: at least ${least}`, value: Math.max(0, least - rolled) },
      ]),
    ],
  };
}

export function rollAttack(
  ctx: StepContext<Sheet>,
  actor: Combatant,
  target: Combatant,
  options: AttackOptions,
): void {
  const { house } = ctx.state;
  const { outcome } = options;
  const plan = planAttack(actor, house, options);
  const needed = neededToHit(target);
  const about = [actor.id, target.id];
  const { face, total, hits, lines } = rollToHit(ctx, actor, target, plan, 'attack');
  const success = outcome ? outcome === 'hit' || outcome === 'critical' : hits;
  const naturalsCount = !outcome && hasCriticals(actor, house);
  if (outcome) decree(ctx);
  ctx.emit({ type: 'rolled', roll: { total, success, margin: total - needed } });

  if (success) {
    const second = naturalsCount && face === 20 ? rollToHit(ctx, actor, target, plan, 'second roll') : null;
    const critical = outcome === 'critical' || second?.hits === true;
    const damage = rollDamage(ctx, actor, plan, critical);
    const change = hurt(ctx, target.id, damage.total, actor.id);
    ctx.tell({
      text: `${actor.name} ${critical ? 'critically hits' : 'hits'} ${target.name} for ${damage.total}`,
      aside: change.text,
      verdict: critical ? 'Critical' : 'Hit',
      about,
      breakdown: [lines, ...(second ? [second.lines] : []), [...damage.lines, change.line]],
    });
    settleHarm(ctx, target.id);
  } else {
    const aside = `${formatNumber(total)} vs ${formatNumber(needed)}`;
    ctx.tell({
      text: `${actor.name} misses ${target.name}`,
      aside,
      verdict: 'Miss',
      about,
      breakdown: [lines],
    });
  }
  if (outcome === 'fumble') sufferFumble(ctx, actor);
  else if (naturalsCount && face === 1) checkForFumble(ctx, actor);
}
