import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { DiceSource } from '#shared/dice/die';
import { rolledBy } from '#shared/dice/rolls';
import { seededRoller } from '#shared/dice/seeded';
import { parseLine, type Play } from '#shared/language/parse';
import { SHAPE_SHIFTER_DEFINED } from '../../support/shape-shifter-defined';
import { tableOf, type Table } from '../../support/table';

const fighter = fc.record({
  hp: fc.integer({ min: 1, max: 14 }),
  str: fc.integer({ min: -3, max: 4 }),
  dex: fc.integer({ min: -2, max: 3 }),
  ac: fc.integer({ min: -2, max: 14 }),
  weapon: fc.constantFrom('1d4', '1d8', '2d6+1'),
  isMissile: fc.boolean(),
});
type Fighter = typeof fighter extends fc.Arbitrary<infer Each> ? Each : never;

const NAMES = ['Ada', 'Bram', 'Cultist', 'Drake'];

const adding = (fighters: Fighter[], arms: (each: Fighter) => string) =>
  fighters
    .map(
      (each, place) =>
        `add ${NAMES[place]} ${place < 2 ? 'party' : 'foes'} hp=${each.hp} str=${each.str} dex=${each.dex} ac=${each.ac} ${arms(each)}`,
    )
    .join('\n');

/** One stream of dice, rich in naturals. The definition has no fumbles, so the check for one always passes and takes no die. */
function diceFrom(seed: number): DiceSource {
  const roll = seededRoller(seed);
  const stream = rolledBy((sides) =>
    sides === 20 && roll(4) === 1 ? [1, 20, 20][roll(3) - 1] : roll(sides),
  );
  return (key) => (key.purpose === 'fumble check' ? rolledBy(() => 20)(key) : stream(key));
}

const standing = ({ state: { creatures, fight, lastRoll } }: Table) => ({
  round: fight.round,
  active: creatures.find(({ id }) => id === fight.active)?.name,
  order: fight.order.map((id) => creatures.find((each) => each.id === id)?.name),
  creatures: creatures.map(({ id, hp, life }) => ({ hp, life, initiative: fight.initiative[id] })),
  lastRoll,
});

test('Shape Shifter, rebuilt as a definition, gives the coded game’s results on the same dice', () => {
  const seen = { criticals: 0, unconfirmed: 0, bled: 0, bledToDeath: 0, attended: 0 };
  fc.assert(
    fc.property(
      fc.array(fighter, { minLength: 4, maxLength: 4 }),
      fc.integer({ min: 1, max: 1e6 }),
      (fighters, seed) => {
        const coded = tableOf(
          'shape-shifter',
          adding(fighters, ({ weapon, isMissile }) => `weapon=${weapon}${isMissile ? ',missile' : ''}`),
        );
        const defined = tableOf(
          'freeform',
          `${SHAPE_SHIFTER_DEFINED}\n${adding(fighters, ({ weapon, isMissile }) => `weapon=${weapon} range=${isMissile ? 9 : 1}`)}`,
        );
        const games = [coded, defined].map((table) => ({ table, dice: diceFrom(seed) }));
        const play = (line: string) => {
          for (const { table, dice } of games)
            expect(table.game.play((parseLine(line, table.game) as Play).command, dice).kind).toBe('step');
          expect(standing(defined)).toEqual(standing(coded));
        };
        const choose = seededRoller(seed + 1);

        play('start');
        for (let turn = 0; turn < 40; turn++) {
          const { creatures, fight } = coded.state;
          const actor = creatures.find(({ id }) => id === fight.active)!;
          const targets = creatures.filter(({ side, life }) => side !== actor.side && life === 'up');
          const fallen = creatures.find(({ life, effects }) => life === 'down' && effects.length === 0);
          if (targets.length > 0) {
            play(`attack ${actor.name} ${targets[choose(targets.length) - 1].name}`);
            const isCritical = coded.logEntries[0].verdict === 'Critical';
            seen.criticals += Number(isCritical);
            seen.unconfirmed += Number(
              !isCritical && coded.lastStep.rolls.some(({ purpose }) => purpose === 'second roll'),
            );
          } else if (fallen && choose(8) === 1) {
            play(`condition ${fallen.name} attended`);
            seen.attended++;
          }
          play('next');
          const bleeds = coded.told.some((line) => line.includes('bleeds'));
          seen.bled += Number(bleeds);
          seen.bledToDeath += Number(bleeds && coded.told.some((line) => line.endsWith('is dead')));
        }
      },
    ),
    { numRuns: 25 },
  );
  expect(Object.entries(seen).filter(([, count]) => count < 3)).toEqual([]);
});
