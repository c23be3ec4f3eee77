/** The book's armour, potions and adventuring gear, each as the Workshop keeps it. */

import type { RawFields } from '../../../forms/values';

const suit = (name: string, price: string, ac: number, weight: string, more?: RawFields): RawFields => ({
  name,
  price,
  ac: String(ac),
  weight,
  ...more,
});
const NOISY = { noisy: 'on' };

export const ARMOUR_DESIGNS: readonly RawFields[] = [
  suit('Padded Armour', '5 gp', 11, 'light', NOISY),
  suit('Leather Armour', '10 gp', 11, 'light'),
  suit('Studded Leather', '45 gp', 12, 'light'),
  suit('Hide Armour', '10 gp', 12, 'medium'),
  suit('Chain Shirt', '50 gp', 13, 'medium'),
  suit('Scale Mail', '50 gp', 14, 'medium', NOISY),
  suit('Breastplate', '400 gp', 14, 'medium'),
  suit('Half Plate', '750 gp', 15, 'medium', NOISY),
  suit('Ring Mail', '30 gp', 14, 'heavy', NOISY),
  suit('Chain Mail', '75 gp', 16, 'heavy', { ...NOISY, strength: '13' }),
  suit('Splint Armour', '200 gp', 17, 'heavy', { ...NOISY, strength: '15' }),
  suit('Plate Armour', '1,500 gp', 18, 'heavy', { ...NOISY, strength: '15' }),
];

export const SHIELD_DESIGNS: readonly RawFields[] = [{ name: 'Shield', price: '10 gp', ac: '2' }];

/** The three greater ones are priced by their rarity, at the half that the book asks for a thing that is used up. */
export const POTION_DESIGNS: readonly RawFields[] = [
  { name: 'Potion of Healing', price: '50 gp', heals: '2d4+2' },
  { name: 'Potion of Greater Healing', price: '200 gp', heals: '4d4+4' },
  { name: 'Potion of Superior Healing', price: '2,000 gp', heals: '8d4+8' },
  { name: 'Potion of Supreme Healing', price: '20,000 gp', heals: '10d4+20' },
];

const NAMES_BY_PRICE: Record<string, string> = {
  '1 cp': 'Candle, Sack, Torch',
  '2 cp': 'Flask, Ink Pen, Jug',
  '4 cp': 'Sling Bullets (20)',
  '5 cp': 'Bucket, Pole, Signal Whistle',
  '1 sp': 'Ladder, Oil, Parchment, String',
  '2 sp': 'Paper, Waterskin',
  '4 sp': 'Basket',
  '5 sp': 'Blanket, Lamp, Pouch, Rations, Tinderbox',
  '1 gp':
    'Arrows (20), Ball Bearings, Bedroll, Bell, Block and Tackle, Bolt Case, Bolts (20), Caltrops, Iron Spikes, Map, Map Case, Needles (50), Net, Quiver, Robe, Rope, Vial',
  '2 gp':
    'Backpack, Barrel, Crowbar, Glass Bottle, Grappling Hook, Iron Pot, Manacles, Shovel, Tent, Traveller’s Clothes',
  '4 gp': 'Portable Ram',
  '5 gp': 'Chain, Chest, Costume, Healer’s Kit, Holy Symbol, Hooded Lantern, Hunting Trap, Mirror, Perfume',
  '10 gp': 'Bullseye Lantern, Explorer’s Pack, Ink, Lock',
  '12 gp': 'Dungeoneer’s Pack',
  '15 gp': 'Fine Clothes',
  '16 gp': 'Burglar’s Pack',
  '25 gp': 'Acid, Book, Climber’s Kit, Component Pouch, Holy Water, Thieves’ Tools',
  '39 gp': 'Diplomat’s Pack',
  '40 gp': 'Entertainer’s Pack, Scholar’s Pack',
  '50 gp': 'Alchemist’s Fire, Antitoxin',
  '100 gp': 'Basic Poison, Magnifying Glass',
  '1,000 gp': 'Spyglass',
};

export const SUPPLY_DESIGNS: readonly RawFields[] = Object.entries(NAMES_BY_PRICE).flatMap(([price, names]) =>
  names.split(', ').map((name) => ({ name, price })),
);
