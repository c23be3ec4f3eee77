import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { soterion } from '#shared/systems/soterion/index';
import { played } from '../../support/script';

const page = readFileSync('docs/manual/games/soterion.md', 'utf8');

test('the manual has every key of the sheet and of the house rules', () => {
  const keys = [...soterion.sheet.fields, ...soterion.houseRules].map(({ key }) => key);
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});

test('its abilities can be written', () => {
  const { state } = played(page.split('```')[1] + page.split('```')[3]).game;
  expect(state.creatures[0].sheet.abilities.map(({ name }) => name)).toEqual(['Climb', 'Sap', 'Powder']);
});

test('its example plays', () => {
  expect(played(page.split('```')[1]).report.combatants[1].standing).toEqual(['Core 4 / 10']);
});
