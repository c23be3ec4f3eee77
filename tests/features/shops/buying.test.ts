import { expect, test } from 'vitest';
import { gearTypesOf } from '#shared/features/inventory/kit';
import { readPrice, readPriceIn } from '#shared/features/inventory/prices';
import { coinsOf, coinsText, coinWorthIn } from '#shared/features/inventory/purse';
import { saleValueOf } from '#shared/features/spoils/worth';
import { recapOf } from '#shared/history/recap';
import { bodyOf } from '#shared/model/design';
import { leftOf } from '#shared/model/shop';
import { keepDesign } from '#shared/prep/designs';
import { notesOf, startNote } from '#shared/prep/notes';
import { readStock, stockText } from '#shared/prep/stock';
import { designsOf } from '#shared/prep/workshop';
import { waresOf } from '#shared/search/wares';
import { SYSTEMS } from '#shared/systems/registry';
import { playersViewOf } from '#shared/views/view';
import { holdingsOf } from '../../support/holdings';
import { freeform, tableOf } from '../../support/table';

function atTheStall(coins: string, stock = 'Rope: 1 gold 2 silver × 3\nMail Hauberk: 4 gp × 2\nAle: 4 cp') {
  const table = freeform(`add Ada party hp=9\ncoins Ada ${coins}`);
  const id = startNote(table.game, { title: 'Hask’s Stall', kind: 'place', fields: { stock } });
  const wares = () => waresOf(table.game, notesOf(table.game).get(id));
  const standing = () => {
    const [ada] = table.state.creatures;
    return {
      purse: coinsText(coinsOf(table.game.system, ada)),
      pack: (ada.items ?? []).map(({ name, count }) => `${count} ${name}`),
      left: wares().map((ware) => leftOf(table.state, ware.stock)),
    };
  };
  return { table, standing, wares };
}

test.each([
  ['15 gp', 1500],
  ['2 gold 5 silver', 250],
  ['2g5s', 250],
  ['1,500', 150_000],
  ['1.5', 150],
  ['1,200 gold, 3 silver and 4 copper', 120_034],
  ['free', 0],
])('“%s” is a price', (typed, copper) => {
  expect(readPrice(freeform('').game.system, typed)).toBe(copper);
});

test.each(['cheap', '-5 gp', '1d6 gp', '3 ducats', '0.5 cp'])('“%s” is no price', (typed) => {
  expect(() => readPrice(freeform('').game.system, typed)).toThrow(`“${typed}” is not a price`);
});

test('prices are read in coins of the DM’s own', () => {
  expect(readPriceIn({ Crowns: 60, Pennies: 1 }, 'Crowns', '1 crown 1 penny')).toBe(61);
});

test.each([
  ['Rope: 1 gp × 5', 'Rope', '1 gp', '5'],
  ['- Rope x5: 1,500', 'Rope', '1,500', '5'],
  ['5 x Rope (1 gp)', 'Rope', '1 gp', '5'],
  ['Rope (50 feet)', 'Rope (50 feet)', '', ''],
  ['Lantern, hooded, 5 gp', 'Lantern, hooded', '5 gp', ''],
  ['Map: the north: free', 'Map: the north', 'free', ''],
])('the line “%s” is read, and reads the same once written', (line, name, price, count) => {
  const { system } = freeform('').game;
  expect(readStock(system, line)).toEqual([{ name, price, count }]);
  expect(readStock(system, stockText([{ name, price, count }]))).toEqual([{ name, price, count }]);
});

test('stock can be a list or a map in front matter', () => {
  expect(
    stockText(readStock(freeform('').game.system, '[Ale, {Rope: "1,500 × 2"}, "Lantern, hooded: 5 gp"]')),
  ).toBe('Ale\nRope: 1,500 × 2\nLantern, hooded: 5 gp');
});

test('a purchase gives change, and one undo puts back coins, item and stock', () => {
  const { table, standing } = atTheStall('gold=5');
  const before = standing();
  table.play('buy Ada Rope 2 from "Hask\'s Stall"');
  expect(standing()).toEqual({ purse: '2 gold and 6 silver', pack: ['2 Rope'], left: [1, 2, Infinity] });
  expect(JSON.stringify(table.game.steps.at(-1).facts)).toContain(
    'Ada pays 3 gold, and gets 6 silver in change',
  );
  expect(JSON.stringify(playersViewOf(table.game))).not.toContain('Hask');
  table.play('amend 4 buy Ada Rope from Hask price="8 sp"');
  expect(standing()).toEqual({ purse: '4 gold and 2 silver', pack: ['1 Rope'], left: [2, 2, Infinity] });
  table.play('undo\nundo');
  expect(standing()).toEqual(before);
});

test('small coins pay a price in gold', () => {
  const { table, standing } = atTheStall('silver=11 copper=15');
  table.play('buy Ada Rope from Hask');
  expect(standing().purse).toBe('5 copper');
});

test('too little money and too little stock are objections, and a shop can be restocked', () => {
  const { table, standing } = atTheStall('gold=3');
  expect(table.objection('buy Ada 3 Rope from Hask')).toBe(
    'That costs 3 gold and 6 silver, and Ada is 6 silver short.',
  );
  table.play('overrule buy Ada 3 Rope from Hask');
  expect(standing()).toEqual({ purse: 'nothing', pack: ['3 Rope'], left: [0, 2, Infinity] });
  expect(table.objection('buy Ada Rope from Hask price=free')).toBe('Hask’s Stall has no Rope left.');
  table.play('restock Hask');
  expect(standing().left).toEqual([3, 2, Infinity]);
});

test('a renamed design stays in stock, with what is left of it', () => {
  const { table, standing, wares } = atTheStall('gold=9');
  table.play('buy Ada Mail from Hask');
  const kind = gearTypesOf(table.game.system).find(({ key }) => key === 'armor');
  const mail = designsOf(table.game, 'armor').all.find(({ raw }) => raw.name === 'Mail Hauberk');
  keepDesign(table.game, kind, {}, { raw: { ...mail.raw, name: 'Ring Coat' } }, mail.id);
  expect(wares()[1]).toMatchObject({ name: 'Ring Coat', design: { kind: 'armor' } });
  expect(standing().left[1]).toBe(1);
});

test.each(SYSTEMS.map(({ id }) => id))('in %s, all gear takes a price, and keeps it when worn', (id) => {
  const { game } = tableOf(id);
  const { system } = game;
  const coin = Object.keys(coinWorthIn(system)).at(-1);
  for (const kind of gearTypesOf(system)) {
    const { raw } = bodyOf(kind.ready[0]);
    const priced = { ...raw, name: `Dear ${kind.key}`, price: `40 ${coin}` };
    keepDesign(game, kind, {}, { raw: priced });
    expect(() => keepDesign(game, kind, {}, { raw: { ...priced, name: 'Odd', price: 'a lot' } })).toThrow(
      'not a price',
    );
    const item = { name: priced.name, count: 1, note: '', design: { kind: kind.key, raw: priced } };
    expect(saleValueOf(system, item)).toBe(40 * (system.content.treasure?.resale ?? 1));
    for (const slot of kind.slots.filter(({ isOpenTo }) => !isOpenTo))
      expect(slot.worn(slot.wear(system.sheet.blank, priced)).price).toBe(priced.price);
  }
});

test('the recap lists purchases under the date, and keeps a secret one from the players', () => {
  const { table } = atTheStall('gold=5');
  table.play('calendar 12 Thaw 1021\nbuy Ada Ale from Hask\nwait 1 day\nsecretly buy Ada Rope from Hask');
  const { chronicle } = holdingsOf(table);
  const { dates, story } = recapOf(chronicle, { from: 0, to: table.game.steps.length }, 'players');
  expect({ dates, story }).toEqual({
    dates: '12 Thaw 1021 to 13 Thaw 1021',
    story: [{ title: 'What they bought', lines: ['Ada: Ale, for 4 copper'] }],
  });
});
