import { isFoe, type Creature } from '#shared/model/creature';
import { normalized } from '#shared/util/text';
import { creatures } from './icons.json';

export const CREATURE_ICONS: readonly string[] = Object.keys(creatures);

const HERO_ICONS = CREATURE_ICONS.slice(0, CREATURE_ICONS.indexOf('guard'));

/** The icon that the DM chose, or one that the name suggests, or one for its side. */
export function iconOf({
  icon,
  name,
  side,
  tokenless,
}: Pick<Creature, 'icon' | 'name' | 'side' | 'tokenless'>): string {
  const hints = [normalized(icon ?? ''), ...normalized(name).split(' ')];
  const known = hints.flatMap((hint) =>
    CREATURE_ICONS.filter((each) => hint === each || hint === `${each}s`),
  );
  const spread = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  if (known[0]) return known[0];
  if (tokenless) return 'tool-trap';
  return (isFoe({ side }) ? undefined : HERO_ICONS[spread % HERO_ICONS.length]) ?? 'monster';
}
