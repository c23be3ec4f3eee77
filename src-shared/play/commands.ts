import { z } from 'zod';
import { rectSchema, segmentSchema, tileSchema } from '../field/geometry';
import { base, creature, targets } from './command-base';
import { ENCOUNTER_COMMANDS } from './encounters/commands';
import { EXPLORATION_COMMANDS } from './exploration/commands';
import { SPOILS_COMMANDS } from './loot/commands';
import { PARTY_COMMANDS } from './party-commands';
import { SCENE_COMMANDS } from './scenes/commands';
import { SECRECY_COMMANDS } from './secrecy/commands';
import { diceHabitSchema, edgeSchema, effectSchema, sideSchema, typedSchema } from './state';
import { TRAP_COMMANDS } from './traps/commands';

export type { Amended, TurnStamp } from './command-base';
export { typedSchema, type Typed } from './state';

const spanSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lasting') }),
  z.object({ kind: z.literal('fight') }),
  z.object({ kind: z.literal('this-turn') }),
  z.object({ kind: z.literal('rounds'), count: z.number() }),
  z.object({ kind: z.literal('time'), time: z.string() }),
  /** Without a creature, each bearer counts its own turns. */
  z.object({ kind: z.literal('turn'), edge: edgeSchema, creature: creature.nullable(), count: z.number() }),
]);
/** How long the DM wants a condition to last. */
export type Span = z.infer<typeof spanSchema>;

/** What a correction, which only format 1 wrote, changes about one creature. Numbers are differences. */
const correctionSchema = z.object({
  creature,
  hp: z.int(),
  tempHp: z.int(),
  /** Set only where it would have died and did not, or the other way round. */
  dead: z.boolean().optional(),
  gained: z.array(effectSchema),
  lost: z.array(z.string()),
  tallies: z.record(z.string(), z.int()),
});
export type Correction = z.infer<typeof correctionSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  base.extend({
    type: z.literal('found'),
    house: typedSchema,
    diceHabits: z.record(sideSchema, diceHabitSchema),
  }),
  base.extend({ type: z.literal('house'), key: z.string(), value: z.string() }),
  base.extend({ type: z.literal('diceHabit'), side: sideSchema, habit: diceHabitSchema }),
  base.extend({
    type: z.literal('add'),
    name: z.string(),
    count: z.number(),
    side: sideSchema,
    /** A creature at the table whose sheet the new ones start from. */
    like: creature.optional(),
    near: tileSchema.optional(),
    traits: typedSchema,
    abilities: z.array(typedSchema).optional(),
    /** The bestiary's foe that they are copies of. */
    origin: z.string().optional(),
  }),
  base.extend({ type: z.literal('set'), targets, traits: typedSchema }),
  base.extend({
    type: z.literal('update'),
    targets,
    /** What the bestiary had for them. */
    foes: z.array(
      z.object({ id: z.string(), name: z.string(), traits: typedSchema, abilities: z.array(typedSchema) }),
    ),
  }),
  base.extend({ type: z.literal('remove'), targets }),
  base.extend({ type: z.literal('surprise'), targets, surprised: z.boolean() }),
  base.extend({ type: z.literal('initiative'), totals: z.array(z.object({ creature, total: z.string() })) }),
  base.extend({ type: z.literal('reorder'), creature, place: z.enum(['before', 'after']), other: creature }),
  base.extend({ type: z.literal('start') }),
  base.extend({ type: z.literal('next'), to: creature.optional() }),
  base.extend({ type: z.literal('round'), round: z.string() }),
  base.extend({ type: z.literal('end') }),
  base.extend({ type: z.literal('newFight') }),
  base.extend({
    type: z.literal('damage'),
    targets,
    amount: z.string(),
    damageType: z.string().optional(),
    half: z.boolean().optional(),
  }),
  base.extend({ type: z.literal('heal'), targets, amount: z.string() }),
  base.extend({ type: z.literal('temp'), targets, amount: z.string() }),
  base.extend({
    type: z.literal('condition'),
    targets,
    name: z.string(),
    span: spanSchema,
    source: creature.optional(),
    ongoing: z.string().optional(),
    damageType: z.string().optional(),
  }),
  base.extend({ type: z.literal('clear'), targets, name: z.string(), effect: z.string().optional() }),
  base.extend({
    type: z.literal('act'),
    action: z.string(),
    actor: creature,
    targets,
    /** The tiles that a move goes by, or the one that an area is aimed at. */
    tiles: z.array(tileSchema).optional(),
    options: typedSchema,
  }),
  base.extend({ type: z.literal('learn'), targets, ability: typedSchema, replacing: z.string().optional() }),
  base.extend({ type: z.literal('forget'), targets, name: z.string() }),
  base.extend({ type: z.literal('field'), width: z.string(), height: z.string() }),
  base.extend({ type: z.literal('clearField') }),
  base.extend({ type: z.literal('paint'), brush: z.string(), rect: rectSchema }),
  base.extend({ type: z.literal('elevate'), height: z.string(), rect: rectSchema }),
  base.extend({ type: z.literal('build'), what: z.enum(['wall', 'door']), segments: z.array(segmentSchema) }),
  base.extend({
    type: z.literal('swing'),
    door: z.string(),
    open: z.boolean(),
    /** In a dungeon, who walks up to it, where that is not the whole party. By the DM’s hand, nobody does. */
    by: targets.optional(),
    byHand: z.boolean().optional(),
  }),
  base.extend({ type: z.literal('furnish'), name: z.string(), rect: rectSchema, traits: typedSchema }),
  base.extend({ type: z.literal('erase'), rect: rectSchema }),
  base.extend({ type: z.literal('place'), places: z.array(z.object({ creature, at: tileSchema })) }),
  ...PARTY_COMMANDS,
  ...ENCOUNTER_COMMANDS,
  ...SPOILS_COMMANDS,
  ...EXPLORATION_COMMANDS,
  ...SCENE_COMMANDS,
  ...TRAP_COMMANDS,
  ...SECRECY_COMMANDS,
  base.extend({ type: z.literal('check'), actor: creature.optional(), options: typedSchema }),
  /** A hidden creature's roll is hidden with it. */
  base.extend({ type: z.literal('roll'), actor: creature.optional(), formula: z.string() }),
  base.extend({ type: z.literal('note'), text: z.string() }),
  /** Stands where a step was removed, so that the log says so and the later steps keep their numbers. */
  base.extend({ type: z.literal('void'), title: z.string() }),
  base.extend({
    type: z.literal('correct'),
    title: z.string(),
    /** Whether it stands for a step inserted before the one that it names, rather than for a change to that one. */
    inserted: z.boolean(),
    changes: z.array(correctionSchema),
  }),
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
