import { difference, uniq } from 'es-toolkit';
import { z } from 'zod';
import { SIDES, type Creature } from './creature';
import { everyoneIn, type PlayState } from './state';

/** Creatures as the DM meant them, such as "the party except Tobbin". Each entry is a side, `everyone`, `dead` or an id. */
export const groupSchema = z.object({
  covers: z.array(z.string()),
  spares: z.array(z.string()).optional(),
  /** Heroes who are away tonight count too. */
  absent: z.boolean().optional(),
});
export type Group = z.infer<typeof groupSchema>;

const KINDS = new Map<string, (creature: Creature) => boolean>([
  ['everyone', () => true],
  ...SIDES.map((side) => [side, (creature: Creature) => creature.side === side] as const),
  ['dead', ({ life }) => life === 'dead'],
]);

export const LIVING_HEROES: Group = { covers: ['party'], spares: ['dead'] };

/** Whether the group's members depend on who is at the table. */
export const isOpen = ({ covers, spares = [] }: Group): boolean =>
  [...covers, ...spares].some((entry) => KINDS.has(entry));

export function membersOf(state: PlayState, { covers, spares = [], absent }: Group): string[] {
  if (spares.length === 0 && !covers.some((entry) => KINDS.has(entry))) return uniq(covers);
  const creatures = absent ? everyoneIn(state) : state.creatures;
  const idsFor = (entry: string): string | string[] => {
    const fits = KINDS.get(entry);
    return fits ? creatures.filter(fits).map(({ id }) => id) : entry;
  };
  return difference(uniq(covers.flatMap(idsFor)), spares.flatMap(idsFor));
}

/** The part of a command that aims it at a group, whoever an amendment may put in it. */
export const aimedAt = (
  state: PlayState,
  group: Group,
): { targets: string[]; groups: { targets: Group } } => ({
  targets: membersOf(state, group),
  groups: { targets: group },
});
