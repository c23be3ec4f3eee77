import { tableOf } from '../../support/table';

export const soterion = (lines = '') => tableOf('soterion', lines);

/** Ada alone at the table, with these keys on her sheet. */
export const adaWith = (keys = '') => soterion(`add Ada party hp=20 ${keys}`);

/** On Ada's turn. She has a pool of 20 and the guard one of 30, and both have Health 12. */
export const duel = (ada = '', guard = '', beforehand = '') =>
  soterion(`add Ada party hp=20 init=20 ${ada}\nadd Guard foes hp=30 init=10 ${guard}\n${beforehand}\nstart`);

/** What a line needs on the dice, as its forecast says. */
export const needFor = (table: ReturnType<typeof soterion>, line: string) =>
  Number(/needs (\d+)/.exec(table.forecasts(line)[0].summary)![1]);
