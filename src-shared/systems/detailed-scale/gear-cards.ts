import { upperFirst } from 'es-toolkit';
import type { Card } from '../../rules/system/designs';
import { oneOf, signed } from '../../util/text';
import type { Held } from './sheet';
import type { Armour } from './tables/armour';
import { weaponOf } from './tables/weapons';

/** Gives the book's name for a piece of gear that goes by another. */
const typeLine = (type: string, name: unknown): Card['lines'] =>
  name === type ? [] : [{ label: 'Type', text: type }];

const withQuality = (text: string, quality: number): string =>
  quality === 0 ? text : `${text} (${signed(quality)} of it for quality)`;

export function weaponLines({ weapon: key, magic, damage, defence }: Held, name: unknown): Card['lines'] {
  const weapon = weaponOf(key);
  const [toHit, toDamage, toAc] = magic;
  const dice = `${damage || weapon.damage[0] || 'the DM’s dice'}${toDamage === 0 ? '' : signed(toDamage)}`;
  const [first, second] = defence === '' ? weapon.defence : [defence, null];
  const guard =
    second === null || second === first
      ? signed(first + toAc)
      : `${signed(first + toAc)} as primary, ${signed(second + toAc)} as secondary`;
  return [
    ...typeLine(weapon.name, name),
    { label: 'Damage', text: `${dice} ${oneOf(weapon.types)}`.trim() },
    ...(toHit === 0 ? [] : [{ label: 'To hit', text: signed(toHit) }]),
    { label: 'AC', text: guard },
    ...(weapon.speed === 0 ? [] : [{ label: 'Initiative', text: signed(weapon.speed) }]),
    { label: 'Skill', text: upperFirst(weapon.skill) },
    ...(weapon.twoHanded ? [{ label: 'Hands', text: 'Two' }] : []),
  ];
}

export const armourLines = (armour: Armour, ac: number, hp: number, name: unknown): Card['lines'] => [
  ...typeLine(armour.name, name),
  { label: 'AC', text: withQuality(signed(armour.ac + ac), ac) },
  { label: 'Armour HP', text: withQuality(`${Math.max(0, armour.hp + hp)}`, hp) },
  { label: 'Cover', text: upperFirst(armour.cover) },
  ...(armour.needs === 0 ? [] : [{ label: 'Needs', text: `Strength + Constitution of ${armour.needs}` }]),
];
