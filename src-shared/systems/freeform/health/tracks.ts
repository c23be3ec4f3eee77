/** Puts a game's counters on each sheet, where the kernel finds them. */

import { dequal } from 'dequal';
import { omit } from 'es-toolkit';
import type { Definition, EntryOf } from '../../../model/definition';
import type { Track } from '../../../model/resource';
import { MOST_OF_A_COUNTER } from '../../../rules/common-sheet';
import { clamp } from '../../../util/clamp';
import { onceFor } from '../../../util/memo';
import { harmTypesOf } from '../base/counters';
import type { DefinedGame } from '../base/game';
import { wordsFor } from '../base/names';
import type { Sheet } from '../base/sheet';

/** All of a track that is the same on every sheet. */
function sharedPartOf(definition: Definition, counter: EntryOf<'counters'>): Track {
  const { name, key, starts, back, takes, limit } = counter;
  const formerly = wordsFor(definition, counter).slice(1);
  return {
    name,
    key,
    ...(formerly.length > 0 && { formerly }),
    ...(starts === 'empty' && { rises: true }),
    ...(back !== 'never' && { back }),
    ...(takes === 'first' && { takesFirst: true }),
    ...(takes === 'type' && { takesTypes: harmTypesOf(definition, counter) }),
    ...(limit !== 'nothing' && { limit }),
  };
}

/** It gives the very same sheet where that is up to date. */
export function withTracksOf({ definition, formulas }: DefinedGame): (sheet: Sheet) => Sheet {
  const counters = definition.counters.map((counter) => ({
    max: counter.max,
    track: sharedPartOf(definition, counter),
  }));
  if (counters.length === 0) return (sheet) => (sheet.tracks ? (omit(sheet, ['tracks']) as Sheet) : sheet);
  return onceFor((sheet: Sheet): Sheet => {
    const tracks = counters.map(({ max, track }) =>
      max === '' ? track : { ...track, max: clamp(formulas.number(max, { sheet }), 0, MOST_OF_A_COUNTER) },
    );
    return dequal(tracks, sheet.tracks) ? sheet : { ...sheet, tracks };
  });
}
