import type { Enchantment, Rarity } from '../../model/find';
import { canBear } from '../../model/parcel';
import { weighted, type Chance } from '../chance';
import type { NewItem } from '../parcels';

/** The share of magic items of each nature, in percent. */
const NATURES = { useful: 80, niche: 15, harmful: 5 };

const LESSER = { magic: 'common', rare: 'magic', unique: 'rare' } as const;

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

/** One of these, of this nature if there is one. A harmful one never stands in for another, so that it stays scarce. */
function oneAmong(
  chance: Chance,
  fitting: readonly Enchantment[],
  nature: Enchantment['nature'],
): Enchantment[] {
  const wanted = fitting.filter((each) => each.nature === nature);
  const pool = wanted.length > 0 ? wanted : fitting.filter((each) => each.nature !== 'harmful');
  return chance.shuffled(pool).slice(0, 1);
}

function oneOfRarity(chance: Chance, fitting: readonly Enchantment[], rarity: Rarity): Enchantment[] {
  // A unique is only rolled when the DM asks for one, so it takes whatever there is.
  if (rarity === 'unique') return chance.shuffled(fitting).slice(0, 1);
  const isMixed = rarity === 'magic' || fitting.some(({ nature }) => nature !== 'useful');
  return oneAmong(chance, fitting, isMixed ? weighted(chance, NATURES) : 'useful');
}

/**
 * A magic item bears one enchantment. A rare or a unique one bears one of its own rarity, and a useful lesser one. Where
 * the Workshop has none of its rarity, it is made a step less rare.
 */
export function enchanted(
  chance: Chance,
  all: readonly Enchantment[],
  item: NewItem,
  rarity: Rarity,
): NewItem {
  if (rarity === 'common') return item;
  const lesser = LESSER[rarity];
  const bearable = (of: Rarity): Enchantment[] =>
    all.filter((each) => each.rarity === of && canBear(item, each));
  const own = bearable(rarity).length > 0 ? oneOfRarity(chance, bearable(rarity), rarity) : [];
  if (own.length === 0) return enchanted(chance, all, item, lesser);
  const enchantments = rarity === 'magic' ? own : [...own, ...oneAmong(chance, bearable(lesser), 'useful')];
  const [word, note] = chance.pick(LOOKS[rarity]);
  const worth = item.worth * WORTH_BY_RARITY[rarity];
  return item.design
    ? { ...item, rarity, enchantments, worth, name: `${word} ${item.name}`, note }
    : { ...item, rarity, enchantments, worth, note: `${item.note} ${note}` };
}
