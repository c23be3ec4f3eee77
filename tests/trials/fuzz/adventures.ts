import { fillKey, noChoices, warningsOn } from '#shared/formats/adventure/fill';
import { namesakeOf, openAdventure, planAdventure } from '#shared/formats/adventure/plan';
import { dungeonSchema } from '#shared/model/dungeon';
import { requireDungeon } from '#shared/prep/dungeon/dungeons';
import { BARROW, BREWED, ONE_PAGE } from '../../support/adventures';
import { tableOf } from '../../support/table';
import { throughJson } from '../../support/values';
import { SYSTEM_IDS } from './corpus';
import { mutatedText, noise } from './mutate';
import type { Target } from './target';

const PARTS = [
  ...['1. ', '2. ', '1a. ', 'A3. ', 'Rooms 2-4', '1-1: ', 'Level 2'].map((title) => `\n## ${title}`),
  ...['\n### 1. ', '\n\n**7. Shrine.** ', '\n> ', '[!secret]', '\n{{note\n', '\n}}\n', '%%', '\n---\n'],
  ...['3 ghouls ', '9d0 wolves ', '[[', ']]', '**', '\n\nTreasure: '],
];

/** An adventure that is taken must fit its new map, and must change nothing when it comes a second time. */
export const adventures: Target = (chance, feed) => {
  const valid = chance.pick([BARROW, BREWED, ONE_PAGE]);
  const text = chance.percent(70) ? mutatedText(chance, valid, PARTS) : noise(chance, PARTS);
  feed(text, () => {
    const { game } = tableOf(chance.pick(SYSTEM_IDS));
    const [first, second] = [1, 2].map(() => {
      const adventure = openAdventure(game, text);
      const plan = planAdventure(game, adventure, namesakeOf(game, adventure));
      if (plan.rooms.some(({ home }) => !home)) throw new Error('A room has no place on its own map.');
      const dungeon = requireDungeon(game, fillKey(game, plan, noChoices()));
      return { warnings: warningsOn(plan, noChoices()), dungeon };
    });
    if (first.dungeon !== second.dungeon) throw new Error('The second time changed the dungeon.');
    return [first.warnings, dungeonSchema.parse(throughJson(first.dungeon))];
  });
};
