import { abilityDesign } from '#shared/features/roster/ability-type';
import { designsOf } from '#shared/prep/workshop';
import type { PrintedSpell } from '#shared/systems/fifth-edition/reader/printed';
import { readSpell } from '#shared/systems/fifth-edition/reader/spells/spell';
import { tableOf } from '../../support/table';

export const A_MINUTE = { duration: 'Concentration, up to 1 minute' };

export const printed = (text: string, more: Partial<PrintedSpell> = {}): PrintedSpell => ({
  name: 'Trial',
  level: 1,
  school: 'Evocation',
  castingTime: '1 action',
  range: '60 feet',
  components: 'V, S',
  duration: 'Instantaneous',
  concentration: false,
  ritual: false,
  classes: '',
  text,
  higher: '',
  source: '',
  ...more,
});

export const read = (text: string, more: Partial<PrintedSpell> = {}) =>
  readSpell(printed(text, more)).activity;

/** A table whose workshop holds this spell, as Trial. */
export function tableWith(spell: PrintedSpell, lines: string, edition = '2014') {
  const table = tableOf('5e', `house edition ${edition}`);
  const design = abilityDesign(readSpell(spell).activity);
  designsOf(table.game, 'spell').put('Add a spell', { id: 'trial', source: 'yours', ...design });
  return table.play(lines);
}
