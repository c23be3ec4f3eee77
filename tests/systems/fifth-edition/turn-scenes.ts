import { tableOf } from '../../support/table';

const BEFORE = `add Bram party hp=40 ac=15 level=5 str=16 dex=12 skills=athletics init=15
  add Brute foes hp=40 ac=12 str=14 init=10
  ability Bram Sword attack=6 range=1 hit="1d8+3 slashing damage"
  ability Brute Axe attack=4 range=1 hit="1d12+2 slashing damage"`;

const linesOf = (...parts: string[]) => parts.filter(Boolean).join('\n');

/** Bram and then a brute, with no map. `setup` comes before the fight starts. */
export const duel = (setup = '', edition = '2014') =>
  tableOf('5e', linesOf(`house edition ${edition}`, BEFORE, setup, 'start'));

/** The same on a map, with Bram on 5,5 and the brute on 6,5. */
export const onField = (setup = '', edition = '2014') =>
  duel(linesOf('field 20x12', 'place Bram 5,5', 'place Brute 6,5', setup), edition);
