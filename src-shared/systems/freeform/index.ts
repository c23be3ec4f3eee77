/** Freeform is the game that the DM defines. Until that is changed, it is the d20 starting point with the campaign's settings. */

import { typedForm } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { BLANK_DEFINITION, type Definition } from '../../model/definition';
import type { Definable } from '../../rules/system/definable';
import { houseValue } from '../../rules/system/house-rules';
import type { RuleSystem } from '../../rules/system/system';
import { memoize, onceFor } from '../../util/memo';
import { gameOf } from './base/game';
import type { Sheet } from './base/sheet';
import { HEALTH_CHECKS } from './checking/health-checks';
import { wordsOpenTo } from './checking/formula-check';
import { readDefinition } from './checking/reading';
import { ROUND_CHECKS } from './checking/round-checks';
import { SHEET_CHECKS } from './checking/sheet-checks';
import { WORLD_CHECKS } from './checking/world-checks';
import { houseRulesOf } from './house';
import { confirmsCriticals } from './rolls/bands';
import { testOf } from './rolls/check';
import { dealsDamage } from './rolls/harm';
import { STARTERS } from './starters';
import { D20_STARTER } from './starters/d20';
import { systemFrom } from './system';

const CHECKS = [SHEET_CHECKS, HEALTH_CHECKS, ROUND_CHECKS, WORLD_CHECKS];

const D20_SETTINGS = houseRulesOf(D20_STARTER.definition);

/** Campaigns with the same settings share one definition, and so one set of rules. */
const d20With = memoize(
  (_owner: object, house: Values): Definition => {
    const raw = D20_SETTINGS.reduce(
      (sofar, rule, place) => ({
        ...sofar,
        ...houseRulesOf(sofar)[place]?.defines?.(houseValue(house, rule)),
      }),
      D20_STARTER.definition,
    );
    return readDefinition(raw, BLANK_DEFINITION, []).definition;
  },
  (house) => D20_SETTINGS.map((rule) => typedForm(houseValue(house, rule))).join(),
);

const d20Under = onceFor((house: Values) => d20With(D20_SETTINGS, house));

const definable: Definable<Sheet> = {
  definitionIn: ({ definition, house }) => definition ?? d20Under(house),
  systemOf: onceFor((definition): RuleSystem<Sheet> => ({ ...systemFrom(definition), definable })),
  read: (changes, before) => readDefinition(changes, before, CHECKS),
  starters: STARTERS,
  wordsFor: wordsOpenTo,
  checkOf: (definition, actor, options) => testOf(gameOf(definition), actor, options),
  confirmsCriticals: (definition) => confirmsCriticals(gameOf(definition)),
  dealsDamage: (definition, { sheet }) => dealsDamage(gameOf(definition), sheet),
};

export const freeform: RuleSystem<Sheet> = definable.systemOf(d20Under({}));
