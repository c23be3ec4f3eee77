import { onceFor } from '../../../memo';
import type { Typed } from '../../../play/commands';
import type { Enchantment, Find } from '../../../play/loot/find';
import { lentAs, readAbility } from '../ability/form';
import type { Hand } from '../ability/arms';
import type { Sheet } from '../sheet';
import type { Moment } from './writing';

/** Something that a piece of gear does, as an ability whose Effect is the line that it plays. */
export interface Power {
  moment: Moment | 'granted';
  written: Typed;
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

function piecesOn({
  weapon,
  offHand,
  armorName = 'Armor',
  armorEffect,
  armorFind,
  trinkets = {},
}: Sheet): Piece[] {
  const { companion, ...jewels } = trinkets;
  const worn = ({ written, find }: { written: Typed; find?: Find }): Piece => ({
    name: written.name ?? 'Trinket',
    effect: written.effect,
    find,
  });
  return [
    { ...weapon, name: weapon.name || 'Weapon', hand: 'weapon' },
    ...(offHand ? [{ ...offHand, name: offHand.name || 'Weapon', hand: 'offHand' as const }] : []),
    { name: armorName, effect: armorEffect, find: armorFind },
    ...(companion && weapon.heirloom ? [{ ...worn(companion), hand: 'weapon' as const }] : []),
    ...Object.values(jewels).map(worn),
  ];
}

const lineAbilities = (name: string, lines: Record<string, string | undefined>): [Moment, Typed][] =>
  Object.entries(lines).flatMap(([moment, effect]): [Moment, Typed][] =>
    effect ? [[moment as Moment, { name, effect, ...(moment === 'effect' && { usage: 'passive' }) }]] : [],
  );

function abilitiesOf({ name, lines = {}, grants }: Enchantment): [Power['moment'], Typed][] {
  const played = lineAbilities(name, lines);
  return grants ? [...played, ['granted', grants]] : played;
}

/** An unknown enchantment plays under its item's name, so that no row of the log, sum or condition can give it away. */
function powersOf({ name, hand, effect, hit, find }: Piece): Power[] {
  const known = Boolean(find?.known);
  return [
    ...lineAbilities(name, { effect, hit }).map(([moment, written]) => ({
      moment,
      written,
      hand,
      known: true,
    })),
    ...(find?.enchantments ?? []).flatMap((enchantment, place) =>
      abilitiesOf(enchantment).map(([moment, written]) => ({
        moment,
        written: known
          ? written
          : lentAs(written, `${name}’s enchantment${place > 0 ? ` ${place + 1}` : ''}`),
        hand,
        known,
      })),
    ),
  ];
}

/** It refuses gear whose lines cannot be read. */
export const powersOn = onceFor((sheet: Sheet): Power[] => {
  const powers = piecesOn(sheet).flatMap(powersOf);
  for (const { written } of powers) readAbility(written);
  return powers;
});

/** Two items that grant one ability share its uses, and an ability of the creature's own outranks both. */
export function lentAbilities(sheet: Sheet, onlyKnown = false): Typed[] {
  const granted = powersOn(sheet).filter(
    ({ moment, known }) => moment === 'granted' && (known || !onlyKnown),
  );
  if (granted.length === 0) return [];
  const keys = [...sheet.abilities, ...granted.map(({ written }) => written)].map(
    (each) => readAbility(each).key,
  );
  return granted.flatMap(({ written }, place) =>
    keys.indexOf(readAbility(written).key) === sheet.abilities.length + place ? [written] : [],
  );
}
