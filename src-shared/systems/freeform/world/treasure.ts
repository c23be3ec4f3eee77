import { roughMean } from '../../../dice/mean';
import { armourBonusOf, isNextArmour } from '../../../features/inventory/worn-gear';
import type { RawFields } from '../../../forms/values';
import type { DesignType } from '../../../rules/system/designs';
import type { Treasure } from '../../../rules/system/treasure';
import type { DefinedGame } from '../base/game';
import { statCalled } from '../base/names';
import type { Sheet } from '../base/sheet';
import { valueOn } from '../base/stats';
import { modestSumOf } from './coins';
import { armourTypeOf, weaponOf } from './gear';

const meanDamageOf = ({ damage = '' }: RawFields): number => roughMean(damage);

export const designTypesOf = (game: DefinedGame): readonly DesignType<Sheet>[] => [
  weaponOf(game),
  armourTypeOf(game),
];

export function treasureOf({ definition }: DefinedGame): Treasure<Sheet> {
  const stat = statCalled(definition, definition.gear.weapon);
  return {
    help: 'Gear comes from the Workshop. Sheets have no level, so give the one that you mean.',
    modestSum: modestSumOf(definition),
    suits: (sheet, { kind, raw }) =>
      kind === 'weapon'
        ? !stat || meanDamageOf(raw) >= roughMean(String(valueOn(sheet, stat)))
        : isNextArmour(sheet, raw),
    priceOf: ({ kind, raw }) => (kind === 'weapon' ? 2 * meanDamageOf(raw) : 5 * armourBonusOf(raw) ** 2),
  };
}
