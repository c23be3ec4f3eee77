import { describe, expect, test } from 'vitest';
import { noCalls, previewSaves } from '#shared/engine/save-preview';
import { completionsOf } from '#shared/language/complete';
import { parseLine } from '#shared/language/parse';
import { findSpells } from '#shared/prep/spells';
import { abilitiesOn } from '#shared/rules/repertoire';
import { ILSE, slots, thrown, withSpells } from './magic-spells';

const ORCS = `${ILSE}\nadd 2 Brute foes hp=50 ac=13 attack=5 damage=1d8 init=10`;
const EIGHT = '3,3,3,3,3,3,3,3';

describe.each(['2014', '2024'])('casting in %s', (edition) => {
  const table = (lines = '') => withSpells(`${ORCS}\n${lines}`, edition);

  test('takes each save in the order named, then the damage once, against the caster’s DC', () => {
    const played = table(`cast Ilse Great Blaze "Brute 2" "Brute 1" dice 15,14,${EIGHT}`);
    expect({ saved: played.hp('Brute 2'), failed: played.hp('Brute 1') }).toEqual({ saved: 38, failed: 26 });
    expect(slots(played)).toBe('4,3,1,1,1');
  });

  test('spends the lowest slot that is left, and grows with it', () => {
    const played = table(`count Ilse slot-3 0\ncast Ilse "Great Blaze" "Brute 1" dice 1,${EIGHT},3`);
    expect(played.hp('Brute 1')).toBe(23);
    expect(slots(played)).toBe('4,3,0,0,1');
    expect(played.objection('cast Ilse Great Blaze "Brute 2" slot=3')).toBe(
      'Ilse has no slot of level 3 left.',
    );
    expect(played.refusal('cast Ilse Great Blaze "Brute 2" slot=2')).toMatch(/^Slot is/);
    played.play('count Ilse slot-5 0');
    expect(played.objection('cast Ilse Great Blaze "Brute 2"')).toBe(
      'Ilse has no slot of level 3 or higher left.',
    );
  });

  test('counts nothing for a hero who has no slots', () => {
    const played = table(`add Odo party hp=9 ac=10\ncast Odo Great Blaze "Brute 1" slot=4 dice 1,${EIGHT},3`);
    expect(played.hp('Brute 1')).toBe(23);
    expect(played.combatant('Odo').counters).toEqual({});
  });

  test('uses a monster’s own DC, level and uses', () => {
    const played = table(
      'ability Ilse Scald spell=1 slotless cast-at=3 uses=1 save=dex dc=9 failed="1d6 fire damage" upcast=1d6',
    );
    played.play('cast Ilse Scald "Brute 1" dice 8,2,2,2');
    expect(played.hp('Brute 1')).toBe(44);
    expect(slots(played)).toBe('4,3,2,1,1');
    expect(played.objection('cast Ilse Scald "Brute 1"')).toMatch(/is spent/);
  });

  test.each([
    [4, '20,10', '20,10'],
    [5, '20,10,10', '20,10,20,10'],
    [17, '20,10,10,10,10', '20,10,20,10,20,10,20,10'],
  ])('grows a cantrip at level %i', (level, dice, rays) => {
    const played = table(`set Ilse level=${level}`);
    const faces = (sides: string) => sides.replaceAll('10', '1').replaceAll('20', '15');
    expect(thrown(played.play(`cast Ilse Spark "Brute 1" dice ${faces(dice)}`))).toBe(dice);
    expect(thrown(played.play(`cast Ilse Grim Beam "Brute 1" dice ${faces(rays)}`))).toBe(rays);
  });

  test('rolls each ray by itself, with the caster’s bonus, and shares them out', () => {
    const played = table('cast Ilse Three Rays "Brute 1" "Brute 2" dice 6,1,2,5,6,4,4');
    expect([played.hp('Brute 1'), played.hp('Brute 2')]).toEqual([47, 42]);
    played.play('cast Ilse Darts "Brute 1" "Brute 2" slot=2 rays=1,3 dice 4,1,2,3');
    expect([played.hp('Brute 1'), played.hp('Brute 2')]).toEqual([42, 33]);
    expect(played.refusal('cast Ilse Darts "Brute 1" "Brute 2" rays=1,1')).toMatch(/adding up to the 3/);
  });

  test('takes one more target for each level above', () => {
    const played = table();
    expect(played.objection('cast Ilse Grip foes')).toBe('Grip takes one target, not 2.');
    played.play('cast Ilse Grip foes slot=3 dice 14,15');
    expect(played.conditions('Brute 1')).toContain('paralyzed');
    expect(played.state.creatures[1].effects[0].save).toMatchObject({ against: 'wis', dc: 15 });
    expect(played.conditions('Brute 2')).toEqual([]);
  });

  test('gives each target of an attack on several its own roll', () => {
    const played = table('ability Ilse Sweep attack=+5 targets=2 hit="1d6 slashing damage"');
    played.play('use Ilse Sweep foes dice 7,8,4');
    expect([played.hp('Brute 1'), played.hp('Brute 2')]).toEqual([50, 46]);
    expect(played.objection('attack "Brute 1" Ilse "Brute 2"')).toBe('Attack takes one target, not 2.');
  });

  test('lets a pool take the weakest first, and never the undead', () => {
    const played = table(
      'add Rat foes hp=4\nadd Cur foes hp=9\nadd Boar foes hp=10\nadd Husk foes hp=2 type=undead\ncast Ilse Doze foes dice 4,4,4,4,4',
    );
    expect(played.names.filter((name) => played.conditions(name).includes('unconscious'))).toEqual([
      'Rat',
      'Cur',
    ]);
    expect(thrown(played.play('cast Ilse Doze Boar slot=2'))).toBe('8,8,8,8,8,8,8');
  });

  test('uses a lasting spell again at its level, for no slot, until its time is up', () => {
    const played = table('start\ncast Ilse Ghost Blade "Brute 1" slot=4 dice 10,2,2\nnext\nnext\nnext');
    played.play('cast Ilse Ghost Blade "Brute 1" dice 10,3,3');
    expect(played.hp('Brute 1')).toBe(40);
    expect(slots(played)).toBe('4,3,2,0,1');
    played.play('end\nwait 1 minute\ncast Ilse Ghost Blade "Brute 1" dice 10,1');
    expect(slots(played)).toBe('4,2,2,0,1');
  });

  test('casts a ritual in ten minutes for no slot, and concentrates on a spell that is only text', () => {
    const played = table();
    const { clock } = played.state;
    played.play('cast Ilse Omen ritual');
    expect(played.state.clock - clock).toBe(600);
    expect(slots(played)).toBe('4,3,2,1,1');
    expect(played.play('wait 9 minutes').conditions('Ilse')).toEqual(['concentrating']);
    expect(played.play('wait 1 minute').conditions('Ilse')).toEqual([]);
    expect(played.play('start').objection('cast Ilse Omen ritual')).toMatch(/ten minutes/);
  });

  test('ends what she concentrates on with another such spell, at will, or with its time', () => {
    const played = table('cast Ilse Favour Ilse\ncast Ilse Omen');
    expect(played.conditions('Ilse')).toEqual(['concentrating']);
    expect(played.play('stop-concentrating Ilse').conditions('Ilse')).toEqual([]);
    expect(played.play('cast Ilse Favour Ilse\nwait 1 minute').conditions('Ilse')).toEqual([]);
  });

  test('is forbidden to one who cannot cast', () => {
    expect(table('condition Ilse "no spells"').objection('cast Ilse Spark "Brute 1"')).toBe(
      'Ilse cannot cast spells.',
    );
  });

  test('dispels a lower spell at once, and a higher one by a check', () => {
    const played = table('add Hex foes hp=9 casting=int int=16\ncast Ilse Favour Ilse slot=5');
    expect(played.play('cast Hex Unravel Ilse dice 11').conditions('Ilse')).toHaveLength(2);
    expect(played.play('cast Hex Unravel Ilse dice 12').conditions('Ilse')).toEqual([]);
    expect(played.play('cast Ilse Favour Ilse\ncast Hex Unravel Ilse').conditions('Ilse')).toEqual([]);
    expect(thrown(played)).toBe('');
  });
});

describe('the spells of one turn', () => {
  const fight = (edition: string) => withSpells(`${ORCS}\nstart`, edition);

  test('in 2014 a spell for a bonus action leaves only a cantrip, in either order', () => {
    const played = fight('2014').play('cast Ilse Quick Mend Ilse');
    expect(played.objection('cast Ilse Darts "Brute 1"')).toMatch(/no other but a cantrip/);
    played.play('cast Ilse Spark "Brute 1"\nnext\nnext\nnext\ncast Ilse Darts "Brute 1"');
    expect(played.objection('cast Ilse Quick Mend Ilse')).toMatch(/no other but a cantrip/);
  });

  test('in 2024 only one slot is spent', () => {
    const played = fight('2024').play('cast Ilse Darts "Brute 1"');
    expect(played.objection('cast Ilse Quick Mend Ilse')).toBe(
      'Ilse has already spent a spell slot this turn.',
    );
    expect(slots(played.play('next\nnext\nnext\ncast Ilse Quick Mend Ilse'))).toBe('2,3,2,1,1');
  });
});

describe('reactions', () => {
  const CLUB = 'ability foes Club attack=+5 hit="4 bludgeoning damage"';
  const attacked = (spell: string) => withSpells(`${ORCS}\n${CLUB}\nlearn Ilse ${spell}\nstart\nnext`);

  test('a raised defence is offered only where it turns the hit, for a slot', () => {
    expect(attacked('Ward').play('use "Brute 1" Club Ilse dice 12').answers).toEqual([]);
    expect(attacked('Ward').play('use "Brute 1" Club Ilse dice 6').answers).toEqual([]);
    const played = attacked('Ward').play('use "Brute 1" Club Ilse dice 11');
    expect({ hp: played.hp('Ilse'), slots: slots(played) }).toEqual({ hp: 60, slots: '3,3,2,1,1' });
  });

  test('it is offered against darts, and stops them', () => {
    const played = attacked('Ward').play('cast "Brute 1" Darts Ilse\nnext\ncast "Brute 2" Darts Ilse');
    expect({ hp: played.hp('Ilse'), slots: slots(played) }).toEqual({ hp: 60, slots: '3,3,2,1,1' });
  });

  test('a spell answers damage once a round', () => {
    const played = attacked('Retort').play('use "Brute 1" Club Ilse dice 12,2,5,5');
    expect({ hp: played.hp('Brute 1'), slots: slots(played) }).toEqual({ hp: 40, slots: '3,3,2,1,1' });
    expect(played.play('next\nuse "Brute 2" Club Ilse dice 12').answers).toEqual([]);
  });

  const duel = (spell: string, edition = '2014', more = '') =>
    withSpells(
      `${ILSE}\nadd Hex foes hp=50 int=16 casting=int slots=0,0,2,0,1 spells=${spell} init=1\n${more}\nstart`,
      edition,
    );

  test('a counter stops a spell of its level, whose slot is lost', () => {
    const played = duel('Gainsay').play('cast Ilse Great Blaze Hex answers yes');
    expect({ hp: played.hp('Hex'), ilse: slots(played), hex: slots(played, 'Hex') }).toEqual({
      hp: 50,
      ilse: '4,3,1,1,1',
      hex: '1,1',
    });
    expect(played.play('overrule cast Ilse Spark Hex').answers).toEqual([]);
  });

  test('a higher spell takes a check against 10 + its level, or a higher slot', () => {
    expect(duel('Gainsay').play('cast Ilse Darts Hex slot=5 dice 12 answers yes').hp('Hex')).toBe(50);
    expect(
      duel('Gainsay').play('cast Ilse Darts Hex slot=5 dice 11,1,1,1,1,1,1,1 answers yes').hp('Hex'),
    ).toBe(36);
    const played = duel('Gainsay').play('cast Ilse Darts Hex slot=5 answers higher');
    expect({ hp: played.hp('Hex'), slots: slots(played, 'Hex') }).toEqual({ hp: 50, slots: '2,0' });
  });

  test('a counter can be countered, and each reaction is spent', () => {
    const played = duel('Gainsay', '2014', 'learn Ilse Gainsay').play(
      'cast Ilse Darts Hex dice 1,1,1 answers yes yes',
    );
    expect(played.hp('Hex')).toBe(44);
    expect(played.play('overrule cast Ilse Spark Hex').answers).toEqual([]);
  });

  test('a counter that goes by a save leaves the caster her slot', () => {
    const played = duel('Hush', '2024').play('cast Ilse Darts Hex dice 12 answers yes');
    expect({ hp: played.hp('Hex'), slots: slots(played) }).toEqual({ hp: 50, slots: '4,3,2,1,1' });
    expect(duel('Hush', '2024').play('cast Ilse Darts Hex dice 13,1,1,1 answers yes').hp('Hex')).toBe(44);
  });

  test('a counter is not offered out of its range', () => {
    const played = duel('Gainsay', '2014', 'field 20x5\nplace Ilse 1,1\nplace Hex 14,1');
    expect(played.play('cast Ilse Darts Hex').answers).toEqual([]);
  });
});

describe('the language', () => {
  const known = (table: ReturnType<typeof withSpells>) =>
    abilitiesOn(table.state.creatures[0].sheet).map(({ name }) => name);

  test('gives a creature its spells', () => {
    const played = withSpells(
      `${ILSE} spells="Great Blaze, Ward"\nlearn Ilse Three Rays, Darts "Quick Mend" Ward`,
    );
    expect(known(played).toSorted()).toEqual(['Darts', 'Great Blaze', 'Quick Mend', 'Three Rays', 'Ward']);
    expect(played.refusal('learn Ilse Unravle')).toBe(
      'There is no spell called “Unravle”. Did you mean Unravel?',
    );
  });

  test('completes a spell’s name, and lists her own first', () => {
    const { game, state } = withSpells(`${ILSE} spells="Grip"`);
    expect(
      completionsOf('cast Ilse Gri', game)
        .map(({ line }) => line)
        .slice(0, 2),
    ).toEqual(['cast Ilse Grip ', 'cast Ilse "Grim Beam" ']);
    expect(
      findSpells(game, state.creatures[0], 'gri')
        .map(({ spell }) => spell.name)
        .slice(0, 2),
    ).toEqual(['Grip', 'Grim Beam']);
  });

  test('a spell that she does not know is amended, reviewed, told to the players and reloaded', () => {
    const line = `cast Ilse Great Blaze "Brute 1" dice 1,${EIGHT}`;
    const played = withSpells(`${ORCS}\n${line}`);
    played.amend(line, 'cast Ilse Great Blaze foes slot=4');
    expect(slots(played)).toBe('4,3,2,0,1');
    expect(played.hp('Brute 2')).toBeLessThan(50);
    expect(played.playersLog).toContain('Ilse: Great Blaze on Brute 1 and Brute 2');
    expect(played.reloaded().report).toEqual(played.report);
    const again = parseLine('cast Ilse Great Blaze foes', played.game);
    expect(again.kind === 'play' && previewSaves(played.game, again.command, noCalls('a')).rows).toHaveLength(
      2,
    );
  });

  test('players learn neither a foe’s slots nor a hidden caster’s name', () => {
    const played = withSpells(
      `${ILSE}\nadd Hex foes hp=9 slots=2\nadd Lurker foes hp=9 hidden\ncast Hex Darts Ilse\ncast Lurker Grip Ilse dice 1`,
    );
    expect(JSON.stringify([played.players, played.playersLog, played.recap])).not.toMatch(
      /slot-1.:1|spends|Lurker/,
    );
  });
});
