/** Which of a game's stats hold the figures that any stat block prints, and a foe that the game can add. */

import { formulaText, parseFormula } from '../../../dice/notation';
import { parseNamed } from '../../../dice/parser';
import type { Values } from '../../../forms/values';
import type { Foe } from '../../../model/foe';
import { ourFoe } from '../../../rules/ready-foes';
import type { Foes } from '../../../rules/system/foes';
import {
  heldIn,
  withBonus,
  type PrintedFigure,
  type PrintedFigures,
} from '../../../rules/system/printed-figures';
import { reasonAgainst } from '../../../util/refusal';
import type { DefinedGame } from '../base/game';
import { statCalled } from '../base/names';
import { withStat, type Sheet } from '../base/sheet';
import { defaultOf, readStat, valueOn, type Stat } from '../base/stats';
import { NOBODY } from '../rolls/tests';
import { measureOf } from './measure';

type Parts = Record<keyof PrintedFigures, Stat | undefined>;

/** A printed bonus to hit or an AC means something only where a bonus is added to a roll that must reach a number. */
function partsOf({ definition, formulas }: DefinedGame): Parts {
  const { attack, harm, round, distances, gear } = definition;
  const called = (word: string, ...kinds: Stat['kind'][]): Stat | undefined => {
    const stat = statCalled(definition, word);
    return stat && kinds.includes(stat.kind) ? stat : undefined;
  };
  const isAdded = attack.goal === 'over' && !formulas.names(attack.roll, 'skill');
  const [, defence = ''] =
    (isAdded && attack.opposed !== 'totals' && /^target\.(.+)$/.exec(attack.against)) || [];
  const weapon = called(gear.weapon, 'dice');
  const isDealt =
    harm.damage !== '' &&
    parseNamed(harm.damage).names.some(({ word }) => statCalled(definition, word) === weapon);
  return {
    damage: called(harm.damage, 'dice') ?? (isDealt ? weapon : undefined),
    initiative:
      round.order === 'free' || formulas.names(round.roll, 'skill')
        ? undefined
        : called(round.skill, 'number', 'dice'),
    attack: isAdded ? called(attack.skill, 'number', 'dice') : undefined,
    ac: called(defence, 'number'),
    speed: called(distances.speed, 'number'),
  };
}

/** What the game adds to a weapon, such as a stat, is taken out of the printed damage. */
function printedDamage({ definition, formulas }: DefinedGame, stat: Stat): PrintedFigure<Sheet, string> {
  const addedOn = (sheet: Sheet): number =>
    formulas.number(definition.harm.damage, { sheet: withStat(sheet, stat.key, '0') });
  const plus = (dice: string, more: number): string =>
    dice === '' || more === 0 ? dice : withBonus(formulaText(parseFormula(dice)), more);
  return {
    of: ({ sheet }) => plus(String(valueOn(sheet, stat)), addedOn(sheet)),
    traitsFor: (wanted, { sheet }) => ({ [stat.name]: plus(wanted, -addedOn(sheet)) }),
  };
}

const printedNumber = (stat: Stat): PrintedFigure<Sheet, number> =>
  heldIn(stat.name, ({ sheet }) => parseFormula(String(valueOn(sheet, stat) || '0')).flat);

/** It is a little better than a new sheet, in those figures that the game has and can hold. */
function exampleOf({ definition: { health, harm }, definition, formulas }: DefinedGame, parts: Parts): Foe {
  const { ac, attack, damage = statCalled(definition, harm.damage) } = parts;
  const wanted: [Stat | undefined, string][] = [
    [ac, String(Number(ac ? defaultOf(ac) : 0) + 2)],
    [attack, attack?.kind === 'dice' ? '+3' : String(Number(attack ? defaultOf(attack) : 0) + 1)],
    [damage && defaultOf(damage) === '' ? damage : undefined, damage?.kind === 'dice' ? '1d6' : '1'],
  ];
  const traits: Values = Object.fromEntries(
    wanted.flatMap(([stat, typed]) =>
      stat && !reasonAgainst(() => readStat(stat, typed)) ? [[stat.name, typed]] : [],
    ),
  );
  const hasOwnHp = formulas.number(health.max, NOBODY) >= 1;
  return ourFoe('Bandit', 'humanoid wild', { ...(!hasOwnHp && { hp: 9 }), ...traits });
}

export function foesOf(game: DefinedGame): Foes<Sheet> {
  const parts = partsOf(game);
  const { damage, initiative, attack, ac, speed } = parts;
  return {
    printed: {
      damage: damage && printedDamage(game, damage),
      initiative: initiative && printedNumber(initiative),
      attack: attack && printedNumber(attack),
      ac: ac && printedNumber(ac),
      speed: speed && printedNumber(speed),
    },
    ready: [],
    example: exampleOf(game, parts),
    measure: (creature) => measureOf(game, creature),
  };
}
