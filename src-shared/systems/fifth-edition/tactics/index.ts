import type { ChoiceQuestion } from '../../../rules/questions';
import type { Tactics } from '../../../rules/system/tactics';
import { outlookOf } from '../../../tactics/outlook';
import type { Sheet } from '../sheet/sheet';
import { turnOf } from './turn';
import { WEIGHTS } from './weights';

/** A script's usual answer spends nothing. A creature that fights by itself holds nothing back. */
function answerTo({ key, choices }: ChoiceQuestion): string | undefined {
  if (key.startsWith('legendary resistance ') || key.startsWith('reckless ')) return 'yes';
  // The lowest slot comes after "Not now".
  if (key.startsWith('divine smite ')) return choices[1]?.value;
  if (key.startsWith('cleave ')) return choices.find(({ value }) => value !== 'no')?.value;
  // A push would take its target out of reach of the next blow.
  return key.startsWith('push ') ? 'no' : undefined;
}

export const TACTICS: Tactics<Sheet> = {
  choices: (state, actor, done, system) => turnOf(outlookOf(system, state, actor), done),
  weights: WEIGHTS,
  answer: (_state, question) => answerTo(question),
  ignores: [
    'Saving slots or daily uses for a later fight, and casting from a higher slot while a lower one is left.',
    'Dodging, helping, hiding, readying, shoving, disengaging, stabilising the dying and taking cover.',
    'Flying out of reach, teleporting, summoning, changing shape, and keeping out of a zone.',
    'Attacks on the dying, though an area can catch them.',
  ],
};
