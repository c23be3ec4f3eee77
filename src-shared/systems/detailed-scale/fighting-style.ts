/** A fighting style: the weapons in a creature's two hands, and which makes the primary and the secondary attack. */
import type { Bonus } from '../../rules/system/rolls';
import { orElse, plainWeapon, type Held, type Sheet } from './sheet';
import { armourOf } from './tables/armour';
import { launchOf, weaponOf, type Weapon } from './tables/weapons';
import { tripleText } from './triple';

/** A weapon in a hand, or in both. */
export interface Grip extends Omit<Held, 'weapon'> {
  weapon: Weapon;
  /** Which of the weapon's two figures applies. */
  place: 0 | 1;
  /** The slot that it is held in. */
  slot: 'primary' | 'secondary';
}

const gripOf = (held: Held, place: 0 | 1): Grip => ({
  ...held,
  weapon: weaponOf(held.weapon),
  place,
  slot: place === 0 ? 'primary' : 'secondary',
});

export const isLightThrown = ({ weapon }: Grip): boolean => weapon.launch === 'light throw';

/**
 * The weapons in hand. A two-handed weapon leaves no room for a secondary, and some weapons cannot be one.
 * The off hand is empty once its last weapon is thrown.
 */
export function gripsOf({ primary, secondary, ammunition }: Sheet): [Grip, Grip?] {
  const first = gripOf(primary, 0);
  const second = gripOf(secondary, 1);
  if (first.weapon.twoHanded || second.weapon.defence[1] === null) return [first];
  return [first, isLightThrown(second) && ammunition === 0 ? gripOf(plainWeapon('hand'), 1) : second];
}

export const gripName = ({ weapon, magic }: Grip): string => `${weapon.name} ${tripleText(magic)}`.trim();

/**
 * The weapons that make the primary attack and any secondary one. A swap changes only these, not AC. A two-handed
 * weapon makes both, and so does a light thrown one beside an empty hand.
 */
export function attackGripsOf(sheet: Sheet, swapped: boolean): [Grip, Grip?] {
  const [first, other] = gripsOf(sheet);
  const strikesTwice = first.weapon.twoHanded
    ? first.weapon.damage[1] !== null
    : isLightThrown(first) && (!other || (other.weapon.bare && !swapped));
  const second: Grip | undefined = strikesTwice
    ? { ...first, place: 1, damage: sheet.secondary.damage || first.damage }
    : other;
  return swapped && second ? [second, first] : [first, second];
}

/** The damage dice are empty where the table leaves them to the DM and the sheet has none. */
export const damageDiceOf = ({ damage, weapon, place }: Grip): string =>
  damage || (weapon.damage[place] ?? '');

/** Fast and slow weapons change initiative. The worst slow one counts, once. A fast one counts only if both are fast. */
export function weaponSpeed(sheet: Sheet): Bonus {
  const value = Math.min(...gripsOf(sheet).map((grip) => grip?.weapon.speed ?? 0));
  return { label: value < 0 ? 'Slow weapon' : 'Fast weapons', value };
}

/** The damage rating that a crossbow or a composite bow adds to damage in place of strength. */
export function ratingOf(sheet: Sheet, weapon: Weapon): number {
  const { ratings } = launchOf(weapon);
  return ratings ? orElse(sheet.rating, ratings[0]) : 0;
}

export function whyCannotShoot(sheet: Sheet, weapon: Weapon): string | undefined {
  if (!weapon.launch) return undefined;
  const { leastStrength: least = 0, ratings: [lowest, highest] = [0, 0], byHand } = launchOf(weapon);
  const rating = ratingOf(sheet, weapon);
  const called = `A ${weapon.name.toLowerCase()}`;
  if (rating < lowest || rating > highest)
    return `${called} has a damage rating of ${lowest}${highest < Infinity ? ` to ${highest}` : ' or more'}, not ${rating}.`;
  if (orElse(sheet.strength, least) < least) return `${called} needs a Strength of ${least}.`;
  return byHand && rating > 0 && orElse(sheet.strDamage, sheet.str) < rating
    ? `${called} of rating ${rating} needs a Strength modifier to match.`
    : undefined;
}

/** Warnings about a sheet's gear, such as an armour's Required Statistics. They forbid nothing. */
export function gearWarningsOf(sheet: Sheet): string[] {
  const { strength, constitution } = sheet;
  const armour = armourOf(sheet.armour);
  const [first, second] = gripsOf(sheet);
  const unheld = weaponOf(sheet.secondary.weapon);
  return [
    ...(armour && strength !== '' && constitution !== '' && strength + constitution < armour.needs
      ? [`${armour.name} needs Strength and Constitution of ${armour.needs}, not ${strength + constitution}`]
      : []),
    ...(second || unheld.bare
      ? []
      : [
          first.weapon.twoHanded
            ? `No hand is free for the ${unheld.name.toLowerCase()}`
            : `The ${unheld.name.toLowerCase()} cannot be a secondary weapon`,
        ]),
  ];
}
