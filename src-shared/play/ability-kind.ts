import { capitalised } from '../text';
import { abilitiesOf } from './abilities';
import type { Kind } from './kinds';
import type { RuleSystem } from './system';

export const ABILITY_KIND = 'ability';

/** A game's abilities as things to design: its own kind of that key, or one made from its form. */
export function abilityKindOf(system: RuleSystem): Kind {
  const { noun = 'ability', fields, phrases, actionFor } = abilitiesOf(system);
  return (
    system.kinds?.find(({ key }) => key === ABILITY_KIND) ?? {
      key: ABILITY_KIND,
      noun,
      plural: `${noun.replace(/y$/, 'ie')}s`,
      help: 'Write one here, and teach it to any creature at the table.',
      fields,
      phrases,
      ready: [],
      card(written, house) {
        const { label, card } = actionFor(written);
        return { title: label, kind: capitalised(noun), colour: 'green', lines: card?.(house) ?? [] };
      },
    }
  );
}
