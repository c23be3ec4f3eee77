import { expect, test } from 'vitest';
import { sectionsOf } from '#shared/rules/sheet-sections';
import { blockEntriesOf } from '#shared/rules/stat-block';
import { SYSTEMS } from '#shared/systems/registry';
import { played } from '../support/script';

function blockOf(script: string) {
  const { system, state } = played(script).game;
  return blockEntriesOf(system, state, state.creatures[0]).map(({ activity, terms, lines }) => ({
    name: activity.name,
    terms,
    hit: lines.find(({ label }) => label === 'Hit')?.text,
  }));
}

test('an ability is printed with the dice that its owner would roll', () => {
  const block = blockOf(`campaign craftsmen
    add Maren party str=6 weapon=1d10,strong,two-handed
    ability Maren Cleave usage=encounter hit="2[W] damage, prone"`);
  expect(block).toEqual([
    { name: 'Cleave', terms: 'Encounter · Standard action', hit: '2d10+6 damage, prone' },
  ]);
});

test.each(SYSTEMS)('in $name a stat block has defences and a basic attack', ({ id }) => {
  const { system, state } = played(`campaign ${id}\nadd Orc foes hp=9`).game;
  const sections = sectionsOf(system, state.creatures[0], state.house);
  expect(sections.filter(({ vital }) => vital)).toHaveLength(1);
  expect(sections.filter(({ attack }) => attack)).toHaveLength(1);
});
