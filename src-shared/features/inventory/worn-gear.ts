import { dequal } from 'dequal';
import { pick, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { defineFields } from '../../forms/define';
import { readFields, shownForm, type FormField } from '../../forms/fields';
import { int, text } from '../../forms/specs';
import type { RawFields, Values } from '../../forms/values';
import { isEnchanted } from '../../model/find';
import { wornPieceSchema, type WornGear } from '../../model/item';
import type { Card, DesignType, Slot } from '../../rules/system/designs';
import { signed } from '../../util/text';
import { PRICE } from './prices';

/** Records what was put in each slot of a sheet that holds only the gear's figures, so that the gear comes off as it went on. */
export const wornGearSchema = z.record(z.string(), wornPieceSchema).optional();

export interface Geared {
  gear?: WornGear;
}

/** The record of gear once each of these slots holds what the slot named for it held. Null stands for plain gear. */
export function gearMoved({ gear }: Geared, moves: Record<string, string | null>): Geared {
  if (!gear) return {};
  const sources = { ...Object.fromEntries(Object.keys(gear).map((slot) => [slot, slot])), ...moves };
  const filled = Object.entries(sources).flatMap(([slot, from]) =>
    from !== null && gear[from] ? [[slot, gear[from]] as const] : [],
  );
  return { gear: Object.fromEntries(filled) };
}

interface GearSlot<Sheet> {
  key: string;
  label: string;
  /** The gear that the sheet's figures describe. */
  read(sheet: Sheet): RawFields | null;
  /** Sets those figures. Null empties the slot. */
  put(sheet: Sheet, values: Values | null): Sheet;
}

/**
 * Makes a slot. Once the DM has typed other figures on the sheet, those figures are what is worn. An enchanted piece
 * takes them as its own, so that it is never lost by an edit.
 */
function slotAt<Sheet extends Geared>(
  fields: readonly FormField[],
  { key, label, read, put }: GearSlot<Sheet>,
  isWeapon: boolean,
): Slot<Sheet> {
  function keptOn(sheet: Sheet): WornGear[string] | undefined {
    const kept = sheet.gear?.[key];
    if (!kept || dequal(read(put(sheet, readFields(fields, kept.raw))), read(sheet))) return kept;
    return isEnchanted(kept.find)
      ? { ...kept, raw: { ...(read(sheet) ?? kept.raw), ...pick(kept.raw, ['name', 'flavour', 'price']) } }
      : undefined;
  }
  return {
    key,
    label,
    worn: (sheet) => keptOn(sheet)?.raw ?? read(sheet),
    wear(sheet, raw) {
      const others = Object.entries(sheet.gear ?? {}).filter(([slot]) => slot !== key);
      const gear = Object.fromEntries(raw ? [...others, [key, { raw }]] : others);
      return { ...put(sheet, raw && readFields(fields, raw)), gear };
    },
    find: {
      of: (sheet) => keptOn(sheet)?.find,
      with: (sheet, find) => ({
        ...sheet,
        gear: {
          ...sheet.gear,
          [key]: {
            raw: sheet.gear?.[key]?.raw ?? {},
            find,
            ...(isWeapon && isEnchanted(find) && { wielded: true }),
          },
        },
      }),
    },
  };
}

const NAMING = defineFields({
  name: text('Name', 40),
  flavour: text('Description', 400, { blank: 'none', wide: true }),
});

const PRICING = defineFields({ price: PRICE });

interface PlainGear<Sheet> extends Pick<DesignType, 'key' | 'noun' | 'plural' | 'help' | 'ready'> {
  figures: readonly FormField[];
  places: readonly GearSlot<Sheet>[];
  /** The lines of the gear's card, where its bare figures would not say what it does. */
  lines?(values: Values): Card['lines'];
}

/** A kind of gear that is a name and a few of the sheet's figures. */
export function plainGear<Sheet extends Geared>({
  figures,
  places,
  lines,
  ...kind
}: PlainGear<Sheet>): DesignType<Sheet> {
  const isPriced = figures.some(({ key }) => key === 'price');
  const fields = [...NAMING, ...figures, ...(isPriced ? [] : PRICING)];
  return {
    ...kind,
    fields,
    card(raw) {
      const values = readFields(fields, raw);
      return {
        title: raw.name ?? kind.noun,
        kind: upperFirst(kind.noun),
        flavour: raw.flavour,
        lines:
          lines?.(values) ??
          figures.flatMap((field) => {
            const value = values[field.key];
            return value === undefined ? [] : { label: field.label, text: shownForm(field, value) };
          }),
      };
    },
    slots: places.map((place) => slotAt(fields, place, kind.key === 'weapon')),
  };
}

export const readyGear = (source: 'book' | 'ours', designs: readonly RawFields[]): DesignType['ready'] =>
  designs.map((raw) => ({ raw, source }));

/** Leaves out what is empty, as a design does. */
export const filledIn = (typed: RawFields): RawFields =>
  Object.fromEntries(Object.entries(typed).filter(([, text]) => text !== ''));

const BONUS = int('Bonus', -99, 99, { key: 'bonus', blank: '0' });
const ARMOUR_FIELDS = defineFields({ bonus: BONUS });

const bonusIn = (values: Values): number => ARMOUR_FIELDS.from(values).bonus ?? 0;

export const armourBonusOf = (raw: RawFields | undefined): number =>
  bonusIn(readFields([BONUS], { bonus: raw?.bonus ?? '' }));

/** Armour for a game that lists none, and whose sheet has one figure for all of a creature's defence, or with null has none. */
export const bonusArmour = <Sheet extends Geared>(
  defence: string | null,
  raise: (sheet: Sheet, by: number) => Sheet,
): DesignType<Sheet> =>
  plainGear<Sheet>({
    key: 'armor',
    noun: 'armour',
    plural: 'armour',
    help: `The starter list is ours. ${defence ? `Its bonus is added to ${defence} as it is put on, and taken off again with it.` : 'Armour is worn, and changes nothing: the game names no stat for it.'}`,
    figures: [{ ...BONUS, label: defence ? `Bonus to ${defence}` : BONUS.label }],
    lines: (values) => [
      {
        label: defence ?? BONUS.label,
        text: signed(bonusIn(values)) + (defence ? ' while worn' : ', which changes nothing in this game'),
      },
    ],
    ready: readyGear(
      'ours',
      ['Padded Coat', 'Leather Armour', 'Scale Shirt', 'Mail Hauberk', 'Plate Armour'].map((name, at) => ({
        name,
        bonus: `${at + 1}`,
      })),
    ),
    places: [
      {
        key: 'armor',
        label: 'Armour',
        read: ({ gear }) => gear?.armor?.raw ?? null,
        put: (sheet, values) => raise(sheet, bonusIn(values ?? {}) - armourBonusOf(sheet.gear?.armor?.raw)),
      },
    ],
  });

/** Armour that is a step or two up from what is worn. */
export const isNextArmour = ({ gear }: Geared, raw: RawFields): boolean =>
  [1, 2].includes(armourBonusOf(raw) - armourBonusOf(gear?.armor?.raw));
