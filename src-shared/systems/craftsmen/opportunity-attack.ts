import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { normalized } from '../../util/text';
import type { Ability } from './ability/ability';
import { GENERAL_KEYS, generalAbility } from './ability/general';
import { ROLL_OPTIONS } from './ability/options';
import { isOpenTo, useAgainst, useOn } from './ability/perform';
import { isBasic } from './ability/strike';
import { ownAbilities, passivesOf } from './modifiers';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { isMeleeWeapon, OPPORTUNITY_TAKEN, provokedAt } from './threat';

/** The basic attack first, then whatever the creature's keywords and passives allow. */
function opportunityAbilities(creature: Creature<Sheet>, house: Values): Ability[] {
  const granted = passivesOf(creature).flatMap(({ effect }) =>
    effect.flatMap((part) => (part.kind === 'opportunity' ? part.ability : [])),
  );
  return [...GENERAL_KEYS.map((key) => generalAbility(key, house)), ...ownAbilities(creature)].filter(
    ({ name, keywords }) => keywords.includes('opportunity') || granted.includes(normalized(name)),
  );
}

const meleeGrip = ({ weapon, offHand }: Sheet): string =>
  isMeleeWeapon(weapon) ? 'main-hand' : isMeleeWeapon(offHand) ? 'off-hand' : 'unarmed';

function offerOpportunity(
  ctx: StepContext<Sheet>,
  foe: Creature<Sheet>,
  mover: Creature<Sheet>,
  cause: string,
): void {
  const options = { with: meleeGrip(foe.sheet) };
  const abilities = opportunityAbilities(foe, ctx.state.house).filter((ability) =>
    isOpenTo(ctx, ability, useOn(ctx, foe.id, mover.id, options)),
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
        label: isBasic(ability) ? `Attack ${mover.name}` : ability.name,
      })),
      { value: 'no', label: 'Let it go' },
    ],
  });
  const ability = abilities.find(({ name }) => normalized(name) === answer);
  if (!ability) return;
  ctx.setCounter(foe, OPPORTUNITY_TAKEN, 1);
  ctx.tell({ text: `${foe.name} takes an attack of opportunity`, about: [foe.id] });
  const adjusted = ctx.adjustments(`opportunity ${foe.id}`, `${foe.name}’s`, ROLL_OPTIONS);
  useAgainst(ctx, ability, foe.id, mover.id, { ...options, ...adjusted });
}

/** Offers each foe that threatens the creature its attack. One that has let it go is not asked again in this step. */
export function provoke(ctx: StepContext<Sheet>, id: string, cause: string, except?: string): void {
  const { at } = ctx.creature(id);
  for (const { id: foeId } of provokedAt(ctx.state, ctx.creature(id), at)) {
    const mover = ctx.creature(id);
    const foe = provokedAt(ctx.state, mover, mover.at).find((each) => each.id === foeId);
    if (foe && foeId !== except && !(`opportunity ${foeId}` in ctx.answers) && !incapacityOf(mover))
      offerOpportunity(ctx, foe, mover, cause);
  }
}
