import { plainDice } from '../../dice/notation';
import type { HouseRule } from '../../play/system';

export const THREE_DICE = plainDice(3, 6);

/** What every check takes off its 3d6, and what centred rolls take off accuracy too. */
export const CENTRING = -8;

export const CENTRED_ROLLS: HouseRule = {
  key: 'centred-rolls',
  aliases: ['centered-rolls'],
  label: 'Centred rolls',
  kind: 'toggle',
  default: false,
  standing: 'house rule',
  offered: true,
  help:
    'Takes 8 off every accuracy roll, as the book does for checks. An attacker with +5 hits evasion 7 on 99.5% of rolls ' +
    'as printed, and on 63.4% with this rule, which also makes the four armours about equally good.',
};

export const UNARMED_DIE: HouseRule = {
  key: 'unarmed-die',
  label: 'Unarmed hit die',
  kind: 'dice',
  default: '1d4',
  standing: 'house default',
  help: 'For anyone without a weapon. The book says only that a class feature raises it to 1d6.',
};

export const HOUSE_RULES: readonly HouseRule[] = [CENTRED_ROLLS, UNARMED_DIE];
