import { expect, test } from 'vitest';
import { Chronicle } from '#shared/history/chronicle';
import { parseText } from '#shared/markdown/parse';
import { cluesIn, findClue } from '#shared/nights/clues';
import { moveNightPage, nextNight, nightPage, tonight, writtenNights } from '#shared/nights/pages';
import { carryOver, leftOver, PLAN_OUTLINE, planOf, strayPlan } from '#shared/nights/plan';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { commandToRun } from '#shared/prep/encounters/running';
import { startTable } from '#shared/prep/loot/tables';
import { notesOf, renameNote, startNote } from '#shared/prep/notes';
import { editNote } from '#shared/search/links';
import { holdingsOf } from '../support/holdings';
import { prepared } from '../support/prepared';
import { freeform, type Table } from '../support/table';

const write = (table: Table, night: number, text: string) =>
  editNote(holdingsOf(table), nightPage(table.game, night), { text });

const plan = (table: Table, night: number) => planOf(holdingsOf(table), night);

function tick(table: Table, night: number, nth: number) {
  const clue = plan(table, night).clues[nth];
  expect(table.send(findClue(holdingsOf(table), clue, nightPage(table.game, night)))).toBeNull();
}

const read = (text: string) =>
  cluesIn(parseText(text)).map(({ words, isSecret }) => (isSecret ? `secret: ${words}` : words));

test.each([
  ['- [ ] Buy snacks\n## Clues\n- [ ] Mud\n### More\n1. [ ] Wax\n## After\n- [ ] Tidy', ['Mud', 'Wax']],
  ['- [ ] Mud on **boots** #clue\n- [x] Old #clue\n- Plain #clue\n- [ ] #clue', ['Mud on boots']],
  ['# Clues\n```\n- [ ] Code\n```\n- [ ] Room #4', ['Room #4']],
  ['# Clues\n- [ ] [[Count Vrask|A rider]] passed %%the count%%', ['A rider passed']],
  ['# Clues\n- [ ] Mud %%from\n- [ ] the crypt %% here', ['Mud here']],
  ['# Clues\n> [!secret]\n> - [ ] He lies\n\n- [ ] He limps', ['secret: He lies', 'He limps']],
  ['# Clues\n- [ ] %%He lies%%', ['secret: He lies']],
  [PLAN_OUTLINE, ['The ferry crossed at midnight', 'secret: The ferryman was paid to forget']],
])('the clues of %j', (text, clues) => expect(read(text)).toEqual(clues));

test('ticking a clue is one step, and players read neither a comment nor a secret clue', () => {
  const table = freeform('night start');
  write(table, 1, PLAN_OUTLINE);
  tick(table, 1, 0);
  tick(table, 1, 1);
  expect(plan(table, 1).clues.map(({ isUsed }) => isUsed)).toEqual([true, true]);
  expect(table.recap.story).toEqual([{ title: 'What they found', lines: ['The ferry crossed at midnight'] }]);
  expect(JSON.stringify([table.players, table.recap])).not.toMatch(/comment|paid/);
  expect(plan(table.play('undo').reloaded(), 1).clues.map(({ isUsed }) => isUsed)).toEqual([true, false]);
});

test('a clue stays found when what it links to is renamed', () => {
  const table = freeform();
  const hask = startNote(table.game, { title: 'Hask' });
  startNote(table.game, { title: 'Odo' });
  write(table, 1, '## Clues\n- [ ] [[Hask]] lies\n- [ ] [[Odo]] lies');
  tick(table, 1, 0);
  renameNote(table.game, notesOf(table.game).get(hask)!, 'Brother Hask');
  expect(plan(table, 1).clues).toMatchObject([
    { words: 'Brother Hask lies', isUsed: true },
    { words: 'Odo lies', isUsed: false },
  ]);
});

test('what is prepared is used on its own night, and the rest is carried over once', () => {
  const { table, game, onField } = prepared('craftsmen');
  startNote(game, { title: 'Hask', kind: 'npc' });
  startNote(game, { title: 'Letter', kind: 'handout' });
  startNote(game, { title: 'Lore' });
  startTable(game, 'Rumours', '1 The well is dry\n2 The mill burned');
  const links =
    '[[Hask]] [[Hask|him]] [[Letter]] [[Lore]] [[Nobody]] [[Rumours]] [[The king rides out]] [[Larder]]';
  write(table, 1, `${links}\n## Clues\n- [ ] Mud\n> [!secret]\n> - [ ] He lies`);
  table.play('night start\nmet Hask\ntable Rumours');
  table.send(commandToRun(game, encountersOf(game).get(onField)!));
  tick(table, 1, 0);
  table.play('night end');
  const standing = (night: number) =>
    plan(table, night).prepared.map(({ kind, isUsed }) => `${kind} ${isUsed}`);
  expect(standing(1)).toEqual(['npc true', 'handout false', 'table true', 'encounter true', 'room false']);

  write(table, 2, 'Back to [[Hask]].');
  carryOver(holdingsOf(table), 1);
  expect(nightPage(game, 2).text).toBe(
    'Back to [[Hask]].\n\n## Left over from night 1\n\n- [ ] He lies #clue #secret\n- [[Letter]]\n- [[2. Larder]]\n',
  );
  expect(standing(2)).toEqual(['npc false', 'handout false', 'room false']);
  expect(leftOver(holdingsOf(table), 1)).toEqual({ to: 2, prepared: [], clues: [] });
  expect(() => carryOver(holdingsOf(table), 1)).toThrow('Nothing is left over from night 1.');
});

test('the next night is the one that Start the night begins', () => {
  const table = freeform();
  const numbers = (lines: string) => {
    const chronicle = new Chronicle(table.play(lines).game);
    return { tonight: tonight(chronicle), next: nextNight(chronicle) };
  };
  expect(numbers('')).toEqual({ tonight: 1, next: 1 });
  expect(numbers('night start')).toEqual({ tonight: 1, next: 2 });
  expect(numbers('night end')).toEqual({ tonight: 2, next: 2 });
  expect(numbers('night start')).toEqual({ tonight: 2, next: 3 });
});

test('a plan that an amendment leaves behind is offered to tonight, and a move writes over nothing', () => {
  const table = freeform('note Before\nnight start');
  write(table, 1, PLAN_OUTLINE);
  expect(strayPlan(holdingsOf(table), 1)).toBeUndefined();
  table.play('insert 2 night start');
  expect(strayPlan(holdingsOf(table), 2)).toBe(1);
  moveNightPage(table.game, 1, 2);
  expect(writtenNights(table.game)).toEqual([2]);

  write(table, 1, 'A false start.');
  moveNightPage(table.game, 2, 1);
  expect([1, 2].map((night) => nightPage(table.game, night))).toMatchObject([
    { title: 'Game night 1', text: PLAN_OUTLINE },
    { title: 'Game night 2', text: 'A false start.' },
  ]);
});
