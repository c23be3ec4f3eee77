import { describe, expect, test } from 'vitest';
import { duel, skirmish } from '../../support/scenes';
import { craftsmen } from '../../support/table';

describe('lifting', () => {
  test.each([
    [102, 'in one hand', []],
    [103, 'in both hands', []],
    [215, 'in both hands', []],
    [216, 'in both hands', ['slowed']],
    [265, 'in both hands', ['slowed']],
  ])('Strength 6 lifts %i pounds %s', (pounds, how, conditions) => {
    const table = duel().play(`lift Maren pounds=${pounds}`);
    expect([table.told[1], table.conditions('Maren')]).toEqual([
      `Maren lifts ${pounds} pounds ${how}`,
      conditions,
    ]);
  });

  test('and no more than 265', () => {
    expect(duel().objection('lift Maren pounds=266')).toContain('at most 265');
  });
});

describe('throwing', () => {
  test.each([
    ['light', 10, 12, 10],
    ['medium', 9, 17, 18],
    ['heavy', 7, 14, 18],
  ])('with Strength 6 and Dexterity 2, a %s object flies %i tiles', (heft, range, total, damage) => {
    const table = skirmish(`set Maren dex=2\nplace Ogre ${6 + range},5`);
    expect(table.objection(`throw Maren Ogre ${heft}`)).toContain(`reaches ${range}.`);
    table.play(`place Ogre ${5 + range},5\nthrow Maren Ogre ${heft} dice 4,4,2`);
    expect([table.total, table.hp('Ogre'), table.conditions('Ogre')]).toEqual([
      total,
      100 - damage,
      heft === 'heavy' ? ['prone'] : [],
    ]);
  });

  test('what would slow its carrier cannot be thrown', () => {
    expect(duel().objection('throw Maren Ogre pounds=216')).toContain('at most 215');
  });

  test('a large object attacks all beneath it, and those who can shift clear', () => {
    const table = skirmish(
      'place Ogre 9,5\nadd Imp foes hp=50 at 10,6\ncondition Imp slowed\nthrow Maren heavy bulk=2 at 9,5 dice 2,3,5,4',
    );
    expect([table.hp('Ogre'), table.hp('Imp'), table.at('Ogre'), table.at('Imp')]).toEqual([
      90,
      40,
      '8,4',
      '10,6',
    ]);
  });
});

describe('charging', () => {
  test('covers speed + 2 and attacks, for one standard action', () => {
    const table = skirmish('place Ogre 14,5\ncharge Maren Ogre dice 2,3,5,4');
    expect([table.at('Maren'), table.hp('Ogre'), table.report.actionsLeft]).toEqual([
      '13,5',
      92,
      ['move', 'minor'],
    ]);
    expect(skirmish('place Ogre 15,5').objection('charge Maren Ogre')).toContain('has 8');
  });

  test('can end in a trip', () => {
    expect(skirmish('place Ogre 9,5\ncharge Maren Ogre then=trip dice 2,3,5').conditions('Ogre')).toEqual([
      'prone',
    ]);
  });

  test('provokes on the way', () => {
    expect(skirmish('add Imp foes at 0,5\ncharge Maren Imp').answers).toEqual(['attack']);
  });
});

describe('stealth', () => {
  const hidden = () => skirmish('set Maren dex=4\ncondition Maren stealthed');

  test.each([
    ['4', ['stealthed']],
    ['5', []],
    ['5 stealth=1', ['stealthed']],
  ])('Dexterity 4 moves on a d10 of %s', (roll, conditions) => {
    const [die, option = ''] = roll.split(' ');
    expect(hidden().play(`move Maren to 2,5 ${option} dice ${die}`).conditions('Maren')).toEqual(conditions);
  });

  test('an attack has advantage, and then risks notice', () => {
    const table = hidden().play('attack Maren Ogre dice 2,3,5,4,9');
    expect([table.total, table.conditions('Maren')]).toEqual([18, []]);
    expect(table.lastStep.facts.findLast(({ type }) => type === 'rolled')).toMatchObject({
      roll: { total: -5 },
      test: { target: 0, outcome: 'failure' },
    });
  });

  test('a whole turn out of sight regains it, unless a roll fails', () => {
    expect(skirmish().objection('sneak Maren')).toBe('Ogre can see Maren.');
    expect(skirmish('wall 6,0 6,20\nsneak Maren\nnext').conditions('Maren')).toEqual(['stealthed']);
    expect(
      skirmish('wall 6,0 6,20\nsneak Maren\nmove Maren to 4,5 dice 9\nnext').conditions('Maren'),
    ).toEqual([]);
  });
});

describe('acrobatics, climbing and falling', () => {
  const nimble = (lines: string) =>
    skirmish(`place Ogre 19,19\nset Maren dex=3 weapon=1d6,dextrous,level2\n${lines}`);

  test.each([
    [5, '8,5'],
    [6, '5,5'],
  ])('base Dexterity 3 and a 10, against difficulty %i, end at %s', (difficulty, at) => {
    expect(
      nimble(`paint chasm 6,0 to 7,19\nacrobatics Maren difficulty=${difficulty} to 8,5 dice 2,3,5`).at(
        'Maren',
      ),
    ).toBe(at);
  });

  test.each([
    [3, 2],
    [-9, 5],
  ])('a climb at difficulty %i goes %i tiles', (difficulty, tiles) => {
    const climb = (x: number) =>
      nimble('height 5 6,0 to 19,9').attempt(
        `climb Maren difficulty=${difficulty} dice 2,3,5 answers ${x},5`,
      );
    expect([climb(5 + tiles), climb(6 + tiles)?.kind]).toEqual([null, 'refusal']);
  });

  test('a failed climb is a fall, and leaves the climber prone', () => {
    const table = nimble('climb Maren difficulty=9 damage=4 dice 2,3,5');
    expect([table.hp('Maren'), table.conditions('Maren')]).toEqual([23, ['prone']]);
  });

  test.each([
    [5, 100],
    [10, 97],
    [25, 91],
  ])('by the campaign’s table, a fall of %i feet leaves %i HP', (feet, hp) => {
    expect(duel().play(`house fall-table 10: 3, 20: 9\nfall Ogre feet=${feet}`).hp('Ogre')).toBe(hp);
  });
});

describe('misdirection', () => {
  const disarmed = (lines = '') => skirmish(`disarm Maren Ogre dice 2,3,5,5\n${lines}`);

  test('Disarm drops the weapon on a free tile, and its owner must go and get it', () => {
    const table = disarmed('next');
    expect([table.state.looseItems[0].at, table.sheet('Ogre').Damage]).toEqual([{ x: 5, y: 6 }, '1d4']);
    expect(table.objection('retrieve Ogre')).toContain('must stand on 5,6');
    table.play('shift Ogre to 5,6\nretrieve Ogre');
    expect([table.answers, table.sheet('Ogre').Damage, table.report.actionsLeft]).toEqual([
      ['attack'],
      '1d6',
      ['standard'],
    ]);
  });

  test('another can carry it, pass it on, and drops it when hurt', () => {
    const carried = () => disarmed('move Maren to 5,6\nretrieve Maren');
    expect(carried().play('pass Maren Ogre').sheet('Ogre').Damage).toBe('1d6');
    expect(carried().state.looseItems[0].at).toBeNull();
    expect(carried().play('damage Maren 1').told).toContain('Maren drops Ogre’s weapon');
  });

  test('weapons go back to their owners after the fight', () => {
    expect(disarmed('end').sheet('Ogre').Damage).toBe('1d6');
  });

  test('Sap dazes until the end of your next turn, and the stumble provokes all but you', () => {
    const table = skirmish('add Ally party init=1 weapon=1d6 at 7,5\nsap Maren Ogre dice 2,3,5,1 answers no');
    expect([table.at('Ogre'), table.answers]).toEqual(['5,4', ['no']]);
    expect(table.play('next\nnext\nnext').conditions('Ogre')).toEqual(['dazed']);
    expect(table.play('next').conditions('Ogre')).toEqual([]);
  });

  test('Feint gives advantage for this turn, once a fight', () => {
    const table = skirmish('feint Maren Ogre dice 2,3,5');
    expect(table.play('attack Maren Ogre dice 2,3,5').total).toBe(18);
    expect(table.play('next\nnext\nattack Maren Ogre dice 2,3,5').total).toBe(16);
    expect(table.objection('feint Maren Ogre')).toContain('spent until the next fight');
  });
});

describe('First Aid', () => {
  const aided = () =>
    skirmish('set Maren dex=2 int=1\nadd Ally party init=1 at 5,6\ndamage Ally 10\naid Maren Ally dice 4');

  test('heals Cunning + 1d6, and exposes both until the healer’s next turn', () => {
    const table = aided();
    expect([table.hp('Ally'), table.conditions('Ally'), table.conditions('Maren')]).toEqual([
      12,
      ['exposed'],
      ['exposed'],
    ]);
    expect(table.play('next\nattack Ogre Maren dice 2,3,5,1').total).toBe(12);
    expect(table.play('next\nnext').conditions('Ally')).toEqual([]);
  });

  test('is for each ally once a fight', () => {
    const table = aided().play('next\nnext\nnext');
    expect(table.objection('aid Maren Ally')).toContain('already had First Aid');
    expect(table.objection('aid Maren Ogre')).toContain('not Maren’s ally');
  });
});

test('Insight is a minor action the first time, and then a move', () => {
  const table = duel().play('insight Maren difficulty=2 dice 2,3,5');
  expect([table.report.actionsLeft, table.told.at(-1)]).toEqual([
    ['standard', 'move'],
    'Insight: Whatever is hidden there is revealed',
  ]);
  expect(table.play('next\nnext\ninsight Maren difficulty=2').report.actionsLeft).toEqual([
    'standard',
    'minor',
  ]);
});

test('a coup de grâce needs a helpless foe and a melee weapon, and deals triple with no roll to hit', () => {
  const table = skirmish();
  expect(table.objection('coup Maren Ogre')).toBe('Ogre is not helpless.');
  expect(table.play('condition Ogre helpless\ncoup Maren Ogre dice 4').hp('Ogre')).toBe(72);
  expect(table.play('undo\nset Maren range=9').objection('coup Maren Ogre')).toContain(
    'needs a melee weapon',
  );
});

test('an improvised attack is written on the spot', () => {
  const table = skirmish(
    'improvise Maren Ogre attack=strength vs=fortitude hit="2d6 damage, push 1" dice 2,3,5,1,2',
  );
  expect([table.hp('Ogre'), table.at('Ogre')]).toEqual([91, '7,5']);
});

describe('outside a fight', () => {
  test('First Aid afterwards leaves nothing behind for the next one', () => {
    const table = duel().play(
      'damage Maren 9\nend\naid Maren Maren dice 4\nnew\nadd Imp foes init=1\ninit Maren 9\nstart',
    );
    expect([table.hp('Maren'), table.conditions('Maren')]).toEqual([22, []]);
    expect(table.play('aid Maren Maren dice 1').hp('Maren')).toBe(23);
  });

  test('sneaking beforehand makes one stealthed at once', () => {
    expect(craftsmen('add Maren party\nsneak Maren').conditions('Maren')).toEqual(['stealthed']);
  });
});

describe('house defaults', () => {
  test('a general ability’s action, reach and roll can be changed, and the past stands', () => {
    const table = skirmish(
      'trip Maren Ogre dice 2,3,5\nhouse trip-cost minor\nhouse trip-range 3\nhouse trip-attack none\nhouse trip-vs armor',
    );
    expect(table.reloaded().total).toBe(16);
    table.play('clear Ogre prone\nplace Ogre 8,5\ntrip Maren Ogre dice 2,3,5');
    expect([table.report.lastRoll?.margin, table.report.actionsLeft]).toEqual([5, ['move']]);
  });

  test('a critical miss can be given a penalty, and have it taken away', () => {
    const table = duel().play('house critical-miss prone, 2 true damage\nattack Maren Ogre dice 1,1,1');
    expect([table.hp('Maren'), table.conditions('Maren')]).toEqual([25, ['prone']]);
    expect(table.play('undo\nhouse critical-miss ""\nattack Maren Ogre dice 1,1,1').hp('Maren')).toBe(27);
  });

  test.each(['critical-miss explode', 'fall-table far', 'trip-cost swift'])(
    '“house %s” is refused',
    (rule) => {
      expect(duel().refusal(`house ${rule}`)).toContain(rule.split(' ')[1]);
    },
  );
});
