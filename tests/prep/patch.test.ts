import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Journal } from '#shared/log/journal';
import { Collection } from '#shared/prep/collection';
import { applyPatch, patchBetween, patchSchema } from '#shared/prep/patch';
import { splicesBetween } from '#shared/prep/text-diff';
import { throughJson } from '../support/values';

const SEEDED = { seed: 19, numRuns: 300 };

const prose = fc
  .array(fc.constantFrom('the crypt ', 'a', '\n', '🐉', '🐲', 'Maren opens the ninth door. '), {
    maxLength: 120,
    size: 'max',
  })
  .map((words) => words.join(''));

const { fields } = fc.letrec<{ fields: object; value: unknown }>((tie) => ({
  fields: fc.dictionary(fc.constantFrom('a', 'b', 'constructor'), tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 1, 2, ''),
    prose,
    fc.array(tie('value'), { maxLength: 3 }),
    tie('fields'),
  ),
}));

describe('a patch', () => {
  test('turns one object into another, also after it is stored', () => {
    fc.assert(
      fc.property(fields, fields, (before, after) => {
        const stored = patchSchema.parse(throughJson(patchBetween(before, after)));
        expect(applyPatch(before, stored)).toEqual(after);
      }),
      SEEDED,
    );
  });

  test('never holds half of an emoji', () => {
    fc.assert(
      fc.property(prose, prose, (before, after) => {
        expect(splicesBetween(before, after).filter(({ text }) => /\p{Surrogate}/u.test(text))).toEqual([]);
      }),
      SEEDED,
    );
  });

  test('holds two changes that are far apart, and not what lies between them', () => {
    const middle = Array.from({ length: 500 }, (_, line) => `Line ${line}.`).join('\n');
    expect(splicesBetween(`Old ${middle} end`, `New ${middle} end!`)).toEqual([
      { at: middle.length + 8, cut: 0, text: '!' },
      { at: 0, cut: 3, text: 'New' },
    ]);
  });
});

describe('a collection', () => {
  type Entry = { id: string; text: string };
  const READY = [{ id: 'a', text: 'Ready. '.repeat(30) }];
  const opened = (stored: Journal['records'] = [], ready = READY) => {
    const journal = new Journal({ campaign: 'c', now: () => 0, stored });
    return { journal, entries: new Collection<Entry>(journal, 'entries', ready) };
  };
  const id = fc.constantFrom('a', 'b', 'c');
  const move = fc.oneof(
    fc.record({ kind: fc.constant('put'), id, text: prose }),
    fc.record({ kind: fc.constant('type'), id, times: fc.integer({ min: 1, max: 70 }) }),
    fc.record({ kind: fc.constant('remove'), id }),
    fc.record({ kind: fc.constantFrom('undo', 'redo'), times: fc.integer({ min: 1, max: 70 }) }),
  );

  test('holds what a list of whole copies would, through undo, redo and a restart', () => {
    fc.assert(
      fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
        const { journal, entries } = opened();
        const past = [new Map(READY.map((entry) => [entry.id, entry]))];
        let future: typeof past = [];
        const edit = (id: string, text: string | null) => {
          const next = new Map(past.at(-1));
          if (text === null) next.delete(id);
          else next.set(id, { id, text });
          if (text === null) entries.remove('Remove', id);
          else entries.put('Put', { id, text });
          past.push(next);
          future = [];
        };
        for (const each of moves) {
          if (each.kind === 'put') edit(each.id, each.text);
          if (each.kind === 'remove') edit(each.id, null);
          for (let time = 0; 'times' in each && time < each.times; time++) {
            if (each.kind === 'type') edit(each.id, `${past.at(-1)!.get(each.id)?.text ?? ''}word `);
            if (each.kind === 'undo' && past.length > 1) {
              entries.undo();
              future.push(past.pop()!);
            }
            if (each.kind === 'redo' && future.length > 0) {
              entries.redo();
              past.push(future.pop()!);
            }
          }
          expect(entries.all).toEqual([...past.at(-1)!.values()]);
        }
        expect(opened(throughJson(journal.records)).entries.all).toEqual(entries.all);
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  test('keeps an edit of a ready entry when a later release rewords that entry', () => {
    const { journal, entries } = opened();
    const edited = { id: 'a', text: `${READY[0]!.text}Mine.` };
    entries.put('Edit', edited);
    expect(opened(journal.records, [{ id: 'a', text: 'Reworded.' }]).entries.all).toEqual([edited]);
  });

  test('leaves the other entries as the same objects after an undo', () => {
    const { entries } = opened();
    for (const text of ['one', 'two']) entries.put('Put', { id: 'b', text });
    const untouched = entries.get('b');
    entries.put('Put', { id: 'c', text: '' });
    expect(entries.all).toHaveLength(3);
    entries.undo();
    expect(entries.get('b')).toBe(untouched);
  });
});
