import { describe, expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';

const FLEE = 'move Maren to 2,5';
const BLOW = 'dice 2,3,5,4';

describe('attacks of opportunity', () => {
  test('a step out of a threatened zone offers a basic attack, in the same undo step', () => {
    const table = skirmish();
    const before = table.state;
    expect([table.play(`${FLEE} ${BLOW}`).hp('Maren'), table.at('Maren')]).toEqual([23, '2,5']);
    expect(table.play('undo').state).toEqual(before);
  });

  test('a step within the zone provokes too, and a step into it does not', () => {
    expect(skirmish('move Maren to 5,6').answers).toEqual(['attack']);
    expect(skirmish('place Maren 2,5\nmove Maren to 5,5').answers).toEqual([]);
  });

  test('each foe is asked, and may let it go', () => {
    const table = skirmish(`add Imp foes weapon=1d4 at 6,6\n${FLEE} answers no yes ${BLOW}`);
    expect([table.answers, table.hp('Maren')]).toEqual([['no', 'attack'], 23]);
  });

  test('a foe gets one until its own turn begins', () => {
    const table = skirmish(`move Maren to 5,6 ${BLOW}`);
    expect(table.play('move Maren to 5,5').answers).toEqual([]);
    expect(table.play(`next\nnext\n${FLEE}`).answers).toEqual(['attack']);
  });

  test.each([
    ['set Ogre weapon=unarmed', 0],
    ['set Ogre weapon=unarmed brawler', 1],
    ['set Ogre weapon=1d6,range3', 0],
    ['set Ogre weapon=1d6,range9 offhand=1d4', 1],
    ['set Ogre weapon=1d6,range2', 1],
    ['set Ogre weapon=1d6,range2\nplace Ogre 7,5', 0],
    ['condition Ogre stunned', 0],
    ['condition Maren stealthed', 0],
  ])('after %j, %i is offered', (lines, count) => {
    expect(skirmish(`${lines}\n${FLEE}`).answers).toHaveLength(count);
  });

  test('a blow that fells the mover stops the move', () => {
    expect(skirmish(`set Maren hp=2\n${FLEE} ${BLOW}`).at('Maren')).toBe('5,5');
  });

  test.each([
    [2, []],
    [3, ['attack']],
  ])('an attack of range %i offers %j', (range, answers) => {
    expect(skirmish(`set Maren range=${range}\nattack Maren Ogre`).answers).toEqual(answers);
  });

  test('one who is felled on an ally’s tile falls short of it', () => {
    const table = skirmish('set Maren hp=2\nplace Maren 4,4\nadd Ally party at 5,4');
    expect(table.play(`move Maren to 5,4 5,3 ${BLOW}`).at('Maren')).toBe('4,4');
  });

  test('an archer who is felled first does not shoot', () => {
    expect(skirmish(`set Maren hp=2 range=9\nattack Maren Ogre ${BLOW}`).told).toContain(
      'Maren’s attack comes to nothing',
    );
  });

  test('a passive lets Disarm serve as one', () => {
    const table = skirmish(
      `ability Ogre Snatch usage=passive effect="disarm as an attack of opportunity"\n${FLEE} answers disarm dice 2,3,5`,
    );
    expect(table.state.looseItems.map(({ name }) => name)).toEqual(['Maren’s weapon']);
  });
});

describe('flanking', () => {
  test.each([
    ['weapon=1d6 at 7,5', 18],
    ['weapon=1d6 at 7,4', 18],
    ['weapon=1d6 at 6,4', 16],
    ['weapon=1d6 at 8,5', 16],
    ['weapon=1d6,range9 at 7,5', 16],
    ['at 7,5', 16],
  ])('with an ally of %s, a 10 comes to %i', (ally, total) => {
    expect(skirmish(`add Ally party ${ally}\nattack Maren Ogre ${BLOW}`).total).toBe(total);
  });

  test('says why, and the DM can deny it', () => {
    const table = skirmish('add Ally party weapon=1d6 at 7,5');
    expect(table.play(`attack Maren Ogre ${BLOW}`).breakdown).toContain(
      'Advantage: threatened with Ally: +2',
    );
    expect(table.play(`undo\nattack Maren Ogre advantage=off ${BLOW}`).total).toBe(16);
  });
});

describe('amendment', () => {
  test('an amended step keeps its answers', () => {
    const table = skirmish(`${FLEE} answers no`).amend(`${FLEE} answers no`, 'move Maren to 3,5');
    expect([table.at('Maren'), table.answers, table.hp('Maren')]).toEqual(['3,5', ['no'], 27]);
  });

  test('it keeps them through an amendment that does not need them', () => {
    const table = skirmish(`${FLEE} answers no`).amend(`${FLEE} answers no`, 'shift Maren to 4,5');
    expect(table.amend(`${FLEE} answers no`, FLEE).answers).toEqual(['no']);
  });

  test('new answers replace the old', () => {
    expect(skirmish(`${FLEE} ${BLOW}`).amend(`${FLEE} ${BLOW}`, `${FLEE} answers no`).hp('Maren')).toBe(27);
  });

  test('a step that is re-run keeps its answers', () => {
    expect(
      skirmish(`damage Ogre 1\n${FLEE} answers no`).amend('damage Ogre 1', 'damage Ogre 2').answers,
    ).toEqual(['no']);
  });
});
