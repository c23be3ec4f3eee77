import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { defineFields, group, sharing, stored, storedList } from '#shared/forms/define';
import { fieldNamed } from '#shared/forms/fields';
import { listed } from '#shared/forms/lists';
import { capitalised, choice, dice, eachOf, int, text, toggle } from '#shared/forms/specs';

const HERO = defineFields({
  maxSpeed: int('Speed', 0, 9, { default: 6 }),
  strength: int('Strength', -5, 5, { key: 'str', aliases: ['might'], default: 0 }),
  title: text('Title', 10, { blank: 'none' }),
  level: int('Level', 0, 20, { sparse: true, blank: '0' }),
  weapon: group({
    die: dice('Die', { default: '', blank: 'unarmed' }),
    grip: choice('Grip', { one: 'One hand', two: 'Two hands' }, { default: 'one' }),
  }),
  tongues: text('Tongues', 40, {
    blank: 'none',
    default: null,
    schema: z.array(z.string()).nullable(),
    parse: (typed: string) => listed(typed).map((tongue) => tongue.trim()),
    print: (tongues: string[]) => tongues.join(', '),
  }),
  isHidden: toggle('Hidden', { key: 'hidden', default: false }),
  notes: storedList(z.string()),
  luck: stored(z.int(), 3),
});

const BLANK = {
  maxSpeed: 6,
  strength: 0,
  weapon: { die: '', grip: 'one' },
  tongues: null,
  isHidden: false,
  notes: [],
  luck: 3,
};

const field = (key: string) => fieldNamed(HERO, key);

describe('the form', () => {
  test('has the fields in order, with those of a group among them and without what is only stored', () => {
    expect(HERO.map(({ key }) => key)).toEqual([
      'max-speed',
      'str',
      'title',
      'level',
      'die',
      'grip',
      'tongues',
      'hidden',
    ]);
  });

  test('shows what is missing as empty, and prints what was parsed', () => {
    expect(field('title').get(HERO.blank)).toBe('');
    expect(field('tongues').get(HERO.blank)).toBe('');
    expect(field('tongues').get(HERO.read({ tongues: 'Elvish;Orcish' }))).toBe('Elvish, Orcish');
    expect(field('grip').get(HERO.blank)).toBe('one');
  });

  test('sets one part of a group, and leaves the original as it was', () => {
    expect(field('grip').set(HERO.blank, 'two')).toStrictEqual({
      ...BLANK,
      weapon: { die: '', grip: 'two' },
    });
    expect(HERO.blank).toStrictEqual(BLANK);
  });

  test.each([
    { key: 'title', typed: 'Sir', emptied: '' },
    { key: 'level', typed: '3', emptied: 0 },
    { key: 'die', typed: '1d6', emptied: '' },
    { key: 'tongues', typed: 'Elvish', emptied: '' },
  ])('emptying $key gives the blank back', ({ key, typed, emptied }) => {
    const filled = HERO.read({ [key]: typed });
    expect(filled).not.toEqual(BLANK);
    expect(field(key).set(filled, emptied)).toStrictEqual(BLANK);
  });
});

describe('reading', () => {
  test('nothing typed gives the defaults, and leaves out what has none', () => {
    expect(HERO.read({})).toStrictEqual(BLANK);
  });

  test('keys and aliases lead to typed properties', () => {
    const raw = {
      'max-speed': '0',
      might: '-2',
      title: ' Sir ',
      die: 'd8',
      tongues: 'Elvish, , Orcish',
      hidden: 'yes',
    };
    expect(HERO.read(raw)).toStrictEqual({
      ...BLANK,
      maxSpeed: 0,
      strength: -2,
      title: 'Sir',
      weapon: { die: '1d8', grip: 'one' },
      tongues: ['Elvish', 'Orcish'],
      isHidden: true,
    });
  });

  test.each([
    { raw: { str: '6' }, reason: 'Strength must be from −5 to 5, not 6.' },
    { raw: { str: '' }, reason: 'Strength needs a number.' },
    { raw: { grip: 'three' }, reason: 'Grip is one or two, not “three”.' },
    { raw: { luck: '9' }, reason: 'There is no “luck” here.' },
  ])('is refused: $reason', ({ raw, reason }) => {
    expect(() => HERO.read(raw)).toThrow(reason);
  });

  test('checked values are taken under their keys, and those of other forms are ignored', () => {
    expect(HERO.from({ str: 2, other: 1 })).toStrictEqual({ ...BLANK, strength: 2 });
  });
});

describe('the schema', () => {
  test.each([
    { what: 'the blank', changes: {} },
    { what: 'a number that play took past its limit', changes: { strength: 50 } },
    { what: 'every optional property', changes: { title: 'Sir', level: 2, tongues: ['Elvish'] } },
  ])('accepts $what', ({ changes }) => {
    expect(HERO.schema.parse({ ...BLANK, ...changes })).toStrictEqual({ ...BLANK, ...changes });
  });

  test.each([
    { what: 'a missing property that has a default', changes: { maxSpeed: undefined } },
    { what: 'a fraction', changes: { strength: 1.5 } },
    { what: 'text for a switch', changes: { isHidden: 'on' } },
    { what: 'an unknown choice', changes: { weapon: { die: '', grip: 'three' } } },
    { what: 'dice that cannot be read', changes: { weapon: { die: 'sharp', grip: 'one' } } },
    { what: 'text where its parsed form belongs', changes: { tongues: 'Elvish' } },
    { what: 'a stored list of the wrong things', changes: { notes: [1] } },
  ])('refuses $what', ({ changes }) => {
    expect(HERO.schema.safeParse({ ...BLANK, ...changes }).success).toBe(false);
  });
});

test('fields share details, unless one has its own', () => {
  const specs = sharing(
    { group: 'Body' },
    { arms: int('Arms', 0, 9), wit: int('Wit', 0, 9, { group: 'Mind' }) },
  );
  expect(defineFields(specs).map(({ key, group }) => ({ key, group }))).toEqual([
    { key: 'arms', group: 'Body' },
    { key: 'wit', group: 'Mind' },
  ]);
});

test('a list of names makes a field each, or the choices of one field', () => {
  const stats = ['brawn', 'wit'] as const;
  const fields = defineFields({
    ...eachOf(stats, (stat) => int(stat, 0, 9, { default: 1 })),
    best: choice(
      'Best',
      capitalised(stats, (stat) => [stat.slice(0, 1)]),
    ),
  });
  expect(fields.read({ wit: '4', best: 'w' })).toStrictEqual({ brawn: 1, wit: 4, best: 'wit' });
  expect(capitalised(stats)).toStrictEqual([
    { value: 'brawn', label: 'Brawn' },
    { value: 'wit', label: 'Wit' },
  ]);
});
