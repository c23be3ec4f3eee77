import type { FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import type { Builder, BuildPath, Plan } from '../rules/system/builder';
import { JOINING_FIELDS } from '../rules/traits';
import { refuse } from '../util/refusal';
import { takeCreature } from './creatures';
import { requireNothing, takeOptions } from './options';
import { designCalled } from './party-verbs';
import { requireOnePiece } from './stray-words';
import type { OwnVerb, Table } from './verb';
import { joined } from './words';

const LOOKS = JOINING_FIELDS.filter(({ key }) => key === 'icon');

/** A pick is typed as the names of the workshop's designs, parted by commas. */
const fieldsOf = ({ fields, picks }: BuildPath<unknown>): FormField[] => [
  ...fields,
  ...picks.map(({ key, label }): FormField => ({ key, label, kind: 'text', longest: 2000 })),
];

function planFrom(table: Table, { picks }: BuildPath<unknown>, options: RawFields): Plan {
  const designs = picks.flatMap(({ key, kind }) => {
    const names = options[key]?.split(',').map((name) => name.trim());
    return names ? [[key, names.map((name) => designCalled(table, kind, name))] as const] : [];
  });
  return {
    choices: Object.fromEntries(
      Object.entries(options).filter(([key]) => !picks.some((pick) => pick.key === key)),
    ),
    picks: Object.fromEntries(designs),
  };
}

export const builderVerbs = ({ creation, levelling }: Builder): OwnVerb<'character' | 'levelUp'>[] => [
  {
    example: `character Maren ${creation.example}`,
    help: 'Makes a hero by the rules, from the workshop’s designs.',
    fields: () => [...LOOKS, ...fieldsOf(creation)],
    read(words, table) {
      const [name, { icon, ...options }] = takeOptions([...LOOKS, ...fieldsOf(creation)], words, 1);
      if (name.length === 0) refuse('Give the character’s name first.');
      requireOnePiece(name, words);
      return {
        type: 'character',
        name: joined(name),
        traits: { ...(icon && { icon }) },
        plan: planFrom(table, creation, options),
      };
    },
  },
  {
    example: `levelup Maren ${levelling.example}`,
    help: 'Raises a character by one level.',
    names: true,
    fields: () => fieldsOf(levelling),
    read(words, table) {
      const [hero, rest] = takeCreature(table.state, words);
      const [spare, options] = takeOptions(fieldsOf(levelling), rest);
      requireNothing(spare);
      return { type: 'levelUp', creature: hero.id, plan: planFrom(table, levelling, options) };
    },
  },
];
