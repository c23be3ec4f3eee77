import { expect, test } from 'vitest';
import { deleteDungeon, dungeonOf } from '#shared/prep/dungeon/dungeons';
import { parcelIdsOn } from '#shared/prep/dungeon/key';
import { clipOf } from '#shared/prep/dungeon/selection';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { duplicateEncounter } from '#shared/prep/encounters/making';
import { parcelOf, removeItem, toggleLock } from '#shared/prep/loot/editing';
import { listParcels } from '#shared/prep/loot/holders';
import { rerollRest, rollParcel } from '#shared/prep/loot/rolling';
import { startTable } from '#shared/prep/loot/tables';
import { contentsText } from '#shared/prep/loot/wording';
import { duplicateDungeon, withOwnParcels } from '#shared/prep/sharing/duplicating';
import { prepared } from '../../support/prepared';
import { craftsmen } from '../../support/table';
import { range } from '../../support/values';

test('a duplicated dungeon has parcels and encounters of its own', () => {
  const { game, dungeon, inRoom } = prepared('craftsmen');
  const parcelsIn = (id: string) =>
    parcelIdsOn(dungeonOf(game, id)!.levels[0]).map((each) => parcelOf(game, each));
  const originals = parcelsIn(dungeon);
  const copy = duplicateDungeon(game, dungeon);
  const copies = parcelsIn(copy);
  expect(copies.map(({ items }) => contentsText(items))).toEqual(
    originals.map(({ items }) => contentsText(items)),
  );
  const ids = [...originals, ...copies].flatMap(({ id, items }) => [id, ...items.map((item) => item.id)]);
  expect(new Set(ids).size).toBe(ids.length);

  removeItem(game, copies[0].id, copies[0].items[0]);
  expect(parcelsIn(dungeon)).toEqual(originals);
  const fight = encountersOf(game).all.find(({ room }) => room?.dungeon === copy)!;
  expect(fight.groups).toEqual(encountersOf(game).get(inRoom)!.groups);

  deleteDungeon(game, copy);
  expect(listParcels(game).map(({ parcel }) => parcel.id)).not.toContain(copies[1].id);
});

test('so has a duplicated encounter, and a pasted room unless it was cut', () => {
  const { game, dungeon, onField } = prepared('craftsmen');
  const rewardOf = (id: string) => parcelOf(game, encountersOf(game).get(id)!.parcels[0]);
  const reward = rewardOf(duplicateEncounter(game, onField));
  expect(reward.id).not.toBe(rewardOf(onField).id);
  expect(contentsText(reward.items)).toBe(contentsText(rewardOf(onField).items));

  const clip = clipOf(dungeonOf(game, dungeon)!.levels[0], { kind: 'room', id: 'r2' })!;
  const [pasted] = withOwnParcels(game, clip).rooms[0].parcels!;
  expect(clip.rooms[0].parcels).not.toContain(pasted);
  expect(parcelOf(game, pasted).items).toHaveLength(parcelOf(game, clip.rooms[0].parcels![0]).items.length);
  deleteDungeon(game, dungeon);
  expect(withOwnParcels(game, clip)).toEqual(clip);
});

function lockedIn(rows: string) {
  const { game } = craftsmen('add Maren party hp=9');
  const id = rollParcel(game, game, 'first', { table: startTable(game, 'Finds', rows) });
  const [locked] = parcelOf(game, id).items;
  toggleLock(game, id, locked);
  const reroll = (seed: number) => (rerollRest(game, game, `${seed}`, id), parcelOf(game, id).items);
  return { locked, reroll };
}

test.each(['Opal (50 gold); 2d6 gold', 'random precious; 2d6 gold', '3d6 silver; random equipment'])(
  'a locked item keeps its one place when “%s” is rerolled',
  (row) => {
    const { locked, reroll } = lockedIn(row);
    const rolls = range(1, 20).map(reroll);
    for (const items of rolls)
      expect(items).toEqual([locked, expect.not.objectContaining({ kind: locked.kind })]);
    expect(new Set(rolls.map((items) => contentsText(items))).size).toBeGreaterThan(1);
  },
);

test('a table’s parcel that is all locked says so', () => {
  expect(() => lockedIn('Rope\nLamp').reroll(1)).toThrow('Everything is locked');
});
