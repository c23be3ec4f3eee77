/** Turns the properties and enchantments of a creature's gear into abilities. */

import type { Activity } from '../../../model/activity';
import { enchantmentsOf, type GearInUse } from '../../../rules/enchantments';
import type { LentActivity } from '../../../rules/system/activities';
import type { Sheet, Trinket } from '../sheet';
import type { Hand } from '../weapons';
import { readAbility } from './vocabulary';

interface Piece extends GearInUse {
  weapon?: Hand;
  effect?: string;
  hit?: string;
}

function piecesOn(sheet: Sheet): Piece[] {
  const { weapon, offHand, armorName = 'Armor', armorEffect, armorFind, trinkets = {} } = sheet;
  const { companion, ...jewels } = trinkets;
  const worn = ({ raw, find }: Trinket): Piece => ({ name: raw.name ?? 'Trinket', effect: raw.effect, find });
  return [
    { ...weapon, name: weapon.name || 'Weapon', weapon: 'weapon' },
    ...(offHand ? [{ ...offHand, name: offHand.name || 'Weapon', weapon: 'offHand' as const }] : []),
    { name: armorName, effect: armorEffect, find: armorFind },
    ...(companion && weapon.heirloom ? [{ ...worn(companion), weapon: 'weapon' as const }] : []),
    ...Object.values(jewels).map(worn),
  ];
}

const propertiesOf = ({ name, effect, hit }: Piece): Activity[] =>
  [
    ...(effect ? [readAbility({ name: 'Properties', usage: 'passive', effect })] : []),
    ...(hit ? [readAbility({ name: 'On a hit', trigger: 'hits', timing: 'automatic', effect: hit })] : []),
  ].map((ability) => ({ ...ability, name }));

const powersOf = (piece: Piece): LentActivity[] => [
  ...propertiesOf(piece).map((activity) => ({ activity, weapon: piece.weapon, known: true })),
  ...enchantmentsOf(piece),
];

/** The powers of all that is wielded and worn. Gear whose lines cannot be read is refused. */
export const powersOn = (sheet: Sheet): LentActivity[] => piecesOn(sheet).flatMap(powersOf);
