import { upperFirst } from 'es-toolkit';
import type { Rolled } from '../../../dice/evaluate';
import { decreedBy } from '../../../features/traps/dungeon-checks';
import { findTraps, searchWith } from '../../../features/traps/searching';
import type { Creature } from '../../../model/creature';
import type { Line, LogEntry } from '../../../model/log-entry';
import { bonusLines, diceLine, makeRoll, totalLine, totalOf } from '../../../rules/breakdown';
import { judgeFaces } from '../../../rules/called-dice';
import { decree, settleCheck } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import { houseValue } from '../../../rules/system/house-rules';
import type { Bonus } from '../../../rules/system/rolls';
import { refuse } from '../../../util/refusal';
import { formatNumber } from '../../../util/text';
import { CRITICAL_MISS, THREE_DICE } from '../house';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { wasStopped } from '../statuses';
import type { Ability } from './ability';
import { incidental, type AbilityUse } from './ability-use';
import { accuracyBonuses, checkBonuses, isHit, isSolid, outcomeOf, VERDICTS, type Outcome } from './accuracy';
import { EffectApplier } from './effect-applier';
import { playGear } from './gear-triggers';
import { GENERAL } from './general';
import { readLine, type Part } from './phrases';
import { offerImmediates } from './triggers';

interface Judged {
  outcome: Outcome;
  total?: number;
  evasion: number;
  lines: Line[];
}

export const isBasic = ({ name }: Ability): boolean => name === GENERAL.attack.card.name;

const lineFor = ({ hit, solid, miss }: Ability, outcome: Outcome): Part[] =>
  isHit(outcome) ? [...hit, ...(isSolid(outcome) ? solid : [])] : miss;

function judge(
  ctx: StepContext<Sheet>,
  abilityUse: AbilityUse,
  rolled: Rolled | null,
  bonuses: Bonus[],
  against: string,
  evasion: number,
): Judged {
  if (!rolled) return { outcome: abilityUse.options.outcome as Outcome, evasion, lines: [] };
  const total = rolled.total + totalOf(bonuses);
  return {
    outcome: judgeFaces(ctx, rolled, (faces) => outcomeOf(abilityUse, faces, total, evasion)),
    total,
    evasion,
    lines: [
      diceLine('Accuracy', rolled),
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
    text: `${actor.name} ${isHit(outcome) ? 'hits' : 'misses'} ${name}${isBasic(ability) ? '' : ` with ${ability.name}`}`,
    aside: outcome === 'critical miss' ? 'three ones' : score,
    verdict: VERDICTS[outcome],
    about: [actor.id, ...about],
    breakdown: [lines],
  };
}

function offerAround(
  ctx: StepContext<Sheet>,
  timing: Ability['timing'],
  attacker: string,
  target: Creature<Sheet>,
  outcome: Outcome,
): void {
  const { id } = target;
  if (timing === 'reaction') offerImmediates(ctx, 'attacked', timing, id, attacker);
  if (!isHit(outcome)) return offerImmediates(ctx, 'is-missed', timing, id, attacker);
  offerImmediates(ctx, 'is-hit', timing, id, attacker);
  if (timing === 'action') offerImmediates(ctx, 'damaged', timing, id, attacker);
  for (const ally of ctx.state.creatures) {
    if (ally.side === target.side && ally.id !== id)
      offerImmediates(ctx, 'ally-hit', timing, ally.id, attacker, id);
  }
  offerImmediates(ctx, 'hits', timing, attacker, id);
  if (isSolid(outcome)) offerImmediates(ctx, 'solid-hit', timing, attacker, id);
}

/** One accuracy roll serves every target. Says whether it hit anything. */
export function strike(ctx: StepContext<Sheet>, abilityUse: AbilityUse, applier: EffectApplier): boolean {
  const { actor, ability, options, defence, reach } = abilityUse;
  if (options.outcome) decree(ctx);
  const rolled = options.outcome
    ? null
    : ctx.roll(THREE_DICE, {
        purpose: 'accuracy',
        subject: actor.id,
        label: `${actor.name}’s accuracy`,
        bonus: () => totalOf(accuracyBonuses(ctx.state, abilityUse, abilityUse.targets[0])),
      });
  const judgeNow = (id: string): Judged => {
    const [target, now] = [ctx.creature(id), { ...abilityUse, actor: ctx.creature(actor.id) }];
    const { evasion } = guardAgainst(target, defence, ctx.state.house, reach);
    return judge(
      ctx,
      abilityUse,
      rolled,
      accuracyBonuses(ctx.state, now, target),
      `${upperFirst(defence)} evasion`,
      evasion,
    );
  };

  const outcomes: Outcome[] = [];
  for (const target of abilityUse.targets) {
    const before = ctx.creature(actor.id);
    offerAround(ctx, 'action', actor.id, target, judgeNow(target.id).outcome);
    if (wasStopped(ctx, before)) break;
    // Judged again, since an immediate action can raise a defence and so turn the blow.
    const judged = judgeNow(target.id);
    const { outcome } = judged;
    outcomes.push(outcome);
    applier.onCreature(target.id, lineFor(ability, outcome), {
      outcome,
      logEntry: report(ctx, abilityUse, target.name, [target.id], judged),
    });
    playGear(ctx, abilityUse, target, outcome);
    offerAround(ctx, 'reaction', actor.id, target, outcome);
  }
  for (const { id, name, defence: evasion } of abilityUse.scenery) {
    const judged = judge(
      ctx,
      abilityUse,
      rolled,
      accuracyBonuses(ctx.state, abilityUse),
      'its defence',
      evasion,
    );
    outcomes.push(judged.outcome);
    applier.onScenery(id, lineFor(ability, judged.outcome), {
      outcome: judged.outcome,
      logEntry: report(ctx, abilityUse, name, [], judged),
    });
  }
  if (outcomes.includes('critical miss')) {
    const penalty = readLine(String(houseValue(ctx.state.house, CRITICAL_MISS)));
    const fumble = incidental({
      ...abilityUse,
      ability: { ...ability, name: 'a critical miss' },
      options: {},
    });
    new EffectApplier(ctx, fumble).onCreature(actor.id, penalty, { outcome: 'hit' });
  }
  return outcomes.some(isHit);
}

/** An ability rolled against a difficulty. Its hit line is success, and its miss line failure. */
export function attempt(ctx: StepContext<Sheet>, abilityUse: AbilityUse, applier: EffectApplier): boolean {
  const { actor, ability, options } = abilityUse;
  const { difficulty, outcome } = options;
  const searches = ability.name === GENERAL.insight.card.name;
  if (difficulty === undefined && !searches) refuse(`Give the difficulty of ${ability.name}.`);
  const label = `${actor.name}’s ${ability.name}`;
  const roll = makeRoll(
    ctx,
    { dice: THREE_DICE, bonuses: checkBonuses(abilityUse) },
    { purpose: 'check', subject: actor.id, label },
  );
  const checkRoll = { ...roll, ...decreedBy(options) };
  if (difficulty === undefined) {
    if (outcome) decree(ctx);
    const found = searchWith(ctx, actor, checkRoll, label);
    if (found === 0) ctx.tell({ text: 'No trap is found', about: [] });
    return found > 0;
  }
  const margin = settleCheck(ctx, roll, Number(difficulty), label, [actor.id], outcome);
  if (searches) findTraps(ctx, actor.id, checkRoll);
  const success = margin >= 0;
  for (const { id } of abilityUse.targets)
    applier.onCreature(id, success ? ability.hit : ability.miss, {
      outcome: success ? 'hit' : 'miss',
      margin,
    });
  return success;
}
