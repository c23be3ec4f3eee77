import { isFoe, isHero, type Creature } from '#shared/model/creature';
import { heroIconFor, iconNamed, iconsSuggestedBy } from '#shared/model/icons';

export type Look = Pick<Creature, 'icon' | 'name' | 'side' | 'tokenless' | 'defaultIcon' | 'colour'>;

/** The icon that the DM chose, or a hero's own, or one that the name suggests, or one for its side. */
export function iconOf(look: Look): string {
  const { icon, name, tokenless, defaultIcon } = look;
  const known = iconNamed(icon) ?? (isHero(look) ? defaultIcon : undefined) ?? iconsSuggestedBy(name)[0];
  if (known) return known;
  if (tokenless) return 'tool-trap';
  return isFoe(look) ? 'monster' : heroIconFor(name);
}

/** A hero's own colour, in CSS. Inside an element of the class `on-token` it is the shade for a dark ground. */
export const heroColourOf = (look: Look): string | undefined =>
  isHero(look) && look.colour ? `var(--hero-${look.colour})` : undefined;

/** The colour of a token's ring, in CSS. */
export const tokenColourOf = (look: Look): string => heroColourOf(look) ?? `var(--token-${look.side})`;
