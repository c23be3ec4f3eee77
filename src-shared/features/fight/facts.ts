import { z } from 'zod';
import { isNpc } from '../../model/creature';
import { defineFact, type FactData, type FactDefinition } from '../../model/fact';
import { freshFight, type Fight } from '../../model/fight';
import { kindOf } from '../../model/names';
import { withFight, type PlayState } from '../../model/state';

const creature = z.string();

/** An NPC that stays for the next fight, as an ally or a captive does, keeps its number. */
function numbersKept({ fight, creatures }: PlayState): Pick<Fight, 'foesSeen'> {
  const kinds = creatures.flatMap((each) => (isNpc(each) ? kindOf(each.name) : []));
  const foesSeen = fight.foesSeen?.filter(({ kind }) => kinds.includes(kind)) ?? [];
  return foesSeen.length > 0 ? { foesSeen } : {};
}

function withInitiative(state: PlayState, id: string, total: number | null): PlayState {
  const before = state.fight.initiative;
  const initiative: Record<string, number> = {};
  for (const other in before) if (other !== id) initiative[other] = before[other] ?? 0;
  if (total !== null) initiative[id] = total;
  return withFight(state, { initiative });
}

/** A fact that changes only the fight. */
const fightFact = <Shape extends z.ZodRawShape>(
  shape: Shape,
  change: (fact: FactData<Shape>, fight: Fight) => Partial<Fight>,
): FactDefinition<Shape> => defineFact(shape, (state, fact) => withFight(state, change(fact, state.fight)));

export const FIGHT_FACTS = {
  fightPrepared: defineFact({ number: z.int() }, (state, { number }) => ({
    ...state,
    ...(state.encounter && { encounter: undefined }),
    fightCount: number,
    fight: { ...freshFight(number), ...numbersKept(state), order: state.creatures.map(({ id }) => id) },
  })),
  positionReached: fightFact({ position: z.array(z.string()).min(1) }, ({ position }) => ({ position })),
  surpriseSet: fightFact({ surprised: z.array(creature) }, ({ surprised }) => ({ surprised })),
  initiativeSet: defineFact({ creature, total: z.int().nullable() }, (state, fact) =>
    withInitiative(state, fact.creature, fact.total),
  ),
  sharingSet: fightFact({ kind: z.string(), shared: z.boolean() }, ({ kind, shared }, { sharing = [] }) => ({
    sharing: [...sharing.filter((other) => other !== kind), ...(shared ? [kind] : [])],
  })),
  orderSet: fightFact({ order: z.array(creature) }, ({ order }) => ({ order })),
  latenessSet: fightFact({ creature, late: z.boolean() }, (fact, { late }) => ({
    late: [...late.filter((id) => id !== fact.creature), ...(fact.late ? [fact.creature] : [])],
  })),
  roundBegan: fightFact({ round: z.int().min(0) }, ({ round }, { roundsBegun }) => ({
    round,
    roundsBegun: roundsBegun + 1,
    called: [],
    newcomers: [],
    late: [],
  })),
  roundRenumbered: fightFact({ round: z.int().min(1) }, ({ round }) => ({ round })),
  cutInNamed: fightFact({ creature }, (fact) => ({ cutIn: fact.creature })),
  turnBegan: fightFact({ creature }, (fact, { called }) => ({
    active: fact.creature,
    called: [...called, fact.creature],
    cutIn: null,
  })),
  /** Without a beat, the floor goes back to a creature whose own turn was interrupted. */
  beatBegan: fightFact({ creature, beat: z.string().nullable() }, (fact) => ({
    active: fact.creature,
    beat: fact.beat,
  })),
  turnPassed: fightFact({ creature }, (fact, { called }) => ({
    called: [...called, fact.creature],
    cutIn: null,
  })),
  actionsSet: fightFact({ left: z.array(z.string()) }, ({ left }) => ({ actionsLeft: left })),
  /** These two enclose one creature's action in a step that holds several, so that a hidden one's stays hidden. */
  deedBegan: fightFact({ actor: creature, action: z.string(), targets: z.array(creature) }, () => ({})),
  deedEnded: fightFact({}, () => ({})),
  turnEnded: fightFact({}, () => ({ active: null, beat: null, actionsLeft: [] })),
};
