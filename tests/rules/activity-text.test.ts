import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardLinesOf } from '#shared/rules/activity-text/card';
import { readActivity, writeActivity } from '#shared/rules/activity-text/typed';
import { lineText } from '#shared/rules/activity-text/part-text';
import { examplePhrases, readLine } from '#shared/rules/activity-text/phrases';
import { systemOf, SYSTEMS } from '#shared/systems/registry';
import { reasonAgainst } from '#shared/util/refusal';

const { terms: FREEFORM } = systemOf('freeform').combat.activities;

describe.each(SYSTEMS)('in $name', ({ combat, content }) => {
  const { terms } = combat.activities;
  const examples = examplePhrases(terms).filter((phrase) => !phrase.startsWith('note:'));
  const cores = examples.filter((phrase) => !phrase.startsWith('…'));
  const endings = examples.filter((phrase) => phrase.startsWith('…')).map((phrase) => phrase.slice(1));

  test('any part, once worded, reads back as itself', () => {
    const phrase = fc.tuple(fc.boolean(), fc.constantFrom(...cores), fc.constantFrom('', ...endings));
    fc.assert(
      fc.property(phrase, ([self, core, ending]) => {
        const parts = readLine(terms, core + ending).map((part) => (self ? { ...part, self } : part));
        expect(readLine(terms, lineText(terms, parts))).toEqual(parts);
      }),
      { seed: 7, numRuns: 400 },
    );
  });

  test('every ready ability, once written, reads back as itself', () => {
    const ready = [
      readActivity(terms, {
        name: 'Lash',
        uses: '2',
        usage: 'rest',
        spends: 'legendary',
        'any-time': 'on',
        dc: '12',
        area: 'circle 2 within 6',
        hit: '1d6 cold damage',
      }),
      ...(content.foes?.ready ?? []).flatMap(({ abilities }) => abilities),
      ...(content.enchantments ?? []).flatMap(({ activities = [] }) => activities),
    ];
    for (const ability of ready) expect(readActivity(terms, writeActivity(terms, ability))).toEqual(ability);
  });
});

test('typed keys become structure, and the card is worded from that', () => {
  const breath = readActivity(FREEFORM, {
    name: 'Breath',
    recharge: '5',
    area: 'Cone 6',
    save: 'Dex',
    dc: '15',
    failed: '6D6 Fire damage; knocked prone (save ends).',
    saved: 'half damage',
  });
  expect(breath).toEqual({
    name: 'Breath',
    uses: { max: 1, back: 'recharge', rechargeOn: 5 },
    area: { kind: 'cone', length: 6 },
    test: 'save',
    against: 'dex',
    dc: 15,
    hit: [
      { kind: 'damage', amount: { formula: '6d6' }, type: 'fire' },
      { kind: 'condition', name: 'prone', saveEnds: {} },
    ],
    miss: [{ kind: 'half' }],
  });
  expect(cardLinesOf(FREEFORM, breath)).toEqual([
    { label: 'Recharge 5+', text: '' },
    { label: 'Target', text: 'Foes in cone 6' },
    { label: 'Roll', text: 'Dex save against 15' },
    { label: 'Failed save', text: '6d6 fire damage, prone (save ends)' },
    { label: 'Successful save', text: 'Half damage' },
  ]);
});

test.each([
  [{ attack: '+4', save: 'dex' }, 'an attack or calls for a save, not both'],
  [{ area: 'cone' }, 'is not an area'],
  [{ area: 'cone 999' }, 'must be from 1 to 100'],
  [{ effect: 'advantage on speed' }, 'Only a plain number can change speed'],
  [{ effect: '+2 luck' }, 'cannot play “+2 luck”'],
  [{ zone: '1 damage' }, 'A zone needs an area'],
  [{ sequence: 'Claw x9, Bite x9' }, 'at most 12 abilities'],
  [{ usage: 'recharge' }, 'Say what it recharges on'],
])('%o is refused with its cause', (raw, reason) => {
  expect(reasonAgainst(() => readActivity(FREEFORM, { name: 'Odd', ...raw }))).toContain(reason);
});
