/** Segment 0, in which phased actions are resolved in initiative order. */
import { findCreature, inTurnOrder, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { secretStepAsCause } from '../../rules/inheriting';
import { defineAction } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { counted, namesOf } from '../../util/text';
import { askWhether } from './ask';
import { makeAttacks, primaryGripAgainst, whyCannotAttack } from './attack';
import { askResponse, resolveOverbear } from './charge-response';
import { pointsText } from './combat-move';
import { SEGMENT_ZERO, spareMovement } from './combat-options';
import { changeCombatState, combatStateOf, isClosing, isLeaving, type Plan } from './combat-state';
import { gaitFor, plotWayOut, wayOut } from './disengage-and-flee';
import { chargeBonuses, shareFor } from './engage-and-charge';
import { engagedWith, isWithinReach, setEngaged } from './engagement';
import { finderFor, walk, wayTo } from './movement';
import { adjustmentsFor, ATTACK_FIELDS, type AttackOptions, type PlanOptions } from './option-fields';
import { allowanceFor, endPlanEarly, planText } from './phased-actions';
import type { Fighter, Sheet } from './sheet';
import { completeSpell } from './spells';

/** The first creature, in initiative order, whose phased action ends in this round. */
export const nextDue = (state: PlayState<Sheet>): Fighter | undefined =>
  inTurnOrder(state).find((each) => combatStateOf(each).plan?.rounds === 1 && each.life === 'up');

/** Asks whether a mover is interrupted by a foe that has engaged it since it declared. */
function isIntercepted(ctx: StepContext<Sheet>, mover: Fighter, plan: Plan): boolean {
  const foes = engagedWith(ctx.state, mover).filter(({ id }) => !plan.targets.includes(id));
  if (foes.length === 0) return false;
  return askWhether(ctx, mover, {
    key: 'waylaid',
    label: `Is ${mover.name}’s ${planText(ctx.state, plan)} interrupted?`,
    detail: `${namesOf(foes)} ${foes.length === 1 ? 'has' : 'have'} closed with it first.`,
    choices: { stopped: 'It is interrupted', no: 'It carries on' },
  });
}

function resolveEngage(ctx: StepContext<Sheet>, mover: Fighter, plan: Plan, options: PlanOptions): void {
  const { id, name } = mover;
  const target = findCreature(ctx.state, plan.targets[0] ?? null);
  if (!target) return endPlanEarly(ctx, id, 'given up');
  if (isIntercepted(ctx, mover, plan)) return endPlanEarly(ctx, id, 'interrupted');

  const allowance = allowanceFor(mover, plan.kind);
  const route = mover.at
    ? finderFor(ctx.state, mover, allowance).asFarAsItGoes(wayTo(ctx.state, mover, target, allowance))
    : undefined;
  if (route && !walk(ctx, id, route)) return endPlanEarly(ctx, id, 'interrupted');
  const arrives = isWithinReach(ctx.state, ctx.creature(id), target);
  // A mover that falls short retains its unused movement, which in the open is less than one step.
  const retained = route && !arrives ? Math.min(1, allowance - route.cost) : 0;
  changeCombatState(ctx, id, { retained });
  ctx.tell({
    text: `${name} ${arrives ? 'reaches' : 'falls short of'} ${target.name}`,
    ...(route && { aside: pointsText(route.cost) }),
    about: [id, target.id],
  });
  if (!arrives && !primaryGripAgainst(ctx.state, ctx.creature(id), target, options).weapon.launch) return;

  if (arrives && !askResponse(ctx, ctx.creature(id), target, plan)) return;
  if (ctx.creature(id).life !== 'up') return endPlanEarly(ctx, id, 'interrupted');
  if (arrives) setEngaged(ctx, id, target.id, true);
  const now = ctx.creature(id);
  const struck = ctx.creature(target.id);
  if (combatStateOf(now).arms) return;
  if (struck.life !== 'up')
    return ctx.tell({ text: `${struck.name} has fallen already`, about: [struck.id] });
  const objection = whyCannotAttack(ctx.state, now, struck, options);
  if (objection) return ctx.tell({ text: objection.slice(0, -1), about: [id, target.id] });
  changeCombatState(ctx, id, { arms: 'used' });
  const bonuses = arrives ? chargeBonuses(ctx.state.house, options) : [];
  const hit = makeAttacks(ctx, id, [struck], shareFor(plan.kind), options, bonuses);
  if (hit && arrives && options.overbear) resolveOverbear(ctx, ctx.creature(id), ctx.creature(target.id));
}

function offerPursuit(ctx: StepContext<Sheet>, foe: Fighter, mover: Fighter): void {
  const points = spareMovement(foe);
  if (!foe.at || points === 0) return;
  const route = finderFor(ctx.state, foe, points).asFarAsItGoes(wayTo(ctx.state, foe, mover, points));
  if (route.path.length === 0) return;
  const follows = askWhether(ctx, foe, {
    key: 'follow',
    label: `Does ${foe.name} follow ${mover.name}?`,
    detail: `It has ${counted(points, 'point')} of movement left.`,
    choices: { follow: 'Follow', no: 'Let it go' },
  });
  if (!follows || !walk(ctx, foe.id, route)) return;
  const keepsUp = isWithinReach(ctx.state, ctx.creature(foe.id), mover);
  ctx.tell({
    text: `${foe.name} follows, and ${keepsUp ? 'keeps up' : 'falls behind'}`,
    aside: pointsText(route.cost),
    about: [foe.id, mover.id],
  });
}

function resolveDisengage(ctx: StepContext<Sheet>, mover: Fighter, plan: Plan, options: PlanOptions): void {
  const { id, name } = mover;
  const foes = engagedWith(ctx.state, mover);
  if (options.strike && foes.length > 0 && !combatStateOf(mover).arms) {
    changeCombatState(ctx, id, { arms: 'used' });
    makeAttacks(ctx, id, foes, 'half', options);
    if (ctx.creature(id).life !== 'up') return endPlanEarly(ctx, id, 'interrupted');
  }
  const route = mover.at ? wayOut(ctx, ctx.creature(id), plan) : undefined;
  if (route && !walk(ctx, id, route)) return endPlanEarly(ctx, id, 'interrupted');
  for (const foe of foes) setEngaged(ctx, id, foe.id, false);
  ctx.tell({
    text: `${name} ${plan.kind === 'flee' ? 'flees' : 'breaks off'}`,
    ...(route && { aside: pointsText(route.cost) }),
    about: [id],
  });
  for (const foe of foes) offerPursuit(ctx, ctx.creature(foe.id), ctx.creature(id));
}

/** Carries out a creature's phased action, if one is due. `given` adds to the declared options. */
export function resolvePlan(ctx: StepContext<Sheet>, id: string | null, given: PlanOptions = {}): void {
  const fighter = findCreature(ctx.state, id);
  const plan = fighter && combatStateOf(fighter).plan;
  if (plan?.rounds !== 1 || fighter?.life !== 'up') return;
  const adjusted = isClosing(plan) || plan.options.strike ? adjustmentsFor(ctx, 'phased', fighter) : {};
  const options = { ...plan.options, ...given, ...adjusted };
  ctx.rename(`${fighter.name}’s ${planText(ctx.state, plan)}`);
  // The plotted way is no longer drawn, since the mover is about to leave it behind.
  changeCombatState(ctx, fighter.id, { plan: { ...plan, path: [] } });
  if (isClosing(plan)) resolveEngage(ctx, fighter, plan, options);
  else if (isLeaving(plan)) resolveDisengage(ctx, fighter, plan, options);
  else {
    ctx.tell({ text: `${fighter.name} completes the ${planText(ctx.state, plan)}`, about: [fighter.id] });
    const cause = plan.secretStep === undefined ? undefined : secretStepAsCause(plan.secretStep);
    if (plan.kind === 'cast') ctx.because(cause, () => completeSpell(ctx, fighter, plan));
  }
  changeCombatState(ctx, fighter.id, { plan: undefined });
}

export const resolve = defineAction<Sheet, AttackOptions>({
  key: 'resolve',
  label: 'Resolve with…',
  help: 'Carries out a phased action with a modifier or a decree, or a disengagement or a flight to the tile that you pick. Ending the turn in segment 0 carries it out as it was declared.',
  shortcut: 'Shift+A',
  targeted: false,
  options: ATTACK_FIELDS,
  relevant: (actor, { fight }) => fight.beat === SEGMENT_ZERO && combatStateOf(actor).plan !== undefined,
  aim(_state, actor) {
    const { plan } = combatStateOf(actor);
    return plan && isLeaving(plan) ? { kind: 'path', gait: gaitFor(actor, plan.kind) } : { kind: 'none' };
  },
  perform(ctx, { actor, tiles, options }) {
    const { active, beat } = ctx.state.fight;
    const plan = combatStateOf(actor).plan ?? refuse(`${actor.name} has no phased action under way.`);
    if (actor.life !== 'up') refuse(`${actor.name} is ${actor.life}.`);
    if (beat !== SEGMENT_ZERO || active !== actor.id)
      ctx.forbid(`It is not yet ${actor.name}’s moment in segment 0.`);
    if (tiles.length > 0 && !isLeaving(plan)) refuse('Only a disengagement or a flight goes to a tile.');
    const path = tiles.length > 0 ? plotWayOut(ctx, actor, plan, tiles) : plan.path;
    changeCombatState(ctx, actor.id, { plan: { ...plan, path, rounds: 1 } });
    resolvePlan(ctx, actor.id, options);
  },
});
