import { normalized } from '../util/text';

const HERO_ICONS = 'knight rogue wizard archer barbarian cleric bard monk dwarf elf'.split(' ');

/** The icons that a creature can have, the heroes' first. The window bundles a drawing for each. */
export const CREATURE_ICONS: readonly string[] = [
  ...HERO_ICONS,
  ...'guard bandit cultist goblin orc ogre troll minotaur lizard dragon demon imp golem skeleton zombie ghost vampire wolf bear rat bat snake spider ooze witch warlock lich crocodile lion monster'.split(
    ' ',
  ),
];

/** The icon that a word names, if any. */
export function iconNamed(word: string | null): string | undefined {
  const hint = normalized(word ?? '');
  return CREATURE_ICONS.find((each) => hint === each || hint === `${each}s`);
}

/** The icons that the words of a name suggest. */
export const iconsSuggestedBy = (name: string): string[] =>
  name.split(' ').flatMap((word) => iconNamed(word) ?? []);

/** An NPC's icon, which stays the same on any side. */
export const personIconFor = (name: string): string => iconsSuggestedBy(name)[0] ?? heroIconFor(name);

/** A hero's icon for a name that suggests none. The same name always gets the same one. */
export function heroIconFor(name: string): string {
  const spread = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return HERO_ICONS[spread % HERO_ICONS.length] ?? 'knight';
}
