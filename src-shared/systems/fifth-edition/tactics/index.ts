import type { Tactics } from '../../../rules/system/tactics';
import { outlookOf } from '../../../tactics/outlook';
import type { Sheet } from '../sheet/sheet';
import { turnOf } from './turn';
import { WEIGHTS } from './weights';

export const TACTICS: Tactics<Sheet> = {
  choices: (state, actor, done, system) => turnOf(outlookOf(system, state, actor), done),
  weights: WEIGHTS,
  ignores: [
    'Saving slots or daily uses for a later fight, and casting from a higher slot while a lower one is left.',
    'Dodging, helping, hiding, readying, shoving, disengaging, stabilising the dying and taking cover.',
    'Flying out of reach, teleporting, summoning, changing shape, and keeping out of a zone.',
    'Attacks on the dying, though an area can catch them.',
  ],
};
