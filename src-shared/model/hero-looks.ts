import { minBy } from 'es-toolkit';
import { HERO_COLOURS, isHero, type Creature } from './creature';
import { everyoneAnywhereIn } from './focus';
import { CREATURE_ICONS, heroIconFor, iconNamed, iconsSuggestedBy } from './icons';
import type { PlayState } from './state';

/** The first of the choices that is used least, and so the first free one while there is any. */
const leastUsed = <Choice>(choices: readonly Choice[], used: readonly unknown[]): Choice | undefined =>
  minBy(choices, (choice) => used.filter((each) => each === choice).length);

/**
 * A colour and an icon that no other hero has, counting those who are away. Reducers give them as a hero joins the
 * party, so that no step has to record them and heroes from older campaigns get them too.
 */
export function freeLookFor(state: PlayState, hero: Creature): Pick<Creature, 'colour' | 'defaultIcon'> {
  const others = everyoneAnywhereIn(state).filter((each) => isHero(each) && each.id !== hero.id);
  const icons = [...iconsSuggestedBy(hero.name), heroIconFor(hero.name), ...CREATURE_ICONS];
  return {
    colour: leastUsed(
      HERO_COLOURS,
      others.map(({ colour }) => colour),
    ),
    defaultIcon: leastUsed(
      icons,
      others.map(({ icon, defaultIcon }) => iconNamed(icon) ?? defaultIcon),
    ),
  };
}
