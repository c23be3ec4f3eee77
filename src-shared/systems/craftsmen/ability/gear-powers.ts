/** Turns the properties and enchantments of a creature's gear into abilities. */

import type { RawFields } from '../../../forms/values';
import type { Enchantment, Find } from '../../../model/find';
import { onceFor } from '../../../util/memo';
import type { Sheet, Trinket } from '../sheet';
import type { Hand } from '../weapons';
import { lentAs, readAbility, type Ability } from './ability';

/** When a piece of gear plays a line. In `struck` the target is the attacker, and in `turn` the wearer. */
export type Moment = 'effect' | 'hit' | 'solid' | 'fell' | 'struck' | 'turn';

/** Something that a piece of gear does, as an ability whose Effect is the line that it plays. */
export interface Power {
  moment: Moment | 'granted';
  raw: RawFields;
  /** The weapon that it works through. */
  hand?: Hand;
  known: boolean;
}

interface Piece {
  name: string;
  hand?: Hand;
  effect?: string;
  hit?: string;
  find?: Find;
}

function piecesOn(sheet: Sheet): Piece[] {
  const { weapon, offHand, armorName = 'Armor', armorEffect, armorFind, trinkets = {} } = sheet;
  const { companion, ...jewels } = trinkets;
  const worn = ({ raw, find }: Trinket): Piece => ({ name: raw.name ?? 'Trinket', effect: raw.effect, find });
  return [
    { ...weapon, name: weapon.name || 'Weapon', hand: 'weapon' },
    ...(offHand ? [{ ...offHand, name: offHand.name || 'Weapon', hand: 'offHand' as const }] : []),
    { name: armorName, effect: armorEffect, find: armorFind },
    ...(companion && weapon.heirloom ? [{ ...worn(companion), hand: 'weapon' as const }] : []),
    ...Object.values(jewels).map(worn),
  ];
}

const lineAbilities = (name: string, lines: Record<string, string | undefined>): [Moment, RawFields][] =>
  Object.entries(lines).flatMap(([moment, effect]): [Moment, RawFields][] =>
    effect ? [[moment as Moment, { name, effect, ...(moment === 'effect' && { usage: 'passive' }) }]] : [],
  );

function abilitiesOf({ name, lines = {}, grants }: Enchantment): [Power['moment'], RawFields][] {
  const played = lineAbilities(name, lines);
  return grants ? [...played, ['granted', grants]] : played;
}

/** An unknown enchantment plays under its item's name, so that no row of the log, sum or condition can give it away. */
function powersOf({ name, hand, effect, hit, find }: Piece): Power[] {
  const known = Boolean(find?.known);
  return [
    ...lineAbilities(name, { effect, hit }).map(([moment, raw]) => ({ moment, raw, hand, known: true })),
    ...(find?.enchantments ?? []).flatMap((enchantment, place) =>
      abilitiesOf(enchantment).map(([moment, raw]) => ({
        moment,
        raw: known ? raw : lentAs(raw, `${name}’s enchantment${place > 0 ? ` ${place + 1}` : ''}`),
        hand,
        known,
      })),
    ),
  ];
}

/** The powers of all that is wielded and worn. Gear whose lines cannot be read is refused. */
export const powersOn = onceFor((sheet: Sheet): Power[] => {
  const powers = piecesOn(sheet).flatMap(powersOf);
  for (const { raw } of powers) readAbility(raw);
  return powers;
});

/** Two items that grant one ability share its uses, and an ability of the creature's own outranks both. */
export function lentAbilities(sheet: Sheet, onlyKnown = false): RawFields[] {
  const granted = powersOn(sheet).filter(
    ({ moment, known }) => moment === 'granted' && (known || !onlyKnown),
  );
  if (granted.length === 0) return [];
  const keys = [...sheet.abilities, ...granted.map(({ raw }) => raw)].map((each) => readAbility(each).key);
  return granted.flatMap(({ raw }, place) =>
    keys.indexOf(readAbility(raw).key) === sheet.abilities.length + place ? [raw] : [],
  );
}

export const ownAbilities = ({ sheet }: { sheet: Sheet }): Ability[] =>
  [...sheet.abilities, ...lentAbilities(sheet)].map(readAbility);
