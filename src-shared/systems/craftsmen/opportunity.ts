import type { Ruling } from '../../play/ruling';
import type { Creature, Values } from '../../play/state';
import { folded } from '../../text';
import type { Ability } from './ability/form';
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
    ({ name, keywords }) => keywords.includes('opportunity') || granted.includes(folded(name)),
  );
}

const meleeGrip = ({ weapon, offHand }: Sheet): string =>
  isMeleeWeapon(weapon) ? 'main-hand' : isMeleeWeapon(offHand) ? 'off-hand' : 'unarmed';

function offerOpportunity(
  ruling: Ruling<Sheet>,
  foe: Creature<Sheet>,
  mover: Creature<Sheet>,
  cause: string,
): void {
  const options = { with: meleeGrip(foe.sheet) };
  const abilities = opportunityAbilities(foe, ruling.state.house).filter((ability) =>
    isOpenTo(ruling, ability, useOn(ruling, foe.id, mover.id, options)),
  );
  if (abilities.length === 0) return;
  const answer = ruling.ask({
    key: `opportunity ${foe.id}`,
    about: foe.id,
    label: `Does ${foe.name} take an attack of opportunity?`,
    detail: `${cause}, within ${foe.name}’s threatened zone.`,
    choices: [
      ...abilities.map((ability) => ({
        value: folded(ability.name),
        label: isBasic(ability) ? `Attack ${mover.name}` : ability.name,
      })),
      { value: 'no', label: 'Let it go' },
    ],
  });
  const ability = abilities.find(({ name }) => folded(name) === answer);
  if (!ability) return;
  ruling.setTally(foe, OPPORTUNITY_TAKEN, 1);
  ruling.tell({ text: `${foe.name} takes an attack of opportunity`, about: [foe.id] });
  const adjusted = ruling.adjustments(`opportunity ${foe.id}`, `${foe.name}’s`, ROLL_OPTIONS);
  useAgainst(ruling, ability, foe.id, mover.id, { ...options, ...adjusted });
}

/** Offers each foe that threatens the creature its attack. One that has let it go is not asked again in this step. */
export function provoke(ruling: Ruling<Sheet>, id: string, cause: string, except?: string): void {
  const { at } = ruling.creature(id);
  for (const { id: foeId } of provokedAt(ruling.state, ruling.creature(id), at)) {
    const mover = ruling.creature(id);
    const foe = provokedAt(ruling.state, mover, mover.at).find((each) => each.id === foeId);
    if (foe && foeId !== except && !(`opportunity ${foeId}` in ruling.answers) && !incapacityOf(mover))
      offerOpportunity(ruling, foe, mover, cause);
  }
}
