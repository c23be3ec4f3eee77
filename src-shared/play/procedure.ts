import {
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventObject,
  type StateValue,
} from 'xstate';
import { keptIn } from '../memo';
import type { Ruling } from './ruling';
import type { PlayState } from './state';

/** The tag of a state in which a machine rests until the DM acts. From any other it is sent CONTINUE. */
export const RESTS = 'rests';

/** What the shared commands ask of every system's machine. A system may add events of its own. */
export type TableEvent = { type: 'MARK_SURPRISE' | 'START' | 'ACT' | 'END_TURN' | 'END_FIGHT' | 'NEW_FIGHT' };

export interface Procedure<Sheet> {
  machine: AnyStateMachine;
  /** What the machine's guards need to know. It travels on CONTINUE, so the machine keeps no context. */
  situation(state: PlayState<Sheet>): object;
  /** Carries out one of the machine's named actions by emitting facts. */
  perform(action: string, ruling: Ruling<Sheet>): void;
}

/** A machine's named actions as its `setup` wants them. Only the names matter there, since `perform` does the work. */
export const namesOfWork = <Name extends string>(
  work: Record<Name, unknown>,
): Record<Name, () => undefined> =>
  Object.fromEntries(Object.keys(work).map((name) => [name, () => undefined])) as Record<
    Name,
    () => undefined
  >;

/** A guard that asks after one part of a situation. Each machine defines `holds` to read it off CONTINUE. */
export const when = <What extends string>(what: What): { type: 'holds'; params: What } => ({
  type: 'holds',
  params: what,
});

/** Far above a round in which every place at a full table is passed over. */
const MOST_TRANSITIONS = 5000;

const toValue = ([outer = '', ...inner]: readonly string[]): StateValue =>
  inner.length === 0 ? outer : { [outer]: toValue(inner) };

const toPosition = (value: StateValue): string[] =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([name, inner]) => [name, ...toPosition(inner ?? {})]);

const snapshots = new WeakMap<AnyStateMachine, Map<string, AnyMachineSnapshot>>();

/** A machine without context has one snapshot for each state value, so each is resolved only once. */
export const snapshotAt = (machine: AnyStateMachine, value: StateValue): AnyMachineSnapshot =>
  keptIn(
    snapshots,
    machine,
    JSON.stringify(value),
    () => machine.resolveState({ value, context: {} }) as AnyMachineSnapshot,
  );

type Transition = [AnyMachineSnapshot, EventObject[]];

const transitions = new WeakMap<AnyMachineSnapshot, Map<string, Transition>>();

/** Without context, where an event leads from a snapshot never changes, so XState is asked only once. */
export const stepFrom = (
  machine: AnyStateMachine,
  from: AnyMachineSnapshot,
  event: EventObject,
): Transition =>
  keptIn(transitions, from, JSON.stringify(event), (): Transition => {
    const [reached, actions] = transition(machine, from, event) as Transition;
    return [snapshotAt(machine, reached.value as StateValue), actions];
  });

/** Whether a machine can rest at a stored position. */
export function isPosition(machine: AnyStateMachine, position: readonly string[]): boolean {
  let node: AnyStateMachine['root'] | undefined = machine.root;
  for (const name of position)
    node = node && Object.hasOwn(node.states, name) ? node.states[name] : undefined;
  return node?.tags.includes(RESTS) ?? false;
}

const restingPlaces = new WeakMap<AnyStateMachine, Map<string, AnyMachineSnapshot>>();

function restingSnapshot<Sheet>({ system, state }: Ruling<Sheet>): AnyMachineSnapshot {
  const [{ machine }, { position }] = [system.procedure, state.fight];
  return keptIn(restingPlaces, machine, position.join(), () => snapshotAt(machine, toValue(position)));
}

const verdicts = new WeakMap<AnyMachineSnapshot, Map<string, boolean>>();

export function accepts<Sheet>(ruling: Ruling<Sheet>, event: TableEvent | EventObject): boolean {
  const snapshot = restingSnapshot(ruling);
  return keptIn(verdicts, snapshot, JSON.stringify(event), () => snapshot.can(event));
}

/** Sends an event, runs the machine on until it rests, and records where that is. */
export function advance<Sheet>(ruling: Ruling<Sheet>, first: TableEvent | EventObject): void {
  const { procedure } = ruling.system;
  let snapshot = restingSnapshot(ruling);
  let event: EventObject = first;
  for (let taken = 0; taken < MOST_TRANSITIONS; taken++) {
    const [reached, actions] = stepFrom(procedure.machine, snapshot, event);
    snapshot = reached;
    for (const action of actions) procedure.perform(action.type, ruling);
    if (snapshot.hasTag(RESTS)) {
      ruling.emit({ type: 'positionReached', position: toPosition(snapshot.value as StateValue) });
      return;
    }
    event = { type: 'CONTINUE', ...procedure.situation(ruling.state) };
  }
  throw new Error(`The ${ruling.system.name} machine did not come to rest.`);
}
