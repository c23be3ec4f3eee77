import { omit, uniq } from 'es-toolkit';
import { z } from 'zod';
import { withFog } from '../../grid/fog';
import { rectSchema } from '../../grid/geometry';
import { roomFightSchema } from '../../model/encounter';
import {
  memoryKey,
  NO_MEMORY,
  withProgress,
  type Exploration,
  type Memory,
  type TakenLoot,
  type Visit,
} from '../../model/exploration';
import { defineFact, type FactData, type FactDefinition } from '../../model/fact';
import {
  copyIn,
  foeStatusSchema,
  fogModeSchema,
  levelChangesSchema,
  levelCopySchema,
  looksSchema,
  rousedSchema,
  torchSchema,
  trapChangesSchema,
} from '../../model/level';
import { countsIn } from '../../model/parcel';
import type { PlayState } from '../../model/state';
import { trapStatusSchema } from '../../model/trap';

/** All that a room or a chest holds in the level's copy. */
function lootIn({ level, parcels = [] }: Visit, id: string): TakenLoot {
  const room = level.rooms.find((each) => each.id === id);
  const holder = room ?? level.field.scenery.find((each) => each.id === id);
  return {
    counts: countsIn(parcels.filter((parcel) => holder?.parcels?.includes(parcel.id))),
    text: room?.loot ?? '',
  };
}

const leavingSchema = z.object({
  levelChanges: levelChangesSchema,
  traps: z.record(z.string(), trapStatusSchema),
  /** The traps that were laid at the Table, and the ids of the level's own that were removed there. */
  trapChanges: trapChangesSchema.optional(),
  /** Format 1 recorded none. */
  looks: looksSchema.optional(),
});

function memoryOnLeaving(
  { memory, level }: Visit,
  { field }: PlayState,
  { levelChanges, traps, trapChanges, looks }: z.infer<typeof leavingSchema>,
): Memory {
  const left: Memory = { ...memory, levelChanges, traps, ...(trapChanges && { trapChanges }) };
  delete left.asLeft;
  return looks ? { ...left, looks } : { ...left, asLeft: { ...level, field: field ?? level.field } };
}

const withExploration = (state: PlayState, changes: Partial<Exploration>): PlayState => ({
  ...state,
  exploration: { ...state.exploration, ...changes },
});

const remembering = (visit: Visit, changes: Partial<Memory>): Visit => ({
  ...visit,
  memory: { ...visit.memory, ...changes },
});

const rousedBut = ({ roused }: Visit, id: string): Visit['roused'] =>
  roused.filter(({ roomFoe }) => roomFoe !== id);

/** A fact that changes only the level that the party is on. */
const visitFact = <Shape extends z.ZodRawShape>(
  shape: Shape,
  change: (fact: FactData<Shape>, visit: Visit) => Visit,
): FactDefinition<Shape> =>
  defineFact(shape, (state, fact) => {
    const { visit } = state.exploration;
    return withExploration(state, { visit: visit && change(fact, visit) });
  });

export const EXPLORATION_FACTS = {
  levelEntered: defineFact(levelCopySchema.shape, (state, fact) => {
    const { dungeon, level } = fact;
    const { [memoryKey(dungeon.id, level.id)]: memory = NO_MEMORY, ...memories } = state.exploration.memories;
    const visit = { ...copyIn(fact), memory, room: null, roused: [] };
    return { ...withExploration(state, { visit, memories }), field: level.field };
  }),
  levelLeft: defineFact(leavingSchema.shape, (state, fact) => {
    const { visit, memories } = state.exploration;
    const left = visit && {
      [memoryKey(visit.dungeon.id, visit.level.id)]: memoryOnLeaving(visit, state, fact),
    };
    return withExploration(state, { visit: null, memories: { ...memories, ...left } });
  }),
  fogSet: visitFact({ rects: z.array(rectSchema), lifted: z.boolean() }, ({ rects, lifted }, visit) =>
    remembering(visit, { fog: withFog(visit.memory.fog, rects, lifted) }),
  ),
  roomReached: visitFact({ room: z.string().nullable() }, ({ room }, visit) => {
    const { entered } = visit.memory;
    const isNew = room !== null && !entered.includes(room);
    return { ...(isNew ? remembering(visit, { entered: [...entered, room] }) : visit), room };
  }),
  /** `room` is a room or a chest. */
  lootTaken: visitFact({ room: z.string() }, ({ room }, visit) => {
    const { looted, taken } = visit.memory;
    const { counts, text } = lootIn(visit, room);
    return remembering(visit, {
      looted: uniq([...looted, room]),
      taken: { ...taken, [room]: { counts: { ...taken?.[room]?.counts, ...counts }, text } },
    });
  }),
  roomFoeRoused: visitFact(rousedSchema.shape, ({ creature, roomFoe, unseen }, visit) => ({
    ...visit,
    roused: [...rousedBut(visit, roomFoe), { creature, roomFoe, unseen }],
  })),
  roomFoeSettled: visitFact(
    { roomFoe: z.string(), foeStatus: foeStatusSchema },
    ({ roomFoe, foeStatus }, visit) => ({
      ...remembering(visit, { foeStatuses: { ...visit.memory.foeStatuses, [roomFoe]: foeStatus } }),
      roused: rousedBut(visit, roomFoe),
    }),
  ),
  /** These foes are as if they had never been met. */
  roomFoesRenewed: visitFact({ roomFoes: z.array(z.string()) }, ({ roomFoes }, visit) =>
    remembering(visit, { foeStatuses: omit(visit.memory.foeStatuses, roomFoes) }),
  ),
  /** The fight takes the place of the level's copy of it. */
  roomFightCopied: visitFact({ fight: roomFightSchema }, ({ fight }, visit) => {
    const { fights = [] } = visit;
    const at = fights.findIndex(({ origin }) => origin === fight.origin);
    return { ...visit, fights: fights.toSpliced(at < 0 ? fights.length : at, 1, fight) };
  }),
  roomFightBegan: visitFact({ room: z.string(), origin: z.string() }, ({ room, origin }, visit) =>
    remembering(visit, {
      fights: { ...visit.memory.fights, [room]: { origin, spentWaves: [], isWon: false } },
    }),
  ),
  roomFightWon: visitFact({ room: z.string() }, ({ room }, visit) =>
    withProgress(visit, room, () => ({ isWon: true })),
  ),
  marchingOrderSet: defineFact({ order: z.array(z.string()) }, (state, { order }) =>
    withExploration(state, { order }),
  ),
  torchSet: defineFact({ torch: torchSchema }, (state, { torch }) => withExploration(state, { torch })),
  fogModeSet: defineFact({ fogMode: fogModeSchema }, (state, { fogMode }) =>
    withExploration(state, { fogMode }),
  ),
};
