/**
 * The Workshop's weapons and armour, which change the stats that the game names for them. The game can name others while
 * gear is worn, so a sheet notes the keys of the stats that its gear went into.
 */

import { compact, omit } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import {
  armourBonusOf,
  bonusArmour,
  filledIn,
  plainGear,
  readyGear,
} from '../../../features/inventory/worn-gear';
import { defineFields } from '../../../forms/define';
import { readFields } from '../../../forms/fields';
import { dice, int } from '../../../forms/specs';
import type { RawFields, Values } from '../../../forms/values';
import { MOST_OF_A_STAT } from '../../../model/definition/sheet';
import { reachIn } from '../../../rules/space';
import type { Card, DesignType } from '../../../rules/system/designs';
import { withBonus } from '../../../rules/system/printed-figures';
import { clamp } from '../../../util/clamp';
import type { DefinedGame } from '../base/game';
import { labelOf, statCalled } from '../base/names';
import { withStat, type Sheet } from '../base/sheet';
import { valueOn, type Stat, type StatValue } from '../base/stats';
import { movementOf } from './distances';

/** Each has its damage as dice, its damage where that is a plain number, and any range. */
const WEAPONS: readonly (readonly [name: string, dice: string, number: string, range?: string])[] = [
  ['Knife', '1d4', '1'],
  ['Cudgel', '1d6', '1'],
  ['Bow', '1d6', '1', '16'],
  ['Spear', '1d8', '2'],
  ['Sword', '1d8', '2'],
  ['Crossbow', '1d10', '2', '20'],
  ['Greatsword', '2d6', '3'],
];

const WEAPON_FIELDS = defineFields({
  damage: dice('Damage', { default: '', blank: 'by hand' }),
  range: int('Range in tiles', 1, 999, { sparse: true, unit: 'tiles', blank: '1' }),
});

/** No stat can have a key with a space in it. A sheet without a note has its gear in the stats of the d20 game. */
const USUAL_KEYS = { 'weapon in': 'damage', 'range in': 'range', 'armour in': 'defence' };
type Note = keyof typeof USUAL_KEYS;

const keyNoted = (sheet: Sheet, note: Note): string => String(sheet[note] ?? USUAL_KEYS[note]);

const noting = (sheet: Sheet, note: Note, stat: Stat | undefined): Sheet =>
  stat?.key === USUAL_KEYS[note] ? (omit(sheet, [note]) as Sheet) : { ...sheet, [note]: stat?.key ?? '' };

/** A stat that is a number takes the average of any dice. */
function fitted(stat: Stat, value: string): StatValue {
  if (value === '' || stat.kind !== 'number') return value;
  const { min, max } = stat;
  return clamp(
    Math.floor(roughMean(value)),
    min === '' ? -MOST_OF_A_STAT : min,
    max === '' ? MOST_OF_A_STAT : max,
  );
}

const storedIn = (sheet: Sheet, stat: Stat | undefined): string =>
  stat && sheet[stat.key] !== undefined ? String(valueOn(sheet, stat)) : '';

export function weaponOf(game: DefinedGame): DesignType<Sheet> {
  const { definition } = game;
  const damageStat = statCalled(definition, definition.gear.weapon);
  const rangeStat = statCalled(definition, definition.gear.range);
  const parts = [
    { note: 'weapon in', stat: damageStat, figure: 'damage' },
    { note: 'range in', stat: rangeStat, figure: 'range' },
  ] as const;

  function put(sheet: Sheet, values: Values | null): Sheet {
    const former = sheet.gear?.main ? parts.map(({ note }) => keyNoted(sheet, note)) : [];
    return parts.reduce(
      (changed, { note, stat, figure }) => {
        const filled = stat
          ? withStat(changed, stat.key, fitted(stat, String(values?.[figure] ?? '')))
          : changed;
        return noting(filled, note, stat);
      },
      omit(sheet, former) as Sheet,
    );
  }

  function read(sheet: Sheet): RawFields | null {
    const worn = sheet.gear?.main?.raw;
    // A weapon that went into other stats is still worn, and fills the present ones when it is next equipped.
    const isStale = worn && parts.some(({ note, stat }) => keyNoted(sheet, note) !== (stat?.key ?? ''));
    const now = isStale ? put(sheet, readFields(WEAPON_FIELDS, omit(worn, ['name', 'flavour']))) : sheet;
    const damage = storedIn(now, damageStat);
    const range = storedIn(now, rangeStat);
    return damage ? filledIn({ damage, range: /^[1-9]\d{0,2}$/.test(range) ? range : '' }) : null;
  }

  function lines({ damage, range }: Values): Card['lines'] {
    const unused = (stat: Stat | undefined): string => (stat ? '' : ', which changes nothing in this game');
    const { unit, ranges } = game.terms;
    const reach =
      (unit ?? ranges)
        ? { label: 'Range', text: reachIn(movementOf(game), Number(range ?? 1)) }
        : { label: 'Range in tiles', text: String(range) };
    const dealt = damageStat ? fitted(damageStat, String(damage ?? '')) : damage;
    return compact([
      damage !== undefined && { label: 'Damage', text: `${dealt}${unused(damageStat)}` },
      range !== undefined && { label: reach.label, text: reach.text + unused(rangeStat) },
    ]);
  }

  const used = compact([damageStat && 'damage', rangeStat && 'range']);
  const does =
    used.length === 0
      ? 'A weapon is carried, and changes nothing: the game names no stat for it.'
      : `A weapon’s ${used.join(' and ')} ${used.length > 1 ? 'replace those' : 'replaces that'} on the sheet, so write any bonus into it.`;
  return plainGear<Sheet>({
    key: 'weapon',
    noun: 'weapon',
    plural: 'weapons',
    help: `The starter list is ours. ${does}`,
    figures: WEAPON_FIELDS,
    lines,
    ready: readyGear(
      'ours',
      WEAPONS.map(([name, asDice, asNumber, range = '']) =>
        filledIn({ name, damage: damageStat?.kind === 'number' ? asNumber : asDice, range }),
      ),
    ),
    places: [{ key: 'main', label: 'Weapon', read, put }],
  });
}

/** The stat under this key may have been removed from the game, and its stored value is then changed. */
function raised({ definition }: DefinedGame, sheet: Sheet, key: string, by: number): Sheet {
  const stat = definition.stats.find((each) => each.key === key);
  const value = (stat ? valueOn(sheet, stat) : sheet[key]) as StatValue | undefined;
  if (typeof value === 'number') return withStat(sheet, key, value + by);
  if (by === 0 || value === undefined) return sheet;
  if (stat?.kind === 'number') return withStat(sheet, key, by);
  return stat?.kind === 'dice' ? withStat(sheet, key, withBonus(value || '0', by)) : sheet;
}

export function armourTypeOf(game: DefinedGame): DesignType<Sheet> {
  const stat = statCalled(game.definition, game.definition.gear.armour);
  const type = bonusArmour<Sheet>(stat ? labelOf(stat) : null, (sheet, by) => {
    const worn = armourBonusOf(sheet.gear?.armor?.raw);
    const bare = worn === 0 ? sheet : raised(game, sheet, keyNoted(sheet, 'armour in'), -worn);
    return noting(stat ? raised(game, bare, stat.key, worn + by) : bare, 'armour in', stat);
  });
  const most = stat && stat.max !== '' ? stat.max : Infinity;
  return { ...type, ready: type.ready.filter(({ raw }) => armourBonusOf(raw) <= most) };
}
