import {
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventObject,
  type StateValue,
} from 'xstate';
import { memoize } from '../../util/memo';
import type { StepContext } from '../context';
import { RESTS, type TableEvent } from '../system/procedure';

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
  memoize(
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
  memoize(transitions, from, JSON.stringify(event), (): Transition => {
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

function restingSnapshot<Sheet>({ system, state }: StepContext<Sheet>): AnyMachineSnapshot {
  const [{ machine }, { position }] = [system.round.procedure, state.fight];
  return memoize(restingPlaces, machine, position.join(), () => snapshotAt(machine, toValue(position)));
}

const verdicts = new WeakMap<AnyMachineSnapshot, Map<string, boolean>>();

export function accepts<Sheet>(ctx: StepContext<Sheet>, event: TableEvent | EventObject): boolean {
  const snapshot = restingSnapshot(ctx);
  return memoize(verdicts, snapshot, JSON.stringify(event), () => snapshot.can(event));
}

/** Sends an event, runs the machine on until it rests, and records where that is. */
export function advance<Sheet>(ctx: StepContext<Sheet>, first: TableEvent | EventObject): void {
  const { procedure } = ctx.system.round;
  let snapshot = restingSnapshot(ctx);
  let event: EventObject = first;
  for (let taken = 0; taken < MOST_TRANSITIONS; taken++) {
    const [reached, actions] = stepFrom(procedure.machine, snapshot, event);
    snapshot = reached;
    for (const action of actions) procedure.perform(action.type, ctx);
    if (snapshot.hasTag(RESTS)) {
      ctx.emit({ type: 'positionReached', position: toPosition(snapshot.value as StateValue) });
      return;
    }
    event = { type: 'CONTINUE', ...procedure.situation(ctx.state) };
  }
  throw new Error(`The ${ctx.system.name} machine did not come to rest.`);
}
