import { parseFormula, type Formula } from '../../dice/notation';
import { text } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { houseValue } from '../../rules/system/house-rules';
import { attempt, refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { HOUSE } from './house';

interface Weapon {
  damage: Formula;
  missile: boolean;
}

export const BOOK_WEAPONS = [
  { name: 'dagger', dice: '1d4', missile: false },
  { name: 'long sword', dice: '1d8', missile: false },
  { name: 'two-handed sword', dice: '1d10', missile: false },
  { name: 'missile', dice: '1d6', missile: true },
];

const HOW_TO_WRITE = 'Give dice such as 1d8 or 1d6,missile, or dagger, long-sword or two-handed-sword.';

const lettersOf = (text: string): string => normalized(text).replace(/[ -]/g, '');

function readDamage(text: string): Formula {
  const dice = BOOK_WEAPONS.find(({ name }) => lettersOf(name) === lettersOf(text))?.dice ?? text;
  const formula = attempt(() => parseFormula(dice));
  return formula.kind === 'value' ? formula.value : refuse(`“${text}” is not a weapon. ${HOW_TO_WRITE}`);
}

export function readWeapon(text: string): Weapon {
  const parts = text.split(',').map(normalized);
  const missile = parts.some((part) => part === 'missile' || part === 'thrown');
  const [damage = missile ? 'missile' : '', ...others] = parts.filter(
    (part) => !['missile', 'thrown', 'melee'].includes(part),
  );
  if (others.length > 0) refuse(`“${others.join(',')}” does not belong in a weapon. ${HOW_TO_WRITE}`);
  return { damage: readDamage(damage), missile };
}

export const weaponOr = (raw: string, house: Values): Weapon =>
  readWeapon(raw || houseValue(house, HOUSE.unarmedDamage));

export const WEAPON_FIELD = text('Weapon', 200, {
  check: readWeapon,
  blank: 'none (try 1d8, dagger or 1d6,missile)',
  help: HOW_TO_WRITE,
});
