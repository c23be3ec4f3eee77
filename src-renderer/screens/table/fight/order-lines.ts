// The lines of the turn order. A line stays the same object for as long as it reads the same, so a step redraws only
// the lines that it changed.

import { dequal } from 'dequal';
import { hasHp, type Creature } from '#shared/model/creature';
import { orderRowsOf } from '#shared/model/order-rows';
import type { PlayState } from '#shared/model/state';
import { isOut } from '#shared/rules/rounds/turns';
import type { RuleSystem } from '#shared/rules/system/system';
import { marksOf, type Mark } from '../../../widgets/creature-marks';

export interface CreatureLine {
  key: string;
  creature: Creature;
  total: number | undefined;
  marks: readonly Mark[];
  /** The key of the group's line that it is folded under. */
  group?: string;
}

export interface GroupLine {
  key: string;
  members: readonly Creature[];
  /** The members that are still in the fight or, where none is, all of them. */
  standing: readonly [Creature, ...Creature[]];
  total: number | undefined;
  /** The marks that all who stand have. */
  marks: readonly Mark[];
}

export type OrderLine = CreatureLine | GroupLine;

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, at) => item === b[at]);

/** All that the marks of a creature without effects depend on, beside the creature itself and its game's badges. */
const surroundingsOf = ({ fight, looseItems, exploration, creatures }: PlayState): unknown[] => [
  !fight.round && fight.surprised,
  fight.foesSeen,
  looseItems,
  exploration.visit,
  creatures.map(({ name, hidden, side }) => `${name} ${side} ${hidden}`).join(),
];

export class OrderLines {
  #lines = new Map<string, OrderLine>();
  #surroundings: unknown[] = [];

  constructor(private readonly system: RuleSystem) {}

  of(state: PlayState): OrderLine[] {
    const surroundings = surroundingsOf(state);
    const isCalm = sameItems(surroundings, this.#surroundings);
    const lines = orderRowsOf(state).flatMap((row): OrderLine[] => {
      const group = row.length > 1 ? `group ${row[0]?.id}` : undefined;
      const own = row.map((creature) => this.#creatureLine(state, creature, group, isCalm));
      return group ? [...this.#groupLine(group, own), ...own] : own;
    });
    this.#surroundings = surroundings;
    this.#lines = new Map(lines.map((line) => [line.key, line]));
    return lines;
  }

  #creatureLine(
    state: PlayState,
    creature: Creature,
    group: string | undefined,
    isCalm: boolean,
  ): CreatureLine {
    const { id: key, effects } = creature;
    const total = state.fight.initiative[key];
    const old = this.#lines.get(key) as CreatureLine | undefined;
    const isSame = old?.creature === creature && old.total === total && old.group === group;
    // An effect's duration is worded from the turn and the clock, and a badge from anything at the table.
    if (isSame && isCalm && effects.length === 0 && !this.system.presentation.badges) return old;
    const marks = marksOf(this.system, state, creature);
    return isSame && dequal(marks, old.marks) ? old : { key, creature, total, marks, group };
  }

  #groupLine(key: string, own: readonly CreatureLine[]): GroupLine[] {
    const old = this.#lines.get(key) as GroupLine | undefined;
    if (old?.members.length === own.length && own.every((line) => this.#lines.get(line.key) === line))
      return [old];
    const able = own.filter(({ creature }) => !isOut(creature));
    const [first, ...rest] = able.length > 0 ? able : own;
    if (!first) return [];
    const marks = first.marks.filter(({ text }) =>
      rest.every((line) => line.marks.some((mark) => mark.text === text)),
    );
    const standing = [first.creature, ...rest.map(({ creature }) => creature)] as const;
    return [{ key, members: own.map(({ creature }) => creature), standing, total: first.total, marks }];
  }
}

/** A group's hit points, as one bar shows them. */
export function pooledHp(members: readonly Creature[]): { hp: number; maxHp: number } {
  const pool = { hp: 0, maxHp: 0 };
  for (const { hp, maxHp } of members.filter(hasHp)) {
    pool.hp += Math.max(0, hp);
    pool.maxHp += maxHp;
  }
  return pool;
}
