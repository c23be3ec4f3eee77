import type { Definition, EntryOf } from '../../../model/definition';
import { normalized } from '../../../util/text';
import { wordsFor } from './names';

/** The words for the type of harm that a counter takes, the present one first. */
export function harmTypesOf(definition: Definition, counter: EntryOf<'counters'>): string[] {
  if (counter.takes !== 'type') return [];
  return counter.type === '' ? wordsFor(definition, counter) : [normalized(counter.type)];
}
