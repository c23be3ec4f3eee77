import type { Choice } from '../../forms/fields';
import { normalized } from '../../util/text';

export const ATTRIBUTES = ['ps', 'ag', 'madx', 'health', 'kng', 'lng', 'cg', 'pl', 'pb'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  ps: 'Physical Strength',
  ag: 'Agility',
  madx: 'Manual Dexterity',
  health: 'Health',
  kng: 'Knowledge',
  lng: 'Learning',
  cg: 'Cognizance',
  pl: 'Personality',
  pb: 'Physical Beauty',
};

export const shortNameOf = (attribute: Attribute): string => ATTRIBUTE_NAMES[attribute].replace(/^\w+ /, '');

export const aliasesOf = (attribute: Attribute): string[] => [normalized(shortNameOf(attribute))];

export const ATTRIBUTE_CHOICES: readonly Choice<Attribute>[] = ATTRIBUTES.map((attribute) => ({
  value: attribute,
  label: ATTRIBUTE_NAMES[attribute],
  aliases: aliasesOf(attribute),
}));
