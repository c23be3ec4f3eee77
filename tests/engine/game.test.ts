import { expect, test } from 'vitest';
import { firstOf, recorded } from '#shared/dice/rolls';
import { typedInOrder } from '#shared/dice/typed';
import { Game } from '#shared/engine/game';
import { Journal } from '#shared/log/journal';
import { duel } from '../support/scenes';

function aboutToAttack() {
  const { game, state } = duel();
  const [maren, ogre] = state.creatures.map(({ id }) => id);
  const command = { type: 'act' as const, action: 'attack', actor: maren, targets: [ogre], options: {} };
  return { game, maren, command };
}

test('without dice the rules ask for them, one roll at a time, and nothing is written', () => {
  const { game, maren, command } = aboutToAttack();
  const raw = game.journal.records.length;
  const first = game.play(command);
  const second = game.play(command, typedInOrder([2, 3, 5]));
  expect([first, second].map((decision) => decision.kind === 'question' && decision.question.dice)).toEqual([
    [0, 1, 2].map((nth) => ({ purpose: 'accuracy', subject: maren, sides: 6, nth })),
    [{ purpose: 'damage', subject: maren, sides: 10, nth: 0 }],
  ]);
  expect(game.journal.records).toHaveLength(raw);
});

test('answering a question gives the same step as having all the dice at once', () => {
  const { game, command } = aboutToAttack();
  const asked = game.decide(command, typedInOrder([2, 3, 5]));
  const soFar = recorded(asked.kind === 'question' ? asked.rolls : []);
  const answered = game.decide(command, firstOf(soFar, typedInOrder([7])));
  expect(answered.kind).toBe('step');
  expect(answered).toEqual(game.decide(command, typedInOrder([2, 3, 5, 7])));
});

test('a step records which faces were typed and which rolled', () => {
  const { rolls } = duel().play('roll 3d6 dice 4').lastStep;
  expect(rolls.map(({ typed }) => typed)).toEqual([true, false, false]);
});

test('loading runs no rules, so a changed rule does not rewrite an old game', () => {
  const { game, records, state } = duel().play('attack Maren Ogre\ndamage Maren 30\nnext\nnext');
  const changed = {
    ...game.system,
    sheet: { ...game.system.sheet, maxHp: () => 1 },
    combat: { ...game.system.combat, actions: [], lifeAt: () => 'dead' as const },
  };
  expect(new Game(changed, new Journal({ campaign: 'test', stored: records, now: () => 0 })).state).toEqual(
    state,
  );
});
