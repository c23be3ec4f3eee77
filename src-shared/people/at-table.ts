/** The commands that bring an NPC from its note to the table, and give it stats. */

import { addCommandFor } from '../features/roster/foe-sheet';
import { statsCommandFor } from '../features/roster/giving-stats';
import { withSingleQuotes } from '../features/roster/roster';
import type { Creature, Side } from '../model/creature';
import type { Foe } from '../model/foe';
import { personIconFor } from '../model/icons';
import { bestiaryOf } from '../prep/bestiary';
import type { Note } from '../prep/notes';
import type { Command } from '../rules/registered';
import type { Holdings } from '../search/hit';
import { resolveLink } from '../search/links';
import { knownName } from './exhibits';
import { fieldOf } from './forms';
import { linkedName, linkTo, writeField } from './linked';

export const creatureOf = ({ state }: Pick<Holdings, 'state'>, { id }: Note): Creature | undefined =>
  state.creatures.find(({ note }) => note === id);

/** The foe that an NPC takes its stats from. A note of the same name does not stand in its way. */
export function statsOf(holdings: Holdings, npc: Note): Foe | undefined {
  const name = linkedName(fieldOf(npc, 'stats'));
  const targets = name ? [name, `foe:${name}`].map((each) => resolveLink(holdings, each, npc)) : [];
  const foe = targets.find((target) => target?.kind === 'foe');
  return foe && bestiaryOf(holdings.campaign).get(foe.id);
}

export const rememberStats = (holdings: Holdings, npc: Note, foe: Foe | null): void =>
  writeField(
    holdings,
    npc,
    'stats',
    foe ? linkTo(holdings, { kind: 'foe', id: foe.id }, npc) : '',
    'Choose stats for',
  );

export interface Entrance {
  side: Side;
  /** A foe to copy, or hit points as they were typed. Without either it has no stats. */
  stats?: Foe | string;
  /** The hash of its token's picture. */
  picture?: string | undefined;
}

/** One step, whether or not the NPC is at the table already. */
export function entranceCommand(holdings: Holdings, npc: Note, { side, stats, picture }: Entrance): Command {
  const present = creatureOf(holdings, npc);
  if (present && typeof stats === 'object') return statsCommandFor(stats, present.id, side);
  if (present)
    return {
      type: 'set',
      targets: [present.id],
      traits: { side, ...(typeof stats === 'string' && { max: stats, hp: stats }) },
    };
  const own = { name: withSingleQuotes(knownName(holdings, npc)), side, note: npc.id };
  const icon = personIconFor(own.name);
  // The foe's icon and picture would tell players what the NPC really is.
  if (typeof stats === 'object')
    return { ...addCommandFor(stats, 1, { traits: { icon, picture: picture ?? '' } }), ...own };
  const traits = { icon, ...(picture && { picture }), ...(stats !== undefined && { hp: stats }) };
  return { type: 'add', count: 1, traits, ...own };
}
