/** What the parts of an activity other than damage do to their bearer, in hit points. Harm is positive, and help negative. */

import { roughMean } from '../dice/mean';
import type { Activity, Part, PartOf } from '../model/activity';
import { copyOfCreature } from '../model/copies';
import { isBloodied, type Creature } from '../model/creature';
import type { Effect } from '../model/effect';
import type { Modifier, Resistance } from '../model/modifier';
import { planAmount } from '../rules/activity/plans';
import { totalOf } from '../rules/breakdown';
import { hasEffect } from '../rules/conditions';
import { partsOf, repertoireOf } from '../rules/repertoire';
import { counterOf } from '../rules/resources';
import { fells, isBurden } from '../rules/tracks';
import type { ActivityUse } from '../rules/system/activities';
import type { DamageRoll } from '../rules/system/tests';
import { clamp } from '../util/clamp';
import type { Outlook } from './outlook';

/** Bringing an ally round comes before any attack. */
export const RESCUE = 1000;
/** For how many turns something that lasts is expected to count. */
export const TURNS = 3;
/** These are shares of a turn: a point on a roll or a defence, a resistance, and a nudge such as a push. */
const POINT = 0.07;
const RESISTANCE = 0.15;
const NUDGE = 0.06;
/** Advantage or disadvantage counts as so many points. */
const EDGE = 3;

type Judge<Sheet> = Pick<Outlook<Sheet>, 'system' | 'weights'>;

export const meanOf = ({ dice, bonuses, least = 0 }: DamageRoll): number =>
  Math.max(least, roughMean(dice) + totalOf(bonuses));

/** A creature's turn is taken to be worth a third of its hit points, so that the weights suit a rat and a dragon. */
const turnOf = ({ maxHp }: Creature): number => clamp(maxHp / 3, 2, 40);

function turnsOf(
  { lasts, saveEnds, whileUserStands, endsOn, escapeDc }: Part,
  { concentration }: Activity,
): number {
  if (endsOn) return 1;
  if (saveEnds || escapeDc !== undefined) return 2;
  if (!lasts) return (concentration ?? whileUserStands) ? TURNS : 1;
  if (lasts.kind === 'rounds' || lasts.kind === 'turn') return Math.min(TURNS, lasts.count ?? 1);
  return lasts.kind === 'this-turn' ? 1 : TURNS;
}

function harmOfModifier<Sheet>(
  { system, weights }: Judge<Sheet>,
  modifier: Modifier,
  bearer: Creature,
): number {
  const { what, amount, dice = '', edge, floor } = modifier;
  const points =
    amount +
    roughMean(dice) +
    (edge ? (edge === 'advantage' ? EDGE : -EDGE) : 0) +
    (floor === undefined ? 0 : 1);
  // About two attacks in three hit.
  if (what === system.combat.activities.terms.figures.damage) return (-points * 2) / 3;
  const share = weights.pointOf?.(what) ?? (what === 'speed' || what === 'initiative' ? 1 / 3 : 1);
  return -points * turnOf(bearer) * POINT * share;
}

const harmOfResistance = ({ weakness }: Resistance, bearer: Creature): number =>
  (weakness ? RESISTANCE : -RESISTANCE) * turnOf(bearer);

const listedHarm = <Sheet>({ weights: { harm } }: Judge<Sheet>, name: string): number | undefined =>
  Object.hasOwn(harm, name) ? harm[name] : undefined;

/** A condition that the game does not know can still put its bearer's passives to work. Otherwise it is a reminder. */
function harmOfCondition<Sheet>(
  judge: Judge<Sheet>,
  name: string,
  bearer: Creature<Sheet>,
): number | undefined {
  const listed = listedHarm(judge, name);
  if (listed !== undefined) return listed * turnOf(bearer);
  let harm: number | undefined;
  for (const passive of repertoireOf(judge.system, bearer.sheet).passives)
    for (const part of partsOf(passive))
      if (part.kind === 'modifier' && part.modifier.while === name)
        harm = (harm ?? 0) + harmOfModifier(judge, part.modifier, bearer);
  return harm;
}

/** Of a condition and those that come with it, the gravest counts. */
function harmOfConditions<Sheet>(
  judge: Judge<Sheet>,
  { name, implies }: { name: string; implies?: readonly string[] },
  bearer: Creature<Sheet>,
): number {
  const own = harmOfCondition(judge, name, bearer) ?? 0;
  return (
    implies?.reduce((most, each) => Math.max(most, harmOfCondition(judge, each, bearer) ?? most), own) ?? own
  );
}

/** Whether a part does nothing in a forecast but leave words for the DM. */
export const isReminder = <Sheet>(judge: Judge<Sheet>, part: Part, user: Creature<Sheet>): boolean =>
  part.kind === 'note' ||
  (part.kind === 'condition' && !part.ongoing && harmOfCondition(judge, part.name, user) === undefined);

/** Whether a part can be a reason to use its activity. */
export const isWeighed = <Sheet>(judge: Judge<Sheet>, part: Part, user: Creature<Sheet>): boolean =>
  part.kind === 'own' || part.kind === 'shift'
    ? listedHarm(judge, part.kind === 'own' ? part.name : part.kind) !== undefined
    : !isReminder(judge, part, user);

/** The harm that an effect does its bearer in each turn. */
export function harmOfEffect<Sheet>(judge: Judge<Sheet>, effect: Effect, bearer: Creature<Sheet>): number {
  let harm = harmOfConditions(judge, effect, bearer) + roughMean(effect.ongoing ?? '');
  for (const modifier of effect.modifiers ?? []) harm += harmOfModifier(judge, modifier, bearer);
  for (const resistance of effect.resistances ?? []) harm += harmOfResistance(resistance, bearer);
  return harm;
}

/** Healing is for the fallen, then for those about to fall, and never for a scratch. */
function reliefOf<Sheet>({ system, state }: Outlook<Sheet>, healed: number, bearer: Creature<Sheet>): number {
  const { hp, maxHp, life } = bearer;
  const gained = Math.min(healed, maxHp - hp);
  if (life !== 'up')
    return system.combat.lifeAt(Object.assign(copyOfCreature(bearer), { hp: hp + gained }), state.house) ===
      'up'
      ? RESCUE + gained
      : gained;
  return isBloodied(bearer) ? gained * (hp * 4 <= maxHp ? 1 : 0.5) : 0;
}

function harmOfCounter({ name, by }: PartOf<'counter'>, bearer: Creature): number {
  const counter = counterOf(bearer, name) ?? { name, left: 0 };
  const { left, rises, max = rises ? Infinity : left } = counter;
  const lost = left - clamp(left + by, 0, Math.max(max, left));
  const harm = isBurden(counter) ? -lost : lost;
  // Using up a track that fells its bearer is worth as much as all of its hit points.
  return fells(counter) ? (harm / max) * bearer.maxHp : harm * NUDGE * turnOf(bearer);
}

export function harmOf<Sheet>(
  outlook: Outlook<Sheet>,
  use: ActivityUse<Sheet>,
  part: Part,
  bearer: Creature<Sheet>,
): number {
  const { system, state, weights } = outlook;
  const { activity } = use;
  if (part.kind === 'heal')
    return -reliefOf(outlook, meanOf(planAmount(system, state, use, part.amount)), bearer);
  if (bearer.life !== 'up') return 0;
  switch (part.kind) {
    case 'temp': {
      const amount = meanOf(planAmount(system, state, use, part.amount));
      return bearer.tempHp * 2 < amount ? (bearer.tempHp - amount) * (isBloodied(bearer) ? 0.75 : 0.5) : 0;
    }
    case 'condition':
      if (weights.has?.(bearer, part.name) ?? hasEffect(bearer, part.name)) return 0;
      return (
        harmOfConditions(outlook, part, bearer) * turnsOf(part, activity) + roughMean(part.ongoing ?? '') * 2
      );
    case 'clear': {
      const effect = bearer.effects.find(({ name }) => name === part.name);
      return effect ? -2 * harmOfEffect(outlook, effect, bearer) : 0;
    }
    case 'modifier':
      return hasEffect(bearer, activity.name)
        ? 0
        : harmOfModifier(outlook, part.modifier, bearer) * turnsOf(part, activity);
    case 'resistance':
      return hasEffect(bearer, activity.name)
        ? 0
        : harmOfResistance(part.resistance, bearer) * turnsOf(part, activity);
    case 'counter':
      return harmOfCounter(part, bearer);
    case 'push':
    case 'pull':
    case 'rough':
      return NUDGE * turnOf(bearer);
    case 'own':
      return (listedHarm(outlook, part.name) ?? 0) * turnOf(bearer);
    default:
      return 0;
  }
}
