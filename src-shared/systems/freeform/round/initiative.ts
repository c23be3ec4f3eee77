/** How a defined game's initiative is rolled, and what outranks it. */

import { maxBy } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import { hasToken, isWithParty } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { plannedFormula } from '../../../rules/breakdown';
import { bonusesTo } from '../../../rules/modifiers';
import { isOut } from '../../../rules/rounds/turns';
import type { Bonus, PlannedRoll } from '../../../rules/system/rolls';
import type { RoundRules } from '../../../rules/system/round';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { plan } from '../rolls/tests';
import { rankOf } from './order';
import { hasSidePhases, type RoundShape } from './shape';

type InitiativeRules = Pick<
  RoundRules<Sheet>,
  'initiative' | 'rollsNoInitiative' | 'initiativeGroup' | 'precedence' | 'tieBreak' | 'lowestGoesFirst'
>;

/** A lair keeps one total for the whole fight, so it rolls for itself. */
const sideNameOf = (creature: Combatant): string | undefined =>
  !hasToken(creature) ? undefined : isWithParty(creature) ? 'The party' : 'The other side';

function sideOf(creature: Combatant, state: PlayState<Sheet> | undefined): Combatant[] {
  const name = sideNameOf(creature);
  const side = name && state?.creatures.filter((other) => !isOut(other) && sideNameOf(other) === name);
  return side && side.length > 0 ? side : [creature];
}

export function initiativeOf(game: DefinedGame, shape: RoundShape): InitiativeRules {
  const { formulas, definition, owners } = game;
  const { order, by, roll, skill, lowestFirst, tieBreak } = definition.round;
  const form = { roll, skill, against: '0', isUnder: false };
  const own = (subject: Combatant): PlannedRoll =>
    plan(game, form, { subject, bonuses: bonusesTo(owners, subject, 'initiative') }).roll;
  const ranked: Pick<InitiativeRules, 'precedence'> =
    hasSidePhases(shape) || shape.surprise === 'last'
      ? { precedence: (creature, state) => -rankOf(shape, state, creature) }
      : {};
  if (order === 'free') return { ...ranked, initiative: own, rollsNoInitiative: true };

  const rules = { ...ranked, initiative: own, lowestGoesFirst: () => lowestFirst };
  const label = formulas.labelOf(tieBreak, tieBreak || 'side');
  const edgeOf = (creature: Combatant): number => formulas.number(tieBreak, creature);
  if (by === 'creature')
    return tieBreak ? { ...rules, tieBreak: (creature) => ({ label, value: edgeOf(creature) }) } : rules;

  const merit = (planned: PlannedRoll): number => (lowestFirst ? -1 : 1) * roughMean(plannedFormula(planned));
  return {
    ...rules,
    initiative: (creature, _house, state) => maxBy(sideOf(creature, state).map(own), merit) ?? own(creature),
    initiativeGroup: sideNameOf,
    // The half gives the party a tie that nothing else settles, so that two sides never mingle.
    tieBreak: (creature, state): Bonus => ({
      label,
      value: Math.max(...sideOf(creature, state).map(edgeOf)) + (isWithParty(creature) ? 0.5 : 0),
    }),
  };
}
