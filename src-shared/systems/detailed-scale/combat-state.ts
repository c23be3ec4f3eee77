import { z } from 'zod';
import { valueSchema, type Values } from '../../forms/values';
import { COMPASS, lineFrom, type Bearing } from '../../grid/compass';
import { tileSchema, type Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import type { Sheet } from './sheet';

export const OPTION_KEYS = [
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
  /** As it was plotted. It is empty for one who has declared only a direction. */
  path: z.array(tileSchema),
  /** It ends in segment 0 of the last of these. */
  rounds: z.int().min(1),
  options: z.record(z.string(), valueSchema),
  /** The step that declared it, where that was secret. What comes of it is then secret too. */
  secretStep: z.string().optional(),
});
export type Plan = z.infer<typeof planSchema>;

export const directionIn = ({ direction }: Values): Bearing | undefined =>
  COMPASS.find((each) => each === direction);

/** The plotted way or, where there is only a direction, so many tiles straight on. */
export function wayAhead(at: Tile, { path, options }: Plan, length: number): Tile[] {
  const direction = directionIn(options);
  return path.length === 0 && direction ? lineFrom(at, direction, length) : path;
}

/** A key that is left out is false, zero or nothing. */
export const combatStateSchema = z
  .object({
    // What it has done this round.
    option: z.enum(OPTION_KEYS),
    arms: z.enum(['used', 'parrying']),
    moved: z.number(),
    /** Set where it parries without giving way, to the percentage of damage that this takes off. */
    ground: z.int(),
    /** How far through its attacks it had got when it ran out of targets. */
    unspent: z.object({ made: z.int(), rerolled: z.boolean() }),
    /** The attack that went on an item. */
    itemTook: z.enum(['primary', 'secondary']),
    /** It may use its attacks or its move after its turn. */
    split: z.boolean(),
    holding: z.boolean(),
    /** It acts out of a hold that began in this round, or in an earlier one. */
    fromHold: z.enum(['this round', 'earlier']),
    observing: z.boolean(),
    /** Where it stands in the order, whatever its total. */
    rank: z.enum(['early', 'natural 10', 'natural 1', 'last']),

    // What outlasts the round.
    plan: planSchema,
    /** Movement that a phased move could not use, kept for the next one. */
    retained: z.number(),
    /** What it has declared for the top of the next round. */
    next: z
      .object({ parry: z.boolean(), ground: z.int(), commands: z.string(), last: z.boolean() })
      .partial(),
    surprise: z.enum(GRADES),
    roundsLost: z.int(),
    /** Whom it has closed with, for a fight without a field. */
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
