import { expect, test } from 'vitest';
import { skirmish } from '../../support/scenes';
import { craftsmen } from '../../support/table';

const FEATURE = 'ability Maren Zeal usage=passive feature effect="add Strength to Intelligence rolls"';

/** Maren has Strength 3, Dexterity 1 and Intelligence 2. */
const paladin = (lines = '') =>
  skirmish(`set Maren str=3 dex=1 int=2\nset Ogre weapon=unarmed\n${FEATURE}\n${lines}`);

test('Strength joins Insight, in the odds and in the roll, and a search for traps', () => {
  const table = paladin();
  expect(table.forecasts('insight Maren difficulty=8')[0].chance).toBe(0.5);
  expect(table.play('insight Maren difficulty=8 dice 2,3,5').total).toBe(10 - 8 + 2 + 3);
  const { bonuses } = table.game.system.combat.hazards.notice.plan(table.state, table.state.creatures[0]);
  expect(bonuses).toContainEqual({ label: 'Base Intelligence + Strength', value: 5 });
});

test('it joins rolls of Cunning: First Aid, a feint and initiative', () => {
  expect(paladin('damage Maren 20\naid Maren Maren dice 4').hp('Maren')).toBe(7 + 4 + 3 + 3);
  expect(paladin('feint Maren Ogre dice 2,3,5').total).toBe(10 + 3 + 3);
  const table = craftsmen(`add Maren party str=3 dex=1 int=2\n${FEATURE}\nstart dice 4`);
  expect(table.initiatives).toEqual([4 + 3 + 3]);
});

test('it joins First Aid for an affliction', () => {
  const { game, state } = paladin();
  expect(game.system.combat.afflictions?.nursing?.(state.creatures[0]).value).toBe(3 + 3);
});

test.each([
  ['intelligent', 2 + 3],
  ['cunning', 3 + 3],
  ['mighty', 5],
  ['powerful', 6],
  ['dextrous', 1],
])('a %s weapon adds %i to accuracy and damage, with Strength counted once at most', (keyword, added) => {
  const table = paladin(`set Maren weapon=1d8,${keyword}\nattack Maren Ogre dice 2,3,5,4`);
  expect({ total: table.total, dealt: 100 - table.hp('Ogre') }).toEqual({
    total: 10 + added,
    dealt: 4 + added - 2,
  });
});

test('gear’s Strength counts for an attack, and not against a difficulty', () => {
  const table = paladin('set Maren weapon=1d8,strong,level2');
  expect(table.play('feint Maren Ogre dice 2,3,5').total).toBe(10 + 3 + 5);
  expect(table.play('insight Maren difficulty=0 dice 2,3,5').total).toBe(2 + 2 + 3);
});

test('the sheet shows what the rolls add, and Willpower is no roll', () => {
  expect(paladin().sheet('Maren')).toMatchObject({
    Intelligence: '2 (+5)',
    Cunning: '3 (+6)',
    Might: '5',
    Initiative: '+6',
    Willpower: '5 / 4',
  });
});

test('the Workshop has it ready, and a second copy adds nothing', () => {
  const table = craftsmen(`character Maren str=3 int=2 features=Conviction\n${FEATURE}`);
  expect(table.play('insight Maren difficulty=0 dice 2,3,5').total).toBe(2 + 2 + 3);
});

test('the book’s own wording is read', () => {
  const table = skirmish('ability Maren Zeal usage=passive effect="add its Str to rolls involving Int"');
  expect(table.sheet('Maren').Intelligence).toBe('0 (+6)');
});

test.each([
  ['usage=passive effect="add luck to intelligence rolls"', 'intelligence, not “luck”'],
  ['usage=passive effect="add might to intelligence rolls"', 'intelligence, not “might”'],
  ['usage=passive effect="add strength to strength rolls"', 'its own rolls'],
  ['usage=passive effect="add strength to intelligence rolls if bloodied"', 'always counts'],
  ['effect="add strength to intelligence rolls"', 'only in the Effect of a passive'],
])('%s is refused', (raw, reason) => {
  expect(skirmish().refusal(`ability Maren Zeal ${raw}`)).toContain(reason);
});
