import { describe, expect, test } from 'vitest';
import { acOf } from '#shared/systems/fifth-edition/rolls/d20';
import type { Table } from '../../support/table';
import { A_MINUTE, printed, tableWith } from './spells-printed';

/** Her spell save DC is 15, and her spell attack +7. */
const ILSE = 'add Ilse party hp=60 ac=12 dex=14 level=5 int=18 casting=int attack=5 damage=1d8 init=20';
const GOG = 'add Gog foes hp=90 ac=10 attack=5 damage=1d8 init=10';
const FIGHT = `${ILSE}\n${GOG}\nstart`;
const ON_A_MAP = `field 24x16\n${ILSE} at 2,5\n${GOG} at 3,5\nadd Mog foes hp=90 ac=10 init=5 at 13,5\nstart`;

const thrown = (table: Table) => table.lastStep.rolls.map(({ sides }) => sides).join();
const failOr = (what: string) =>
  `One creature within range must succeed on a Wisdom saving throw or ${what}.`;
const REPEATS = 'At the end of each of its turns, the target makes a Wisdom saving throw.';

describe('damage that comes later', () => {
  test('is dealt once, as the target’s next turn ends, and grows with the slot', () => {
    const spell = printed(failOr('take 1d4 acid damage and 1d4 acid damage at the end of its next turn'), {
      higher: 'All the damage increases by 1d4 for each slot level above 1st.',
    });
    const table = tableWith(spell, `${FIGHT}\ncast Ilse Trial Gog slot=2 dice 1,2,2\nnext`);
    expect(table.hp('Gog')).toBe(86);
    expect(table.play('next dice 3,3').hp('Gog')).toBe(80);
    table.nextTurns(2);
    expect(table.hp('Gog')).toBe(80);
  });

  test('follows each failed save, until one succeeds', () => {
    const text = `${failOr('be frightened for the duration')} ${REPEATS} On a failed save, it takes 1d10 psychic damage. On a successful save, the spell ends.`;
    const table = tableWith(
      printed(text, A_MINUTE),
      `${FIGHT}\ncast Ilse Trial Gog dice 1\nnext\nnext dice 1,7`,
    );
    expect(table.hp('Gog')).toBe(83);
    table.play('next\nnext dice 20');
    expect({ hp: table.hp('Gog'), conditions: table.conditions('Gog') }).toEqual({ hp: 83, conditions: [] });
  });
});

describe('how a save is made', () => {
  test.each([
    ['Undead have disadvantage on this saving throw.', 'undead', '20,20'],
    ['Undead have disadvantage on this saving throw.', 'beast', '20'],
    ['It does so with Advantage if you are fighting it.', 'beast', '20,20'],
  ])('“%s”, for a creature of the type %s', (manner, type, dice) => {
    const table = tableWith(
      printed(`${failOr('fall prone')} ${manner}`),
      `${ILSE}\n${GOG} type=${type}\nstart\ncast Ilse Trial Gog`,
    );
    expect(thrown(table)).toBe(dice);
  });

  test('one that fails by its kind does so on any roll', () => {
    const spell = printed(`${failOr('fall prone')} An Ooze automatically fails the save.`);
    expect(
      tableWith(spell, `${ILSE}\n${GOG} type=ooze\ncast Ilse Trial Gog dice 20`).conditions('Gog'),
    ).toEqual(['prone']);
  });

  test.each([
    ['A creature with an Intelligence score of 4 or less isn’t affected.', 'int=4'],
    ['Creatures that can’t be charmed are immune to this spell.', 'immune=charmed'],
  ])('“%s”', (spared, sheet) => {
    const table = tableWith(
      printed(`${failOr('fall prone')} ${spared}`),
      `${ILSE}\n${GOG} ${sheet}\ncast Ilse Trial Gog`,
    );
    expect(table.told).toContain('Trial does nothing to Gog');
  });

  test('damage brings one with advantage, and the target stays down until it saves', () => {
    const text = `${failOr('be incapacitated and unable to stand up for the duration')} At the end of each of its turns and each time it takes damage, it makes another Wisdom saving throw. It has Advantage on the save if the save is triggered by damage. On a success, the spell ends.`;
    const table = tableWith(printed(text, A_MINUTE), `${FIGHT}\ncast Ilse Trial Gog dice 1`);
    expect(table.conditions('Gog')).toContain('prone');
    expect(table.play('damage Gog 1 dice 1,20').conditions('Gog')).toEqual(['prone']);
  });
});

describe('what a spell gives', () => {
  test('the caster chooses among conditions, and the first is the usual one', () => {
    const spell = printed(failOr('have the Poisoned or Deafened condition (your choice) for the duration'), {
      duration: '1 minute',
    });
    const after = (choice: string) =>
      tableWith(spell, `${FIGHT}\ncast Ilse Trial Gog ${choice} dice 1`).conditions('Gog');
    expect({ usual: after(''), chosen: after('choice=deafened') }).toEqual({
      usual: ['poisoned'],
      chosen: ['deafened'],
    });
  });

  test('hit points and temporary ones come as each turn starts', () => {
    const text =
      'A creature you touch regains 2 hit points at the start of each of its turns. It gains temporary hit points equal to your spellcasting ability modifier at the start of each of its turns.';
    const table = tableWith(
      printed(text, { duration: '1 hour' }),
      `${FIGHT}\ndamage Ilse 10\ncast Ilse Trial Ilse\nnext\nnext`,
    );
    expect(table.state.creatures.find(({ name }) => name === 'Ilse')).toMatchObject({ hp: 52, tempHp: 4 });
  });

  test.each([
    ['The target’s base AC becomes 13 plus its Dexterity modifier.', 15],
    ['The target’s AC can’t be less than 16.', 16],
    ['The target’s AC can’t be less than 11.', 12],
  ])('“%s”', (text, ac) => {
    const { state } = tableWith(printed(text, { duration: '1 hour' }), `${ILSE}\ncast Ilse Trial Ilse`);
    expect(acOf(state.creatures[0] as Parameters<typeof acOf>[0])).toBe(ac);
  });

  test('haste leaves its target lethargic for one turn', () => {
    const table = tableWith(
      printed(''),
      `${FIGHT}\ncast Ilse Haste Ilse\nstop-concentrating Ilse\nnext\nnext`,
    );
    expect(table.objection('attack Ilse Gog')).toBe('Ilse is incapacitated.');
    table.nextTurns(2);
    expect(table.conditions('Ilse')).toEqual([]);
  });

  test('casting ends an invisibility that attacking would', () => {
    const table = tableWith(printed(''), `${ILSE}\ncast Ilse Invisibility Ilse\ncast Ilse Cure Wounds Ilse`);
    expect(table.conditions('Ilse')).toEqual([]);
  });

  test('a stupor is ended by waking', () => {
    const table = tableWith(
      printed(''),
      `${ILSE}\n${GOG}\nadd Mog foes hp=9\ncast Ilse Hypnotic Pattern Gog dice 1\nwake Mog Gog`,
    );
    expect(table.conditions('Gog')).toEqual([]);
  });

  test('one that is revealed gains nothing from being invisible', () => {
    const spell = printed('You point at a creature within range. It can’t become invisible.', {
      duration: '1 minute',
    });
    const table = tableWith(
      spell,
      `${ILSE}\n${GOG}\ncondition Gog invisible\ncast Ilse Trial Gog\nattack Ilse Gog dice 1`,
    );
    expect(thrown(table)).toBe('20');
  });

  test.each([
    [
      'it can’t make opportunity attacks for 1 minute',
      'opportunity Gog Ilse',
      'Gog can make no opportunity attacks.',
    ],
    [
      'it can’t take an action or a bonus action for 1 minute',
      'attack Gog Ilse',
      'Gog can take no action or bonus action.',
    ],
    [
      'it must use its reaction, if available, to move as far away from you as it can',
      'opportunity Gog Ilse',
      'Gog has no reaction until its next turn.',
    ],
  ])('“%s”', (what, line, objection) => {
    const table = tableWith(printed(failOr(what)), `${FIGHT}\ncast Ilse Trial Gog dice 1`);
    if (line.startsWith('attack')) table.play('next');
    expect(table.objection(line)).toBe(objection);
  });

  test('a failed save can break concentration', () => {
    const table = tableWith(
      printed(failOr('lose concentration')),
      `${ILSE}\n${GOG}\ncast Gog Bless Gog\ncast Ilse Trial Gog dice 1,1`,
    );
    expect(table.conditions('Gog')).toEqual([]);
  });
});

describe('how a spell is cast', () => {
  test('one that waits rolls nothing until it is used again', () => {
    const text =
      'A whip of frost appears in your hand. As an action, you can make a melee spell attack with the whip. On a hit, the target takes 1d6 cold damage.';
    const table = tableWith(
      printed(text, { ...A_MINUTE, castingTime: '1 bonus action', range: 'Self' }),
      `${FIGHT}\ncast Ilse Trial`,
    );
    expect(thrown(table)).toBe('');
    expect(table.play('cast Ilse Trial Gog dice 10,5').hp('Gog')).toBe(85);
  });

  test('targets that must stand together', () => {
    const table = tableWith(printed(''), ON_A_MAP);
    expect(table.objection('cast Ilse Chain Lightning Gog Mog')).toBe('Mog is more than 30 feet from Gog.');
  });

  test('a spell on a critical hit has its dice doubled', () => {
    const smite = 'ability Ilse Sear spell=1 cost=bonus trigger=hits effect="2d6 fire damage"';
    const table = tableWith(
      printed(''),
      `${ILSE}\n${GOG}\n${smite}\nstart\nattack Ilse Gog dice 20,1,1,2,2,2,2`,
      '2024',
    );
    expect(table.hp('Gog')).toBe(80);
  });
});

describe('zones', () => {
  test('a cloud hides those in it, and drifts away from its maker', () => {
    const text =
      'Smoke fills a 5-foot-radius sphere within range. Its area is heavily obscured. The smoke moves 10 feet away from you at the start of each of your turns.';
    const table = tableWith(printed(text, A_MINUTE), `${ON_A_MAP}\ncast Ilse Trial at 11,5`);
    expect(table.conditions('Mog')).toEqual([]);
    table.nextTurns(3);
    expect(table.conditions('Mog')).toEqual(['heavily obscured']);
    table.play('cast Ilse Fire Bolt Mog');
    expect(table.breakdown.join()).toContain('Mog is heavily obscured');
  });

  test('silence stops a spell that must be spoken', () => {
    const table = tableWith(printed(''), `${ON_A_MAP}\ncast Ilse Silence at 13,5\nnext\nnext`);
    expect(table.objection('cast Mog Fire Bolt Ilse')).toBe('Mog is silenced, and Fire Bolt must be spoken.');
  });
});
