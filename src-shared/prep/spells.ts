/** The spells of a campaign: those that its game has ready, and those that the DM wrote or loaded. */

import { sortBy, uniqBy } from 'es-toolkit';
import { abilityIn } from '../features/roster/ability-type';
import type { Activity } from '../model/activity';
import type { Creature } from '../model/creature';
import type { DesignBody } from '../model/design';
import { abilitiesOn, keyOf } from '../rules/repertoire';
import type { RuleSystem } from '../rules/system/system';
import { onceFor } from '../util/memo';
import { normalized, searchable } from '../util/text';
import type { Campaign } from './binder';
import { designsOf, kindsOf } from './workshop';

const spellIn = onceFor(abilityIn);

const sortedSpells = onceFor((designs: readonly DesignBody[]): readonly Activity[] =>
  designs.map(spellIn).sort((a, b) => a.name.localeCompare(b.name)),
);

/** Sorted by name. Without a journal, only those that are ready-made are at hand. */
export function spellsOf({
  system,
  journal,
}: Pick<Campaign, 'system'> & Partial<Campaign>): readonly Activity[] {
  const kind = kindsOf(system).find(({ key }) => key === system.content.spells?.designType);
  if (!kind) return [];
  return sortedSpells(journal ? designsOf({ system, journal }, kind.key).all : kind.ready);
}

export const spellsKnownOn = ({ content }: RuleSystem, sheet: unknown): Activity[] =>
  abilitiesOn(sheet).filter((ability) => content.spells?.levelOf(ability) !== undefined);

export const spellLevelText = (level: number | undefined): string => (level ? `Level ${level}` : 'Cantrip');

export interface FoundSpell {
  spell: Activity;
  level: number;
  isKnown: boolean;
  /** The caster has cast it, and can still use it again. */
  isLasting: boolean;
}

/**
 * The spells that a creature could cast, whose names hold the search or whose level it is. Those that still last come first,
 * and then its own by level. Among its own and among the rest, a name that starts with the search comes first.
 */
export function findSpells(campaign: Campaign, caster: Creature, search: string): FoundSpell[] {
  const { spells } = campaign.system.content;
  const known = spellsKnownOn(campaign.system, caster.sheet);
  const lasting = spells?.lasting(caster).map(normalized) ?? [];
  const wanted = searchable(search);
  const found = uniqBy([...known, ...spellsOf(campaign)], keyOf)
    .map((spell) => ({
      spell,
      level: spells?.levelOf(spell) ?? 0,
      isKnown: known.includes(spell),
      isLasting: lasting.includes(keyOf(spell)),
    }))
    .filter(({ spell, level }) => searchable(spell.name).includes(wanted) || String(level) === wanted);
  return sortBy(found, [
    ({ isLasting, isKnown }) => (isLasting ? 0 : isKnown ? 1 : 2),
    ({ spell }) => Number(!searchable(spell.name).startsWith(wanted)),
    ({ isKnown, level }) => (isKnown ? level : 0),
  ]);
}
