import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSplitter } from '../../src-main/line-splitter';

const MOST = 6;

test('however a text is cut into chunks, it gives the same lines, with null for each that is too long', () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', 'c', '\n') }));
  fc.assert(
    fc.property(chunks, (texts) => {
      const splitter = new LineSplitter(MOST);
      const lines = [...texts.flatMap((text) => splitter.take(Buffer.from(text))), splitter.rest];
      const wanted = texts.join('').split('\n');
      expect(lines.map((line) => line && line.toString())).toEqual(
        wanted.map((line) => (line.length > MOST ? null : line)),
      );
    }),
    { seed: 3 },
  );
});
