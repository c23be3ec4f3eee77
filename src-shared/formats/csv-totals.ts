/** Sets a foe's sheet so that it comes to the totals that a row prints, and reads those totals back. */
import { plainTraits, specimenOf } from '../features/roster/foe-sheet';
import type { RawFields, Values } from '../forms/values';
import type { Creature } from '../model/creature';
import type { Foe } from '../model/foe';
import type { PrintedFigure } from '../rules/system/printed-figures';
import type { RuleSystem } from '../rules/system/system';
import { maxHpText, readTraits } from '../rules/traits';
import { counted, formatNumber, signed } from '../util/text';
import type { CellFigures, FigureName } from './csv-figures';

export type Totals = CellFigures['figures'];

/** Damage is first, since it may change the weapon, on which the others depend. */
const IN_ORDER: readonly FigureName[] = ['damage', 'initiative', 'attack', 'ac', 'speed'];

const figureOf = (
  system: RuleSystem,
  name: FigureName,
): PrintedFigure<unknown, string | number> | undefined => system.content.foes?.printed?.[name];

export function traitsForTotals(system: RuleSystem, house: Values, foe: Foe, totals: Totals): RawFields {
  let { traits } = foe;
  let creature: Creature | undefined;
  for (const name of IN_ORDER) {
    const printed = figureOf(system, name);
    const wanted = totals[name];
    if (!printed || wanted === undefined) continue;
    creature ??= specimenOf(system, { ...foe, traits, abilities: [] });
    if (printed.of(creature, house) === wanted) continue;
    const changes = printed.traitsFor(wanted, creature, house);
    traits = { ...traits, ...changes };
    creature = { ...creature, sheet: readTraits(system, [], creature.sheet, changes).sheet };
  }
  return traits === foe.traits ? traits : plainTraits(system, traits);
}

/** The totals of a foe, of those kinds that its game prints. */
export function totalsOf(system: RuleSystem, house: Values, foe: Foe): Totals {
  const creature = specimenOf(system, { ...foe, abilities: [] });
  return Object.fromEntries(
    IN_ORDER.flatMap((name) => {
      const total = figureOf(system, name)?.of(creature, house);
      return total === undefined || total === '' ? [] : [[name, total]];
    }),
  );
}

/** Such as "11 HP · AC 13 · 8 tiles · +4 to hit · 2d4+2 damage · initiative +2". */
export function totalsText(system: RuleSystem, house: Values, foe: Foe): string {
  const { ac, speed, attack, damage, initiative } = totalsOf(system, house, foe);
  return [
    maxHpText(system, specimenOf(system, foe)),
    ac !== undefined && `AC ${formatNumber(ac)}`,
    speed !== undefined && counted(speed, 'tile'),
    attack !== undefined && `${signed(attack)} to hit`,
    damage !== undefined && `${damage} damage`,
    initiative !== undefined && `initiative ${signed(initiative)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
