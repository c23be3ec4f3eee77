/** A quick foe from a challenge rating. Its figures are ours, fitted to the run of the book's monsters. */

import { minBy, upperFirst } from 'es-toolkit';
import { defineFields } from '../../../forms/define';
import { capitalised, choice, text } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import { designed } from '../../../rules/ready-foes';
import type { Recipe } from '../../../rules/system/foes';
import { withBonus } from '../../../rules/system/printed-figures';
import { CREATURE_TYPES } from '../words/kinds';
import { CHALLENGES, proficiencyAt } from '../words/scores';
import { withSettings } from '../words/settings';

const hpAt = (rating: number): number => Math.round(rating < 1 ? 4 + 36 * rating : 15 + 15 * rating);

const damageAt = (rating: number): number => (rating < 1 ? 2 + 12 * rating : 5 + 6 * rating);

/** The experience of the challenge rating whose usual hit points are nearest to these. */
export const worthByHp = (hp: number): number =>
  minBy(CHALLENGES, ({ rating }) => Math.abs(hpAt(rating) - hp))?.xp ?? 0;

/** What each role adds to AC, and its shares of the usual hit points and damage. */
const ROLES = {
  soldier: { ac: 2, hp: 1, damage: 0.85, main: 'str', attack: 'Blade', type: 'slashing' },
  brute: { ac: -2, hp: 1.25, damage: 1.1, main: 'str', attack: 'Slam', type: 'bludgeoning' },
  archer: { ac: 0, hp: 0.75, damage: 1, main: 'dex', attack: 'Shot', type: 'piercing' },
} as const;

const FIELDS = defineFields({
  name: text('Name', 40, { blank: 'by its role' }),
  cr: choice(
    'Challenge',
    CHALLENGES.map(({ text }) => ({ value: text, label: text })),
    { default: '1' },
  ),
  role: choice('Role', capitalised(['soldier', 'brute', 'archer']), { default: 'soldier' }),
  type: choice('Type', capitalised(CREATURE_TYPES), { default: 'humanoid' }),
});

const MEAN_OF_A_D6 = 3.5;
const BOW = { normal: 16, long: 64 };

export const RECIPE: Recipe = {
  help: 'A plain monster of any challenge rating. The figures are ours.',
  fields: FIELDS,
  usual: { cr: '1', role: 'soldier', type: 'humanoid' },
  make(choices) {
    const { name, cr, role: roleName, type } = FIELDS.from(choices);
    const role = ROLES[roleName];
    const rating = CHALLENGES.find(({ text }) => text === cr)?.rating ?? 1;
    const modifier = rating < 1 ? Math.ceil(2 * rating) + 1 : Math.min(10, 3 + Math.floor(rating / 4));
    const attacks = rating < 2 ? 1 : rating < 8 ? 2 : 3;
    const each = (damageAt(rating) * role.damage) / attacks;
    const count = Math.max(1, Math.round((each - modifier) / MEAN_OF_A_D6));
    const formula = withBonus(`${count}d6`, Math.round(each - count * MEAN_OF_A_D6));
    const blow: Activity = {
      name: role.attack,
      test: 'attack',
      bonus: modifier + proficiencyAt(rating),
      range: 1,
      hit: [{ kind: 'damage', amount: { formula }, type: role.type }],
    };
    const traits = {
      hp: Math.round(hpAt(rating) * role.hp),
      ac: Math.min(20, 13 + Math.floor(rating / 3)) + role.ac,
      cr,
      type,
      [role.main]: 10 + 2 * modifier,
      con: 8 + 2 * modifier,
    };
    return designed(
      name ?? upperFirst(roleName),
      `${type} ${roleName}`,
      traits,
      ...(attacks > 1 ? [{ name: 'Multiattack', sequence: [{ name: blow.name, times: attacks }] }] : []),
      roleName === 'archer'
        ? withSettings({ ...blow, range: BOW.long }, { ranged: true, normal: BOW.normal })
        : blow,
    );
  },
};
