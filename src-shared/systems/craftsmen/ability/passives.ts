import type { RawFields } from '../../../forms/values';
import type { DesignField } from '../../../rules/system/designs';
import { onceFor } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import type { Sheet } from '../sheet';
import { readAbility, type Ability } from './ability';
import { powersOn } from './gear-powers';
import { readLine, type Part } from './phrases';

export const PROPERTY_PHRASES = [
  '+1 melee evasion',
  '+1 ranged evasion',
  '+1 armor mitigation',
  '+1 willpower evasion',
  '+1 accuracy',
  '+1 damage',
  '+1 speed',
  '+2 initiative',
  '+1 trickery',
  'resist fire 5',
  'vulnerable cold 3',
  'disarm as an attack of opportunity',
  'note: anything else',
];

const isStanding = ({ kind, lasts, proviso }: Part): boolean =>
  ['modifier', 'trait', 'added stat', 'opportunity', 'reminder'].includes(kind) && !lasts && !proviso;

/** A line of what is always true of whoever has a piece of gear, or is of a race. */
export const PROPERTIES: DesignField = {
  key: 'effect',
  label: 'Properties',
  kind: 'text',
  longest: 400,
  blank: 'none',
  wide: true,
  phrased: true,
  check(line) {
    if (!readLine(line).every(isStanding))
      refuse('A property always counts, as “+1 melee evasion” does. Put “note:” before anything else.');
  },
};

export const passiveOf = (name: string, effect: string): RawFields => ({ name, usage: 'passive', effect });

/** Its own passives, and the properties of what it wields and wears. */
export const passivesOn = onceFor((sheet: Sheet): Ability[] => {
  const gear = powersOn(sheet).flatMap(({ moment, raw }) => (moment === 'effect' ? [raw] : []));
  return [...sheet.abilities, ...gear].map(readAbility).filter(({ usage }) => usage === 'passive');
});

export const traitsOf = (sheet: Sheet, what: Extract<Part, { kind: 'trait' }>['what']): string[] =>
  passivesOn(sheet).flatMap(({ effect }) =>
    effect.flatMap((part) => (part.kind === 'trait' && part.what === what ? part.text : [])),
  );
