/** The accuracy roll: combat advantage, marks, cover and concealment, and solid hits, critical hits and critical misses. */

import { upperFirst } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import type { Scenery } from '../../../grid/battlefield';
import type { Creature } from '../../../model/creature';
import type { Outcome } from '../../../model/outcome';
import type { PlayState } from '../../../model/state';
import { bonusesOf, modifiersOf } from '../../../rules/modifiers';
import type { Bonus } from '../../../rules/system/rolls';
import type { NamedModifier, Test } from '../../../rules/system/tests';
import { arithmeticOf, decreedBy } from '../../../rules/test';
import { remembering } from '../../../util/memo';
import { whyUnaware } from '../awareness';
import { centredRolls, THREE_DICE } from '../house';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { statBonus } from '../stat-bonus';
import { has, hasFrom, statusAmong } from '../statuses';
import type { Defence } from '../terms';
import { flankingPartner } from '../threat';
import type { AbilityUse } from './ability-use';
import { OWNERS } from './passives';
import { settingsOf } from './settings';

const ADVANTAGE = 2;
const MARK_PENALTY = -2;
/** The statuses that give attackers advantage. */
const OPEN_TO_ALL = ['helpless', 'stunned', 'dazed', 'exposed'];
const OPEN_TO_MELEE = [...OPEN_TO_ALL, 'prone'];

/** A pair only upgrades a hit. A triple hits whatever the total, unless it is three ones. */
function judge(over: number, faces: readonly number[]): Outcome {
  let different = 0;
  for (const [at, face] of faces.entries()) if (faces.indexOf(face) === at) different++;
  if (different === 1) return faces[0] === 1 ? 'fumble' : 'critical';
  if (over < 0) return 'failure';
  return different === 2 ? 'solid' : 'success';
}

const judgeWithStraights = (over: number, faces: readonly number[]): Outcome =>
  faces.every((face, at) => face - at === faces[0]) ? 'critical' : judge(over, faces);

const VERDICTS = { fumble: 'Critical miss' };
const explain: Test['explain'] = (result) => arithmeticOf(result, 'Accuracy');
const score: Test['score'] = ({ outcome }) => (outcome === 'fumble' ? 'three ones' : undefined);

const accuracyTest = (
  bonuses: Bonus[],
  against: Bonus,
  use?: AbilityUse,
  modifiers?: NamedModifier[],
): Test => ({
  kind: 'attack',
  roll: { dice: THREE_DICE, bonuses },
  against,
  modifiers,
  judge: use && settingsOf(use.activity).straights ? judgeWithStraights : judge,
  decree: decreedBy(use?.options.outcome),
  verdicts: VERDICTS,
  explain,
  score,
});

const evasionLabel = remembering((defence) => `${upperFirst(defence)} evasion`);

function evasionOf(
  target: Creature<Sheet>,
  defence: Defence,
  house: Values,
  reach?: AbilityUse['reach'],
): Bonus {
  return {
    label: evasionLabel(defence),
    value: guardAgainst(target, defence, house, reach).evasion,
  };
}

/** An attack that has only these bonuses, as a trap's has. */
export const plainAttack = (
  { house }: PlayState,
  target: Creature<Sheet>,
  defence: Defence,
  bonuses: Bonus[],
): Test => accuracyTest([...bonuses, centredRolls(house)], evasionOf(target, defence, house));

/** Why the attacker has combat advantage, if it has. */
export function advantageOver(
  state: PlayState<Sheet>,
  { actor, options, reach }: Pick<AbilityUse, 'actor' | 'options' | 'reach'>,
  target: Creature<Sheet>,
): string | undefined {
  if (options.advantage !== undefined) return options.advantage === 'on' ? 'the DM’s call' : undefined;
  const status = statusAmong(target, reach === 'melee' ? OPEN_TO_MELEE : OPEN_TO_ALL);
  if (status) return `${target.name} is ${status}`;
  const unaware = whyUnaware(state, target, actor);
  if (unaware) return unaware;
  if (hasFrom(target, 'feinted', actor.id)) return 'a feint';
  const partner = flankingPartner(state, actor, target);
  return partner && `threatened with ${partner.name}`;
}

/** The accuracy bonuses that count whoever the target is. The sheet shows this sum. */
export function ownAccuracy(
  { actor, stat, arms }: Pick<AbilityUse, 'actor' | 'stat' | 'arms'>,
  house: Values,
  modifiers: readonly NamedModifier[] = modifiersOf(OWNERS, actor, 'accuracy'),
): Bonus[] {
  const bonuses = [statBonus(actor.sheet, stat)];
  if (arms) for (const bonus of arms.accuracy) bonuses.push(bonus);
  if (modifiers.length > 0) bonuses.push(...bonusesOf(modifiers));
  bonuses.push(centredRolls(house));
  return bonuses;
}

/** Whoever has marked the attacker, and is not among its targets. */
function ignoredMarker(
  { creatures }: PlayState<Sheet>,
  { actor, targets }: AbilityUse,
): Creature | undefined {
  const marker = creatures.find(({ id, life }) => life !== 'dead' && hasFrom(actor, 'marked', id));
  return marker && marker.id !== actor.id && !targets.some(({ id }) => id === marker.id) ? marker : undefined;
}

function testAgainst(state: PlayState<Sheet>, use: AbilityUse, against: Bonus, advantage?: string): Test {
  const { activity, actor, options } = use;
  const modifiers = modifiersOf(OWNERS, actor, 'accuracy');
  const marker = has(actor, 'marked') && ignoredMarker(state, use);
  const bonuses = ownAccuracy(use, state.house, modifiers).filter(({ value }) => value !== 0);
  if (activity.bonus) bonuses.push({ label: activity.name, value: activity.bonus });
  if (advantage) bonuses.push({ label: `Advantage: ${advantage}`, value: ADVANTAGE });
  if (marker) bonuses.push({ label: `Marked by ${marker.name}`, value: MARK_PENALTY });
  // DMs say both "cover 4" and "cover minus 4", and mean the same.
  if (options.cover) bonuses.push({ label: 'Cover', value: -Math.abs(options.cover) });
  if (options.concealment) bonuses.push({ label: 'Concealment', value: -Math.abs(options.concealment) });
  if (options.mod) bonuses.push({ label: 'DM’s modifier', value: options.mod });
  return accuracyTest(bonuses, against, use, modifiers);
}

export const attackOn = (state: PlayState<Sheet>, use: AbilityUse, target: Creature<Sheet>): Test =>
  testAgainst(
    state,
    use,
    evasionOf(target, use.defence, state.house, use.reach),
    advantageOver(state, use, target),
  );

export const attackOnScenery = (state: PlayState<Sheet>, use: AbilityUse, { defence }: Scenery): Test =>
  testAgainst(state, use, { label: 'its defence', value: defence });
