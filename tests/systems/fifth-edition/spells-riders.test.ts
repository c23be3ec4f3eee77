import { describe, expect, test } from 'vitest';
import { playedOf } from '#shared/rules/activity-text/played';
import { tableOf, type Table } from '../../support/table';
import { A_MINUTE, printed, read, tableWith } from './spells-printed';

/** Her spell save DC is 15, and her spell attack +7. */
const ILSE = 'add Ilse party hp=60 ac=12 dex=14 level=5 int=18 casting=int attack=5 damage=1d8 init=20';
const GOG = 'add Gog foes hp=90 ac=10 attack=5 damage=1d8 init=10';
const MOG = 'add Mog foes hp=90 ac=10 init=5';
const fight = (gog = '') => `${ILSE}\n${GOG} ${gog}\nstart`;
const ON_A_MAP = `field 40x16\n${ILSE} at 2,5\n${GOG} at 6,5\n${MOG} at 7,5\nstart`;

const play = (lines: string) => tableOf('5e', 'house edition 2014').play(lines);
const thrown = (table: Table) => table.lastStep.rolls.map(({ sides }) => sides).join();
const dice = (count: number, face: number) => Array(count).fill(face).join();
const ATTACK = 'Make a ranged spell attack against a creature within range.';
const failOr = (what: string) =>
  `One creature within range must succeed on a Wisdom saving throw or ${what}.`;

describe('what goes by the target', () => {
  test.each([
    ['ac=16', '', '20,20,8,8'],
    ['ac=16', 'answers no', '20,8,8'],
    ['ac=16 type=beast', '', '20,8,8'],
  ])('metal armour gives advantage: %s %s', (sheet, answer, rolled) => {
    const gog = `add Gog foes hp=90 init=1 ${sheet}`;
    expect(
      thrown(play(`${ILSE}\n${gog}\ncast Ilse Shocking Grasp Gog dice 15 ${answer}`)).replace(
        /(,8)+/,
        ',8,8',
      ),
    ).toBe(rolled);
  });

  test.each([
    ['', '20,20,8,8,8'],
    ['answers no', '20,8,8,8'],
  ])('the DM says whether a construct is inorganic: “%s”', (answer, rolled) => {
    expect(thrown(play(`${fight('type=construct')}\ncast Ilse Shatter Gog ${answer}`))).toBe(rolled);
  });

  test('a plant takes the most that the dice can give', () => {
    expect(play(`${fight('type=plant')}\ncast Ilse Blight Gog slot=5 dice 1,20`).hp('Gog')).toBe(90 - 72);
    expect(play(`${fight('type=plant')}\ncast Ilse Blight Gog dice 20,20`).hp('Gog')).toBe(90 - 32);
  });

  test('an undead that is chilled has disadvantage against the caster', () => {
    const table = play(`${fight('type=undead')}\ncast Ilse Chill Touch Gog dice 15,1,1\nnext`);
    expect(thrown(table.play('attack Gog Ilse dice 20,1'))).toBe('20,20');
  });

  test.each([
    [20, ['dead']],
    [30, ['blinded', 'deafened', 'stunned']],
    [45, ['deafened']],
    [51, []],
  ])('a word goes by hit points: %i', (hp, conditions) => {
    const table = play(`${ILSE}\nadd Gog foes hp=${hp}\ncast Ilse Divine Word Gog dice 1`);
    expect(table.conditions('Gog').filter((name) => name !== 'incapacitated')).toEqual(conditions);
  });

  test('a kind that is sure to save takes what a success costs', () => {
    const text = `${failOr('fall prone')} On a successful save, it takes 3 cold damage. Oozes automatically succeed on the save.`;
    const table = tableWith(printed(text), `${fight('type=ooze')}\ncast Ilse Trial Gog dice 1`);
    expect([table.hp('Gog'), table.conditions('Gog')]).toEqual([87, []]);
  });
});

describe('damage', () => {
  test('can leave 1 hit point, and lower the maximum until a disease is cured', () => {
    const table = play(`${fight()}\ndamage Gog 70\ncast Ilse Harm Gog dice 1,${dice(14, 2)}`);
    const gog = () => table.state.creatures[1];
    expect(gog()).toMatchObject({ hp: 1, maxHp: 62, life: 'up' });
    table.play('next\ncast Gog Lesser Restoration Gog choice=diseased');
    expect(gog()?.maxHp).toBe(90);
  });

  test('is greater in a storm, also on a success and when the spell is used again', () => {
    const table = play(`${fight()}\ncast Ilse Call Lightning Gog choice=storm dice 20,${dice(4, 5)}`);
    expect(table.hp('Gog')).toBe(80);
    expect(thrown(table.play('next\nnext\ncast Ilse Call Lightning Gog'))).toBe('20,10,10,10,10');
  });

  test('gains a die for each top face, up to the modifier', () => {
    const text = `${ATTACK} On a hit, it takes 1d6 fire damage. If you roll a 6 on a d6 for this spell, you can roll another d6, and add it to the damage. The maximum number of these d6s you can add to the spell’s damage equals your spellcasting ability modifier.`;
    const after = (faces: string) =>
      tableWith(printed(text), `${fight()}\ncast Ilse Trial Gog dice 15,${faces}`);
    expect([after('6,2').hp('Gog'), after(dice(5, 6)).hp('Gog')]).toEqual([82, 60]);
  });

  test('of a smite reveals its target', () => {
    const table = play(`${fight()}\ncast Ilse Branding Smite\nattack Ilse Gog dice 15,1,1,1`);
    expect([table.hp('Gog'), table.conditions('Gog')]).toEqual([87, ['revealed']]);
    expect(table.play('stop-concentrating Ilse').conditions('Gog')).toEqual([]);
  });
});

describe('further targets', () => {
  test('a burst follows a miss, and alone grows with the slot', () => {
    const text = `${ATTACK} On a hit, it takes 1d4 piercing damage. Hit or miss, the seed bursts. The target and each creature within 5 feet of it must succeed on a Dexterity saving throw or take 1d6 acid damage.`;
    const spell = printed(text, {
      higher: 'The acid damage increases by 1d6 for each slot level above 1st.',
    });
    const missed = tableWith(spell, `${ON_A_MAP}\ncast Ilse Trial Gog slot=2 dice 1,1,1,3,3`);
    expect([missed.hp('Gog'), missed.hp('Mog'), missed.hp('Ilse')]).toEqual([84, 84, 60]);
    const hit = tableWith(
      spell,
      `${ILSE}\n${GOG}\n${MOG}\ncast Ilse Trial Gog Mog slot=2 dice 15,4,20,1,3,3`,
    );
    expect([hit.hp('Gog'), hit.hp('Mog')]).toEqual([86, 84]);
  });

  test('matching dice make it leap, once for each level of the slot', () => {
    const text = `${ATTACK} On a hit, it takes 2d6 fire damage. If you roll the same number on two or more of the d6s, the spark leaps to a different target of your choice within 10 feet of the target.`;
    const after = (faces: string) => {
      const table = tableWith(
        printed(text),
        `${ON_A_MAP}\nadd Zog foes hp=90 at 8,5\ncast Ilse Trial Gog dice ${faces}`,
      );
      return ['Gog', 'Mog', 'Zog'].map((name) => table.hp(name));
    };
    expect([after('15,1,2'), after('15,2,2,15,3,3')]).toEqual([
      [87, 90, 90],
      [86, 84, 90],
    ]);
  });

  test('several areas catch a bystander, and nobody twice', () => {
    const crowd = `field 60x5\n${ILSE} at 1,3\n${GOG} at 20,3\n${MOG} at 55,3\nadd Zog foes hp=90 at 56,3`;
    const table = play(
      `${crowd}\nadd Yog foes hp=90 at 57,3\ncast Ilse Meteor Swarm Gog Mog Yog dice 1,1,1,1,${dice(40, 1)}`,
    );
    expect(['Ilse', 'Gog', 'Mog', 'Zog'].map((name) => table.hp(name))).toEqual([60, 50, 50, 50]);
  });

  test('one of several areas can be given by its tile, as the tactics do', () => {
    const table = play(`field 60x5\n${ILSE} at 1,3\n${GOG} at 20,3\n${MOG} at 55,3`);
    const { command } = table.play(`cast Ilse Meteor Swarm Mog dice ${dice(41, 1)}`).lastStep;
    expect(
      table.send({ ...command, dice: undefined, targets: [], tiles: [table.state.creatures[1]?.at] }),
    ).toBeNull();
    expect([table.hp('Gog') < 90, table.hp('Mog')]).toEqual([true, 50]);
  });

  test('cubes that must touch reach only so far', () => {
    const table = play(
      `field 60x5\n${ILSE} at 30,3\n${GOG} at 20,3\n${MOG} at 55,3\nadd Zog foes hp=90 at 26,3`,
    );
    expect(table.objection('cast Ilse Fire Storm Gog Mog')).toMatch(
      /^The 10 areas of Fire Storm cannot catch/,
    );
    table.play(`cast Ilse Fire Storm Gog Zog dice 1,1,${dice(7, 1)}`);
    expect([table.hp('Gog'), table.hp('Zog')]).toEqual([83, 83]);
  });
});

describe('zones', () => {
  test('a sphere that is rolled onto a creature burns it at once', () => {
    const table = play(`${ON_A_MAP}\ncast Ilse Flaming Sphere at 4,9\nnext\nnext\nnext`);
    table.play('cast Ilse Flaming Sphere at 6,5 dice 1,3,3');
    expect([table.hp('Gog'), table.hp('Mog')]).toEqual([84, 90]);
  });

  test('a guardian vanishes once it has dealt 60', () => {
    const table = play(`${ON_A_MAP}\ncast Ilse Guardian of Faith at 6,9`);
    const visit = (name: string, x: number) => table.play(`next\nmove ${name} to ${x},8 dice 1`);
    visit('Gog', 6);
    visit('Mog', 7);
    expect(table.conditions('Ilse')).toEqual(['guardian of faith']);
    table.play('next\nnext\nmove Gog to 6,5\nmove Gog to 6,7 dice 1');
    expect([table.hp('Gog'), table.conditions('Ilse')]).toEqual([50, []]);
  });

  test('one who is held by tentacles takes their damage with no save', () => {
    const table = play(`${fight()}\ncast Ilse Black Tentacles Gog\nnext dice 1,1,1,1\nnext\nnext dice 2,2,2`);
    expect([thrown(table), table.hp('Gog')]).toEqual(['6,6,6', 81]);
  });

  test('sleet breaks concentration', () => {
    const table = play(
      `${ILSE}\n${GOG}\ncast Gog Shield of Faith Gog\nstart\ncast Ilse Sleet Storm Gog\nnext dice 1,20`,
    );
    expect(table.conditions('Gog')).not.toContain('concentrating');
  });
});

describe('how a spell ends', () => {
  test('the banished are beyond reach, and come back', () => {
    const table = play(`${ON_A_MAP}\ncast Ilse Banishment Gog dice 1\nnext\nnext`);
    expect(table.objection('attack Mog Gog')).toBe('Gog is banished.');
    table.play(`cast Mog Shatter at 6,6 dice 1,1,1,1`);
    expect(table.hp('Gog')).toBe(90);
    table.nextTurns(28);
    expect(table.conditions('Gog')).toEqual([]);
  });

  test('one from another plane stays away only after the full minute', () => {
    const banished = () => {
      const table = play(`${fight('type=fiend')}\n${MOG}\ncast Ilse Banishment Gog dice 1`);
      table.nextTurns(29);
      return table;
    };
    expect(banished().play('stop-concentrating Ilse').conditions('Gog')).toEqual([]);
    expect(banished().play('next').conditions('Gog')).toContain('exiled');
  });

  test('three failures turn flesh to stone, and three successes end it', () => {
    const after = (...faces: number[]) => {
      const table = play(`${fight()}\n${MOG}\ncast Ilse Flesh to Stone Gog dice 1`);
      for (const face of faces) table.play(`next\nnext dice ${face}\nnext`);
      return table;
    };
    expect(after(1, 20, 1, 20).conditions('Gog')).toEqual(['restrained']);
    expect(after(1, 20, 20, 20).conditions('Gog')).toEqual([]);
    const stone = after(1, 20, 1, 1);
    expect(stone.conditions('Gog')).toContain('petrified');
    stone.nextTurns(21);
    expect([stone.conditions('Ilse'), stone.conditions('Gog')]).toEqual([[], ['incapacitated', 'petrified']]);
  });

  test('a sickness holds out against a cure', () => {
    const text = `${failOr('have the Poisoned condition')} Whenever the target receives an effect that would end the Poisoned condition, it must succeed on a Wisdom saving throw, or the Poisoned condition doesn’t end on it.`;
    const after = (face: number) =>
      tableWith(
        printed(text, { duration: '1 day' }),
        `${ILSE}\n${GOG}\ncast Ilse Trial Gog dice 1\ncast Gog Lesser Restoration Gog choice=poisoned dice ${face}`,
      ).conditions('Gog');
    expect([after(1), after(20)]).toEqual([['poisoned'], []]);
  });

  test('an action can buy another save', () => {
    const text = `${failOr('be poisoned for the duration')} On each of its turns, it can take an action to repeat the save, ending the spell on itself on a success.`;
    const table = tableWith(
      printed(text, A_MINUTE),
      `${fight()}\ncast Ilse Trial Gog dice 1\nnext\nshake-off Gog dice 1`,
    );
    expect(table.objection('shake-off Gog')).toBe('Gog has no action left.');
    expect(table.play('next\nnext\nshake-off Gog dice 20').conditions('Gog')).toEqual([]);
  });

  test('damage alone brings a save against domination', () => {
    const table = play(`${fight()}\ncast Ilse Dominate Person Gog dice 1,1\nnext\nnext`);
    expect(table.play('damage Gog 1 dice 1').conditions('Gog')).toEqual(['charmed']);
    expect(table.play('damage Gog 1 dice 20').conditions('Gog')).toEqual([]);
  });

  test('another spell ends a trance, and waking does not', () => {
    const table = play(`${ILSE}\n${GOG}\n${MOG}\ncast Ilse Modify Memory Gog dice 1`);
    expect(table.attempt('wake Mog Gog')).not.toBeNull();
    expect(table.play('cast Mog Cure Wounds Gog').conditions('Gog')).toEqual([]);
  });

  test('a hidden sleeper is safe from divination until it is hurt', () => {
    const table = play(`${ILSE}\n${GOG}\n${MOG}\ncast Mog Sequester Gog`);
    expect(table.objection('cast Ilse "Hunter\'s Mark" Gog')).toBe('Gog is hidden from divination.');
    expect(table.play('damage Gog 1').conditions('Gog')).not.toContain('invisible');
  });

  test('the routed only dash, and save once they are out of sight', () => {
    const table = play(`${fight()}\ncast Ilse Fear Gog dice 1\nnext`);
    expect(table.objection('dodge Gog')).toBe('Gog is routed, and must take the Dash action.');
    expect(thrown(table.play('dash Gog\nnext'))).toBe('');
    expect(table.play('condition Gog blinded\nnext\nnext dice 20').conditions('Gog')).toEqual(['blinded']);
  });
});

describe('options under headings', () => {
  test('only the chosen one is played, and one who has saved is safe from that casting', () => {
    const table = play(`${ON_A_MAP}\ncast Ilse Eyebite Gog dice 20\nnext\nnext\nnext\ncast Ilse Eyebite Gog`);
    expect(table.told).toContain('Eyebite does nothing to Gog');
    table.play('next\nnext\nnext\ncast Ilse Eyebite Mog choice=panicked dice 1');
    expect(table.conditions('Mog')).toEqual(['frightened', 'routed']);
    table.play('condition Mog blinded\nnext\nnext\ndash Mog\nmove Mog to 15,5');
    expect(table.conditions('Mog')).toEqual(['blinded']);
  });

  test('an option that is not understood is shown', () => {
    const text = `${failOr('be affected by one of the following effects of your choice for the duration')}\nIll. The target is poisoned.\nOdd. The target must sing. It is stunned.`;
    const spell = read(text, A_MINUTE);
    expect([playedOf(spell), spell.hit]).toMatchObject([
      'part',
      [{ name: 'poisoned', only: 'if chosen ill' }],
    ]);
  });
});

describe('wards and healing', () => {
  test('a shield of flame resists one type and deals the other', () => {
    const table = play(`${fight()}\ncast Ilse Fire Shield choice=chill\nnext\nattack Gog Ilse dice 15,1,4,4`);
    expect([table.hp('Gog'), table.play('damage Ilse 10 fire').hp('Ilse')]).toEqual([82, 54]);
  });

  test.each([
    ['fiend', ['blinded']],
    ['beast', []],
  ])('a holy aura answers the hit of a %s', (type, conditions) => {
    const table = play(`${fight(`type=${type}`)}\ncast Ilse Holy Aura Ilse\nnext`);
    table.play(`attack Gog Ilse dice 15,15,1,${type === 'fiend' ? '1,' : ''}20,20`);
    expect(table.conditions('Gog')).toEqual(conditions);
  });

  test('an aura rouses an ally before its death save', () => {
    const text =
      'An aura spreads from you in a 10-foot Emanation. While in the aura, you and your allies have Resistance to Cold damage. If an ally with 0 Hit Points starts its turn in the aura, that ally regains 2 Hit Points.';
    const table = tableWith(
      printed(text, { ...A_MINUTE, range: 'Self' }),
      `field 20x10\n${ILSE} at 2,5\nadd Bo party hp=9 init=15 at 3,5\n${GOG} at 9,5\nstart\ncast Ilse Trial\ndamage Bo 18 cold\nnext`,
    );
    expect([thrown(table), table.hp('Bo')]).toEqual(['', 2]);
  });

  test('hope makes healing give its most', () => {
    const table = play(`${ILSE}\ndamage Ilse 30\ncast Ilse Beacon of Hope Ilse\ncast Ilse Cure Wounds Ilse`);
    expect(table.hp('Ilse')).toBe(42);
  });

  test('healing is shared by need, or as the DM says', () => {
    const hurt = `${ILSE}\nadd Bo party hp=900\ndamage Ilse 50\ndamage Bo 800\ncast Ilse Mass Heal Ilse Bo`;
    const after = (shares: string) => ['Ilse', 'Bo'].map((name) => play(`${hurt} ${shares}`).hp(name));
    expect([after(''), after('shares=5,695')]).toEqual([
      [60, 750],
      [15, 795],
    ]);
  });

  test('the healed may stand for a reaction', () => {
    const text =
      'A creature you touch regains 5 hit points. If it has the Prone condition, it can use its Reaction to stand up.';
    const table = tableWith(printed(text), `${fight()}\ncondition Ilse prone\ncast Ilse Trial Ilse`);
    expect([table.conditions('Ilse'), table.state.fight.actionsLeft]).toEqual([[], ['bonus']]);
  });

  test('a spell can make Disengage a bonus action', () => {
    const spell = printed('You can take the Disengage action as a Bonus Action for the duration.', {
      ...A_MINUTE,
      range: 'Self',
    });
    expect(tableWith(spell, `${fight()}\ncast Ilse Trial\ndisengage Ilse`).state.fight.actionsLeft).toEqual([
      'reaction',
    ]);
  });
});

describe('the mind', () => {
  test('a score of 1 is felt on its saves, and no spell can be cast', () => {
    const table = play(`${ILSE}\n${GOG} int=14\ncast Ilse Feeblemind Gog dice 1,1,1,1,1`);
    expect(table.attempt('cast Gog Bless Gog')).not.toBeNull();
    expect(table.play('cast Ilse Feeblemind Gog dice 19,1,1,1,1').told.join()).toContain('Gog fails to save');
  });

  test('one who is tracked gains nothing from being invisible', () => {
    const text = `${failOr('take 1 psychic damage')} On a failed save, you always know its location for the duration.`;
    const table = tableWith(
      printed(text, A_MINUTE),
      `${ILSE}\n${GOG}\ncondition Gog invisible\ncast Ilse Trial Gog dice 1`,
    );
    expect(thrown(table.play('attack Ilse Gog dice 1'))).toBe('20');
  });

  test('a sentence on memory is passed over only while it holds no rule', () => {
    const marks = ['It keeps no memory of this.', 'The memory deals 1d6 psychic damage to it each dawn.'].map(
      (more) => playedOf(read(`${failOr('fall prone')} ${more}`)),
    );
    expect(marks).toEqual(['whole', 'part']);
  });
});
