/** Reads a spell's record, as dnd5eapi, Open5e, Improved Initiative or a spreadsheet keeps it. */

import { compact } from 'es-toolkit';
import type { PrintedSpell } from '../../printed';
import { spellOf } from '../draft/spell-draft';
import type { Fields } from './values';

export const SPELL_NAME_KEYS = ['name', 'spell', 'spellname'];
export const CASTING_TIME_KEYS = ['castingtime', 'casttime'];

function componentsOf(spell: Fields): string {
  const flags = ['verbal', 'somatic', 'material'].filter(
    (key) => spell.text(key, `requires${key}components`) === 'true',
  );
  const letters = spell.text('components') || flags.map((key) => key.charAt(0).toUpperCase()).join(', ');
  const material = spell.text('materialspecified', 'material', 'materials').replace(/^(?:true|false)$/, '');
  return material && !letters.includes('(') ? `${letters} (${material.replace(/\.$/, '')})` : letters;
}

/** Open5e writes "bonus-action" and "10minutes", and keeps a reaction's trigger apart. */
function castingTimeOf(spell: Fields): string {
  const time = spell
    .text(...CASTING_TIME_KEYS)
    .replace(/^bonus[-_]/, 'bonus ')
    .replace(/^(\d+)(?=[a-z])/, '$1 ');
  return compact([time, spell.text('reactioncondition')]).join(', ');
}

export const spellIn = (spell: Fields, source: string): PrintedSpell =>
  spellOf(
    {
      name: spell.text(...SPELL_NAME_KEYS),
      level: spell.text('level', 'levelint', 'spelllevel'),
      school: spell.text('school') || undefined,
      castingTime: castingTimeOf(spell),
      range: spell.text('rangetext', 'range').replace(/^\d+$/, '$& feet'),
      components: componentsOf(spell),
      duration: spell.text('duration'),
      concentration: spell.text('concentration', 'requiresconcentration'),
      ritual: spell.text('ritual', 'canbecastasritual'),
      classes: spell.text('classes', 'dndclass', 'class') || undefined,
      text: spell.prose('desc', 'description', 'text', 'entries'),
      higher: spell.prose('higherlevel', 'higherlevels', 'athigherlevels'),
    },
    source,
  );
