import { diceOnly, formulaText, parseFormula } from '../../dice/notation';
import type { RawFields } from '../../forms/values';
import { totalOf } from '../../rules/breakdown';
import { movedBy, withBonus, type PrintedFigures } from '../../rules/system/printed-figures';
import { normalAcParts } from './armour-class';
import { damageBonuses, hitBonuses } from './attack-roll';
import { damageDiceOf, gripsOf, type Grip } from './fighting-style';
import { initiativeRoll } from './initiative';
import { bonusesOn, orElse, pointsFor, SHEET, type Fighter, type Sheet } from './sheet';
import { BRISK_WALK } from './tables/paces';
import { tripleText } from './triple';

const primaryOf = ({ sheet }: Fighter): Grip => gripsOf(sheet)[0];
const addedToDamage = (fighter: Fighter): number => totalOf(damageBonuses(fighter, primaryOf(fighter)));
const toHit = (fighter: Fighter): number => totalOf(hitBonuses(fighter, primaryOf(fighter)));

export const PRINTED_FIGURES: PrintedFigures<Sheet> = {
  damage: {
    of(fighter) {
      const dice = damageDiceOf(primaryOf(fighter));
      return dice && withBonus(dice, addedToDamage(fighter));
    },
    traitsFor(wanted, fighter): RawFields {
      const { primary, strDamage, str } = fighter.sheet;
      const formula = parseFormula(wanted);
      // A foe that is given damage and no weapon has teeth or claws.
      const weapon = primary.weapon === SHEET.blank.primary.weapon ? 'natural' : primary.weapon;
      // A bow adds its rating where other weapons add Strength.
      if (primaryOf(fighter).weapon.launch || formula.dice.length === 0)
        return { primary: weapon, 'primary-damage': withBonus(wanted, -addedToDamage(fighter)) };
      return {
        primary: weapon,
        'primary-damage': formulaText(diceOnly(formula)),
        'str-damage': String(orElse(strDamage, str) + formula.flat - addedToDamage(fighter)),
      };
    },
  },
  initiative: movedBy(
    'initiative',
    ({ quickness, dex }) => orElse(quickness, dex),
    (fighter) => totalOf(initiativeRoll(fighter).bonuses),
  ),
  attack: {
    of: toHit,
    traitsFor(wanted, fighter) {
      const [hit, damage, ac] = fighter.sheet.expertise;
      return { expertise: tripleText([hit + wanted - toHit(fighter), damage, ac]) };
    },
  },
  ac: movedBy(
    'natural-ac',
    ({ naturalAc }) => naturalAc,
    (fighter, house) => totalOf(normalAcParts(fighter, house)),
  ),
  // A stat block gives a human 30 feet, which is this game's brisk walk. Every pace follows in proportion.
  speed: {
    of: (fighter) => pointsFor(fighter, BRISK_WALK),
    traitsFor(wanted, fighter) {
      const own = Math.max(0, wanted - totalOf(bonusesOn(fighter, 'speed')));
      return { speed: String(Math.ceil((own * 100) / BRISK_WALK)) };
    },
  },
};
