import { ENCHANTMENT } from '#shared/features/inventory/enchantment-type';
import { ABILITY_TYPE, abilityDesign } from '#shared/features/roster/ability-type';
import type { RawFields } from '#shared/forms/values';
import { keepDesign } from '#shared/prep/designs';
import { kindsOf } from '#shared/prep/workshop';
import { readActivity } from '#shared/rules/activity-text/typed';
import type { Table } from './table';

export const kindIn = ({ game }: Table, key: string) =>
  kindsOf(game.system).find((kind) => kind.key === key)!;

export const activityIn = ({ game }: Table, typed: RawFields) =>
  readActivity(game.system.combat.activities.terms, typed);

export const designAbility = (table: Table, typed: RawFields) =>
  keepDesign(table.game, kindIn(table, ABILITY_TYPE), {}, abilityDesign(activityIn(table, typed)));

/** Each power is an ability's typed keys, and bears the enchantment's name unless it has its own. */
export const designEnchantment = (table: Table, raw: RawFields, ...powers: RawFields[]) =>
  keepDesign(
    table.game,
    kindIn(table, ENCHANTMENT),
    {},
    {
      raw,
      activities: powers.map((typed) => activityIn(table, { name: raw.name, ...typed })),
    },
  );
