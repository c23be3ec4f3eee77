import { describe, expect, test } from 'vitest';
import { addCommandFor, specimenOf, strengthOf } from '#shared/features/roster/foe-sheet';
import { bestiaryOf } from '#shared/prep/bestiary';
import { creatures as icons } from '../../../src-renderer/ui/icons.json';
import { tableOf } from '../../support/table';

describe.each([
  ['craftsmen', 20],
  ['detailed-scale', 8],
  ['soterion', 8],
  ['shape-shifter', 8],
])('the ready foes of %s', (id, least) => {
  const { game } = tableOf(id);
  const foes = bestiaryOf(game).all;

  test(`are at least ${least}, all ours, each with an icon and tags`, () => {
    expect(foes.length).toBeGreaterThanOrEqual(least);
    for (const { ours, traits, tags } of foes) {
      expect([ours, tags.length > 1]).toEqual([true, true]);
      expect(icons).toHaveProperty(traits.icon!);
    }
  });

  test('have bosses that are stronger than the usual run', () => {
    const strengths = foes.map((foe) => strengthOf(game.system, specimenOf(game.system, foe), {}));
    const median = strengths.toSorted((a, b) => a - b)[foes.length >> 1]!;
    for (const [at, { tags }] of foes.entries())
      if (tags.includes('boss')) expect(strengths[at]).toBeGreaterThan(median);
  });

  test.each(foes)('$name joins as its stat block shows it, attacks and uses its abilities', (foe) => {
    const table = tableOf(id, 'add Dummy party hp=900');
    table.game.play(addCommandFor(foe));
    const joined = table.state.creatures[1]!;
    const specimen = specimenOf(game.system, foe);
    expect(joined).toMatchObject({ ...specimen, id: joined.id, origin: foe.id });
    expect(strengthOf(game.system, joined, {})).toBe(strengthOf(game.system, specimen, {}));

    table.play(`init "${foe.name}" 30\ninit Dummy 1\nstart\noverrule attack "${foe.name}" Dummy`);
    for (const { name } of foe.abilities) {
      const use = `overrule use "${foe.name}" "${name}"`;
      if (table.attempt(`${use} Dummy`)) table.play(use);
      expect(table.told.join()).toContain(name);
    }
  });
});
