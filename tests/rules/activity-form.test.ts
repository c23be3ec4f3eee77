import { describe, expect, test } from 'vitest';
import { LINES, type Activity, type Part } from '#shared/model/activity';
import * as form from '#shared/rules/activity-form/activity-slots';
import { isTypedPhrases, partOffers } from '#shared/rules/activity-form/blank-parts';
import { withShape, withTest, withUsage } from '#shared/rules/activity-form/changes';
import { partSlots } from '#shared/rules/activity-form/part-slots';
import { activityDraftSchema, followedBy, type Slot, type Variant } from '#shared/rules/activity-form/slots';
import { startersOf } from '#shared/rules/activity-form/starters';
import { checkActivity } from '#shared/rules/activity-text/check';
import { readActivity, trimmed } from '#shared/rules/activity-text/typed';
import { examplePhrases, readLine } from '#shared/rules/activity-text/phrases';
import type { Terms } from '#shared/rules/system/terms';
import { SYSTEMS } from '#shared/systems/registry';
import { attempt, reasonAgainst } from '#shared/util/refusal';

const FREEFORM = SYSTEMS.find(({ id }) => id === 'freeform')!.combat.activities.terms;

/** Every input that the editor has for an activity, folded away or not. */
function slotsOf(terms: Terms, activity: Activity, variant: Variant = 'ability'): Slot<Activity>[] {
  const ofParts = LINES.flatMap((line) =>
    (activity[line] ?? []).flatMap((part, place, parts) => {
      const { usual, rare } = partSlots(terms, activity, part, variant);
      return [...usual, ...rare].map((slot) =>
        followedBy(slot, (changed) => ({ ...activity, [line]: parts.with(place, changed) })),
      );
    }),
  );
  return [
    ...form.rollSlots(terms, activity, variant),
    ...form.aimSlots(terms, activity),
    ...form.usageSlots(terms, activity),
    ...form.timingSlots(activity, variant, []),
    ...form.settingSlots(terms, activity),
    ...form.wordingSlots(activity),
    ...ofParts,
  ];
}

const filled = (start: Omit<Activity, 'name'>, inputs: Record<string, string>) =>
  Object.entries(inputs).reduce<Activity>(
    (activity, [label, text]) =>
      trimmed(
        slotsOf(FREEFORM, activity)
          .find(({ field }) => field.label === label)!
          .set(text),
      ),
    { name: '', ...start },
  );

const starter = (label: string) =>
  startersOf(FREEFORM, 'ability').find((each) => each.label === label)!.activity;
const typed = (keys: Record<string, string>) => readActivity(FREEFORM, { name: 'It', ...keys });

test('a starter and three fields make the attack that its keys would', () => {
  expect(filled(starter('Attack'), { Name: 'It', Bonus: '+4', Dice: '2d4 + 2' })).toEqual(
    typed({ attack: '+4', hit: '2d4+2 damage' }),
  );
});

test('a starter and seven fields make a breath', () => {
  const inputs = {
    Name: 'It',
    Save: 'Dex',
    Difficulty: '15',
    'Length, tiles': '6',
    Usage: 'recharge',
    Dice: '6d6',
    Type: 'Fire',
  };
  expect(filled(starter('Area with a save'), inputs)).toEqual(
    typed({
      recharge: '5',
      area: 'cone 6',
      catches: 'everyone',
      save: 'dex',
      dc: '15',
      failed: '6d6 fire damage',
      saved: 'half damage',
    }),
  );
});

test('a condition takes all three of its endings', () => {
  const inputs = {
    Name: 'It',
    Condition: 'Woozy',
    Lasts: 'time',
    'How long': '2 hours',
    'Save ends': 'on',
    Difficulty: '12',
    'Until you drop': 'on',
  };
  expect(filled({ effect: [{ kind: 'condition', name: '' }] }, inputs)).toEqual(
    typed({ effect: 'condition woozy for 2 hours or until you drop (save 12 ends)' }),
  );
});

test('weapon damage needs no dice, and damage without it does', () => {
  const swing = filled(starter('Attack'), { Name: 'It', 'Plus weapon': '2' });
  expect(swing).toEqual(typed({ hit: '2[W] damage' }));
  expect(() => checkActivity(FREEFORM, filled(swing, { 'Plus weapon': '' }))).toThrow('Fill in the dice');
});

test.each([
  ['Dice', '2d', '2d'],
  ['Bonus', '-', '“-”'],
  ['Range, tiles', '1000', '“1000”'],
])('a half-typed %s is kept in a draft, and refused', (label, text, reason) => {
  const activity = filled(starter('Attack'), { Name: 'It', Dice: '1d6', [label]: text });
  const restored = activityDraftSchema.parse(JSON.parse(JSON.stringify(activity)));
  expect(slotsOf(FREEFORM, restored).find(({ field }) => field.label === label)?.text).toBe(text);
  expect(() => checkActivity(FREEFORM, restored)).toThrow(reason);
});

test.each([
  null,
  'text',
  {},
  { name: 'It', hit: 'text' },
  { name: 'It', hit: [{ kind: 'nothing' }] },
  { name: 'It', area: 'cone' },
])('a draft of %j is not restored', (draft) =>
  expect(activityDraftSchema.safeParse(draft).success).toBe(false),
);

test('phrases that were typed but not added are never stored', () => {
  const { part } = partOffers(FREEFORM, { name: 'It' }, 'effect', 'ability').at(-1)!;
  const withPhrases = (Phrases: string) => () =>
    checkActivity(FREEFORM, filled({ effect: [part] }, { Name: 'It', Phrases }));
  expect(withPhrases('push 2')).toThrow('Add the phrases');
  expect(withPhrases('wobble')).toThrow('cannot play “wobble”');
});

describe('changing the roll', () => {
  test('makes what is done to the target depend on it', () => {
    expect(withTest(typed({ effect: '1d6 damage, you heal 2' }), 'attack')).toEqual(
      typed({ hit: '1d6 damage', effect: 'you heal 2' }),
    );
  });

  test('to none makes the hit certain, and drops only half damage', () => {
    const breath = typed({ save: 'dex', dc: '12', failed: '2d6 damage', saved: 'half damage, push 1' });
    expect(withTest(breath, undefined)).toEqual({
      ...typed({ effect: '2d6 damage' }),
      miss: [{ kind: 'push', tiles: 1 }],
    });
  });

  test('to another keeps the lines, and forgets the old roll’s figures', () => {
    expect(withTest(typed({ attack: '+4', vs: 'defence', hit: '1d6 damage' }), 'save')).toEqual({
      ...typed({ hit: '1d6 damage' }),
      test: 'save',
    });
  });
});

test('no value stays behind once its field is gone', () => {
  const bolt = typed({ range: '6', target: 'foe', uses: '2', reliable: 'on', hit: '1d6 damage' });
  const plain = withUsage(withShape({ ...withShape(bolt, 'cone'), catches: 'allies' }, ''), 'at-will');
  expect(plain).toEqual(typed({ hit: '1d6 damage' }));
});

test('a trap is offered nothing that needs a user', () => {
  const { terms } = SYSTEMS.find(({ id }) => id === 'craftsmen')!.combat.activities;
  const parts = partOffers(terms, { name: 'Pit' }, 'hit', 'trap').map(({ part }) => part);
  const labels = slotsOf(terms, { name: 'Pit', test: 'attack', hit: parts }, 'trap').map(
    ({ field }) => field.label,
  );
  expect(
    parts.filter((part) => part.kind === 'shift' || (part.kind === 'own' && !isTypedPhrases(part))),
  ).toEqual([]);
  expect(labels.filter((label) => /^(Stat|Plus |On you|Until you)/.test(label))).toEqual([]);
});

describe.each(SYSTEMS)(
  'in $id',
  ({
    combat: {
      activities: { terms },
    },
  }) => {
    const phrased = examplePhrases(terms)
      .flatMap((phrase): Part[] => readLine(terms, phrase.replace('…', 'condition woozy')))
      .map((part): Activity => ({ name: 'It', test: 'attack', hit: [part] }));
    const blank = partOffers(terms, { name: 'It', passive: true }, 'effect', 'ability').map(
      ({ part }): Activity => ({ name: 'It', effect: [part] }),
    );
    const started = startersOf(terms, 'ability').map(({ activity }): Activity => ({
      name: 'It',
      ...activity,
    }));

    test('an input that is given its own text again changes nothing', () => {
      for (const activity of phrased)
        for (const slot of slotsOf(terms, activity).filter(
          ({ field }) => !['choice', 'toggle'].includes(field.kind),
        ))
          expect(trimmed(slot.set(slot.text)), slot.field.label).toEqual(activity);
    });

    test('whatever is put in any input is kept by a draft, and at worst refused with a reason', () => {
      for (const activity of [...blank, ...started, phrased.find(({ hit }) => hit![0].saveEnds)!]) {
        for (const slot of slotsOf(terms, activity)) {
          const { field } = slot;
          const texts =
            field.kind === 'choice'
              ? field.choices.map(({ value }) => value)
              : field.kind === 'toggle'
                ? ['on']
                : ['', '-', '3'];
          for (const text of texts) {
            const changed = JSON.parse(JSON.stringify(trimmed(slot.set(text))));
            expect(activityDraftSchema.safeParse(changed).success, `${field.label}: ${text}`).toBe(true);
            expect(reasonAgainst(() => checkActivity(terms, changed)) ?? '').not.toContain(
              'out of range or missing',
            );
            expect(attempt(() => slotsOf(terms, changed)).kind).toBe('value');
          }
        }
      }
    });
  },
);
