/** The parts that can be added to a line, each as it is before anything is typed into it. */

import { TYPED_PHRASES, type Activity, type LineName, type Part } from '../../model/activity';
import { alphabetically } from '../../util/text';
import { ownPartOf } from '../activity-text/part-text';
import type { OwnPart, Terms } from '../system/terms';
import type { Variant } from './slots';

export interface PartOffer {
  /** Its entry in the menu. */
  label: string;
  part: Part;
  /** Its heading there, in a game with many parts of its own. */
  group?: string;
}

const LABELS: Record<Exclude<Part['kind'], 'own'>, string> = {
  damage: 'Damage',
  half: 'Half damage',
  heal: 'Healing',
  temp: 'Temporary HP',
  condition: 'Condition',
  clear: 'End a condition',
  modifier: 'Modifier',
  resistance: 'Resistance',
  push: 'Push',
  pull: 'Pull',
  shift: 'You move',
  counter: 'Counter',
  rough: 'Difficult ground',
  note: 'Note',
};

export const isTypedPhrases = (part: Part): boolean => part.kind === 'own' && part.name === TYPED_PHRASES;

export function partLabel(terms: Terms, part: Part): string {
  if (part.kind !== 'own') return LABELS[part.kind];
  return isTypedPhrases(part) ? 'Phrases' : (ownPartOf(terms, part)?.label ?? part.name);
}

export const BLANK_DAMAGE: Part = { kind: 'damage', amount: { formula: '' } };
export const BLANK_HEALING: Part = { kind: 'heal', amount: { formula: '' } };

export const blankModifier = ({ figures }: Terms): Part => ({
  kind: 'modifier',
  modifier: { what: figures.attack, amount: 1 },
});

const blankOwn = ({ name, values }: OwnPart): Part => ({
  kind: 'own',
  name,
  ...(values && {
    values: values.fields.map((field) => (field.kind === 'choice' ? (field.choices[0]?.value ?? '') : '')),
  }),
});

const MOST_WITHOUT_HEADINGS = 30;

function ownOffers({ parts = [] }: Terms, takesTraits: boolean): PartOffer[] {
  const fitting = parts.filter(({ passive }) => takesTraits || !passive);
  if (parts.length <= MOST_WITHOUT_HEADINGS)
    return fitting.map((own) => ({ label: own.label, part: blankOwn(own) }));
  return fitting
    .toSorted((a, b) => Number(!a.passive) - Number(!b.passive) || alphabetically(a.label, b.label))
    .map((own) => ({
      label: own.label,
      part: blankOwn(own),
      group: own.passive ? 'Traits' : 'Rarer effects',
    }));
}

export function partOffers(terms: Terms, activity: Activity, line: LineName, variant: Variant): PartOffer[] {
  const hasUser = variant !== 'trap';
  const offer = (label: string, part: Part, fits: boolean = true): PartOffer[] =>
    fits ? [{ label, part }] : [];
  return [
    ...offer('Add damage', BLANK_DAMAGE),
    ...offer('Add half damage', { kind: 'half' }, line === 'miss' || line === 'thenSaved'),
    ...offer('Add a condition', { kind: 'condition', name: '' }),
    ...offer('Add healing', BLANK_HEALING),
    ...offer('Add temporary HP', { kind: 'temp', amount: { formula: '' } }),
    ...offer('Add a bonus or penalty', blankModifier(terms)),
    ...offer('Add a resistance or weakness', { kind: 'resistance', resistance: { type: '', by: 'half' } }),
    ...offer('End a condition', { kind: 'clear', name: '' }),
    ...offer('Push', { kind: 'push', tiles: 1 }),
    ...offer('Pull', { kind: 'pull', tiles: 1 }, hasUser),
    ...offer('Let its user move', { kind: 'shift', tiles: 1 }, hasUser),
    ...offer('Change a counter', { kind: 'counter', name: '', by: 1 }),
    ...offer('Make the ground difficult', { kind: 'rough' }, line === 'zone'),
    ...offer('Add a note', { kind: 'note', text: '' }),
    ...(hasUser ? ownOffers(terms, !!activity.passive && line === 'effect') : []),
    ...offer('Type phrases', { kind: 'own', name: TYPED_PHRASES, values: [''] }),
  ];
}
