import { dequal } from 'dequal';
import { z } from 'zod';
import { capitalised, signed } from '../text';
import { readFields, shownForm, type Field } from './fields';
import type { Card, Kind, Slot } from './kinds';
import { wornFindSchema } from './loot/find';
import { typedSchema, type Typed, type Values } from './state';

/** For a sheet that holds only a piece of gear's figures: what was put in each slot, so that it comes off as it went on. */
export const wornGearSchema = z
  .record(z.string(), z.object({ written: typedSchema, find: wornFindSchema.optional() }))
  .optional();

export interface Geared {
  gear?: z.infer<typeof wornGearSchema>;
}

interface Place<Sheet> {
  key: string;
  label: string;
  /** The gear that the sheet's figures describe. */
  read(sheet: Sheet): Typed | null;
  /** Sets those figures. Null empties the slot. */
  put(sheet: Sheet, values: Values | null): Sheet;
}

/** Once the DM has typed other figures on the sheet, they are what is worn. */
function slotAt<Sheet extends Geared>(
  fields: readonly Field[],
  { key, label, read, put }: Place<Sheet>,
): Slot<Sheet> {
  function keptOn(sheet: Sheet): NonNullable<Geared['gear']>[string] | undefined {
    const kept = sheet.gear?.[key];
    return kept && dequal(read(put(sheet, readFields(fields, kept.written))), read(sheet)) ? kept : undefined;
  }
  return {
    key,
    label,
    worn: (sheet) => keptOn(sheet)?.written ?? read(sheet),
    wear(sheet, written) {
      const others = Object.entries(sheet.gear ?? {}).filter(([slot]) => slot !== key);
      const gear = Object.fromEntries(written ? [...others, [key, { written }]] : others);
      return { ...put(sheet, written && readFields(fields, written)), gear };
    },
    find: {
      of: (sheet) => keptOn(sheet)?.find,
      with: (sheet, find) => ({
        ...sheet,
        gear: { ...sheet.gear, [key]: { written: sheet.gear?.[key]?.written ?? {}, find } },
      }),
    },
  };
}

const NAME: Field = { key: 'name', label: 'Name', kind: 'text', longest: 40 };
const FLAVOUR: Field = {
  key: 'flavour',
  label: 'Description',
  kind: 'text',
  longest: 400,
  blank: 'none',
  wide: true,
};

interface PlainGear<Sheet> extends Pick<Kind, 'key' | 'noun' | 'plural' | 'help' | 'ready'> {
  figures: readonly Field[];
  places: readonly Place<Sheet>[];
  /** What its card says, where the figures as they are written would not tell what it does. */
  lines?(values: Values): Card['lines'];
}

/** A kind of gear that is a name and a few of the sheet's figures. */
export function plainGear<Sheet extends Geared>({
  figures,
  places,
  lines,
  ...kind
}: PlainGear<Sheet>): Kind<Sheet> {
  const fields = [NAME, FLAVOUR, ...figures];
  return {
    ...kind,
    fields,
    card(written) {
      const values = readFields(fields, written);
      return {
        title: written.name ?? kind.noun,
        kind: capitalised(kind.noun),
        flavour: written.flavour,
        lines:
          lines?.(values) ??
          figures.flatMap((field) => {
            const value = values[field.key];
            return value === undefined ? [] : { label: field.label, text: shownForm(field, value) };
          }),
      };
    },
    slots: places.map((place) => slotAt(fields, place)),
  };
}

export const readyGear = (source: 'book' | 'ours', designs: readonly Typed[]): Kind['ready'] =>
  designs.map((written) => ({ written, source }));

/** Leaves out what is empty, as a design does. */
export const filledIn = (typed: Typed): Typed =>
  Object.fromEntries(Object.entries(typed).filter(([, text]) => text !== ''));

const BONUS: Field = { key: 'bonus', label: 'Bonus', kind: 'number', min: -99, max: 99, blank: '0' };

export const armourBonusOf = (written: Typed | undefined): number =>
  Number(readFields([BONUS], { bonus: written?.bonus ?? '' }).bonus ?? 0);

/** Armour for a game that lists none, and whose sheet has one figure for all of a creature's defence. */
export const bonusArmour = <Sheet extends Geared>(
  defence: string,
  raise: (sheet: Sheet, by: number) => Sheet,
): Kind<Sheet> =>
  plainGear<Sheet>({
    key: 'armor',
    noun: 'armour',
    plural: 'armour',
    help: `The starter list is ours. Its bonus is added to ${defence} as it is put on, and taken off again with it.`,
    figures: [{ ...BONUS, label: `Bonus to ${defence}` }],
    lines: ({ bonus = 0 }) => [{ label: defence, text: `${signed(Number(bonus))} while worn` }],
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
        read: ({ gear }) => gear?.armor?.written ?? null,
        put: (sheet, values) =>
          raise(sheet, Number(values?.bonus ?? 0) - armourBonusOf(sheet.gear?.armor?.written)),
      },
    ],
  });

/** Armour that is a step or two up from what is worn. */
export const isNextArmour = ({ gear }: Geared, written: Typed): boolean =>
  [1, 2].includes(armourBonusOf(written) - armourBonusOf(gear?.armor?.written));
