import type { Creature } from '../../../model/creature';
import type { Definition } from '../../../model/definition';
import type { HasActivities } from '../../../rules/repertoire';
import type { Terms } from '../../../rules/system/terms';
import { onceFor } from '../../../util/memo';
import { hasAnyOf, helplessNamesIn, immobileNamesIn, ownersOf } from './conditions';
import { Formulas } from './formulas';
import type { Sheet } from './sheet';
import { termsOf } from './terms';

/** A definition, with all that its rules share. Each part of the `RuleSystem` is made from one. */
export interface DefinedGame {
  definition: Definition;
  terms: Terms;
  /** For the kernel to find a creature's modifiers by. */
  owners: HasActivities<Sheet>;
  formulas: Formulas;
  isHelpless(creature: Creature): boolean;
  isImmobile(creature: Creature): boolean;
}

export const gameOf = onceFor((definition: Definition): DefinedGame => {
  const terms = termsOf(definition);
  const owners = ownersOf(definition);
  return {
    definition,
    terms,
    owners,
    formulas: new Formulas(definition, owners),
    isHelpless: hasAnyOf(helplessNamesIn(definition)),
    isImmobile: hasAnyOf(immobileNamesIn(definition)),
  };
});
