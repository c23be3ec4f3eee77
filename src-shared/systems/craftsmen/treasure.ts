/** Creating loot: which equipment suits a hero, and its item level and price. */

import { pick } from 'es-toolkit';
import { defineFields } from '../../forms/define';
import type { Treasure } from '../../rules/system/treasure';
import { ARMOR_FIELDS, ARMOUR } from './character/armor-design';
import { levelOf } from './character/levels';
import { ITEM_LEVEL } from './character/raw';
import { COMPANION, JEWELLERY } from './character/trinket-designs';
import { WEAPON, weaponFrom } from './character/weapon-design';
import type { Sheet } from './sheet';
import { baseStatOf, isMelee } from './stats';
import { SCALINGS } from './terms';
import type { Weapon } from './weapons';

const LEVEL_FIELD = defineFields({ level: ITEM_LEVEL });

const itemLevelAt = (level: number): number => Math.floor(level / 2);

/** A hero would wield a weapon that fights at the same distance as her own, and scales with the same stat or a better one. */
function wouldWield(sheet: Sheet, found: Weapon): boolean {
  if (sheet.weapon.heirloom) return false;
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
  needsOf: ({ weapon }) => ({
    [(weapon.heirloom ? COMPANION : WEAPON).key]: 9,
    [ARMOUR.key]: 7,
    [JEWELLERY.key]: 4,
  }),
  canBeFound: ({ kind, raw }) => kind !== WEAPON.key || !weaponFrom(raw).heirloom,
  suits(sheet, { kind, raw }) {
    if (kind === WEAPON.key) return wouldWield(sheet, weaponFrom(raw));
    if (kind === ARMOUR.key) return ARMOR_FIELDS.read(raw).type === sheet.armor;
    return kind === JEWELLERY.key || sheet.weapon.heirloom;
  },
  atLevel: ({ kind, raw }, level) => ({
    kind,
    raw: kind === JEWELLERY.key ? raw : { ...raw, level: `${itemLevelAt(level)}` },
  }),
  priceOf: ({ kind, raw }) =>
    (kind === ARMOUR.key ? 12 : 8) * (1 + LEVEL_FIELD.read(pick(raw, ['level'])).level),
};
