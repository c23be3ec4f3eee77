import { z } from 'zod';
import { doorSchema, GROUNDS, HIGHEST, scenerySchema, type Ground } from '../../field/battlefield';
import { withFog } from '../../field/fog';
import { rectSchema, segmentSchema, tileSchema } from '../../field/geometry';
import { distinct } from '../../text';
import { levelSchema, placedTrapSchema, underlaySchema } from '../dungeon/model';
import { roomFightSchema, type RoomFight } from '../encounters/model';
import { foeSchema } from '../foes';
import { countsIn, parcelSchema } from '../loot/model';
import { creatureSchema, type PlayState } from '../state';
import { trapStatusSchema } from '../traps/facts';
import {
  memoryKey,
  NO_MEMORY,
  type Exploration,
  type FightProgress,
  type Memory,
  type TakenLoot,
  type Visit,
} from './state';

/** All that play takes from prep: one level, the foes and parcels that it names, and the fights prepared for its rooms. */
export const levelCopySchema = z.object({
  dungeon: z.object({ id: z.string(), name: z.string() }),
  level: levelSchema,
  foes: z.array(foeSchema),
  parcels: z.array(parcelSchema).optional(),
  fights: z.array(roomFightSchema).optional(),
});
export type LevelCopy = z.infer<typeof levelCopySchema>;

export const copyIn = ({ dungeon, level, foes, parcels, fights }: LevelCopy): LevelCopy => ({
  dungeon,
  level,
  foes,
  ...(parcels && { parcels }),
  ...(fights && { fights }),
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

const trapChangesSchema = z.object({ laid: z.array(placedTrapSchema), removed: z.array(z.string()) });
export type TrapChanges = z.infer<typeof trapChangesSchema>;

/** How the explored tiles looked. `rows` has a letter for each, which stands for one of `kinds`. */
const looksSchema = z.object({
  kinds: z.array(z.string()),
  rows: z.array(z.string()),
  underlay: underlaySchema.nullable(),
});
export type Looks = z.infer<typeof looksSchema>;

/** A foe that the party left standing. Format 1 recorded only its wounds and its place. */
const survivorSchema = z.object({
  wounds: z.int(),
  at: tileSchema.nullable(),
  creature: creatureSchema.optional(),
  /** The clock when it left the table. */
  since: z.int().optional(),
  /** What it was made from, so that an edit since then can be told. */
  design: foeSchema.pick({ traits: true, abilities: true }).optional(),
  /** Set for one that no room lists, such as a foe of a wave: the room that it now belongs to. */
  room: z.string().optional(),
});
export type Survivor = z.infer<typeof survivorSchema>;

/** A foe that was met is gone for good, or waits as it was left. */
const fateSchema = z.union([z.literal('gone'), survivorSchema]);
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
    /** The traps that were laid at the Table, and the ids of the level's own that were removed there. */
    trapChanges: trapChangesSchema.optional(),
    /** Older records have none. */
    looks: looksSchema.optional(),
  }),
  z.object({ type: z.literal('fogSet'), rects: z.array(rectSchema), lifted: z.boolean() }),
  z.object({ type: z.literal('roomReached'), room: z.string().nullable() }),
  /** `room` is a room or a chest. */
  z.object({ type: z.literal('lootTaken'), room: z.string() }),
  rousedSchema.extend({ type: z.literal('lurkerRoused') }),
  z.object({ type: z.literal('lurkerSettled'), lurker: z.string(), fate: fateSchema }),
  /** These foes are as if they had never been met. */
  z.object({ type: z.literal('lurkersRenewed'), lurkers: z.array(z.string()) }),
  /** It takes the place of the level's copy of that fight. */
  z.object({ type: z.literal('roomFightCopied'), fight: roomFightSchema }),
  z.object({ type: z.literal('roomFightBegan'), room: z.string(), origin: z.string() }),
  z.object({ type: z.literal('roomFightWon'), room: z.string() }),
  z.object({ type: z.literal('marchingOrderSet'), order: z.array(z.string()) }),
  z.object({ type: z.literal('torchSet'), torch: torchSchema }),
  z.object({ type: z.literal('liftingSet'), lifting: liftingSchema }),
] as const;
type ExplorationFact = z.infer<(typeof EXPLORATION_FACTS)[number]>;

const TYPES = new Set<string>(EXPLORATION_FACTS.map(({ shape }) => shape.type.value));

export const isExplorationFact = (fact: { type: string }): fact is ExplorationFact => TYPES.has(fact.type);

/** A wave of a room's fight comes once, though the party flees and returns. */
export function withWaveRemembered(visit: Visit, wave: string): Visit {
  const { memory, fights = [] } = visit;
  const isSource = ({ room, origin, waves }: RoomFight): boolean =>
    memory.fights?.[room]?.origin === origin && waves.some(({ id }) => id === wave);
  const room = fights.find(isSource)?.room;
  return room === undefined
    ? visit
    : withProgress(visit, room, ({ spentWaves }) => ({ spentWaves: [...spentWaves, wave] }));
}

function withProgress(
  visit: Visit,
  room: string,
  change: (old: FightProgress) => Partial<FightProgress>,
): Visit {
  const { memory } = visit;
  const old = memory.fights?.[room];
  return old
    ? { ...visit, memory: { ...memory, fights: { ...memory.fights, [room]: { ...old, ...change(old) } } } }
    : visit;
}

/** All that a room or a chest holds in the level's copy. */
function lootIn({ level, parcels = [] }: Visit, id: string): TakenLoot {
  const room = level.rooms.find((each) => each.id === id);
  const holder = room ?? level.field.scenery.find((each) => each.id === id);
  return {
    counts: countsIn(parcels.filter((parcel) => holder?.parcels?.includes(parcel.id))),
    text: room?.loot ?? '',
  };
}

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
    case 'lootTaken': {
      const { room } = fact;
      const { counts, text } = lootIn(visit, room);
      return remembering({
        looted: distinct([...memory.looted, room]),
        taken: { ...memory.taken, [room]: { counts: { ...memory.taken?.[room]?.counts, ...counts }, text } },
      });
    }
    case 'lurkersRenewed':
      return remembering({
        fates: Object.fromEntries(Object.entries(memory.fates).filter(([id]) => !fact.lurkers.includes(id))),
      });
    case 'roomFightCopied': {
      const { fights = [] } = visit;
      const at = fights.findIndex(({ origin }) => origin === fact.fight.origin);
      return { ...visit, fights: fights.toSpliced(at < 0 ? fights.length : at, 1, fact.fight) };
    }
    case 'roomFightBegan':
      return remembering({
        fights: { ...memory.fights, [fact.room]: { origin: fact.origin, spentWaves: [], isWon: false } },
      });
    case 'roomFightWon':
      return withProgress(visit, fact.room, () => ({ isWon: true }));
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
  { scars, traps, trapChanges, looks }: Extract<ExplorationFact, { type: 'levelLeft' }>,
): Memory {
  const left: Memory = { ...memory, scars, traps, ...(trapChanges && { trapChanges }) };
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
