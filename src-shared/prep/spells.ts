/** The spells of a campaign: those that its game has ready, and those that the DM wrote or loaded. */

import { abilityIn } from '../features/roster/ability-type';
import type { Activity } from '../model/activity';
import { abilitiesOn } from '../rules/repertoire';
import type { RuleSystem } from '../rules/system/system';
import { onceFor } from '../util/memo';
import type { Campaign } from './binder';
import { designsOf, kindsOf } from './workshop';
import type { DesignBody } from '../model/design';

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
