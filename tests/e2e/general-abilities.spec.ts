import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.typesFaces());

test('the general abilities are played from the Abilities list', async ({ retcon }) => {
  /** Plays one by its first letters, types what it asks for, checks the log, and takes it back. */
  const tryOut = async (letters: string, typed: string, told: string | RegExp) => {
    const before = await retcon.table();
    await retcon.type(`b${letters}\n${typed}`);
    await retcon.expectLogged(told);
    await retcon.press('ControlOrMeta+z');
    expect(await retcon.table()).toEqual(before);
  };
  await retcon.createCampaign('Yard');
  await retcon.command(
    'field 12x8',
    'add Maren party str=6 con=4 weapon=1d10,strong init=20 at 3,4',
    'add Ogre foes str=5 hp=90 weapon=1d12,strong init=10 at 4,4',
    'rolls party typed',
    'start',
  );

  await tryOut('lift', '150\n', 'Maren lifts 150 pounds in both hands');
  await tryOut('sap', 'o456\n', 'Dazed on Ogre');
  await tryOut('feint', 'o456\n', 'Feinted on Ogre');
  await tryOut('insight', '3\n456\n', /Maren uses Insight\s*Success/);

  await retcon.command('grapple Maren Ogre cost=free dice 4,5,6');
  await tryOut('beat', '\n456\n2\n', 'Prone on Ogre');
  await tryOut('shove', '\n', 'Ogre is pushed 4 tiles');
  await tryOut('release', '', 'Grappled ends on Ogre');
  await retcon.command('next', 'rolls foes typed');
  await tryOut('escape', '\n456\n2\n', 'Grappling ends on Maren');

  await retcon.command('next', 'condition Ogre helpless');
  await tryOut('coup', 'o4\n', 'Ogre takes 30 from Coup de Grâce');

  await retcon.command('disarm Maren Ogre dice 4,5,6,1', 'place Maren 3,3');
  await tryOut('pick', '', 'Maren picks up Ogre’s weapon');
});
