import { upperFirst } from 'es-toolkit';
import { TRAP } from '#shared/features/traps/design-type';
import { carrying } from '#shared/features/traps/venom';
import { squareAt, tilesOf, tileUnder, type Segment, type Tile } from '#shared/grid/geometry';
import type { Stair } from '#shared/model/dungeon';
import {
  DOOR_KINDS,
  doorNear,
  doorwayAt,
  furnished,
  FURNITURE,
  withDoor,
  withTrap,
  withWall,
  type DoorKind,
} from '#shared/prep/dungeon/building';
import { withStair } from '#shared/prep/dungeon/levels';
import type { Selection } from '#shared/prep/dungeon/selection';
import { middleOf } from '#shared/prep/dungeon/shapes';
import { designsOf } from '#shared/prep/workshop';
import { refuse } from '#shared/util/refusal';
import { ALT_KEY } from '../../ui/keys';
import { boxGhost, fixedOptions, optionsInFeet, rectOf, type Tool, type ToolUse } from './tool';

const last = (kind: 'light' | 'stair' | 'trap', things: readonly { id: string }[]): Selection | undefined =>
  things.slice(-1).map(({ id }) => ({ kind, id }))[0];

function lineOf({ from, to, free }: ToolUse): Segment {
  const snapped = (value: number): number => (free ? Math.round(value * 20) / 20 : Math.round(value));
  return [snapped(from.x), snapped(from.y), snapped(to.x), snapped(to.y)];
}

const doorwayOf = (use: ToolUse): Segment => (use.isClick ? doorwayAt(use.level, use.to) : lineOf(use));
function pillarsOf(use: ToolUse): Tile[] {
  const start = tileUnder(use.from);
  const gap = Number(use.option);
  return tilesOf(rectOf(use)).filter(({ x, y }) => (x - start.x) % gap === 0 && (y - start.y) % gap === 0);
}

function lightOf({ to, free, option }: ToolUse): Tile & { range: number } {
  const { x, y } = tileUnder(to);
  return { ...(free ? to : { x: x + 0.5, y: y + 0.5 }), range: Number(option) };
}

export const THING_TOOLS = {
  wall: {
    label: 'Wall',
    keys: 'W',
    icon: 'tool-wall',
    hint: `Drag from corner to corner, at any angle. Hold ${ALT_KEY} to leave the grid.`,
    ghost: (use) => ({ lines: [lineOf(use)] }),
    title: 'Build a wall',
    apply: (use) => withWall(use.level, lineOf(use)),
  },
  door: {
    label: 'Door',
    keys: 'D',
    icon: 'tool-door',
    hint: 'Click a tile’s side, or drag a wider one.',
    options: () => Object.entries(DOOR_KINDS).map(([value, { label }]) => ({ value, label })),
    ghost: (use) => ({ lines: [doorwayOf(use)] }),
    title: 'Hang a door',
    apply: (use, { newId }) => withDoor(use.level, doorwayOf(use), use.option as DoorKind, newId()),
    selectionAfter(after, use) {
      const door = doorNear(after, middleOf(doorwayOf(use)));
      return door && { kind: 'door', id: door.id };
    },
  },
  stairs: {
    label: 'Stairs',
    keys: 'S',
    icon: 'tool-stairs',
    hint: 'Click a tile, or drag the way that they run.',
    options: fixedOptions({ down: 'Down', up: 'Up' }),
    ghost: ({ from, to }) => ({ rects: [squareAt(tileUnder(from))], lines: [[from.x, from.y, to.x, to.y]] }),
    title: 'Add stairs',
    apply: ({ level, from, to, option, isClick }, { newId }) =>
      withStair(
        level,
        tileUnder(from),
        option as Stair['way'],
        isClick ? null : { x: to.x - from.x, y: to.y - from.y },
        newId(),
      ),
    selectionAfter: ({ stairs }) => last('stair', stairs),
  },
  pillar: {
    label: 'Pillar',
    keys: 'P',
    icon: 'tool-pillar',
    hint: 'Click for one, or drag for rows this far apart.',
    options: () => optionsInFeet([2, 3, 4]),
    ghost: (use) => ({ tiles: pillarsOf(use) }),
    title: 'Add pillars',
    apply: (use, { newId }) => furnished(use.level, pillarsOf(use), 'pillar', newId),
  },
  furniture: {
    label: 'Furniture',
    keys: 'N',
    icon: 'tool-furniture',
    hint: 'Click for one, or drag for several.',
    options: () =>
      Object.keys(FURNITURE)
        .sort()
        .map((value) => ({ value, label: upperFirst(value) })),
    defaultOption: 'chest',
    ghost: boxGhost,
    title: 'Add furniture',
    apply: (use, { newId }) => furnished(use.level, tilesOf(rectOf(use)), use.option, newId),
  },
  light: {
    label: 'Light',
    keys: 'L',
    icon: 'tool-light',
    hint: 'Click to place a light that reaches this far.',
    options: () => optionsInFeet([2, 4, 6, 8, 12]),
    defaultOption: '4',
    ghost: (use) => ({ ring: lightOf(use) }),
    title: 'Add a light',
    apply: (use, { newId }) => ({
      ...use.level,
      lights: [...use.level.lights, { id: newId(), ...lightOf(use) }],
    }),
    selectionAfter: ({ lights }) => last('light', lights),
  },
  trap: {
    label: 'Trap',
    keys: 'T',
    icon: 'tool-trap',
    hint: 'Drag its area, or click a door or a chest to rig it.',
    options: (campaign) =>
      designsOf(campaign, TRAP).all.map(({ id, raw }) => ({ value: id, label: raw.name ?? '' })),
    ghost: boxGhost,
    title: 'Lay a trap',
    apply(use, { newId, campaign }) {
      const trap =
        designsOf(campaign, TRAP).get(use.option) ?? refuse('Design a trap in the Workshop first.');
      const afflictions = designsOf(campaign, 'affliction').all.map((design) => design.raw);
      return withTrap(
        use.level,
        carrying(trap, afflictions),
        rectOf(use),
        use.isClick ? use.to : null,
        newId(),
      );
    },
    selectionAfter: ({ traps }) => last('trap', traps),
  },
} satisfies Record<string, Tool>;
