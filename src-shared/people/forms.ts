/** The fields of an NPC and of a place. They stay text in `note.fields`, so that whatever a file gave is kept. */

import { defineFields } from '../forms/define';
import { text, toggle } from '../forms/specs';
import { NOTE_LIMITS, type Note } from '../prep/notes';

const LONGEST = NOTE_LIMITS.field;

export const ATTITUDES = ['Hostile', 'Wary', 'Indifferent', 'Friendly', 'Devoted'] as const;

export const NPC_FIELDS = defineFields({
  look: text('Look', LONGEST, { blank: 'What the party sees', help: 'Players can be shown this.' }),
  voice: text('Voice', LONGEST, { blank: 'How to play the part' }),
  want: text('Want', LONGEST, { blank: 'For you alone' }),
  secret: text('Secret', LONGEST, { blank: 'For you alone' }),
  attitude: text('Attitude', LONGEST, { blank: 'Towards the party', suggestions: ATTITUDES }),
  /** A link to a place. */
  place: text('Place', LONGEST, { blank: 'nowhere yet' }),
  /** A link to a foe of the bestiary. */
  stats: text('Stats', LONGEST, { blank: 'none until a fight' }),
  /** An embedded picture. */
  portrait: text('Portrait', LONGEST, { blank: 'none' }),
});

export const PLACE_FIELDS = defineFields({
  /** A link to a place. */
  inside: text('Inside', LONGEST, { blank: 'no other place' }),
  known: toggle('Players know it', {
    help: 'Its pin shows on the TV, although the party has not been there.',
  }),
  /** An embedded picture of its region. */
  map: text('Picture of the region', LONGEST, { blank: 'none' }),
  /** A line for each, as `pins.ts` reads them. */
  pins: text('Pins', LONGEST, { blank: 'none' }),
});

export type FieldKey = keyof (typeof NPC_FIELDS)['blank'] | keyof (typeof PLACE_FIELDS)['blank'];

/** The fields of an NPC that are plain writing. */
export const TRAITS = ['look', 'voice', 'want', 'secret', 'attitude'] as const satisfies FieldKey[];

export const fieldOf = ({ fields }: Note, key: FieldKey): string => fields?.[key] ?? '';
