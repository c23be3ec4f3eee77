import { sum } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsOf, wornBy } from '#shared/features/inventory/kit';
import { coinWorthIn } from '#shared/features/inventory/purse';
import { itemCardOf, seenItem } from '#shared/features/spoils/cards';
import { fittingsOf } from '#shared/features/spoils/comparing';
import { raresHad } from '#shared/features/spoils/holdings';
import { sharesOf } from '#shared/features/spoils/sharing';
import { valueOf } from '#shared/features/spoils/worth';
import { gearIn } from '#shared/prep/gear';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, tableOf } from '../../support/table';

const PARTY = 'add Maren party str=6 con=4 weapon=1d6,strong weapon-name=Club\nadd Tobbin party dex=5';

test.each(SYSTEMS)('$id equips, sells and splits, and undoes it all', (system) => {
  const table = tableOf(system.id, 'add Maren party hp=20\nadd Tobbin party hp=20');
  const start = table.state;
  const gear = gearIn({ system }).find(({ kind }) => kind === 'weapon')!.raw.name!;
  const coin = Object.keys(coinWorthIn(system)).at(-1)!;
  table.play(`offer "${gear}" worth=7 ${coin}=5\nclaim Maren "${gear}" equip`);
  const { slot } = wornBy(system, table.state.creatures[0]).find(({ item }) => item.find)!;
  table.play(`stow Maren ${slot.key}\ndivide`);
  const { name } = itemsOf(table.state.creatures[0]).find(({ find }) => find)!;
  table.play(`sell "${name}" from Maren to party`);
  const each = (5 + Math.floor(7 * (system.content.treasure?.resale ?? 1))) / 2;
  expect(table.report.combatants.map(({ coins }) => valueOf(system, coins))).toEqual([each, each]);
  expect(table.state).not.toHaveProperty('spoils');
  expect(table.play('undo\nundo\nundo\nundo\nundo').state).toEqual(start);
});

test('splitting keeps every coin, and shares differ by at most the dearest', () => {
  const { game, state } = craftsmen('add 7 Hero party');
  const count = fc.nat(500);
  fc.assert(
    fc.property(
      fc.record({ gold: count, silver: count, copper: count }),
      fc.integer({ min: 1, max: 7 }),
      (heap, many) => {
        const shares = sharesOf(game.system, heap, state.creatures.slice(0, many)).map(({ coins }) => coins);
        for (const [coin, all] of Object.entries(heap))
          expect(sum(shares.map((share) => share[coin]))).toBe(all);
        const values = shares.map((share) => valueOf(game.system, share));
        expect(Math.max(...values) - Math.min(...values)).toBeLessThanOrEqual(100);
      },
    ),
    { seed: 1 },
  );
});

test('the odd gold goes to the poorer, and the odd silver to the other', () => {
  const table = craftsmen(`${PARTY}\ncoins Maren gold=9\noffer gold=3 silver=1\ndivide`);
  expect(table.told).toEqual(['Maren gets 1 gold and 1 silver', 'Tobbin gets 2 gold']);
});

test.each([
  ['soterion', { xp: 300 }],
  ['detailed-scale', { experience: 300 }],
])('%s shares experience by its own action', (id, sheet) => {
  const table = tableOf(id, 'add Maren party hp=20\nadd Tobbin party hp=20\noffer xp=601\nshare');
  expect(table.state.creatures).toMatchObject([{ sheet }, { sheet }]);
  expect(table.refusal('share')).toBe('No experience waits to be shared.');
});

test('an enchantment works unknown, and is known at the end of the fight', () => {
  const table = craftsmen(`${PARTY}
    offer Dagger enchant="Rust Whisper" worth=900
    claim Maren Dagger equip
    add Ogre foes hp=99
    init Maren 30
    start
    attack Maren Ogre outcome=hit`);
  const { system } = table.game;
  const dagger = () => wornBy(system, table.state.creatures[0])[0].item;
  expect(table.state.creatures[2].effects).toMatchObject([{ name: 'Dagger’s enchantment' }]);
  expect(JSON.stringify([table.logEntries, table.players, seenItem(system, dagger(), {})])).not.toMatch(
    /Rust|9 gold/,
  );
  expect(itemCardOf(system, dagger(), {})).toMatchObject({
    unknown: true,
    enchantments: [{ name: 'Rust Whisper' }],
  });
  expect(table.play('end').told).toContain('Dagger proves to bear Rust Whisper');
  expect(seenItem(system, dagger(), {})).toMatchObject({ unknown: false, worth: '9 gold', rarity: 'magic' });
  expect(table.reloaded().state).toEqual(table.state);
});

test('study takes an hour, and gives back no use of what it reveals', () => {
  const table = craftsmen(
    `${PARTY}\noffer Ring enchant=Nurse\nclaim Maren Ring equip\nuse Maren "Ring’s enchantment" Tobbin`,
  );
  expect(table.play('study Ring from Maren').report.clock).toContain('09:00');
  expect(table.objection('use Maren "Nurse’s Thimble" Tobbin')).toContain('spent');
  expect(table.play('veil Ring from Maren').refusal('veil Ring from Maren')).toContain('do not know');
});

test('a companion item lends an heirloom its level, and suits nobody else', () => {
  const table = craftsmen(`${PARTY}\nset Maren weapon-heirloom weapon-level=2\noffer Tassel`);
  expect(table.refusal('claim Tobbin Tassel equip')).toBe('Tobbin has no place for Tassel.');
  const [fitting] = fittingsOf(table.game.system, table.state.creatures[0], table.state.spoils!.items[0], {});
  expect(fitting.changes).toContainEqual({ label: 'Damage', from: '1d6+10', to: '1d6+6' });
});

test('rare items are counted after they are sold or dropped', () => {
  const table = craftsmen(`${PARTY}\noffer Idol rarity=rare count=3 worth=5\nclaim Maren Idol`);
  table.play('sell Idol from Maren count=1\nlose Maren Idol count=1');
  expect(raresHad(table.game.system, table.state)).toBe(3);
});

test('the fallen are searched once, and what is left waits through the next fight', () => {
  const table = craftsmen(`${PARTY}\nadd Thug foes weapon=1d8 weapon-name=Mace\ncoins Thug gold=2\nstart`);
  expect(table.objection('salvage Thug')).toBe('Thug has not fallen.');
  table.play('damage Thug 99\nsalvage');
  expect(table.refusal('salvage Thug')).toBe('Thug has nothing to take.');
  expect(table.state.spoils).toMatchObject({ items: [{ name: 'Mace' }], coins: { gold: 2 } });
  expect(table.play('sell Mace').state.spoils.items).toEqual([]);
  expect(table.play('offer Pebble').refusal('sell Pebble')).toBe('Pebble has no set worth. Give a price.');
});

test('handing out survives an amendment of what was offered', () => {
  const table = craftsmen(`${PARTY}\noffer Idol worth=100 gold=2\ndivide\nsell Idol to Tobbin`);
  table.amend('offer Idol worth=100 gold=2', 'offer Idol worth=300 gold=10');
  expect(table.report.combatants.map(({ coins }) => coins.gold)).toEqual([5, 8]);
});
