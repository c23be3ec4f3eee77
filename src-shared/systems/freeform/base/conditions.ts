/** What a creature's conditions keep it from doing. */

import type { Creature } from '../../../model/creature';
import type { Definition } from '../../../model/definition';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';

/** The usual words for a creature that can do nothing. They hold unless the game has a condition of that name. */
const HELPLESS = ['stunned', 'unconscious', 'paralyzed', 'paralysed', 'incapacitated', 'petrified', 'asleep'];

export const helplessNamesIn = onceFor(({ conditions }: Definition): readonly string[] => [
  ...HELPLESS.filter((word) => !conditions.some(({ name }) => normalized(name) === word)),
  ...conditions.flatMap(({ name, helpless }) => (helpless ? normalized(name) : [])),
]);

export const isHelplessIn = (definition: Definition, { effects }: Creature): boolean =>
  effects.some(({ name }) => helplessNamesIn(definition).includes(normalized(name)));
