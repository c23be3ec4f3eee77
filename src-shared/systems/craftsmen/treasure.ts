import type { Treasure } from '../../play/treasure';
import { wearArmour } from './character/armour-kind';
import { levelOf } from './character/levels';
import { WEAPON, weaponFrom } from './character/weapon-kind';
import { BLANK_SHEET, SCALINGS, type Sheet, type Weapon } from './sheet';
import { baseStatOf, isMelee } from './stats';

export const itemLevelAt = (level: number): number => Math.floor(level / 2);

/** It fights at the same distance as one that the hero holds, and scales with the same stat or a better one. */
function wouldWield(sheet: Sheet, found: Weapon): boolean {
  if (sheet.weapon.heirloom || found.heirloom) return false;
  if (found.hands === 'off-handed' && !sheet.offHand) return false;
  if (found.hands === 'two-handed' && (sheet.shield || sheet.offHand)) return false;
  const stat = baseStatOf(sheet, found.scaling);
  if (sheet.weapon.die === '')
    return !sheet.brawler && SCALINGS.slice(0, 3).every((other) => stat >= baseStatOf(sheet, other));
  return isMelee(found) === isMelee(sheet.weapon) && stat >= baseStatOf(sheet, sheet.weapon.scaling);
}

export const TREASURE: Treasure<Sheet> = {
  help: 'Item level is half the level, rounded down. Gear is mostly magic, and a unique is only ever added by hand.',
  modestSum: 100,
  levelOf,
  craftsOf: ({ profession }) => (profession ? [profession] : []),
  suits: (sheet, { kind, written }) =>
    kind === WEAPON.key
      ? wouldWield(sheet, weaponFrom(written))
      : wearArmour(BLANK_SHEET, written).armor === sheet.armor,
  atLevel: ({ kind, written }, level) => ({ kind, written: { ...written, level: `${itemLevelAt(level)}` } }),
  priceOf: ({ kind, written }) => (kind === WEAPON.key ? 8 : 12) * (1 + (Number(written.level) || 0)),
};
