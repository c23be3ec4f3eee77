import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { PLAIN_OWNERS, repertoireOf } from '../../../rules/repertoire';
import { onceFor } from '../../../util/memo';
import type { OwnPartName } from '../words/own-parts';

export interface Trait {
  /** The passive that holds it, which has its name and any uses. */
  activity: Activity;
  values: readonly string[];
}

const traitsOn = onceFor((sheet: object): ReadonlyMap<string, Trait> => {
  const traits = new Map<string, Trait>();
  for (const activity of repertoireOf(PLAIN_OWNERS, sheet).passives)
    for (const part of activity.effect ?? [])
      if (part.kind === 'own') traits.set(part.name, { activity, values: part.values ?? [] });
  return traits;
});

/** One of the game's own parts among a creature's passives. */
export const traitOf = ({ sheet }: Creature, name: OwnPartName): Trait | undefined =>
  traitsOn(sheet as object).get(name);
