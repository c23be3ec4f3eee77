import { expect, test } from 'vitest';
import type { Die } from '#shared/dice/die';
import { readingsOf, retyped, wantedText } from '#shared/dice/readings';
import { recorded } from '#shared/dice/rolls';
import { parseLine } from '#shared/language/parse';
import { craftsmen, tableOf, type Table } from '../support/table';

function decide({ game }: Table, line: string, dice: Die[] = []) {
  const instruction = parseLine(line, game);
  if (instruction.kind !== 'play') throw new Error(`“${line}” makes no step.`);
  return game.decide(instruction.command, recorded(dice));
}

function promptFor(table: Table, line: string, dice: Die[] = []) {
  const decision = decide(table, line, dice);
  if (decision.kind !== 'question' || decision.question.kind !== 'dice')
    throw new Error('It asks for no dice.');
  return decision.question;
}

const table = tableOf('freeform', 'add Ada party hp=9');
const read = (formula: string, text: string) => readingsOf(promptFor(table, `roll ${formula}`), text);

test.each([
  ['2d6', '12', ['Sum of the dice 12: ', 'Faces 1, 2: total 3']],
  ['2d6', '6+6', ['Faces 6, 6: total 12']],
  ['2d6', '35', ['Faces 3, 5: total 8']],
  ['2d6', '1 2', ['Faces 1, 2: total 3']],
  ['3d6', '14', ['Sum of the dice 14: ']],
  ['3d6', '442', ['Faces 4, 4, 2: total 10']],
  ['3d6+5', '14', ['Sum of the dice 14: total 19', 'Final total 14: dice 9']],
  ['3d6+5', '21', ['Final total 21: dice 16']],
  ['3d6+5', '=14', ['Final total 14: dice 9']],
  ['3d6+5', 'total:14', ['Sum of the dice 14: total 19']],
  ['3d6-8', '−2', ['Final total −2: dice 6']],
  ['1d20+5', '17', ['Face 17: total 22', 'Final total 17: face 12']],
  ['1d20+5', '25', ['Final total 25: face 20']],
  ['10-2d6', '3', ['Sum of the dice 3: total 7', 'Final total 3: dice 7']],
  ['(2d6+3)*2', '20', ['Final total 20: dice 7']],
  ['8d6/2', '14', ['Sum of the dice 14: total 7', 'Final total 14: dice 28–29']],
  ['4d6kh3', '15', ['Sum of the dice 15: ']],
  ['5d6>=5', '2', ['Successes 2: ']],
  ['4dF', '-2', ['Sum of the dice −2: ']],
  ['4dF', '+-0+', ['Faces +, −, 0, +: total 1']],
  ['1d8!', '8', ['Face 8: more dice follow']],
  ['1d8!', '13', ['Sum of the dice 13: ']],
  ['1d10', '0', ['Face 10: ']],
  ['2d10', '07', ['Faces 10, 7: total 17']],
  ['d%', '00', ['Face 100: ']],
  ['d%', '07', ['Face 7: ']],
  ['d%', '40 7', ['Face 47: ']],
  ['1d8+2d6', '7', ['Sum of the dice 7: ', '1d8 alone 7: more dice follow']],
  ['1d8+2d6', '7 1 2', ['Faces 7, 1, 2: total 10']],
])('at a prompt for %s, “%s” is %j', (formula, text, meanings) => {
  expect(read(formula, text).map(({ text, aside }) => `${text}: ${aside}`)).toEqual(meanings);
});

test.each([
  ['3d6', '19', '19 is not the faces of 3d6, their sum (3 to 18) or a final total.'],
  ['3d6', '4 4', 'That is 2 faces for 3 dice.'],
  ['3d6', '4 4 7', 'A d6 has no 7'],
  ['3d6', 'ten', '“ten” is not the face of a die.'],
  ['1d8', '9', 'A d8 has no 9'],
  ['2d6*10', '=75', 'cannot come to a final total of 75'],
  ['2d6*10+1d4', '=73', 'give the faces or the sum of 2d6 first'],
])('at a prompt for %s, “%s” is refused', (formula, text, reason) => {
  expect(() => read(formula, text)).toThrow(reason);
});

test.each([
  '3d6+5',
  '1d20-2',
  '20-2d6',
  '(2d6+3)*2',
  '8d6/3+1',
  '2d4+1d6-1d4',
  '4dF+2',
  '2d6!+1',
  '4d6dl1',
  '1d6/2',
])('whatever final total %s takes, the roll comes to it', (formula) => {
  const line = `roll ${formula}`;
  const prompt = promptFor(table, line);
  const totals = Array.from({ length: 45 }, (_, at) => at - 5).filter((total) => {
    let dice: Die[];
    try {
      [{ dice }] = readingsOf(prompt, `=${total}`);
    } catch {
      return false;
    }
    const decision = decide(table, line, dice);
    expect(decision.kind === 'step' && decision.state.lastRoll?.total).toBe(total);
    return true;
  });
  expect(totals.length).toBeGreaterThan(3);
});

test('the final total of an attack includes what the rules add after the dice', () => {
  const fight = craftsmen('add Maren party str=6 weapon=1d10,strong,two-handed\nadd Orc foes hp=30');
  const line = 'overrule attack Maren Orc';
  const [{ dice }] = readingsOf(promptFor(fight, line), '=20');
  expect(fight.play(`${line} dice total:${dice[0].face},1`).total).toBe(20);
});

test('a prompt leaves out the dice that an amendment has already', () => {
  const { rolls } = tableOf('freeform', 'roll 2d6+1d4 dice 1,2,3').lastStep;
  expect(wantedText(promptFor(table, 'roll 2d8+1d4', rolls))).toBe('2d8');
  expect(wantedText(promptFor(table, 'roll 4d6+1d4', rolls))).toBe('2d6');
  const kept = promptFor(table, 'roll 4d6kh3', rolls);
  expect(() => readingsOf(kept, '7')).toThrow('needs the face of each of these 2 dice');
});

test('a called sum is retyped as another sum, or as the faces', () => {
  const [die] = tableOf('freeform', 'roll 3d6 dice total:14').lastStep.rolls;
  expect(retyped(die, '9')).toEqual([{ ...die, face: 9 }]);
  const faces = tableOf('freeform', 'roll 3d6 dice 6,6,2').lastStep.rolls;
  expect(retyped(die, '6 6 2')).toEqual(faces);
  expect(() => retyped(die, '19')).toThrow('3d6 cannot come to 19: it comes to 3 to 18.');
});
