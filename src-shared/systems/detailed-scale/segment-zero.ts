import type { Ruling } from '../../play/ruling';
import { secretStepAsCause } from '../../play/secrecy/inheriting';
import { findCreature, inTurnOrder, type PlayState, type Values } from '../../play/state';
import type { Action } from '../../play/system';
import { refuse } from '../../refusal';
import { counted, namesOf } from '../../text';
import { ATTACK_OPTIONS, leadAgainst, makeAttacks, whyCannotAttack } from './attack';
import { BLOW_OPTIONS } from './blows';
import { engagedWith, finderFor, isWithinReach, setEngaged, walk, wayTo } from './ground';
import { gaitFor, isLeaving, plotWayOut, wayOut } from './leaving';
import { bearDown, meet } from './meeting';
import { pointsText } from './moving';
import { SEGMENT_ZERO, spareMovement } from './options';
import { allowanceFor, breakOff, chargeBonuses, planText } from './phased';
import { changePosture, postureOf, type Plan } from './posture';
import type { Fighter, Sheet } from './sheet';
import { workMagic } from './spells';

/** The first, in initiative order, whose phased action ends in this round. */
export const nextDue = (state: PlayState<Sheet>): Fighter | undefined =>
  inTurnOrder(state).find((each) => postureOf(each).plan?.rounds === 1 && each.life === 'up');

/** Whether a foe who has closed with a mover since it set off stops it. */
function isWaylaid(ruling: Ruling<Sheet>, mover: Fighter, plan: Plan): boolean {
  const foes = engagedWith(ruling.state, mover).filter(({ id }) => !plan.targets.includes(id));
  if (foes.length === 0) return false;
  const choices = [
    { value: 'stopped', label: 'It is interrupted' },
    { value: 'no', label: 'It carries on' },
  ];
  const detail = `${namesOf(foes)} ${foes.length === 1 ? 'has' : 'have'} closed with it first.`;
  return (
    ruling.ask({
      key: `waylaid ${mover.id}`,
      about: mover.id,
      label: `Is ${mover.name}’s ${planText(ruling.state, plan)} interrupted?`,
      detail,
      choices,
    }) === 'stopped'
  );
}

function closeIn(ruling: Ruling<Sheet>, mover: Fighter, plan: Plan, options: Values): void {
  const { id, name } = mover;
  const target = findCreature(ruling.state, plan.targets[0] ?? null);
  if (!target) return breakOff(ruling, id, 'given up');
  if (isWaylaid(ruling, mover, plan)) return breakOff(ruling, id, 'interrupted');

  const allowance = allowanceFor(mover, plan.kind);
  const route = mover.at
    ? finderFor(ruling.state, mover, allowance).asFarAsItGoes(wayTo(ruling.state, mover, target, allowance))
    : undefined;
  if (route && !walk(ruling, id, route)) return breakOff(ruling, id, 'interrupted');
  const arrives = isWithinReach(ruling.state, ruling.creature(id), target);
  // Less than one step's worth is all that can be left over by one who falls short in the open.
  const retained = route && !arrives ? Math.min(1, allowance - route.cost) : 0;
  changePosture(ruling, id, { retained });
  ruling.tell({
    text: `${name} ${arrives ? 'reaches' : 'falls short of'} ${target.name}`,
    ...(route && { aside: pointsText(route.cost) }),
    about: [id, target.id],
  });
  if (!arrives && !leadAgainst(ruling.state, ruling.creature(id), target, options).weapon.launch) return;

  if (arrives && !meet(ruling, ruling.creature(id), target, plan)) return;
  if (ruling.creature(id).life !== 'up') return breakOff(ruling, id, 'interrupted');
  if (arrives) setEngaged(ruling, id, target.id, true);
  const [now, struck] = [ruling.creature(id), ruling.creature(target.id)];
  if (postureOf(now).arms) return;
  if (struck.life !== 'up')
    return ruling.tell({ text: `${struck.name} has fallen already`, about: [struck.id] });
  const hindrance = whyCannotAttack(ruling.state, now, struck, options);
  if (hindrance) return ruling.tell({ text: hindrance.slice(0, -1), about: [id, target.id] });
  changePosture(ruling, id, { arms: 'used' });
  const hit = makeAttacks(
    ruling,
    id,
    [struck],
    plan.kind === 'charge' ? 'one' : 'half',
    options,
    arrives ? chargeBonuses(ruling.state.house, options) : [],
  );
  if (hit && arrives && options.overbear) bearDown(ruling, ruling.creature(id), ruling.creature(target.id));
}

function offerPursuit(ruling: Ruling<Sheet>, foe: Fighter, mover: Fighter): void {
  const points = spareMovement(foe);
  const route =
    foe.at &&
    points > 0 &&
    finderFor(ruling.state, foe, points).asFarAsItGoes(wayTo(ruling.state, foe, mover, points));
  if (!route || route.path.length === 0) return;
  const choices = [
    { value: 'follow', label: 'Follow' },
    { value: 'no', label: 'Let it go' },
  ];
  const detail = `It has ${counted(points, 'point')} of movement left.`;
  if (
    ruling.ask({
      key: `follow ${foe.id}`,
      about: foe.id,
      label: `Does ${foe.name} follow ${mover.name}?`,
      detail,
      choices,
    }) === 'no'
  )
    return;
  if (!walk(ruling, foe.id, route)) return;
  const keepsUp = isWithinReach(ruling.state, ruling.creature(foe.id), mover);
  ruling.tell({
    text: `${foe.name} follows, and ${keepsUp ? 'keeps up' : 'falls behind'}`,
    aside: pointsText(route.cost),
    about: [foe.id, mover.id],
  });
}

function getAway(ruling: Ruling<Sheet>, mover: Fighter, plan: Plan, options: Values): void {
  const { id, name } = mover;
  const foes = engagedWith(ruling.state, mover);
  if (options.strike && foes.length > 0 && !postureOf(mover).arms) {
    changePosture(ruling, id, { arms: 'used' });
    makeAttacks(ruling, id, foes, 'half', options);
  }
  const route = mover.at ? wayOut(ruling, ruling.creature(id), plan) : undefined;
  if (route && !walk(ruling, id, route)) return breakOff(ruling, id, 'interrupted');
  for (const foe of foes) setEngaged(ruling, id, foe.id, false);
  ruling.tell({
    text: `${name} ${plan.kind === 'flee' ? 'flees' : 'breaks off'}`,
    ...(route && { aside: pointsText(route.cost) }),
    about: [id],
  });
  for (const foe of foes) offerPursuit(ruling, ruling.creature(foe.id), ruling.creature(id));
}

/** Carries out a creature's phased action, if it has one that is due. `given` adds to the options that it was declared with. */
export function resolvePlan(ruling: Ruling<Sheet>, id: string | null, given: Values = {}): void {
  const fighter = findCreature(ruling.state, id);
  const plan = fighter && postureOf(fighter).plan;
  if (plan?.rounds !== 1 || fighter?.life !== 'up') return;
  const attacks = plan.kind === 'engage' || plan.kind === 'charge' || plan.options.strike === true;
  const adjusted = attacks
    ? ruling.adjustments(`phased ${fighter.id}`, `${fighter.name}’s`, BLOW_OPTIONS)
    : {};
  const options = { ...plan.options, ...given, ...adjusted };
  ruling.rename(`${fighter.name}’s ${planText(ruling.state, plan)}`);
  // Its plotted way is no longer drawn, since the mover is about to leave it behind.
  changePosture(ruling, fighter.id, { plan: { ...plan, path: [] } });
  if (plan.kind === 'engage' || plan.kind === 'charge') closeIn(ruling, fighter, plan, options);
  else if (isLeaving(plan)) getAway(ruling, fighter, plan, options);
  else {
    ruling.tell({
      text: `${fighter.name} completes the ${planText(ruling.state, plan)}`,
      about: [fighter.id],
    });
    const targets = plan.targets.flatMap((target) => findCreature(ruling.state, target) ?? []);
    const cause = plan.secretStep === undefined ? undefined : secretStepAsCause(plan.secretStep);
    if (plan.kind === 'cast') ruling.because(cause, () => workMagic(ruling, fighter, targets, options));
  }
  changePosture(ruling, fighter.id, { plan: undefined });
}

export const resolve: Action<Sheet> = {
  key: 'resolve',
  label: 'Resolve with…',
  help: 'Carries out a phased action with a modifier or a decree, or a disengagement or a flight to the tile that you pick. Ending the turn in segment 0 carries it out as it was declared.',
  shortcut: 'Shift+A',
  targeted: false,
  options: ATTACK_OPTIONS,
  relevant: (actor, { fight }) => fight.beat === SEGMENT_ZERO && postureOf(actor).plan !== undefined,
  aim(_state, actor) {
    const { plan } = postureOf(actor);
    return plan && isLeaving(plan) ? { kind: 'path', gait: gaitFor(actor, plan.kind) } : { kind: 'none' };
  },
  perform(ruling, { actor, tiles, options }) {
    const { active, beat } = ruling.state.fight;
    const plan = postureOf(actor).plan ?? refuse(`${actor.name} has no phased action under way.`);
    if (actor.life !== 'up') refuse(`${actor.name} is ${actor.life}.`);
    if (beat !== SEGMENT_ZERO || active !== actor.id)
      ruling.object(`It is not yet ${actor.name}’s moment in segment 0.`);
    if (tiles.length > 0 && !isLeaving(plan)) refuse('Only a disengagement or a flight goes to a tile.');
    const path = tiles.length > 0 ? plotWayOut(ruling, actor, plan.kind, plan.options, tiles) : plan.path;
    changePosture(ruling, actor.id, { plan: { ...plan, path, rounds: 1 } });
    resolvePlan(ruling, actor.id, options);
  },
};
