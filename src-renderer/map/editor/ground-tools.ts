import { HIGHEST, type Ground } from '#shared/grid/battlefield';
import { tilesOf, tileUnder, type Tile } from '#shared/grid/geometry';
import {
  brushed,
  corridorBetween,
  covered,
  darkened,
  dug,
  keyed,
  nextNumber,
  raised,
  scanForRoom,
  withRoom,
} from '#shared/prep/dungeon/digging';
import { boxGhost, fixedOptions, optionsInFeet, rectOf, type Ghost, type Tool, type ToolUse } from './tool';

const corridorOf = ({ from, to, option }: ToolUse): Tile[] =>
  corridorBetween(tileUnder(from), tileUnder(to), Number(option));

const RADII: Record<string, number> = { fine: 0.6, medium: 1.4, broad: 2.6 };
const BRUSHES = fixedOptions({ fine: 'Fine brush', medium: 'Medium', broad: 'Broad', box: 'Rectangle' });
const paintedBy = (use: ToolUse): Tile[] =>
  use.option === 'box' ? tilesOf(rectOf(use)) : brushed(use.trail, RADII[use.option] ?? 0);
const brushGhost = (use: ToolUse): Ghost =>
  use.option === 'box' ? boxGhost(use) : { tiles: paintedBy(use) };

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

export const GROUND_TOOLS = {
  room: {
    label: 'Room',
    keys: 'R',
    icon: 'tool-room',
    hint: 'Drag a box. Overlap a room to extend it.',
    options: fixedOptions({ room: 'Dig and number', number: 'Only number', dig: 'Only dig' }),
    ghost: boxGhost,
    title: 'Draw a room',
    apply: (use, { newId, dungeon }) =>
      use.option === 'dig'
        ? dug(use.level, tilesOf(rectOf(use)), 'built')
        : (use.option === 'room' ? withRoom : keyed)(use.level, rectOf(use), newId(), nextNumber(dungeon)),
    selectionAfter(after, { to }) {
      const room = scanForRoom(after, to);
      return room && { kind: 'room', id: room.id };
    },
  },
  corridor: {
    label: 'Corridor',
    keys: 'C',
    icon: 'tool-corridor',
    hint: 'Drag from one end to the other.',
    options: () => optionsInFeet([1, 2, 3]),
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
    defaultOption: 'medium',
    ghost: brushGhost,
    title: 'Dig a cave',
    apply: (use) => dug(use.level, paintedBy(use), 'cave'),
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
    options: () => optionsInFeet([...Array.from({ length: HIGHEST }, (_, n) => n + 1), 0]),
    ghost: boxGhost,
    title: 'Change the elevation',
    apply: (use) => raised(use.level, tilesOf(rectOf(use)), Number(use.option)),
  },
  dark: {
    label: 'Dark',
    keys: 'K',
    icon: 'dark',
    hint: 'Drag a box. In the dark one sees only by a light.',
    options: fixedOptions({ dark: 'Dark', lit: 'Not dark' }),
    ghost: boxGhost,
    title: 'Change the dark',
    apply: (use) => darkened(use.level, rectOf(use), use.option === 'dark'),
  },
} satisfies Record<string, Tool>;
