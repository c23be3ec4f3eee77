import { houseValue, type Bonus, type Use } from '../../play/system';
import type { Creature, PlayState } from '../../play/state';
import { capitalised } from '../../text';
import { CENTRED_ROLLS, CENTRING } from './house';
import type { Defence, Scaling, Sheet } from './sheet';
import { guardOf, isMelee, statOf, type Guard } from './stats';
import { has, statusAmong } from './statuses';

export type Outcome = 'critical miss' | 'miss' | 'hit' | 'solid' | 'critical';

const ADVANTAGE = 2;
const MARK_PENALTY = -2;
const GRAPPLED_ARMOR_LOSS = 2;
const FACES = [1, 2, 3, 4, 5, 6];
const EVERY_ROLL = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));

/** A pair only upgrades a hit. A triple hits whatever the total, unless it is three ones. */
export function outcomeOf(faces: readonly number[], total: number, evasion: number): Outcome {
  const different = new Set(faces).size;
  if (different === 1) return faces[0] === 1 ? 'critical miss' : 'critical';
  if (total < evasion) return 'miss';
  return different === 2 ? 'solid' : 'hit';
}

export const isHit = (outcome: Outcome): boolean => outcome !== 'miss' && outcome !== 'critical miss';

export const chanceToHit = (bonus: number, evasion: number): number =>
  EVERY_ROLL.filter((faces) =>
    isHit(
      outcomeOf(
        faces,
        faces.reduce((a, b) => a + b, bonus),
        evasion,
      ),
    ),
  ).length / EVERY_ROLL.length;

export function attackStat({ actor, options }: Use<Sheet>): Bonus {
  const stat = (options.stat as Scaling | undefined) ?? actor.sheet.weapon.scaling;
  return { label: capitalised(stat), value: statOf(actor.sheet, stat) };
}

export const defenceOf = ({ actor, options }: Use<Sheet>): Defence =>
  (options.vs as Defence | undefined) ?? (isMelee(actor.sheet.weapon) ? 'armor' : 'reflex');

export function guardAgainst(target: Creature<Sheet>, defence: Defence): Guard {
  const { evasion, mitigation } = guardOf(target.sheet, defence);
  const loss = defence === 'armor' && has(target, 'grappled') ? GRAPPLED_ARMOR_LOSS : 0;
  return { evasion: evasion - loss, mitigation: Math.max(0, mitigation - loss) };
}

function reasonForAdvantage({ actor, options }: Use<Sheet>, target: Creature<Sheet>): string | undefined {
  if (options.advantage !== undefined) return options.advantage === 'on' ? 'the DM’s call' : undefined;
  const exposed = ['helpless', 'stunned', 'dazed', ...(isMelee(actor.sheet.weapon) ? ['prone'] : [])];
  const status = statusAmong(target, exposed);
  if (status) return `${target.name} is ${status}`;
  return has(actor, 'stealthed') ? `${actor.name} is stealthed` : undefined;
}

/** Everything that is added to the 3d6 against one target. */
export function accuracyBonuses(state: PlayState<Sheet>, use: Use<Sheet>, target: Creature<Sheet>): Bonus[] {
  const { actor, targets, options } = use;
  const { weapon, shield } = actor.sheet;
  const bothHands = !shield && (weapon.hands === 'one-handed' || weapon.hands === 'main-handed');
  const advantage = reasonForAdvantage(use, target);
  const marker = state.creatures.find(({ id }) =>
    actor.effects.some((e) => e.name === 'marked' && e.source === id),
  );
  const ignoresMark = marker && marker.id !== actor.id && !targets.some(({ id }) => id === marker.id);
  return [
    attackStat(use),
    { label: 'Weapon accuracy', value: weapon.accuracy },
    { label: 'Held in both hands', value: bothHands ? 1 : 0 },
    { label: `Advantage: ${advantage}`, value: advantage ? ADVANTAGE : 0 },
    { label: `Marked by ${marker?.name}`, value: ignoresMark ? MARK_PENALTY : 0 },
    // DMs say both "cover 4" and "cover minus 4", and mean the same.
    { label: 'Cover', value: -Math.abs(Number(options.cover ?? 0)) },
    { label: 'Concealment', value: -Math.abs(Number(options.concealment ?? 0)) },
    { label: 'DM’s modifier', value: Number(options.mod ?? 0) },
    { label: 'House rule: centred rolls', value: houseValue(state.house, CENTRED_ROLLS) ? CENTRING : 0 },
  ].filter(({ value }) => value !== 0);
}
