/** A sheet's resistances and weaknesses. One that names only a kind of damage goes by the house's percentage. */
import { findChoice } from '../../forms/fields';
import { listed } from '../../forms/lists';
import type { Resistance } from '../../model/modifier';
import { readResistance } from '../../rules/common-sheet';
import { DAMAGE_TYPES } from '../../rules/damage-types';
import { shareOf } from '../../rules/resistance';
import type { DamageRules } from '../../rules/system/damage';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { normalized } from '../../util/text';
import { HOUSE } from './house';
import { TYPE_CHOICES } from './tables/weapons';

export const readEntries = (typed: string): (Resistance | { type: string })[] =>
  listed(typed)
    .map(normalized)
    .map((entry) => {
      const type = DAMAGE_TYPES.includes(entry) ? entry : findChoice(TYPE_CHOICES, entry)?.value;
      return type ? { type } : readResistance(entry);
    });

export const DAMAGE: DamageRules<{ resists: string; weakness: string }> = {
  resist({ house }, { sheet: { resists, weakness } }, type, amount) {
    const changes = (typed: string, label: string, sign: number, percent: number): Bonus[] =>
      (typed ? readEntries(typed) : [])
        .filter(
          (entry) => entry.type === type || (entry.type === 'physical' && findChoice(TYPE_CHOICES, type)),
        )
        .map((entry) => ({
          label: `${label} ${entry.type}`,
          value:
            'by' in entry
              ? Math.max(-amount, sign * shareOf(entry, amount))
              : Math.floor((amount * percent) / 100) - amount,
        }));
    return [
      ...changes(resists, 'Resists', -1, houseValue(house, HOUSE.resisted)),
      ...changes(weakness, 'Weak to', 1, houseValue(house, HOUSE.weakness)),
    ];
  },
};
