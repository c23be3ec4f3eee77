/** The sections of the Game screen, as things to find. A hit's id is its section. */

import { entriesIn, fieldsIn, SECTION_NAMES, SECTIONS } from '../model/definition';
import { dotted } from '../prep/prose';
import type { Hit, Holdings } from './hit';

export function gameHits({ campaign, state }: Holdings): Hit[] {
  const definition = campaign.system.definable?.definitionIn(state);
  if (!definition) return [];
  return SECTION_NAMES.map((section) => ({
    title: SECTIONS[section].title,
    hint: 'Edit the game',
    body: dotted(
      ...entriesIn<object>(definition[section]).flatMap((entry) =>
        'name' in entry ? String(entry.name) : [],
      ),
      ...fieldsIn(section).flatMap(({ label, isInternal }) => (isInternal ? [] : label)),
    ),
    place: 'game',
    id: section,
  }));
}
