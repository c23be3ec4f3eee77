import { roughMean } from '../../../dice/mean';
import { parseFormula } from '../../../dice/notation';
import { plannedFormula } from '../../../rules/breakdown';
import { ourFoe } from '../../../rules/ready-foes';
import type { Foes } from '../../../rules/system/foes';
import { heldIn } from '../../../rules/system/printed-figures';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { dealsDamage } from '../rolls/harm';

const bonusIn = (roll: unknown): number => parseFormula(String(roll || '0')).flat;

/** Dice and defences mean what the DM's game says, so only damage is weighed. A foe with none counts as a d6. */
export const foesOf = (game: DefinedGame): Foes<Sheet> => ({
  printed: {
    damage: heldIn('damage', ({ sheet }) => String(sheet.damage ?? '')),
    initiative: heldIn('initiative', ({ sheet }) => bonusIn(sheet.initiative)),
    attack: heldIn('attack', ({ sheet }) => bonusIn(sheet.attack)),
    ac: heldIn('defence', ({ sheet }) => Number(sheet.defence ?? 10)),
    speed: heldIn('speed', ({ sheet }) => Number(sheet.speed ?? 6)),
  },
  ready: [],
  example: ourFoe('Bandit', 'humanoid wild', { hp: 9, defence: 12, attack: '+3', damage: '1d6' }),
  measure: (creature) => ({
    deals: roughMean(
      dealsDamage(game, creature.sheet)
        ? plannedFormula(game.formulas.roll(game.definition.harm.damage, creature))
        : '1d6',
    ),
    takes: 1,
    lands: 1,
  }),
});
