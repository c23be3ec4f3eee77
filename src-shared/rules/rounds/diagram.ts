/** Reads a round machine's states and transitions, for the Game screen and for the diagrams of the docs. */

import { compact, uniqBy } from 'es-toolkit';
import type { AnyStateNode } from 'xstate';
import { RESTS, type Procedure } from '../system/procedure';

interface Arrow {
  to: AnyStateNode;
  /** Undefined where the machine goes on by itself. */
  event: string | undefined;
  guard: string | undefined;
  actions: string[];
  reenters: boolean;
}

export const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

export const statesUnder = (node: AnyStateNode): AnyStateNode[] =>
  childrenOf(node).flatMap((child) => [child, ...statesUnder(child)]);

export const isResting = ({ tags }: AnyStateNode): boolean => tags.includes(RESTS);

/** The name of an action or a guard. A guard is named after what it asks of the situation. */
export function nameOf(thing: unknown): string {
  if (typeof thing === 'string') return thing;
  const { params, type } = thing as { params?: string; type: string };
  return params ?? type;
}

export const arrowsFrom = (node: AnyStateNode): Arrow[] =>
  [...node.transitions.values()].flat().map(({ eventType, guard, actions, target, reenter }) => ({
    to: target?.[0] ?? node,
    event: eventType === 'CONTINUE' ? undefined : eventType,
    guard: guard ? nameOf(guard) : undefined,
    actions: actions.map(nameOf),
    reenters: reenter,
  }));

interface Box {
  id: string;
  label: string;
  /** The id of the group that it stands in. */
  parent: string | undefined;
}

/**
 * A machine in the DM's words. A state that has others in it is a group, and arrows join the innermost ones. Only the ways out of an
 * outermost group start at the group, so that each is drawn once.
 */
export interface Diagram {
  groups: Box[];
  /** `loops` are the transitions that lead straight back to the state. */
  states: (Box & { rests: boolean; loops: string[] })[];
  arrows: { from: string; to: string; label: string; isByHand: boolean }[];
}

/** The id that a diagram has for a position of the machine. */
export const idOfPosition = (position: readonly string[]): string => position.join('.');

const isGroup = (node: AnyStateNode): boolean => childrenOf(node).length > 0;

function firstIn(node: AnyStateNode): AnyStateNode {
  const [first] = isGroup(node) ? node.initial.target : [];
  return first ? firstIn(first) : node;
}

/** What can happen in a state, by its own transitions or its parents'. The DM acts only where the machine rests. */
function waysOutOf(state: AnyStateNode): Arrow[] {
  const ways: Arrow[] = [];
  for (let node: AnyStateNode | undefined = state; node; node = node.parent)
    for (const arrow of arrowsFrom(node)) {
      const isTaken = ways.some(({ event, guard }) => event === arrow.event && !guard);
      if (!isTaken && isResting(state) === (arrow.event !== undefined)) ways.push(arrow);
    }
  return ways;
}

export function diagramOf({ machine, words = {} }: Pick<Procedure<unknown>, 'machine' | 'words'>): Diagram {
  const idOf = ({ path }: AnyStateNode): string => idOfPosition(path);
  const boxOf = (node: AnyStateNode): Box => ({
    id: idOf(node),
    label: (node.meta as { label?: string } | undefined)?.label ?? node.key,
    parent: node.parent?.parent && idOf(node.parent),
  });
  const all = statesUnder(machine.root);
  const innermost = all.filter((node) => !isGroup(node));
  // A group that its own first state begins again gets a box for its start, or that arrow would lead nowhere.
  const restarted = all.filter(
    (group) =>
      isGroup(group) && waysOutOf(firstIn(group)).some(({ to, reenters }) => reenters && to === group),
  );
  const startOf = (group: AnyStateNode): string => `${idOf(group)} start`;
  const entranceOf = (node: AnyStateNode): string =>
    restarted.includes(node)
      ? startOf(node)
      : isGroup(node)
        ? entranceOf(node.initial.target[0] ?? firstIn(node))
        : idOf(node);

  const arrows = innermost.flatMap((state) =>
    waysOutOf(state).map(({ to, event, guard }) => ({
      from: to.path[0] === state.path[0] ? idOf(state) : idOfPosition(state.path.slice(0, 1)),
      to: entranceOf(to),
      label: compact([event && (words[event] ?? event), guard && `if ${words[guard] ?? guard}`]).join(', '),
      isByHand: event !== undefined,
    })),
  );
  return {
    groups: all.filter(isGroup).map(boxOf),
    states: all.flatMap((node) => {
      const box = boxOf(node);
      if (restarted.includes(node))
        return { id: startOf(node), label: `${box.label} begins`, parent: box.id, rests: false, loops: [] };
      const loops = arrows.flatMap(({ from, to, label }) => (from === to && from === box.id ? label : []));
      return isGroup(node) ? [] : { ...box, rests: isResting(node), loops };
    }),
    arrows: [
      ...restarted.map((group) => ({
        from: startOf(group),
        to: idOf(firstIn(group)),
        label: '',
        isByHand: false,
      })),
      ...uniqBy(
        arrows.filter(({ from, to }) => from !== to),
        (arrow) => JSON.stringify(arrow),
      ),
    ],
  };
}
