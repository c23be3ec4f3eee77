import { partition } from 'es-toolkit';
import type { Door } from '../../../grid/battlefield';
import type { Chance } from '../../chance';
import type { Corridor, Layout, Mouth } from './layout';
import type { Theme } from './theme';

type DoorTraits = Partial<Pick<Door, 'open' | 'locked' | 'secret' | 'portcullis' | 'note'>>;

const CATCHES = [
  'A stone at knee height presses inward.',
  'Scrapes on the floor show where the wall swings.',
  'A draught through the crack bends a flame.',
  'It turns on a pivot when pushed at one edge.',
  'The rock here rings hollow.',
];

/** A locked door's note. A room learns from these notes which keys it holds, so the keys outlast a reroll. */
export const keyNote = (room: number): string => `Its key is in room ${room}.`;

/**
 * Every level has a door of each kind. Only the last room lies behind a secret door alone, and each key is in a room
 * that was dug before its lock, and so can be reached without it.
 */
export function doorsFor(
  { cells, passages }: Layout,
  theme: Theme,
  firstNumber: number,
  chance: Chance,
): [Mouth, DoorTraits][] {
  const secret = ({ ends, path }: Corridor): [Mouth, DoorTraits][] => {
    const build = { secret: true, note: chance.pick(CATCHES) };
    return ends.slice(0, path.length > 1 && ends[1].cell !== cells.at(-1) ? 2 : 1).map((end) => [end, build]);
  };
  const locked = ({ cell }: Mouth): DoorTraits => ({
    locked: true,
    note: keyNote(firstNumber + chance.within([0, cells.indexOf(cell) - 1])),
  });
  const portcullis = (): DoorTraits => ({
    portcullis: true,
    note: 'A winch on the wall beside it raises it.',
  });
  const plain = (): DoorTraits => ({});
  const ajar = (): DoorTraits => ({ open: true });

  const [loops, tree] = partition(passages, ({ isLoop }) => isLoop);
  const hidden = loops.filter(({ path }, at) => at % 2 === 1 && path.length > 1);
  const certain = [locked, portcullis, plain, ajar];
  return [
    ...[...tree.slice(-1), ...hidden].flatMap(secret),
    ...chance.shuffled(tree.slice(0, -1)).flatMap(({ ends: [, end] }, at): [Mouth, DoorTraits][] => {
      const kind =
        certain.at(at) ?? (chance.percent(theme.doors) && chance.pick([...certain, plain, plain, plain]));
      return kind ? [[end, kind(end)]] : [];
    }),
    ...loops
      .filter((loop) => !hidden.includes(loop) && chance.percent(theme.doors))
      .map(({ ends }): [Mouth, DoorTraits] => [chance.pick(ends), {}]),
  ];
}
