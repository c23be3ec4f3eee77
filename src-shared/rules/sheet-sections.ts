import { findField } from '../forms/fields';
import type { Values } from '../forms/values';
import type { Creature } from '../model/creature';
import { passivesOf } from './repertoire';
import type { SheetSection } from './system/presentation';
import type { RuleSystem } from './system/system';

/** The resistances or the weaknesses of a sheet and its passives. Those of a condition are on that condition's chip. */
function resistancesText(system: RuleSystem, creature: Creature, isWeakness: boolean): string {
  // A game may store these under keys of its own, but every game takes these words for them.
  const own = findField(system.sheet.fields, isWeakness ? 'vulnerable' : 'resists')?.get(creature.sheet);
  const ofPassives = passivesOf(system, creature)
    .flatMap(({ effect = [] }) =>
      effect.flatMap((part) => (part.kind === 'resistance' ? part.resistance : [])),
    )
    .flatMap(({ type, by, weakness = false }) => (weakness === isWeakness ? `${type} ${by}` : []));
  return [own, ...ofPassives].filter(Boolean).join(', ');
}

/** A creature's figures as the screens show them: its game's own, and then its resistances. */
export function sectionsOf(system: RuleSystem, creature: Creature, house: Values): SheetSection[] {
  const figures = [
    { label: 'Resists', value: resistancesText(system, creature, false) },
    { label: 'Vulnerable', value: resistancesText(system, creature, true) },
  ].filter(({ value }) => value !== '');
  const own = system.presentation.describe(creature, house);
  const prose = own.find((section) => section.prose);
  if (prose)
    return own.map((each) => (each === prose ? { ...each, figures: [...figures, ...each.figures] } : each));
  return figures.length > 0 ? [...own, { title: 'Damage types', vital: true, figures }] : own;
}
