import { mapValues, upperFirst } from 'es-toolkit';
import { defineFields } from '../../../forms/define';
import { formOf } from '../../../forms/fields';
import { choice, int, toggle } from '../../../forms/specs';
import type { Values } from '../../../forms/values';
import { designed } from '../../../rules/ready-foes';
import type { Recipe } from '../../../rules/system/foes';
import { readAbility } from '../ability/vocabulary';
import { HIGHEST_LEVEL } from '../terms';

/** Each role spends the ten points of a player character, and has a hit die from d6 to d10. */
const ROLES = {
  brute: {
    traits: { icon: 'barbarian', str: 7, con: 3, weapon: '1d10,strong,two-handed,name:Maul', armor: 'B' },
    ability: { name: 'Sweep', recharge: 5, area: 'radius 1', hit: '1[W] damage, push 1' },
  },
  soldier: {
    traits: {
      icon: 'guard',
      str: 5,
      con: 5,
      weapon: '1d8,strong,one-handed,name:Sword',
      armor: 'D',
      shield: true,
    },
    ability: {
      name: 'Challenge',
      needs: 'melee',
      hit: '1[W] damage, marked until the end of your next turn',
    },
  },
  skirmisher: {
    traits: { icon: 'rogue', dex: 6, con: 4, weapon: '1d6,dextrous,one-handed,name:Short sword', armor: 'B' },
    ability: { name: 'Cut and Run', needs: 'melee', hit: '1[W] damage', effect: 'you shift 1' },
  },
  archer: {
    traits: { icon: 'archer', dex: 7, con: 3, weapon: '1d8,dextrous,two-handed,range12,name:Bow' },
    ability: {
      name: 'Pinning Shot',
      recharge: 5,
      needs: 'ranged',
      hit: '1[W] damage, slowed until the end of its next turn',
    },
  },
  caster: {
    traits: { icon: 'wizard', int: 7, con: 3, weapon: '1d6,intelligent,two-handed,range10,name:Staff' },
    ability: {
      name: 'Fireburst',
      recharge: 5,
      area: 'area 3 within 10',
      vs: 'fortitude',
      hit: '1[W] fire damage',
    },
  },
} satisfies Record<string, { traits: Values; ability: Values }>;

const FIELDS = defineFields({
  role: choice(
    'Role',
    mapValues(ROLES, (_role, name) => upperFirst(name)),
    { default: 'brute' },
  ),
  level: int('Item level', 0, HIGHEST_LEVEL, { default: 0 }),
  special: toggle('With a special ability'),
});

export const RECIPE: Recipe = {
  help: 'By the rulebook: ten points in the four stats, 15 + 3 × Constitution HP, and gear of about your players’ item level, which is half their level. The roles are ours.',
  fields: FIELDS,
  usual: { role: 'brute', level: '0', special: 'on' },
  make(choices) {
    const { role, level, special } = FIELDS.from(choices);
    const { traits, ability } = ROLES[role];
    const levelled = { ...traits, 'weapon-level': level, 'armor-level': level };
    return designed(upperFirst(role), role, levelled, ...(special ? [readAbility(formOf(ability))] : []));
  },
};
