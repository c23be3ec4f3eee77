import type { Bonus } from '../../rules/system/rolls';
import { holding, orElse, tripleText, type Held, type Sheet } from './sheet';
import { armourOf } from './tables/armour';
import { LEAST_STRENGTH, RATINGS, weaponOf, type Weapon } from './tables/weapons';

/** A weapon in a hand, or in both. */
export interface Grip extends Omit<Held, 'weapon'> {
  weapon: Weapon;
  /** Which of the weapon's two figures applies. */
  place: 0 | 1;
}

const gripOf = (held: Held, place: 0 | 1): Grip => ({ ...held, weapon: weaponOf(held.weapon), place });

export const isLightThrown = ({ weapon }: Grip): boolean => weapon.launch === 'light throw';

/**
 * What is held. A two-handed weapon leaves no room for a secondary, and some weapons cannot be one. The off hand is empty
 * once its last weapon is thrown.
 */
export function gripsOf({ primary, secondary, ammunition }: Sheet): [Grip, Grip?] {
  const [first, second] = [gripOf(primary, 0), gripOf(secondary, 1)];
  if (first.weapon.twoHanded || second.weapon.defence[1] === null) return [first];
  return [first, isLightThrown(second) && ammunition === 0 ? gripOf(holding('hand'), 1) : second];
}

export const gripName = ({ weapon, magic }: Grip): string => `${weapon.name} ${tripleText(magic)}`.trim();

/**
 * What makes the primary attack, and the secondary where there is one. A swap changes nothing but these. A two-handed
 * weapon makes both, and so does a light thrown one beside an empty hand.
 */
export function strikersOf(sheet: Sheet, swapped: boolean): [Grip, Grip?] {
  const [first, other] = gripsOf(sheet);
  const strikesTwice = first.weapon.twoHanded
    ? first.weapon.damage[1] !== null
    : isLightThrown(first) && (!other || (other.weapon.bare && !swapped));
  const second: Grip | undefined = strikesTwice
    ? { ...first, place: 1, damage: sheet.secondary.damage || first.damage }
    : other;
  return swapped && second ? [second, first] : [first, second];
}

/** Empty where the table leaves it to the DM and the sheet has none. */
export const damageDiceOf = ({ damage, weapon, place }: Grip): string =>
  damage || (weapon.damage[place] ?? '');

/** The worst slow weapon counts, once. A fast one counts only if all that is held is fast. */
export function weaponSpeed(sheet: Sheet): Bonus {
  const value = Math.min(...gripsOf(sheet).map((grip) => grip?.weapon.speed ?? 0));
  return { label: value < 0 ? 'Slow weapon' : 'Fast weapons', value };
}

/** What a crossbow or a composite bow adds to damage in place of strength. */
export function ratingOf(sheet: Sheet, { launch }: Weapon): number {
  const range = launch && RATINGS[launch];
  return range ? orElse(sheet.rating, range[0]) : 0;
}

export function whyCannotShoot(sheet: Sheet, weapon: Weapon): string | undefined {
  const { launch, name } = weapon;
  if (!launch) return undefined;
  const [rating, least = 0, [lowest, highest] = [0, 0]] = [
    ratingOf(sheet, weapon),
    LEAST_STRENGTH[launch],
    RATINGS[launch],
  ];
  const called = `A ${name.toLowerCase()}`;
  if (rating < lowest || rating > highest)
    return `${called} has a damage rating of ${lowest}${highest < Infinity ? ` to ${highest}` : ' or more'}, not ${rating}.`;
  if (orElse(sheet.strength, least) < least) return `${called} needs a Strength of ${least}.`;
  const byHand = launch === 'light crossbow' || launch === 'composite bow';
  return byHand && rating > 0 && orElse(sheet.strDamage, sheet.str) < rating
    ? `${called} of rating ${rating} needs a Strength modifier to match.`
    : undefined;
}

/** What is wrong with a sheet's gear. It warns, and stops nothing. */
export function misfitsOf(sheet: Sheet): string[] {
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
