import type { Values } from '../../forms/values';
import { findCreature, inTurnOrder, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { secretStepAsCause } from '../../rules/inheriting';
import type { Action } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { counted, namesOf } from '../../util/text';
import { ATTACK_OPTIONS, leadAgainst, makeAttacks, whyCannotAttack } from './attack';
import { BLOW_OPTIONS } from './blows';
import { changeCombatState, combatStateOf, type Plan } from './combat-state';
import { engagedWith, finderFor, isWithinReach, setEngaged, walk, wayTo } from './ground';
import { gaitFor, isLeaving, plotWayOut, wayOut } from './leaving';
import { bearDown, meet } from './meeting';
import { pointsText } from './moving';
import { SEGMENT_ZERO, spareMovement } from './options';
import { allowanceFor, breakOff, chargeBonuses, planText } from './phased';
import type { Fighter, Sheet } from './sheet';
import { workMagic } from './spells';

/** The first, in initiative order, whose phased action ends in this round. */
export const nextDue = (state: PlayState<Sheet>): Fighter | undefined =>
  inTurnOrder(state).find((each) => combatStateOf(each).plan?.rounds === 1 && each.life === 'up');

/** Whether a foe who has closed with a mover since it set off stops it. */
function isWaylaid(ctx: StepContext<Sheet>, mover: Fighter, plan: Plan): boolean {
  const foes = engagedWith(ctx.state, mover).filter(({ id }) => !plan.targets.includes(id));
  if (foes.length === 0) return false;
  const choices = [
    { value: 'stopped', label: 'It is interrupted' },
    { value: 'no', label: 'It carries on' },
  ];
  const detail = `${namesOf(foes)} ${foes.length === 1 ? 'has' : 'have'} closed with it first.`;
  return (
    ctx.ask({
      key: `waylaid ${mover.id}`,
      about: mover.id,
      label: `Is ${mover.name}’s ${planText(ctx.state, plan)} interrupted?`,
      detail,
      choices,
    }) === 'stopped'
  );
}

function closeIn(ctx: StepContext<Sheet>, mover: Fighter, plan: Plan, options: Values): void {
  const { id, name } = mover;
  const target = findCreature(ctx.state, plan.targets[0] ?? null);
  if (!target) return breakOff(ctx, id, 'given up');
  if (isWaylaid(ctx, mover, plan)) return breakOff(ctx, id, 'interrupted');

  const allowance = allowanceFor(mover, plan.kind);
  const route = mover.at
    ? finderFor(ctx.state, mover, allowance).asFarAsItGoes(wayTo(ctx.state, mover, target, allowance))
    : undefined;
  if (route && !walk(ctx, id, route)) return breakOff(ctx, id, 'interrupted');
  const arrives = isWithinReach(ctx.state, ctx.creature(id), target);
  // Less than one step's worth is all that can be left over by one who falls short in the open.
  const retained = route && !arrives ? Math.min(1, allowance - route.cost) : 0;
  changeCombatState(ctx, id, { retained });
  ctx.tell({
    text: `${name} ${arrives ? 'reaches' : 'falls short of'} ${target.name}`,
    ...(route && { aside: pointsText(route.cost) }),
    about: [id, target.id],
  });
  if (!arrives && !leadAgainst(ctx.state, ctx.creature(id), target, options).weapon.launch) return;

  if (arrives && !meet(ctx, ctx.creature(id), target, plan)) return;
  if (ctx.creature(id).life !== 'up') return breakOff(ctx, id, 'interrupted');
  if (arrives) setEngaged(ctx, id, target.id, true);
  const [now, struck] = [ctx.creature(id), ctx.creature(target.id)];
  if (combatStateOf(now).arms) return;
  if (struck.life !== 'up')
    return ctx.tell({ text: `${struck.name} has fallen already`, about: [struck.id] });
  const hindrance = whyCannotAttack(ctx.state, now, struck, options);
  if (hindrance) return ctx.tell({ text: hindrance.slice(0, -1), about: [id, target.id] });
  changeCombatState(ctx, id, { arms: 'used' });
  const hit = makeAttacks(
    ctx,
    id,
    [struck],
    plan.kind === 'charge' ? 'one' : 'half',
    options,
    arrives ? chargeBonuses(ctx.state.house, options) : [],
  );
  if (hit && arrives && options.overbear) bearDown(ctx, ctx.creature(id), ctx.creature(target.id));
}

function offerPursuit(ctx: StepContext<Sheet>, foe: Fighter, mover: Fighter): void {
  const points = spareMovement(foe);
  const route =
    foe.at &&
    points > 0 &&
    finderFor(ctx.state, foe, points).asFarAsItGoes(wayTo(ctx.state, foe, mover, points));
  if (!route || route.path.length === 0) return;
  const choices = [
    { value: 'follow', label: 'Follow' },
    { value: 'no', label: 'Let it go' },
  ];
  const detail = `It has ${counted(points, 'point')} of movement left.`;
  if (
    ctx.ask({
      key: `follow ${foe.id}`,
      about: foe.id,
      label: `Does ${foe.name} follow ${mover.name}?`,
      detail,
      choices,
    }) === 'no'
  )
    return;
  if (!walk(ctx, foe.id, route)) return;
  const keepsUp = isWithinReach(ctx.state, ctx.creature(foe.id), mover);
  ctx.tell({
    text: `${foe.name} follows, and ${keepsUp ? 'keeps up' : 'falls behind'}`,
    aside: pointsText(route.cost),
    about: [foe.id, mover.id],
  });
}

function getAway(ctx: StepContext<Sheet>, mover: Fighter, plan: Plan, options: Values): void {
  const { id, name } = mover;
  const foes = engagedWith(ctx.state, mover);
  if (options.strike && foes.length > 0 && !combatStateOf(mover).arms) {
    changeCombatState(ctx, id, { arms: 'used' });
    makeAttacks(ctx, id, foes, 'half', options);
  }
  const route = mover.at ? wayOut(ctx, ctx.creature(id), plan) : undefined;
  if (route && !walk(ctx, id, route)) return breakOff(ctx, id, 'interrupted');
  for (const foe of foes) setEngaged(ctx, id, foe.id, false);
  ctx.tell({
    text: `${name} ${plan.kind === 'flee' ? 'flees' : 'breaks off'}`,
    ...(route && { aside: pointsText(route.cost) }),
    about: [id],
  });
  for (const foe of foes) offerPursuit(ctx, ctx.creature(foe.id), ctx.creature(id));
}

/** Carries out a creature's phased action, if it has one that is due. `given` adds to the options that it was declared with. */
export function resolvePlan(ctx: StepContext<Sheet>, id: string | null, given: Values = {}): void {
  const fighter = findCreature(ctx.state, id);
  const plan = fighter && combatStateOf(fighter).plan;
  if (plan?.rounds !== 1 || fighter?.life !== 'up') return;
  const attacks = plan.kind === 'engage' || plan.kind === 'charge' || plan.options.strike === true;
  const adjusted = attacks ? ctx.adjustments(`phased ${fighter.id}`, `${fighter.name}’s`, BLOW_OPTIONS) : {};
  const options = { ...plan.options, ...given, ...adjusted };
  ctx.rename(`${fighter.name}’s ${planText(ctx.state, plan)}`);
  // Its plotted way is no longer drawn, since the mover is about to leave it behind.
  changeCombatState(ctx, fighter.id, { plan: { ...plan, path: [] } });
  if (plan.kind === 'engage' || plan.kind === 'charge') closeIn(ctx, fighter, plan, options);
  else if (isLeaving(plan)) getAway(ctx, fighter, plan, options);
  else {
    ctx.tell({
      text: `${fighter.name} completes the ${planText(ctx.state, plan)}`,
      about: [fighter.id],
    });
    const targets = plan.targets.flatMap((target) => findCreature(ctx.state, target) ?? []);
    const cause = plan.secretStep === undefined ? undefined : secretStepAsCause(plan.secretStep);
    if (plan.kind === 'cast') ctx.because(cause, () => workMagic(ctx, fighter, targets, options));
  }
  changeCombatState(ctx, fighter.id, { plan: undefined });
}

export const resolve: Action<Sheet> = {
  key: 'resolve',
  label: 'Resolve with…',
  help: 'Carries out a phased action with a modifier or a decree, or a disengagement or a flight to the tile that you pick. Ending the turn in segment 0 carries it out as it was declared.',
  shortcut: 'Shift+A',
  targeted: false,
  options: ATTACK_OPTIONS,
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
    const path = tiles.length > 0 ? plotWayOut(ctx, actor, plan.kind, plan.options, tiles) : plan.path;
    changeCombatState(ctx, actor.id, { plan: { ...plan, path, rounds: 1 } });
    resolvePlan(ctx, actor.id, options);
  },
};
