import { groupBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { arrowsFrom, childrenOf, isResting, nameOf, statesUnder } from '#shared/rules/rounds/diagram';
import { SYSTEMS } from '#shared/systems/registry';
import { generatedPart, STALE } from '../support/generated';

/** Mermaid takes no hyphen in an id, and keeps `X_start` and `X_end` for its own use. */
const idOf = (node: AnyStateNode) => node.path.join('__').replaceAll('-', '_');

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

const linesFrom = (node: AnyStateNode) =>
  arrowsFrom(node).map(({ to, event, guard, actions }) => {
    const label = [event, guard && `[${guard}]`, actions.length > 0 && `/ ${actions.join(', ')}`];
    return [`${idOf(node)} --> ${idOf(to)}`, label.filter(Boolean).join(' ')].filter(Boolean).join(': ');
  });

function diagramOf(root: AnyStateNode) {
  const resting = statesUnder(root).filter(isResting);
  const lines = [
    ...statesIn(root),
    ...statesUnder(root).flatMap(linesFrom),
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
