/** The rest of a game's definition: conditions, distances, rests, coins, experience, gear and its own text. */

import { defineFields } from '../../forms/define';
import { choice, dice, int, text, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { NAMED } from './sheet';
import { emptyAs, formula, LONGEST_HELP, LONGEST_LABEL, LONGEST_WORD } from './specs';

export const ABOUT = defineFields({ name: text('The game’s name', 60, { default: 'Freeform' }) });

export const CONDITION = defineFields({
  name: text('Name', LONGEST_LABEL, { default: '' }),
  modifiers: text('Modifiers', LONGEST_HELP, {
    ...emptyAs('none'),
    wide: true,
    help: 'Such as -2 attacks, disadvantage on saves, -1 might.',
  }),
  helpless: toggle('Cannot act', {
    default: false,
    help: 'It takes no reactions and plays no turn by itself. You can still act for it.',
  }),
  immobile: toggle('Cannot move', { default: false }),
  damage: formula('Harm as each of its turns starts', {}, { ...emptyAs('none'), rare: true }),
  damageType: text('Type of that harm', 20, {
    ...emptyAs('by its name'),
    rare: true,
    shownIf: ({ damage }: RawFields) => !!damage,
  }),
  help: text('What it is', LONGEST_HELP, { ...emptyAs('nothing more'), rare: true, wide: true }),
});

export const DISTANCES = defineFields({
  speed: formula('A move, in tiles', { isNumber: true }, { default: '6' }),
  reach: formula('An attack reaches, in tiles', { isNumber: true }, { default: '1' }),
  keepsReach: toggle('Object to an attack from farther off', { default: false }),
  unit: text('Distances are shown in', LONGEST_WORD, {
    ...emptyAs('tiles'),
    help: 'Such as feet or metres.',
  }),
  perTile: int('To a tile', 1, 1000, { default: 1, shownIf: ({ unit }: RawFields) => !!unit }),
});

/** A band of distance, such as near. */
export const RANGE = defineFields({
  name: text('Name', LONGEST_WORD, { default: '' }),
  tiles: int('Up to, in tiles', 1, 999, { default: 1 }),
});

export const REST = defineFields({
  name: text('Name', LONGEST_LABEL, { default: '' }),
  time: text('Takes', LONGEST_LABEL, { default: '8 hours' }),
  heals: formula('Heals', {}, { ...emptyAs('nothing'), help: 'Such as 1d6+grit, or max_hp.' }),
  countsAs: choice('Counts as', { rest: 'A rest', 'long rest': 'A long rest' }, { default: 'rest' }),
});

export const COIN = defineFields({
  ...NAMED,
  name: text('Name', LONGEST_WORD, { default: '', help: 'One word, such as crowns.' }),
  worth: int('Worth, in the smallest', 1, 1_000_000, { default: 1 }),
});

const isCounted = ({ stat }: RawFields): boolean => !!stat;

export const EXPERIENCE = defineFields({
  stat: formula('Experience is kept in', { isStat: true }, emptyAs('no stat')),
  worth: formula('A beaten foe is worth', { isNumber: true }, { ...emptyAs('nothing'), shownIf: isCounted }),
  levels: text('Levels begin at', 400, {
    ...emptyAs('no levels'),
    help: 'From the second, such as 10, 25, 50.',
    shownIf: isCounted,
  }),
});

export const GEAR = defineFields({
  weapon: formula('A weapon’s damage goes in', { isStat: true }, emptyAs('no stat')),
  range: formula('A weapon’s range goes in', { isStat: true }, emptyAs('no stat')),
  armour: formula('Armour adds to', { isStat: true }, emptyAs('no stat')),
});

export const TRAPS = defineFields({
  slight: dice('A slight trap deals', { default: '1d4' }),
  light: dice('A usual trap deals', { default: '1d6' }),
  heavy: dice('A deadly trap deals', { default: '2d6' }),
});

export const ARTICLE = defineFields({
  title: text('Title', 80, { default: '' }),
  text: text('Text', 10_000, { default: '', isProse: true, wide: true }),
});
