/** Attacks of opportunity: a creature that provokes offers an opportunity attack to each foe that threatens it. */

import { defineFields } from '../../forms/define';
import type { Values } from '../../forms/values';
import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import { whyIllegal } from '../../rules/activity/legality';
import { carryOut } from '../../rules/activity/perform';
import { declaredOn, isBasicAttack } from '../../rules/activity/use';
import type { StepContext } from '../../rules/context';
import { passivesOf } from '../../rules/repertoire';
import { normalized } from '../../util/text';
import type { Grip } from './ability/arms';
import { GENERAL_KEYS, generalAbility } from './ability/general';
import { ROLL_OPTIONS } from './ability/options';
import { ownAbilities, OWNERS } from './ability/passives';
import { settingsOf, valuesIn } from './ability/settings';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { isMeleeWeapon, OPPORTUNITY_TAKEN, provokedAt } from './threat';

const ADJUSTMENTS = defineFields(ROLL_OPTIONS);

/** The basic attack first, then whatever the creature's keywords and passives allow. */
function opportunityAbilities(creature: Creature<Sheet>, house: Values): Activity[] {
  const granted = passivesOf(OWNERS, creature).flatMap(({ effect }) =>
    valuesIn(effect, 'opportunity').flat().map(normalized),
  );
  return [...GENERAL_KEYS.map((key) => generalAbility(key, house)), ...ownAbilities(creature)].filter(
    (ability) => settingsOf(ability).opportunity || granted.includes(normalized(ability.name)),
  );
}

const meleeGrip = ({ weapon, offHand }: Sheet): Grip =>
  isMeleeWeapon(weapon) ? 'main-hand' : isMeleeWeapon(offHand) ? 'off-hand' : 'unarmed';

function offerOpportunity(
  ctx: StepContext<Sheet>,
  foe: Creature<Sheet>,
  mover: Creature<Sheet>,
  cause: string,
): void {
  const options = { with: meleeGrip(foe.sheet) };
  const abilities = opportunityAbilities(foe, ctx.state.house).filter(
    (ability) => !whyIllegal(ctx.system, ctx.state, ability, declaredOn(foe, mover, options)),
  );
  if (abilities.length === 0) return;
  const answer = ctx.ask({
    key: `opportunity ${foe.id}`,
    about: foe.id,
    label: `Does ${foe.name} take an attack of opportunity?`,
    detail: `${cause}, within ${foe.name}’s threatened zone.`,
    choices: [
      ...abilities.map((ability) => ({
        value: normalized(ability.name),
        label: isBasicAttack(ability) ? `Attack ${mover.name}` : ability.name,
      })),
      { value: 'no', label: 'Let it go' },
    ],
  });
  const ability = abilities.find(({ name }) => normalized(name) === answer);
  if (!ability) return;
  ctx.setCounter(foe, OPPORTUNITY_TAKEN, 1);
  ctx.tell({
    text: `${foe.name} takes an attack of opportunity`,
    deed: 'Attack of opportunity',
    about: [foe.id],
  });
  const adjusted = ADJUSTMENTS.from(ctx.adjustments(`opportunity ${foe.id}`, `${foe.name}’s`, ADJUSTMENTS));
  carryOut(
    ctx,
    ability,
    declaredOn(ctx.creature(foe.id), ctx.creature(mover.id), Object.assign({}, options, adjusted)),
  );
}

/** Offers each foe that threatens the creature its attack. A foe that has let it go is not asked again in this step. */
export function provoke(ctx: StepContext<Sheet>, id: string, cause: string, except?: string): void {
  const before = ctx.creature(id);
  for (const { id: foeId } of provokedAt(ctx.state, before, before.at)) {
    const mover = ctx.creature(id);
    const foe = provokedAt(ctx.state, mover, mover.at).find((each) => each.id === foeId);
    if (foe && foeId !== except && !(`opportunity ${foeId}` in ctx.answers) && !incapacityOf(mover))
      offerOpportunity(ctx, foe, mover, cause);
  }
}
