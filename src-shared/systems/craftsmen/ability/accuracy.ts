/** The accuracy roll: combat advantage, marks, cover and concealment, and solid hits, critical hits and critical misses. */

import { sum } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { Bonus } from '../../../rules/system/rolls';
import { whyUnaware } from '../awareness';
import { centredRolls } from '../house';
import { modifiersOf } from '../modifiers';
import type { Sheet } from '../sheet';
import { statBonus } from '../stat-bonus';
import { hasFrom, statusAmong } from '../statuses';
import { flankingPartner } from '../threat';
import type { AbilityUse } from './ability-use';

export type Outcome = 'critical miss' | 'miss' | 'hit' | 'solid' | 'critical';

const ADVANTAGE = 2;
const MARK_PENALTY = -2;
const FACES = [1, 2, 3, 4, 5, 6];
const EVERY_ROLL = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));

export const VERDICTS: Record<Outcome, string> = {
  'critical miss': 'Critical miss',
  miss: 'Miss',
  hit: 'Hit',
  solid: 'Solid hit',
  critical: 'Critical hit',
};

/** A pair only upgrades a hit. A triple hits whatever the total, unless it is three ones. */
export function outcomeOfFaces(faces: readonly number[], total: number, evasion: number): Outcome {
  const different = new Set(faces).size;
  if (different === 1) return faces[0] === 1 ? 'critical miss' : 'critical';
  if (total < evasion) return 'miss';
  return different === 2 ? 'solid' : 'hit';
}

export const outcomeOf = (
  { ability }: AbilityUse,
  faces: readonly number[],
  total: number,
  evasion: number,
): Outcome =>
  ability.keywords.straights && faces.every((face, at) => face - at === faces[0])
    ? 'critical'
    : outcomeOfFaces(faces, total, evasion);

export const isHit = (outcome: Outcome): boolean => outcome !== 'miss' && outcome !== 'critical miss';

/** A triple holds a pair, so a critical hit sets off whatever a solid one does. */
export const isSolid = (outcome: Outcome): boolean => outcome === 'solid' || outcome === 'critical';

const chances = new Map<string, number>();

export function chanceToHit(abilityUse: AbilityUse, bonus: number, evasion: number): number {
  const key = `${evasion - bonus} ${abilityUse.ability.keywords.straights}`;
  const hits = (faces: number[]): boolean => isHit(outcomeOf(abilityUse, faces, sum(faces) + bonus, evasion));
  const chance = chances.get(key) ?? EVERY_ROLL.filter(hits).length / EVERY_ROLL.length;
  chances.set(key, chance);
  return chance;
}

/** Why the attacker has combat advantage, if it has. */
export function advantageOver(
  state: PlayState<Sheet>,
  { actor, options, reach }: Pick<AbilityUse, 'actor' | 'options' | 'reach'>,
  target: Creature<Sheet>,
): string | undefined {
  if (options.advantage !== undefined) return options.advantage === 'on' ? 'the DM’s call' : undefined;
  const status = statusAmong(target, [
    'helpless',
    'stunned',
    'dazed',
    'exposed',
    ...(reach === 'melee' ? ['prone'] : []),
  ]);
  if (status) return `${target.name} is ${status}`;
  const unaware = whyUnaware(state, target, actor);
  if (unaware) return unaware;
  if (hasFrom(target, 'feinted', actor.id)) return 'a feint';
  const partner = flankingPartner(state, actor, target);
  return partner && `threatened with ${partner.name}`;
}

/** The accuracy bonuses that count whoever the target is. The sheet shows this sum. */
export const ownAccuracy = (
  { actor, stat, arms }: Pick<AbilityUse, 'actor' | 'stat' | 'arms'>,
  house: Values,
): Bonus[] => [
  statBonus(actor.sheet, stat),
  ...(arms?.accuracy ?? []),
  ...modifiersOf(actor, 'accuracy'),
  centredRolls(house),
];

/** Every accuracy bonus against one target, or against scenery. */
export function accuracyBonuses(
  state: PlayState<Sheet>,
  abilityUse: AbilityUse,
  target?: Creature<Sheet>,
): Bonus[] {
  const { actor, targets, options } = abilityUse;
  const advantage = target && advantageOver(state, abilityUse, target);
  const marker = state.creatures.find(({ id, life }) => life !== 'dead' && hasFrom(actor, 'marked', id));
  const ignoresMark = marker && marker.id !== actor.id && !targets.some(({ id }) => id === marker.id);
  return [
    ...ownAccuracy(abilityUse, state.house),
    { label: `Advantage: ${advantage}`, value: advantage ? ADVANTAGE : 0 },
    { label: `Marked by ${marker?.name}`, value: ignoresMark ? MARK_PENALTY : 0 },
    // DMs say both "cover 4" and "cover minus 4", and mean the same.
    { label: 'Cover', value: -Math.abs(options.cover ?? 0) },
    { label: 'Concealment', value: -Math.abs(options.concealment ?? 0) },
    { label: 'DM’s modifier', value: options.mod ?? 0 },
  ].filter(({ value }) => value !== 0);
}
