import { upperFirst } from 'es-toolkit';
import { readNumber } from '../forms/fields';
import type { Creature } from '../model/creature';
import type { ChosenDuration, Duration, Edge, Effect } from '../model/effect';
import { everyoneIn, stageOf } from '../model/state';
import { readTime, ROUND } from '../model/time';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { effectDetails, findStatus, leaveBehind } from './conditions';
import type { StepContext } from './context';
import { damageNoun, ongoingTypeOf } from './damage-types';
import { dealDamage, rollAmount } from './health';
import type { Fact } from './registered';
import { areRoundsRunning, expiryAfter, expiryOf, hasRunOut, runsOutAt } from './timed-effects';

export const LONGEST_CONDITION_NAME = 40;
export const MOST_TURNS = 999;
const MOST_EFFECTS = 50;

export function endEffectsWhere<Sheet>(
  ctx: StepContext<Sheet>,
  isOver: (effect: Effect, bearer: Creature) => boolean,
): void {
  for (const bearer of everyoneIn(ctx.state)) {
    for (const effect of bearer.effects) {
      if (!isOver(effect, bearer)) continue;
      ctx.emit({ type: 'effectEnded', creature: bearer.id, effect: effect.id });
      const leaves = findStatus(ctx.system.combat.statuses, effect.name)?.leaves;
      ctx.tell({
        text: `${upperFirst(effect.name)} ends on ${bearer.name}`,
        ...(leaves && { aside: `now ${leaves}` }),
        about: [bearer.id],
      });
      if (leaves) leaveBehind(ctx, bearer.id, [{ name: effect.name, effect }]);
    }
  }
}

export function countDownEffects<Sheet>(ctx: StepContext<Sheet>, whoseTurn: string): void {
  for (const bearer of ctx.state.creatures) {
    for (const { id, duration } of bearer.effects) {
      if (duration.kind !== 'turn' || duration.creature !== whoseTurn || duration.turns === 0) continue;
      ctx.emit({ type: 'effectCounted', creature: bearer.id, effect: id, turns: duration.turns - 1 });
    }
  }
}

export function endDueEffects<Sheet>(ctx: StepContext<Sheet>, whoseTurn: string, edge: Edge): void {
  endEffectsWhere(ctx, (effect) => {
    const { duration } = effect;
    return duration.kind === 'turn'
      ? duration.creature === whoseTurn && duration.edge === edge && duration.turns === 0
      : runsOutAt(ctx.state, effect, whoseTurn, edge);
  });
}

/** Runs as the clock moves, and after every command, since the end of a fight also ends its last round. */
export function endExpiredEffects<Sheet>(ctx: StepContext<Sheet>): void {
  endEffectsWhere(ctx, (effect) => hasRunOut(ctx.state, effect));
}

function takeDamageFrom<Sheet>(ctx: StepContext<Sheet>, id: string, effect: Effect): void {
  const { name, life } = ctx.creature(id);
  if (!effect.ongoing || life === 'dead') return;
  const { total, lines } = rollAmount(ctx, effect.ongoing, {
    purpose: `ongoing ${effect.id}`,
    subject: id,
    label: `${upperFirst(effect.name)} on ${name}`,
  });
  const type = ongoingTypeOf(ctx.system, ctx.state, effect);
  const typeInWords = type && !normalized(effect.name).includes(type) ? ` ${damageNoun(type)}` : '';
  dealDamage(ctx, id, {
    amount: total,
    lines,
    type: type ?? 'physical',
    by: effect.source,
    wording: `${typeInWords}, ${effect.name}`,
  });
}

export function takeOngoingDamage<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  for (const effect of ctx.creature(id).effects) ctx.because(effect, () => takeDamageFrom(ctx, id, effect));
}

/** Rounds outside a fight run on the clock. Where it is nobody's turn, they end with a turn of the bearer. */
function roundsByTheClock<Sheet>({ state }: StepContext<Sheet>, count: number, bearer: Creature): Duration {
  const seconds = ROUND * readNumber('The number of rounds', String(count), 1, MOST_TURNS);
  const { clock, turn = { creature: bearer.id, edge: 'end' } } = expiryAfter(state, seconds);
  return { kind: 'lasting', expiry: { clock, turn } };
}

/** Rounds that are given in a fight end with that fight at the latest. */
export function durationFor<Sheet>(
  ctx: StepContext<Sheet>,
  chosen: ChosenDuration,
  bearer: Creature,
): Duration {
  const { active } = ctx.state.fight;
  const tiedTo = (id: string, edge: Edge, turns: number): Duration => ({
    kind: 'turn',
    edge,
    creature: id,
    creatureName: ctx.creature(id).name,
    turns,
  });
  if (chosen.kind === 'lasting' || chosen.kind === 'fight') return { kind: chosen.kind };
  if (chosen.kind === 'time')
    return { kind: 'lasting', expiry: expiryAfter(ctx.state, readTime(chosen.time)) };
  if (chosen.kind === 'rounds' && !areRoundsRunning(ctx.state))
    return roundsByTheClock(ctx, chosen.count, bearer);
  if (stageOf(ctx.state) === 'ended') refuse('The fight is over, so there are no turns to count.');
  if (chosen.kind === 'this-turn') return tiedTo(active ?? refuse('It is nobody’s turn yet.'), 'end', 0);
  const count = readNumber('The number of turns', String(chosen.count), 1, MOST_TURNS);
  if (chosen.kind === 'turn') return tiedTo(chosen.creature ?? bearer.id, chosen.edge, count);
  return active === null ? tiedTo(bearer.id, 'end', count) : tiedTo(active, 'start', count);
}

export function requireRoomForEffect({ effects }: Creature): void {
  if (effects.length >= MOST_EFFECTS) refuse(`A creature carries at most ${MOST_EFFECTS} conditions.`);
}

/** Gives an effect and logs it. It replaces an identical one or, for an exclusive status, any of its name. */
export function giveEffect<Sheet>(
  ctx: StepContext<Sheet>,
  bearerId: string,
  given: Omit<Effect, 'id'>,
): void {
  const bearer = ctx.creature(bearerId);
  requireRoomForEffect(bearer);
  const effect: Effect = { ...given, id: ctx.ids.forEffect(bearerId, given.name) };
  const signature = ({ ongoing, ongoingType, duration, modifiers, bond, zone }: Effect): string =>
    JSON.stringify([ongoing, ongoingType, duration, modifiers, bond, zone]);
  const isRepeat = (fact: Fact): boolean =>
    fact.type === 'effectBegan' &&
    fact.creature === bearerId &&
    bearer.effects.includes(fact.effect) &&
    fact.effect.name === effect.name &&
    signature(fact.effect) === signature(effect);
  if (ctx.facts.some(isRepeat)) return;
  const exclusive = findStatus(ctx.system.combat.statuses, effect.name)?.exclusive;
  for (const old of bearer.effects) {
    if (normalized(old.name) !== normalized(effect.name)) continue;
    if (exclusive || signature(old) === signature(effect))
      ctx.emit({ type: 'effectEnded', creature: bearerId, effect: old.id });
  }
  ctx.emit({ type: 'effectBegan', creature: bearerId, effect });
  const turn = effect.duration.kind === 'turn' ? effect.duration : expiryOf(effect)?.turn;
  const tiedTo = turn ? [turn.creature] : [];
  const details = effectDetails(ctx.system, ctx.state, effect);
  ctx.tell({
    text: [`${upperFirst(effect.name)} on ${bearer.name}`, ...details].join(', '),
    about: [...new Set([bearerId, ...tiedTo, ...(effect.source === null ? [] : [effect.source])])],
  });
}
