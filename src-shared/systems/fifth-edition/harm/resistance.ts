/** What immunity, resistance and vulnerability do to damage, in that order. */

import type { Creature } from '../../../model/creature';
import type { Resistance } from '../../../model/modifier';
import type { Bonus } from '../../../rules/system/rolls';
import { defencesOf, WEAPON_TYPES, type Defence } from '../creature/defences';
import { has } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import type { Sheet } from '../sheet/sheet';

const NOTHING: Bonus[] = [];

/** The type "nonmagical" stands for the three types of weapons, where they are not magical. */
function meets(
  { type: own, unless, only }: Resistance & Partial<Defence>,
  type: string,
  tags: readonly string[],
): boolean {
  if (own === 'nonmagical') return WEAPON_TYPES.includes(type) && !tags.includes('magical');
  return (
    (own === type || own === 'all') &&
    (!only || tags.includes(only)) &&
    !unless?.some((tag) => tags.includes(tag))
  );
}

export function defend(
  target: Creature<Sheet>,
  type: string,
  amount: number,
  given: readonly Resistance[],
  tags: readonly string[],
): Bonus[] {
  const own = defencesOf(target.sheet);
  const isStone = has(target, 'petrified');
  const absorbs = traitOf(target, 'absorbs')?.values[0] === type;
  if (own.length + given.length === 0 && !isStone && !absorbs) return NOTHING;
  const met = [...own, ...given].filter((each) => meets(each, type, tags));
  const shares = (weakness: boolean): Resistance['by'][] =>
    met.flatMap((each) => (!!each.weakness === weakness ? each.by : []));
  const resists = shares(false);
  if (absorbs || resists.includes('all') || resists.includes('double'))
    return [{ label: `Immune to ${type}`, value: -amount }];

  const lessened = Math.max(
    0,
    amount - Math.max(0, ...resists.map((by) => (typeof by === 'number' ? by : 0))),
  );
  const left = isStone || resists.includes('half') ? Math.floor(lessened / 2) : lessened;
  const more = shares(true).map((by) =>
    typeof by === 'number' ? by : by === 'half' ? Math.ceil(left / 2) : left,
  );
  return [
    { label: `Resists ${type}`, value: left - amount },
    { label: `Vulnerable to ${type}`, value: Math.max(0, ...more) },
  ].filter(({ value }) => value !== 0);
}
