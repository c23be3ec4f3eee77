import { describe, expect, test } from 'vitest';
import { examplePhrases } from '#shared/rules/activity-text/phrases';
import { TERMS } from '#shared/systems/craftsmen/ability/vocabulary';
import { skirmish } from '../../support/scenes';

const knowing = (form: string, lines = '') => skirmish(`ability Maren Trick ${form}\n${lines}`);
const USE = 'use Maren Trick Ogre';
const ROUND = 'next\nnext';

describe('usage', () => {
  test('an at-will has no limit, and costs its action', () => {
    expect(knowing('cost=minor effect="1 true damage"', `${USE}\n${USE}\n${USE}`).hp('Ogre')).toBe(97);
    expect(knowing('cost=full hit=prone', USE).report.actionsLeft).toEqual(['minor']);
  });

  test('an encounter ability with two uses is back for the next fight', () => {
    const table = knowing('uses=2 cost=free effect="note: flash"', 'use Maren Trick\nuse Maren Trick');
    expect(table.objection('use Maren Trick')).toContain('until the next fight');
    expect(table.play('end\nnew\ninit Maren 5\nstart').attempt('use Maren Trick')).toBeNull();
  });

  test('a daily waits for a new day', () => {
    const table = knowing('usage=daily effect="note: flash"', 'use Maren Trick\nend\nnew\nstart');
    expect(table.objection('use Maren Trick')).toContain('until a new day');
    expect(table.play('rest Maren').attempt('use Maren Trick')).toBeNull();
  });

  test.each([
    [3, 'fails to recharge Trick and Roar'],
    [4, 'recharges Trick'],
    [6, 'recharges Trick and Roar'],
  ])('on one d6 of %i she %s', (face, told) => {
    const table = knowing(
      'recharge=4 hit=prone',
      `ability Maren Roar recharge=6 cost=free effect=dazed\n${USE}\nuse Maren Roar Ogre\nnext\nnext dice ${face}`,
    );
    expect([table.told.at(-1), table.attempt(USE) === null]).toEqual([`Maren ${told}`, face >= 4]);
  });

  test('a reliable ability is spent only by a hit', () => {
    const table = knowing(
      'usage=daily reliable hit=prone',
      `${USE} dice 1,1,1\n${ROUND}\n${USE} dice 2,3,5\n${ROUND}`,
    );
    expect(table.objection(USE)).toContain('spent');
  });

  test('a passive is always in effect, such as +1 evasion against melee only', () => {
    const table = knowing('usage=passive effect="+1 melee evasion"', 'next\nattack Ogre Maren dice 2,3,5');
    expect(table.report.lastRoll?.margin).toBe(2);
    expect(
      table.play('undo\nset Ogre range=9\nattack Ogre Maren vs=armor answers no dice 2,3,5').report.lastRoll
        ?.margin,
    ).toBe(3);
  });

  test('an ability can be rewritten and forgotten', () => {
    const table = knowing('hit=prone', `ability Maren Trick hit=dazed\n${USE} dice 2,3,5`);
    expect(table.conditions('Ogre')).toEqual(['dazed']);
    expect(table.play('forget Maren Trick').refusal(USE)).toContain('no abilities');
  });
});

describe('lines', () => {
  test.each([
    ['hit="2[W] damage"', '2,3,5,4,5', 13],
    ['hit="2d6 damage"', '2,3,5,4,5', 13],
    ['hit="1d4 true damage"', '2,3,5,3', 3],
    ['hit="1d4 + strength true damage"', '2,3,5,3', 9],
    ['hit="2 true damage, 1[W] damage"', '2,3,5,4', 10],
    ['hit="1[W] damage, 1d6 fire damage"', '2,3,5,4,3', 11],
    ['hit="1[W] damage" solid="1d6 damage"', '4,4,2', 20],
    ['hit="1[W] damage, 1d6 damage if advantage"', '2,3,5,4', 8],
    ['usage=daily hit="2[W] damage" miss="half damage"', '1,1,1,4,5', 5],
    ['usage=daily hit="2[W] damage" miss="3 true damage"', '1,1,1', 3],
    ['hit=prone effect="2 true damage"', '1,1,1', 2],
  ])('%s on %s deals %i', (form, dice, dealt) => {
    expect(knowing(form, `${USE} dice ${dice}`).hp('Ogre')).toBe(100 - dealt);
  });

  test('an optional shift comes first, and a coined keyword is a reminder', () => {
    const table = knowing(
      'needs=melee vs=armor first="you shift 1" hit="1[W] damage, note: Momentum"',
      'place Ogre 7,5',
    );
    expect(table.objection(USE)).toContain('2 tiles away');
    table.play(`${USE} answers 6,5 dice 2,3,5,4`);
    expect([table.at('Maren'), table.hp('Ogre'), table.told.at(-1)]).toEqual(['6,5', 92, 'Trick: Momentum']);
  });

  test('a modifier lasts as long as it says', () => {
    const table = knowing('effect="-2 armor evasion until the end of its next turn"', USE);
    expect([table.sheet('Ogre').Armor, table.play(ROUND).sheet('Ogre').Armor]).toEqual(['3 / 2', '5 / 2']);
  });

  test('ongoing damage comes each turn', () => {
    expect(
      knowing('effect="ongoing 2 bleeding for 2 rounds"', `${USE}\n${ROUND}\n${ROUND}\n${ROUND}`).hp('Ogre'),
    ).toBe(96);
  });

  test('a proviso on the user’s own part looks at the target', () => {
    const line = 'effect="1 true damage, you heal 3 if bloodied"';
    expect(knowing(line, `damage Maren 20\n${USE}`).hp('Maren')).toBe(7);
    expect(knowing(line, `damage Maren 20\ndamage Ogre 60\n${USE}`).hp('Maren')).toBe(10);
  });

  test('a mark dies with its marker', () => {
    const table = skirmish('add Imp foes at 1,1\ncondition Maren marked by=Imp\ndamage Imp 99');
    expect(table.play('attack Maren Ogre dice 2,3,5').total).toBe(16);
  });

  test.each([
    ['2,3,4', 'Critical hit'],
    ['4,3,2', 'Hit'],
  ])('with critical straights, %s is a %s', (dice, verdict) => {
    expect(knowing('straights hit=prone', `${USE} dice ${dice}`).logEntries[0].verdict).toBe(verdict);
  });

  test('a weapon requirement is kept', () => {
    expect(knowing('needs=ranged hit="1[W] damage"').objection(USE)).toBe('Trick needs a ranged weapon.');
  });

  test.each([
    ['hit=explode', 'note:'],
    ['usage=recharge hit=prone', 'from 1 to 6'],
    ['zone=prone', 'needs an area'],
    ['area=cone', 'not an area'],
    ['usage=passive effect="+2 damage if advantage"', 'always count'],
    ['trigger=hits vs=difficulty hit=prone', 'difficulty'],
  ])('%s is refused', (form, reason) => {
    expect(skirmish().refusal(`ability Maren Trick ${form}`)).toContain(reason);
  });
});

describe('stances', () => {
  const STANCES =
    'ability Maren Fury stance cost=free effect="+2 accuracy"\nability Maren Guard stance cost=free effect="+1 evasion"';

  test('one ends another', () => {
    const table = skirmish(`${STANCES}\nuse Maren Fury\n${ROUND}`);
    expect(table.play('attack Maren Ogre dice 2,3,5').total).toBe(18);
    expect([table.play('use Maren Guard').conditions('Maren'), table.sheet('Maren').Armor]).toEqual([
      ['guard'],
      '8 / 0',
    ]);
  });

  test('an ability or a passive can need one', () => {
    const table = knowing(
      'in-stance=Fury hit=prone',
      `${STANCES}\nability Maren Haste usage=passive in-stance=Fury effect="+2 speed"`,
    );
    expect([table.objection(USE), table.sheet('Maren').Speed]).toEqual([
      'Trick can be used only in the stance Fury.',
      '6',
    ]);
    expect([table.play('use Maren Fury').attempt(USE), table.sheet('Maren').Speed]).toEqual([null, '8']);
  });
});

describe('immediate abilities', () => {
  const [HIT, MISS] = ['next\nattack Ogre Maren dice 2,3,5,4', 'next\nattack Ogre Maren dice 1,2,3'];

  test.each([
    ['attacked', MISS, 'attack Maren Ogre'],
    ['is-hit', HIT, MISS],
    ['is-missed', MISS, HIT],
    ['damaged', HIT, MISS],
    ['bloodied', `set Maren hp=15\n${HIT}`, HIT],
    ['ally-hit', 'add Ally party init=1 at 6,6\nnext\nattack Ogre Ally dice 2,3,5,4', HIT],
    ['hits', 'attack Maren Ogre dice 2,3,5', 'attack Maren Ogre dice 1,1,1'],
    ['solid-hit', 'attack Maren Ogre dice 4,4,2', 'attack Maren Ogre dice 2,3,5'],
    ['foe-moves', 'next\nshift Ogre to 6,6', 'shift Maren to 5,6'],
  ])('the trigger %s is offered when it occurs, and only then', (trigger, occurs, doesNot) => {
    const form = `trigger=${trigger} effect=dazed`;
    expect([knowing(form, occurs).conditions('Ogre'), knowing(form, doesNot).conditions('Ogre')]).toEqual([
      ['dazed'],
      [],
    ]);
  });

  test.each([
    ['action', 27],
    ['reaction', 23],
  ])('as an immediate %s, a parry leaves %i HP', (timing, hp) => {
    expect(knowing(`trigger=is-hit timing=${timing} effect="you +4 armor evasion"`, HIT).hp('Maren')).toBe(
      hp,
    );
  });

  test('one that is let go is not spent, and one that is spent is not offered', () => {
    const table = knowing('usage=encounter trigger=is-hit effect=prone', `${HIT} answers no`);
    expect(table.play(`next\n${HIT}`).answers).toEqual(['use']);
    expect(table.play(`next\n${HIT}`).answers).toEqual([]);
  });

  test.each([
    ['', []],
    ['add Ally party weapon=1d6 at 7,5', ['use']],
  ])('a solid hit with advantage, after %j', (lines, answers) => {
    expect(
      knowing('trigger=solid-hit with-advantage effect=prone', `${lines}\nattack Maren Ogre dice 4,4,2`)
        .answers,
    ).toEqual(answers);
  });

  test('two ripostes do not set each other off for ever', () => {
    const table = skirmish(
      'ability everyone Riposte trigger=damaged effect="1 true damage"\nattack Maren Ogre dice 2,3,5,4',
    );
    expect([table.hp('Maren'), table.hp('Ogre')]).toEqual([26, 91]);
  });
});

test.each(examplePhrases(TERMS))('the example “%s” can be written and used', (phrase) => {
  if (/^(resist|unarmed|add)/.test(phrase))
    expect(knowing(`usage=passive effect="${phrase}"`, '').told).toEqual(['Trick for Maren']);
  else
    expect(knowing(`hit="${phrase.replace('…', 'dazed')}"`, `${USE} dice 2,3,5`).told[0]).toContain(
      'Maren hits Ogre with Trick',
    );
});
