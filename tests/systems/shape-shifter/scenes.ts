import { tableOf, type Table } from '../../support/table';

export const shapeShifter = (lines = '') => tableOf('shape-shifter', lines);

/** Lyra and a bandit before the fight, she to go first. Unless told otherwise she has +1 for 1d8 + 1, and needs 11. */
export const meeting = ({ lyra = 'str=1 weapon=1d8', bandit = 'dex=1' } = {}) =>
  shapeShifter(
    `add Lyra party hp=20 init=15 ${lyra}
     add Bandit foes hp=50 init=10 ${bandit}`,
  );

export const duel = (sheets: Parameters<typeof meeting>[0] = {}) => meeting(sheets).play('start');

/** Who has the floor and for what, such as "2 Lyra, before action". */
export const floorOf = ({ turn, report }: Table) => (report.beat ? `${turn}, ${report.beat}` : turn);

/** Passes the floor `count` times, and lists who has it after each. Initiative falls in the order of joining. */
export const passes = (table: Table, count: number) =>
  Array.from({ length: count }, () => floorOf(table.play('next dice 15,10,5')));

export function finishRound(table: Table) {
  const { round } = table.report;
  while (table.report.round === round && table.report.stage === 'fighting') passes(table, 1);
  return table;
}

export const trackOf = ({ game, state }: Table) => game.system.presentation.track!(state)!;
