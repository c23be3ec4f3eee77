/** What a creature has spent since its last turn began. Its action and bonus action are the fight's `actionsLeft`. */

import { z } from 'zod';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';

export const spentSchema = z
  .object({
    /** In tiles. A long diagonal is one and a half. */
    moved: z.number(),
    dashes: z.int(),
    disengaged: z.boolean(),
    /** The keys of what it has done with its latest action, where more may follow as part of that. */
    made: z.array(z.string()),
    /** All of `made` are weapon attacks, so Extra Attack may add to them. */
    isAttackAction: z.boolean(),
    attacks: z.int(),
    /** The key of the light weapon that it attacked with first. */
    light: z.string(),
    /** The key of the second light weapon. That attack is always the latest while `isOffHand` is set. */
    offHand: z.string(),
    isOffHand: z.boolean(),
    hasteUsed: z.boolean(),
    objectUsed: z.boolean(),
    reactions: z.int(),
    /** The turn, as `turnKeyOf` gives it, at whose end it last took a legendary action. */
    legendaryIn: z.string(),
    /** The round in which it was last called for a lair action. It outlasts the creature's own turn. */
    lairRound: z.int(),
    /** What it waits for, and the level of any spell that it holds. */
    readied: z.object({ on: z.string().optional(), spell: z.int().optional() }),
  })
  .partial();
export type Spent = z.infer<typeof spentSchema>;

const NOTHING: Spent = {};

export const spentBy = ({ combatState }: Creature): Spent => (combatState as Spent | undefined) ?? NOTHING;

/** A change to `undefined` takes the key away. */
export function record<Sheet>(ctx: StepContext<Sheet>, id: string, changes: Spent): void {
  const creature = ctx.creature(id);
  const all: Record<string, unknown> = Object.assign({}, spentBy(creature), changes);
  const kept: Record<string, unknown> = {};
  for (const key in all) if (all[key] !== undefined) kept[key] = all[key];
  ctx.setCombatState(creature, kept);
}

export const turnKeyOf = ({ fight }: PlayState): string => `${fight.roundsBegun} ${fight.called.length}`;

/** A lair action gives a creature the floor, and is no turn. */
export const hasTurn = ({ fight }: PlayState, { id }: Creature): boolean =>
  fight.active === id && fight.beat === null;
