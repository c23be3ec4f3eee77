/** How weapons are held: dual wielding, using a weapon with both hands, throwing, unarmed attacks and Load. */

import { parseFormula } from '../../../dice/parser';
import { mapDice, type Formula } from '../../../dice/terms';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import type { Bonus } from '../../../rules/system/rolls';
import { memoize } from '../../../util/memo';
import { refuse } from '../../../util/refusal';
import { houseRules } from '../house';
import { thrownObject, type Heft } from '../lifting';
import type { Sheet } from '../sheet';
import { BARE_HANDS, weaponName, type Hand, type Weapon } from '../weapons';
import { traitsOf } from './passives';

export const GRIPS = {
  'main-hand': 'Main hand',
  'off-hand': 'Off hand',
  both: 'Both',
  thrown: 'Thrown',
  unarmed: 'Unarmed',
};
export type Grip = keyof typeof GRIPS;

const DUAL_PENALTY = -2;

/** The weapon or weapons with which an attack is made. */
export interface Arms {
  /** For a throw, the weapon's range is its thrown range. */
  weapon: Weapon;
  hitDie: Formula;
  accuracy: Bonus[];
  hands: Hand[];
}

const hitDice = memoize((_house: Values, text: string) => parseFormula(text));

export function hitDieOf(weapon: Weapon, house: Values, wielder?: Sheet): Formula {
  const text =
    weapon.die || (wielder && traitsOf(wielder, 'unarmed die').at(-1)?.[0]) || houseRules(house).unarmedDie;
  return hitDice(house, text);
}

const oneSizeDown = (formula: Formula): Formula['dice'] =>
  mapDice(formula, (term) => (term.fudge ? term : { ...term, sides: Math.max(2, term.sides - 2) })).dice;

const isOneHanded = ({ hands }: Weapon): boolean => hands === 'one-handed' || hands === 'main-handed';

function takeUp({ name, sheet }: Creature<Sheet>, grip: Grip | Heft, house: Values): Arms {
  const single = (weapon: Weapon, hands: Hand[], more: Bonus[] = []): Arms => ({
    weapon,
    hitDie: hitDieOf(weapon, house, sheet),
    accuracy: [{ label: 'Weapon accuracy', value: weapon.accuracy }, ...more],
    hands,
  });
  const { weapon } = sheet;
  const offHand = (): Weapon => sheet.offHand ?? refuse(`${name} has no off-hand weapon.`);
  switch (grip) {
    case 'main-hand': {
      const inBothHands = isOneHanded(weapon) && !sheet.shield && !sheet.offHand;
      return single(weapon, ['weapon'], [{ label: 'Held in both hands', value: inBothHands ? 1 : 0 }]);
    }
    case 'off-hand':
      return single(offHand(), ['offHand']);
    case 'unarmed':
      return single(BARE_HANDS, []);
    case 'thrown': {
      const hand = weapon.thrown > 0 ? 'weapon' : 'offHand';
      const thrown = sheet[hand]?.thrown
        ? sheet[hand]
        : refuse(`${name} holds nothing that is made for throwing. Use Throw Improvised.`);
      return single({ ...thrown, range: thrown.thrown }, [hand]);
    }
    case 'both': {
      const more = [
        { label: 'Off-hand accuracy', value: offHand().accuracy },
        { label: 'Both weapons at once', value: DUAL_PENALTY },
      ];
      const range = Math.min(weapon.range, offHand().range);
      const arms = single({ ...weapon, range }, ['weapon', 'offHand'], more);
      const second = hitDieOf(offHand(), house, sheet);
      const dice = [...arms.hitDie.dice, ...oneSizeDown(second)];
      return { ...arms, hitDie: { ...arms.hitDie, dice, flat: arms.hitDie.flat + second.flat } };
    }
    default:
      return single(thrownObject(sheet, grip), []);
  }
}

const armsByGrip = memoize<Sheet, Values, Map<Grip | Heft, Arms>>(() => new Map());

/** The same object for as long as the sheet and the house rules last. */
export function armsOf(creature: Creature<Sheet>, grip: Grip | Heft, house: Values): Arms {
  const known = armsByGrip(creature.sheet, house);
  let arms = known.get(grip);
  if (!arms) known.set(grip, (arms = takeUp(creature, grip, house)));
  return arms;
}

export const unloadedKey = (hand: Hand): string => `unloaded ${hand}`;

const needsLoading = ({ weapon, offHand }: Sheet, hand: Hand): boolean =>
  ((hand === 'weapon' ? weapon : offHand)?.load ?? 'none') !== 'none';

/** The counter outlives a weapon that is dropped or swapped, and means nothing for one that needs no loading. */
export const isUnloaded = ({ sheet, counters }: Creature<Sheet>, hand: Hand): boolean =>
  needsLoading(sheet, hand) && Boolean(counters[unloadedKey(hand)]);

/** The rules against weapons that cannot be held as they are, or are not loaded. */
export function wieldingObjections(actor: Creature<Sheet>, { hands }: Arms): (string | false)[] {
  const { name, sheet } = actor;
  const { weapon, offHand, shield } = sheet;
  if (hands.length === 0) return [];
  const usesOffHand = hands.includes('offHand');
  return [
    weapon.hands === 'two-handed' &&
      (shield || !!offHand) &&
      `${name}’s ${weaponName(weapon)} takes both hands, and one holds ${shield ? 'a shield' : 'another weapon'}.`,
    hands.includes('weapon') &&
      weapon.hands === 'off-handed' &&
      `An off-handed weapon cannot be used in ${name}’s main hand.`,
    usesOffHand &&
      (offHand?.hands === 'main-handed' || offHand?.hands === 'two-handed') &&
      `A ${offHand.hands} weapon cannot be used in ${name}’s off hand.`,
    usesOffHand && shield && `${name}’s off hand holds a shield.`,
    ...hands.map((hand) => {
      const held = sheet[hand];
      return (
        !!held &&
        isUnloaded(actor, hand) &&
        `${name}’s ${weaponName(held)} must be reloaded, which is a ${held.load} action.`
      );
    }),
  ];
}

export function unload(ctx: StepContext<Sheet>, actor: Creature<Sheet>, { hands }: Arms): void {
  for (const hand of hands) if (needsLoading(actor.sheet, hand)) ctx.setCounter(actor, unloadedKey(hand), 1);
}
