import type { Creature } from '../../model/creature';
import { hasEffect } from '../../rules/conditions';
import { abilitiesOn, partsOf } from '../../rules/repertoire';
import type { Tactics } from '../../rules/system/tactics';
import { hasDone, hasImprovised, hasUsedAbility } from '../../tactics/commands';
import { BASIC, outlookOf, readyOptions, USUAL_RANGE } from '../../tactics/outlook';
import { moveAndUse } from '../../tactics/plain-turn';
import { speedOf } from './activities';
import type { Sheet } from './sheet';
import { HARM_OF_HELPLESSNESS, isHelpless } from './statuses';

const canDoMore = ({ sheet }: Creature<Sheet>): boolean =>
  abilitiesOn(sheet).some((each) => !each.passive && partsOf(each).some(({ kind }) => kind !== 'note'));

export const TACTICS: Tactics<Sheet> = {
  choices(state, actor, done, system) {
    const turn = { state, actor, done };
    if (actor.life !== 'up' || hasDone(turn, 'attack') || hasUsedAbility(turn) || hasImprovised(turn))
      return [];
    const outlook = outlookOf(system, state, actor);
    return moveAndUse(outlook, done, {
      allowance: hasEffect(actor, 'restrained') ? 0 : speedOf(actor),
      options: [...(actor.sheet.damage === '' ? [] : [BASIC]), ...readyOptions(outlook)],
    });
  },
  weights: {
    harm: { ...HARM_OF_HELPLESSNESS, restrained: 0.25 },
    reach: (_state, { sheet }) => sheet.range ?? 1,
    isIdle: isHelpless,
  },
  lacks: (creature) =>
    creature.sheet.damage === '' && !canDoMore(creature)
      ? `${creature.name} has no damage on its sheet, so it cannot attack by itself.`
      : undefined,
  ignores: [
    'Your game’s own rules: a turn is one move, and then one attack or ability.',
    'Conditions, except that the stunned, paralyzed, unconscious and their like lose their turns, and the restrained do not move.',
    `Cover and long range. An ability with no range reaches ${USUAL_RANGE} tiles, or the next tile if it is a blow.`,
    'Saving an ability for a later fight, and keeping out of a zone.',
    'Death: a creature at 0 HP is down, and is left alone.',
  ],
};
