/** An attack: one roll is judged against each target, which then takes the line for its outcome. */

import type { Activity, Part, Timing, Trigger } from '../../model/activity';
import { areAllies, type Creature } from '../../model/creature';
import type { Effect } from '../../model/effect';
import type { Modifier } from '../../model/modifier';
import { isSolid, succeeds, type Outcome } from '../../model/outcome';
import type { StepContext } from '../context';
import { endEarly } from '../effects';
import { incapacityOf } from '../repertoire';
import { ATTACK_SHARES, reportShare, ruledShare, settle } from '../shares';
import { distanceBetween } from '../space';
import type { ActivityUse } from '../system/activities';
import type { Test, TestDice, TestResult } from '../system/tests';
import { breakdownOf, judgeTest, recordTest, rollTest, scoreOf, verdictOf } from '../test';
import type { EffectApplier, Report } from './effect-applier';
import { attackTest } from './plans';
import { canAnyoneReact, react, type Occasion, type Play } from './reactions';
import { rollThenSave } from './saving';
import { changedUse, isBasicAttack, type AnyUse } from './use';

export const lineFor = ({ hit = [], critical, miss = [] }: Activity, outcome: Outcome): readonly Part[] =>
  succeeds(outcome) ? (critical && isSolid(outcome) ? [...hit, ...critical] : hit) : miss;

/** Whether an interruption has left a creature unable to go on, when it was able `before`. */
export const wasStopped = <Sheet>(ctx: StepContext<Sheet>, before: Creature<Sheet>): boolean =>
  !incapacityOf(ctx.system, before) && incapacityOf(ctx.system, ctx.creature(before.id)) !== undefined;

function headlineOf<Sheet>(
  { actor, activity }: AnyUse<Sheet>,
  target: string,
  hits: boolean,
  dealt: number | null,
): string {
  const means = actor && !isBasicAttack(activity) ? ` with ${activity.name}` : '';
  const damage = dealt === null ? '' : `${hits ? ' for' : ', but deals'} ${dealt}`;
  return `${(actor ?? activity).name} ${hits ? 'hits' : 'misses'} ${target}${means}${damage}`;
}

function reportOf<Sheet>(use: AnyUse<Sheet>, name: string, about: string[], result: TestResult): Report {
  const hits = succeeds(result.outcome);
  return (dealt) => ({
    text: use.headline?.(name, hits, dealt) ?? headlineOf(use, name, hits, dealt),
    aside: scoreOf(result),
    verdict: verdictOf(result),
    about: use.actor ? [use.actor.id, ...about] : about,
    breakdown: breakdownOf(result),
  });
}

function isInMelee<Sheet>(
  { system }: StepContext<Sheet>,
  use: ActivityUse<Sheet>,
  target: Creature,
): boolean {
  const distance = distanceBetween(system.combat.movement, use.actor, target) ?? 0;
  return use.reach === 'melee' && (use.range !== null || distance <= 1);
}

/** Sets off the triggers of one attack on one target. `target` is as it stood before the attack. */
function reactAround<Sheet>(
  ctx: StepContext<Sheet>,
  play: Play,
  attack: ActivityUse<Sheet>,
  timing: Timing,
  target: Creature<Sheet>,
  outcome: Outcome,
  hitsDespite?: Occasion<Sheet>['hitsDespite'],
): void {
  const { id } = target;
  const attacker = attack.actor.id;
  const toTarget = (on: Trigger): void =>
    react(ctx, play, { on, timing, owner: id, other: attacker, attack, hitsDespite });
  const toAttacker = (on: Trigger): void =>
    react(ctx, play, { on, timing, owner: attacker, other: id, attack });
  if (timing !== 'action') toTarget('attacked');
  if (!succeeds(outcome)) return toTarget('is-missed');
  toTarget('is-hit');
  if (timing === 'action') toTarget('damaged');
  for (const ally of ctx.state.creatures)
    if (ally.id !== id && areAllies(ally, target))
      react(ctx, play, {
        on: 'ally-hit',
        timing,
        owner: ally.id,
        other: attacker,
        ally: id,
        attack,
        hitsDespite,
      });
  toAttacker('hits');
  if (isSolid(outcome)) toAttacker('solid-hit');
  if (target.life === 'up' && ctx.creature(id).life !== 'up') toAttacker('fells');
  if (isInMelee(ctx, attack, target)) toTarget('struck');
}

/** Whether these modifiers on its target would make an attack harder, and its dice would hit all the same. */
function hitsDespite<Sheet>(
  ctx: StepContext<Sheet>,
  use: ActivityUse<Sheet>,
  target: Creature<Sheet>,
  dice: TestDice | null,
  modifiers: Modifier[],
): boolean {
  const guard: Effect = {
    id: '',
    name: '',
    source: null,
    ongoing: null,
    duration: { kind: 'fight' },
    modifiers,
  };
  const judgedOn = (each: Creature<Sheet>): TestResult =>
    judgeTest(ctx, attackTest(ctx.system, ctx.state, use, each), dice);
  const guarded = judgedOn({ ...target, effects: [...target.effects, guard] });
  return succeeds(guarded.outcome) && guarded.margin < judgedOn(target).margin;
}

/** Rolls once for every target, and gives the ids of those that it hit. */
export function rollAttack<Sheet>(
  ctx: StepContext<Sheet>,
  play: Play,
  use: AnyUse<Sheet>,
  applier: EffectApplier<Sheet>,
): string[] {
  const { system } = ctx;
  const { activities } = system.combat;
  const { activity, targets, scenery } = use;
  const by = use.actor?.id ?? null;
  const testOn = (id: string): Test => {
    const now = use.actor && ctx.creature(use.actor.id);
    return attackTest(
      system,
      ctx.state,
      use.actor && now && now !== use.actor ? changedUse(use, { actor: now }) : use,
      ctx.creature(id),
    );
  };
  const testsOnScenery = scenery.map((thing) =>
    use.actor ? activities.attackScenery?.(ctx.state, use, thing) : undefined,
  );
  const stateAtFirst = ctx.state;
  const first = targets[0] ? testOn(targets[0].id) : testsOnScenery[0];
  const { attackRoll: purpose = 'attack' } = activities.terms;
  const usual = { purpose, subject: by, label: `${(use.actor ?? activity).name}’s ${purpose}` };
  const request = use.requestFor?.(usual, 'attack') ?? usual;
  const dice = first ? rollTest(ctx, first, request) : null;
  // The option that decrees an outcome is for all targets alike, so an area takes a ruling for each as well.
  const isArea = !!activity.area && !use.isIncidental;
  const judged = (id: string): TestResult =>
    judgeTest(ctx, first && id === targets[0]?.id && ctx.state === stateAtFirst ? first : testOn(id), dice);

  const results: TestResult[] = [];
  const hit: string[] = [];
  for (const target of targets) {
    const watched = use.actor && !use.isIncidental && canAnyoneReact(ctx, use.actor.id, target.id) && use;
    const ruled = isArea ? ruledShare(ctx, request.purpose, target, ATTACK_SHARES) : undefined;
    if (watched) {
      const before = ctx.creature(watched.actor.id);
      const { outcome } = settle(judged(target.id), ATTACK_SHARES, ruled).result;
      reactAround(ctx, play, watched, 'action', target, outcome, (modifiers) =>
        hitsDespite(ctx, watched, ctx.creature(target.id), dice, modifiers),
      );
      if (wasStopped(ctx, before)) break;
    }
    // It is judged afresh, since a reaction can raise a defence and so turn a hit into a miss.
    const settled = settle(judged(target.id), ATTACK_SHARES, ruled);
    const result = (use.actor && activities.confirm?.(ctx, use, settled.result)) || settled.result;
    const attacked = ctx.creature(target.id);
    results.push(result);
    if (succeeds(result.outcome)) hit.push(target.id);
    recordTest(ctx, result, by);
    const report = reportOf(use, target.name, [target.id], result);
    applier.onCreature(target.id, lineFor(activity, result.outcome), result, (dealt) => {
      if (!isArea) return report(dealt);
      const row = { creature: target.id, name: purpose, purpose: request.purpose, by, isArea, dealt };
      return reportShare(ctx, row, ATTACK_SHARES, { ...settled, result }, report(dealt));
    });
    endEarly(ctx, attacked, 'attacked');
    if (succeeds(result.outcome)) rollThenSave(ctx, use, target.id, result);
    if (watched)
      for (const timing of ['automatic', 'reaction'] as const)
        reactAround(ctx, play, watched, timing, target, result.outcome);
  }
  for (const [place, thing] of scenery.entries()) {
    const test = testsOnScenery[place];
    const result = test && judgeTest(ctx, test, dice);
    if (result) {
      results.push(result);
      recordTest(ctx, result, by);
    }
    if (!result || succeeds(result.outcome)) hit.push(thing.id);
    applier.onScenery(
      thing,
      lineFor(activity, result?.outcome ?? 'success'),
      result,
      result && reportOf(use, thing.name, [], result),
    );
  }
  if (use.actor) activities.afterAttack?.(ctx, use, results);
  return hit;
}
