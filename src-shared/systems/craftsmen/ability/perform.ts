/** Plays one ability from start to end: its First line, interruptions, the roll, its Effect and any zone. */

import type { StepContext } from '../../../rules/context';
import { provoke } from '../opportunity-attack';
import type { Sheet } from '../sheet';
import { wasStopped } from '../statuses';
import { rollStealth } from '../stealth';
import { landObject } from '../thrown-object';
import { openZone } from '../zones';
import type { Ability } from './ability';
import { abilityUseOf, type AbilityUse, type Declared } from './ability-use';
import { unload } from './arms';
import { rollCheck } from './check';
import { EffectApplier } from './effect-applier';
import { requireReady, targetingObjections, whyOutOfReach } from './legality';
import { takeStance } from './parts';
import type { Resolver } from './resolver';
import { strike } from './strike';
import { offerImmediates } from './triggers';
import { spendUse, targetedKey } from './uses';

/** Offers attacks of opportunity and immediate actions. Gives the use as it then stands, or null if stopped. */
function afterInterruptions(resolver: Resolver, abilityUse: AbilityUse): AbilityUse | null {
  const { ctx } = resolver;
  const { actor, targets, range, area } = abilityUse;
  const factsBefore = ctx.facts.length;
  if (abilityUse.reach === 'ranged') provoke(resolver, actor.id, `${actor.name} attacks at range`);
  for (const { id } of targets) offerImmediates(resolver, 'attacked', 'action', id, actor.id);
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
function carryOut(resolver: Resolver, ability: Ability, use: Declared): void {
  const { ctx } = resolver;
  const { id } = use.actor;
  const opening = abilityUseOf(ctx.state, ability, use);
  requireReady(ctx, opening);
  resolver.applyLine(opening, id, ability.first);
  const aimed =
    ability.first.length > 0
      ? abilityUseOf(ctx.state, ability, { ...use, actor: ctx.creature(id) })
      : opening;
  for (const objection of targetingObjections(ctx.state, aimed)) ctx.forbid(objection);

  const isCheck = ability.vs === 'difficulty';
  const isAttack = ability.attack !== null && !isCheck;
  const { reliable, stance, once } = ability.keywords;
  if (!reliable) spendUse(ctx, id, ability);
  const abilityUse = isAttack ? afterInterruptions(resolver, aimed) : aimed;
  if (!abilityUse) return;

  const applier = new EffectApplier(resolver, abilityUse);
  const reaches = abilityUse.targets.length + abilityUse.scenery.length > 0;
  if (!reaches && ability.zone.length === 0)
    ctx.tell({ text: `${ability.name} catches nobody`, about: [id] });
  const tookEffect = isCheck
    ? rollCheck(ctx, abilityUse, applier)
    : !isAttack || (reaches && strike(resolver, abilityUse, applier));
  if (reliable && tookEffect) spendUse(ctx, id, ability);

  const effect = stance ? takeStance(ctx, abilityUse) : ability.effect;
  for (const target of abilityUse.targets) {
    applier.onCreature(target.id, effect, { outcome: 'hit' });
    if (once) ctx.setCounter(target, targetedKey(ability), 1);
  }
  for (const thing of abilityUse.scenery) applier.onScenery(thing.id, effect, { outcome: 'hit' });
  if (abilityUse.targets.length === 0) {
    const own = effect.filter(({ self, kind }) => self || kind === 'reminder' || kind === 'shift');
    applier.onCreature(id, own, { outcome: 'hit' });
  }
  landObject(ctx, abilityUse);
  if (ability.zone.length > 0) openZone(ctx, abilityUse);
  if (abilityUse.arms) unload(ctx, abilityUse.actor, abilityUse.arms);
  if (isAttack || abilityUse.arms) rollStealth(ctx, id, abilityUse.options.stealth);
}

export function resolverFor(ctx: StepContext<Sheet>): Resolver {
  const resolver: Resolver = {
    ctx,
    carryOut: (ability, use) => carryOut(resolver, ability, use),
    applyLine: (abilityUse, id, line) =>
      new EffectApplier(resolver, abilityUse).onCreature(id, line, { outcome: 'hit' }),
  };
  return resolver;
}
