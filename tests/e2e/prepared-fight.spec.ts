import { PARTY } from '../support/forecast';
import { expect, test } from './fixture';

const SIMULATED = { timeout: 40_000 };

test('an encounter is built, tuned, run and looted while another fight stays paused', async ({ retcon }) => {
  const { page } = retcon;
  const verdict = page.getByRole('status', { name: 'Verdict' });
  await retcon.load(`${PARTY}
field 10x8
add 2 Wolf foes hp=40
init Maren 30
start
damage Maren 5
condition Tobbin dazed until "Wolf 1" end
next`);
  const [paused, wolfAt] = [await retcon.table(), await retcon.place('Wolf 2')];

  await retcon.press('ControlOrMeta+5');
  await retcon.button('New fight').click();
  await retcon.enter('Add foes', '1 goblin');
  await page.getByRole('tab', { name: 'Reward' }).click();
  await retcon.button('Roll a parcel').click();
  await expect(verdict).toHaveText('Easy', SIMULATED);
  await retcon.button('Tune it for me').click();
  await retcon.button('Deadly').click();
  const proposal = page.getByRole('list', { name: 'Proposals' }).getByRole('listitem').first();
  await proposal.getByRole('button', { name: 'Apply' }).click(SIMULATED);
  await expect(verdict).toHaveText('Deadly', SIMULATED);

  await retcon.button('Pause the fight and run').click();
  await expect(retcon.row('Wolf 1')).toHaveCount(0);
  await retcon.command('start', 'damage Maren 9', 'damage foes 500');
  await retcon.press('Shift+E');
  const spoils = page.getByRole('region', { name: 'Spoils', exact: true });
  const give = spoils.getByRole('button', { name: /^Give .* to Maren$/ });
  const thing = (await give.getAttribute('aria-label'))!.slice('Give '.length, -' to Maren'.length);
  await give.click();
  await retcon.button('Split the coins').click();
  await retcon.press('ControlOrMeta+z');
  await retcon.button('Split the coins').click();

  await retcon.restart();
  await retcon.button('Resume').click();
  await retcon.button('As when it was paused').click();
  await expect.poll(() => retcon.table()).toEqual(paused);
  expect(await retcon.place('Wolf 2')).toBe(wolfAt);
  await retcon.press('ControlOrMeta+3');
  await retcon.page.getByRole('tab', { name: 'Pack and purse' }).click();
  await expect(retcon.page.getByRole('tabpanel')).toContainText(thing);
});
