import { expect, test } from 'vitest';
import { wordOffer } from '#shared/tactics/offer-words';
import { tableOf } from '../../support/table';

const facing = (orc: string) =>
  tableOf(
    'detailed-scale',
    `field 30x3\nadd Ada party hp=90 at 0,1\nadd Orc foes hp=90 ${orc}\ninit Orc 9\ninit Ada 3\nstart`,
  );

test.each([
  [5, /^Move to 1,1, then attack Ada/],
  [9, /^Engage Ada/],
  [19, /^Charge Ada/],
  [29, /^Move to 11,1$/],
])('from %i tiles it takes the slowest way that gets there', (x, offer) => {
  expect(wordOffer(facing(`at ${x},1`).game)).toMatch(offer);
});

test('one who is charged holds, and strikes first in segment 0', () => {
  const table = facing('at 15,1').play('auto');
  expect(wordOffer(table.game)).toBe('Hold');
  expect(wordOffer(table.play('auto').game)).toBe('Orc’s charge at Ada');
  expect(table.play('auto').told).toContain('Ada uses its held attacks');
});

test('a heavy crossbow is shot, reloaded, and put away when its bolts are gone', () => {
  const table = facing('primary=heavy-crossbow ammo=2 spare=knife at 20,1');
  const offers = [1, 2, 3, 4].map(() => {
    const offer = wordOffer(table.game);
    table.play('auto');
    while (table.report.active !== 'Orc') table.play('next');
    return offer.replace(/ \(.*/, '');
  });
  expect(offers).toEqual(['Attack Ada', 'Reload', 'Attack Ada', 'Draw or switch']);
});

test('one who is hemmed in by the fallen steps over them, and stands on one only for want of room', () => {
  const table = tableOf(
    'detailed-scale',
    `field 6x3\npaint rock 0,0 to 5,0\npaint rock 0,2 to 5,2\nadd Ada party hp=90 at 0,1\nadd Imp foes hp=5 at 1,1
     add Orc foes hp=90 at 3,1\ndamage Imp 5\ninit Ada 9\ninit Orc 3\nstart`,
  );
  expect(wordOffer(table.game)).toMatch(/^Move to 2,1, then attack Orc/);
  expect(wordOffer(table.play('place Orc 2,1').game)).toMatch(/^Move to 1,1, then attack Orc/);
});
