import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COINS, purseOf, tenderFor, worthOf } from '#shared/systems/soterion/coins';
import { adaWith } from './scenes';

test('a character starts with no money', () => {
  expect(adaWith().refusal('pay Ada copper=1')).toBe('Ada has no money.');
});

test.each([
  ['platinum=1', 'copper=1', '99 gold, 99 silver, 99 Drachma and 99 copper'],
  ['drachma=2000', 'silver=20', 'nothing'],
  ['drachma=2000', 'silver=1 copper=50', '1,899 Drachma and 50 copper'],
  ['silver=1 copper=150', 'drachma=2', '98 Drachma and 150 copper'],
  ['silver=2 drachma=300', 'drachma=150', '2 silver and 150 Drachma'],
])('with %s, paying %s leaves %s', (purse, price, left) => {
  expect(adaWith(purse).play(`pay Ada ${price}`).breakdown.at(-1)).toBe(`Has ${left} left`);
});

test('any purse that is worth the price covers it with coins that it holds', () => {
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.nat(2), fc.nat(250)), { minLength: 5, maxLength: 5 }),
      fc.nat(),
      (counts, seed) => {
        const purse = purseOf((coin) => counts[COINS.indexOf(coin)]);
        const price = seed % (worthOf(purse) + 1);
        const tender = tenderFor(purse, price);
        expect([worthOf(tender) >= price, COINS.filter((coin) => tender[coin] > purse[coin])]).toEqual([
          true,
          [],
        ]);
      },
    ),
  );
});

test('nobody pays more than they have', () => {
  expect(adaWith('drachma=3').refusal('pay Ada copper=301')).toBe('Ada has only 3 Drachma.');
});

test('each earns the whole amount, and a gift moves only what is given', () => {
  const table = adaWith().play('add Bram party hp=9\nearn party silver=1\ngive Ada Bram drachma=5');
  expect([table.sheet('Ada').Drachma, table.sheet('Bram').Silver, table.sheet('Bram').Drachma]).toEqual([
    '95',
    '1',
    '5',
  ]);
});
