import { FEET_PER_TILE, HIGHEST, type Ground } from '../../../src-shared/field/battlefield';
import {
  rectBetween,
  squareAt,
  tilesOf,
  type Rect,
  type Segment,
  type Tile,
} from '../../../src-shared/field/geometry';
import type { Dungeon, Level, Stair } from '../../../src-shared/play/dungeon/model';
import { choicesOf, type Choice } from '../../../src-shared/play/fields';
import { TRAP } from '../../../src-shared/play/traps/kind';
import { carrying } from '../../../src-shared/play/traps/venom';
import type { Campaign } from '../../../src-shared/prep/binder';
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
} from '../../../src-shared/prep/dungeon/building';
import {
  brushed,
  corridorBetween,
  covered,
  darkened,
  dug,
  keyed,
  nextNumber,
  raised,
  roomAt,
  withRoom,
} from '../../../src-shared/prep/dungeon/digging';
import type { NewId } from '../../../src-shared/prep/dungeon/dungeons';
import { withStair } from '../../../src-shared/prep/dungeon/levels';
import { lifted } from '../../../src-shared/prep/dungeon/moving';
import { clipOfArea, thingsIn, type Selection } from '../../../src-shared/prep/dungeon/selection';
import { middleOf, tileUnder } from '../../../src-shared/prep/dungeon/shapes';
import { alignedTo } from '../../../src-shared/prep/dungeon/underlay';
import { designsOf } from '../../../src-shared/prep/workshop';
import { refuse } from '../../../src-shared/refusal';
import { capitalised } from '../../../src-shared/text';
import type { Stroke } from '../../field/marks';

/** A click or a drag with a tool, and the option that the tool is set to. */
export interface Use extends Stroke {
  trail: readonly Tile[];
  isClick: boolean;
  option: string;
  level: Level;
}

/** What is drawn under the pointer to show what a use would do. */
export interface Ghost {
  rects?: readonly Rect[];
  tiles?: readonly Tile[];
  lines?: readonly Segment[];
  ring?: Tile & { range: number };
}

export interface Tool {
  label: string;
  keys: string;
  icon: string;
  hint: string;
  options?(campaign: Campaign): Choice[];
  /** Its first option, where that is not the first in the list. */
  usual?: string;
  ghost?(use: Use): Ghost;
  /** What Undo calls it. */
  title?: string;
  apply?(use: Use, from: { newId: NewId; dungeon: Dungeon; campaign: Campaign }): Level;
  /** What to select once it has been applied. */
  picks?(after: Level, use: Use): Selection | undefined;
}

const rectOf = ({ from, to }: Use): Rect => rectBetween(tileUnder(from), tileUnder(to));
const boxed = (use: Use): Ghost => ({ rects: [rectOf(use)] });
const fixed = (labels: Record<string, string>) => (): Choice[] => choicesOf(labels);
const last = (kind: 'light' | 'stair' | 'trap', things: readonly { id: string }[]): Selection | undefined =>
  things.slice(-1).map(({ id }) => ({ kind, id }))[0];

function lineOf({ from, to, free }: Use): Segment {
  const snapped = (value: number): number => (free ? Math.round(value * 20) / 20 : Math.round(value));
  return [snapped(from.x), snapped(from.y), snapped(to.x), snapped(to.y)];
}

const doorwayOf = (use: Use): Segment => (use.isClick ? doorwayAt(use.level, use.to) : lineOf(use));
const corridorOf = ({ from, to, option }: Use): Tile[] =>
  corridorBetween(tileUnder(from), tileUnder(to), Number(option));

const RADII: Record<string, number> = { fine: 0.6, medium: 1.4, broad: 2.6 };
const BRUSHES = fixed({ fine: 'Fine brush', medium: 'Medium', broad: 'Broad', box: 'Rectangle' });
const paintedBy = (use: Use): Tile[] =>
  use.option === 'box' ? tilesOf(rectOf(use)) : brushed(use.trail, RADII[use.option] ?? 0);
const brushGhost = (use: Use): Ghost => (use.option === 'box' ? boxed(use) : { tiles: paintedBy(use) });

const groundTool = (label: string, keys: string, icon: string, ground: Ground): Tool => ({
  label,
  keys,
  icon,
  hint: 'Drag over the floor.',
  options: BRUSHES,
  ghost: brushGhost,
  title: `Paint ${label.toLowerCase()}`,
  apply: (use) => covered(use.level, paintedBy(use), ground),
});

function pillarsOf(use: Use): Tile[] {
  const [start, gap] = [tileUnder(use.from), Number(use.option)];
  return tilesOf(rectOf(use)).filter(({ x, y }) => (x - start.x) % gap === 0 && (y - start.y) % gap === 0);
}

function lightOf({ to, free, option }: Use): Tile & { range: number } {
  const { x, y } = tileUnder(to);
  return { ...(free ? to : { x: x + 0.5, y: y + 0.5 }), range: Number(option) };
}

const inFeet = (steps: number[]): Choice[] =>
  steps.map((n) => ({ value: `${n}`, label: `${n * FEET_PER_TILE} ft` }));

export const TOOLS = {
  select: {
    label: 'Select',
    keys: 'V',
    icon: 'tool-select',
    hint: 'Click a thing or drag a box. Drag what is selected to move it, with Alt to copy it.',
  },
  room: {
    label: 'Room',
    keys: 'R',
    icon: 'tool-room',
    hint: 'Drag a box. Overlap a room to extend it.',
    options: fixed({ room: 'Dig and number', number: 'Only number', dig: 'Only dig' }),
    ghost: boxed,
    title: 'Draw a room',
    apply: (use, { newId, dungeon }) =>
      use.option === 'dig'
        ? dug(use.level, tilesOf(rectOf(use)), 'built')
        : (use.option === 'room' ? withRoom : keyed)(use.level, rectOf(use), newId(), nextNumber(dungeon)),
    picks(after, { to }) {
      const room = roomAt(after, to);
      return room && { kind: 'room', id: room.id };
    },
  },
  corridor: {
    label: 'Corridor',
    keys: 'C',
    icon: 'tool-corridor',
    hint: 'Drag from one end to the other.',
    options: () => inFeet([1, 2, 3]),
    ghost: (use) => ({ tiles: corridorOf(use) }),
    title: 'Dig a corridor',
    apply: (use) => dug(use.level, corridorOf(use), 'built'),
  },
  cave: {
    label: 'Cave',
    keys: 'A',
    icon: 'tool-cave',
    hint: 'Drag through the rock.',
    options: BRUSHES,
    usual: 'medium',
    ghost: brushGhost,
    title: 'Dig a cave',
    apply: (use) => dug(use.level, paintedBy(use), 'cave'),
  },
  wall: {
    label: 'Wall',
    keys: 'W',
    icon: 'tool-wall',
    hint: 'Drag from corner to corner, at any angle. Hold Alt to leave the grid.',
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
    picks(after, use) {
      const door = doorNear(after, middleOf(doorwayOf(use)));
      return door && { kind: 'door', id: door.id };
    },
  },
  stairs: {
    label: 'Stairs',
    keys: 'S',
    icon: 'tool-stairs',
    hint: 'Click a tile, or drag the way that they run.',
    options: fixed({ down: 'Down', up: 'Up' }),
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
    picks: ({ stairs }) => last('stair', stairs),
  },
  water: groundTool('Water', 'Q', 'tool-water', 'water'),
  difficult: {
    ...groundTool('Difficult', 'U', 'tool-rubble', 'difficult'),
    title: 'Paint difficult terrain',
  },
  chasm: groundTool('Chasm', 'H', 'tool-chasm', 'chasm'),
  elevation: {
    label: 'Elevation',
    keys: 'E',
    icon: 'tool-height',
    hint: 'Drag a box over the floor.',
    options: () => inFeet([...Array.from({ length: HIGHEST }, (_, n) => n + 1), 0]),
    ghost: boxed,
    title: 'Change the elevation',
    apply: (use) => raised(use.level, tilesOf(rectOf(use)), Number(use.option)),
  },
  pillar: {
    label: 'Pillar',
    keys: 'P',
    icon: 'tool-pillar',
    hint: 'Click for one, or drag for rows this far apart.',
    options: () => inFeet([2, 3, 4]),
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
        .map((value) => ({ value, label: capitalised(value) })),
    usual: 'chest',
    ghost: boxed,
    title: 'Add furniture',
    apply: (use, { newId }) => furnished(use.level, tilesOf(rectOf(use)), use.option, newId),
  },
  light: {
    label: 'Light',
    keys: 'L',
    icon: 'tool-light',
    hint: 'Click to place a light that reaches this far.',
    options: () => inFeet([2, 4, 6, 8, 12]),
    usual: '4',
    ghost: (use) => ({ ring: lightOf(use) }),
    title: 'Add a light',
    apply: (use, { newId }) => ({
      ...use.level,
      lights: [...use.level.lights, { id: newId(), ...lightOf(use) }],
    }),
    picks: ({ lights }) => last('light', lights),
  },
  dark: {
    label: 'Dark',
    keys: 'K',
    icon: 'dark',
    hint: 'Drag a box. In the dark one sees only by a light.',
    options: fixed({ dark: 'Dark', lit: 'Not dark' }),
    ghost: boxed,
    title: 'Change the dark',
    apply: (use) => darkened(use.level, rectOf(use), use.option === 'dark'),
  },
  trap: {
    label: 'Trap',
    keys: 'T',
    icon: 'tool-trap',
    hint: 'Drag its area, or click a door or a chest to rig it.',
    options: (campaign) =>
      designsOf(campaign, TRAP).all.map(({ id, written }) => ({ value: id, label: written.name ?? '' })),
    ghost: boxed,
    title: 'Lay a trap',
    apply(use, { newId, campaign }) {
      const { written } =
        designsOf(campaign, TRAP).get(use.option) ?? refuse('Design a trap in the Workshop first.');
      const afflictions = designsOf(campaign, 'affliction').all.map((design) => design.written);
      return withTrap(
        use.level,
        carrying(written, afflictions),
        rectOf(use),
        use.isClick ? use.to : null,
        newId(),
      );
    },
    picks: ({ traps }) => last('trap', traps),
  },
  picture: {
    label: 'Picture',
    keys: 'M',
    icon: 'screen-notes',
    hint: 'Drag the picture, or a box over its own squares.',
    options: fixed({ slide: 'Slide', one: 'Mark 1 square', five: 'Mark 5 by 5' }),
    ghost: ({ from, to, option }) =>
      option === 'slide'
        ? {}
        : {
            rects: [
              {
                x: Math.min(from.x, to.x),
                y: Math.min(from.y, to.y),
                w: Math.abs(to.x - from.x),
                h: Math.abs(to.y - from.y),
              },
            ],
          },
    title: 'Align the picture',
    apply({ level, from, to, option }) {
      const old = level.underlay ?? refuse('Choose a picture first.');
      const slid = { ...old, x: old.x + to.x - from.x, y: old.y + to.y - from.y };
      return {
        ...level,
        underlay: option === 'slide' ? slid : alignedTo(old, from, to, option === 'one' ? 1 : 5),
      };
    },
  },
  erase: {
    label: 'Erase',
    keys: 'X',
    icon: 'tool-erase',
    hint: 'Drag a box.',
    options: fixed({ things: 'Walls and things', ground: 'Back to bare floor', rock: 'Fill with rock' }),
    ghost: boxed,
    title: 'Erase',
    apply(use) {
      const [{ level, option }, rect] = [use, rectOf(use)];
      if (option === 'ground') return raised(covered(level, tilesOf(rect), 'floor'), tilesOf(rect), 0);
      return lifted(level, option === 'rock' ? clipOfArea(level, [rect], '') : thingsIn(level, rect));
    },
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
