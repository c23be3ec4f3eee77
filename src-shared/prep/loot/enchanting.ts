import type { Enchantment, Rarity } from '../../model/find';
import { canBear } from '../../model/parcel';
import { weighted, type Chance } from '../chance';
import type { NewItem } from '../parcels';

/** The share of magic items of each nature, in percent. */
const NATURES = { useful: 80, niche: 15, harmful: 5 };

const WORTH_BY_RARITY: Record<Rarity, number> = { common: 1, magic: 3, rare: 10, unique: 40 };

/** An enchanted thing is known for one at a glance, but its looks must not say what it does. */
const LOOKS: Record<Exclude<Rarity, 'common'>, readonly (readonly [word: string, note: string])[]> = {
  magic: [
    ['Humming', 'It sounds one low note, felt more than heard.'],
    ['Rune-cut', 'The letters are never quite where they were.'],
    ['Dustless', 'Everything around it was filthy.'],
    ['Restless', 'Put down, it turns a little by itself.'],
    ['Pale', 'Its shadow is lighter than it should be.'],
    ['Wire-bound', 'Someone has tied it up with copper, and with care.'],
    ['Dewy', 'It is always wet at dawn, even indoors.'],
    ['Moth-drawn', 'Moths prefer it to the lantern.'],
    ['Thumbed', 'It bears one thumbprint, pressed in as though into wax.'],
    ['Tingling', 'It lifts the hair on the arm that holds it.'],
  ],
  rare: [
    ['Star-marked', 'Points of light drift under its surface.'],
    ['Thrice-sealed', 'Three makers have signed it, centuries apart.'],
    ['Breathing', 'It swells and settles, very slowly.'],
    ['Hushed', 'Sounds grow small near it.'],
    ['Gold-veined', 'It was broken once, and has healed.'],
  ],
  unique: [
    ['Storied', 'Everyone has seen it before, in a carving or a song.'],
    ['Crownless', 'Wars have been fought over a rumour of it.'],
  ],
};

/** A magic item bears one enchantment. A rare or a unique one bears one of its own rarity, and a useful lesser one. */
export function enchanted(
  chance: Chance,
  all: readonly Enchantment[],
  item: NewItem,
  rarity: Rarity,
): NewItem {
  const bearable = all.filter((each) => canBear(item, each));
  if (rarity === 'common' || bearable.length === 0) return item;
  const one = (of: Rarity, nature: Enchantment['nature']): Enchantment[] => {
    const fitting = bearable.filter((each) => each.rarity === of);
    const wanted = fitting.filter((each) => each.nature === nature);
    return chance.shuffled(wanted.length > 0 ? wanted : fitting).slice(0, 1);
  };
  const enchantments =
    rarity === 'magic'
      ? one('magic', weighted(chance, NATURES))
      : [...one(rarity, 'useful'), ...one(rarity === 'rare' ? 'magic' : 'rare', 'useful')];
  const [word, note] = chance.pick(LOOKS[rarity]);
  const worth = item.worth * WORTH_BY_RARITY[rarity];
  return item.design
    ? { ...item, rarity, enchantments, worth, name: `${word} ${item.name}`, note }
    : { ...item, rarity, enchantments, worth, note: `${item.note} ${note}` };
}
