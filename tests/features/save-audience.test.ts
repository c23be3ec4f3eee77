import { expect, test } from 'vitest';
import { playersViewOf } from '#shared/views/view';
import { played } from '../support/script';

const LURKERS_TURN = `campaign freeform
  add Lurker foes hp=9 hidden init=20
  add Ada party hp=30 init=1
  start`;
const SAVE = 'save Ada dc=99 condition=prone';

const seenOf = (script: string) => JSON.stringify(playersViewOf(played(script).game));

test('players see the condition of a save that falls in a hidden creature’s turn, and not that creature', () => {
  const seen = seenOf(`${LURKERS_TURN}\n${SAVE}`);
  expect(seen).toMatch(/prone/i);
  expect(seen).not.toContain('Lurker');
});

test('they do not see it where the save is secret', () => {
  expect(seenOf(`${LURKERS_TURN}\nsecretly ${SAVE}`)).not.toMatch(/prone/i);
});
