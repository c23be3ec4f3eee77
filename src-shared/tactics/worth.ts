/** The expected worth of a use to its user's side, in hit points. It comes from the kernel's plans, and only ranks choices. */

import type { Part, PartOf } from '../model/activity';
import { areEnemies, type Creature } from '../model/creature';
import { isSolid, succeeds } from '../model/outcome';
import {
  attackTest,
  causeOf,
  halvedIn,
  halvedLanding,
  mitigationOf,
  partsThatApply,
  PLAINLY,
  planDamage,
  provisoHolds,
  saveOf,
  thenSaveOf,
  tagsOf,
} from '../rules/activity/plans';
import { changedUse, impliesTarget } from '../rules/activity/use';
import { damageTaken, type DamagePart } from '../rules/damage';
import { roomForHarm } from '../rules/tracks';
import { saveTest } from '../rules/saves';
import { covers } from '../rules/space';
import { concentrationOf } from '../rules/sustained';
import type { ActivityUse, Landing } from '../rules/system/activities';
import { chanceOf, outcomesOf } from '../rules/test-odds';
import { canAfford, stepsIn, useAt, type Outlook } from './outlook';
import { harmOf, harmOfEffect, meanOf, TURNS } from './part-worth';

/** The least worth of an attack that deals damage, since a lucky roll can get through what an average one cannot. */
export const LEAST_DAMAGE = 0.1;
/** Damage beyond a creature's hit points only makes its fall surer. */
const OVERKILL = 0.25;
/** An outcome that is rarer than this is taken to do what the one below it does. */
const RARE = 0.1;
/** A zone is expected to catch each creature in it so many times. */
const VISITS = 2;
/** The odds of a test whose dice are too unwieldy to count. */
const EVEN = [{ ...PLAINLY, chance: 0.5 }];

/** One use on one creature. What a use does to its own user counts for only one of its targets. */
interface Weighing<Sheet> {
  outlook: Outlook<Sheet>;
  use: ActivityUse<Sheet>;
  target: Creature<Sheet>;
  countsUser: boolean;
}

function damageTo<Sheet>(
  { outlook: { system, state, targets }, use }: Weighing<Sheet>,
  bearer: Creature<Sheet>,
  parts: readonly PartOf<'damage'>[],
  landing: Landing,
  share: number,
): number {
  if (parts.length === 0) return 0;
  const isBeaten = bearer.life !== 'up' && areEnemies(bearer, use.actor) && !targets.includes(bearer);
  if (isBeaten) return 0;
  const expected: DamagePart[] = [];
  for (const part of parts) {
    const plan = planDamage(system, state, use, part, parts, landing);
    expected.push({
      amount: meanOf(plan.roll) * (part.times ?? 1) * share,
      type: plan.type,
      true: plan.true,
    });
  }
  const { dealt } = damageTaken(system, state, bearer, {
    parts: expected,
    tags: tagsOf(system, use, landing),
    mitigate: mitigationOf(system, state, use, bearer),
  });
  const felt = Math.min(dealt, Math.max(1, roomForHarm(bearer, expected[0]?.type)));
  return Math.max(use.activity.test === 'attack' ? LEAST_DAMAGE : 0, felt + (dealt - felt) * OVERKILL);
}

function lineWorth<Sheet>(
  weighing: Weighing<Sheet>,
  line: readonly Part[] | undefined,
  landing: Landing = PLAINLY,
): number {
  if (!line) return 0;
  const { outlook, use, target, countsUser } = weighing;
  const { system, state, actor } = outlook;
  const damage: PartOf<'damage'>[] = [];
  let toTarget = 0;
  let toUser = 0;
  for (const part of partsThatApply(system, state, use, line, target, landing)) {
    if (part.self && !countsUser) continue;
    if (part.self)
      toUser +=
        part.kind === 'damage'
          ? damageTo(weighing, actor, [part], PLAINLY, 1)
          : harmOf(outlook, use, part, actor);
    else if (part.kind === 'damage') damage.push(part);
    else if (part.kind === 'half')
      toTarget += damageTo(weighing, target, halvedIn(use, line), halvedLanding(landing), 0.5);
    else toTarget += harmOf(outlook, use, part, target);
  }
  toTarget += damageTo(weighing, target, damage, landing, 1);
  return (areEnemies(target, actor) ? toTarget : -toTarget) - toUser;
}

function thenSaveWorth<Sheet>(weighing: Weighing<Sheet>, landing: Landing = PLAINLY): number {
  const { outlook, use, target } = weighing;
  const activity = thenSaveOf(use.activity);
  if (!activity || !provisoHolds(outlook.system, outlook.state, use, activity.only, target, landing))
    return 0;
  return testWorth({ ...weighing, use: changedUse(use, { activity, isIncidental: true }) });
}

function attackWorth<Sheet>(weighing: Weighing<Sheet>): number {
  const { outlook, use, target } = weighing;
  const { hit, critical, miss } = use.activity;
  let worth = 0;
  let missing = 1;
  let onHit: number | undefined;
  for (const landing of outcomesOf(attackTest(outlook.system, outlook.state, use, target)) ?? EVEN) {
    if (!succeeds(landing.outcome)) continue;
    if (onHit === undefined || landing.chance >= RARE)
      onHit = lineWorth(weighing, hit, landing) + thenSaveWorth(weighing, landing);
    worth +=
      landing.chance * (onHit + (isSolid(landing.outcome) ? lineWorth(weighing, critical, landing) : 0));
    missing -= landing.chance;
  }
  return worth + missing * lineWorth(weighing, miss);
}

/** The lines that depend on the test, and the zone, whose save is the activity's. */
function testWorth<Sheet>(weighing: Weighing<Sheet>): number {
  const { outlook, use, target } = weighing;
  const { system, state } = outlook;
  const { test, hit, miss, zone } = use.activity;
  const inZone = VISITS * lineWorth(weighing, zone);
  if (test !== 'save') return inZone + (test === 'attack' ? attackWorth(weighing) : 0);
  const saving =
    chanceOf(
      saveTest(system, state, target, saveOf(system.combat.activities.terms, use), {}, causeOf(system, use)),
    ) ?? 0.5;
  return (
    (1 - saving) * (lineWorth(weighing, hit) + thenSaveWorth(weighing) + inZone) +
    saving * lineWorth(weighing, miss)
  );
}

function sequenceWorth<Sheet>({ outlook, use, target }: Weighing<Sheet>): number {
  const steps = stepsIn(outlook, use.activity);
  let worth = 0;
  for (const activity of new Set(steps)) {
    if (!canAfford(outlook, activity)) continue;
    const bearer = impliesTarget(outlook.system.combat.activities.terms, activity) ? outlook.actor : target;
    const times = steps.filter((step) => step === activity).length;
    worth += times * worthOf(outlook, useAt(outlook, { activity, options: {} }, bearer), bearer);
  }
  return worth;
}

export function worthOf<Sheet>(
  outlook: Outlook<Sheet>,
  use: ActivityUse<Sheet>,
  target: Creature<Sheet>,
  countsUser: boolean = true,
): number {
  const { first, effect, sequence, only } = use.activity;
  if (!provisoHolds(outlook.system, outlook.state, use, only, target)) return 0;
  const weighing = { outlook, use, target, countsUser };
  const worth =
    (first && countsUser ? lineWorth({ ...weighing, target: outlook.actor }, first) : 0) +
    (sequence ? sequenceWorth(weighing) : 0) +
    testWorth(weighing) +
    lineWorth(weighing, effect);
  return outlook.weights.adjust?.(use, worth, target) ?? worth;
}

/** The worth of all that would end if the creature stopped concentrating. */
export function concentrationWorth<Sheet>(outlook: Outlook<Sheet>): number {
  const { state, actor, targets } = outlook;
  const held = concentrationOf(actor);
  if (!held) return 0;
  let worth = 0;
  for (const bearer of state.creatures)
    for (const effect of bearer.life === 'up' ? bearer.effects : []) {
      if (effect.heldBy?.effect !== held.id) continue;
      const { zone } = effect;
      worth += TURNS * harmOfEffect(outlook, effect, bearer) * (areEnemies(bearer, actor) ? 1 : -1);
      for (const target of targets) {
        if (!zone || !covers(zone.tiles, target)) continue;
        const use = useAt(outlook, { activity: zone.activity, options: {} }, target);
        worth += VISITS * lineWorth({ outlook, use, target, countsUser: false }, zone.activity.zone);
      }
    }
  return Math.max(0, worth);
}
