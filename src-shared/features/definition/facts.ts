import { BLANK_DEFINITION, definitionChangesSchema } from '../../model/definition';
import { defineFact } from '../../model/fact';
import { changed } from '../../model/state';

export const DEFINITION_FACTS = {
  /** It holds the sections that changed, and the first in a campaign holds them all. */
  gameDefined: defineFact({ changes: definitionChangesSchema }, (state, { changes }) =>
    changed(state, { definition: { ...(state.definition ?? BLANK_DEFINITION), ...changes } }),
  ),
};
