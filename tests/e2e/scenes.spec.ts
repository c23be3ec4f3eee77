import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

const CAST = `campaign craftsmen
add Maren party str=6 con=4 survival=5
add Tobbin party dex=7 con=3 trickery=5
add Guard foes str=3 interpersonality=8
rolls party typed`;

test('a parley is tallied, survives a restart, and turns into a fight', async ({ retcon }) => {
  const tally = () => retcon.page.getByRole('region', { name: 'Tried so far' });
  await retcon.load(CAST);
  await retcon.button('Scene').click();
  await retcon.enter('Read aloud', 'A beam blocks the road.');
  await expect(retcon.page.getByRole('alert')).toHaveText('Title cannot be empty.');
  await retcon.field('Title').fill('The toll gate');
  await retcon.button('A specialist: Medium 8').click();
  await retcon.press('Enter');
  await expect(retcon.position).toHaveText('Scene › The toll gate');

  await retcon.button('Tobbin: Lie, 50%').click();
  await retcon.type('443\n');
  await expect(tally()).toContainText('Tobbin’s Lie succeeds on Guard');

  // The party types its dice, and is not asked for these.
  await retcon.field('Roll in secret').check();
  await retcon.button(/^Maren: Read Customs/).click();
  await expect(tally()).toContainText('Secret');
  await retcon.press('ControlOrMeta+z');
  await retcon.field('Roll in secret').uncheck();

  await retcon.button(/^Maren: Intimidate/).click();
  await retcon.type('123\n');
  await retcon.restart();
  await expect(tally()).toContainText('1 success · 1 failure');
  await retcon.command('rolls party rolled');
  await retcon.button('To a fight').click();
  await retcon.button('The foes').click();
  await expectAccessible(retcon);
  await retcon.button('Start the fight').click();
  await expect(retcon.position).toContainText('Surprise round');

  await retcon.press('ControlOrMeta+z');
  await retcon.button('Won').click();
  await expect(retcon.position).toContainText('Setting up');
  await expect(retcon.order).toHaveCount(2);
});

test('the party hunts as a group, and a point is awarded', async ({ retcon }) => {
  await retcon.load(CAST);
  await retcon.type('bhunt\n');
  await retcon.button('With 0 in the stat: Medium 3').click();
  await expect(retcon.page.getByRole('status', { name: 'Odds' })).toContainText('95.4%');
  await retcon.button('As a group').click();
  await expect(retcon.page.getByRole('status', { name: 'Odds' })).toContainText('All 47.7%');
  await expectAccessible(retcon);
  await retcon.type('\n334\n112\n');
  await retcon.expectLogged('Group Hunt: 1 of 2 succeeds');
  await retcon.expectLogged('Maren brings back Raw meat × 12');

  await retcon.token('Maren').click();
  await retcon.button('Award points').click();
  await retcon.field('Stat').selectOption('Survival');
  await retcon.button('For Maren').click();
  await retcon.expectLogged(/Maren’s Survival rises\s*5 → 6/);
});
