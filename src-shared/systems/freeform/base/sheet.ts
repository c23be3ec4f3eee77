/** A sheet holds each stat under its key, and only once it has been given a value. */

import { omit } from 'es-toolkit';
import { z } from 'zod';
import { wornGearSchema } from '../../../features/inventory/worn-gear';
import { defineFields, type BoundField, type Read } from '../../../forms/define';
import type { FieldLooks } from '../../../forms/fields';
import type { Value } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { Definition } from '../../../model/definition';
import { trackSchema } from '../../../model/resource';
import { COMMON_SHEET } from '../../../rules/common-sheet';
import { MOST_EXPERIENCE } from '../../../rules/experience';
import { takingBands } from '../../../rules/ranges';
import { labelOf, statCalled, wordsFor, wordsIn } from './names';
import { distanceTermsOf } from './ranges';
import { defaultOf, kindOf, valueOn, type Stat } from './stats';

const COMMON = defineFields({
  ...COMMON_SHEET,
  gear: { schema: wornGearSchema },
  tracks: { schema: z.array(trackSchema) },
});

export type Sheet = Read<typeof COMMON> & { readonly [key: string]: unknown };
export type Combatant = Creature<Sheet>;

/** It fits a sheet under any definition, since a sheet keeps the values of stats that have gone. */
export const sheetSchema = (COMMON.schema as unknown as z.ZodObject).catchall(
  z.union([z.int(), z.string()]),
) as z.ZodType<Sheet>;

export const withStat = (sheet: Sheet, key: string, value: Value): Sheet =>
  value === '' ? (omit(sheet, [key]) as Sheet) : { ...sheet, [key]: value };

/** Stat blocks have columns of these names that hold other things. */
const AMBIGUOUS_HEADINGS = ['save', 'range'];

function blankOf(definition: Definition, stat: Stat): string {
  const { attack, check, save, round, harm } = definition;
  if (defaultOf(stat) !== '') return String(defaultOf(stat));
  if (statCalled(definition, harm.damage) === stat) return 'by hand';
  const isAdded = [attack, check, save, round].some(({ skill }) => statCalled(definition, skill) === stat);
  return isAdded && stat.kind === 'dice' ? '+0' : 'none';
}

/** A stat that is a distance takes the name of a band, and experience can run higher than other stats. */
function numberRulesOf(
  definition: Definition,
  stat: Stat,
): { max?: number; named?: ReadonlyMap<string, number> } {
  const { distances, gear, experience } = definition;
  const isAmong = (...words: string[]): boolean =>
    words.some((word) => statCalled(definition, word) === stat);
  if (stat.kind !== 'number') return {};
  if (isAmong(experience.stat) && stat.max === '') return { max: MOST_EXPERIENCE };
  return isAmong(distances.speed, distances.reach, gear.range)
    ? takingBands(distanceTermsOf(definition))
    : {};
}

function fieldOf(definition: Definition, stat: Stat): BoundField<Sheet> {
  const isText = stat.kind === 'text' || stat.kind === 'list';
  const looks: FieldLooks = {
    key: stat.name,
    label: labelOf(stat),
    aliases: wordsFor(definition, stat).slice(1),
    blank: blankOf(definition, stat),
    ...(stat.help && { help: stat.help }),
    ...(isText && { wide: true }),
    ...(statCalled(definition, definition.distances.speed) === stat && { unit: 'tiles' }),
    ...(AMBIGUOUS_HEADINGS.includes(stat.name) && { needsWholeHeading: true }),
  };
  return {
    ...looks,
    ...kindOf(stat),
    ...numberRulesOf(definition, stat),
    group: isText ? 'Words' : 'Numbers',
    get: (sheet) => valueOn(sheet, stat),
    set: (sheet, value) => withStat(sheet, stat.key, value),
  };
}

/** A stat that has been removed is in no form. It still takes a value, since foes in the bestiary may have one. */
const removedFields = (definition: Definition): BoundField<Sheet>[] =>
  definition.names
    .filter(({ section, name }) => section === 'stats' && wordsIn(definition).get(name)?.section !== 'stats')
    .map(({ name, key }) => ({
      key: name,
      label: `${labelOf({ name })} (removed)`,
      isRetired: true,
      kind: 'text',
      longest: 2000,
      blank: '',
      get: (sheet) => (sheet[key] ?? '') as Value,
      set: (sheet, value) => withStat(sheet, key, value),
    }));

export const sheetFieldsOf = (definition: Definition): BoundField<Sheet>[] => [
  ...definition.stats.map((stat) => fieldOf(definition, stat)),
  ...(COMMON as readonly BoundField<Sheet>[]),
  ...removedFields(definition),
];
