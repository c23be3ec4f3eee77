import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { Game, NOT_READ_YET } from '#shared/engine/game';
import { Checkpointer, checkpointsOf, openingCheckpoint } from '#shared/history/checkpoints';
import { Chronicle } from '#shared/history/chronicle';
import { discardedIn } from '#shared/history/discarded';
import { EarlierSteps } from '#shared/history/earlier-steps';
import { bookOf, openContests } from '#shared/history/rulings';
import { linesOf, matcherFor, NO_FILTER, stepLinesOf, type Filter } from '#shared/history/search';
import { fightAround } from '#shared/history/span';
import { OutOfReach, settledCommit, type Checkpoint } from '#shared/log/checkpoint';
import { Journal, type LoadedRecords } from '#shared/log/journal';
import { splitPage, textOf } from '#shared/log/pages';
import { hindsightOf } from '#shared/views/hindsight';
import { playersViewOf } from '#shared/views/view';
import { evenings, playEvening } from '../support/random-play';
import { freeform, Table } from '../support/table';
import { range, throughJson } from '../support/values';

vi.mock('fflate', async (original) => {
  const fflate = await original<typeof import('fflate')>();
  return { ...fflate, inflateSync: vi.fn(fflate.inflateSync) };
});

/** The packs are so small that few of them stay unpacked. */
function readEarlier(partial: Game, { journal }: Game) {
  const earlier = new EarlierSteps(partial, undefined);
  for (const run of splitPage(new TextEncoder().encode(textOf(journal.records)), 2))
    earlier.take(deflateSync(run));
  expect(earlier.progress).toBe(1);
  earlier.finish();
}

const opened = ({ system }: Game, holding: LoadedRecords) =>
  new Game(system, new Journal({ campaign: 'test', now: () => 0, ...holding }));

function holdingFrom({ journal }: Game, checkpoint: Checkpoint) {
  const stored = journal.records.filter(({ seq, lane }) => seq > checkpoint.seq || lane !== checkpoint.lane);
  return { checkpoint, stored };
}

/** All that the Table, the search and the notes show of a campaign's past. */
function knownOf(game: Game) {
  const chronicle = new Chronicle(game);
  return throughJson({
    state: game.state,
    count: game.steps.length,
    book: bookOf(chronicle).map(({ entry, ...page }) => [entry.index, entry.night, page]),
    contests: openContests(chronicle).map(({ entry, dispute }) => [entry.index, dispute]),
    nights: chronicle.chapters.filter(({ kind }) => kind === 'night'),
    takenPrep: [...game.takenPrep],
  });
}

/** A campaign of so many steps, with a ruling, a contest and a scene near its beginning. */
function longTable(steps: number) {
  const table = freeform(`add Ada party hp=9000
    add Wolf foes hp=9000
    note The bridge is out
    damage Ada 3
    contest 5
    scene puzzle Riddle
    scene won
    start`);
  while (table.game.steps.length < steps) table.play('damage Wolf 1');
  return table;
}

function reopened({ game }: Table) {
  const checkpoint = structuredClone(openingCheckpoint(new Chronicle(game))!);
  return new Table(opened(game, holdingFrom(game, checkpoint)));
}

test('a fight that was paused before the checkpoint goes on, and its foes are known by name', () => {
  const table = freeform(
    'add Ada party hp=9\nadd Wolf foes hp=9\nstart\npause\nadd Wolf foes hp=9000\nstart\nend\nnew',
  );
  const [wolf] = table.state.elsewhere[0].creatures;
  while (table.game.steps.length < 700) table.play('roll 1d6');
  const later = reopened(table.play('add Rat foes hp=1\nstart\nend\nnew')).play('unpause');
  expect(later.game.first).toBeGreaterThan(10);
  expect(throughJson(later.state)).toEqual(throughJson(table.play('unpause').state));
  expect(new Chronicle(later.game).cast.get(wolf.id)?.name).toBe('Wolf');
});

const inSecondFight = (steps: number) => longTable(steps - 3).play('end\nnew\nstart');

describe.each(['craftsmen', 'shape-shifter'])('random evenings of %s', (system) => {
  test('read in batches that are let go of, come to the same as when read whole', () => {
    let trimmed = 0;
    fc.assert(
      fc.property(evenings, fc.integer({ min: 10, max: 60 }), (evening, reach) => {
        const { game } = playEvening(system, evening).table;
        const checkpointer = new Checkpointer(game.system, reach);
        try {
          for (const record of game.journal.records) {
            checkpointer.game.journal.take([record]);
            if (reach % 2 === 0) void checkpointer.game.state;
            checkpointer.trim();
          }
        } catch (error) {
          if (error instanceof OutOfReach) return;
          throw error;
        }
        const partial = checkpointer.game;
        if (partial.first > 0) trimmed++;
        expect(knownOf(partial)).toEqual(knownOf(game));
        for (const checkpoint of checkpointer.finish())
          expect(knownOf(opened(game, holdingFrom(game, checkpoint)))).toEqual(knownOf(game));
      }),
      { seed: 7, numRuns: 12, endOnFailure: true },
    );
    expect(trimmed).toBeGreaterThan(0);
  });

  test('open from any settled commit, and widen to the whole', () => {
    fc.assert(
      fc.property(evenings, fc.nat(120), (evening, most) => {
        const { game } = playEvening(system, evening).table;
        const commit = settledCommit(game.journal.records, 'play', most + 1)!;
        const partial = opened(game, holdingFrom(game, { ...commit, state: game.stateAfter(commit.count) }));
        expect(partial.state).toEqual(game.state);
        expect(partial.redoTitle).toBe(game.redoTitle);
        readEarlier(partial, game);
        expect(throughJson(partial.journal.records)).toEqual(throughJson(game.journal.records));
        expect(partial.undoTitle).toBe(game.undoTitle);
        expect(partial.stateAfter(1)).toEqual(game.stateAfter(1));
        expect(throughJson([...discardedIn(new Chronicle(partial))])).toEqual(
          throughJson([...discardedIn(new Chronicle(game))]),
        );
        expect(knownOf(partial)).toEqual(knownOf(game));
        expect(throughJson(new Chronicle(partial).entries)).toEqual(throughJson(new Chronicle(game).entries));
        for (const count of range(1, game.steps.length))
          expect(playersViewOf(partial, count)).toEqual(playersViewOf(game, count));
      }),
      { seed: 7, numRuns: 12, endOnFailure: true },
    );
  });
});

describe('a campaign that is opened from its checkpoint', () => {
  const whole = inSecondFight(800);

  test('holds its latest 600 steps, and still knows its rulings and contests', () => {
    const { game } = reopened(whole);
    expect(game.first).toBe(200);
    expect(game.journal.records).toHaveLength(601);
    expect(knownOf(game)).toEqual(knownOf(whole.game));
    expect(knownOf(game)).toMatchObject({
      book: [[3, 1, { why: 'The bridge is out' }]],
      contests: [[4, {}]],
    });
  });

  test('holds all of its latest fight', () => {
    const table = inSecondFight(50);
    for (let step = 0; step < 700; step++) table.play('damage Ada 1');
    expect(reopened(table).game.first).toBe(47);
  });

  test('plays and amends as the whole one does', () => {
    const [partial, full] = [reopened(whole), whole.reloaded()];
    for (const table of [partial, full]) table.play('damage Ada 4\nundo\namend 780 damage Wolf 50\nnext');
    expect(partial.records.slice(-4)).toEqual(full.records.slice(-4));
    expect(partial.players).toEqual(full.players);
  });

  test('goes no further back than it has read, until it has read the rest', () => {
    const table = reopened(whole);
    const { game } = table;
    const chronicle = new Chronicle(game);
    expect(chronicle.entries).toHaveLength(600);
    expect(table.refusal('rewind 20')).toBe(NOT_READ_YET);
    expect(table.refusal('conceal step 20')).toBe(NOT_READ_YET);
    while (game.undoTitle) game.undo();
    expect(game.steps).toHaveLength(201);

    readEarlier(game, whole.game);
    table.play('undo\nundo\nredo\nrewind 20');
    expect(table.state).toEqual(whole.game.stateAfter(20));
    expect(chronicle.entries.map(({ index }) => index)).toEqual(range(0, 19));
  });

  test('refuses a gap after the checkpoint', () => {
    const { checkpoint, stored } = holdingFrom(whole.game, openingCheckpoint(new Chronicle(whole.game))!);
    expect(() => opened(whole.game, { checkpoint, stored: stored.toSpliced(1, 1) })).toThrow(
      'Record 202 is missing',
    );
  });
});

describe('earlier steps, which are kept packed', () => {
  const whole = longTable(20).play('damage Ada 7\nconceal step 21\nheal Ada 99\ndamage Ada 1\nundo');
  while (whole.game.steps.length < 300) whole.play('damage Wolf 1');
  whole.play('amend 12 damage Ada 2\nend\nnew\nstart');
  while (whole.game.steps.length < 1000) whole.play('next');

  function widened() {
    const table = reopened(whole);
    readEarlier(table.game, whole.game);
    vi.mocked(inflateSync).mockClear();
    return table;
  }

  function found(game: Game, filter: Partial<Filter>) {
    const chronicle = new Chronicle(game);
    return linesOf(stepLinesOf(chronicle.entries), matcherFor(chronicle, { ...NO_FILTER, ...filter }))
      .filter(({ kind }) => kind === 'step')
      .map(({ entry }) => entry.index);
  }

  test('are listed, searched and summed up without being unpacked', () => {
    const { game } = widened();
    for (const filter of [
      { text: 'ada 7' },
      { creature: 'Ada' },
      { kind: 'health' },
      { mark: 'amended' },
    ] as const) {
      expect(found(game, filter)).not.toEqual([]);
      expect(found(game, filter)).toEqual(found(whole.game, filter));
    }
    expect(knownOf(game)).toEqual(knownOf(whole.game));
    expect(fightAround(game.steps, 50)).toEqual(fightAround(whole.game.steps, 50));
    expect(hindsightOf(game).verdictOn(game.steps[20])).toBe(true);
    expect(inflateSync).not.toHaveBeenCalled();
  });

  test('give an old table without unpacking all that came before it', () => {
    expect(widened().game.stateAfter(260)).toEqual(whole.game.stateAfter(260));
    expect(vi.mocked(inflateSync).mock.calls.length).toBeLessThanOrEqual(4);
  });

  test.each(['amend 21 damage Ada 9', 'amend 30 damage Wolf 5', 'rewind 40\nundo\nredo'])(
    'take “%s” as whole steps do',
    (lines) => {
      const [packed, full] = [widened(), whole.reloaded()];
      for (const table of [packed, full]) table.play(lines);
      expect(throughJson(packed.records.slice(-3))).toEqual(throughJson(full.records.slice(-3)));
      expect(packed.state).toEqual(full.state);
      expect(packed.playersLog).toEqual(full.playersLog);
    },
  );
});

test('a stream whose record reaches behind what was let go of is read again', async () => {
  const table = freeform('add Wolf foes hp=9000\nnote It rains');
  const { game } = table;
  const [step] = game.steps.slice(-1);
  const fillTo = (steps: number) => {
    while (game.steps.length < steps) game.commit({ ...step, id: game.nextId });
  };
  fillTo(299);
  table.play('damage Wolf 1\nadd Bear foes hp=20');
  fillTo(6500);
  game.rewind(300);
  let readings = 0;
  function* read() {
    readings++;
    for (let at = 0; at < game.journal.records.length; at += 500)
      yield game.journal.records.slice(at, at + 500);
  }
  expect(await checkpointsOf(game.system, read)).toEqual([]);
  expect(readings).toBe(2);

  table.play('damage Wolf 2');
  fillTo(3301);
  const checkpoints = await checkpointsOf(game.system, read);
  expect(checkpoints.map(({ count }) => count)).toEqual([301]);
  expect(checkpoints[0].state).toEqual(game.stateAfter(301));
});
