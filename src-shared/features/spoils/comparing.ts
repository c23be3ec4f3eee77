import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Item } from '../../model/item';
import { healthWords } from '../../rules/health-words';
import { sectionsOf } from '../../rules/sheet-sections';
import type { RuleSystem } from '../../rules/system/system';
import { attempt } from '../../util/refusal';
import { placesFor, sheetWith, wornIn, type GearPlace } from '../inventory/kit';

export interface Fitting extends GearPlace {
  replaces: Item | undefined;
  /** The figures of the sheet that would change. */
  changes: { label: string; from: string; to: string }[];
}

function figuresOf(system: RuleSystem, creature: Creature, house: Values): Map<string, string> {
  const figures = sectionsOf(system, creature, house).flatMap((section) => section.figures);
  const hp = creature.givenHp ?? system.sheet.maxHp(creature.sheet) ?? 0;
  return new Map([
    ...figures.map(({ label, value }) => [label, value] as const),
    [`Max ${healthWords(system).label}`, String(hp + (system.sheet.wornHp?.(creature.sheet) ?? 0))],
  ]);
}

/** Compares a hero with and without an item, for each slot where it could go, the likeliest first. */
export function fittingsOf(system: RuleSystem, hero: Creature, item: Item, house: Values): Fitting[] {
  const before = figuresOf(system, hero, house);
  return placesFor(system, hero, item).flatMap((place) => {
    const after = attempt(() =>
      figuresOf(system, { ...hero, sheet: sheetWith(place.slot, hero.sheet, item) }, house),
    );
    if (after.kind !== 'value') return [];
    const changes = [...after.value].flatMap(([label, to]) => {
      const from = before.get(label);
      return from === undefined || from === to ? [] : { label, from, to };
    });
    return { ...place, replaces: wornIn(place, hero), changes };
  });
}
