import { capitalised } from '../../../forms/specs';

const DAMAGE_TYPES = { C: 'cutting', P: 'piercing', T: 'thrusting', S: 'smashing' } as const;
type DamageType = (typeof DAMAGE_TYPES)[keyof typeof DAMAGE_TYPES];
export const TYPE_CHOICES = capitalised(Object.values(DAMAGE_TYPES));

interface LaunchRules {
  /** The weapon makes secondary attacks as well as primary ones. */
  shootsTwice?: boolean;
  /** A bow or a crossbow adds its damage rating to damage, in place of Strength. */
  isBow?: boolean;
  isCrossbow?: boolean;
  ratings?: [least: number, most: number];
  leastStrength?: number;
  /** The weapon is drawn by hand, so it needs a Strength modifier to match its rating. */
  byHand?: boolean;
}

const CROSSBOW = { isBow: true, isCrossbow: true };

/** The ways in which a missile weapon is worked. */
const LAUNCHES = {
  bow: { isBow: true, shootsTwice: true, leastStrength: 10 },
  'composite bow': {
    isBow: true,
    shootsTwice: true,
    leastStrength: 14,
    ratings: [0, Infinity],
    byHand: true,
  },
  'light crossbow': { ...CROSSBOW, shootsTwice: true, ratings: [0, 2], byHand: true },
  'medium crossbow': { ...CROSSBOW, leastStrength: 10, ratings: [3, 5] },
  'heavy crossbow': { ...CROSSBOW, leastStrength: 10, ratings: [6, Infinity] },
  'light throw': { shootsTwice: true },
  'heavy throw': {},
  sling: {},
} satisfies Record<string, LaunchRules>;
type Launch = keyof typeof LAUNCHES;

export const launchOf = ({ launch }: Pick<Weapon, 'launch'>): LaunchRules => (launch ? LAUNCHES[launch] : {});

export interface Weapon {
  key: string;
  name: string;
  /** The defensive value (DV) as the default primary weapon, and as the secondary if it can be one. */
  defence: [number, number | null];
  /** The offensive value (OV), as primary and as secondary. Empty where the DM must say, null for no second attack. */
  damage: [string, string | null];
  skill: string;
  types: DamageType[];
  /** Fast or slow: the modifier to initiative. */
  speed: number;
  twoHanded?: boolean;
  launch?: Launch;
  /** The weapon is an empty hand, or a part of the body. */
  bare?: boolean;
  needsGauntlet?: boolean;
  /** The weapon's DV is one higher against a weapon as short as itself. */
  closeGuard?: boolean;
  note?: string;
}

type More = Partial<Weapon>;

const keyOf = (name: string): string => name.toLowerCase().replace(/,? /g, '-');
const typesOf = (letters: string): DamageType[] =>
  [...letters].map((letter) => DAMAGE_TYPES[letter as keyof typeof DAMAGE_TYPES]);

function oneHanded(
  name: string,
  defence: Weapon['defence'],
  damage: string,
  skill: string,
  types: string,
  speed = 0,
  more: More = {},
): Weapon {
  return {
    key: keyOf(name),
    name,
    defence,
    damage: [damage, damage],
    skill,
    types: typesOf(types),
    speed,
    ...more,
  };
}

function twoHanded(
  name: string,
  defence: number,
  damage: Weapon['damage'],
  skill: string,
  types: string,
  speed = 0,
  more: More = {},
): Weapon {
  return oneHanded(name, [defence, null], '', skill, types, speed, { damage, twoHanded: true, ...more });
}

/** Most missile weapons are a style by themselves: they take both hands, or need the other free. */
const missile = (name: string, defence: number, damage: string, launch: Launch, more: More = {}): Weapon =>
  twoHanded(name, defence, [damage, launchOf({ launch }).shootsTwice ? damage : null], launch, '', 0, {
    launch,
    ...more,
  });

/** A light thrown weapon takes one hand, and either will do. The table gives it one DV. */
const lightThrown = (name: string, defence: number, damage: string, more: More = {}): Weapon =>
  oneHanded(name, [defence, defence], damage, 'light throw', '', 0, { launch: 'light throw', ...more });

const BARE = { bare: true };
const CLOSE = { closeGuard: true };
const GAUNTLET = { needsGauntlet: true };
const OFF_HAND = { note: 'Meant for the secondary hand' };
const ALONE = { note: 'Its DV is for one who stands alone' };
const MOUNTED = { note: 'Level, mount and speed add dice' };

export const MELEE_WEAPONS: readonly Weapon[] = [
  oneHanded('Battle axe', [2, 0], '3d4', 'axe', 'C'),
  oneHanded('Dueling axe', [2, 1], '1d12', 'axe', 'C'),
  oneHanded('Hatchet', [2, 2], '2d4', 'axe', 'C'),
  twoHanded('Bardiche', 4, ['2d8', '2d6'], 'two-handed axe', 'CS', -1),
  oneHanded('Baton', [2, 2], '1d6', 'mace', 'S', 1, { note: 'Or a jo stick' }),
  oneHanded('Club', [2, 2], '2d4', 'mace', 'S'),
  oneHanded('Combat dagger', [1, 1], '1d8', 'dagger', 'CT', 1, CLOSE),
  oneHanded('Knife', [1, 1], '1d6', 'dagger', 'CT', 1, CLOSE),
  oneHanded('Parry dagger', [3, 3], '1d6', 'dagger', 'T', 1),
  oneHanded('Punch dagger', [1, 1], '1d8', 'dagger', 'CT', 1),
  oneHanded('Flail', [1, 1], '1d10', 'flexible', 'S', -1),
  twoHanded('Glaive', 3, ['2d8', '1d6'], 'polearm', 'C', -1),
  twoHanded('Greataxe', 4, ['2d8', '2d6'], 'two-handed axe', 'C', -1),
  twoHanded('Halberd', 4, ['', ''], 'special', 'CPS'),
  oneHanded('Gauntlet', [2, 2], '1d4', 'brawling', 'S', 1, BARE),
  oneHanded('Trained gauntlet', [2, 3], '1d10', 'unarmed', 'S', 1, BARE),
  oneHanded('Hand', [2, 2], '1d3', 'brawling', 'S', 1, BARE),
  oneHanded('Trained hand', [2, 2], '1d8', 'unarmed', 'S', 1, BARE),
  twoHanded('Light lance', 1, ['4d6', null], 'lance', 'TP', 0, MOUNTED),
  twoHanded('Heavy lance', 0, ['4d8', null], 'lance', 'TP', 0, MOUNTED),
  twoHanded('Lucerne hammer', 3, ['', ''], 'special', 'SP'),
  oneHanded('Light mace', [2, 2], '1d12', 'mace', 'S'),
  oneHanded('Heavy mace', [2, 0], '3d4', 'mace', 'S'),
  twoHanded('Maul', 4, ['2d8', '2d6'], 'polearm', 'S', -1),
  oneHanded('Morning star', [0, -1], '2d8', 'flexible', 'S', -1),
  twoHanded('Naginata', 4, ['2d8', '1d12'], 'polearm', 'CTS'),
  oneHanded('Pick', [2, 2], '1d12', 'axe', 'P'),
  twoHanded('Pike', 1, ['3d6', null], 'polearm', 'P', -2, ALONE),
  twoHanded('Pole-axe', 2, ['3d8', null], 'polearm', 'C', -2, ALONE),
  twoHanded('Quarterstaff', 5, ['2d4', '2d4'], 'staff', 'ST'),
  oneHanded('Buckler', [3, 3], '1d6', 'shield', 'S', 1),
  oneHanded('Medium shield', [0, 4], '1d8', 'shield', 'S', 0, OFF_HAND),
  oneHanded('Large shield', [0, 5], '1d8', 'shield', 'S', 0, OFF_HAND),
  oneHanded('Tower shield', [0, 6], '1d8', 'shield', 'S', -1, OFF_HAND),
  oneHanded('Short spear', [1, 1], '1d12', 'spear', 'TP'),
  twoHanded('Medium spear', 4, ['2d8', '2d4'], 'spear', 'TP'),
  twoHanded('Long spear', 2, ['3d6', null], 'spear', 'TP', 0, ALONE),
  oneHanded('Bastard sword', [2, 0], '2d6', 'sword', 'CT'),
  twoHanded('Bastard sword, two-handed', 4, ['3d4', '3d4'], 'two-handed sword', 'CT', 0, GAUNTLET),
  oneHanded('Broadsword', [2, 0], '3d4', 'one-handed sword', 'C'),
  twoHanded('Greatsword', 4, ['1d12+1', '1d12+1'], 'two-handed sword', 'C', 0, GAUNTLET),
  twoHanded('Katana', 3, ['3d4', '3d4'], 'two-handed sword', 'CT'),
  oneHanded('Longsword', [2, -1], '3d4', 'one-handed sword', 'CT'),
  oneHanded('Rapier', [1, 0], '1d10', 'one-handed sword', 'T', 1, { note: 'Fencing raises its DV' }),
  oneHanded('Scimitar', [1, 0], '1d12', 'one-handed sword', 'C', 1),
  oneHanded('Main gauche', [3, 3], '2d4', 'one-handed sword', 'T', 1),
  oneHanded('Short sword', [2, 2], '2d6', 'one-handed sword', 'CT'),
  oneHanded('Smallsword', [2, 2], '1d10', 'one-handed sword', 'CT', 1),
  twoHanded('Tetsubo', 4, ['3d4', '3d4'], 'staff', 'S'),
  twoHanded('Trident', 4, ['4d4', '1d10'], 'spear', 'PT', -1),
  oneHanded('War club', [2, 1], '1d10', 'mace', 'S'),
  oneHanded('War hammer', [2, 2], '2d6', 'mace', 'S'),
  oneHanded('Whip', [1, null], '1d6', 'flexible', '', -2, { note: 'Its kind of damage is yours to say' }),
];

export const MISSILE_WEAPONS: readonly Weapon[] = [
  missile('Short bow', 4, '1d12', 'bow'),
  missile('Short composite bow', 3, '1d12', 'composite bow'),
  missile('Long bow', 3, '3d4', 'bow'),
  missile('Long composite bow', 1, '3d4', 'composite bow'),
  missile('Hand crossbow', 4, '1d4', 'light crossbow', { note: 'Shoots darts' }),
  missile('Light crossbow', 4, '2d4', 'light crossbow', { note: 'Shoots light bolts' }),
  missile('Medium crossbow', 4, '2d6', 'medium crossbow', { note: 'Shoots heavy bolts' }),
  missile('Heavy crossbow', 3, '2d6', 'heavy crossbow', {
    note: 'Shoots heavy bolts, and takes a round to reload',
  }),
];

export const THROWN_WEAPONS: readonly Weapon[] = [
  lightThrown('Dart', 4, '1d3'),
  lightThrown('Stiletto', 4, '1d6'),
  lightThrown('Thrown knife', 4, '1d6'),
  lightThrown('Rock', 4, '1d4', { note: 'Or anything improvised, for this much or more' }),
  missile('Light sling', 2, '1d8', 'sling'),
  missile('Heavy sling', 2, '1d10', 'sling'),
  lightThrown('Thrown hatchet', 2, '1d12'),
  missile('Throwing axe', 2, '2d6', 'heavy throw'),
  missile('Light javelin', 2, '2d8', 'heavy throw'),
  missile('Heavy javelin', 0, '3d6', 'heavy throw', { speed: -1, note: 'Or a thrown spear' }),
];

/** Not the book's: a blank for a beast's teeth or claws, whose figures the DM types. */
const NATURAL = oneHanded('Teeth or claws', [0, 0], '', 'none', '', 0, { key: 'natural', bare: true });

export const WEAPONS: readonly Weapon[] = [...MELEE_WEAPONS, ...MISSILE_WEAPONS, ...THROWN_WEAPONS, NATURAL];

const BY_KEY = new Map(WEAPONS.map((weapon) => [weapon.key, weapon]));

export const weaponOf = (key: string): Weapon => BY_KEY.get(key) ?? NATURAL;
