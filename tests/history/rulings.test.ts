import { expect, test } from 'vitest';
import { Chronicle } from '#shared/history/chronicle';
import { bookOf, matching, openContests, searchBook } from '#shared/history/rulings';
import { brawl, duel } from '../support/scenes';
import { played, run } from '../support/script';
import type { Table } from '../support/table';

const open = ({ game }: Table) => openContests(new Chronicle(game)).map(({ entry }) => entry.index + 1);
const book = ({ game }: Table) => bookOf(new Chronicle(game));

test('a contest stays open through play, undo and a restart, until it is upheld, withdrawn or amended', () => {
  const table = duel().play(
    'damage Ogre 1\ndamage Ogre 2\ndamage Ogre 3\ncontest 5\ncontest 6\ncontest 7\nnext\nundo',
  );
  expect([open(table.reloaded()), table.hp('Ogre')]).toEqual([[5, 6, 7], 94]);
  expect(open(table.play('amend 5 damage Ogre 9'))).toEqual([6, 7]);
  expect(open(table.play('undo'))).toEqual([5, 6, 7]);
  expect(open(table.play('redo\nuphold 6\nwithdraw 7'))).toEqual([]);
  expect(open(table.play('contest 5'))).toEqual([5]);
  table.game.disputes.undo();
  expect([open(table), table.game.disputes.redoTitle]).toEqual([[], 'Contest “9 damage to Ogre”']);
  expect(table.refusal('uphold 4')).toBe('“Start the fight” is not contested.');
});

const ruled = () =>
  brawl('craftsmen').play(`attack Ada Cultist dice 4,4,2
    overrule attack Drake Bram dice 1,2,3 because it readied a blow
    note Rope holds 300 lb tags=Climbing, rope
    amend 7 attack Ada Cultist cover=-4 because a pillar
    contest 6
    uphold 6 because nobody asked in time tags=initiative`);

test('the book holds each kind of ruling with its reason, tags and moment', () => {
  expect(book(ruled()).map(({ kind, why, tags, entry }) => [kind, why, tags, entry.index + 1])).toEqual([
    ['note', 'Rope holds 300 lb', ['climbing', 'rope'], 9],
    ['overruling', 'it readied a blow', [], 8],
    ['amendment', 'a pillar', ['cover'], 7],
    ['upheld', 'nobody asked in time', ['initiative'], 6],
  ]);
  expect(searchBook(book(ruled()), 'PILLAR cover').map(({ detail }) => detail)).toEqual(['cover −4']);
  expect(book(ruled().play('undo')).map(({ kind }) => kind)).toEqual(['note', 'overruling', 'upheld']);
});

test('an earlier ruling comes up for its tag, or for the same objection to somebody else', () => {
  const table = ruled().play('next\nadd 2 Imp foes hp=3');
  const found = (topics: string[], objection?: string) =>
    matching(book(table), { topics, objection }).map(({ why }) => why);
  expect(found(['attack', 'cover'])).toEqual(['a pillar']);
  expect(found([], table.objection('attack "Imp 2" Ada'))).toEqual(['it readied a blow']);
  expect(found(['attack'], table.objection('set Ada hp=99'))).toEqual([]);
});

test('a script names lines, and a note keeps its own “because”', () => {
  const { game, report } = played(`campaign freeform
    add Orc foes hp=20
    # a comment
    damage Orc 5
    contest 4 because too much
    note It fled because of the fire
    insert 4 damage Orc 1 because a trap tags=traps
    amend 6 note It stayed because it was brave
    heal Orc 2
    rewind 6`);
  expect(report.combatants[0].hp).toBe(14);
  expect(bookOf(new Chronicle(game)).map(({ why }) => why)).toEqual(['', 'a trap']);
  expect(game.steps.at(-1)?.command).toMatchObject({ text: 'It stayed because it was brave' });
  expect(run(`campaign freeform\nnote Hi tags=${'x'.repeat(41)}`)).toMatchObject({
    text: 'A tag can be at most 40 characters long.',
  });
});
