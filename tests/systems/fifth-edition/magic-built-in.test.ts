import { describe, expect, test } from 'vitest';
import { spellsOf } from '#shared/prep/spells';
import { tableOf } from '../../support/table';
import { ILSE, slots } from './magic-spells';

const fight = (lines = '', edition = '2014') =>
  tableOf(
    '5e',
    `house edition ${edition}\n${ILSE}\nadd Gog foes hp=50 ac=13 attack=5 damage=4 init=10\nadd Mog foes hp=50 init=5\nstart\n${lines}`.trim(),
  );

const ROUND = 'next\nnext\nnext';

describe.each(['2014', '2024'])('the built-in spells under the rules of %s', (edition) => {
  test.each([
    ['Fireball Gog Mog slot=4 dice 14,15,2,2,2,2,2,2,2,2,2', 32],
    ['Magic Missile Gog slot=2 dice 1,2,3,4', 36],
    ['Scorching Ray Gog dice 6,1,1,5,6,2,2', 44],
    ['Eldritch Blast Gog dice 6,4,6,5', 41],
    ['Fire Bolt Gog dice 6,4,5', 41],
    ['Spiritual Weapon Gog slot=4 dice 6,1,2', 43],
    ['Spirit Guardians Gog\nnext dice 1,2,2,2', 44],
    ['Moonbeam Gog slot=3\nnext dice 1,2,2,2', 44],
    ['Hellish Rebuke Gog slot=2 dice 1,2,2,2', 44],
  ])('%s', (spell, hp) => {
    expect(fight(`cast Ilse ${spell}`, edition).hp('Gog')).toBe(hp);
  });

  test('Cure Wounds adds her ability, and a die for each level', () => {
    expect(fight('damage Ilse 20\ncast Ilse Cure Wounds Ilse slot=2 dice 3,4', edition).hp('Ilse')).toBe(51);
  });

  test.each([
    ['another foe', 'next\nnext\ndamage Gog 3', true],
    ['her side', 'damage Gog 3', false],
  ])('Charm Person, after damage from %s', (_whom, lines, lasts) => {
    const played = fight(`cast Ilse Charm Person Gog dice 1,1\n${lines}`, edition);
    expect(played.conditions('Gog').includes('charmed')).toBe(lasts);
  });

  test('Shield turns a hit', () => {
    const played = fight('learn Ilse Shield\nnext\nattack Gog Ilse dice 11', edition);
    expect({ hp: played.hp('Ilse'), slots: slots(played) }).toEqual({ hp: 60, slots: '3,3,2,1,1' });
  });

  test('Hellish Rebuke answers a hit', () => {
    expect(fight('learn Ilse Hellish Rebuke\nnext\nattack Gog Ilse dice 11,1,5,5', edition).hp('Gog')).toBe(
      40,
    );
  });

  test('a mage counters a fireball, and the players are told', () => {
    const played = fight('add Mage foes init=1\ncast Ilse Fireball Gog answers yes', edition);
    expect(played.hp('Gog')).toBe(50);
    expect(played.playersLog.join()).toContain('Counterspell');
  });

  test('Hold Person ends with her concentration', () => {
    const played = fight('cast Ilse Hold Person Gog dice 14', edition);
    expect(played.conditions('Gog')).toContain('paralyzed');
    expect(played.play('damage Ilse 4 dice 9').conditions('Gog')).toEqual([]);
  });

  test('Hideous Laughter leaves its target prone', () => {
    const played = fight('cast Ilse Hideous Laughter Gog dice 1\nstop-concentrating Ilse', edition);
    expect(played.conditions('Gog')).toEqual(['prone']);
  });

  test('Hunter’s Mark moves for no slot', () => {
    const played = fight(`cast Ilse Hunter’s Mark Gog\n${ROUND}\ncast Ilse Hunter's Mark Mog`, edition);
    expect([played.conditions('Gog').length, played.conditions('Mog').length]).toEqual([0, 1]);
    expect(slots(played)).toBe('3,3,2,1,1');
  });

  test('Web holds against her DC', () => {
    const { state } = fight('cast Ilse Web Gog\nnext dice 14', edition);
    expect(state.creatures[1].effects).toMatchObject([{ name: 'restrained', escapeDc: 15 }]);
  });
});

test('every built-in spell can be cast on a map, at a foe, a friend or nobody', () => {
  const played = tableOf(
    '5e',
    'field 20x20\nadd Ilse party hp=900 at 5,5\nadd Odo party hp=900 at 5,6\nadd Gog foes hp=900 at 6,5',
  );
  const refused = spellsOf(played.game).filter(({ name }) => {
    const isCast = ['Gog', 'Odo', ''].some((target) => !played.attempt(`cast Ilse "${name}" ${target}`));
    if (isCast) played.play('undo');
    return !isCast;
  });
  expect(refused.map(({ name }) => name)).toEqual([]);
});
