/** The words in which a defined game's abilities are typed. */

import { uniq } from 'es-toolkit';
import type { Choice } from '../../../forms/fields';
import type { Definition } from '../../../model/definition';
import type { Terms } from '../../../rules/system/terms';
import { normalized } from '../../../util/text';
import { kindsOfAction } from './costs';
import { damageTypesIn } from './damage-types';
import { labelOf, rolledIn, statCalled, wordsFor } from './names';
import { distanceTermsOf } from './ranges';

export const ROLLS = { attack: 'attacks', save: 'saves', damage: 'damage', check: 'checks' };

/** A modifier to this is given to whoever attacks its bearer. */
export const ATTACKS_AGAINST = 'attacks against it';

export function termsOf(definition: Definition): Terms {
  const { stats, figures, save, conditions, difficulties } = definition;
  const rolled = rolledIn(definition).map((entry): Choice => ({
    value: entry.name,
    label: labelOf(entry),
    aliases: wordsFor(definition, entry).slice(1),
  }));
  const usualSave = rolled.find(
    ({ value }) => value === (statCalled(definition, save.skill)?.name ?? normalized(save.skill)),
  );
  const numbers = [...stats.filter(({ kind }) => kind === 'number'), ...figures].map(({ name }) => name);
  return {
    example:
      'Ogre Breath recharge=5 area="cone 6" save=dex dc=15 failed="6d6 fire damage" saved="half damage"',
    canChange: true,
    ...distanceTermsOf(definition),
    damageTypes: damageTypesIn(definition),
    costs: kindsOfAction(definition),
    defences: [{ value: 'defence', label: 'Defence', aliases: ['defense', 'ac'] }],
    // Where one roll serves for every save, any word names one.
    saves: save.skill && !usualSave ? [] : uniq([...(usualSave ? [usualSave] : []), ...rolled]),
    usualDifficulty: difficulties.easy === '' ? 10 : difficulties.easy,
    ...(rolled.length > 0 && { stats: rolled }),
    figures: {
      attack: ROLLS.attack,
      save: ROLLS.save,
      damage: ROLLS.damage,
      rolls: [ROLLS.check, ATTACKS_AGAINST],
      others: uniq([...numbers, 'speed', 'initiative']).filter((word) => word !== ROLLS.damage),
    },
    conditions: conditions.map(({ name }) => normalized(name)),
  };
}
