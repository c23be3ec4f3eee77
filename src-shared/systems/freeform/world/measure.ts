/** Roughly how strong a creature is, for the generator and for tuning. It is set against a new sheet, by the game's own odds. */

import { sumBy } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import { parseFormula, type Formula } from '../../../dice/notation';
import { oddsOf } from '../../../dice/odds';
import type { Definition } from '../../../model/definition';
import { succeeds } from '../../../model/outcome';
import { planned, plannedFormula } from '../../../rules/breakdown';
import type { Landing } from '../../../rules/system/activities';
import type { Foes } from '../../../rules/system/foes';
import { outcomesOf } from '../../../rules/test-odds';
import { attempt } from '../../../util/refusal';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { dealsDamage, rollOfHit } from '../rolls/harm';
import { attackTestOf } from '../rolls/tests';

type Measure = ReturnType<Foes<Sheet>['measure']>;
type Chanced = Landing & { chance: number };

/** A creature with no damage counts as dealing this. */
const USUAL_DAMAGE = planned(parseFormula('1d6'));
const LEAST_CHANCE = 0.05;
const SURE_HIT: readonly Chanced[] = [{ outcome: 'success', margin: 0, chance: 1 }];
const EVEN_ODDS: readonly Chanced[] = [{ outcome: 'success', margin: 0, chance: 0.5 }];

/** The attack of the d20 starting point, with any dice. Its stats mean whatever the DM's own rulebook says. */
export const attacksPlainly = ({ attack, harm, bands }: Definition): boolean =>
  attack.goal === 'over' &&
  attack.opposed === 'no' &&
  attack.skill === 'attack' &&
  attack.against === 'target.defence' &&
  harm.damage === 'damage' &&
  harm.armour === '' &&
  bands.length === 0;

const totalsOf = (formula: Formula): [total: number, chance: number][] => [
  ...(oddsOf(formula) ?? [[roughMean(formula), 1] as [number, number]]),
];

function hitsOf(game: DefinedGame, attacker: Combatant, target: Combatant): readonly Chanced[] {
  const test = attackTestOf(game, { subject: attacker, bonuses: [] }, target);
  return test.isSure ? SURE_HIT : (outcomesOf(test) ?? EVEN_ODDS).filter(({ outcome }) => succeeds(outcome));
}

function damageOn(game: DefinedGame, attacker: Combatant, landing: Landing, armour: Formula): number {
  const own = dealsDamage(game, attacker.sheet)
    ? game.formulas.roll(game.definition.harm.damage, attacker, { margin: Math.max(0, landing.margin) })
    : USUAL_DAMAGE;
  const roll = rollOfHit(game, own, landing, true, attacker);
  const soaks = totalsOf(armour);
  return sumBy(totalsOf(plannedFormula(roll)), ([total, chance]) => {
    const dealt = Math.max(total, roll.least ?? 0);
    return chance * sumBy(soaks, ([soak, share]) => share * Math.max(0, dealt - Math.max(0, soak)));
  });
}

/** The damage that one attack is expected to do, after armour. */
function expectedDamage(game: DefinedGame, attacker: Combatant, target: Combatant): number {
  const armour = plannedFormula(game.formulas.roll(game.definition.harm.armour, target));
  return sumBy(hitsOf(game, attacker, target), (hit) => hit.chance * damageOn(game, attacker, hit, armour));
}

function byTheOdds(game: DefinedGame, creature: Combatant): Measure {
  const plain: Combatant = { ...creature, sheet: {}, effects: [], counters: {} };
  const unhindered = damageOn(game, plain, { outcome: 'success', margin: 0 }, parseFormula('0'));
  const shields = game.definition.counters.filter(({ takes }) => takes === 'first');
  const shielded = sumBy(shields, ({ max }) => Math.max(0, game.formulas.number(max, creature)));
  const taken = unhindered > 0 ? expectedDamage(game, plain, creature) / unhindered : 1;
  return {
    deals: expectedDamage(game, creature, plain),
    takes: shielded > 0 ? (taken * creature.maxHp) / (creature.maxHp + shielded) : taken,
    lands: Math.max(
      LEAST_CHANCE,
      sumBy(hitsOf(game, creature, plain), ({ chance }) => chance),
    ),
  };
}

export function measureOf(game: DefinedGame, creature: Combatant): Measure {
  const { definition, formulas } = game;
  const found = attempt((): Measure => {
    if (!attacksPlainly(definition)) return byTheOdds(game, creature);
    const roll = dealsDamage(game, creature.sheet)
      ? formulas.roll(definition.harm.damage, creature)
      : USUAL_DAMAGE;
    return { deals: roughMean(plannedFormula(roll)), takes: 1, lands: 1 };
  });
  return found.kind === 'value' ? found.value : { deals: 1, takes: 1 };
}
