import { bestiaryOf } from '../../src-shared/prep/bestiary';
import { dungeonOf } from '../../src-shared/prep/dungeon/dungeons';
import { encountersOf } from '../../src-shared/prep/encounters/encounters';
import { withFoes } from '../../src-shared/prep/encounters/foes';
import { encounterForRoom } from '../../src-shared/prep/encounters/making';
import { beforeTheBarrow } from '../support/barrow';
import { parcelOfOne } from '../support/parcels';
import { expect, test } from './fixture';

test('a held reward is given from the room’s key once the last foe is dead', async ({ retcon }) => {
  const { table, id } = beforeTheBarrow('craftsmen');
  const { game } = table;
  const parcels = [parcelOfOne(game, 'Crown')];
  const porch = encounterForRoom(game, id, 'upper', dungeonOf(game, id)!.levels[0].rooms[0]);
  encountersOf(game).change(porch, 'Stock', (old, newId) => ({
    ...withFoes(old, bestiaryOf(game).get('ready wolf')!, 2, null, newId),
    parcels,
  }));
  await retcon.importGame(table.play('enter\nrouse 1\nstart\nend answers no\ndamage foes 99').game);
  await retcon.button('Explore on').click();
  await expect(retcon.field('Waiting to be handed out')).toContainText('1 reward to give');

  await retcon.field('The reward waits').getByRole('button', { name: 'Give the reward' }).click();
  await expect(retcon.field('Things to hand out')).toContainText('Crown');
  await expect(retcon.button('Give the reward')).toHaveCount(0);
});
