import { expect, test } from 'vitest';
import { wordOffer } from '#shared/tactics/offer-words';
import { played } from '../support/script';

test('a suggested turn says when it leads into a zone', () => {
  const { game } = played(`campaign craftsmen
    field 12x3
    add Ysolde party hp=90 init=9 at 1,1
    add Ogre foes hp=90 init=1 at 7,1
    ability Ysolde Cinders area="area 3 within 10" zone="1 fire damage" lasts="for 2 rounds"
    start
    use Ysolde Cinders at 4,1
    next`);
  expect(wordOffer(game)).toMatch(/ \(through Cinders\)$/);
});

test.each(['freeform', 'shape-shifter'])('in %s, pausing a fight gives no second attack', (id) => {
  const fight = `campaign ${id}
    add Orc foes hp=90 ${id === 'freeform' ? 'damage=2' : ''} init=19
    add Ada party hp=90 init=1
    start`;
  const aside = 'pause\nadd Rat foes hp=1\nstart\nnext\nunpause';
  expect(wordOffer(played(`${fight}\n${aside}`).game)).toMatch(/attack Ada/i);
  expect(wordOffer(played(`${fight}\nattack Orc Ada\n${aside}`).game)).toBe('Do nothing more');
});
