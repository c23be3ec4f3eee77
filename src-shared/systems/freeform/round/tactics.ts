import type { Creature } from '../../../model/creature';
import { hasEffect } from '../../../rules/conditions';
import { abilitiesOn, partsOf } from '../../../rules/repertoire';
import type { Tactics } from '../../../rules/system/tactics';
import { hasDone, hasImprovised, hasUsedAbility } from '../../../tactics/commands';
import { BASIC, outlookOf, readyOptions, USUAL_RANGE } from '../../../tactics/outlook';
import { moveAndUse } from '../../../tactics/plain-turn';
import { helplessNamesIn } from '../base/conditions';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { dealsDamage } from '../rolls/harm';
import { speedOf } from './move';

const canDoMore = ({ sheet }: Creature<Sheet>): boolean =>
  abilitiesOn(sheet).some((each) => !each.passive && partsOf(each).some(({ kind }) => kind !== 'note'));

export const tacticsOf = (game: DefinedGame): Tactics<Sheet> => ({
  choices(state, actor, done, system) {
    const turn = { state, actor, done };
    if (actor.life !== 'up' || hasDone(turn, 'attack') || hasUsedAbility(turn) || hasImprovised(turn))
      return [];
    const outlook = outlookOf(system, state, actor);
    return moveAndUse(outlook, done, {
      allowance: hasEffect(actor, 'restrained') ? 0 : speedOf(game, actor),
      options: [...(dealsDamage(game, actor.sheet) ? [BASIC] : []), ...readyOptions(outlook)],
    });
  },
  weights: {
    harm: {
      ...Object.fromEntries(helplessNamesIn(game.definition).map((name) => [name, 1])),
      restrained: 0.25,
    },
    reach: (_state, actor) => game.formulas.number(game.definition.distances.reach, actor),
    isIdle: game.isHelpless,
  },
  lacks: (creature) =>
    !dealsDamage(game, creature.sheet) && !canDoMore(creature)
      ? `${creature.name} has no damage on its sheet, so it cannot attack by itself.`
      : undefined,
  ignores: [
    'Your game’s own rules: a turn is one move, and then one attack or ability.',
    'Conditions, except that the stunned, paralyzed, unconscious and their like lose their turns, and the restrained do not move.',
    `Cover and long range. An ability with no range reaches ${USUAL_RANGE} tiles, or the next tile if it is a blow.`,
    'Saving an ability for a later fight, and keeping out of a zone.',
    'Death: a creature at 0 HP is down, and is left alone.',
  ],
});
