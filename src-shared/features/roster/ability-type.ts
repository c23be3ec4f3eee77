import { upperFirst } from 'es-toolkit';
import { abilitiesOf } from '../../rules/abilities';
import type { DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';

export const ABILITY_TYPE = 'ability';

/** A game's abilities as things to design: its own kind of that key, or one made from its form. */
export function abilityTypeOf(system: RuleSystem): DesignType {
  const { noun = 'ability', fields, phrases, actionFor } = abilitiesOf(system);
  return (
    system.content.designTypes?.find(({ key }) => key === ABILITY_TYPE) ?? {
      key: ABILITY_TYPE,
      noun,
      plural: `${noun.replace(/y$/, 'ie')}s`,
      help: 'Write one here, and teach it to any creature at the table.',
      fields,
      phrases,
      ready: [],
      card(raw, house) {
        const { label, card } = actionFor(raw);
        return { title: label, kind: upperFirst(noun), colour: 'green', lines: card?.(house) ?? [] };
      },
    }
  );
}
