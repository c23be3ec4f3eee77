import { createHash } from 'node:crypto';
import { AFFLICTION } from '#shared/features/afflictions/design-type';
import { TRAP } from '#shared/features/traps/design-type';
import { carrying } from '#shared/features/traps/venom';
import { writeShareFile } from '#shared/formats/share-file';
import type { RawFields } from '#shared/forms/values';
import { bestiaryOf } from '#shared/prep/bestiary';
import { createFoe } from '#shared/prep/bestiary-edits';
import { keepDesign } from '#shared/prep/designs';
import { changeLevel, dungeonOf } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes, withWave } from '#shared/prep/encounters/foes';
import { encounterForRoom } from '#shared/prep/encounters/making';
import { blankEncounter } from '#shared/prep/encounters/model';
import { withBlankField } from '#shared/prep/encounters/staging';
import { rollParcel } from '#shared/prep/loot/rolling';
import { exampleRows, startTable } from '#shared/prep/loot/tables';
import { picturesOf, type Bundle } from '#shared/prep/sharing/bundle';
import { kindsOf } from '#shared/prep/workshop';
import { beforeTheBarrow } from './barrow';
import { harmfulTrap } from './traps';

const PIXEL_URL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const PIXEL = createHash('sha256').update(PIXEL_URL).digest('hex');
export const PICTURES = { [PIXEL]: PIXEL_URL };

export const fileOf = (bundle: Bundle) =>
  writeShareFile({ ...bundle, pictures: picturesOf(bundle.contents).length > 0 ? PICTURES : {} });

/**
 * The barrow with a DM's own work in it: a picture, a venomous trap on a door, loot in a room and in a chest, a fight
 * with a second wave in room 2, and another on a field of its own.
 */
export function prepared(system: string) {
  const { table, id: dungeon } = beforeTheBarrow(system);
  const { game } = table;
  const kindOf = (key: string) => kindsOf(game.system).find((kind) => kind.key === key)!;
  const design = (key: string, raw: RawFields) => keepDesign(game, kindOf(key), table.state.house, { raw });
  const venom = { ...kindOf(AFFLICTION).ready[0].raw, name: 'Barrow rot' };
  const needle = harmfulTrap({ name: 'Rusty needle', trigger: 'door', affliction: venom.name }, '1');
  design(AFFLICTION, venom);
  keepDesign(game, kindOf(TRAP), table.state.house, needle);

  const wight = createFoe(
    game,
    { name: 'Mound Lord', traits: { hp: '14', picture: PIXEL }, abilities: [], tags: ['undead'] },
    'He fears **bells**.',
  );
  const oddments = startTable(game, 'Oddments', exampleRows(game));
  const [hoard, chest, purse] = [{}, { size: 'small' as const }, { table: oddments }].map((wish, at) =>
    rollParcel(game, game, `seed ${at}`, wish),
  );
  changeLevel(game, { dungeon, level: 'upper' }, 'Furnish it', (level, newId) => ({
    ...level,
    underlay: { hash: PIXEL, x: 0, y: 0, w: 1, h: 1 },
    field: {
      ...level.field,
      scenery: [
        {
          id: newId(),
          name: 'Chest',
          at: { x: 25, y: 5 },
          tall: false,
          hp: 9,
          maxHp: 9,
          defence: 5,
          hardness: 1,
          parcels: [chest],
        },
      ],
    },
    rooms: level.rooms.map((room) => (room.id === 'r2' ? { ...room, parcels: [hoard] } : room)),
    traps: [
      ...level.traps,
      { id: newId(), ...carrying(needle, [venom]), rect: { x: 3, y: 8, w: 1, h: 1 }, on: 'locked' },
    ],
  }));

  const encounters = encountersOf(game);
  const king = bestiaryOf(game).get(wight)!;
  const inRoom = encounterForRoom(game, dungeon, 'upper', dungeonOf(game, dungeon)!.levels[0].rooms[1]);
  encounters.change(inRoom, 'Add a wave', (encounter, newId) => {
    const wave = newId();
    const takenOver = { ...encounter, room: { ...encounter.room!, replaces: ['g1'] } };
    const withGhoul = withFoes(takenOver, bestiaryOf(game).get('ghoul')!, 1, null, newId);
    return withFoes(withWave(withGhoul, wave), king, 1, wave, newId);
  });
  const onField = encounters.add((id, newId) => ({
    ...withFoes(
      withBlankField(blankEncounter(id, 'The king rides out'), { width: 10, height: 10 }),
      king,
      2,
      null,
      newId,
    ),
    parcels: [purse],
    partySurprised: { but: [table.state.creatures[0].id] },
  }));
  return { table, game, dungeon, inRoom, onField, king };
}
