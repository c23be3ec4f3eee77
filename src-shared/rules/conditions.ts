import { compact, uniq, upperFirst } from 'es-toolkit';
import { isBloodied, type Creature } from '../model/creature';
import { EARLY_END_TEXTS, type Duration, type Edge, type Expiry } from '../model/duration';
import type { Effect } from '../model/effect';
import { findCreature, type PlayState } from '../model/state';
import { modifierText, resistanceText } from '../model/modifier';
import { ROUND, timeText } from '../model/time';
import { counted, formatNumber, normalized, signed } from '../util/text';
import type { StepContext } from './context';
import { damageNoun, ongoingTypeOf } from './damage-types';
import { healthWords } from './health-words';
import type { Status } from './system/combat';
import type { RuleSystem } from './system/system';
import type { Terms } from './system/terms';
import { areRoundsRunning, secondsLeft } from './timed-effects';

export interface Condition {
  name: string;
  /** The effect that gives it, or null where it follows from hit points or from another condition. */
  effect: Effect | null;
  /** The condition only follows from another that the creature has. */
  implied: boolean;
}

export const findStatus = (statuses: readonly Status[], name: string): Status | undefined =>
  statuses.find((status) => status.name === name);

function impliedBy(statuses: readonly Status[], name: string, effect: Effect | null): readonly string[] {
  const usual = findStatus(statuses, name)?.implies ?? [];
  return effect?.implies ? [...effect.implies, ...usual] : usual;
}

/** The conditions that these derived statuses and effects give, the implied ones too. */
export function conditionsFrom(
  statuses: readonly Status[],
  derived: readonly string[],
  effects: readonly Effect[],
): Condition[] {
  const conditions: Condition[] = [];
  for (const name of derived) conditions.push({ name, effect: null, implied: false });
  for (const effect of effects) conditions.push({ name: effect.name, effect, implied: false });
  for (const { name, effect } of conditions) {
    for (const implied of impliedBy(statuses, name, effect)) {
      if (conditions.some((other) => other.name === implied)) continue;
      conditions.push({ name: implied, effect: null, implied: true });
    }
  }
  return conditions;
}

/** All of a creature's conditions, the derived and the implied ones too. */
export const conditionsOf = <Sheet>(
  { combat }: { combat: Pick<RuleSystem<Sheet>['combat'], 'statuses' | 'derivedStatuses'> },
  creature: Creature<Sheet>,
): Condition[] => conditionsFrom(combat.statuses, combat.derivedStatuses(creature), creature.effects);

/** The statuses that follow from hit points, in a game that leaves death to the DM. */
export const PLAIN_STATUSES: readonly Status[] = [
  { name: 'bloodied', derived: true, help: 'Is at half its hit points or fewer.' },
  { name: 'down', derived: true, help: 'Has no hit points left. A hero still gets turns; a foe does not.' },
  { name: 'dying', derived: true, help: 'Is dying, by your say. It still gets turns.' },
  { name: 'dead', derived: true, help: 'Is dead, by your say. It gets no turns.' },
];

export const plainStatusesOf = (creature: Creature): string[] => [
  ...(creature.life === 'up' ? [] : [creature.life]),
  ...(isBloodied(creature) ? ['bloodied'] : []),
];

export const conditionNames = (system: RuleSystem, creature: Creature): string[] =>
  uniq(conditionsOf(system, creature).map(({ name }) => normalized(name)));

/** A longer duration is shown as time left, and not as turns. */
const MOST_ROUNDS_COUNTED = 9;

function expiryText(state: PlayState, expiry: Expiry): string {
  const seconds = secondsLeft(state, expiry);
  const turns = Math.ceil(seconds / ROUND);
  const { turn } = expiry;
  const creature = turn && areRoundsRunning(state) && findCreature(state, turn.creature);
  return creature && turns <= MOST_ROUNDS_COUNTED
    ? turnsText(creature.name, turn.edge, turns)
    : `${timeText(Math.max(ROUND, seconds))} left`;
}

function turnsText(name: string, edge: Edge, turns: number): string {
  if (turns === 0) return 'until this turn ends';
  if (turns === 1) return `until ${name}’s next turn ${edge}s`;
  return `${counted(turns, 'round')}, to the ${edge} of ${name}’s turn`;
}

function durationText(state: PlayState, duration: Duration): string | null {
  if (duration.kind === 'lasting' && duration.untilRest) return 'until a rest';
  if (duration.kind === 'lasting') return duration.expiry ? expiryText(state, duration.expiry) : null;
  if (duration.kind === 'fight') return 'until the fight ends';
  const name = findCreature(state, duration.creature)?.name ?? duration.creatureName;
  return turnsText(name, duration.edge, duration.turns);
}

/** Such as "Dexterity save". */
export function saveName({ saves }: Terms, against: string): string {
  const label = saves.find(({ value }) => value === against)?.label ?? upperFirst(against);
  return `${label} save`.trim();
}

function holdText(state: PlayState, { creature, effect }: NonNullable<Effect['heldBy']>): string {
  const holder = findCreature(state, creature)?.name ?? 'its source';
  return effect === undefined ? `until ${holder} drops` : `while ${holder} concentrates`;
}

/** What an effect does and how long it lasts, such as "2 damage a turn · until the fight ends". */
export function effectDetails(system: RuleSystem, state: PlayState, effect: Effect): string[] {
  const source =
    findStatus(system.combat.statuses, effect.name)?.exclusive && findCreature(state, effect.source);
  return compact([
    source && `by ${source.name}`,
    effect.course && `stage ${effect.course.stage}`,
    ...(effect.implies ?? []),
    effect.concentration && `on ${effect.concentration}`,
    ...(effect.modifiers ?? []).map(modifierText),
    ...(effect.resistances ?? []).map(resistanceText),
    effect.maxHp && `${signed(effect.maxHp)} maximum ${healthWords(system).label}`,
    effect.zone && 'a zone',
    effect.ongoing && `${effect.ongoing} ${damageNoun(ongoingTypeOf(system, state, effect))} a turn`,
    durationText(state, effect.duration),
    effect.save &&
      `${saveName(system.combat.activities.terms, effect.save.against)} ${formatNumber(effect.save.dc)} ends it`,
    effect.endsOn && EARLY_END_TEXTS[effect.endsOn],
    effect.escapeDc !== undefined && `escape ${formatNumber(effect.escapeDc)}`,
    effect.heldBy && holdText(state, effect.heldBy),
  ]);
}

export const conditionText = (system: RuleSystem, state: PlayState, { name, effect }: Condition): string =>
  [upperFirst(name), ...(effect ? effectDetails(system, state, effect) : [])].join(' · ');

/** A creature's badges, each as a phrase that stands by itself. */
export const badgeTexts = (system: RuleSystem, state: PlayState, creature: Creature): string[] =>
  (system.presentation.badges?.(state, creature) ?? []).map(({ text, effect }) => {
    const bearer = creature.effects.find(({ id }) => id === effect);
    return bearer ? `${upperFirst(bearer.name)}: ${text}` : text;
  });

export const hasEffect = ({ effects }: Creature, name: string): boolean =>
  effects.some((effect) => effect.name === name);

/** The statuses that can be given, since they do not follow from hit points. */
export const givenStatusesOf = ({ combat: { statuses } }: RuleSystem): string[] =>
  statuses.filter(({ derived }) => !derived).map(({ name }) => name);

/** Gives a creature the condition that another leaves behind, as waking leaves it prone. */
export function leaveBehind<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  before: readonly Pick<Condition, 'name' | 'effect'>[],
): void {
  for (const ended of before) {
    const name = findStatus(ctx.system.combat.statuses, normalized(ended.name))?.leaves;
    if (!name || conditionNames(ctx.system, ctx.creature(id)).includes(name)) continue;
    const effect: Effect = {
      id: ctx.ids.forEffect(id, name),
      name,
      source: null,
      ongoing: null,
      duration: { kind: 'lasting' },
    };
    ctx.because(ended.effect ?? undefined, () => ctx.emit({ type: 'effectBegan', creature: id, effect }));
  }
}
