/** The combat state records a creature's options, holds and phased actions during a fight. */
import { z } from 'zod';
import { valueSchema } from '../../forms/values';
import { lineFrom } from '../../grid/compass';
import { tileSchema, type Tile } from '../../grid/geometry';
import { activitySchema } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { PLAN_FIELDS } from './option-fields';
import type { Sheet } from './sheet';

const OPTION_KEYS = [
  'combat',
  'item',
  'engage',
  'disengage',
  'charge',
  'flee',
  'cast',
  'draw',
  'reload',
  'task',
  'observe',
  'commands',
] as const;
export type Option = (typeof OPTION_KEYS)[number];

export const GRADES = ['complete', 'full', 'partial'] as const;

/** A phased action, between its declaration and its end. */
const planSchema = z.object({
  kind: z.enum(['engage', 'disengage', 'charge', 'flee', 'cast', 'task']),
  targets: z.array(z.string()),
  /** The plotted way. It is empty where only a direction was declared. */
  path: z.array(tileSchema),
  /** The action ends in segment 0 of the last of these. */
  rounds: z.int().min(1),
  options: PLAN_FIELDS.schema,
  /** The creature's own spell that is being cast, with how it was aimed. */
  ability: z
    .object({
      activity: activitySchema,
      scenery: z.array(z.string()),
      tiles: z.array(tileSchema),
      options: z.record(z.string(), valueSchema),
    })
    .optional(),
  /** The step that declared the action, where that was secret. Its results are then secret too. */
  secretStep: z.string().optional(),
});
export type Plan = z.infer<typeof planSchema>;

export const isClosing = ({ kind }: Plan): boolean => kind === 'engage' || kind === 'charge';

export const isLeaving = ({ kind }: Plan): boolean => kind === 'disengage' || kind === 'flee';

/** The plotted way or, where there is only a direction, so many tiles straight on. */
export const wayAhead = (at: Tile, { path, options: { direction } }: Plan, length: number): Tile[] =>
  path.length === 0 && direction ? lineFrom(at, direction, length) : path;

/** A key that is left out is false, zero or nothing. */
export const combatStateSchema = z
  .object({
    // These last for one round.
    option: z.enum(OPTION_KEYS),
    arms: z.enum(['used', 'parrying']),
    moved: z.number(),
    /** Set where the creature parries without giving way, to the percentage of damage that this takes off. */
    ground: z.int(),
    /** The attacks that were made before the creature ran out of targets. */
    unspent: z.object({ made: z.int(), rerolled: z.boolean() }),
    /** The attack that went on an item. */
    itemTook: z.enum(['primary', 'secondary']),
    /** The creature may use its attacks or its move after its turn. */
    split: z.boolean(),
    holding: z.boolean(),
    /** The creature acts out of a hold that began in this round, or in an earlier one. */
    fromHold: z.enum(['this round', 'earlier']),
    observing: z.boolean(),
    /** A place in the order that outranks any initiative total. */
    rank: z.enum(['early', 'natural 10', 'natural 1', 'last']),

    // These outlast the round.
    plan: planSchema,
    /** Movement that a phased move could not use, kept for the next one. */
    retained: z.number(),
    /** The declarations for the top of the next round. */
    next: z
      .object({ parry: z.boolean(), ground: z.int(), commands: z.string(), last: z.boolean() })
      .partial(),
    surprise: z.enum(GRADES),
    roundsLost: z.int(),
    /** The ids of the foes engaged, for a fight without a field. */
    engaged: z.array(z.string()),
  })
  .partial();
export type CombatState = z.infer<typeof combatStateSchema>;

export const combatStateOf = ({ combatState }: Creature): CombatState =>
  (combatState as CombatState | undefined) ?? {};

export function setCombatState(ctx: StepContext<Sheet>, id: string, combatState: CombatState): void {
  const creature = ctx.creature(id);
  const set = Object.entries(combatState).filter(
    ([key, value]) => value || (key === 'ground' && value === 0),
  );
  if (set.length > 0 || creature.combatState) ctx.setCombatState(creature, Object.fromEntries(set));
}

export const changeCombatState = (ctx: StepContext<Sheet>, id: string, changes: CombatState): void =>
  setCombatState(ctx, id, { ...combatStateOf(ctx.creature(id)), ...changes });

/** Adds to what a creature has declared for the top of the next round. */
export const declareAhead = (ctx: StepContext<Sheet>, id: string, next: CombatState['next']): void =>
  changeCombatState(ctx, id, { next: { ...combatStateOf(ctx.creature(id)).next, ...next } });
