import { describe, expect, test } from 'vitest';
import type { Table } from '../../support/table';
import { duel, field, scale } from './scenes';

const purposesOf = ({ lastStep }: Table) => lastStep.rolls.map(({ purpose }) => purpose);

describe('a named attack', () => {
  const smiting = (ada = '', ogre = '') =>
    duel(`str=2 primary=club ${ada}`, ogre).play('ability Ada Smite hit="1[W]+1d6 damage"');

  test('has the naturals, the critical hit and the odds of any attack', () => {
    const hp = (options: string) => smiting().play(`use Ada Smite Ogre ${options}`).hp('Ogre');
    expect(['dice 6,1,2,3', 'dice 5', 'mod=50 dice 1', 'dice 20'].map(hp)).toEqual([92, 100, 100, 84]);
    expect(smiting().forecasts('use Ada Smite Ogre')[0].chance).toBe(0.75);
  });

  test('engages its target, and takes the round’s attacks', () => {
    const table = smiting().play('use Ada Smite Ogre dice 2');
    expect(table.objection('attack Ada Ogre')).toBe('Ada has made its attacks this round.');
    expect(table.play('next').objection('engage Ogre Ada')).toContain('is engaged with Ada');
  });

  test('meets a resistance to the weapon’s kind, and a parry that holds its ground', () => {
    const table = smiting('', 'resists=smashing').play('parry Ogre ground\nuse Ada Smite Ogre dice 20');
    expect(table.hp('Ogre')).toBe(96);
  });

  test('reaches a diagonal and no farther, and spends a shot from a bow', () => {
    const at = (tile: string, ada = '') => field(tile, ada).play('ability Ada Smite hit="1[W] damage"');
    expect(at('3,6').attempt('use Ada Smite Ogre')).toBeNull();
    expect(at('4,5').objection('use Ada Smite Ogre')).toContain('2 tiles away');
    const archer = at('20,5').play('set Ada primary=short-bow ammo=2\nuse Ada Smite Ogre');
    expect(archer.sheet('Ada').Ammunition).toBe('1');
  });
});

describe('a round’s attacks', () => {
  test('keep the keys by which their dice are found', () => {
    const table = duel('class=F1 level=5').play('attack Ada Ogre extra=1d4 dice 1,15,2,3,1');
    expect(purposesOf(table)).toEqual(['attack 1', 'reroll 1', 'damage 1', 'extra damage 1', 'attack 2']);
  });

  test('each set off what answers a hit, and stop once that fells the attacker', () => {
    const table = duel('class=F1 level=11 primary-damage=5')
      .play('ability Ogre Spines trigger=struck timing=automatic effect="20 damage"')
      .play('attack Ada Ogre dice 15,15');
    expect({ ada: table.hp('Ada'), ogre: table.hp('Ogre') }).toEqual({ ada: -10, ogre: 90 });
  });

  test('can be turned by a reaction, which takes no option', () => {
    const table = duel('primary-damage=5')
      .play('ability Ogre Ward trigger=is-hit timing=action effect="you gain +5 AC"')
      .play('attack Ada Ogre dice 10 answers use');
    expect(table.hp('Ogre')).toBe(100);
    expect(table.play('next').attempt('attack Ogre Ada')).toBeNull();
  });

  test('gain the modifiers of a passive, and advantage', () => {
    const table = duel().play('ability Ada Drill usage=passive effect="+2 to hit, +1 AC, -3 speed"');
    expect(table.sheet('Ada')).toMatchObject({ 'To hit': '+3', AC: '10', Move: '10 ft' });
    expect(table.forecasts('attack Ada Ogre advantage')[0].chance).toBe(1 - 0.25 ** 2);
  });
});

describe('a named spell or item', () => {
  const BOLT = 'ability Ada Bolt cost=spell uses=1 range=5 effect="7 fire damage"';

  test('takes the round’s option and a free hand', () => {
    expect(duel().play(`${BOLT}\nuse Ada Bolt Ogre`).objection('attack Ada Ogre')).toContain('is a spell');
    expect(duel('primary=club secondary=buckler').play(BOLT).objection('use Ada Bolt Ogre')).toContain(
      'no hand free',
    );
  });

  test('with a casting time, lands in segment 0 of its last round, after a restart too', () => {
    const table = duel()
      .play(`${BOLT} rounds=2\nuse Ada Bolt Ogre\nnext\nnext dice 9,2\nnext\nnext`)
      .reloaded();
    expect(table.hp('Ogre')).toBe(100);
    expect(table.play('next dice 9,2').hp('Ogre')).toBe(93);
    expect(table.objection('use Ada Bolt Ogre')).toContain('is spent');
  });

  test('comes to nothing if its target has left its range', () => {
    const table = field('6,5').play(
      `${BOLT} rounds=1\nuse Ada Bolt Ogre\nplace Ogre 20,5\nnext\nnext\nnext\nnext`,
    );
    expect(table.told).toContain('Ada’s Bolt comes to nothing');
  });

  test('by touch needs a hit on a friend in melee, and sets off nothing of hers', () => {
    const healed = (face: number) =>
      field('3,5', '', 'place Bram 2,6\ndamage Ada 20')
        .play('ability Bram Mend cost=spell touch effect="heal 5"')
        .play('ability Ada Guard trigger=is-hit timing=automatic effect="you heal 9"')
        .play(`next\nnext\nuse Bram Mend Ada dice ${face}`)
        .hp('Ada');
    expect([8, 7].map(healed)).toEqual([15, 10]);
  });

  test('an item can take one attack only', () => {
    const table = duel('class=F1 level=2')
      .play('ability Ada Wand cost=item takes=primary effect="4 damage"\nuse Ada Wand Ogre')
      .play('attack Ada Ogre dice 1');
    expect(purposesOf(table)).toEqual(['attack 1']);
  });

  test('one that is typed gives all its modifiers as one effect', () => {
    expect(duel().play('cast Ada Ada spell=Bless hit=1 ac=2').conditions('Ada')).toHaveLength(1);
  });

  test.each([
    ['rounds=2 effect="heal 1"', 'Only a spell'],
    ['takes=primary effect="heal 1"', 'Only an item'],
    ['touch range=3 effect="heal 1"', 'A touch has no range'],
  ])('%s is refused', (keys, reason) => {
    expect(duel().refusal(`ability Ada Odd ${keys}`)).toContain(reason);
  });
});

test('a save adds its attribute and, by the house, 1 for every three levels', () => {
  const hp = (house: string) =>
    field('4,5', '', `set Ogre level=6 dex=1\n${house}`)
      .play('ability Ada Breath area="cone 3" save=dex dc=14 failed="10 fire damage" saved="half damage"')
      .play('use Ada Breath Ogre dice 11')
      .hp('Ogre');
  expect(['', 'house save-levels 0'].map(hp)).toEqual([95, 90]);
});

test('resistances take any type, and a kind alone goes by the house', () => {
  const hp = (type: string) =>
    scale('add Ogre foes hp=100 resist="fire 5, cold half, piercing" vulnerable="holy double, smashing"')
      .play(`damage Ogre 12 ${type}`)
      .hp('Ogre');
  expect(['fire', 'cold', 'piercing', 'holy', 'smashing'].map(hp)).toEqual([93, 94, 94, 76, 82]);
  expect(scale().refusal('add Ogre foes hp=9 resists=pierceing')).toContain('needs a type');
});

test('concentration ends when its caster drops', () => {
  const table = duel().play('ability Ada Hex cost=spell concentration effect="-2 AC"\nuse Ada Hex Ogre');
  expect(table.sheet('Ogre').AC).toBe('7');
  expect(table.play('damage Ada 30').sheet('Ogre').AC).toBe('9');
});

test('a lair uses its abilities on whomever it names, and spends its counter', () => {
  const table = field('9,5', '', 'add Cave foes lair init=20 counters="tremors 1 a round"')
    .play('ability Cave Rocks spends=tremors attack=+5 hit="6 damage"')
    .play('use Cave Rocks Ada dice 15');
  expect(table.hp('Ada')).toBe(24);
});

test('a turn starts and ends once a round, through a held action and segment 0', () => {
  const table = scale(`add Ada party hp=30 init=9
    add Ogre foes hp=100 init=5
    ability Ada Pulse trigger=turn-starts timing=automatic effect="you gain 1 beats"
    ability Ogre Pulse trigger=turn-starts timing=automatic effect="you gain 1 beats"
    ability Ogre Curse any-time dc=99 effect="-1 AC (save ends)" target=anyone
    start
    use Ogre Curse Ada Ogre dice 1,1`);
  const first = table.game.steps.length;
  table.play('hold Ada\nnext\nresume Ada\nengage Ada Ogre\nnext\ntask Ogre\nnext\nnext\nnext dice 1');
  const told = table.game.steps
    .slice(first)
    .flatMap(({ facts }) => facts.flatMap((fact) => (fact.type === 'told' ? fact.text : [])));
  const round = told.slice(0, told.indexOf('Round 2'));
  expect(round.filter((text) => /save|beats/.test(text))).toEqual([
    'Ada fails to save against Curse',
    'Ogre gains 1 beats',
    'Ogre fails to save against Curse',
  ]);
});

test('a zone acts on whoever starts a turn in it, and a spent breath can recharge', () => {
  const table = field('4,5')
    .play('ability Ada Fumes recharge=5 area="cone 3" zone="3 acid damage"')
    .play('use Ada Fumes Ogre\nnext');
  expect(table.hp('Ogre')).toBe(97);
  expect(table.play('next\nnext dice 9,2,2,5').told).toContain('Ada recharges Fumes');
});
