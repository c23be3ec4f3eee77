import { formulaText } from '../dice/notation';
import { refuse } from '../refusal';
import { capitalised, folded, namesOf } from '../text';
import type { CommandOf, Span } from './commands';
import { conditionNames, effectDetails, findStatus, type Condition } from './conditions';
import { damageNoun, ongoingTypeOf, readDamageType } from './damage-types';
import type { Fact } from './facts';
import { readNumber, readText } from './fields';
import { dealDamage, readAmount, rollAmount } from './health';
import type { Ruling } from './ruling';
import { everyoneIn, stageOf, type Creature, type Duration, type Edge, type Effect } from './state';
import { readTime, ROUND } from './time';
import { areRoundsRunning, expiryAfter, expiryOf, hasRunOut, runsOutAt } from './timed-effects';

export const LONGEST_CONDITION_NAME = 40;
export const MOST_TURNS = 999;
const MOST_EFFECTS = 50;

/** Gives a creature the condition that another leaves behind, as waking leaves it prone. */
export function leaveBehind<Sheet>(
  ruling: Ruling<Sheet>,
  id: string,
  before: readonly Pick<Condition, 'name' | 'effect'>[],
): void {
  for (const ended of before) {
    const name = findStatus(ruling.system.statuses, folded(ended.name))?.leaves;
    if (!name || conditionNames(ruling.system, ruling.creature(id)).includes(name)) continue;
    const effect: Effect = {
      id: ruling.ids.forEffect(id, name),
      name,
      source: null,
      ongoing: null,
      duration: { kind: 'lasting' },
    };
    ruling.because(ended.effect ?? undefined, () =>
      ruling.emit({ type: 'effectBegan', creature: id, effect }),
    );
  }
}

export function endEffectsWhere<Sheet>(
  ruling: Ruling<Sheet>,
  isOver: (effect: Effect, bearer: Creature) => boolean,
): void {
  for (const bearer of everyoneIn(ruling.state)) {
    for (const effect of bearer.effects) {
      if (!isOver(effect, bearer)) continue;
      ruling.emit({ type: 'effectEnded', creature: bearer.id, effect: effect.id });
      const leaves = findStatus(ruling.system.statuses, effect.name)?.leaves;
      ruling.tell({
        text: `${capitalised(effect.name)} ends on ${bearer.name}`,
        ...(leaves && { aside: `now ${leaves}` }),
        about: [bearer.id],
      });
      if (leaves) leaveBehind(ruling, bearer.id, [{ name: effect.name, effect }]);
    }
  }
}

export function countDownEffects<Sheet>(ruling: Ruling<Sheet>, whoseTurn: string): void {
  for (const bearer of ruling.state.creatures) {
    for (const { id, duration } of bearer.effects) {
      if (duration.kind !== 'turn' || duration.creature !== whoseTurn || duration.turns === 0) continue;
      ruling.emit({ type: 'effectCounted', creature: bearer.id, effect: id, turns: duration.turns - 1 });
    }
  }
}

export function endDueEffects<Sheet>(ruling: Ruling<Sheet>, whoseTurn: string, edge: Edge): void {
  endEffectsWhere(ruling, (effect) => {
    const { duration } = effect;
    return duration.kind === 'turn'
      ? duration.creature === whoseTurn && duration.edge === edge && duration.turns === 0
      : runsOutAt(ruling.state, effect, whoseTurn, edge);
  });
}

/** Runs as the clock moves, and after every command, since the end of a fight also ends its last round. */
export function endExpiredEffects<Sheet>(ruling: Ruling<Sheet>): void {
  endEffectsWhere(ruling, (effect) => hasRunOut(ruling.state, effect));
}

function sufferFrom<Sheet>(ruling: Ruling<Sheet>, id: string, effect: Effect): void {
  const { name, life } = ruling.creature(id);
  if (!effect.ongoing || life === 'dead') return;
  const { total, lines } = rollAmount(ruling, effect.ongoing, {
    purpose: `ongoing ${effect.id}`,
    subject: id,
    label: `${capitalised(effect.name)} on ${name}`,
  });
  const type = ongoingTypeOf(ruling.system, ruling.state, effect);
  const typeInWords = type && !folded(effect.name).includes(type) ? ` ${damageNoun(type)}` : '';
  dealDamage(ruling, id, {
    amount: total,
    lines,
    type: type ?? 'physical',
    by: effect.source,
    wording: `${typeInWords}, ${effect.name}`,
  });
}

export function takeOngoingDamage<Sheet>(ruling: Ruling<Sheet>, id: string): void {
  for (const effect of ruling.creature(id).effects)
    ruling.because(effect, () => sufferFrom(ruling, id, effect));
}

/** Rounds that run on by the clock outside a fight. Where it is nobody's turn, they end with one of the bearer's. */
function roundsByTheClock<Sheet>({ state }: Ruling<Sheet>, count: number, bearer: Creature): Duration {
  const seconds = ROUND * readNumber('The number of rounds', String(count), 1, MOST_TURNS);
  const { clock, turn = { creature: bearer.id, edge: 'end' } } = expiryAfter(state, seconds);
  return { kind: 'lasting', expiry: { clock, turn } };
}

/** Rounds that are given in a fight end with that fight at the latest. */
export function durationFor<Sheet>(ruling: Ruling<Sheet>, span: Span, bearer: Creature): Duration {
  const { active } = ruling.state.fight;
  const tiedTo = (id: string, edge: Edge, turns: number): Duration => ({
    kind: 'turn',
    edge,
    creature: id,
    creatureName: ruling.creature(id).name,
    turns,
  });
  if (span.kind === 'lasting' || span.kind === 'fight') return { kind: span.kind };
  if (span.kind === 'time')
    return { kind: 'lasting', expiry: expiryAfter(ruling.state, readTime(span.time)) };
  if (span.kind === 'rounds' && !areRoundsRunning(ruling.state))
    return roundsByTheClock(ruling, span.count, bearer);
  if (stageOf(ruling.state) === 'ended') refuse('The fight is over, so there are no turns to count.');
  if (span.kind === 'this-turn') return tiedTo(active ?? refuse('It is nobody’s turn yet.'), 'end', 0);
  const count = readNumber('The number of turns', String(span.count), 1, MOST_TURNS);
  if (span.kind === 'turn') return tiedTo(span.creature ?? bearer.id, span.edge, count);
  return active === null ? tiedTo(bearer.id, 'end', count) : tiedTo(active, 'start', count);
}

export function requireRoomForEffect({ effects }: Creature): void {
  if (effects.length >= MOST_EFFECTS) refuse(`A creature carries at most ${MOST_EFFECTS} conditions.`);
}

/** Gives an effect and tells of it. It replaces one that it only repeats, and any other of an exclusive kind. */
export function giveEffect<Sheet>(ruling: Ruling<Sheet>, bearerId: string, given: Omit<Effect, 'id'>): void {
  const bearer = ruling.creature(bearerId);
  requireRoomForEffect(bearer);
  const effect: Effect = { ...given, id: ruling.ids.forEffect(bearerId, given.name) };
  const essence = ({ ongoing, ongoingType, duration, modifiers, bond, zone }: Effect): string =>
    JSON.stringify([ongoing, ongoingType, duration, modifiers, bond, zone]);
  const isRepeat = (fact: Fact): boolean =>
    fact.type === 'effectBegan' &&
    fact.creature === bearerId &&
    bearer.effects.includes(fact.effect) &&
    fact.effect.name === effect.name &&
    essence(fact.effect) === essence(effect);
  if (ruling.facts.some(isRepeat)) return;
  const exclusive = findStatus(ruling.system.statuses, effect.name)?.exclusive;
  for (const old of bearer.effects) {
    if (folded(old.name) === folded(effect.name) && (exclusive || essence(old) === essence(effect))) {
      ruling.emit({ type: 'effectEnded', creature: bearerId, effect: old.id });
    }
  }
  ruling.emit({ type: 'effectBegan', creature: bearerId, effect });
  const turn = effect.duration.kind === 'turn' ? effect.duration : expiryOf(effect)?.turn;
  const tiedTo = turn ? [turn.creature] : [];
  ruling.tell({
    text: [
      `${capitalised(effect.name)} on ${bearer.name}`,
      ...effectDetails(ruling.system, ruling.state, effect),
    ].join(', '),
    about: [...new Set([bearerId, ...tiedTo, ...(effect.source === null ? [] : [effect.source])])],
  });
}

export function applyCondition<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'condition'>): void {
  const targets = ruling.targets(command.targets);
  const typedName = readText('The condition’s name', command.name, LONGEST_CONDITION_NAME);
  const status = findStatus(ruling.system.statuses, folded(typedName));
  const name = status?.name ?? typedName;
  if (status?.derived) {
    refuse(`${capitalised(name)} follows from hit points. Set the creature’s hp or its state instead.`);
  }
  const source =
    command.source === undefined ? ruling.state.fight.active : ruling.creature(command.source).id;
  const ongoing = command.ongoing?.trim() ? formulaText(readAmount(command.ongoing)) : null;
  const ongoingType = readDamageType(ruling.system, ruling.state, command.damageType);
  if (ongoingType && !ongoing)
    refuse(`Say how much ${damageNoun(ongoingType)} it deals each turn, or leave the type out.`);

  ruling.name(`${capitalised(name)} on ${namesOf(targets)}`);
  for (const target of targets) {
    giveEffect(ruling, target.id, {
      name,
      source,
      ongoing,
      ...(ongoingType && { ongoingType }),
      duration: durationFor(ruling, command.span, target),
    });
  }
}

export function clearCondition<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'clear'>): void {
  const targets = ruling.targets(command.targets);
  const names = namesOf(targets);
  const matches = ({ id, name }: Effect): boolean =>
    command.effect === undefined ? folded(name) === folded(command.name) : id === command.effect;
  if (!targets.some(({ effects }) => effects.some(matches))) {
    refuse(`There is no “${command.name}” to take off ${names}.`);
  }
  ruling.name(`End ${command.name} on ${names}`);
  endEffectsWhere(ruling, (effect, bearer) => command.targets.includes(bearer.id) && matches(effect));
}
