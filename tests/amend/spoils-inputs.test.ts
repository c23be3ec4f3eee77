import { expect, test } from 'vitest';
import { inputsFor } from '#shared/amend/inputs';
import { titleOf } from '#shared/rules/facts';
import { tableOf } from '../support/table';

const SPOILS = `add Ada party hp=20
add Bram party hp=20
offer Idol worth=900 count=3
offer Lamp worth=100`;

test.each([
  ['claim Ada Idol', 'Who takes it', 'Bram', /^Bram takes .*Idol/],
  ['claim Ada Idol', 'Thing', 'Lamp', /^Ada takes Lamp/],
  ['claim Ada Idol', 'How many', '1', /^Ada takes Idol$/],
  ['sell Idol', 'Gold', '77', /for 77 gold/],
  ['abandon Idol', 'Left behind', 'Everything', /^Leave the spoils/],
])('“%s” can be amended in its field “%s”', (line, label, typed, title) => {
  const { game } = tableOf('craftsmen', `${SPOILS}\n${line}`);
  const { command } = game.steps.at(-1)!;
  game.undo();
  const input = inputsFor(game.system, game.state, command).find(({ field }) => field.label === label)!;
  const choice = input.field.kind === 'choice' && input.field.choices.find((each) => each.label === typed);
  game.play(input.with(choice ? choice.value : typed));
  expect(titleOf(game.steps.at(-1)!.facts)).toMatch(title);
});
