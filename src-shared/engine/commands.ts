import { z } from 'zod';
import { correctionSchema } from '../features/campaign/correcting';
import { ENCOUNTER_COMMANDS } from '../features/encounters/commands';
import { EXPLORATION_COMMANDS } from '../features/exploration/commands';
import { SCENE_COMMANDS } from '../features/scenes/commands';
import { SECRECY_COMMANDS } from '../features/secrecy/commands';
import { SPOILS_COMMANDS } from '../features/spoils/commands';
import { TRAP_COMMANDS } from '../features/traps/commands';
import { rawFieldsSchema } from '../forms/values';
import { rectSchema, segmentSchema, tileSchema } from '../grid/geometry';
import { base, creature, targets } from '../model/command';
import { sideSchema } from '../model/creature';
import { chosenDurationSchema } from '../model/effect';
import { diceHabitSchema } from '../model/state';
import { PARTY_COMMANDS } from './party-commands';

export const commandSchema = z.discriminatedUnion('type', [
  base.extend({
    type: z.literal('found'),
    house: rawFieldsSchema,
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
    traits: rawFieldsSchema,
    abilities: z.array(rawFieldsSchema).optional(),
    /** The bestiary's foe that they are copies of. */
    origin: z.string().optional(),
  }),
  base.extend({ type: z.literal('set'), targets, traits: rawFieldsSchema }),
  base.extend({
    type: z.literal('update'),
    targets,
    /** What the bestiary had for them. */
    foes: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        traits: rawFieldsSchema,
        abilities: z.array(rawFieldsSchema),
      }),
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
    span: chosenDurationSchema,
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
    options: rawFieldsSchema,
  }),
  base.extend({
    type: z.literal('learn'),
    targets,
    ability: rawFieldsSchema,
    replacing: z.string().optional(),
  }),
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
  base.extend({ type: z.literal('furnish'), name: z.string(), rect: rectSchema, traits: rawFieldsSchema }),
  base.extend({ type: z.literal('erase'), rect: rectSchema }),
  base.extend({ type: z.literal('place'), places: z.array(z.object({ creature, at: tileSchema })) }),
  ...PARTY_COMMANDS,
  ...ENCOUNTER_COMMANDS,
  ...SPOILS_COMMANDS,
  ...EXPLORATION_COMMANDS,
  ...SCENE_COMMANDS,
  ...TRAP_COMMANDS,
  ...SECRECY_COMMANDS,
  base.extend({ type: z.literal('check'), actor: creature.optional(), options: rawFieldsSchema }),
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

declare module '../rules/registered' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  interface Registered<Sheet> {
    command: z.infer<typeof commandSchema>;
  }
}
