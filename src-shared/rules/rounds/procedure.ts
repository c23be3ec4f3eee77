/** Runs a game's round machine. The machines have no context, so whatever XState answers about one can be cached. */

import { mapValues } from 'es-toolkit';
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
): Record<Name, () => undefined> => mapValues(work, () => () => undefined);

/** A guard that tests one part of the situation. Each machine defines `holds`, which reads it from CONTINUE. */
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

export const snapshotAt = memoize(
  (machine: AnyStateMachine, value: StateValue) =>
    machine.resolveState({ value, context: {} }) as AnyMachineSnapshot,
  JSON.stringify,
);

/** Tells events and situations apart, far faster than their JSON does. Most hold only flags, and few of those are set. */
function keyOfFlags(flags: object): string {
  let key = '';
  for (const name in flags) {
    const value: unknown = flags[name as keyof object];
    if (name === 'type' || value === false) continue;
    const word = value === true ? name : `${name}=${JSON.stringify(value)}`;
    key = key ? `${key} ${word}` : word;
  }
  return key;
}

function keyOfEvent(event: EventObject): string {
  const flags = keyOfFlags(event);
  return flags ? `${event.type} ${flags}` : event.type;
}

interface Transition {
  reached: AnyMachineSnapshot;
  actions: EventObject[];
  /** Where the machine has come to rest, if it has. */
  position: string[] | undefined;
}

const stepFrom = memoize((from: AnyMachineSnapshot, event: EventObject): Transition => {
  const [{ value }, actions] = transition(from.machine, from, event) as [
    { value: StateValue },
    EventObject[],
  ];
  const reached = snapshotAt(from.machine, value);
  return { reached, actions, position: reached.hasTag(RESTS) ? toPosition(value) : undefined };
}, keyOfEvent);

const continueFrom = memoize(
  (from: AnyMachineSnapshot, situation: object) => stepFrom(from, { type: 'CONTINUE', ...situation }),
  keyOfFlags,
);

/** Whether a machine can rest at a stored position. */
export function isPosition(machine: AnyStateMachine, position: readonly string[]): boolean {
  let node: AnyStateMachine['root'] | undefined = machine.root;
  for (const name of position)
    node = node && Object.hasOwn(node.states, name) ? node.states[name] : undefined;
  return node?.tags.includes(RESTS) ?? false;
}

const snapshotOfPosition = memoize(
  (machine: AnyStateMachine, position: readonly string[]) => snapshotAt(machine, toValue(position)),
  (position) => position.join(),
);

/** The same by the very list, which a transition gives again each time. */
const snapshotOfList = memoize((position: readonly string[], machine: AnyStateMachine) =>
  snapshotOfPosition(machine, position),
);

function restingSnapshot<Sheet>({ system, state }: StepContext<Sheet>): AnyMachineSnapshot {
  const { procedure } = system.round;
  return snapshotOfList(procedure.positionIn?.(state) ?? state.fight.position, procedure.machine);
}

const can = memoize((snapshot: AnyMachineSnapshot, event: EventObject) => snapshot.can(event), keyOfEvent);

export const accepts = <Sheet>(ctx: StepContext<Sheet>, event: TableEvent | EventObject): boolean =>
  can(restingSnapshot(ctx), event);

/** Sends an event, runs the machine on until it rests, and records where that is. */
export function advance<Sheet>(ctx: StepContext<Sheet>, first: TableEvent | EventObject): void {
  const { procedure } = ctx.system.round;
  let step = stepFrom(restingSnapshot(ctx), first);
  for (let taken = 0; taken < MOST_TRANSITIONS; taken++) {
    const { reached, actions, position } = step;
    for (const action of actions) procedure.perform(action.type, ctx);
    if (position) return ctx.emit({ type: 'positionReached', position });
    step = continueFrom(reached, procedure.situation(ctx.state));
  }
  throw new Error(`The ${ctx.system.name} machine did not come to rest.`);
}
