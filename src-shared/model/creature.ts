import { z } from 'zod';
import { tileSchema } from '../grid/geometry';
import { effectSchema } from './effect';
import { itemSchema } from './item';
import { countSchema } from './resource';

export const SIDES = ['party', 'foes'] as const;
export const sideSchema = z.enum(SIDES);
export type Side = z.infer<typeof sideSchema>;

/** How far gone a creature is, in terms that every game shares. Each system has its own names for them. */
export const LIVES = ['up', 'down', 'dying', 'dead'] as const;
export const lifeSchema = z.enum(LIVES);
export type Life = z.infer<typeof lifeSchema>;

export const LARGEST_CREATURE = 5;

export const creatureSchema = z.object({
  // Ids are keys of plain objects, in which a name such as "constructor" would always be found.
  id: z.string().refine((id) => !(id in Object.prototype)),
  name: z.string(),
  side: sideSchema,
  icon: z.string().nullable(),
  /** The hash of the DM's own picture, which is stored outside the log. */
  picture: z.string().nullable(),
  hidden: z.boolean(),
  /** Its top left tile, while there is a field. */
  at: tileSchema.nullable(),
  size: z.int().min(1).max(LARGEST_CREATURE),
  /** The rules' own bookkeeping, such as how often an ability has been used. A count of 0 is left out. */
  counters: z.record(z.string(), z.int()),
  /** The counters that the DM sees by name, such as legendary actions. */
  counts: z.array(countSchema).optional(),
  hp: z.int(),
  maxHp: z.int(),
  /** A maximum that the DM typed. Without one, the system works it out from the sheet. */
  givenHp: z.int().nullable(),
  /** The dice that `givenHp` came from. A copy of the creature rolls them afresh. */
  hitDice: z.string().nullable().optional(),
  tempHp: z.int(),
  life: lifeSchema,
  effects: z.array(effectSchema),
  sheet: z.unknown(),
  /** The game's own data about the creature in a fight, such as its facing or its declared action. */
  combatState: z.unknown().optional(),
  /** The creature's pack, which does not include the gear on its sheet. */
  items: z.array(itemSchema).optional(),
  /** The creature's coins, in a game whose sheet has no purse. */
  coins: z.record(z.string(), z.int()).optional(),
  /** The bestiary's foe that it was copied from. */
  origin: z.string().optional(),
});
export type Creature<Sheet = unknown> = Omit<z.infer<typeof creatureSchema>, 'sheet'> & { sheet: Sheet };

type Sided = Pick<Creature, 'side'>;

/** A creature counts as its own ally. */
export const areAllies = (a: Sided, b: Sided): boolean => a.side === b.side;

export const areEnemies = (a: Sided, b: Sided): boolean => a.side !== b.side;

export const isBloodied = ({ hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>): boolean => hp * 2 <= maxHp;
