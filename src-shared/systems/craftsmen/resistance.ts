/** Damage types: reads the resistances and vulnerabilities that the DM gives a creature. */

import { listed } from '../../forms/lists';
import { remembering } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';

/** Reads "fire 5, cold half" into how much of a given amount each type adds or takes off. */
export const readSusceptibilities = remembering((text): ReadonlyMap<string, (amount: number) => number> => {
  const shares = new Map<string, (amount: number) => number>();
  for (const entry of listed(text).map(normalized)) {
    const [, type, by] = /^(\p{L}+)[ :=]*?(\d{1,4}|(?<=[ :=])(?:half|all|double))$/u.exec(entry) ?? [];
    if (!type || !by)
      refuse(`“${entry}” needs a type and then a number, half, all or double, as in “fire 5”.`);
    shares.set(type, (amount) =>
      by === 'half' ? Math.ceil(amount / 2) : by === 'all' || by === 'double' ? amount : Number(by),
    );
  }
  return shares;
});
