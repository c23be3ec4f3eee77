import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Lane, SNAPSHOT_INTERVAL } from '#shared/log/lane';
import type { Change } from '#shared/log/records';
import { commitOf } from '#shared/log/reuse';
import { commit, LETTERS, redo, undo } from '../support/letters';
import { range } from '../support/values';

/** The state after each change. */
function statesAfter(...changes: Change<string>[]) {
  const lane = new Lane(LETTERS);
  return changes.map((change, index) => {
    lane.apply({ ...change, seq: index + 1 });
    return lane.state;
  });
}

test('undo and redo walk back and forth through the commits', () => {
  const states = statesAfter(commit(0, 'a'), commit(1, 'b'), undo(2), undo(1), redo(1), redo(2));
  expect(states).toEqual(['a', 'ab', 'a', '', 'a', 'ab']);
});

test('an amendment replaces a tail, and is one undo', () => {
  const states = statesAfter(
    commit(0, 'a'),
    commit(1, 'bc'),
    commit(1, 'XYZ'),
    undo(3),
    redo(3),
    undo(3),
    undo(2),
  );
  expect(states).toEqual(['a', 'abc', 'aXYZ', 'abc', 'aXYZ', 'abc', 'a']);
});

test('a commit stores only the steps that are new, wherever the others now stand', () => {
  const pieces = [
    { step: 'X' },
    { from: 3, count: 1 },
    { from: 4, count: 1 },
    { from: 2, count: 1 },
    { step: 'Y' },
    { from: 5, count: 0 },
  ];
  const amendment = commitOf(1, pieces);
  expect(amendment).toMatchObject({ steps: ['X', 'Y'], reuse: { length: 2 } });
  expect(statesAfter(commit(0, 'abcde'), amendment, undo(2), redo(2))).toEqual([
    'abcde',
    'aXdecY',
    'abcde',
    'aXdecY',
  ]);
});

test.each([
  [{ before: 0, from: 0, count: 1 }],
  [{ before: 0, from: 2, count: 2 }],
  [{ before: 2, from: 1, count: 1 }],
  [
    { before: 0, from: 1, count: 2 },
    { before: 0, from: 1, count: 2 },
  ],
])('one that reuses steps that are not there is refused: %j', (...reuse) => {
  expect(() => statesAfter(commit(0, 'abc'), { ...commit(1, 'X'), reuse })).toThrow('Record 2 reuses steps');
});

test('whatever is committed, undone and redone, the lane agrees with a list of whole states', () => {
  const move = fc.oneof(
    fc.constantFrom('undo' as const, 'redo' as const),
    fc.record({ drop: fc.oneof(fc.constant(0), fc.nat(70)), letters: fc.stringMatching(/^[a-z]{1,40}$/) }),
  );
  const moves = fc.array(fc.record({ move, look: fc.option(fc.nat()) }), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(moves, (list) => {
      const lane = new Lane(LETTERS);
      const history = [{ seq: 0, word: '' }];
      let at = 0;
      list.forEach(({ move, look }, index) => {
        const seq = index + 1;
        if (move === 'undo') {
          if (at > 0) lane.apply({ ...undo(history[at--].seq), seq });
        } else if (move === 'redo') {
          if (history[at + 1]) lane.apply({ ...redo(history[++at].seq), seq });
        } else {
          const keep = Math.max(0, history[at].word.length - move.drop);
          const word = history[at].word.slice(0, keep) + move.letters;
          history.splice(++at, Infinity, { seq, word });
          lane.apply({ ...commit(keep, move.letters), seq });
        }
        if (look === null) return;
        const { word } = history[at];
        const count = look % (word.length + 1);
        expect([lane.stateAfter(count), lane.state]).toEqual([word.slice(0, count), word]);
      });
    }),
    { seed: 7, numRuns: 100 },
  );
});

describe('the work of a long lane', () => {
  const LENGTH = 1000;

  function longLane() {
    let folds = 0;
    const lane = new Lane<number, string>({ initial: 0, apply: (count) => (folds++, count + 1) });
    const foldsFor = (work: () => void) => {
      folds = 0;
      work();
      return folds;
    };
    const perCommit = range(1, LENGTH).map((seq) =>
      foldsFor(() => {
        lane.apply({ ...commit(seq - 1, 'a'), seq });
        expect(lane.state).toBe(seq);
      }),
    );
    return { lane, foldsFor, perCommit };
  }

  test('a commit folds its own step and no other', () => {
    expect(new Set(longLane().perCommit)).toEqual(new Set([1]));
  });

  test('no undo folds more than one snapshot interval', () => {
    const { lane, foldsFor } = longLane();
    const perUndo = range(1, LENGTH).map((n) =>
      foldsFor(() => {
        lane.apply({ ...undo(LENGTH + 1 - n), seq: LENGTH + n });
        expect(lane.state).toBe(LENGTH - n);
      }),
    );
    expect(Math.max(...perUndo)).toBeLessThanOrEqual(SNAPSHOT_INTERVAL);
  });

  test('nor does a look into the past', () => {
    const { lane, foldsFor } = longLane();
    const perLook = range(0, LENGTH).map((n) => foldsFor(() => expect(lane.stateAfter(n)).toBe(n)));
    expect(Math.max(...perLook)).toBeLessThanOrEqual(SNAPSHOT_INTERVAL);
  });
});

test.each<[string, Change<string>[]]>([
  ['Record 2 keeps 2 steps, but there are 1.', [commit(0, 'a'), commit(2, 'b')]],
  ['Record 1 would undo record 1, which is not next in line.', [undo(1)]],
  ['Record 3 would undo record 1, which is not next in line.', [commit(0, 'a'), commit(1, 'b'), undo(1)]],
  ['Record 2 would redo record 1, which is not next in line.', [commit(0, 'a'), redo(1)]],
  [
    'Record 4 would redo record 1, which is not next in line.',
    [commit(0, 'a'), undo(1), commit(0, 'b'), redo(1)],
  ],
])('a record that does not fit is refused: %s', (reason, changes) => {
  expect(() => statesAfter(...changes)).toThrow(reason);
});
