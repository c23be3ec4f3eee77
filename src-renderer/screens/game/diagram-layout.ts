/** Gives the boxes and arrows of a round's diagram their places. */

import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { Diagram } from '#shared/rules/rounds/diagram';
import { textWidth } from '../../ui/text-width';

export const STATE_FONT = 12.5;
export const NOTE_FONT = 11;
export const LINE_HEIGHT = 14;

interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Drawing {
  width: number;
  height: number;
  groups: (Diagram['groups'][number] & Rect & { title: Point })[];
  states: (Diagram['states'][number] & Rect)[];
  /** `x` and `y` are the middle of the label. */
  arrows: (Diagram['arrows'][number] & Point & { path: string })[];
}

/** A line from the first point to the last, which is rounded off at the others. */
function curveThrough(points: readonly Point[]): string {
  const parts = points.map(({ x, y }, place) => {
    const next = points[place + 1];
    if (place === 0 || !next) return `${place === 0 ? 'M' : 'L'}${x},${y}`;
    const end = place + 2 === points.length ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${x},${y} ${end.x},${end.y}`;
  });
  return (points.length > 2 ? parts.slice(0, -1) : parts).join('');
}

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The layout leaves no room for a group's title, so that takes the first corner that is free. */
function titleOf(group: Rect & { label: string }, taken: readonly Rect[]): Rect {
  const size = { width: textWidth(group.label, NOTE_FONT, 600), height: LINE_HEIGHT };
  const usual = { x: group.x + 7, y: group.y + 2, ...size };
  const corners = [usual.y, group.y + group.height - size.height - 2].flatMap((y) =>
    [usual.x, group.x + group.width - size.width - 7].map((x) => ({ x, y, ...size })),
  );
  return corners.find((corner) => !taken.some((other) => overlap(corner, other))) ?? usual;
}

export function drawingOf({ groups, states, arrows }: Diagram): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true, multigraph: true });
  graph.setGraph({ nodesep: 22, edgesep: 12, ranksep: 16, marginx: 4, marginy: 4 });
  for (const { id } of groups) graph.setNode(id, { width: 0, height: 0 });
  for (const { id, label, loops } of states) {
    const widths = [
      textWidth(label, STATE_FONT, 600),
      ...loops.map((loop) => textWidth(`↻ ${loop}`, NOTE_FONT)),
    ];
    graph.setNode(id, { width: Math.max(...widths) + 22, height: 26 + loops.length * LINE_HEIGHT });
  }
  for (const { id, parent } of [...groups, ...states]) if (parent) graph.setParent(id, parent);
  const startOf = (id: string): string => (groups.some((group) => group.id === id) ? `${id} foot` : id);
  const within = (group: string): string[] =>
    states.flatMap(({ id }) => (id.startsWith(`${group}.`) ? id : []));
  /** An edge that is not drawn, and only keeps something below the last state of a group. */
  const keepBelow = (group: string, id: string): unknown =>
    graph.setEdge(within(group).at(-1) ?? id, id, {}, 'below');
  for (const [place, { id, parent }] of groups.entries()) {
    // Groups stand one above another, since the screen has more room that way.
    const above = groups.slice(0, place).findLast((other) => other.parent === parent);
    const first = states.find((state) => state.id.startsWith(`${id} `))?.id ?? within(id)[0];
    if (above && first) keepBelow(above.id, first);
    // The library cannot start an arrow at a group, so that starts at a point at the group's foot.
    if (arrows.some(({ from }) => from === id)) {
      graph.setNode(startOf(id), { width: 1, height: 1 }).setParent(startOf(id), id);
      keepBelow(id, startOf(id));
    }
  }
  for (const [place, { from, to, label }] of arrows.entries()) {
    const size = label ? { width: textWidth(label, NOTE_FONT) + 6, height: LINE_HEIGHT } : {};
    graph.setEdge(startOf(from), to, { ...size, labelpos: 'c' }, String(place));
  }
  layout(graph);

  function placed<Box extends { id: string }>(box: Box): Box & Rect {
    const { x = 0, y = 0, width, height } = graph.node(box.id);
    return { ...box, x: x - width / 2, y: y - height / 2, width, height };
  }
  const taken: Rect[] = states.map(placed);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    groups: groups.map(placed).map((group) => {
      const title = titleOf(group, taken);
      taken.push(title);
      return { ...group, title: { x: title.x, y: title.y + NOTE_FONT } };
    }),
    states: states.map(placed),
    arrows: arrows.map((arrow, place) => {
      const { x = 0, y = 0, points = [] } = graph.edge(startOf(arrow.from), arrow.to, String(place));
      return { ...arrow, x, y, path: curveThrough(points) };
    }),
  };
}
