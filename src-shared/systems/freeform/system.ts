/** Puts a definition's rules together as a game that the rest of Retcon can play. */

import { PLAIN_MOVES } from '../../features/movement/forced';
import type { Definition } from '../../model/definition';
import { ownHealthTerms } from '../../rules/health-words';
import type { RuleSystem } from '../../rules/system/system';
import { gameOf } from './base/game';
import { sheetFieldsOf, sheetSchema, type Sheet } from './base/sheet';
import { checkFormula } from './checking/formula-check';
import { describe, glance } from './describe';
import { harmTakingOf, healthOf, healthOnSheetOf, withHealth } from './health';
import { injuryTablesOf } from './health/injuries';
import { houseRulesIn } from './house';
import { attackingOf, testsOf } from './rolls/activities';
import { attackOf } from './rolls/attack';
import { checkOfGame, contestsOf } from './rolls/check';
import { givenDifficultiesOf } from './rolls/difficulties';
import { armourOf } from './rolls/harm';
import { hazardsOf } from './rolls/hazards';
import { stuntOf } from './rolls/stunt';
import { roundOf } from './round';
import { moveOf } from './round/move';
import { payingOf, pointActionsOf } from './round/points';
import { tacticsOf } from './round/tactics';
import { trackOf } from './round/track';
import { D20_STARTER } from './starters/d20';
import { coinageOf } from './world/coins';
import { conditionHarmOf, statusesOf } from './world/conditions';
import { movementOf, reachRulesOf } from './world/distances';
import { experienceOf } from './world/experience';
import { foesOf } from './world/foes';
import { referenceOf } from './world/reference';
import { tablesOf } from './world/tables';
import { designTypesOf, treasureOf } from './world/treasure';

export function systemFrom(definition: Definition): RuleSystem<Sheet> {
  const game = gameOf(definition);
  const experience = experienceOf(game);
  return {
    id: 'freeform',
    name: definition.about.name,
    summary: 'For any other game. Play d20 as it stands, or define your own rules in forms.',
    rulesVersion: 8,
    houseRules: houseRulesIn(definition),
    health: ownHealthTerms(definition.health),
    sheet: {
      schema: sheetSchema,
      blank: {},
      coinage: coinageOf(definition),
      experience: experience?.rules,
      fields: sheetFieldsOf(definition),
      ...healthOnSheetOf(game),
      rollFor(formula, creature) {
        checkFormula(definition, formula, {});
        return game.formulas.roll(formula, creature);
      },
    },
    round: withHealth(game, roundOf(game)),
    combat: {
      statuses: statusesOf(game),
      ...conditionHarmOf(game),
      actions: [
        attackOf(game),
        moveOf(game),
        stuntOf(game),
        ...contestsOf(game),
        ...pointActionsOf(game),
        ...(experience ? [experience.award] : []),
      ],
      check: checkOfGame(game),
      tests: testsOf(game),
      activities: {
        ...PLAIN_MOVES,
        ...game.owners.combat.activities,
        terms: game.terms,
        mayReact: (_state, { actor }) => !game.isHelpless(actor),
        ...attackingOf(game),
        ...payingOf(game),
        ...reachRulesOf(game),
      },
      damage: { ...armourOf(game), ...harmTakingOf(game) },
      movement: movementOf(game),
      hazards: hazardsOf(game),
      tactics: tacticsOf(game),
      ...healthOf(game),
    },
    content: {
      sample: D20_STARTER.sample,
      designTypes: designTypesOf(game),
      difficulties: givenDifficultiesOf(game),
      foes: foesOf(game),
      treasure: treasureOf(game),
    },
    presentation: {
      reference: referenceOf(game),
      tables: [...tablesOf(game), ...injuryTablesOf(game)],
      ...trackOf(game),
      glance: (creature) => glance(game, creature),
      describe: (creature) => describe(game, creature),
    },
  };
}
