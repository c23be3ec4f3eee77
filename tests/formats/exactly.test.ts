import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { stepSchema } from '#shared/engine/step';
import { isExactly } from '#shared/formats/exactly';
import { duel } from '../support/scenes';

const shape = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dot') }),
  z
    .object({ type: z.literal('box'), sides: z.array(z.int().min(1)).max(2) })
    .refine(({ sides }) => sides[0] !== 13),
]);
const schema = z.object({
  shapes: z.record(z.string(), shape.nullable()).optional(),
  pair: z.tuple([z.string(), z.object({ x: z.number() })]).optional(),
  any: z.unknown().optional(),
});

test('a value that the schema leaves as it is passes', () => {
  const shapes = { a: { type: 'dot' }, b: { type: 'box', sides: [1, 2] }, c: null };
  expect(isExactly(schema, { shapes, pair: ['a', { x: 1 }], any: { deep: [1] } })).toBe(true);
});

test.each([
  '{"more":1}',
  '{"__proto__":1}',
  '{"shapes":{"__proto__":1}}',
  '{"shapes":{"a":{"type":"toString"}}}',
  '{"shapes":{"a":{}}}',
  '{"shapes":{"a":{"type":"dot","more":1}}}',
  '{"shapes":{"a":{"type":"ring"}}}',
  '{"shapes":{"a":{"type":"box","sides":[0]}}}',
  '{"shapes":{"a":{"type":"box","sides":[13]}}}',
  '{"shapes":{"a":{"type":"box","sides":[1,1,1]}}}',
  '{"shapes":null}',
  '{"pair":["a",{"x":1,"y":2}]}',
  `{"any":${'['.repeat(17)}${']'.repeat(17)}}`,
])('%s does not', (json) => {
  expect(isExactly(schema, JSON.parse(json))).toBe(false);
});

test.each([
  [z.object({ a: z.number().default(1) }), {}],
  [z.string().trim(), ' a'],
  [z.coerce.number(), '1'],
  [z.number().catch(0), 'a'],
  [z.string().transform(Number), '1'],
])('nor does one that a schema would fill in or change (%#)', (changing, value) => {
  expect(isExactly(changing, value)).toBe(false);
});

const steps: object[] = JSON.parse(
  JSON.stringify(duel().play('next\nundo\ncondition Ogre dazed').game.steps),
);
const objectsIn = (value: unknown): Record<string, unknown>[] =>
  typeof value === 'object' && value ? [value as never, ...Object.values(value).flatMap(objectsIn)] : [];

test('played steps pass, and a spoiled one only where parsing would change nothing', () => {
  expect(steps.filter((step) => !isExactly(stepSchema, step))).toEqual([]);
  fc.assert(
    fc.property(
      fc.constantFrom(...steps),
      fc.nat(),
      fc.nat(),
      fc.jsonValue({ maxDepth: 1 }),
      (step, at, nth, value) => {
        const spoiled = structuredClone(step);
        const holders = objectsIn(spoiled);
        const holder = holders[at % holders.length];
        const keys = [...Object.keys(holder), Array.isArray(holder) ? holder.length : 'more'];
        holder[keys[nth % keys.length]] = value;
        if (isExactly(stepSchema, spoiled)) expect(stepSchema.parse(spoiled)).toEqual(spoiled);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
