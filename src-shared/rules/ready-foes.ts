/** Short ways for a game to write its own foes. */

import { formOf } from '../forms/fields';
import type { Values } from '../forms/values';
import type { Activity } from '../model/activity';
import type { Foe, FoeDesign } from '../model/foe';
import { normalized } from '../util/text';
import { readActivity } from './activity-text/typed';
import type { Terms } from './system/terms';

export const designed = (
  name: string,
  tags: string,
  traits: Values,
  ...abilities: Activity[]
): FoeDesign => ({
  name,
  traits: formOf(traits),
  abilities,
  tags: tags.split(' '),
});

/** A foe that every campaign of a game starts with. Its tags are parted by spaces. */
export function ourFoe(...design: Parameters<typeof designed>): Foe {
  return { id: `ready ${normalized(design[0])}`, ...designed(...design), archived: false, ours: true };
}

/** The same for a game's foes whose abilities are written as they would be typed. */
export const ourFoesIn =
  (terms: Terms) =>
  (name: string, tags: string, traits: Values, ...abilities: Values[]): Foe =>
    ourFoe(name, tags, traits, ...abilities.map((ability) => readActivity(terms, formOf(ability))));
