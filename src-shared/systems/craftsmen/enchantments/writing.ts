import type { RawFields } from '../../../forms/values';
import type { Enchantment } from '../../../model/find';
import type { Moment } from '../ability/gear-powers';

type Rules = Partial<Record<Moment, string>> & { grants?: RawFields };
type Draft = Omit<Enchantment, 'fits'>;

const writer =
  (rarity: Enchantment['rarity'], nature: Enchantment['nature']) =>
  (name: string, text: string, { grants, ...lines }: Rules = {}): Draft => ({
    name,
    text,
    rarity,
    nature,
    ...(Object.keys(lines).length > 0 && { lines }),
    ...(grants && { grants: { name, ...grants } }),
  });

export const magic = writer('magic', 'useful');
export const niche = writer('magic', 'niche');
export const harmful = writer('magic', 'harmful');
export const rare = writer('rare', 'useful');
export const unique = writer('unique', 'useful');

export const fitting = (fits: string[], ...drafts: Draft[]): Enchantment[] =>
  drafts.map((draft) => ({ ...draft, fits }));
