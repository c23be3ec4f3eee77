import { expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';
import { craftsmen, freeform } from '../../support/table';

const atADoor = (lines = '') => skirmish(`door 5,5 5,6\n${lines}`);

test('opening a door takes the minor action, and shutting it again trades the move down', () => {
  const table = atADoor('open 5,5');
  expect(table.report.actionsLeft).toEqual(['standard', 'move']);
  expect(table.play('shut 5,5').report.actionsLeft).toEqual(['standard']);
  expect(table.logEntries[0].aside).toBe('Maren, traded from move');
});

test.each([
  ['spend Maren full\nspend Maren minor', 'no action left'],
  ['condition Maren stunned', 'can take no actions'],
])('after “%s” a door needs overruling', (lines, reason) => {
  expect(atADoor(lines).objection('open 5,5')).toContain(reason);
});

test.each(['open 5,5 remotely', 'door 15,5 15,6\nopen 15,5'])(
  '“%s” is the DM’s doing, and costs nothing',
  (lines) => {
    expect(atADoor(lines).report.actionsLeft).toEqual(['standard', 'move', 'minor']);
  },
);

test('a door is free outside a fight, and in a game with no rule for it', () => {
  expect(atADoor('end\nopen 5,5').logEntries).toMatchObject([{ text: 'A door opens' }]);
  const table = freeform('field 9x9\ndoor 5,5 5,6\nadd Ada party hp=9 at 5,5\nstart\nopen 5,5');
  expect(table.logEntries[0].aside).toBeUndefined();
});

test('a foe that plays its own turn pays for a door once', () => {
  const table = craftsmen(
    `field 9x3
     wall 4,0 4,3
     door 4,1 4,2
     add Maren party init=1 at 2,1
     add Ogre foes init=9 weapon=1d6 at 4,1
     start`,
  );
  const before = table.game.steps.length;
  const played = table.play('auto').game.steps.slice(before);
  expect(played.map(({ command }) => (command.type === 'act' ? command.action : command.type))).toEqual([
    'swing',
    'move',
    'attack',
    'next',
  ]);
});
