import { describe, expect, test } from 'vitest';
import { trapCard } from '#shared/features/traps/design-type';
import { trapOdds } from '#shared/features/traps/odds';
import { FORMAT, type LogRecord } from '#shared/log/records';
import { upgradeRecords } from '#shared/log/upgrade';
import { logEntriesOf } from '#shared/rules/facts';
import { SYSTEMS, systemOf } from '#shared/systems/registry';
import { upgradesFor } from '#shared/upgrade/upgrades';
import { craftsmen, freeform, tableOf, type Table } from '../../support/table';

const VENT =
  'save=dex dc=12 failed="2d6 fire damage, 3 acid damage, stunned (save ends)" saved="half damage"';
const room = (lines: string) =>
  freeform(
    `field 12x5\nadd Maren party hp=30 at 2,2\nadd Pell party hp=30 resists="fire half" at 3,3\n${lines}`,
  );
const cardOf = ({ game, state }: Table) =>
  Object.fromEntries(trapCard(game.system, state.traps[0]).lines.map(({ label, text }) => [label, text]));

describe('a trap that calls for a save', () => {
  const vent = () => room(`trap lay Fire 3,2 ${VENT}`);

  test('deals each type of damage, half of it to whoever saves, and a condition that a save ends', () => {
    const table = vent().play('trap spring 3,2 dice 11,12,4,4');
    expect({ maren: table.hp('Maren'), pell: table.hp('Pell') }).toEqual({ maren: 19, pell: 27 });
    expect(table.state.creatures[0].effects).toMatchObject([
      { name: 'stunned', save: { against: 'dex', dc: 12 } },
    ]);
    expect(table.conditions('Pell')).toEqual([]);
    expect(table.reloaded().state).toEqual(table.state);
  });

  test('can be amended to a save that succeeds', () => {
    const table = vent().play('trap spring 3,2 dice 11,12,4,4');
    table.amend('trap spring 3,2 dice 11,12,4,4', 'trap spring 3,2 dice 12,12,4,4');
    expect({ hp: table.hp('Maren'), conditions: table.conditions('Maren') }).toEqual({
      hp: 25,
      conditions: [],
    });
  });

  test('is stored as an activity, from which its card is worded', () => {
    const table = vent();
    expect(table.state.traps[0].activities).toMatchObject([
      { test: 'save', against: 'dex', dc: 12, miss: [{ kind: 'half' }] },
    ]);
    expect(Object.keys(table.state.traps[0].raw)).toEqual([
      'name',
      'flavour',
      'trigger',
      'notice',
      'disarm',
      'area',
      'resets',
    ]);
    expect(cardOf(table)).toMatchObject({
      Roll: expect.stringMatching(/^Dex.* against 12$/),
      'Failed save': '2d6 fire damage, 3 acid damage, stunned (save ends)',
      'Successful save': 'Half damage',
    });
  });

  test('has exact odds', () => {
    const { game, state } = room(
      'set Maren hp=6\ntrap lay Fire 3,2 save=dex dc=11 damage=1d6 saved="half damage"',
    );
    const [maren] = trapOdds(game.system, state, state.traps[0]).heroes;
    expect(maren.hit).toBeCloseTo(0.5, 9);
    expect(maren.damage).toBeCloseTo((3.5 + 1.5) / 2, 9);
    expect(maren.felled).toBeCloseTo(1 / 12, 9);
  });
});

describe('the keys of `trap lay`', () => {
  test('change one thing, and leave the rest of the design', () => {
    expect(cardOf(room('trap lay Choking 8,2 damage=2d4'))).toMatchObject({
      Attack: '+4 against Defence',
      Hit: '2d4 poison damage, stunned until the end of its 2nd turn from now',
    });
    expect(cardOf(room('trap lay Murder 8,2 attack=7 type=cold'))).toMatchObject({
      Attack: '+7 against Defence',
      Hit: '1d6 cold damage',
    });
    expect(cardOf(room('trap lay Dart 8,2 attack=""'))).toMatchObject({ Effect: '1d6 piercing damage' });
  });

  test.each([
    ['attack=3 save=dex', 'not both'],
    ['saved="half damage"', 'Nothing is rolled'],
    ['hit="1[W] damage"', 'needs a creature to use it'],
    ['condition=bloodied', 'follows from hit points'],
    ['damage=-2', 'cannot be negative'],
  ])('%s is refused', (keys, reason) => expect(room('').refusal(`trap lay Pit 8,2 ${keys}`)).toMatch(reason));
});

describe.each(SYSTEMS)('in $name', ({ id }) => {
  const corridor = (lines: string) =>
    tableOf(id, `field 12x3\nadd Maren party hp=20 at 2,1\nadd Ogre foes hp=20 at 11,1\n${lines}`);

  test('a trap pushes away from its own tiles', () => {
    expect(corridor('trap lay Murder 3,1 hit="push 2" save=""\ntrap spring 3,1').at('Maren')).toBe('0,1');
  });

  test('one who steps on it is thrown back, and two traps do not throw her to and fro for ever', () => {
    const table = corridor('trap lay Dart 4,0 to 4,2 resets hit="push 3" attack=""\nstart\nnext Maren');
    expect(table.play('move Maren to 6,1 answers spring').at('Maren')).toMatch(/^1,/);
    const pair = corridor(
      'trap lay Dart 2,1 resets hit="push 1" attack=""\ntrap lay Dart 3,1 resets hit="push 1" attack=""',
    );
    expect(pair.play('place Maren 3,1 answers spring spring').at('Maren')).toBe('3,1');
  });

  test('a roll to disarm is a fact with its natural, target and outcome', () => {
    const table = corridor(
      'trap lay Pit 3,1 disarm=2\ntrap reveal 3,1\ntrap disarm Maren 3,1 outcome=success',
    );
    const natural = table.lastStep.rolls.reduce((all, { face }) => all + face, 0);
    expect(table.lastStep.facts.find(({ type }) => type === 'rolled')).toMatchObject({
      test: { kind: 'check', by: table.state.creatures[0].id, natural, target: 2, outcome: 'success' },
    });
    expect(logEntriesOf(table.lastStep.facts)[0].text).toBe('Maren disarms Pit trap');
  });
});

test('a creature without hit points is not caught', () => {
  const table = room('add Hask neutral at 3,2\ntrap lay Pit 2,2 to 3,2 damage=3\ntrap spring 3,2');
  expect({ maren: table.conditions('Maren'), hask: table.conditions('Hask') }).toEqual({
    maren: ['prone'],
    hask: [],
  });
});

describe('a trap of format 1', () => {
  const written = {
    name: 'Darts',
    notice: '9',
    attack: '4',
    damage: '1d6',
    type: 'Fire',
    condition: 'Singed',
    rounds: '2',
  };
  const upgraded = {
    raw: { name: 'Darts', notice: '9' },
    activities: [
      {
        name: 'Darts',
        test: 'attack',
        against: 'defence',
        bonus: 4,
        hit: [
          { kind: 'damage', amount: { formula: '1d6' }, type: 'fire' },
          { kind: 'condition', name: 'Singed', lasts: { kind: 'turn', edge: 'end', whose: 'its', count: 2 } },
        ],
      },
    ],
  };
  const place = { id: 'a', rect: { x: 1, y: 1, w: 1, h: 1 }, on: null };

  function stepAfterUpgrade(lane: string, step: object) {
    const record = { format: 1, seq: 1, at: 0, kind: 'commit', lane, steps: [step] } as unknown as LogRecord;
    const [today] = upgradeRecords([record], upgradesFor(systemOf('freeform'))).records;
    expect(today.format).toBe(FORMAT);
    return today.kind === 'commit' && today.steps[0];
  }

  test('becomes an activity in the Workshop', () =>
    expect(stepAfterUpgrade('workshop trap', { put: [{ id: 'a', written }] })).toEqual({
      put: [{ id: 'a', ...upgraded }],
    }));

  test('becomes one in a draft, which keeps what cannot be read as a note', () => {
    const design = { written: { name: 'Scythe', damage: 'lots' }, over: null };
    expect(stepAfterUpgrade('drafts', { put: [{ id: 'new trap', design }] })).toMatchObject({
      put: [
        {
          design: {
            raw: { name: 'Scythe' },
            activities: [{ effect: [{ kind: 'note', text: 'damage: lots' }] }],
          },
        },
      ],
    });
  });

  test('becomes one in a dungeon', () =>
    expect(stepAfterUpgrade('dungeon d', { changes: [{ traps: { put: [{ ...place, written }] } }] })).toEqual(
      {
        changes: [{ traps: { put: [{ ...place, ...upgraded }] } }],
      },
    ));

  test('becomes one in play, where its command lays the same trap again', () => {
    const command = { type: 'layTrap', written, rect: place.rect };
    const step = stepAfterUpgrade('play', {
      id: 's',
      command,
      facts: [{ type: 'trapsLaid', traps: [{ ...place, written }] }],
    });
    expect(step).toMatchObject({ facts: [{ traps: [upgraded] }] });
    expect(room('').game.decide((step as { command: never }).command)).toMatchObject({
      state: { traps: [upgraded] },
    });
  });
});

test('a fall that takes its damage from the campaign keeps its type', () => {
  const hpAfter = (keys: string) =>
    craftsmen(`field 9x5
      add Maren party con=4 resists="fire all" at 2,2
      trap lay Pit 2,2 fall=20 ${keys}
      trap spring 2,2`).hp('Maren');
  expect(hpAfter('')).toBeLessThan(27);
  expect(hpAfter('type=Fire')).toBe(27);
});
