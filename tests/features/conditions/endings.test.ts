import { describe, expect, test } from 'vitest';
import { inputsFor } from '#shared/amend/inputs';
import { offerOfRing } from '../../support/campaign-moves';
import { craftsmen, freeform } from '../../support/table';

const FIGHT = `add Ilse party hp=20 init=20
  add Orc foes hp=15 init=15
  add Bram party hp=20 init=10
  add Vael foes hp=90 init=5
  start`;

test('a save ends a condition as its bearer’s turn ends', () => {
  const table = freeform(`${FIGHT}\ncondition Orc held save ends dc=13\nnext\nnext dice 12`);
  expect(table.conditions('Orc')).toEqual(['held']);
  expect(table.play('next\nnext\nnext\nnext dice 13').conditions('Orc')).toEqual([]);
});

test.each(['reflex save ends dc=9', 'save ends reflex dc=9', 'save=reflex dc=9'])(
  '“%s” names the save',
  (words) => {
    const table = craftsmen(`add Orc foes hp=9\ncondition Orc dazed ${words}`);
    expect(table.state.creatures[0].effects).toMatchObject([
      { name: 'dazed', save: { against: 'reflex', dc: 9 } },
    ]);
  },
);

test.each([
  'clear Ilse concentrating',
  'damage Ilse 20',
  'remove Ilse',
  'absent Ilse',
  'end\nwait 1 minute',
  'condition Bram blessed while Ilse concentrates',
])('what Ilse concentrates on ends after “%s”', (lines) => {
  const table = freeform(`${FIGHT}\ncondition foes held while Ilse concentrates for 1 minute`);
  expect([table.conditions('Ilse'), table.conditions('Orc')]).toEqual([['concentrating'], ['held']]);
  expect(table.play(lines).conditions('Orc')).toEqual([]);
});

test('two conditions can hang on one concentration, which replaces one that was given by name', () => {
  const table = freeform(`${FIGHT}
    condition Ilse concentrating
    condition Orc held while Ilse concentrates on Web
    condition Vael slowed while Ilse concentrates on web, save ends`);
  expect(table.state.creatures.map(({ effects }) => effects.length)).toEqual([1, 1, 0, 1]);
  expect(table.play('clear Orc held\nclear Vael slowed').conditions('Ilse')).toEqual([]);
});

test('a condition lasts until a creature drops, or until a rest', () => {
  const table = freeform(`${FIGHT}
    condition Ilse cursed for 1 hour or until Orc drops
    condition Bram weary until a rest
    damage Orc 14`);
  expect(table.conditions('Ilse')).toEqual(['cursed']);
  expect(table.play('damage Orc 1').conditions('Ilse')).toEqual([]);
  expect(table.play('end\nwait 9 hours').conditions('Bram')).toEqual(['weary']);
  expect(table.play('camp 8 hours').conditions('Bram')).toEqual([]);
});

test('a condition can give a resistance', () => {
  const table = freeform(
    `${FIGHT}\ncondition Orc warded gives="+2 defence, resist fire 5"\ndamage Orc 7 fire`,
  );
  expect(table.hp('Orc')).toBe(13);
});

test.each([
  ['while Ilse', 'Say who concentrates'],
  ['while Bram concentrates', 'Bram is down, so held would end at once.'],
  ['while Ilse concentrates until Vael drops', 'One creature keeps a condition up'],
  ['for 2 rounds until a rest', 'A condition has one length'],
  ['save ends 13', 'as in dc=13'],
  ['save ends dc=hard', 'The difficulty'],
  ['gives="2d6 damage"', 'only modifiers and resistances'],
])('“%s” is refused', (words, reason) => {
  expect(freeform(`${FIGHT}\ndamage Bram 20`).refusal(`condition Orc held ${words}`)).toContain(reason);
});

describe('a paused fight', () => {
  const HELD = `${FIGHT}
    count Ilse slot-1 2 max=3
    condition Orc held while Ilse concentrates
    condition Bram charmed while Vael concentrates`;
  const conditions = (table: ReturnType<typeof freeform>) =>
    table.names.map((name) => table.conditions(name).join());

  test.each(['then', 'now'])('gives back what was held on both sides, with wounds as %s', (wounds) => {
    const table = freeform(`${HELD}\npause`);
    expect(conditions(table)).toEqual(['concentrating', '']);
    table.play(`damage Ilse 1\ncount Ilse slot-1 0\nunpause answers ${wounds}`);
    expect(conditions(table)).toEqual(['concentrating', 'held', 'charmed', 'concentrating']);
    expect(table.combatant('Ilse').counters).toEqual({ 'slot-1': wounds === 'then' ? 2 : 0 });
  });

  test.each([
    ['then', ['concentrating', 'held', 'charmed', 'concentrating']],
    ['now', ['concentrating', '', 'blessed,charmed', 'concentrating']],
  ])('after concentration has moved on, resumes as %s', (wounds, expected) => {
    const table = freeform(`${HELD}\npause\ndamage Ilse 1\ncondition Bram blessed while Ilse concentrates`);
    expect(conditions(table.play(`unpause answers ${wounds}`))).toEqual(expected);
  });

  test('keeps up what one hero holds on another for some rounds', () => {
    const table = freeform(`${FIGHT}\ncondition Bram blessed for 3 rounds while Ilse concentrates\npause`);
    table.play('damage Ilse 1\nunpause answers now');
    expect(table.conditions('Bram')).toEqual(['blessed']);
  });

  test('keeps its neutrals and lairs, and lets allies go', () => {
    const table = freeform(
      `${FIGHT}\nadd Mule allies hp=5\nadd Hask neutral\nadd Cave foes lair init=20\npause`,
    );
    expect(table.names).toEqual(['Ilse', 'Bram', 'Mule']);
    expect(table.play('unpause').names).toEqual(['Ilse', 'Orc', 'Bram', 'Vael', 'Mule', 'Hask', 'Cave']);
  });
});

describe('an amendment', () => {
  test('changes the difficulty by form, and keeps the die', () => {
    const table = freeform(`${FIGHT}\ncondition Orc held save ends dc=13\nnext\nnext dice 12`);
    const { game } = table;
    const input = inputsFor(game.system, game.stateAfter(6), game.steps[6].command).find(
      ({ field }) => field.key === 'saveDc',
    );
    expect(input?.with('12')).toMatchObject({ saveDc: 12 });
    table.play('amend 7 condition Orc held save ends dc=12');
    expect({ total: table.total, conditions: table.conditions('Orc') }).toEqual({
      total: 12,
      conditions: [],
    });
  });

  test('that removes a later concentration leaves the earlier one standing', () => {
    const table = freeform(`${FIGHT}
      condition Orc held while Ilse concentrates
      condition Bram blessed while Ilse concentrates
      amend 8 nothing`);
    expect([table.conditions('Orc'), table.conditions('Bram')]).toEqual([['held'], []]);
  });

  test('finds the die of a save when another step now ends that turn', () => {
    const table = freeform(
      `${FIGHT}\ncondition Bram held save ends dc=30\nnext\nnext\nnext dice 17\nnote Later`,
    );
    table.play('insert 8 order Bram before Orc');
    const saves = table.game.steps
      .slice(7)
      .flatMap(({ facts }) => facts.filter(({ type }) => type === 'rolled'));
    expect(saves).toMatchObject([{ roll: { total: 17 } }]);
  });
});

describe('players', () => {
  test('do not learn who holds a hero while it is hidden', () => {
    const table = freeform(`${FIGHT}
      hide Vael
      condition Ilse held while Vael concentrates save ends dc=15
      next dice 3
      clear Vael concentrating`);
    expect(table.playersLog.slice(-3)).toEqual(['Ilse: held', 'Ilse’s save: Failure', 'Ilse: held ends']);
    expect(JSON.stringify([table.players, table.recap])).not.toMatch(/Vael|concentrat/);
  });

  test('see neither a secret condition, its save, nor the concentration on it', () => {
    const table = freeform(
      `${FIGHT}\nsecretly condition Ilse hexed while Vael concentrates save ends\nnext dice 20`,
    );
    expect(table.conditions('Vael')).toEqual([]);
    expect(JSON.stringify([table.players, table.playersLog, table.recap])).not.toMatch(
      /hexed|concentrat|save/,
    );
  });

  test('do not learn an unknown enchantment from a concentration or a counter', () => {
    const table = freeform(FIGHT);
    table.send(offerOfRing('Loose Rug'));
    table.play('condition Orc "Loose Rug" while Ilse concentrates\ncount Ilse "Loose Rug charges" 3');
    expect(JSON.stringify([table.players, table.playersLog, table.recap])).not.toMatch(
      /loose rug|concentrat/i,
    );
  });
});
