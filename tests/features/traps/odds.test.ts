import { expect, test } from 'vitest';
import { noDice } from '#shared/dice/rolls';
import { typedInOrder } from '#shared/dice/typed';
import { forecastDungeonCheck } from '#shared/features/traps/dungeon-checks';
import { trapOdds } from '#shared/features/traps/odds';
import type { Command } from '#shared/rules/registered';
import { craftsmen, tableOf, type Table } from '../../support/table';
import { range } from '../../support/values';

const chanceOf = ({ game, state }: Table, key: 'notice' | 'pick' | 'bash', difficulty: number) =>
  forecastDungeonCheck(game.system, state, state.creatures[0], key, difficulty).chance;

test('a Craftsmen specialist meets easy, medium and hard on 84%, 50% and 16% of rolls', () => {
  const table = craftsmen('add Ysolde party int=5');
  expect([5, 8, 11].map((each) => Math.round(100 * chanceOf(table, 'notice', each)!))).toEqual([84, 50, 16]);
});

test('strength alone may try a Hard door at 27 and not at 15, and three twos always fail', () => {
  const hero = (traits: string) => tableOf('soterion', `add Hero party hp=9 ${traits}`);
  expect(chanceOf(hero('ps=15'), 'bash', 27)).toBe(0);
  expect(chanceOf(hero('ps=27'), 'bash', 27)).toBeGreaterThan(0);
  expect(chanceOf(hero('bash=30'), 'bash', 9)).toBeCloseTo(511 / 512, 9);
});

test('the party notices unless every one of them fails', () => {
  const { game, state } = tableOf('freeform', 'add Maren party hp=9\nadd Pell party hp=9\nadd Rat foes hp=1');
  expect(trapOdds(game.system, state, { raw: { name: 'Pit', notice: '11' } }).anyNotices).toBeCloseTo(
    0.75,
    9,
  );
});

/** Springs the trap with every face of every die that it asks for. */
function meanDamage({ game, state }: Table, faces: number[] = []): number {
  const command: Command = {
    type: 'trap',
    deed: 'spring',
    trap: state.traps[0].id,
    targets: [],
    options: {},
  };
  const decision = game.decide(command, faces.length > 0 ? typedInOrder(faces) : noDice);
  if (decision.kind === 'step') return state.creatures[0].hp - decision.state.creatures[0].hp;
  if (decision.kind === 'refusal' || decision.question.kind !== 'dice')
    throw new Error('It should only roll.');
  const { sides } = decision.question.dice[0];
  return range(1, sides).reduce(
    (mean, face) => mean + meanDamage({ game, state } as Table, [...faces, face]) / sides,
    0,
  );
}

test.each([
  ['craftsmen', 'con=4 dex=6 resists="piercing 2"', 'damage=1d2+6 attack=-3'],
  ['detailed-scale', 'armor=chain-shirt resists=piercing', ''],
  ['shape-shifter', 'ac=4', ''],
  ['soterion', 'armor=chain', ''],
  ['freeform', 'defence=14', ''],
  [
    'freeform',
    'resists="fire half"',
    'save=dex dc=12 failed="1d4 fire damage, 1d3 damage" saved="half damage"',
  ],
  ['detailed-scale', 'resists=piercing', 'hit="1d2 piercing damage, 1d3 true damage" saved="1 damage"'],
])('in %s the damage to expect is the mean over every roll in play', (system, traits, changes) => {
  const table = tableOf(
    system,
    `field 3x3\nadd Hero party hp=90 ${traits} at 1,1\ntrap lay Dart 1,1 ${changes}`,
  );
  const [{ damage }] = trapOdds(table.game.system, table.state, table.state.traps[0]).heroes;
  expect(damage).toBeGreaterThan(0);
  expect(damage).toBeCloseTo(meanDamage(table), 9);
});
