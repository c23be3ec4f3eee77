/** Properties: the line of a piece of gear or of a race that says what is always true of its owner. */

import { text } from '../../../forms/specs';
import type { Part } from '../../../model/activity';
import { refuse } from '../../../util/refusal';
import { readPhrases } from './vocabulary';

export const PROPERTY_PHRASES = [
  '+1 melee evasion',
  '+1 ranged evasion',
  '+1 armor mitigation',
  '+1 willpower evasion',
  '+1 accuracy',
  '+1 damage',
  '+1 speed',
  '+2 initiative',
  '+1 trickery',
  'resist fire 5',
  'vulnerable cold 3',
  'disarm as an attack of opportunity',
  'note: anything else',
];

const isStanding = (part: Part): boolean =>
  (part.kind === 'own'
    ? part.values !== undefined
    : ['modifier', 'resistance', 'note'].includes(part.kind)) &&
  !(part.lasts ?? part.only ?? part.saveEnds ?? part.whileUserStands);

export const PROPERTIES = text('Properties', 400, {
  sparse: true,
  blank: 'none',
  wide: true,
  phrased: true,
  check(line: string): void {
    if (!readPhrases(line).every(isStanding))
      refuse('A property always counts, as “+1 melee evasion” does. Put “note:” before anything else.');
  },
});
