/** Turns the properties and enchantments of a creature's gear into abilities. */

import type { Activity } from '../../../model/activity';
import type { Find } from '../../../model/find';
import type { LentActivity } from '../../../rules/system/activities';
import type { Sheet, Trinket } from '../sheet';
import type { Hand } from '../weapons';
import { readAbility } from './vocabulary';

interface Piece {
  name: string;
  hand?: Hand;
  effect?: string;
  hit?: string;
  find?: Find;
}

function piecesOn(sheet: Sheet): Piece[] {
  const { weapon, offHand, armorName = 'Armor', armorEffect, armorFind, trinkets = {} } = sheet;
  const { companion, ...jewels } = trinkets;
  const worn = ({ raw, find }: Trinket): Piece => ({ name: raw.name ?? 'Trinket', effect: raw.effect, find });
  return [
    { ...weapon, name: weapon.name || 'Weapon', hand: 'weapon' },
    ...(offHand ? [{ ...offHand, name: offHand.name || 'Weapon', hand: 'offHand' as const }] : []),
    { name: armorName, effect: armorEffect, find: armorFind },
    ...(companion && weapon.heirloom ? [{ ...worn(companion), hand: 'weapon' as const }] : []),
    ...Object.values(jewels).map(worn),
  ];
}

const propertiesOf = ({ name, effect, hit }: Piece): Activity[] =>
  [
    ...(effect ? [readAbility({ name: 'Properties', usage: 'passive', effect })] : []),
    ...(hit ? [readAbility({ name: 'On a hit', trigger: 'hits', timing: 'automatic', effect: hit })] : []),
  ].map((ability) => ({ ...ability, name }));

/** An unknown enchantment plays under its item's name, so that no row of the log, sum or condition can give it away. */
function powersOf(piece: Piece): LentActivity[] {
  const { name, hand: weapon, find } = piece;
  const known = Boolean(find?.known);
  const disguised = (activity: Activity, place: number): Activity => ({
    ...activity,
    key: activity.name,
    name: `${name}’s enchantment${place > 0 ? ` ${place + 1}` : ''}`,
  });
  return [
    ...propertiesOf(piece).map((activity) => ({ activity, weapon, known: true })),
    ...(find?.enchantments ?? []).flatMap(({ activities = [] }, place) =>
      activities.map((activity) => ({
        activity: known ? activity : disguised(activity, place),
        weapon,
        known,
      })),
    ),
  ];
}

/** The powers of all that is wielded and worn. Gear whose lines cannot be read is refused. */
export const powersOn = (sheet: Sheet): LentActivity[] => piecesOn(sheet).flatMap(powersOf);
