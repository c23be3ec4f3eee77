/** What monsters are searched by. */

import { upperFirst } from 'es-toolkit';
import { findChoice } from '../../../forms/fields';
import { capitalised } from '../../../forms/specs';
import type { Foe } from '../../../model/foe';
import type { Facet } from '../../../rules/system/facets';
import { onceFor } from '../../../util/memo';
import { CREATURE_TYPES } from '../words/kinds';
import { CHALLENGES } from '../words/scores';

const RATINGS = CHALLENGES.map(({ text, rating }) => ({
  value: text,
  label: `CR ${text}`,
  aliases: [String(rating)],
}));

export const FOE_FACETS: readonly Facet<Foe>[] = [
  {
    label: 'Challenge',
    prefixes: ['cr', 'challenge'],
    choices: RATINGS,
    of: onceFor(({ traits: { cr = '' } }: Foe) => [findChoice(RATINGS, cr)?.value ?? []].flat()),
    brief: (rating) => `CR ${rating}`,
  },
  {
    label: 'Type',
    choices: capitalised(CREATURE_TYPES),
    // A type can be such as "swarm of Tiny beasts".
    of: onceFor(({ traits: { type = '' } }: Foe) =>
      CREATURE_TYPES.filter((each) => type.toLowerCase().includes(each)),
    ),
    brief: upperFirst,
  },
];
