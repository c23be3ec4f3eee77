import { describe, expect, test } from 'vitest';
import { xpToReach } from '#shared/systems/soterion/experience';
import { adaWith } from './scenes';

describe('experience', () => {
  test('by the stated rule level 2 takes 300, level 3 takes 900 and level 22 takes 69,300', () => {
    expect([1, 2, 3, 22, 23].map((level) => xpToReach(level, {}))).toEqual([0, 300, 900, 69_300, 75_900]);
  });

  test('the book’s six later figures are a level off, which the steeper table follows', () => {
    const figures = [3000, 4500, 36_000, 40_800, 45_900, 75_900];
    expect([5, 6, 16, 17, 18, 23].map((level) => xpToReach(level, {}))).toEqual(figures);
    expect([4, 5, 15, 16, 17, 22].map((level) => xpToReach(level, { 'steeper-levels': true }))).toEqual(
      figures,
    );
  });

  test('an award brings levels, and each level its skill points', () => {
    const table = adaWith('points-per-level=12').play('award party xp=299');
    expect(table.told).toEqual(['Ada gains 299 experience']);
    table.play('award party xp=2701');
    expect([table.told[1], table.sheet('Ada')['Skill points']]).toEqual(['Ada reaches level 5', '42']);
  });

  test('a level that was typed counts as its experience', () => {
    expect(adaWith('level=3').play('award Ada xp=50').sheet('Ada').Experience).toBe('950');
  });
});

describe('the book’s commoner who turns warrior and back', () => {
  const warrior = () =>
    adaWith('subclass-skills=Craft').play(
      `house steeper-levels on
       award Ada xp=3000
       join Ada guild=Warrior guild-skills="Bash Door" guild-only="Second Attack"`,
    );
  const returned = () => warrior().play('award Ada xp=31500\njoin Ada guild=Commoner guild-skills=Craft');
  const costOf = (table: ReturnType<typeof warrior>, skill: string) =>
    table.play(`train Ada ${skill} ranks=2`).logEntries[0].aside;

  test('the first guild places him at level 5', () => {
    expect(warrior().sheet('Ada')).toMatchObject({
      Experience: '4,500',
      Commoner: '4',
      'Warrior guild': '1',
    });
  });

  test('level 15 is 4 and 11, and he is a warrior until level 16', () => {
    const table = returned();
    expect(table.sheet('Ada')).toMatchObject({
      Experience: '36,000',
      Commoner: '4',
      'Warrior guild': '11',
      'Next level': '40,800',
    });
    expect([costOf(table, 'bash'), costOf(table, 'craft')]).toEqual([
      '2 points, class skill',
      '4 points, cross-class',
    ]);
  });

  test('from level 16 his old skills cost double, and those of warriors alone are closed', () => {
    const table = returned().play('award Ada xp=4800');
    expect(table.sheet('Ada')).toMatchObject({
      'Warrior guild': '11',
      'Commoner guild': '1',
      'Next level': '45,900',
    });
    expect(['bash', 'craft', 'defense'].map((skill) => costOf(table, skill))).toEqual([
      '4 points, cross-class',
      '2 points, class skill',
      '2 points, class skill',
    ]);
    expect(table.objection('train Ada second')).toBe(
      'Second Attack is taught only in the Warrior guild, which Ada has left.',
    );
  });
});

test('a guild comes after level 4', () => {
  expect(adaWith().objection('join Ada guild=Warrior')).toBe(
    'Ada is level 1, and guilds come after level 4.',
  );
});

test('training takes points, heeds a primary skill, and raises the DM’s own skills too', () => {
  const table = adaWith('points=5 attack=3').play('ability Ada Climb rank=2\ntrain Ada own=climb ranks=2');
  expect(table.sheet('Ada')).toMatchObject({ Climb: '4', 'Skill points': '1' });
  expect(['balance', 'second ranks=2'].map((what) => table.objection(`train Ada ${what}`))).toEqual([
    'That takes 2 skill points, and Ada has 1.',
    'Second Attack can be at most 1 until its primary skill is higher.',
  ]);
});

describe('quick play', () => {
  const CREATE = 'create Ada ag=24 madx=8 health=16 kng=10 lng=10 cg=12 pl=8 pb=8';
  const made = () =>
    adaWith().play(
      `${CREATE} guild=Warden guild-skills="Second Attack, Third Attack, Bluff" subclass-skills="Bluff, Appraise" level=7 dice 5,6,7`,
    );

  test('96 points buy eight attributes, Physical Strength is rolled, and the purse holds 2,000 Drachma', () => {
    expect(made().sheet('Ada')).toMatchObject({
      Agility: '24',
      'Physical Strength': '18',
      Core: '16 / 16',
      Drachma: '2,000',
    });
  });

  test.each([
    ['ag=13', 'That is 97 points, and quick play gives 96.'],
    ['ag=25 pb=1 pl=1', 'Agility must be from 1 to 24 in quick play.'],
    ['languages="Hill, Harbour"', 'The Knowledge modifier limits languages to 1.'],
  ])('“%s” breaks a rule', (keys, reason) => {
    expect(adaWith().objection(`create Ada ${keys}`)).toBe(reason);
  });

  test('the book’s Knowledge of 17, a modifier of 2, allows two languages', () => {
    const table = adaWith().play('create Ada kng=17 pb=7 kng-mod=2 ps=30 languages="Hill, Harbour"');
    expect([table.sheet('Ada')['Known languages'], table.lastStep.rolls]).toEqual(['2 of 2', []]);
  });

  test('general and guild skills follow the level, later attacks trail it, and the subclass’s stay at 4', () => {
    const ranks = {
      'Weapon skill': '8',
      Defense: '8',
      Bluff: '8',
      'Second Attack': '6',
      'Third Attack': '4',
      Appraise: '4',
    };
    expect(made().play('award Ada xp=2100').sheet('Ada')).toMatchObject(ranks);
  });

  test('there is no changing guilds, and no training', () => {
    expect(made().objection('join Ada guild=Prowler')).toBe('A quick-play character cannot change guilds.');
    expect(made().objection('train Ada balance')).toContain('spends no skill points');
  });
});
