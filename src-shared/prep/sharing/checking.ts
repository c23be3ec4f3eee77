import { compact, partition, uniq } from 'es-toolkit';
import { checkEnchantment } from '../../features/inventory/enchantment-type';
import { coinWorthIn, presentCoinName } from '../../features/inventory/purse';
import { specimenOf } from '../../features/roster/foe-sheet';
import { misfitsIn } from '../../features/roster/misfits';
import { TRAP } from '../../features/traps/design-type';
import { findField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { GROUNDS, MOST_SCENERY, MOST_WALLS, type Battlefield } from '../../grid/battlefield';
import type { DesignBody } from '../../model/design';
import { designCard } from '../../rules/designs';
import type { RuleSystem } from '../../rules/system/system';
import { reasonAgainst, refuse } from '../../util/refusal';
import { allOf } from '../../util/text';
import { headcountOf, MOST_FOES, MOST_WAVES } from '../encounters/foes';
import type { Encounter } from '../encounters/model';
import { byId } from '../lists';
import { readRows } from '../loot/table-kind';
import { kindsOf } from '../workshop';
import { levelsIn, needsOf, type Bundle, type BundleContents } from './bundle';

/** Checks what a schema cannot: that the parts of a bundle agree with one another, and that the game can read them. */

const MARKS = Object.values(GROUNDS).map(({ mark }) => mark);
const GROUND_ROW = new RegExp(`^[${MARKS.join('')}]*$`);

function within(what: string, check: () => unknown): void {
  const reason = reasonAgainst(check);
  if (reason !== null) refuse(`${what} cannot be used. ${reason}`);
}

function checkIds(lists: Record<string, readonly { id: string }[]>): void {
  for (const [plural, things] of Object.entries(lists))
    if (uniq(things.map(byId)).length < things.length)
      refuse(`Two of its ${plural} are marked as the same one.`);
}

function checkField({ width, height, ground, heights, walls, doors, scenery }: Battlefield): void {
  const fits = (rows: readonly string[], pattern: RegExp): boolean =>
    rows.length === height && rows.every((row) => row.length === width && pattern.test(row));
  if (!fits(ground, GROUND_ROW) || !fits(heights, /^\d*$/))
    refuse(`Its map is not ${width} by ${height} tiles of ground.`);
  if (walls.length + doors.length > MOST_WALLS || scenery.length > MOST_SCENERY)
    refuse('Its map has more walls or scenery than a map can hold.');
  checkIds({ doors, 'pieces of scenery': scenery });
}

function checkEncounter(system: RuleSystem, encounter: Encounter, contents: BundleContents): void {
  const { field, room, groups, waves, traps, approaches } = encounter;
  if (field) checkField(field);
  checkIds({ groups, waves, traps, approaches });
  if (headcountOf(groups) > MOST_FOES || waves.length > MOST_WAVES)
    refuse(`An encounter holds at most ${MOST_FOES} foes and ${MOST_WAVES} waves.`);
  const level = levelsIn(contents).find(({ id }) => id === room?.level);
  if (room && !(room.dungeon === contents.dungeon?.id && level?.rooms.some(({ id }) => id === room.id)))
    refuse('Its room is not in the file.');
  for (const group of groups) {
    if (group.wave !== null && !waves.some(({ id }) => id === group.wave))
      refuse(`The wave of ${group.name} is missing.`);
    const foe = contents.foes.find(({ id }) => id === group.foe);
    if (foe) specimenOf(system, { ...foe, traits: { ...foe.traits, ...group.traits } });
  }
}

function checkDesign(system: RuleSystem, house: Values, key: string, design: DesignBody): void {
  const kind =
    kindsOf(system).find((each) => each.key === key) ??
    refuse(`${system.name} has no designs of the kind “${key}”.`);
  const name = design.raw.name ?? refuse(`A ${kind.noun} has no name.`);
  within(`The ${kind.noun} “${name}”`, () => designCard(kind, design, house));
}

export function checkBundle(system: RuleSystem, house: Values, { kind, contents }: Bundle): void {
  const { dungeon, encounters, foes, designs, parcels } = contents;
  const isAsLabelled = {
    dungeon: dungeon !== null,
    encounter: encounters.length === 1,
    bestiary: foes.length > 0 && !dungeon && encounters.length + parcels.length === 0,
  }[kind];
  if (!isAsLabelled) refuse(`It does not hold the ${kind} that its first line promises.`);

  const levels = levelsIn(contents);
  checkIds({ levels, encounters, foes, parcels, rooms: levels.flatMap(({ rooms }) => rooms) });
  for (const { name, field, rooms, stairs, lights, traps } of levels)
    within(`The level “${name}”`, () => {
      checkField(field);
      checkIds({ stairs, lights, traps, foes: rooms.flatMap((room) => room.foes) });
    });
  checkIds({ tables: contents.tables ?? [] });
  for (const table of contents.tables ?? [])
    within(`The table “${table.name}”`, () => readRows(table, coinWorthIn(system)));
  for (const foe of foes) within(`The foe “${foe.name}”`, () => specimenOf(system, foe));
  for (const each of encounters)
    within(`The encounter “${each.name}”`, () => checkEncounter(system, each, contents));
  for (const trap of needsOf(levels, encounters).traps) checkDesign(system, house, TRAP, trap);
  for (const design of designs) checkDesign(system, house, design.kind, design);
  for (const { name, items } of parcels)
    within(`The parcel “${name}”`, () => {
      checkIds({ items });
      for (const item of items) {
        if (item.design) checkDesign(system, house, item.design.kind, item.design);
        for (const each of item.enchantments ?? [])
          within(`The enchantment “${each.name}”`, () => checkEnchantment(system, each));
        if (
          item.kind === 'currency' &&
          !Object.hasOwn(coinWorthIn(system), presentCoinName(system, item.name))
        )
          refuse(`${system.name} has no coin called “${item.name}”.`);
      }
    });
}

const MOST_NAMED = 6;

function someOf(all: readonly string[]): string {
  const names = uniq(all);
  const more = names.length - MOST_NAMED;
  return allOf(more > 0 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

/** Says what the foes of another DM's game have that this game lacks. They come in whole all the same. */
export function lacksIn(system: RuleSystem, { foes, encounters }: BundleContents): string[] {
  const misfits = [...foes, ...encounters.flatMap(({ groups }) => groups)].flatMap(({ name, traits }) =>
    misfitsIn(system, traits).map(({ key }) => ({ name, key })),
  );
  if (misfits.length === 0) return [];
  const [unfit, unknown] = partition(misfits, ({ key }) => !!findField(system.sheet.fields, key));
  return compact([
    unknown.length > 0 && `This game has no stat for ${someOf(unknown.map(({ key }) => key))}.`,
    unfit.length > 0 && `This game takes other values for ${someOf(unfit.map(({ key }) => key))}.`,
    `Those values of ${someOf(misfits.map(({ name }) => name))} are kept, and left out of play until you change them or the game.`,
  ]);
}
