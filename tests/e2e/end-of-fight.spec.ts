import { expect, test } from './fixture';

test('the Table offers to end the fight, and tells only the DM of a hidden foe', async ({ retcon }) => {
  await retcon.load(
    `campaign craftsmen
     add Maren party init=20
     add Ogre foes init=10
     add Lurker foes init=5 hidden
     start`,
  );
  const result = retcon.page.getByRole('status', { name: 'How the fight has gone' });
  await expect(result).toBeHidden();
  await retcon.command('damage Ogre 50');
  await expect(result).toHaveText('Only 1 hidden foe left.');
  await retcon.command('damage Lurker 50');
  await expect(result).toHaveText('No foe is left standing.');
  await retcon.endFight();
  await retcon.expectLogged('The fight ends after 1 round');
  await expect(result).toBeHidden();
});
