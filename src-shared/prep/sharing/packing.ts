import { uniq } from 'es-toolkit';
import { AFFLICTION } from '../../features/afflictions/design-type';
import { ENCHANTMENT } from '../../features/inventory/enchantment-type';
import { roomAt } from '../../features/rooms/rooms';
import { ABILITY_TYPE } from '../../features/roster/ability-type';
import { TRAP } from '../../features/traps/design-type';
import { bodyOf } from '../../model/design';
import type { Level, Room } from '../../model/dungeon';
import type { Foe } from '../../model/foe';
import { refuse } from '../../util/refusal';
import { normalized, withCommas } from '../../util/text';
import { bestiaryOf } from '../bestiary';
import { noteOn, sharedNoteOn } from '../bestiary-edits';
import type { Campaign } from '../binder';
import { withField } from '../dungeon/digging';
import { dungeonOf, requireDungeon } from '../dungeon/dungeons';
import { trapsIn } from '../dungeon/key';
import { encountersOf } from '../encounters/encounters';
import { groundOf } from '../encounters/ground';
import type { Encounter } from '../encounters/model';
import { tablesReachedFrom } from '../loot/tables';
import { foesNamedAmong } from '../mentions';
import { parcelsOf } from '../parcels';
import { designsOf, kindsOf } from '../workshop';
import {
  contentsSchema,
  levelsIn,
  MOST_SHARED_FOES,
  needsOf,
  type Bundle,
  type BundleContents,
} from './bundle';

const designKey = (kind: string, name: string = ''): string => `${kind} ${normalized(name)}`;

/** The DM's own designs with these keys. Every campaign of the game has the ready-made ones. */
const ownDesigns = (campaign: Campaign, keys: ReadonlySet<string>): BundleContents['designs'] =>
  kindsOf(campaign.system).flatMap(({ key: kind }) =>
    designsOf(campaign, kind)
      .all.filter(({ source, raw }) => source === 'yours' && keys.has(designKey(kind, raw.name)))
      .map((design) => ({ kind, ...bodyOf(design), ...sharedNoteOn(campaign, design) })),
  );

function withNeeds(
  campaign: Campaign,
  dungeon: BundleContents['dungeon'],
  encounters: Encounter[],
  listed: readonly Foe[] = [],
): BundleContents {
  const needs = needsOf(levelsIn({ dungeon }), encounters);
  const tables = dungeon?.wandering ? tablesReachedFrom(campaign, dungeon.wandering.table) : [];
  const wanderers = tables.flatMap(({ text }) =>
    foesNamedAmong(bestiaryOf(campaign).all, text).map(({ foe }) => foe.id),
  );
  const foeIds = uniq([...needs.foes, ...wanderers]);
  const foes = [...listed, ...foeIds.flatMap((id) => bestiaryOf(campaign).get(id) ?? [])];
  const parcels = needs.parcels.flatMap((id) => parcelsOf(campaign).get(id) ?? []);
  const items = parcels.flatMap((parcel) => parcel.items);
  const keys = new Set([
    ...needs.traps.flatMap(({ raw }) => [designKey(TRAP, raw.name), designKey(AFFLICTION, raw.affliction)]),
    ...foes.flatMap(({ abilities }) => abilities.map(({ name }) => designKey(ABILITY_TYPE, name))),
    ...items.flatMap(({ design }) => (design ? designKey(design.kind, design.raw.name) : [])),
    ...items.flatMap(({ enchantments = [] }) => enchantments.map(({ name }) => designKey(ENCHANTMENT, name))),
  ]);
  const designs = ownDesigns(campaign, keys);
  const noted = foes.map((foe) => ({ ...foe, ...sharedNoteOn(campaign, foe) }));
  // The schema drops what is no part of a file, such as the table that a parcel was rolled from.
  const { data } = contentsSchema.safeParse({
    dungeon,
    encounters,
    foes: noted,
    designs,
    parcels,
    ...(tables.length > 0 && { tables }),
  });
  return data ?? refuse('It holds more than one file can.');
}

export function packDungeon(campaign: Campaign, id: string): Bundle {
  const dungeon = requireDungeon(campaign, id);
  const encounters = encountersOf(campaign).all.filter(
    (each) => each.room?.dungeon === id && groundOf(campaign, each),
  );
  const contents = withNeeds(campaign, { ...dungeon, id }, encounters);
  return { kind: 'dungeon', name: dungeon.name, system: campaign.system.id, contents };
}

/** Keeps a level's whole map, since a fight may spill out of its room, but only this room's key and traps. */
const around = (level: Level, room: Room): Level => ({
  ...withField(level, {
    scenery: level.field.scenery.map((thing) =>
      thing.parcels && roomAt(level, thing.at) !== room ? { ...thing, parcels: [] } : thing,
    ),
  }),
  rooms: [room],
  stairs: level.stairs.map((stair) => ({ ...stair, to: null })),
  traps: trapsIn(level, room),
});

function settingOf(campaign: Campaign, encounter: Encounter): BundleContents['dungeon'] {
  const id = encounter.room?.dungeon ?? '';
  const dungeon = dungeonOf(campaign, id);
  const { level, room } = groundOf(campaign, encounter) ?? {};
  return dungeon && level && room
    ? { id, name: dungeon.name, notes: '', levels: [around(level, room)] }
    : null;
}

export function packEncounter(campaign: Campaign, id: string): Bundle {
  const encounter = encountersOf(campaign).require(id);
  const dungeon = settingOf(campaign, encounter);
  const contents = withNeeds(campaign, dungeon, [{ ...encounter, room: dungeon && encounter.room }]);
  return { kind: 'encounter', name: encounter.name, system: campaign.system.id, contents };
}

/** The foes that the DM has made or changed, or has a note on, and has not archived. */
export function ownFoesOf(campaign: Campaign): Foe[] {
  const ready = new Set(campaign.system.content.foes?.ready);
  return bestiaryOf(campaign).all.filter(
    (foe) => !foe.archived && (!ready.has(foe) || noteOn(campaign, foe)),
  );
}

export function packFoes(campaign: Campaign, foes: readonly Foe[]): Bundle {
  if (foes.length === 0) refuse('There is no foe to share. Make one, or search for those that you mean.');
  if (foes.length > MOST_SHARED_FOES)
    refuse(`A file holds at most ${withCommas(MOST_SHARED_FOES)} foes. Search, and share them in parts.`);
  const contents = withNeeds(campaign, null, [], foes);
  return { kind: 'bestiary', name: 'Bestiary', system: campaign.system.id, contents };
}
