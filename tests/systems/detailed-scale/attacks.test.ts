import { describe, expect, test } from 'vitest';
import { codeFor, halved, ROUTINES } from '#shared/systems/detailed-scale/tables/attacks';
import type { Table } from '../../support/table';
import { duel, field } from './scenes';

/** Each d20 of the latest step: P for primary, S for secondary and R for a reroll. */
const rollsOf = ({ breakdown }: Table) =>
  breakdown
    .flatMap((line) => /^(P)rimary attack|^(S)econdary attack|^(R)eroll/.exec(line)?.slice(1).join('') ?? [])
    .join('');

test('the table of attacks, row by row as the book prints it', () => {
  const rows =
    'BAAA CBBA CBBA CBBA DCCB DCCB DCCB EDCB EDCB EDCB FEDC FEDC GFDC GFDC HGDC HGED JGED JHED KHED KJED KJED'.split(
      ' ',
    );
  expect(
    rows.map((_, at) => (['F1', 'F2', 'C', 'M'] as const).map((kind) => codeFor(kind, at + 1)).join('')),
  ).toEqual(rows);
  expect(rows.map((_, at) => codeFor('R', at + 1))).toEqual(rows.map((row) => row[2]));
});

describe('the codes', () => {
  // A 1 always misses, and a 19 hits for a flat 1, so every die is an attack.
  const attack = (who: string, faces: string) =>
    rollsOf(duel(`${who} primary-damage=1 secondary-damage=1`).play(`attack Ada Ogre dice ${faces}`));

  test.each([
    ['A', 'class=M', '1', 'P'],
    ['B', 'class=F1', '19', 'P'],
    ['B', 'class=F1', '1,19', 'PS'],
    ['C', 'class=F1 level=2', '19,19', 'PS'],
    ['D', 'class=F1 level=5', '1,1,1', 'PRS'],
    ['D', 'class=F1 level=5', '19,1', 'PS'],
    ['E', 'class=F1 level=8', '19,1,1', 'PSR'],
    ['E', 'class=F1 level=8', '1,1,1', 'PRS'],
    ['F', 'class=F1 level=11', '1,1,1', 'PPS'],
    ['G', 'class=F1 level=13', '19,1,1,1', 'PPRS'],
    ['G', 'class=F1 level=13', '19,19,1', 'PPS'],
    ['H', 'class=F1 level=15', '19,19,1,1', 'PPSR'],
    ['J', 'class=F1 level=17', '1,1,1,1', 'PPSS'],
    ['K', 'class=F1 level=19', '19,19,19,1,1', 'PPSSR'],
  ])('%s, as %s, on %s rolls %s', (_code, who, faces, rolls) => {
    expect(attack(who, faces)).toBe(rolls);
  });

  test('halving rounds up, drops secondaries first, and keeps a reroll', () => {
    const counts = Object.values(ROUTINES)
      .map(halved)
      .map(({ primary, secondary, reroll }) => `${primary}${secondary}${reroll ? 'r' : ''}`);
    expect(counts).toEqual(['10', '10', '10', '10r', '10r', '20', '20r', '20r', '20', '20r']);
  });
});

describe('hits and damage', () => {
  test('every modifier counts, to hit and to damage', () => {
    const table = duel('class=M level=4 str=2 primary=longsword primary-magic=3-2-1 expertise=1-1-0');
    table.play(
      'condition Ada prone\nnext\ncast Ogre Ada spell=Blessing hit=1 bonus-damage=2\nnext dice 9,2\nattack Ada Ogre mod=-2 extra=1 dice 2,1,2,3',
    );
    expect([table.total, table.hp('Ogre')]).toEqual([
      2 + 4 + 2 + 1 + 3 + 1 - 2,
      100 - (6 + 2 + 1 + 2 + 2 + 1),
    ]);
  });

  test('meeting the AC hits, a natural 1 misses whatever is added, and the odds say so', () => {
    const hp = (options: string) => duel('primary-damage=5').play(`attack Ada Ogre ${options}`).hp('Ogre');
    expect(['dice 8', 'dice 7', 'mod=50 dice 1'].map(hp)).toEqual([95, 100, 100]);
    expect(
      ['', 'mod=50', 'mod=-50'].map((mod) => duel().forecasts(`attack Ada Ogre ${mod}`)[0].chance),
    ).toEqual([0.65, 0.95, 0.05]);
    expect(duel().play('house mishap "drops it"\nattack Ada Ogre dice 1').told).toContain(
      'Ada’s natural 1: drops it',
    );
  });

  test('a natural 20 does the maximum where 19 would have hit, and is otherwise a plain hit', () => {
    const struck = (ac: number, faces: string) =>
      duel('str=1 primary=greatsword', `natural-ac=${ac - 4}`).play(`attack Ada Ogre dice ${faces}`);
    expect([struck(21, '20').hp('Ogre'), struck(21, '20').logEntries[0].verdict]).toEqual([
      86,
      'Critical hit',
    ]);
    expect([struck(22, '20,3').hp('Ogre'), struck(22, '20,3').logEntries[0].verdict]).toEqual([95, 'Hit']);
  });

  test('a two-handed weapon has a lesser secondary, the two can trade places, and some have none', () => {
    const dice = (ada: string, options = '') =>
      duel(`class=F1 level=2 ${ada}`)
        .play(`attack Ada Ogre hit ${options}`)
        .lastStep.rolls.map(({ sides }) => sides)
        .join(' ');
    expect([
      dice('primary=glaive'),
      dice('primary=glaive', 'swap'),
      dice('primary=pike'),
      dice('primary=rapier secondary=buckler', 'swap'),
    ]).toEqual(['8 8 6', '6 8 8', '6 6 6', '6 10']);
  });

  test('a weapon with no figure in the book asks for one', () => {
    expect(duel('primary=halberd').play('attack Ada Ogre dice 15,7 answers 1d10').hp('Ogre')).toBe(93);
  });

  test('attacks are shared among targets, and one whose target has fallen goes to another', () => {
    const table = duel('class=F1 level=11 primary-damage=5 secondary-damage=2').play(
      'add Imp foes hp=4 init=1\nattack Ada Ogre Imp dice 15,15,15',
    );
    expect([table.hp('Ogre'), table.hp('Imp')]).toEqual([93, -1]);
  });

  test('attacks that are left when the only target falls can go on another, and no more than those', () => {
    const table = duel('class=F1 level=11 primary-damage=5 secondary-damage=2').play(
      'add Imp foes hp=4 init=1\nattack Ada Imp dice 15',
    );
    expect(table.told.at(-1)).toBe('Ada has 2 attacks left for another foe');
    expect([
      rollsOf(table.play('attack Ada Ogre dice 15,15')),
      table.hp('Ogre'),
      table.objection('attack Ada Ogre'),
    ]).toEqual(['PS', 93, 'Ada has made its attacks this round.']);
  });

  test('a kind of damage counts where the weapon has only that, or the attack names it', () => {
    const hp = (weapon: string, type = '') =>
      duel(`primary=${weapon} primary-damage=10`, 'resists=cutting weakness=thrusting')
        .play(`attack Ada Ogre ${type} dice 15`)
        .hp('Ogre');
    expect([hp('broadsword'), hp('longsword'), hp('longsword', 'thrusting')]).toEqual([95, 90, 85]);
    expect(duel('primary=club').refusal('attack Ada Ogre cutting')).toBe('A club does no cutting damage.');
  });

  test('melee needs reach, a round has one action, and 0 HP means what the house says', () => {
    expect(field('5,5').objection('attack Ada Ogre')).toBe('Ogre is out of Ada’s reach.');
    expect(duel().play('attack Ada Ogre').objection('attack Ada Ogre')).toBe(
      'Ada has made its attacks this round.',
    );
    expect([
      duel().play('damage Ogre 100').conditions('Ogre'),
      duel().play('house at-zero dead\ndamage Ogre 100').conditions('Ogre'),
    ]).toEqual([
      ['bloodied', 'down'],
      ['bloodied', 'dead'],
    ]);
  });
});

describe('missiles', () => {
  const shoot = (ada: string, faces = '') =>
    duel(`class=F1 level=17 ${ada}`).play(`attack Ada Ogre ${faces}`);

  test.each([
    ['short-bow', 'PPSS'],
    ['dart', 'PPSS'],
    ['light-crossbow', 'PPSS'],
    ['hand-crossbow', 'PPSS'],
    ['medium-crossbow', 'PP'],
    ['light-sling', 'PP'],
    ['throwing-axe', 'PP'],
    ['heavy-crossbow', 'P'],
  ])('a %s makes %s', (weapon, rolls) => {
    expect(rollsOf(shoot(`primary=${weapon}`))).toBe(rolls);
  });

  test('each attack spends a shot, a reroll does not, and an empty quiver stops them', () => {
    const table = duel('class=F1 level=5 primary=short-bow ammo=3').play('attack Ada Ogre dice 1,1,1');
    expect([rollsOf(table), table.sheet('Ada').Ammunition]).toEqual(['PRS', '1']);
    expect(rollsOf(table.play('next\nnext dice 9,2\nattack Ada Ogre dice 1,1'))).toBe('PR');
    expect(table.play('next\nnext dice 9,2').objection('attack Ada Ogre')).toBe(
      'Ada has no ammunition left.',
    );
  });

  test('they hit by Dexterity; a crossbow adds 1 and its rating, a self bow nothing, and a throw Strength', () => {
    const figures = (ada: string) =>
      Object.values(duel(`str=3 dex=2 ${ada}`).sheet('Ada'))
        .join(' ')
        .match(/\+\d+ \dd\S+/)?.[0];
    expect(
      [
        'primary=long-bow',
        'primary=long-composite-bow rating=3',
        'primary=medium-crossbow',
        'primary=heavy-crossbow rating=8',
        'primary=light-javelin',
      ].map(figures),
    ).toEqual(['+3 3d4', '+3 3d4+3', '+4 2d6+3', '+4 2d6+8', '+3 2d8+3']);
  });

  test.each([
    ['primary=short-bow strength=9', 'Strength of 10'],
    ['primary=short-composite-bow strength=13', 'Strength of 14'],
    ['primary=light-crossbow rating=2 str=1', 'modifier to match'],
    ['primary=medium-crossbow rating=6', '3 to 5, not 6'],
  ])('%s cannot shoot', (ada, reason) => {
    expect(duel(ada).objection('attack Ada Ogre')).toContain(reason);
  });

  test('a heavy crossbow takes a round to reload, with 5 ft of movement and no defensive value', () => {
    const table = duel('primary=heavy-crossbow');
    expect(table.objection('engage Ada Ogre')).toContain('no more than a combat move');
    expect(table.play('attack Ada Ogre\nnext\nnext dice 9,2').objection('attack Ada Ogre')).toContain(
      'reloaded first',
    );
    expect([
      table.sheet('Ada').AC,
      table.play('reload Ada').sheet('Ada').AC,
      table.objection('move Ada pace=sneak'),
    ]).toEqual(['8', '5', expect.stringContaining('1 point')]);
    expect(table.play('next\nnext dice 9,2').attempt('attack Ada Ogre')).toBeNull();
  });
});

describe('spells and items', () => {
  const melee = (ada: string) => field('3,5', '', 'place Bram 2,6\ndamage Ada 20').play(`${ada}\nnext\nnext`);

  test('a touch in melee needs a hit on normal AC, unless the friend is parrying or immobile', () => {
    const healed = (ada: string, faces: string) =>
      melee(ada).play(`touch Bram Ada heal=5 ${faces}`).hp('Ada');
    expect([
      healed('', 'dice 8'),
      healed('', 'dice 7'),
      healed('parry Ada', ''),
      healed('condition Ada immobile', ''),
    ]).toEqual([15, 10, 15, 15]);
    expect(
      field('9,5', '', 'place Bram 2,6\ndamage Ada 20').play('next\nnext\ntouch Bram Ada heal=5').lastStep
        .rolls,
    ).toEqual([]);
  });

  test('one who is unaware must be hit even while parrying, and may lash out', () => {
    const table = melee('parry Ada').play('touch Bram Ada heal=5 unaware dice 8,15,1,1,1');
    expect([table.hp('Ada'), table.hp('Bram')]).toEqual([15, 27]);
  });

  test('a spell needs a free hand, costs no AC, and leaves no attack', () => {
    expect(duel('primary=club secondary=buckler').objection('cast Ada spell=Light')).toContain(
      'no hand free',
    );
    const table = duel().play('cast Ada Ada spell=Shield ac=4 lasts=2');
    expect([table.sheet('Ada').AC, table.objection('attack Ada Ogre')]).toEqual([
      '13',
      'Ada’s action this round is a spell.',
    ]);
  });

  test('an item takes one attack, or all of them', () => {
    const after = (takes: string) =>
      duel('class=F1 level=11').play(`item Ada Ogre what=Wand harm=4 ${takes}`);
    expect([
      rollsOf(after('primary').play('attack Ada Ogre')),
      rollsOf(after('secondary').play('attack Ada Ogre')),
      after('').hp('Ogre'),
    ]).toEqual(['PS', 'PP', 96]);
    expect(after('').objection('attack Ada Ogre')).toContain('has made its attacks');
  });

  test('a switch trades the weapon and its magic for the spare, and goes with a parry but no attack', () => {
    const table = duel('primary=short-bow spare=longsword spare-magic=3-2-1').play('draw Ada parry');
    expect([table.sheet('Ada').Damage, table.sheet('Ada').AC]).toEqual(['3d4+2', '15']);
    expect(duel().play('draw Ada weapon=club').objection('attack Ada Ogre')).toContain('drawing a weapon');
    expect(table.play('end\ndraw Ada').sheet('Ada').Damage).toBe('1d12');
  });
});
