/** Attacking: one accuracy roll is judged against each target, which then takes the Hit, Solid hit or Miss line. */

import { upperFirst } from 'es-toolkit';
import type { Rolled } from '../../../dice/evaluate';
import type { Creature } from '../../../model/creature';
import type { Line, LogEntry } from '../../../model/log-entry';
import { bonusLines, diceLine, totalLine, totalOf } from '../../../rules/breakdown';
import { judgeFaces } from '../../../rules/called-dice';
import { decree } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import type { Bonus } from '../../../rules/system/rolls';
import { formatNumber } from '../../../util/text';
import { houseRules, THREE_DICE } from '../house';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { wasStopped } from '../statuses';
import type { Ability } from './ability';
import { incidental, type AbilityUse } from './ability-use';
import { accuracyBonuses, isHit, isSolid, outcomeOf, VERDICTS, type Outcome } from './accuracy';
import type { EffectApplier } from './effect-applier';
import { playGear } from './gear-triggers';
import { readLine, type Part } from './phrases';
import type { Resolver } from './resolver';
import { offerImmediates } from './triggers';

interface Judged {
  outcome: Outcome;
  total?: number;
  evasion: number;
  lines: Line[];
}

const lineFor = ({ hit, solid, miss }: Ability, outcome: Outcome): Part[] =>
  isHit(outcome) ? [...hit, ...(isSolid(outcome) ? solid : [])] : miss;

/** `roll` is the outcome itself where the DM has decreed one. */
function judge(
  ctx: StepContext<Sheet>,
  abilityUse: AbilityUse,
  roll: Rolled | Outcome,
  bonuses: Bonus[],
  against: string,
  evasion: number,
): Judged {
  if (typeof roll === 'string') return { outcome: roll, evasion, lines: [] };
  const total = roll.total + totalOf(bonuses);
  return {
    outcome: judgeFaces(ctx, roll, (faces) => outcomeOf(abilityUse, faces, total, evasion)),
    total,
    evasion,
    lines: [
      diceLine('Accuracy', roll),
      ...bonusLines(bonuses),
      totalLine(`Against ${against} ${formatNumber(evasion)}`, total),
    ],
  };
}

function report(
  ctx: StepContext<Sheet>,
  { actor, ability }: AbilityUse,
  name: string,
  about: string[],
  { outcome, total, evasion, lines }: Judged,
): LogEntry {
  if (total !== undefined)
    ctx.emit({ type: 'rolled', roll: { total, success: isHit(outcome), margin: total - evasion } });
  const score = total === undefined ? 'by decree' : `${formatNumber(total)} vs ${formatNumber(evasion)}`;
  return {
    text: `${actor.name} ${isHit(outcome) ? 'hits' : 'misses'} ${name}${ability.role === 'basic attack' ? '' : ` with ${ability.name}`}`,
    aside: outcome === 'critical miss' ? 'three ones' : score,
    verdict: VERDICTS[outcome],
    about: [actor.id, ...about],
    breakdown: [lines],
  };
}

function offerAround(
  resolver: Resolver,
  timing: Ability['timing'],
  attacker: string,
  target: Creature<Sheet>,
  outcome: Outcome,
): void {
  const { ctx } = resolver;
  const { id } = target;
  if (timing === 'reaction') offerImmediates(resolver, 'attacked', timing, id, attacker);
  if (!isHit(outcome)) return offerImmediates(resolver, 'is-missed', timing, id, attacker);
  offerImmediates(resolver, 'is-hit', timing, id, attacker);
  if (timing === 'action') offerImmediates(resolver, 'damaged', timing, id, attacker);
  for (const ally of ctx.state.creatures) {
    if (ally.side === target.side && ally.id !== id)
      offerImmediates(resolver, 'ally-hit', timing, ally.id, attacker, id);
  }
  offerImmediates(resolver, 'hits', timing, attacker, id);
  if (isSolid(outcome)) offerImmediates(resolver, 'solid-hit', timing, attacker, id);
}

/** One accuracy roll serves every target. Says whether it hit anything. */
export function strike(resolver: Resolver, abilityUse: AbilityUse, applier: EffectApplier): boolean {
  const { ctx } = resolver;
  const { actor, ability, options, defence, reach } = abilityUse;
  if (options.outcome) decree(ctx);
  const roll =
    options.outcome ??
    ctx.roll(THREE_DICE, {
      purpose: 'accuracy',
      subject: actor.id,
      label: `${actor.name}’s accuracy`,
      bonus: () => totalOf(accuracyBonuses(ctx.state, abilityUse, abilityUse.targets[0])),
    });
  const judgeNow = (id: string): Judged => {
    const target = ctx.creature(id);
    const bonuses = accuracyBonuses(ctx.state, { ...abilityUse, actor: ctx.creature(actor.id) }, target);
    const { evasion } = guardAgainst(target, defence, ctx.state.house, reach);
    return judge(ctx, abilityUse, roll, bonuses, `${upperFirst(defence)} evasion`, evasion);
  };

  const outcomes: Outcome[] = [];
  for (const target of abilityUse.targets) {
    const before = ctx.creature(actor.id);
    offerAround(resolver, 'action', actor.id, target, judgeNow(target.id).outcome);
    if (wasStopped(ctx, before)) break;
    // Judged again, since an immediate action can raise a defence and so turn a hit into a miss.
    const judged = judgeNow(target.id);
    const { outcome } = judged;
    outcomes.push(outcome);
    applier.onCreature(target.id, lineFor(ability, outcome), {
      outcome,
      logEntry: report(ctx, abilityUse, target.name, [target.id], judged),
    });
    playGear(resolver, abilityUse, target, outcome);
    offerAround(resolver, 'reaction', actor.id, target, outcome);
  }
  for (const { id, name, defence: evasion } of abilityUse.scenery) {
    const bonuses = accuracyBonuses(ctx.state, abilityUse);
    const judged = judge(ctx, abilityUse, roll, bonuses, 'its defence', evasion);
    outcomes.push(judged.outcome);
    applier.onScenery(id, lineFor(ability, judged.outcome), {
      outcome: judged.outcome,
      logEntry: report(ctx, abilityUse, name, [], judged),
    });
  }
  if (outcomes.includes('critical miss')) {
    const fumble = incidental({
      ...abilityUse,
      ability: { ...ability, name: 'a critical miss' },
      options: {},
    });
    resolver.applyLine(fumble, actor.id, readLine(houseRules(ctx.state.house).criticalMiss));
  }
  return outcomes.some(isHit);
}
