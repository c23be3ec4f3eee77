import { describe, expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { chaptersOf } from '#shared/history/chapters';
import { Chronicle } from '#shared/history/chronicle';
import { discardedIn } from '#shared/history/discarded';
import { gistOf, headlineOf } from '#shared/history/outcome';
import { linesOf, matcherFor, NO_FILTER, stepLinesOf, type Filter } from '#shared/history/search';
import { fightAround } from '#shared/history/span';
import { explain, topicsFor } from '#shared/history/why';
import { Journal } from '#shared/log/journal';
import { brawl, duel } from '../support/scenes';
import { freeform, Table } from '../support/table';

const HOUR = 3_600_000;

/** The same table, with a clock that the test moves. */
function clocked({ game, records }: Table) {
  const clock = { now: 0 };
  const journal = new Journal({ campaign: 'test', stored: records, now: () => clock.now });
  return { clock, table: new Table(new Game(game.system, journal)) };
}

function listed({ game }: Table, filter: Partial<Filter> = {}, withDiscarded = false) {
  const chronicle = new Chronicle(game);
  const matches = matcherFor(chronicle, { ...NO_FILTER, ...filter });
  return linesOf(
    stepLinesOf(chronicle.entries, withDiscarded ? discardedIn(chronicle) : undefined),
    matches,
  ).flatMap((line) =>
    line.kind === 'step'
      ? headlineOf(line.entry.step)
      : line.kind === 'discarded'
        ? `${line.fate}: ${headlineOf(line.step)}`
        : [],
  );
}

test('a long pause starts a new game night, and amending an old step leaves it on its own', () => {
  const { clock, table } = clocked(duel().play('damage Ogre 1'));
  const chronicle = new Chronicle(table.game);
  clock.now = 5 * HOUR;
  table.play('next');
  expect(chaptersOf(chronicle.entries)).toHaveLength(2);
  clock.now = 170 * HOUR;
  table.play('next\nend\nadd Wolf foes hp=4\namend 5 damage Ogre 2\ninsert 5 note Forgotten');
  expect(
    chaptersOf(chronicle.entries).map(({ kind, number, from, to }) => `${kind} ${number}: ${from}-${to}`),
  ).toEqual(['night 1: 0-7', 'fight 1: 0-9', 'night 2: 7-10', 'fight 2: 9-10']);
  expect(chronicle.entries.map(({ round }) => round)).toEqual([null, null, null, 1, 1, 1, 1, 2, null, null]);
  expect(chronicle.entries).toEqual(new Chronicle(table.game).entries);
  expect([fightAround(table.game.steps, 4), fightAround(table.game.steps, 9)]).toEqual([
    { from: 0, to: 9 },
    { from: 9, to: 10 },
  ]);
});

test.each<[Partial<Filter>, string[]]>([
  [{ text: 'READIED blow' }, ['Drake attacks Bram']],
  [{ creature: 'Cultist', kind: 'health' }, ['Ada attacks Cultist', '3 healing to Cultist']],
  [{ kind: 'attack' }, ['Ada attacks Cultist', 'Drake attacks Bram']],
  [{ mark: 'overruled' }, ['Drake attacks Bram']],
  [{ mark: 'contested' }, ['Ada attacks Cultist']],
  [{ mark: 'amended' }, ['3 healing to Cultist']],
  [{ text: 'dragon' }, []],
])('the filter %j', (filter, titles) => {
  const table = brawl('craftsmen').play(`attack Ada Cultist dice 4,4,2
    overrule attack Drake Bram dice 1,2,3 because it readied a blow
    heal Cultist 1
    contest 7
    amend 9 heal Cultist 3`);
  expect(listed(table, filter)).toEqual(titles);
});

test('undone, rewound and replaced steps are shown where they stood, but not those that were re-run unchanged', () => {
  const table = duel().play(`damage Maren 1
    damage Ogre 2
    damage Ogre 3
    undo
    amend 5 damage Maren 4
    damage Ogre 5
    rewind 6
    damage Ogre 6
    undo
    redo`);
  expect(listed(table, {}, true).slice(4)).toEqual([
    '4 damage to Maren',
    'replaced: 1 damage to Maren',
    '2 damage to Ogre',
    'undone: 3 damage to Ogre',
    'rewound: 5 damage to Ogre',
    '6 damage to Ogre',
  ]);
});

test('a step’s gist says who saved, where its title does not', () => {
  const table = freeform(`add Ilse party hp=20 init=9
    add Ogre foes hp=30 init=5
    ability Ilse Hold save=wis dc=15 failed="stunned (save ends)"
    start
    use Ilse Hold Ogre dice 3`);
  expect(gistOf(table.lastStep)).toContain('Ogre fails to save against Hold: 3 vs 15');
  expect(gistOf(table.play('next\nnext dice 4').lastStep)).toContain(
    'Ogre fails to save against Stunned: 4 vs 15',
  );
});

describe('why', () => {
  function why({ game }: Table, label: string, count = game.steps.length) {
    const state = game.stateAfter(count);
    const [maren] = state.creatures;
    const topic = topicsFor(game.system, state, maren).find((each) => each.label.endsWith(label))!;
    return explain(game, count, maren.id, topic).causes.map(
      ({ index, reading }) => `${index + 1}: ${reading}`,
    );
  }

  test('hit points go back to when the creature was last unhurt, from any moment', () => {
    const table = duel().play(
      `damage Maren 5\nheal Maren 9\ndamage Maren 4\n${'next\n'.repeat(70)}damage Ogre 1\ndamage Maren 10`,
    );
    expect(why(table, 'Hit points')).toEqual(['79: 13 / 27', '7: 23 / 27']);
    expect(why(table, 'Bloodied')).toEqual(why(table, 'Hit points'));
    expect(why(table, 'Hit points', 5)).toEqual(['5: 22 / 27']);
    expect(why(duel(), 'Hit points')).toEqual(['2: 27 / 27']);
  });

  test('a condition goes back to when it was last given, and a figure to the sheet’s changes', () => {
    const table = duel().play(
      'condition Maren dazed\nclear Maren dazed\ncondition Maren dazed\nset Maren str=7\nnote Hm',
    );
    expect(why(table, 'Dazed')).toEqual(['7: Dazed']);
    expect(why(table, 'Strength')).toEqual(['8: 7', '2: 6']);
  });
});
