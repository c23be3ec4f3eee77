/** The damage roll: solid and critical hits, true damage, damage types and mitigation. */

import { sum } from 'es-toolkit';
import { bestRoll, formulaText } from '../../../dice/notation';
import { parseFormula } from '../../../dice/parser';
import { repeated, type Formula } from '../../../dice/terms';
import type { Line } from '../../../model/log-entry';
import { bonusLines, makeRoll, totalOf } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import type { Bonus } from '../../../rules/system/rolls';
import { normalized } from '../../../util/text';
import { modifiersOf } from '../modifiers';
import type { Sheet } from '../sheet';
import { baseStatBonus, statBonus } from '../stat-bonus';
import type { AbilityUse } from './ability-use';
import type { Outcome } from './accuracy';
import { susceptibilityOf } from './passives';
import type { Part } from './phrases';

export type DamagePart = Extract<Part, { kind: 'damage' }>;

/** One part's damage, before anything about the target is counted. */
export interface Packet {
  total: number;
  type: string;
  true: boolean;
  lines: Line[];
}

const NOTHING: Formula = { dice: [], flat: 0 };

const canScale = ({ amount, true: isTrue }: DamagePart): boolean =>
  amount.weapons > 0 || (!isTrue && amount.formula.dice.length > 0);

/** One part's damage before it is rolled. A critical hit counts `flat` twice, and `stat` once. */
export interface DamagePlan {
  dice: Formula;
  stat: Bonus;
  flat: Bonus[];
  isTrue: boolean;
}

/** The one damage part of a line that gains the stat, the item level and the DM's extras. */
export const mainDamageOf = (parts: readonly DamagePart[]): DamagePart | undefined =>
  parts.find(canScale) ?? parts[0];

/** The roll, the sheet and the tactics all take damage from here. `isMain` marks the part that `mainDamageOf` gave. */
export function planDamage(
  abilityUse: Pick<AbilityUse, 'actor' | 'ability' | 'options' | 'arms' | 'stat' | 'isIncidental'>,
  part: DamagePart,
  isMain: boolean,
): DamagePlan {
  const { actor, ability, options, arms, stat: usualStat, isIncidental } = abilityUse;
  const { sheet } = actor;
  const { weapons, formula, stat: namedStat } = part.amount;
  const isTrue = part.true || options.true === true;
  const hitDie = arms?.hitDie ?? NOTHING;
  const extra = isMain && options.extra ? parseFormula(options.extra) : NOTHING;
  const weaponDice = weapons === 0 ? [] : repeated(hitDie.dice, weapons);
  const scales = isMain && canScale(part);
  return {
    dice: { dice: [...weaponDice, ...formula.dice, ...extra.dice], flat: 0 },
    // True damage grows with base stats alone, never with gear.
    stat: (isTrue ? baseStatBonus : statBonus)(sheet, namedStat ?? (scales ? usualStat : 'none')),
    flat: [
      { label: 'Weapon', value: hitDie.flat * weapons },
      { label: ability.name, value: formula.flat },
      // The main weapon's level adds to all of its wielder's damage: a spell's, and the other hand's too.
      {
        label: sheet.weapon.heirloom ? 'Heirloom’s companion' : 'Item level',
        value: isMain && !isTrue && !isIncidental ? sheet.weapon.level : 0,
      },
      ...(scales ? modifiersOf(actor, 'damage') : []),
      { label: 'Extra damage', value: extra.flat },
    ],
    isTrue,
  };
}

export function rollPacket(
  ctx: StepContext<Sheet>,
  abilityUse: AbilityUse,
  part: DamagePart,
  outcome: Outcome,
  isMain: boolean,
): Packet {
  const { actor, options, arms } = abilityUse;
  const { weapons } = part.amount;
  const { dice, stat, flat, isTrue } = planDamage(abilityUse, part, isMain);
  const bonuses = [stat, ...flat];
  const maximum = bestRoll(dice);
  if (outcome === 'critical')
    bonuses.push({ label: 'Critical: a solid hit less its stat', value: maximum + totalOf(flat) });

  const label = `${actor.name}’s damage, for a ${outcome === 'critical' ? 'critical hit' : 'hit'}`;
  const { total, lines } =
    outcome === 'solid' && dice.dice.length > 0
      ? {
          total: maximum + totalOf(bonuses),
          lines: [
            { label: `${formulaText(dice)} at its maximum (a pair)`, value: String(maximum) },
            ...bonusLines(bonuses),
          ],
        }
      : makeRoll(ctx, { dice, bonuses }, { purpose: 'damage', subject: actor.id, label });
  const type = normalized(
    (isMain && options.type) || part.type || (weapons > 0 && arms?.weapon.damageType) || 'physical',
  );
  return {
    total: Math.max(0, total) * part.times,
    type,
    true: isTrue,
    lines: [
      ...lines,
      ...(part.times > 1 ? [{ label: abilityUse.ability.name, value: `×${part.times}` }] : []),
      ...(type === 'physical' ? [] : [{ label: `All of it ${type}` }]),
    ],
  };
}

export function halved(packet: Packet): Packet {
  const total = Math.floor(packet.total / 2);
  return { ...packet, total, lines: [...packet.lines, { label: 'Halved', value: String(total) }] };
}

/** The damage that a target takes. Mitigation counts once for the whole attack, and never against true damage. */
export function afterDefences(
  packets: readonly Packet[],
  mitigation: Bonus,
  sheet?: Sheet,
): { dealt: number; lines: Line[] } {
  const felt = packets.map((packet) => {
    const changes = sheet ? susceptibilityOf(sheet, packet.type, packet.total) : [];
    return {
      ...packet,
      total: packet.total + totalOf(changes),
      lines: [...packet.lines, ...bonusLines(changes)],
    };
  });
  const totalWhere = (isTrue: boolean): number =>
    sum(felt.map((packet) => (packet.true === isTrue ? packet.total : 0)));
  return {
    dealt: Math.max(0, totalWhere(false) - mitigation.value) + totalWhere(true),
    lines: [
      ...felt.flatMap(({ lines }) => lines),
      ...(felt.every((packet) => packet.true)
        ? []
        : bonusLines([{ ...mitigation, value: -mitigation.value }])),
      ...(felt.some((packet) => packet.true) ? [{ label: 'True damage: no mitigation' }] : []),
    ],
  };
}
