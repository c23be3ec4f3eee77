import { groupBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { RESTS } from '#shared/rules/system/procedure';
import { SYSTEMS } from '#shared/systems/registry';
import { generatedPart, STALE } from '../support/generated';

/** Mermaid takes no hyphen in an id, and keeps `X_start` and `X_end` for its own use. */
const idOf = (node: AnyStateNode) => node.path.join('__').replaceAll('-', '_');
const childrenOf = (node: AnyStateNode) => Object.values(node.states);
const allIn = (node: AnyStateNode): AnyStateNode[] =>
  childrenOf(node).flatMap((child) => [child, ...allIn(child)]);

/** A guard is named after what it asks of the situation. */
const nameOf = (thing: unknown) => {
  const { params, type } =
    typeof thing === 'string' ? { type: thing } : (thing as { params?: string; type: string });
  return params ?? type;
};

function statesIn(parent: AnyStateNode): string[] {
  const states = childrenOf(parent).flatMap((node) => {
    const entry = node.entry.map(nameOf).join(', ');
    const title = `state "${node.key}${entry && ` / ${entry}`}" as ${idOf(node)}`;
    return childrenOf(node).length === 0
      ? title
      : [`${title} {`, ...statesIn(node).map((line) => `  ${line}`), '}'];
  });
  return [...states, `[*] --> ${idOf(parent.initial.target[0])}`];
}

const arrowsFrom = (node: AnyStateNode) =>
  [...node.transitions.values()].flat().map(({ eventType, guard, actions, target }) => {
    const label = [
      eventType !== 'CONTINUE' && eventType,
      guard && `[${nameOf(guard)}]`,
      actions.length > 0 && `/ ${actions.map(nameOf).join(', ')}`,
    ];
    return [`${idOf(node)} --> ${idOf(target?.[0] ?? node)}`, label.filter(Boolean).join(' ')]
      .filter(Boolean)
      .join(': ');
  });

function diagramOf(root: AnyStateNode) {
  const resting = allIn(root).filter(({ tags }) => tags.includes(RESTS));
  const lines = [
    ...statesIn(root),
    ...allIn(root).flatMap(arrowsFrom),
    'classDef rests font-weight:bold,stroke-width:3px',
    `class ${resting.map(idOf).join(', ')} rests`,
  ];
  return ['```mermaid', 'stateDiagram-v2', ...lines.map((line) => `  ${line}`), '```'].join('\n');
}

test('the diagrams of the round machines are up to date', () => {
  const games = groupBy(SYSTEMS, ({ round }) => diagramOf(round.procedure.machine.root));
  const fresh = Object.entries(games)
    .map(([diagram, systems]) => `## ${systems.map(({ name }) => name).join(', and ')}\n\n${diagram}`)
    .join('\n\n');
  expect(generatedPart('docs/dev/machines.md', fresh), STALE).toBe(fresh);
});
