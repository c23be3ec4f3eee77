import type { DiceSource } from '#shared/dice/die';
import { rolledBy } from '#shared/dice/rolls';
import { painted, resized } from '#shared/grid/battlefield';
import type { Rect, Segment } from '#shared/grid/geometry';
import { parseLine } from '#shared/language/parse';
import type { Dungeon, Level } from '#shared/model/dungeon';
import { blankLevel } from '#shared/prep/dungeon/blank';
import { usualAnswers } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { seenAs } from '#shared/rules/sight';
import { seededRoller } from './seeded';
import { tableOf, type Table } from './table';
import { harmfulTrap } from './traps';

const hashOf = (text: string) =>
  [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7);

/** One of two games that share all that is public, and draw their secrets from seeds of their own. */
export class Twin {
  readonly table: Table;
  readonly roll;
  /** Both twins throw the same faces for the same roll of the same moment, whatever else either has rolled. */
  moment = 0;

  constructor(system: string, seed: number) {
    this.table = tableOf(system, '', seed);
    this.roll = seededRoller(seed);
  }

  one<T>(...items: T[]) {
    return items[this.roll(items.length) - 1];
  }

  send(command: Command) {
    const { game } = this.table;
    const dice: DiceSource = (key) => {
      const roller = seenAs(game.state, key.subject)?.name ?? key.subject;
      return rolledBy(seededRoller(hashOf([this.moment, key.purpose, roller, key.sides, key.nth].join())))(
        key,
      );
    };
    const decision = game.play(command, dice, usualAnswers);
    if (decision.kind !== 'step') throw new Error(`${JSON.stringify(command)}: ${JSON.stringify(decision)}`);
  }

  play(...lines: string[]) {
    for (const line of lines) {
      const instruction = parseLine(line, this.table.game);
      if (instruction.kind === 'play') this.send(instruction.command);
      else this.table.play(line);
    }
  }
}

/**
 * The party's hall is 9 by 5 and parted by a wall, with a shut door to the east. Where it lies on the level, and all
 * that is around it, are the twin's own. `x` and `y` are the hall's corner.
 */
export function secretDungeon(twin: Twin): { dungeon: Dungeon; x: number; y: number } {
  const [x, y] = [3 + twin.roll(6), 5 + twin.roll(6)];
  const id = () => `id${twin.roll(1_000_000)}`;
  const rect = (left: number, top: number, w: number, h: number): Rect => ({ x: x + left, y: y + top, w, h });
  const line = (x1: number, y1: number, x2: number, y2: number): Segment => [x + x1, y + y1, x + x2, y + y2];
  const some = <T>(...items: T[]) => items.filter(() => twin.one(true, false));
  const [width, height] = [x + 20 + twin.roll(9), y + 8 + twin.roll(9)];
  const [gap, seam, depth] = [twin.roll(8), twin.roll(2), 1 + twin.roll(3)];
  const hasCloset = twin.one(true, false);
  const hall = rect(0, 0, 9, 5);
  const beyond = rect(9, 0, 2 + twin.roll(8), 5);
  const floors = [hall, beyond, ...(hasCloset ? [rect(0, -depth, 9, depth)] : [])];
  const blank = resized(null, width, height);
  const rock = painted(blank.ground, { x: 0, y: 0, w: width, h: height }, '#');
  const secret = (segment: Segment) => ({ id: id(), segment, open: false, secret: true, difficulty: 900 });
  const hasInnerDoor = twin.one(true, false);
  const level: Level = {
    ...blankLevel(id(), id(), width, height),
    field: {
      ...blank,
      ground: floors.reduce((rows, floor) => painted(rows, floor, '.'), rock),
      heights: painted(blank.heights, beyond, String(twin.roll(3))),
      walls: [
        ...(hasCloset ? [line(0, 0, gap, 0), line(gap + 1, 0, 9, 0)] : []),
        ...(hasInnerDoor ? [line(5, seam + 1, 5, 3), line(5, 0, 5, seam)] : [line(5, -twin.roll(3), 5, 3)]),
        line(9, 0, 9, 2),
        line(9, 3, 9, 4 + twin.roll(3)),
      ],
      doors: [
        ...(hasCloset ? [secret(line(gap, 0, gap + 1, 0))] : []),
        ...(hasInnerDoor ? [secret(line(5, seam, 5, seam + 1))] : []),
        { id: id(), segment: line(9, 2, 9, 3), open: false, locked: twin.one(true, false), note: id() },
        ...some({ id: id(), segment: line(11, 1, 11, 2), open: false }),
      ],
      scenery: [...some(rect(10, 4, 1, 1)), rect(7, 0, 1, 1)].map((at) => {
        const hp = 5 + twin.roll(20);
        const figures = { hp, maxHp: hp, defence: twin.roll(9), hardness: twin.roll(9) };
        return { id: id(), name: 'crate', at: { x: at.x, y: at.y }, tall: false, ...figures };
      }),
    },
    rooms: [hall, beyond].map((area) => ({
      ...{ id: id(), number: twin.roll(99), name: id(), rects: [area], readAloud: id(), notes: id() },
      ...{ loot: id(), foes: [], surprised: 'nobody' as const },
    })),
    dark: [rect(7, 0, 2 + twin.roll(6), 5)],
    caves: some(beyond),
    lights: [...some({ x: x + 10.5, y: y + 0.5 }), { x: x + 2.5, y: y + 0.5 }].map((at) => ({
      id: id(),
      ...at,
      range: 1,
    })),
    stairs: [{ x, y: y + 2 }, ...some({ x: x + 10, y: y + 3 })].map((at, place) => ({
      ...{ id: id(), at, facing: 'west' as const, to: null },
      way: place === 0 ? 'up' : 'down',
    })),
    traps: some(rect(8, 0, 1, 1), rect(10, 2, 1, 1)).map((area) => ({
      ...{ id: id(), rect: area, on: null },
      ...harmfulTrap({ name: id(), notice: '99' }, '3'),
    })),
    underlay: twin.one(null, { hash: id(), x: 0, y: 0, w: width, h: height }),
  };
  return { dungeon: { name: id(), notes: id(), levels: [level] }, x, y };
}
