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

test('dice of its own gain the stat that the rules add, where a zone’s and an automatic trigger’s gain none', () => {
  const { system, state } = played(`campaign craftsmen
    add Ysolde party int=6 str=2 weapon=1d4,strong
    ability Ysolde Cinders area="area 3 within 10" attack=intelligence hit="2d6 fire damage" critical="1d8 damage" zone="1d4 fire damage"
    ability Ysolde Thorns trigger=damaged timing=automatic effect="1d10 damage"`).game;
  const texts = blockEntriesOf(system, state, state.creatures[0]).flatMap(({ lines }) =>
    lines.map(({ text }) => text).filter((text) => /^\dd/.test(text)),
  );
  expect(texts).toEqual(['2d6+6 fire damage', '1d8 damage', '1d4 fire damage', '1d10 damage']);
});

test('a condition’s bonus to damage is printed', () => {
  const [bite] = blockOf(`campaign freeform
    add Wolf foes hp=9
    ability Wolf Bite attack=+3 hit="1d6 damage"
    condition Wolf raging gives="+2 damage"`);
  expect(bite.hit).toBe('1d6+2 damage');
});
