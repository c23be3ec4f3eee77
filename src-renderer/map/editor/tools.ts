import { tilesOf } from '#shared/grid/geometry';
import { covered, raised } from '#shared/prep/dungeon/digging';
import { lifted } from '#shared/prep/dungeon/moving';
import { clipOfArea, thingsIn } from '#shared/prep/dungeon/selection';
import { alignedTo } from '#shared/prep/dungeon/underlay';
import { refuse } from '#shared/util/refusal';
import { ALT_KEY } from '../../ui/keys';
import { GROUND_TOOLS } from './ground-tools';
import { THING_TOOLS } from './thing-tools';
import { boxGhost, fixedOptions, rectOf, type Tool } from './tool';

/** In the order of the palette. */
export const TOOLS = {
  select: {
    label: 'Select',
    keys: 'V',
    icon: 'tool-select',
    hint: `Click a thing or drag a box. Drag what is selected to move it, with ${ALT_KEY} to copy it.`,
  },
  ...GROUND_TOOLS,
  ...THING_TOOLS,
  picture: {
    label: 'Picture',
    keys: 'M',
    icon: 'tool-picture',
    hint: 'Drag the picture, or a box over its own squares.',
    options: fixedOptions({ slide: 'Slide', one: 'Mark 1 square', five: 'Mark 5 by 5' }),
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
    options: fixedOptions({
      things: 'Walls and things',
      ground: 'Back to bare floor',
      rock: 'Fill with rock',
    }),
    ghost: boxGhost,
    title: 'Erase',
    apply(use) {
      const { level, option } = use;
      const rect = rectOf(use);
      if (option === 'ground') return raised(covered(level, tilesOf(rect), 'floor'), tilesOf(rect), 0);
      return lifted(level, option === 'rock' ? clipOfArea(level, [rect], '') : thingsIn(level, rect));
    },
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
