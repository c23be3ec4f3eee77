import { ON_A_SUCCESS, saveFields } from '../features/actions/saving';
import { findChoice, type FormField } from '../forms/fields';
import { readSaveName } from '../rules/saves';
import type { RuleSystem } from '../rules/system/system';
import { reasonAgainst } from '../util/refusal';
import { normalized } from '../util/text';
import { readTargets, sideNamed } from './creatures';
import { targetsAndWord } from './last-word';
import { takeOptions } from './options';
import { requireOnePiece } from './stray-words';
import { isTile } from './tiles';
import type { OwnVerb, Table } from './verb';
import { isKeyword, type Word } from './words';

/** Any start of a name will do for it, but the "dex" of "save Ilse dex" does not mean Dexter. */
function endsWithSave({ system, state }: Table, words: readonly Word[]): boolean {
  const { saves } = system.combat.activities.terms;
  const last = words.at(-1);
  if (!last || words.length < 2) return false;
  if (!last.quoted && findChoice(saves, last.text)) return true;
  const isWholeWord = state.creatures.some(({ name }) =>
    ` ${normalized(name)} `.includes(` ${normalized(last.text)} `),
  );
  if (
    isWholeWord ||
    sideNamed(last) ||
    isKeyword(last, 'everyone') ||
    isTile(last) ||
    /^\d+$/.test(last.text)
  )
    return false;
  return saves.length === 0 || reasonAgainst(() => readTargets(state, words)) !== null;
}

/** A choice can be typed without its key, and the "Half" of "save Ilse Half Orc" is no such choice. */
const typedFields = (system: RuleSystem): FormField[] =>
  saveFields(system).map((field) =>
    field === ON_A_SUCCESS ? { key: field.key, label: field.label, kind: 'text', longest: 20 } : field,
  );

export const SAVE_VERB = {
  example: 'save Maren dc=15',
  help: 'Has creatures roll a save. Which save may follow the names, as in: save Maren dex dc=15. Add damage=8d6 type=fire for half on a success.',
  names: true,
  keywords: ({ system }) => system.combat.activities.terms.saves.map(({ value }) => value),
  fields: saveFields,
  read(all, table) {
    const { system, state } = table;
    const [words, options] = takeOptions(typedFields(system), all, 1);
    requireOnePiece(words, all);
    if (!endsWithSave(table, words)) return { type: 'save', targets: readTargets(state, words), options };
    const [targets, typed] = targetsAndWord(state, words, 'save', 'Give its difficulty as in dc=15.');
    return { type: 'save', targets, against: readSaveName(system.combat.activities.terms, typed), options };
  },
} satisfies OwnVerb;
