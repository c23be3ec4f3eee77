import { gearTypesOf } from '../../features/inventory/kit';
import { priceOfDesign } from '../../features/inventory/prices';
import { rarityOf } from '../../features/spoils/holdings';
import type { DesignCopy } from '../../model/item';
import type { RuleSystem } from '../../rules/system/system';
import { weighted, type Chance } from '../chance';
import type { NewItem } from '../parcels';
import type { Finders } from './finders';

/** How often a piece is chosen with no thought for who could use it. */
const ODD_PERCENT = 10;

export const modestSumOf = ({ content: { treasure } }: RuleSystem): number => treasure?.modestSum ?? 1;

/** A design of the Workshop, as it is. */
export const gearItem = (system: RuleSystem, design: DesignCopy): NewItem => ({
  kind: 'equipment',
  name: design.raw.name ?? '',
  count: 1,
  note: '',
  rarity: rarityOf({ design }),
  worth: priceOfDesign(system, design),
  design,
});

/** Plain gear of this level, for one of the heroes. Undefined where the Workshop has none. */
export function plainGear(
  chance: Chance,
  { system, heroes, gear }: Finders,
  level: number,
): NewItem | undefined {
  const { treasure } = system.content;
  const sheet = heroes.length > 0 ? chance.pick(heroes).sheet : system.sheet.blank;
  const weights =
    treasure?.needsOf?.(sheet) ?? Object.fromEntries(gearTypesOf(system).map(({ key }) => [key, 1]));
  const plain = gear.filter(
    (design) =>
      weights[design.kind] &&
      rarityOf({ design }) === 'common' &&
      (treasure?.canBeFound?.(design, level) ?? true),
  );
  const isAimed = heroes.length > 0 && !chance.percent(ODD_PERCENT);
  const suited = isAimed ? plain.filter((design) => treasure?.suits(sheet, design)) : [];
  const pool = suited.length > 0 ? suited : plain;
  if (pool.length === 0) return undefined;
  const weightsInPool = Object.fromEntries(pool.map(({ kind }) => [kind, weights[kind] ?? 1]));
  const kind = weighted(chance, weightsInPool);
  const design = chance.pick(pool.filter((each) => each.kind === kind));
  return gearItem(system, treasure?.atLevel?.(design, level) ?? design);
}
