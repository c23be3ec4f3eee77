import { bestRoll, formulaText, parseFormula, type Formula } from '../../../dice/notation';
import { repeated } from '../../../dice/terms';
import type { Line } from '../../../play/facts';
import type { Ruling } from '../../../play/ruling';
import type { Bonus } from '../../../play/system';
import { bonusLines, makeRoll, totalOf } from '../../../play/working';
import { capitalised, folded, sum } from '../../../text';
import { modifiersOf } from '../modifiers';
import { susceptibilityOf } from '../resistance';
import type { Sheet } from '../sheet';
import { baseStatOf, statOf } from '../stats';
import type { Outcome } from './accuracy';
import type { Deed } from './deed';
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

export const canScale = ({ amount, true: isTrue }: DamagePart): boolean =>
  amount.weapons > 0 || (!isTrue && amount.formula.dice.length > 0);

/** The stat, the item level and the DM's extras join only one damage of a blow: `leads` says that this is it. */
export function rollPacket(
  ruling: Ruling<Sheet>,
  deed: Deed,
  part: DamagePart,
  outcome: Outcome,
  leads: boolean,
): Packet {
  const { actor, options, arms } = deed;
  const { weapons, formula, stat: namedStat } = part.amount;
  const isTrue = part.true || options.true === true;
  const hitDie = arms?.hitDie ?? NOTHING;
  const extra = leads && options.extra ? parseFormula(String(options.extra)) : NOTHING;
  const weaponDice = weapons === 0 ? [] : repeated(hitDie.dice, weapons);
  const dice: Formula = { dice: [...weaponDice, ...formula.dice, ...extra.dice], flat: 0 };
  const scales = leads && canScale(part);
  const stat = namedStat ?? (scales ? deed.stat : 'none');
  // A weapon's level adds to all of its wielder's damage, a spell's too.
  const source = arms?.hands.length ? arms.weapon : scales && stat !== 'none' ? actor.sheet.weapon : null;
  // True damage grows with base stats alone, never with gear.
  const flat: Bonus[] = [
    { label: 'Weapon', value: hitDie.flat * weapons },
    { label: deed.ability.name, value: formula.flat },
    {
      label: source?.heirloom ? 'Heirloom’s companion' : 'Item level',
      value: leads && !isTrue ? (source?.level ?? 0) : 0,
    },
    ...(scales ? modifiersOf(actor, 'damage') : []),
    { label: 'Extra damage', value: extra.flat },
  ];
  const bonuses = [
    { label: capitalised(stat), value: (isTrue ? baseStatOf : statOf)(actor.sheet, stat) },
    ...flat,
  ];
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
      : makeRoll(ruling, { dice, bonuses }, { purpose: 'damage', subject: actor.id, label });
  const type = folded(
    String((leads && options.type) || part.type || (weapons > 0 && arms?.weapon.damageType) || 'physical'),
  );
  return {
    total: Math.max(0, total) * part.times,
    type,
    true: isTrue,
    lines: [
      ...lines,
      ...(part.times > 1 ? [{ label: deed.ability.name, value: `×${part.times}` }] : []),
      ...(type === 'physical' ? [] : [{ label: `All of it ${type}` }]),
    ],
  };
}

export function halved(packet: Packet): Packet {
  const total = Math.floor(packet.total / 2);
  return { ...packet, total, lines: [...packet.lines, { label: 'Halved', value: String(total) }] };
}

/** What a target really loses. Mitigation counts once for the whole blow, and never against true damage. */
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
