import { z } from 'zod';
import { doorSchema, GROUNDS, HIGHEST, scenerySchema, type Ground } from '../../field/battlefield';
import { withFog } from '../../field/fog';
import { rectSchema, segmentSchema, tileSchema } from '../../field/geometry';
import { levelSchema, underlaySchema } from '../dungeon/model';
import { foeSchema } from '../foes';
import { parcelSchema } from '../loot/model';
import type { PlayState } from '../state';
import { trapStatusSchema } from '../traps/facts';
import { memoryKey, NO_MEMORY, type Exploration, type Memory, type Visit } from './state';

/** All that play takes from prep: one level, and the foes and parcels that it names. */
export const levelCopySchema = z.object({
  dungeon: z.object({ id: z.string(), name: z.string() }),
  level: levelSchema,
  foes: z.array(foeSchema),
  parcels: z.array(parcelSchema).optional(),
});
export type LevelCopy = z.infer<typeof levelCopySchema>;

export const copyIn = ({ dungeon, level, foes, parcels }: LevelCopy): LevelCopy => ({
  dungeon,
  level,
  foes,
  ...(parcels && { parcels }),
});

/** How a level differs from its copy. Only this is kept, so that it can be laid over an edited level too. */
const scarsSchema = z.object({
  ground: z.array(z.object({ rect: rectSchema, ground: z.enum(Object.keys(GROUNDS) as Ground[]) })),
  heights: z.array(z.object({ rect: rectSchema, height: z.int().min(0).max(HIGHEST) })),
  razed: z.array(segmentSchema),
  built: z.array(segmentSchema),
  doors: z.array(doorSchema),
  scenery: z.array(scenerySchema),
  /** Which of those doors and pieces of scenery were put there in play. */
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type Scars = z.infer<typeof scarsSchema>;

/** How the explored tiles looked. `rows` has a letter for each, which stands for one of `kinds`. */
const looksSchema = z.object({
  kinds: z.array(z.string()),
  rows: z.array(z.string()),
  underlay: underlaySchema.nullable(),
});
export type Looks = z.infer<typeof looksSchema>;

/** A foe that was met is gone for good, or waits where it was left, with its wounds. */
const fateSchema = z.union([z.literal('gone'), z.object({ wounds: z.int(), at: tileSchema.nullable() })]);
export type Fate = z.infer<typeof fateSchema>;

/** A room's foe while it is at the table. One that is `unseen` is hidden only until a hero has it in view. */
const rousedSchema = z.object({ creature: z.string(), lurker: z.string(), unseen: z.boolean() });
export type Roused = z.infer<typeof rousedSchema>;

/** Without a bearer, every hero has such a light. */
const torchSchema = z.object({ range: z.int().min(0), bearer: z.string().nullable() });
export type Torch = z.infer<typeof torchSchema>;

export const liftingSchema = z.enum(['sight', 'room', 'hand']);
export type Lifting = z.infer<typeof liftingSchema>;

export const EXPLORATION_FACTS = [
  levelCopySchema.extend({ type: z.literal('levelEntered') }),
  z.object({
    type: z.literal('levelLeft'),
    scars: scarsSchema,
    traps: z.record(z.string(), trapStatusSchema),
    /** Older records have none. */
    looks: looksSchema.optional(),
  }),
  z.object({ type: z.literal('fogSet'), rects: z.array(rectSchema), lifted: z.boolean() }),
  z.object({ type: z.literal('roomReached'), room: z.string().nullable() }),
  /** `room` is a room or a chest. */
  z.object({ type: z.literal('lootTaken'), room: z.string() }),
  rousedSchema.extend({ type: z.literal('lurkerRoused') }),
  z.object({ type: z.literal('lurkerSettled'), lurker: z.string(), fate: fateSchema }),
  z.object({ type: z.literal('marchingOrderSet'), order: z.array(z.string()) }),
  z.object({ type: z.literal('torchSet'), torch: torchSchema }),
  z.object({ type: z.literal('liftingSet'), lifting: liftingSchema }),
] as const;
type ExplorationFact = z.infer<(typeof EXPLORATION_FACTS)[number]>;

const TYPES = new Set<string>(EXPLORATION_FACTS.map(({ shape }) => shape.type.value));

export const isExplorationFact = (fact: { type: string }): fact is ExplorationFact => TYPES.has(fact.type);

function evolveVisit(visit: Visit, fact: ExplorationFact): Visit {
  const { memory, roused } = visit;
  const remembering = (changes: Partial<Memory>): Visit => ({ ...visit, memory: { ...memory, ...changes } });
  const others = 'lurker' in fact ? roused.filter(({ lurker }) => lurker !== fact.lurker) : roused;
  switch (fact.type) {
    case 'fogSet':
      return remembering({ fog: withFog(memory.fog, fact.rects, fact.lifted) });
    case 'roomReached': {
      const { room } = fact;
      const isNew = room !== null && !memory.entered.includes(room);
      return { ...(isNew ? remembering({ entered: [...memory.entered, room] }) : visit), room };
    }
    case 'lootTaken':
      return remembering({ looted: [...memory.looted, fact.room] });
    case 'lurkerRoused':
      return {
        ...visit,
        roused: [...others, { creature: fact.creature, lurker: fact.lurker, unseen: fact.unseen }],
      };
    case 'lurkerSettled':
      return { ...remembering({ fates: { ...memory.fates, [fact.lurker]: fact.fate } }), roused: others };
    default:
      return visit;
  }
}

function memoryOnLeaving(
  { memory, level }: Visit,
  { field }: PlayState,
  { scars, traps, looks }: Extract<ExplorationFact, { type: 'levelLeft' }>,
): Memory {
  const left: Memory = { ...memory, scars, traps };
  delete left.asLeft;
  return looks ? { ...left, looks } : { ...left, asLeft: { ...level, field: field ?? level.field } };
}

export function evolveExploration(state: PlayState, fact: ExplorationFact): PlayState {
  const { visit, memories } = state.exploration;
  const changed = (changes: Partial<Exploration>): PlayState => ({
    ...state,
    exploration: { ...state.exploration, ...changes },
  });
  switch (fact.type) {
    case 'levelEntered': {
      const { dungeon, level } = fact;
      const { [memoryKey(dungeon.id, level.id)]: memory = NO_MEMORY, ...others } = memories;
      return {
        ...changed({ visit: { ...copyIn(fact), memory, room: null, roused: [] }, memories: others }),
        field: level.field,
      };
    }
    case 'levelLeft':
      return changed({
        visit: null,
        memories: {
          ...memories,
          ...(visit && {
            [memoryKey(visit.dungeon.id, visit.level.id)]: memoryOnLeaving(visit, state, fact),
          }),
        },
      });
    case 'marchingOrderSet':
      return changed({ order: fact.order });
    case 'torchSet':
      return changed({ torch: fact.torch });
    case 'liftingSet':
      return changed({ lifting: fact.lifting });
    default:
      return changed({ visit: visit && evolveVisit(visit, fact) });
  }
}
