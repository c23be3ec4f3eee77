/** Reads the forms of a shapechanger: those that its entries are limited to, and the entry that takes them. */

import { omit, uniq } from 'es-toolkit';
import type { Activity } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { withSettings } from '../../words/settings';
import { notesOf } from '../sentences/draft';
import { plainOf } from '../sentences/plain';
import { anywhere, whole } from '../sentences/scanner';
import type { Entry } from './context';

const FORM_ONLY = whole('<[a-z]{1,15}( (or )?[a-z]{1,15}){0,3}> forms? only');
const CHANGES = anywhere(
  '(you|it) (can use (its|an) action to )?(shape shifts?|polymorphs?|transforms?|takes the shape|changes its form) .*(true|original|its [a-z]+) ([a-z]+ )?form',
);

/** "Giant Rat Form Only" is one form, so a list is taken only where its commas and its "or" part single words. */
function formsIn(limit: string): string[] {
  const isList = FORM_ONLY.test(plainOf(limit));
  const forms = limit
    .toLowerCase()
    .replace(/ forms? only\.$/, '')
    .split(/,? or |, /);
  return isList && forms.every((form) => /^[a-z]+$/.test(form)) ? forms : [];
}

const changesForm = ({ sentences: [first] }: Entry): boolean => !!first && CHANGES.test(first.plain);

/** There are none where no entry takes them. "Another" stands for any form that no heading names. */
export function formsAmong(entries: readonly Entry[]): string[] {
  const named = uniq(entries.flatMap(({ heading }) => heading.limits.flatMap(formsIn)));
  return named.length > 0 && entries.some(changesForm) ? [...named, 'another'] : [];
}

/** Makes a setting of a heading's "Wolf or Hybrid Form Only". */
export function withForms(entry: Entry): Entry {
  const { base, heading } = entry;
  const limit = heading.limits.find((each) => formsIn(each).length > 0);
  if (!limit) return entry;
  return {
    ...entry,
    base: withSettings(base, { forms: formsIn(limit).join(' or ') }),
    heading: { ...heading, limits: heading.limits.filter((each) => each !== limit) },
  };
}

/** Its size and whatever else a form changes are left to the DM, so the text is shown too. */
export function readChangeOfForm(entry: Entry, forms: readonly string[]): Activity[] | undefined {
  if (forms.length === 0 || !changesForm(entry)) return undefined;
  const parts = forms.map((form) => ({
    ...ownPart('takes form', form),
    self: true,
    only: `if chosen ${form}`,
  }));
  const text = [...entry.heading.limits, entry.text].join(' ');
  return [{ ...omit(entry.base, ['concentration']), target: 'self', effect: [...parts, ...notesOf(text)] }];
}
