import { expect, test } from 'vitest';
import { wordOffer } from '#shared/tactics/offer-words';
import { tableOf } from '../../support/table';

const fight = (lines: string) =>
  tableOf(
    'soterion',
    `field 9x9\nadd Ada party hp=90 defense=4 at 4,4\n${lines}\ninit Ada 5\ninit Orc 30\nstart`,
  );

test('a foe goes round to the rear of a hero whom its ally keeps busy, and not in a duel', () => {
  const orc = 'add Orc foes hp=9 attack=20 at 5,5';
  expect(wordOffer(fight(orc).game)).toMatch(/^Attack Ada/);
  const table = fight(`add Imp foes hp=9 init=1 at 5,4\n${orc}`).play('auto');
  expect(table.at('Orc')).toMatch(/^3,/);
});

test('a second attack that comes next is part of the turn', () => {
  const table = fight('add Orc foes hp=9 attack=8 second=6 at 5,4');
  expect(wordOffer(table.game)).toMatch(/^Attack Ada \([\d.]+%\), then attack Ada \([\d.]+%\)$/);
  expect(table.play('auto').turn).toBe('1 Ada');
});

test('the surprised are backstabbed', () => {
  const table = fight('add Orc foes hp=9 attack=5 backstab=5 at 6,4\nsurprise Ada');
  expect(wordOffer(table.game)).toMatch(/^Move to 3,\d, then backstab Ada/);
});

test('a hero gives First Aid once a friend is near death', () => {
  const table = fight('add Bram party hp=5 health=10 init=1 at 3,4\nadd Orc foes hp=9 at 5,4');
  expect(wordOffer(table.play('next\ndamage Bram 16').game)).toMatch(/attack Orc/i);
  expect(wordOffer(table.play('damage Bram 5').game)).toMatch(/^First aid Bram/);
});
