import type { Values } from '../../../forms/values';
import type { DesignType } from '../../../rules/system/designs';
import type { Scaling } from '../terms';
import type { Weapon } from '../weapons';
import { rawOf } from './raw';

const ours = (
  name: string,
  die: string,
  scaling: Scaling,
  hands: Weapon['hands'],
  more: Values = {},
): DesignType['ready'][number] => ({
  raw: rawOf({ name, die, scaling, hands, ...more }),
  source: 'ours',
});

/** A bigger die costs a hand, accuracy or time to load. A pseudostat, which grows faster, costs a size of die. */
export const STARTER_WEAPONS: DesignType['ready'] = [
  ours('Club', '1d6', 'strength', 'one-handed', { accuracy: 1 }),
  ours('Mace', '1d8', 'strength', 'main-handed'),
  ours('Hand Axe', '1d6', 'strength', 'one-handed', { thrown: 5 }),
  ours('Greataxe', '1d12', 'strength', 'two-handed', { accuracy: -1 }),
  ours('Maul', '2d6', 'strength', 'two-handed', { accuracy: -2 }),
  ours('Greatsword', '1d10', 'strength', 'two-handed'),
  ours('Halberd', '1d8', 'strength', 'two-handed', { range: 2 }),
  ours('Dagger', '1d4', 'dexterity', 'one-handed', { accuracy: 2, thrown: 6 }),
  ours('Parrying Dagger', '1d4', 'dexterity', 'off-handed', { effect: '+1 melee evasion' }),
  ours('Short Sword', '1d6', 'dexterity', 'one-handed', { accuracy: 1 }),
  ours('Rapier', '1d8', 'dexterity', 'main-handed'),
  ours('Whip', '1d4', 'dexterity', 'main-handed', { range: 2 }),
  ours('Arming Sword', '1d6', 'prowess', 'one-handed'),
  ours('Spear', '1d6', 'prowess', 'two-handed', { range: 2, thrown: 6 }),
  ours('Quarterstaff', '1d6', 'prowess', 'two-handed', { accuracy: 1, effect: '+1 melee evasion' }),
  ours('Sling', '1d4', 'dexterity', 'one-handed', { range: 10, load: 'minor' }),
  ours('Shortbow', '1d6', 'dexterity', 'two-handed', { range: 12 }),
  ours('Longbow', '1d8', 'prowess', 'two-handed', { range: 20, accuracy: -1 }),
  ours('Crossbow', '1d8', 'cunning', 'two-handed', { range: 15, load: 'minor' }),
  ours('Arbalest', '2d6', 'cunning', 'two-handed', { range: 20, accuracy: 1, load: 'standard' }),
  ours('Wand', '1d4', 'intelligence', 'one-handed', { range: 8, accuracy: 1 }),
  ours('Rune Staff', '1d6', 'intelligence', 'two-handed', { range: 10 }),
  ours('Censer Flail', '1d6', 'might', 'main-handed'),
  ours('Chain Sickle', '1d4', 'power', 'two-handed', { range: 2 }),
];
