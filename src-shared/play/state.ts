import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import type { Battlefield } from '../field/battlefield';
import { tileSchema, type Tile } from '../field/geometry';
import { refuse } from '../refusal';
import type { Paused } from './encounters/facts';
import type { HeldReward, Running } from './encounters/model';
import { UNEXPLORED, type Exploration } from './exploration/state';
import type { Offered, Spoils } from './loot/facts';
import { findSchema } from './loot/find';
import type { Scene } from './scenes/model';
import { audienceSchema } from './secrecy/audience';
import { FIRST_MORNING } from './time';
import type { LaidTrap } from './traps/facts';

export const SIDES = ['party', 'foes'] as const;
export const sideSchema = z.enum(SIDES);
export type Side = z.infer<typeof sideSchema>;

/** How far gone a creature is, in terms that every game shares. Each system has its own names for them. */
export const LIVES = ['up', 'down', 'dying', 'dead'] as const;
export const lifeSchema = z.enum(LIVES);
export type Life = z.infer<typeof lifeSchema>;

export const diceHabitSchema = z.enum(['typed', 'rolled']);
export type DiceHabit = z.infer<typeof diceHabitSchema>;

export const valueSchema = z.union([z.string(), z.number(), z.boolean()]);
export type Value = z.infer<typeof valueSchema>;
export type Values = Readonly<Record<string, Value>>;

/** Values by key, as the DM typed them. `decide` reads them, so a form and a script get the same checks. */
export const typedSchema = z.record(z.string(), z.string());
export type Typed = z.infer<typeof typedSchema>;

export const edgeSchema = z.enum(['start', 'end']);
export type Edge = z.infer<typeof edgeSchema>;

/** When a length of time is up: by the clock and, if that falls in a fight, at which turn of the round. */
const expirySchema = z.object({
  clock: z.int(),
  turn: z.object({ creature: z.string(), edge: edgeSchema }).optional(),
});
export type Expiry = z.infer<typeof expirySchema>;

const durationSchema = z.discriminatedUnion('kind', [
  /** It outlasts any fight: for good, or until its expiry. */
  z.object({ kind: z.literal('lasting'), expiry: expirySchema.optional() }),
  z.object({ kind: z.literal('fight') }),
  z.object({
    kind: z.literal('turn'),
    edge: edgeSchema,
    creature: z.string(),
    /** Still names the creature after it has left the table. */
    creatureName: z.string(),
    /** How many more of that creature's turns must begin. */
    turns: z.int().min(0),
  }),
]);
export type Duration = z.infer<typeof durationSchema>;

/** How far an affliction has run. */
const courseSchema = z.object({
  written: typedSchema,
  stage: z.int().min(1),
  /** The clock at its next course roll. */
  due: z.int(),
  /** What First Aid adds to that roll, or null where none has been given. */
  aid: z.int().nullable(),
  mod: z.int(),
});
export type Course = z.infer<typeof courseSchema>;

export const effectSchema = z.object({
  id: z.string(),
  name: z.string(),
  source: z.string().nullable(),
  /** Damage at the start of each of the bearer's turns, as a number or dice. */
  ongoing: formulaSchema.nullable(),
  /** Without one, the effect's name may say the type. */
  ongoingType: z.string().optional(),
  duration: durationSchema,
  /** Numbers that it changes, under names that the system reads. */
  modifiers: z.array(z.object({ what: z.string(), amount: z.int() })).optional(),
  /** Shared by effects that belong together, such as the two halves of a grapple. */
  bond: z.string().optional(),
  /** An area that lasts as long as this effect does. `rule` tells the system what it does. */
  zone: z
    .object({ tiles: z.array(tileSchema), rough: z.boolean(), rule: z.record(z.string(), z.string()) })
    .optional(),
  /** Statuses that it brings with it. */
  implies: z.array(z.string()).optional(),
  course: courseSchema.optional(),
  /** The first of the effects that led to it, such as the disease that it was caught from. */
  cause: z.string().optional(),
  ...audienceSchema.shape,
});
export type Effect = z.infer<typeof effectSchema>;

/** A copy of something from the workshop. */
export const designCopySchema = z.object({ kind: z.string(), written: typedSchema });
export type DesignCopy = z.infer<typeof designCopySchema>;

export const itemSchema = z.object({
  name: z.string(),
  count: z.int().min(0),
  note: z.string(),
  design: designCopySchema.optional(),
  find: findSchema.optional(),
  /** The step in which the party got it, so that hiding that step hides the item. */
  gainedIn: z.string().optional(),
  ...audienceSchema.shape,
});
export type Item = z.infer<typeof itemSchema>;

export const LARGEST_CREATURE = 5;

export const creatureSchema = z.object({
  // It keys plain objects, in which a name such as "constructor" is always found.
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
  /** What the system counts for it, such as the uses of an ability. A count of 0 is left out. */
  tallies: z.record(z.string(), z.int()),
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
  /** What the system keeps of how it stands in a fight, such as its facing or the action that it has declared. */
  posture: z.unknown().optional(),
  /** What it carries, beside the gear on its sheet. */
  items: z.array(itemSchema).optional(),
  /** In a game whose sheet has no purse. */
  coins: z.record(z.string(), z.int()).optional(),
  /** The bestiary's foe that it was copied from. */
  origin: z.string().optional(),
});
export type Creature<Sheet = unknown> = Omit<z.infer<typeof creatureSchema>, 'sheet'> & { sheet: Sheet };

/** Something out of its owner's hands: on the ground, or carried by another. */
export const looseItemSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Its name without the owner's, such as "Longsword". */
  what: z.string(),
  owner: z.string(),
  holder: z.string().nullable(),
  at: tileSchema.nullable(),
  /** What the owner's sheet gets back. */
  item: z.unknown(),
  ...audienceSchema.shape,
});
export type LooseItem = z.infer<typeof looseItemSchema>;

export const rollSummarySchema = z.object({
  total: z.int(),
  success: z.boolean().nullable(),
  margin: z.int().nullable(),
});
export type RollSummary = z.infer<typeof rollSummarySchema>;

export interface Fight {
  number: number;
  /** Where the system's machine rests, as state names from the outside in. */
  position: readonly string[];
  /** 0 in a surprise round, and null before the fight starts. */
  round: number | null;
  /** Counts rounds as they come, however the DM renumbers them. */
  roundsBegun: number;
  /** The dead and the departed keep their places, so that effects tied to their turns still end on time. */
  order: readonly string[];
  initiative: Readonly<Record<string, number>>;
  surprised: readonly string[];
  /** Whose places have come up this round, in the order that they did. */
  called: readonly string[];
  /** Who joined during this round. */
  newcomers: readonly string[];
  /** The newcomers whose places had gone by, and who wait for the next round. */
  late: readonly string[];
  /** Whom the DM has named to go next, whatever the order says. */
  cutIn: string | null;
  active: string | null;
  /** Set while `active` has the floor outside its own turn, as for a second attack or in segment 0. */
  beat: string | null;
  actionsLeft: readonly string[];
  /** Every foe that players have seen in it, in order. One that is gone keeps its place, so no number is used twice. */
  foesSeen?: readonly { id: string; kind: string }[];
}

export interface PlayState<Sheet = unknown> {
  house: Values;
  diceHabits: Readonly<Record<Side, DiceHabit>>;
  creatures: readonly Creature<Sheet>[];
  /** The heroes who are not here tonight. */
  away: readonly Creature<Sheet>[];
  /** See time.ts. */
  clock: number;
  nightOpen: boolean;
  /** An encounter without a fight, while one is open. */
  scene?: Scene;
  /** The prepared fight that is on the table, until the next is set up. */
  encounter?: Running;
  heldRewards?: readonly HeldReward[];
  paused?: readonly Paused[];
  /** Missing while nothing waits to be handed out. */
  spoils?: Spoils;
  offered?: Offered;
  /** How many rare items the party has sold or dropped. */
  raresParted?: number;
  fight: Fight;
  field: Battlefield | null;
  exploration: Exploration;
  looseItems: readonly LooseItem[];
  traps: readonly LaidTrap[];
  /** Where a trap has raised an alarm that no fight has answered yet. */
  alarm: Tile | null;
  lastRoll: RollSummary | null;
}

export const freshFight = (number: number): Fight => ({
  number,
  position: ['setup'],
  round: null,
  roundsBegun: 0,
  order: [],
  initiative: {},
  surprised: [],
  called: [],
  newcomers: [],
  late: [],
  cutIn: null,
  active: null,
  beat: null,
  actionsLeft: [],
});

export const INITIAL_STATE: PlayState = {
  house: {},
  diceHabits: { party: 'rolled', foes: 'rolled' },
  creatures: [],
  away: [],
  clock: FIRST_MORNING,
  nightOpen: false,
  fight: freshFight(1),
  field: null,
  exploration: UNEXPLORED,
  looseItems: [],
  traps: [],
  alarm: null,
  lastRoll: null,
};

export type Stage = 'setup' | 'fighting' | 'ended';

/** Every system's machine rests under one of these three outermost states. */
export const stageOf = ({ fight }: PlayState): Stage => fight.position[0] as Stage;

export const findCreature = <Sheet>(
  state: PlayState<Sheet>,
  id: string | null,
): Creature<Sheet> | undefined => state.creatures.find((creature) => creature.id === id);

/** Those who are away tonight too. */
export const everyoneIn = <Sheet>({ creatures, away }: PlayState<Sheet>): readonly Creature<Sheet>[] =>
  away.length === 0 ? creatures : [...creatures, ...away];

/** Tonight's party. */
export const heroesIn = <Sheet>({ creatures }: PlayState<Sheet>): Creature<Sheet>[] =>
  creatures.filter(({ side }) => side === 'party');

/** It finds one who is away too, whose sheet can still be changed. */
export const creatureOf = <Sheet>(state: PlayState<Sheet>, id: string): Creature<Sheet> =>
  findCreature(state, id) ??
  state.away.find((hero) => hero.id === id) ??
  refuse('That creature is not at the table.');

export const inTurnOrder = <Sheet>(state: PlayState<Sheet>): Creature<Sheet>[] =>
  state.fight.order.flatMap((id) => findCreature(state, id) ?? []);

export const isBloodied = ({ hp, maxHp }: Pick<Creature, 'hp' | 'maxHp'>): boolean => hp * 2 <= maxHp;

export const roundName = (round: number): string => (round === 0 ? 'Surprise round' : `Round ${round}`);
