import { upperFirst } from 'es-toolkit';
import { areAllies, type Creature } from '../model/creature';
import type { EarlyEnd, Edge } from '../model/duration';
import type { Effect } from '../model/effect';
import { everyoneIn, findCreature } from '../model/state';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { effectDetails, findStatus, leaveBehind } from './conditions';
import type { StepContext } from './context';
import type { Fact } from './registered';
import { expiryOf, hasRunOut, runsOutAt } from './timed-effects';

export const LONGEST_CONDITION_NAME = 40;
const MOST_EFFECTS = 50;

/** What ends on the dead is no news, so the log leaves it out unless the DM has asked for it. */
export function endEffectsWhere<Sheet>(
  ctx: StepContext<Sheet>,
  isOver: (effect: Effect, bearer: Creature) => boolean,
  tellsOfTheDead: boolean = false,
): void {
  for (const bearer of everyoneIn(ctx.state)) {
    for (const effect of bearer.effects) {
      if (!isOver(effect, bearer)) continue;
      ctx.emit({ type: 'effectEnded', creature: bearer.id, effect: effect.id });
      const leaves = findStatus(ctx.system.combat.statuses, effect.name)?.leaves;
      if (ctx.isWorded && (tellsOfTheDead || bearer.life !== 'dead'))
        ctx.tell({
          text: `${upperFirst(effect.name)} ends on ${bearer.name}`,
          ...(leaves && { aside: `now ${leaves}` }),
          about: [bearer.id],
        });
      if (leaves) leaveBehind(ctx, bearer.id, [{ name: effect.name, effect }]);
    }
  }
}

/** Ends those of a creature's effects that this cuts short. `before` is how it stood, so that what it has just got stays. */
export function endEarly<Sheet>(ctx: StepContext<Sheet>, before: Creature, on: EarlyEnd): void {
  for (const { id, endsOn } of before.effects)
    if (endsOn === on) endEffectsWhere(ctx, (effect) => effect.id === id);
}

/** Ends what a creature bears only until its giver, or an ally of that one, harms it. */
export function endBetrayed<Sheet>(ctx: StepContext<Sheet>, before: Creature, by: string | null): void {
  for (const { id, endsOn, source } of before.effects) {
    if (endsOn !== 'betrayal') continue;
    const [giver, harmer] = [findCreature(ctx.state, source), findCreature(ctx.state, by)];
    if (giver && harmer && (giver === harmer || areAllies(giver, harmer)))
      endEffectsWhere(ctx, (effect) => effect.id === id);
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

export function requireRoomForEffect({ effects }: Creature): void {
  if (effects.length >= MOST_EFFECTS) refuse(`A creature carries at most ${MOST_EFFECTS} conditions.`);
}

/** Two effects of one name are the same where all of these are. */
const TELLING_KEYS = [
  'ongoing',
  'ongoingType',
  'duration',
  'modifiers',
  'resistances',
  'bond',
  'zone',
  'save',
  'heldBy',
  'endsOn',
  'escapeDc',
  'implies',
  'maxHp',
] as const;
const signatureOf = (effect: Effect): string => JSON.stringify(TELLING_KEYS.map((key) => effect[key]));

/** Gives an effect and logs it. It replaces an identical one or, for an exclusive status, any of its name. */
export function giveEffect<Sheet>(
  ctx: StepContext<Sheet>,
  bearerId: string,
  given: Omit<Effect, 'id'>,
): void {
  const bearer = ctx.creature(bearerId);
  // A condition that the DM names has already been objected to.
  const isImmune = ctx.flags.namesCondition ? undefined : ctx.system.combat.isImmune;
  if (isImmune?.(bearer, given.name))
    return ctx.tell({ text: `${bearer.name} is not ${given.name}`, aside: 'immune', about: [bearerId] });
  requireRoomForEffect(bearer);
  const effect: Effect = Object.assign({}, given, { id: ctx.ids.forEffect(bearerId, given.name) });
  if (isImmune && effect.implies) effect.implies = effect.implies.filter((name) => !isImmune(bearer, name));
  const isRepeat = (fact: Fact): boolean =>
    fact.type === 'effectBegan' &&
    fact.creature === bearerId &&
    bearer.effects.includes(fact.effect) &&
    fact.effect.name === effect.name &&
    signatureOf(fact.effect) === signatureOf(effect);
  if (ctx.hasEmitted('effectBegan') && ctx.facts.some(isRepeat)) return;
  const exclusive = findStatus(ctx.system.combat.statuses, effect.name)?.exclusive;
  for (const old of bearer.effects) {
    if (normalized(old.name) !== normalized(effect.name)) continue;
    if (exclusive || signatureOf(old) === signatureOf(effect))
      ctx.emit({ type: 'effectEnded', creature: bearerId, effect: old.id });
  }
  ctx.emit({ type: 'effectBegan', creature: bearerId, effect });
  if (!ctx.isWorded) return;
  const turn = effect.duration.kind === 'turn' ? effect.duration : expiryOf(effect)?.turn;
  const tiedTo = [turn, effect.heldBy].flatMap((tie) => tie?.creature ?? []);
  const details = effectDetails(ctx.system, ctx.state, effect);
  ctx.tell({
    text: [`${upperFirst(effect.name)} on ${bearer.name}`, ...details].join(', '),
    about: [...new Set([bearerId, ...tiedTo, ...(effect.source === null ? [] : [effect.source])])],
  });
}
