import { wolvesOnThePorch } from '../support/wolves-on-the-porch';
import { expect, test } from './fixture';

test('a held reward is given from the room’s key once the last foe is dead', async ({ retcon }) => {
  await retcon.importGame(
    wolvesOnThePorch().play('enter\nrouse 1\nstart\nend answers no\ndamage foes 99').game,
  );
  await retcon.button('Keep exploring').click();
  await expect(retcon.field('Waiting to be handed out')).toContainText('1 reward to give');

  await retcon.field('The reward waits').getByRole('button', { name: 'Give the reward' }).click();
  await expect(retcon.field('Things to hand out')).toContainText('Crown');
  await expect(retcon.button('Give the reward')).toHaveCount(0);
});
