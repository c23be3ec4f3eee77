import { describe, expect, test } from 'vitest';
import { inputsFor } from '#shared/amend/inputs';
import { SYSTEMS } from '#shared/systems/registry';
import { lineUp } from '../support/scenes';
import { craftsmen, tableOf } from '../support/table';

describe.each(SYSTEMS.map(({ id }) => id))('%s', (system) => {
  test.each([
    ['7 fire', 13, 'Drake takes 7 fire damage'],
    ['7 FIRE damage', 13, 'Drake takes 7 fire damage'],
    ['28 half', 6, 'Drake takes 14, half of 28'],
    ['7 half cold', 17, 'Drake takes 3 cold damage, half of 7'],
    ['2d6 + 1 cold half dice 3,5', 16, 'Drake takes 4 cold damage, half of 9'],
    ['7 type=void', 13, 'Drake takes 7 void damage'],
  ])('“damage Drake %s” leaves %i, and is told', (words, hp, told) => {
    const table = lineUp(system).play(`damage Drake ${words}`);
    expect({ hp: table.hp('Drake'), told: table.told }).toEqual({ hp, told: [told] });
  });
});

const orcs = () =>
  craftsmen(`
    add Maren party init=20
    add Orc foes hp=40 init=10 armor=D resist="fire 5, cold half, poison all, void 2, physical 1" vulnerable="holy double"
    add "Half Ogre" foes hp=40 init=5
    start`);

test.each([
  ['7 fire', 2],
  ['3 fire', 0],
  ['28 fire half', 9],
  ['9 cold', 4],
  ['9 poison', 0],
  ['7 holy', 14],
  ['7 void', 5],
  ['7 acid', 7],
  ['7', 7],
])('in Craftsmen, “%s” meets resistance and no armour, and deals %i', (words, dealt) => {
  expect(orcs().play(`damage Orc ${words}`).hp('Orc')).toBe(40 - dealt);
});

test('each target’s own resistance counts, and the log shows it', () => {
  const table = orcs().play('damage Orc Half Ogre 7 fire');
  expect(table.told).toEqual(['Orc takes 2 fire damage (5 resisted)', 'Half Ogre takes 7 fire damage']);
  expect(table.breakdown).toEqual(['Damage: 7', 'Resists fire: −5', 'Orc: 40 → 38: 2']);
});

test('players are told nothing of a foe’s resistance', () => {
  expect(JSON.stringify(orcs().play('damage Orc 2d6 fire dice 3,4').players)).not.toMatch(/resist/i);
});

test.each([
  ['piercing', 4],
  ['smashing', 12],
  ['bludgeoning', 12],
  ['cutting', 8],
])('in Detailed Scale, 8 %s deals %i to a skeleton', (type, dealt) => {
  const table = tableOf('detailed-scale', 'add Bones foes hp=20 resists=piercing weakness=smashing');
  expect(table.play(`damage Bones 8 ${type}`).hp('Bones')).toBe(20 - dealt);
});

test('scenery takes half too', () => {
  const table = craftsmen('field 9x9\nscenery pillar 4,4\ndamage 4,4 9 fire half');
  expect(table.state.field?.scenery[0].hp).toBe(36);
});

test.each([
  ['condition Orc seared ongoing=7 fire', 2],
  ['condition Orc seared for 1 minute ongoing="7 fire"', 2],
  ['condition Orc seared ongoing=7 type=holy until fight', 14],
  ['condition Orc ongoing=7 fire', 2],
  ['condition Orc burning ongoing=7', 2],
  ['condition Orc burning ongoing=7 acid', 7],
  ['condition Orc bleeding ongoing=7', 6],
  ['ability Maren Brand effect="ongoing 7 fire"\nuse Maren Brand Orc', 2],
  ['ability Maren Brand effect="ongoing 7 cold damage for 2 rounds"\nuse Maren Brand Orc', 3],
  ['ability Maren Brand effect="ongoing 7 void rot"\nuse Maren Brand Orc', 5],
  ['ability Maren Brand effect="ongoing 7 bleeding"\nuse Maren Brand Orc', 6],
])('ongoing damage has a type: %s deals %i', (lines, dealt) => {
  expect(orcs().play(`${lines}\nnext`).hp('Orc')).toBe(40 - dealt);
});

test('the log names the type of ongoing damage as it is given and as it is taken', () => {
  const table = orcs().play('condition Orc seared ongoing=7 fire');
  expect(table.told).toEqual(['Seared on Orc, 7 fire damage a turn']);
  expect(table.play('next').told).toContain('Orc takes 2 fire damage, seared (5 resisted)');
});

test('the amendment’s form gives damage a type and halves it', () => {
  const table = orcs().play('damage Orc 28');
  const typeInto = (command: typeof table.lastStep.command, label: string, text: string) =>
    inputsFor(table.game.system, table.state, command)
      .find(({ field }) => field.label === label)!
      .with(text);
  const command = typeInto(typeInto(table.lastStep.command, 'Damage type', 'Fire'), 'Half', 'on');
  table.play('undo').send(command);
  expect(table.hp('Orc')).toBe(31);
  expect(table.send(typeInto(command, 'Damage type', 'frie'))?.reason).toBe(
    '“frie” is not a damage type. Did you mean fire?',
  );
});

test('two types in one line are refused as such', () => {
  expect(lineUp('freeform').refusal('damage Ada 7 fire + 3 cold')).toBe(
    'Damage has one type, so give each type a line of its own.',
  );
});
