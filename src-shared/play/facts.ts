import { z } from 'zod';
import { shownDieSchema } from '../dice/evaluate';
import { tileSchema } from '../field/geometry';
import { ENCOUNTER_FACTS } from './encounters/facts';
import { EXPLORATION_FACTS } from './exploration/facts';
import { FIELD_FACTS } from './field-facts';
import { SPOILS_FACTS } from './loot/facts';
import { SCENE_FACTS } from './scenes/model';
import { SECRECY_FACTS } from './secrecy/facts';
import {
  creatureSchema,
  diceHabitSchema,
  effectSchema,
  itemSchema,
  lifeSchema,
  looseItemSchema,
  rollSummarySchema,
  sideSchema,
  valueSchema,
} from './state';
import { TRAP_FACTS } from './traps/facts';

const toneSchema = z.enum(['total', 'harm', 'heal', 'turn', 'round']);

/** One line of a roll's arithmetic. */
const lineSchema = z.object({
  label: z.string(),
  value: z.string().optional(),
  dice: z.array(shownDieSchema).optional(),
  tone: toneSchema.optional(),
});
export type Line = z.infer<typeof lineSchema>;

/** The effect that a line or a wound comes of. Players know as much of the one as of the other. */
const cause = z.string().optional();

/** One row of the log, as it was worded at the time. */
const tellingSchema = z.object({
  text: z.string(),
  aside: z.string().optional(),
  verdict: z.string().optional(),
  tone: toneSchema.optional(),
  /** Every creature that the wording names. */
  about: z.array(z.string()),
  /** The arithmetic, in paragraphs of lines. */
  working: z.array(z.array(lineSchema)).optional(),
  cause,
});
export type Telling = z.infer<typeof tellingSchema>;

const creature = z.string();
const changeableSchema = creatureSchema
  .pick({
    name: true,
    side: true,
    icon: true,
    picture: true,
    size: true,
    hidden: true,
    maxHp: true,
    givenHp: true,
    hitDice: true,
    sheet: true,
    coins: true,
  })
  .partial();

export const factSchema = z.discriminatedUnion('type', [
  /** An `eventful` title is that of what a step set off, and says more than the turn that it began. */
  z.object({ type: z.literal('named'), title: z.string(), eventful: z.boolean().optional() }),
  tellingSchema.extend({ type: z.literal('told') }),
  z.object({ type: z.literal('overruled'), reason: z.string() }),
  z.object({ type: z.literal('rolled'), roll: rollSummarySchema }),
  z.object({ type: z.literal('houseRuleSet'), key: z.string(), value: valueSchema }),
  z.object({ type: z.literal('diceHabitSet'), side: sideSchema, habit: diceHabitSchema }),
  z.object({ type: z.literal('clockSet'), to: z.int().min(0) }),
  z.object({ type: z.literal('nightSet'), open: z.boolean() }),

  z.object({ type: z.literal('creatureJoined'), creature: creatureSchema }),
  z.object({ type: z.literal('creatureLeft'), creature }),
  z.object({ type: z.literal('creatureWithdrew'), creature }),
  z.object({ type: z.literal('creatureReturned'), creature }),
  z.object({ type: z.literal('creatureChanged'), creature, changes: changeableSchema }),
  z.object({ type: z.literal('hpChanged'), creature, from: z.int(), to: z.int(), by: creature.nullable() }),
  /** The damage as it was dealt, before temporary HP or a floor on hit points took any of it. */
  z.object({ type: z.literal('harmed'), creature, amount: z.int(), by: creature.nullable(), cause }),
  z.object({ type: z.literal('tempHpChanged'), creature, from: z.int(), to: z.int() }),
  z.object({ type: z.literal('lifeChanged'), creature, from: lifeSchema, to: lifeSchema }),
  z.object({ type: z.literal('effectBegan'), creature, effect: effectSchema }),
  /** The effect keeps the audience that it has. */
  z.object({ type: z.literal('effectChanged'), creature, effect: effectSchema }),
  z.object({ type: z.literal('effectCounted'), creature, effect: z.string(), turns: z.int().min(0) }),
  z.object({ type: z.literal('effectEnded'), creature, effect: z.string() }),

  /** It takes the place of the item of that name. A count of 0 takes that away. */
  z.object({ type: z.literal('itemSet'), creature, item: itemSchema }),
  z.object({ type: z.literal('tallySet'), creature, key: z.string(), count: z.int() }),
  z.object({ type: z.literal('postureSet'), creature, posture: z.unknown().optional() }),
  z.object({ type: z.literal('creatureMoved'), creature, path: z.array(tileSchema).min(1) }),
  z.object({ type: z.literal('itemLoosed'), item: looseItemSchema }),
  z.object({ type: z.literal('itemReturned'), item: z.string() }),
  ...FIELD_FACTS,
  ...ENCOUNTER_FACTS,
  ...EXPLORATION_FACTS,
  ...TRAP_FACTS,
  ...SCENE_FACTS,
  ...SPOILS_FACTS,
  ...SECRECY_FACTS,

  z.object({ type: z.literal('fightPrepared'), number: z.int() }),
  z.object({ type: z.literal('positionReached'), position: z.array(z.string()).min(1) }),
  z.object({ type: z.literal('surpriseSet'), surprised: z.array(creature) }),
  z.object({ type: z.literal('initiativeSet'), creature, total: z.int().nullable() }),
  z.object({ type: z.literal('orderSet'), order: z.array(creature) }),
  z.object({ type: z.literal('latenessSet'), creature, late: z.boolean() }),
  z.object({ type: z.literal('roundBegan'), round: z.int().min(0) }),
  z.object({ type: z.literal('roundRenumbered'), round: z.int().min(1) }),
  z.object({ type: z.literal('cutInNamed'), creature }),
  z.object({ type: z.literal('turnBegan'), creature }),
  /** Without a beat, it gives the floor back to one whose own turn was interrupted. */
  z.object({ type: z.literal('beatBegan'), creature, beat: z.string().nullable() }),
  z.object({ type: z.literal('turnPassed'), creature }),
  z.object({ type: z.literal('actionsSet'), left: z.array(z.string()) }),
  z.object({ type: z.literal('turnEnded') }),
]);
export type Fact = z.infer<typeof factSchema>;

export const effectsGivenIn = (facts: readonly Fact[]): Extract<Fact, { type: 'effectBegan' }>[] =>
  facts.filter((fact) => fact.type === 'effectBegan');

/** Whether a fact gives a creature the floor, for its own turn or for a beat outside it. */
export const givesFloor = (fact: Fact): fact is Extract<Fact, { type: 'turnBegan' | 'beatBegan' }> =>
  fact.type === 'turnBegan' || fact.type === 'beatBegan';
