/** How a game turns the totals that any stat block prints, such as "AC 13", into the parts that its own sheet keeps. */
import { formulaText, parseFormula } from '../../dice/notation';
import type { RawFields, Values } from '../../forms/values';
import type { Creature } from '../../model/creature';

export interface PrintedFigure<Sheet, Value> {
  of(creature: Creature<Sheet>, house: Values): Value;
  /** The traits that bring a creature's total to `wanted`, or as near as the game allows. */
  traitsFor(wanted: Value, creature: Creature<Sheet>, house: Values): RawFields;
}

/** A game leaves out a figure that it has nothing like. */
export interface PrintedFigures<Sheet = unknown> {
  /** The damage of its usual attack, as dice with every bonus in them. Empty where it has no attack. */
  damage?: PrintedFigure<Sheet, string>;
  initiative?: PrintedFigure<Sheet, number>;
  attack?: PrintedFigure<Sheet, number>;
  /** The total that an attack must reach. */
  ac?: PrintedFigure<Sheet, number>;
  /** In tiles. */
  speed?: PrintedFigure<Sheet, number>;
}

/** A total that one trait moves point for point. `part` is what that trait holds now. */
export const movedBy = <Sheet>(
  key: string,
  part: (sheet: Sheet) => number,
  total: PrintedFigure<Sheet, number>['of'],
): PrintedFigure<Sheet, number> => ({
  of: total,
  traitsFor: (wanted, creature, house) => ({
    [key]: String(part(creature.sheet) + wanted - total(creature, house)),
  }),
});

/** A total that is one trait. */
export const heldIn = <Sheet, Value>(
  key: string,
  total: PrintedFigure<Sheet, Value>['of'],
): PrintedFigure<Sheet, Value> => ({ of: total, traitsFor: (wanted) => ({ [key]: String(wanted) }) });

export const withBonus = (dice: string, bonus: number): string =>
  formulaText(parseFormula(`${dice}${bonus < 0 ? '' : '+'}${bonus}`));
