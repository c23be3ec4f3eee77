import { describe, expect, test } from 'vitest';
import { stepSchema } from '#shared/engine/step';
import { trapOdds } from '#shared/features/traps/odds';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { readPhrases } from '#shared/systems/craftsmen/ability/vocabulary';
import { craftsmen, tableOf } from '../support/table';
import { throughJson } from '../support/values';
import { harmfulTrap } from '../support/traps';

const freeform = (lines = '') => tableOf('freeform', `add Ada party hp=90\nadd Orc foes hp=90\n${lines}`);

test.each([
  ['8d6/2 dice 1,2,3,4,5,6,1,1', 11],
  ['2d6x10 dice 3,4', 70],
  ['(2d6 + 3) * 2 dice 3,4', 20],
  ['4d6dl1 dice 3,1,6,4', 13],
  ['1d6 + -1 dice 4', 3],
  ['1d20r1 dice 1,15', 15],
  ['4dF dice 1,-1,0,1', 1],
  ['4dF dice +,+,-,+', 2],
  ['5d6>=5 dice 5,6,1,2,5', 3],
  ['1d10 dice 0', 10],
  ['d% dice 00', 100],
  ['3d6 dice total:14', 14],
  ['3d6+2 dice total: 14', 16],
  ['8d6/2 dice total:29', 14],
  ['(2d6+3)*2 dice total:7', 20],
  ['2d6+1d4 dice total:15', 15],
  ['1d4+2d6 dice 3,total:7', 10],
  ['10-2d6 dice total:7', 3],
  ['2d6*10+2d4 dice total:7,total:5', 75],
  ['4d6kh3 dice total:18', 18],
  ['3d8! dice total:31', 31],
  ['2d8! dice 8,8,total:11', 27],
  ['4dF dice total:-3', -3],
  ['5d6>=5 dice total:0', 0],
])('roll %s comes to %i, and is stored soundly', (line, total) => {
  const table = freeform(`roll ${line}`);
  expect(table.total).toBe(total);
  expect(stepSchema.parse(throughJson(table.lastStep))).toEqual(table.lastStep);
});

test.each([
  ['3d6 dice total:19', '3d6 cannot come to 19: it comes to 3 to 18.'],
  ['1d6! dice total:6', '1d6! cannot come to 6.'],
  ['1d20 dice total:21', 'A d20 has no 21'],
  ['4d6kh3 dice 4,total:10', 'A total cannot stand for the rest of these dice'],
  ['3d6 dice total:many', '“total:many” needs a whole number'],
  ['2d6 dice 4 + 2', 'A d6 has no +'],
  ['4dF dice 2,0,0,0', 'A dF has no 2'],
])('roll %s is refused', (line, reason) => {
  expect(freeform().refusal(`roll ${line}`)).toContain(reason);
});

describe('the forms work outside a plain roll', () => {
  test('in damage and on a sheet', () => {
    const table = freeform('damage Orc 8d6/2 dice total:29');
    expect(table.hp('Orc')).toBe(76);
    table.play('set Ada attack=5d6>=5 damage=(2d6+3)*2\nset Orc defence=2');
    expect(table.play('overrule attack Ada Orc dice total:2,3,4').hp('Orc')).toBe(56);
  });

  test('in a Craftsmen weapon, whose pair deals its maximum', () => {
    const table = craftsmen('add Maren party str=6 weapon=(1d6+1)*2,strong\nadd Orc foes hp=90');
    table.play('overrule attack Maren Orc dice 6,6,5');
    expect(table.breakdown).toContain('(1d6+1)*2 at its maximum (a pair): +14');
  });

  test('in a Craftsmen ability, where a stat in brackets is named rather than misread', () => {
    expect(readPhrases('(2d6+3)*2 + strength fire damage')).toMatchObject([
      { amount: { formula: '(2d6+3)*2', stat: 'strength' }, type: 'fire' },
    ]);
    expect(() => readPhrases('(1d6+strength+1)*2 damage')).toThrow('“strength”');
  });

  test('in a trap, with exact odds', () => {
    const { game, state } = freeform();
    const [ada] = trapOdds(game.system, state, harmfulTrap({ name: 'Rocks' }, '2d6/2')).heroes;
    expect(ada.damage).toBeCloseTo(3.25, 9);
  });
});

describe('a called sum', () => {
  test('shows no faces in the log or on the TV, after a restart too', () => {
    const table = freeform('roll 3d6 dice total:14').reloaded();
    const sum = { sides: 6, face: 14, called: '3d6' };
    expect(table.logEntries[0].breakdown?.[0][0].dice).toEqual([{ ...sum, typed: true }]);
    expect(table.players.rolls[0].dice).toEqual([{ ...sum, dropped: false }]);
  });

  test('is in an exported campaign', () => {
    const { records } = freeform('roll 3d6 dice total:14');
    const file = writeCampaignFile({ name: 'Sums', system: 'freeform', records });
    expect(readCampaignFile(file).records).toEqual(throughJson(records));
  });

  test('stands when an earlier step is amended, and when its own modifier is', () => {
    const table = freeform().play('damage Orc 1\ndamage Orc 3d6 dice total:14');
    expect(table.amend('damage Orc 1', 'damage Orc 6').hp('Orc')).toBe(70);
    expect(table.amend('damage Orc 3d6 dice total:14', 'damage Orc 3d6+10').hp('Orc')).toBe(60);
    expect(table.play('undo\nundo').hp('Orc')).toBe(75);
  });

  test('stands for its own dice when more are added, and goes when they change', () => {
    const rollsAfter = (line: string) =>
      freeform()
        .play('roll 3d6 dice total:14')
        .amend('roll 3d6 dice total:14', line)
        .lastStep.rolls.map(({ called, nth, typed }) => `${called ?? nth} ${typed ? 'typed' : 'rolled'}`);
    expect(rollsAfter('roll 4d6')).toEqual(['3d6 typed', '3 rolled']);
    expect(rollsAfter('roll 2d6')).toEqual(['0 rolled', '1 rolled']);
  });

  test('and faces replace each other in an amendment', () => {
    const table = freeform().play('roll 3d6 dice 1,2,3');
    expect(table.amend('roll 3d6 dice 1,2,3', 'roll 3d6 dice total:14').total).toBe(14);
    expect(table.amend('roll 3d6 dice 1,2,3', 'roll 3d6 dice 6,6,5').total).toBe(17);
  });
});

describe('a rule that needs the faces', () => {
  const duel = () => craftsmen('add Maren party str=6 weapon=1d10,strong\nadd Orc foes hp=90');
  const attack = (inputs: string) => {
    const { logEntries, answers } = duel().play(`overrule attack Maren Orc ${inputs}`);
    return { verdict: logEntries.find(({ verdict }) => verdict)?.verdict, answers };
  };

  test.each([
    ['dice total:14', 'Hit', ['different']],
    ['dice total:14 answers pair', 'Solid hit', ['pair']],
    ['dice total:15 answers triple', 'Critical hit', ['triple']],
    ['dice total:17', 'Solid hit', []],
    ['dice total:18', 'Critical hit', []],
    ['dice total:3', 'Critical miss', []],
    ['mod=-20 dice total:14', 'Miss', []],
    ['mod=-20 dice total:12 answers triple', 'Critical hit', ['triple']],
  ])('in Craftsmen, %s is a %s', (inputs, verdict, answers) => {
    expect(attack(inputs)).toEqual({ verdict, answers });
  });

  test('keeps its answer through an amendment', () => {
    const table = duel().play('damage Orc 1\noverrule attack Maren Orc dice total:14 answers pair');
    const hp = table.hp('Orc')!;
    expect(table.amend('damage Orc 1', 'damage Orc 2').hp('Orc')).toBe(hp - 1);
    expect(table.answers).toEqual(['pair']);
  });

  test.each([
    ['total:6 answers yes', false, ['yes']],
    ['total:6', true, ['no']],
    ['total:7', true, []],
  ])('in Soterion, only a 6 can be three twos: %s', (inputs, success, answers) => {
    const table = tableOf('soterion', `check target=5 dice ${inputs}`);
    expect({ success: table.report.lastRoll?.success, answers: table.answers }).toEqual({ success, answers });
  });

  test('the sum of one d20 is its face', () => {
    const { rolls } = freeform('roll 1d20 dice total:20').lastStep;
    expect(rolls).toEqual(freeform('roll 1d20 dice 20').lastStep.rolls);
  });
});
