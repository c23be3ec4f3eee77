import { describe, expect, test } from 'vitest';
import type { DiceSource } from '#shared/dice/die';
import { middlingDice, noDice } from '#shared/dice/rolls';
import {
  advance,
  attemptAt,
  diceByHabit,
  overruled,
  stateWhile,
  withAnswer,
  withRolls,
  type Progress,
} from '#shared/engine/pending';
import { parseLine } from '#shared/language/parse';
import { usualAnswers } from '#shared/rules/questions';
import { skirmish } from '../support/scenes';
import type { Table } from '../support/table';

function attemptOf({ game }: Table, line: string) {
  const instruction = parseLine(line, game);
  if (instruction.kind !== 'play') throw new Error(`“${line}” makes no step.`);
  return attemptAt(game, instruction.command, instruction);
}

const tried = (table: Table, line: string, roll: DiceSource = noDice) =>
  advance(table.game, attemptOf(table, line), roll);

function expectKind<Kind extends Progress['kind']>(progress: Progress, kind: Kind) {
  expect(progress.kind).toBe(kind);
  return progress as Extract<Progress, { kind: Kind }>;
}

const facesOf = ({ rolls }: { rolls: readonly { face: number }[] }) => rolls.map(({ face }) => face);

describe('a command that waits for dice', () => {
  test('makes its step at once where every die can be rolled, and commits nothing', () => {
    const table = skirmish();
    const records = table.records.length;
    const { step } = expectKind(tried(table, 'roll 2d6', middlingDice), 'step');
    expect(step.rolls).toHaveLength(2);
    expect(table.records).toHaveLength(records);
  });

  test('keeps the faces that were typed, and goes on with those that are given later', () => {
    const table = skirmish();
    const whole = expectKind(tried(table, 'roll 2d6 dice 5,2'), 'step').step;
    const pending = expectKind(tried(table, 'roll 2d6 dice 5'), 'question');
    expect(pending).toMatchObject({ question: { kind: 'dice' }, faces: [] });
    expect(facesOf(pending)).toEqual([5]);

    const { step } = expectKind(
      advance(table.game, withRolls(pending, whole.rolls.slice(1)), noDice),
      'step',
    );
    expect(step).toEqual(whole);
  });

  test('hands back the faces that the rules did not ask for', () => {
    const { unused } = expectKind(tried(skirmish(), 'roll 1d6 dice 5,2,1'), 'step');
    expect(unused).toEqual({ faces: [2, 1], answers: [] });
  });

  test('keeps its id though the log grows while it waits', () => {
    const table = skirmish();
    const pending = expectKind(tried(table, 'roll 1d6'), 'question');
    table.play('damage Ogre 1');
    expect(table.game.nextId).not.toBe(pending.id);
    expect(expectKind(advance(table.game, pending, middlingDice), 'step').step.id).toBe(pending.id);
  });
});

describe('a command that waits for an answer', () => {
  /** Maren walks away from the ogre, which may strike at her. */
  const leaving = 'move Maren to 5,6 1,6';

  test('shows the table as far as the rules got, and records the answer', () => {
    const table = skirmish();
    const pending = expectKind(tried(table, leaving), 'question');
    if (pending.question.kind !== 'choice') throw new Error('It asked for dice.');
    const { key, choices } = pending.question;
    expect(stateWhile(pending, table.state)).not.toEqual(table.state);
    expect(stateWhile(null, table.state)).toBe(table.state);

    const { value } = choices.at(-1)!;
    const { step } = expectKind(advance(table.game, withAnswer(pending, value), middlingDice), 'step');
    expect(step.command.answers).toEqual({ [key]: value });
  });

  test('does not wait where the tactics answer for the DM', () => {
    const table = skirmish();
    expectKind(
      advance(table.game, attemptOf(table, leaving), middlingDice, () => usualAnswers),
      'step',
    );
  });
});

describe('a command that the rules stop', () => {
  test('waits to be overruled where a rule objects', () => {
    const table = skirmish('attack Maren Ogre');
    const pending = expectKind(tried(table, 'attack Maren Ogre', middlingDice), 'objection');
    expect(pending.reason).toBe(table.objection('attack Maren Ogre'));
    expect(stateWhile(pending, table.state)).toBe(table.state);

    const { step } = expectKind(
      advance(table.game, overruled(pending, ' Haste ', ['speed']), middlingDice),
      'step',
    );
    expect(step.command).toMatchObject({ overrule: { note: 'Haste' }, tags: ['speed'] });
  });

  test('is refused outright where it makes no sense', () => {
    const table = skirmish('end');
    expect(tried(table, 'next')).toEqual({ kind: 'refusal', reason: table.refusal('next') });
  });
});

describe('dice habits', () => {
  const table = skirmish();
  table.send({ type: 'diceHabit', side: 'party', habit: 'typed' });
  table.send({ type: 'diceHabit', side: 'foes', habit: 'rolled' });
  const [maren, ogre] = table.state.creatures;

  test.each([
    { who: 'a side that types its dice', actor: maren!.id, secret: false, kind: 'question' },
    { who: 'a side that Retcon rolls for', actor: ogre!.id, secret: false, kind: 'step' },
    { who: 'a side that types its dice, in secret', actor: maren!.id, secret: true, kind: 'step' },
  ] as const)('a check by $who gives a $kind', ({ actor, secret, kind }) => {
    const command = { type: 'check', options: {}, actor, ...(secret && { secret }) } as const;
    const dice = diceByHabit(table.state, command, middlingDice);
    expectKind(advance(table.game, attemptAt(table.game, command), dice), kind);
  });
});
