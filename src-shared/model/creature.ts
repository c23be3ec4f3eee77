import { z } from 'zod';
import { tileSchema } from '../grid/geometry';
import { effectSchema } from './effect';
import { itemSchema } from './item';
import { counterOriginSchema, countSchema } from './resource';

export const SIDES = ['party', 'allies', 'neutral', 'foes'] as const;
const sideSchema = z.enum(SIDES);
export type Side = z.infer<typeof sideSchema>;

/** Each side as it reads after "the". */
export const SIDE_NAMES: Record<Side, string> = {
  party: 'party',
  allies: 'allies',
  neutral: 'neutrals',
  foes: 'foes',
};

/** The sides that have a dice habit. The DM throws for allies and neutrals as for the foes. */
export const ROLLING_SIDES = ['party', 'foes'] as const;
export const rollingSideSchema = z.enum(ROLLING_SIDES);
export type RollingSide = z.infer<typeof rollingSideSchema>;

export const rollingSideOf = (side: Side): RollingSide => (side === 'party' ? 'party' : 'foes');

/** How far gone a creature is, in terms that every game shares. Each system has its own names for them. */
export const LIVES = ['up', 'down', 'dying', 'dead'] as const;
export const lifeSchema = z.enum(LIVES);
export type Life = z.infer<typeof lifeSchema>;

export const LARGEST_CREATURE = 5;

/** In the order in which heroes get them. Red is kept for foes, and green for allies. */
export const HERO_COLOURS = [
  'blue',
  'violet',
  'yellow',
  'teal',
  'pink',
  'lime',
  'orange',
  'silver',
  'indigo',
  'brown',
] as const;
export type HeroColour = (typeof HERO_COLOURS)[number];

export const creatureSchema = z.object({
  // Ids are keys of plain objects, in which a name such as "constructor" would always be found.
  id: z.string().refine((id) => !(id in Object.prototype)),
  name: z.string(),
  side: sideSchema,
  icon: z.string().nullable(),
  /** A hero's icon while the DM has chosen none. Like `colour`, it counts only while she is of the party. */
  defaultIcon: z.string().optional(),
  colour: z.enum(HERO_COLOURS).optional(),
  /** The hash of the DM's own picture, which is stored outside the log. */
  picture: z.string().nullable(),
  hidden: z.boolean(),
  /** Set for a lair or a hazard, which has a place in the turn order, but no token and no hit points. */
  tokenless: z.literal(true).optional(),
  /** Its top left tile, while there is a field. */
  at: tileSchema.nullable(),
  size: z.int().min(1).max(LARGEST_CREATURE),
  /** The rules' own bookkeeping, such as how often an ability has been used. A count of 0 is left out. */
  counters: z.record(z.string(), z.int()),
  /** The counters that the DM sees by name, such as legendary actions. */
  counts: z.array(countSchema).optional(),
  /** For each counter that it has got since it joined the table. */
  counterOrigins: z.array(counterOriginSchema).optional(),
  hp: z.int(),
  /** 0 for a creature that has no hit points. */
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
  /** The id of the note of the NPC that it is. */
  note: z.string().optional(),
});
export type Creature<Sheet = unknown> = Omit<z.infer<typeof creatureSchema>, 'sheet'> & { sheet: Sheet };

type Sided = Pick<Creature, 'side'>;

/** A player's own character. Only heroes share loot and experience, and only their hit points are public. */
export const isHero = ({ side }: Sided): boolean => side === 'party';

/** Anyone whom the DM runs: an ally, a neutral or a foe. */
export const isNpc = ({ side }: Sided): boolean => side !== 'party';

/** A hero or an ally. They fight, travel and rest together. */
export const isWithParty = ({ side }: Sided): boolean => side === 'party' || side === 'allies';

export const isNeutral = ({ side }: Sided): boolean => side === 'neutral';

export const isFoe = ({ side }: Sided): boolean => side === 'foes';

/** A creature counts as its own ally. */
export const areAllies = (a: Sided, b: Sided): boolean =>
  a.side === b.side || (isWithParty(a) && isWithParty(b));

/** A neutral is nobody's enemy. */
export const areEnemies = (a: Sided, b: Sided): boolean =>
  isFoe(a) ? isWithParty(b) : isFoe(b) && isWithParty(a);

export const hasToken = ({ tokenless }: Pick<Creature, 'tokenless'>): boolean => !tokenless;

/** A foe that has to be beaten, as a lair does not. */
export const isFoeWithToken = (creature: Creature): boolean => isFoe(creature) && hasToken(creature);

/** False for a lair, and for a neutral that was given none. Neither can be damaged. */
export const hasHp = ({ maxHp }: Pick<Creature, 'maxHp'>): boolean => maxHp > 0;

export const isBloodied = ({ hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>): boolean =>
  maxHp > 0 && hp * 2 <= maxHp;
