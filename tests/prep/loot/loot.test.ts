import { describe, expect, test } from 'vitest';
import { gearCardOf, placesFor, sheetWith, wornIn } from '#shared/features/inventory/kit';
import { chestsOf } from '#shared/features/spoils/plunder';
import { LOOT_KINDS } from '#shared/model/find';
import { canBear, itemOf, lootItemSchema } from '#shared/model/parcel';
import { Chance } from '#shared/prep/chance';
import { addDungeon, deleteDungeon } from '#shared/prep/dungeon/dungeons';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { parcelOf, toggleLock } from '#shared/prep/loot/editing';
import { findersOf } from '#shared/prep/loot/finders';
import { rollItems } from '#shared/prep/loot/generate';
import { withHoard } from '#shared/prep/loot/hoard';
import { listParcels } from '#shared/prep/loot/holders';
import { rerollItem, rerollRest, rollParcel } from '#shared/prep/loot/rolling';
import { TableBook } from '#shared/prep/loot/table-book';
import { renameTable, startTable, tablesOf } from '#shared/prep/loot/tables';
import { parcelCopies } from '#shared/prep/parcels';
import { played } from '../../support/script';
import { craftsmen, tableOf, type Table } from '../../support/table';

const MAREN =
  'add Maren party str=6 con=4 level=5 armor=C weapon=1d10,strong,two-handed profession=blacksmith';
const upTo = (count: number) => [...Array(count).keys()];
const share = <Thing>(things: Thing[], is: (thing: Thing) => unknown) =>
  things.filter(is).length / things.length;

function sample({ game }: Table, level: number, parcels = 150) {
  const finders = findersOf(game, game);
  return upTo(parcels).flatMap((seed) => rollItems(new Chance(`${seed}`), finders, { level, size: 'large' }));
}

test.each(['craftsmen', 'detailed-scale', 'soterion', 'shape-shifter', 'freeform'])(
  '%s rolls all five kinds, the same for a seed, with gear that comes off as it went on',
  (id) => {
    const table = tableOf(id, 'add Maren party hp=30');
    const { system, state } = table.game;
    const items = sample(table, 8, 40);
    expect(sample(table, 8, 40)).toEqual(items);
    expect(new Set(items.map(({ kind }) => kind))).toEqual(new Set(Object.keys(LOOT_KINDS)));
    const [hero] = state.creatures;
    for (const rolled of items) {
      const item = itemOf(lootItemSchema.parse({ ...rolled, id: 'any' }));
      expect(rolled.rarity).not.toBe('unique');
      expect((rolled.enchantments ?? []).every((each) => canBear(rolled, each))).toBe(true);
      if (!item.design) continue;
      gearCardOf(system, item.design, {});
      const [place] = placesFor(system, hero, item);
      const sheet = system.sheet.schema.parse(sheetWith(place.slot, hero.sheet, item));
      expect(wornIn(place, { ...hero, sheet })).toMatchObject({
        name: item.design.raw.name,
        find: item.find,
      });
    }
  },
);

describe('in Craftsmen', () => {
  const gearAt = (level: number, party = MAREN) =>
    sample(craftsmen(party), level).filter(({ design }) => design);

  test.each([
    [1, '0'],
    [2, '1'],
    [5, '2'],
    [10, '5'],
  ])('level %i finds item level %s, and jewellery with none', (level, itemLevel) => {
    for (const { design } of gearAt(level))
      expect(design!.raw.level).toBe(design!.kind === 'jewellery' ? undefined : itemLevel);
  });

  test('gear is mostly magic, more so later, and seldom harmful', () => {
    const [low, high] = [1, 10].map((level) => gearAt(level).filter(({ rarity }) => rarity !== 'rare'));
    const magic = (items: typeof low) => share(items, ({ rarity }) => rarity === 'magic');
    expect(magic(low)).toBeGreaterThan(0.5);
    expect(magic(high)).toBeGreaterThan(magic(low) + 0.15);
    const harmful = share(high, ({ enchantments }) => enchantments?.[0].nature === 'harmful');
    expect(harmful).toBeGreaterThan(0);
    expect(harmful).toBeLessThan(0.1);
  });

  test('armor and materials mostly suit the party', () => {
    const items = sample(craftsmen(MAREN), 5);
    const worn = share(
      items.filter(({ design }) => design?.kind === 'armor'),
      ({ design }) => design!.raw.type === 'C',
    );
    expect(worn).toBeGreaterThan(0.8);
    expect(worn).toBeLessThan(1);
    expect(
      share(
        items.filter(({ kind }) => kind === 'material'),
        ({ note }) => note.includes('Maren'),
      ),
    ).toBeGreaterThan(0.6);
  });

  test('an heirloom’s wielder finds companions, and never a weapon', () => {
    expect(new Set(gearAt(4, `${MAREN} weapon-heirloom=on`).map(({ design }) => design!.kind))).toEqual(
      new Set(['companion', 'armor', 'jewellery']),
    );
  });

  test('there is one rare a level, and one that is offered is counted once', () => {
    const { game } = craftsmen(MAREN);
    const ids = upTo(5).flatMap((at) =>
      upTo(4).map((nth) => rollParcel(game, game, `${at} ${nth}`, { level: at + 1, size: 'hoard' })),
    );
    expect(findersOf(game, game).rares).toEqual({ had: 0, waiting: [1, 2, 3, 4, 5] });
    game.play({ type: 'offer', parcels: parcelCopies(game, ids.slice(0, 1)), experience: 0 });
    expect(findersOf(game, game).rares.waiting).toHaveLength(5);
    const item = parcelOf(game, ids[0]).items.find(({ rarity }) => rarity === 'rare')!.id;
    game.play({ type: 'claim', creature: game.state.creatures[0].id, item, count: '' });
    expect(findersOf(game, game).rares).toEqual({ had: 1, waiting: [2, 3, 4, 5] });
  });

  test('a reroll keeps what is locked, and one item can be rerolled alone', () => {
    const { game } = craftsmen(MAREN);
    const id = rollParcel(game, game, 'a', { size: 'large' });
    const items = () => parcelOf(game, id).items;
    const first = items();
    toggleLock(game, id, first[2]);
    rerollRest(game, game, 'b', id);
    const second = items();
    expect(second.filter((item) => first.includes(item))).toEqual([first[2]]);
    rerollItem(game, game, 'c', id, second[1]);
    expect(items().toSpliced(1, 1)).toEqual(second.toSpliced(1, 1));
    expect(items()[1].name).not.toBe(second[1].name);
  });
});

test('a Detailed Scale card works the book’s figures and the quality together', () => {
  const { system, state } = played('campaign detailed-scale').game;
  const read = (kind: string, raw: Record<string, string>) =>
    gearCardOf(system, { kind, raw }, state.house)!.lines.map(({ label, text }) => `${label} ${text}`);
  expect(read('armor', { name: 'Chain shirt', type: 'chain-shirt', ac: '1' })).toEqual([
    'AC +7 (+1 of it for quality)',
    'Armour HP 15',
    'Cover Partial',
    'Needs Strength + Constitution of 27',
  ]);
  expect(read('weapon', { type: 'tower-shield' }).join()).toMatch(/AC \+0 as primary, \+[1-9] as secondary/);
  expect(read('weapon', { name: 'Biter', type: 'longsword', magic: '1-2-0' }).join('; ')).toMatch(
    /^Type Longsword; Damage \dd\d+\+2 cutting.*; To hit \+1; AC \+\d/,
  );
});

describe('a roll table', () => {
  function tables(texts: Record<string, string>) {
    const { game } = craftsmen(MAREN);
    const ids = Object.entries(texts).map(([name, text]) => startTable(game, name, text));
    return {
      game,
      ids,
      roll: (seed = '') => parcelOf(game, rollParcel(game, game, seed, { table: ids[0] })).items,
    };
  }

  test.each([
    ['3: 2d6 gold\n5 gold', [0.75, 0.25]],
    ['01-40 2d6 gold\n41 Ring\n42–00: nothing', [0.4, 0.01, 0.59]],
  ])('gives each row of %j its chance', (text, chances) => {
    const table = { id: 't', name: 'T', text };
    expect(new TableBook([table], { gold: 1 }).review(table).map(({ chance }) => chance)).toEqual(chances);
  });

  test('refuses a face that is too large to count, and keeps the other rows’ chances', () => {
    const table = { id: 't', name: 'T', text: `1-3 Cup\n${'9'.repeat(400)} Ring` };
    expect(new TableBook([table], { gold: 1 }).review(table)).toMatchObject([
      { chance: 1, problem: null },
      { chance: 0, problem: 'A face is at most 1,000,000.' },
    ]);
  });

  test('takes for things what only looks like money or a weight', () => {
    const names = ['Goat', 'Rope (50 feet)', 'Ring (white gold)', 'Pot of gold', 'Scroll: Sleep', '+1 Sword'];
    const { roll } = tables({ A: `2 ${names.join('; ')}; 2 Mold (material)` });
    expect(roll().map(({ name }) => name)).toEqual([...names, 'Mold']);
  });

  test('falls by its weights', () => {
    const { roll } = tables({ A: '3: Cup\nnothing' });
    expect(share(upTo(200), (seed) => roll(`${seed}`).length)).toBeCloseTo(0.75, 1);
  });

  test('rolls on another, even once that is renamed', () => {
    const { game, ids, roll } = tables({
      A: '3 table Gems; Rapier; random quest',
      Gems: '2 Opal (5 gold) | Milky.',
    });
    renameTable(game, ids[1], 'Stones');
    expect(tablesOf(game).get(ids[0])!.text).toContain('table Stones;');
    expect(roll()).toMatchObject([
      { name: 'Opal', count: 6, worth: 500, note: 'Milky.', kind: 'precious' },
      { design: { kind: 'weapon' } },
      { kind: 'quest' },
    ]);
  });

  test.each<[Record<string, string>, RegExp]>([
    [{ A: '99: Cup\ntable B', B: 'table A' }, /circle: A → B → A/],
    [{ A: 'table Z' }, /no table called “Z”/],
    [{ A: 'Cup\n0: Mug' }, /A, line 2: A weight/],
    [{ A: '-1: Hat' }, /“-1” cannot be a weight/],
    [{ A: '1.5: Hat' }, /“1.5” cannot be a weight/],
    [{ A: '2d6 glod' }, /Did you mean gold/],
    [{ A: 'Ring (5 silvr)' }, /Did you mean silver/],
    [{ A: 'Ring (five gold)' }, /“five” cannot be read/],
    [{ A: '-5 gold' }, /“-5” cannot be read/],
    [{ A: '100 table B', B: '100 table C', C: 'Cup' }, /at most 1,000/],
    [
      Object.fromEntries(upTo(9).map((at) => [`T${at}`, at < 8 ? `table T${at + 1}` : 'Cup'])),
      /at most 8 deep/,
    ],
  ])('%j is refused with the cause', (texts, cause) => expect(tables(texts).roll).toThrow(cause));
});

test('a generated dungeon’s rooms and chests give up their parcels once, and take them along when it is deleted', () => {
  const table = craftsmen(MAREN);
  const { game } = table;
  const stock = stockOf(game, game.state);
  const recipe = upTo(20)
    .map((seed) => ({ size: 'small', seed: `${seed}` }))
    .find((each) => generateDungeon(each, stock).levels[0].traps.some(({ raw }) => raw.trigger === 'chest'))!;
  let id = '';
  withHoard(game, game, 'Stock', (stow) => (id = addDungeon(game, generateDungeon(recipe, stock, stow))));
  expect(new Set(listParcels(game).map(({ parcel }) => parcel.level))).toEqual(new Set([5]));
  const { level } = table.play('enter').game.state.exploration.visit!;
  const [{ at, id: chest }] = chestsOf(level);
  const status = () => game.state.traps.find(({ on }) => on === chest)!.status;
  game.play({
    type: 'trap',
    trap: game.state.traps.find(({ on }) => on === chest)!.id,
    deed: 'reveal',
    targets: [],
    options: {},
  });
  table.play(`chest ${at.x},${at.y} Maren`);
  expect(status()).toBe('sprung');
  expect(game.state.spoils!.items.length).toBeGreaterThan(3);
  expect(table.refusal(`chest ${at.x},${at.y}`)).toMatch(/emptied the chest already/);
  expect(table.play('undo').game.state.spoils).toBeUndefined();
  const { number } = level.rooms.find(({ parcels }) => parcels?.length)!;
  expect(table.play(`plunder ${number}`).game.state.spoils!.items.length).toBeGreaterThan(0);
  expect(table.refusal(`plunder ${number}`)).toMatch(/has been taken/);
  deleteDungeon(game, id);
  expect(listParcels(game)).toEqual([]);
});
