/** What could not be played of a definition's counters, health, table at 0 and rests. */

import type { Definition, EntryOf } from '../../../model/definition';
import { readTime } from '../../../model/time';
import { PLAIN_STATUSES } from '../../../rules/conditions';
import { attempt, refuse } from '../../../util/refusal';
import { formatNumber, normalized } from '../../../util/text';
import { harmTypesOf } from '../base/counters';
import { gameOf } from '../base/game';
import type { Checks } from './checks';

type Counter = EntryOf<'counters'>;

function checkCondition(name: string): void {
  if (PLAIN_STATUSES.some((status) => status.name === normalized(name)))
    refuse(`“${name}” follows from harm, and cannot be given. Name another condition.`);
}

function checkMaximum({ max, starts, takes, limit }: Counter): void {
  if (max !== '') return;
  if (starts === 'full') refuse('It needs a maximum to start full.');
  if (limit !== 'nothing') refuse('It needs a maximum, or it is never used up.');
  if (takes === 'first') refuse('It needs a maximum, or it takes all harm for ever.');
}

function checkType(counter: Counter, definition: Definition): void {
  const [type] = harmTypesOf(definition, counter);
  if (type === undefined) return;
  if (!/^\p{L}{1,20}$/u.test(type)) refuse(`A type of harm is one short word of letters, and not “${type}”.`);
  const first = definition.counters.find((other) => harmTypesOf(definition, other).includes(type));
  if (first && first !== counter) refuse(`Harm of this type goes to ${first.name} already.`);
}

function checkNewSheet({ max }: EntryOf<'health'>, definition: Definition): void {
  if (max === '') return;
  const value = gameOf(definition).formulas.number(max, { sheet: {} });
  if (value < 1)
    refuse(
      `This comes to ${formatNumber(value)} on a new sheet, and must be at least 1. Let its stats start higher, or write max(1, ${max}).`,
    );
}

function checkRestTime(rest: EntryOf<'rests'>, { rests }: Definition): void {
  const seconds = readTime(rest.time);
  for (const other of rests.slice(0, rests.indexOf(rest))) {
    const read = attempt(() => readTime(other.time));
    if (read.kind === 'value' && read.value === seconds)
      refuse(`${other.name} takes just as long, and rests are told apart by their length.`);
  }
}

export const HEALTH_CHECKS: Checks = {
  counters: {
    max: checkMaximum,
    type: checkType,
    condition({ limit, condition }) {
      if (limit === 'condition' && condition === '') refuse('Name the condition, such as panicked.');
      checkCondition(condition);
    },
  },
  health: {
    max: checkNewSheet,
    'stopped-by': ({ stoppedBy }) => checkCondition(stoppedBy),
    'table-roll'({ tableRoll, deadAt }, { injuries }) {
      if (tableRoll === '') return;
      if (injuries.length === 0) refuse('The table at 0 has no rows. Add those first.');
      if (/^\d+$/.test(deadAt)) refuse(`A creature is dead at ${deadAt}, so nobody would roll on the table.`);
    },
  },
  injuries: {
    'up-to'(row, { injuries }) {
      const above = injuries[injuries.indexOf(row) - 1];
      if (above && row.upTo <= above.upTo)
        refuse(`The rows go upward, so this must be more than ${formatNumber(above.upTo)}.`);
    },
    condition: ({ condition }) => checkCondition(condition),
  },
  rests: { time: checkRestTime },
};
