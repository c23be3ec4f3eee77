import type { StepContext } from '../../../rules/context';
import type { Use } from '../../../rules/system/actions';
import { reasonAgainst } from '../../../util/refusal';
import { provoke } from '../opportunity-attack';
import type { Sheet } from '../sheet';
import { incapacityOf, wasStopped } from '../statuses';
import { rollStealth } from '../stealth';
import { landObject } from '../thrown-object';
import { openZone } from '../zones';
import type { Ability } from './ability';
import { abilityUseOf, type AbilityUse } from './ability-use';
import { unload } from './arms';
import { EffectApplier } from './effect-applier';
import { requireReady, targetingObjections, whyOutOfReach } from './legality';
import { takeStance } from './parts';
import { attempt, strike } from './strike';
import { offerImmediates } from './triggers';
import { spendUse, targetedKey } from './uses';

/** Lets foes and targets cut in before the roll. Gives the deed as it then stands, or null where it is stopped. */
function afterInterruptions(ctx: StepContext<Sheet>, abilityUse: AbilityUse): AbilityUse | null {
  const { actor, targets, range, area } = abilityUse;
  const factsBefore = ctx.facts.length;
  if (abilityUse.reach === 'ranged') provoke(ctx, actor.id, `${actor.name} attacks at range`);
  for (const { id } of targets) offerImmediates(ctx, 'attacked', 'action', id, actor.id);
  if (ctx.facts.length === factsBefore) return abilityUse;

  const now = ctx.creature(actor.id);
  const stillThere = targets
    .map(({ id }) => ctx.creature(id))
    .filter(
      (target) =>
        area ||
        !whyOutOfReach(ctx.state, now, range, target) ||
        targets.some((was) => was.id === target.id && whyOutOfReach(ctx.state, actor, range, was)),
    );
  if (wasStopped(ctx, actor) || (stillThere.length === 0 && targets.length > 0)) {
    ctx.tell({ text: `${actor.name}’s attack comes to nothing`, about: [actor.id] });
    return null;
  }
  return { ...abilityUse, actor: now, targets: stillThere };
}

/** Plays an ability whose action has been paid for. Every ability goes through here, general or a creature's own. */
export function carryOut(ctx: StepContext<Sheet>, ability: Ability, use: Use<Sheet>): void {
  const { id } = use.actor;
  const opening = abilityUseOf(ctx.state, ability, use);
  requireReady(ctx, opening);
  new EffectApplier(ctx, opening).onCreature(id, ability.first, { outcome: 'hit' });
  const aimed =
    ability.first.length > 0
      ? abilityUseOf(ctx.state, ability, { ...use, actor: ctx.creature(id) })
      : opening;
  for (const objection of targetingObjections(ctx.state, aimed)) ctx.forbid(objection);

  const isCheck = ability.vs === 'difficulty';
  const isAttack = ability.attack !== null && !isCheck;
  const reliable = ability.keywords.includes('reliable');
  if (!reliable) spendUse(ctx, id, ability);
  const abilityUse = isAttack ? afterInterruptions(ctx, aimed) : aimed;
  if (!abilityUse) return;

  const applier = new EffectApplier(ctx, abilityUse);
  const reaches = abilityUse.targets.length + abilityUse.scenery.length > 0;
  if (!reaches && ability.zone.length === 0)
    ctx.tell({ text: `${ability.name} catches nobody`, about: [id] });
  const tookEffect = isCheck
    ? attempt(ctx, abilityUse, applier)
    : !isAttack || (reaches && strike(ctx, abilityUse, applier));
  if (reliable && tookEffect) spendUse(ctx, id, ability);

  const effect = ability.keywords.includes('stance') ? takeStance(ctx, abilityUse) : ability.effect;
  for (const target of abilityUse.targets) {
    applier.onCreature(target.id, effect, { outcome: 'hit' });
    if (ability.keywords.includes('once')) ctx.setCounter(target, targetedKey(ability), 1);
  }
  for (const thing of abilityUse.scenery) applier.onScenery(thing.id, effect, { outcome: 'hit' });
  if (abilityUse.targets.length === 0) {
    const own = effect.filter(({ self, kind }) => self || kind === 'reminder' || kind === 'shift');
    applier.onCreature(id, own, { outcome: 'hit' });
  }
  landObject(ctx, abilityUse);
  if (ability.zone.length > 0) openZone(ctx, abilityUse);
  if (abilityUse.arms) unload(ctx, abilityUse.actor, abilityUse.arms);
  if (isAttack || abilityUse.arms) rollStealth(ctx, id, abilityUse.options);
}

/** Plays an ability that costs nothing and is aimed at one creature, as in an attack of opportunity. */
export function useAgainst(
  ctx: StepContext<Sheet>,
  ability: Ability,
  actor: string,
  target: string,
  options: Use<Sheet>['options'] = {},
): void {
  carryOut(ctx, ability, useOn(ctx, actor, target, options));
}

export const useOn = (
  ctx: StepContext<Sheet>,
  actor: string,
  target: string,
  options: Use<Sheet>['options'] = {},
): Use<Sheet> => ({
  actor: ctx.creature(actor),
  targets: [ctx.creature(target)],
  scenery: [],
  tiles: [],
  options,
});

/** Whether the ability could be used so with no rule broken. */
export function isOpenTo(ctx: StepContext<Sheet>, ability: Ability, use: Use<Sheet>): boolean {
  const trial = ctx.trial();
  const check = (): void => {
    const abilityUse = abilityUseOf(ctx.state, ability, use);
    requireReady(trial, abilityUse);
    for (const objection of targetingObjections(ctx.state, abilityUse)) trial.forbid(objection);
  };
  return !incapacityOf(use.actor) && reasonAgainst(check) === null;
}
