import type { RawFields } from '../../../forms/values';
import type { Enchantment } from '../../../model/find';
import { readAbility } from '../ability/vocabulary';

/** When a piece of gear plays a line. In `struck` the target is the attacker, and in `turn` the wearer. */
const MOMENTS = {
  effect: { usage: 'passive' },
  hit: { trigger: 'hits', timing: 'automatic' },
  solid: { trigger: 'solid-hit', timing: 'automatic' },
  fell: { trigger: 'fells', timing: 'automatic' },
  struck: { trigger: 'struck', timing: 'automatic' },
  turn: { trigger: 'turn-starts', timing: 'automatic' },
};
type Moment = keyof typeof MOMENTS;

type Rules = Partial<Record<Moment, string>> & { grants?: RawFields };
type Draft = Omit<Enchantment, 'fits'>;

const writer =
  (rarity: Enchantment['rarity'], nature: Enchantment['nature']) =>
  (name: string, text: string, { grants, ...lines }: Rules = {}): Draft => {
    const activities = [
      ...Object.entries(lines).map(([moment, effect]) => ({ ...MOMENTS[moment as Moment], effect })),
      ...(grants ? [grants] : []),
    ].map((raw) => readAbility({ name, ...raw }));
    return { name, text, rarity, nature, ...(activities.length > 0 && { activities }) };
  };

export const magic = writer('magic', 'useful');
export const niche = writer('magic', 'niche');
export const harmful = writer('magic', 'harmful');
export const rare = writer('rare', 'useful');
export const unique = writer('unique', 'useful');

export const fitting = (fits: string[], ...drafts: Draft[]): Enchantment[] =>
  drafts.map((draft) => ({ ...draft, fits }));
