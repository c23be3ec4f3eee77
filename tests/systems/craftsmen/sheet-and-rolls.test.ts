import fc from 'fast-check';
import { expect, test } from 'vitest';
import { signed } from '#shared/util/text';
import { duel } from '../../support/scenes';
import { craftsmen } from '../../support/table';

test('an affliction’s penalty is in the sheet’s Accuracy, as it is in the roll', () => {
  const table = duel();
  expect(table.sheet('Maren').Accuracy).toBe('+6');
  expect(table.play('afflict Maren "Marsh Fever"').sheet('Maren').Accuracy).toBe('+5');
  expect(table.play('attack Maren Ogre dice 2,3,5,4').total).toBe(10 + 5);
});

const stat = fc.integer({ min: 0, max: 7 });
const modifier = fc.integer({ min: -3, max: 3 }).map((amount) => `${amount < 0 ? '' : '+'}${amount}`);
const weapon = fc
  .tuple(fc.constantFrom('strong', 'intelligent', 'cunning', 'mighty', 'none'), modifier, fc.nat(3))
  .map(([scaling, accuracy, level]) => `1d8,one-handed,${scaling},accuracy${accuracy},level${level}`);

test('Accuracy and Damage are what an attack adds, in either hand', () => {
  const property = fc.property(
    fc.record({
      str: stat,
      int: stat,
      main: weapon,
      off: fc.option(weapon),
      accuracy: modifier,
      damage: modifier,
      centred: fc.boolean(),
      feature: fc.boolean(),
    }),
    ({ str, int, main, off, accuracy, damage, centred, feature }) => {
      const maren = `str=${str} int=${int} weapon=${main} ${off ? `offhand=${off}` : ''}`;
      const effect = `${accuracy} accuracy, ${damage} damage${feature ? ', add strength to intelligence rolls' : ''}`;
      const table = duel({ maren, ogre: 'armor=A' }).play(
        `house centred-rolls ${centred ? 'on' : 'off'}\nability Maren Way usage=passive effect="${effect}"`,
      );
      const sheet = table.sheet('Maren');
      const hands = [
        { grip: 'main-hand', accuracy: sheet.Accuracy, damage: sheet.Damage },
        ...(off ? [{ grip: 'off-hand', accuracy: sheet['Off accuracy'], damage: sheet['Off damage'] }] : []),
      ];
      for (const hand of hands) {
        const attack = `attack Maren Ogre with=${hand.grip}`;
        expect(signed(table.play(`${attack} dice 4,5,6`).total! - 15)).toBe(hand.accuracy);
        const dealt = 100 - table.play(`undo\n${attack} outcome=hit dice 7`).hp('Ogre');
        expect(table.play(`undo\nroll ${hand.damage} dice 7`).total).toBe(dealt);
      }
    },
  );
  fc.assert(property, { seed: 20, numRuns: 40 });
});

const gifted = (effect: string) =>
  craftsmen(`add Maren party dex=3 trickery=2\nability Maren Way usage=passive effect="${effect}"`);

test('a non-combat stat has its modifiers on the sheet, in its checks and in disarming a trap', () => {
  const table = gifted('+1 trickery');
  expect(table.sheet('Maren').Trickery).toBe('3');
  expect(table.play('swipe Maren difficulty=0 dice 2,3,5').total).toBe(2 + 3);
  const { bonuses } = table.game.system.combat.hazards.disarm.plan(table.state, table.state.creatures[0]);
  expect(bonuses).toContainEqual({ label: 'Way', value: 1 });
});

test('Initiative is all that the d6 gains', () => {
  const table = gifted('+2 initiative');
  expect(table.sheet('Maren').Initiative).toBe('+5');
  expect(table.play('start dice 4').initiatives).toEqual([4 + 5]);
});

test('a defence against melee alone is shown, and so is a foe’s resistance', () => {
  const table = gifted('+1 melee evasion').play('add Imp foes resist="fire 3"');
  expect(table.sheet('Maren')).toMatchObject({ Armor: '7 / 0', Melee: '+1 / +0' });
  expect(table.forecasts('attack Imp Maren')[0].summary).toContain('Armor evasion 8');
  expect(table.sheet('Imp').Resists).toBe('fire 3');
});
