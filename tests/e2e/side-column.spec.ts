import { inTheBarrow } from '../support/barrow';
import { PARTY, withAmbush } from '../support/forecast';
import { expect, test } from './fixture';

test('the latest line of the log and the dice buttons stay in view, whatever is open', async ({ retcon }) => {
  async function expectInView() {
    const newest = retcon.log.getByRole('button').first();
    for (const each of [newest, retcon.button('Roll or check'), retcon.button('Next step in secret')]) {
      await expect(each).toBeInViewport({ ratio: 0.99 });
      // A trial click fails on whatever lies under something else.
      await each.click({ trial: true });
    }
  }
  await retcon.importGame(inTheBarrow('craftsmen').game);
  await retcon.command('offer Longsword');
  await retcon.button('Hand out').click();
  await expect(retcon.page.getByRole('heading', { name: 'Spoils' })).toBeVisible();
  await expectInView();
  await retcon.press('Escape');
  for (const amount of [1, 2, 3]) {
    await retcon.command(`damage Maren ${amount}`);
    await retcon.press('k');
  }
  for (const name of ['Waiting to be handed out', 'Where the party is', 'Open contests'])
    await expect(retcon.page.getByRole('region', { name })).toBeInViewport();
  await expectInView();

  await retcon.press('+');
  await expect(retcon.button('Cancel')).toBeInViewport({ ratio: 0.99 });
  await expectInView();
});

test('in a rehearsal, Undo and Redo name its own steps, and each label has room', async ({ retcon }) => {
  const name = 'Ser Aldous Featherstonehaugh of the Marches';
  await retcon.importGame(withAmbush(`${PARTY}\ndamage Maren 5\ndamage Tobbin 2\nundo`).game);
  await retcon.press('ControlOrMeta+k');
  await retcon.field('Command').fill('heal Maren');
  await retcon.press('ControlOrMeta+5');
  await retcon
    .button(/^Ambush/)
    .first()
    .click();
  await retcon.button('Rehearse').click();
  await expect(retcon.button('Nothing to undo')).toBeDisabled();
  await expect(retcon.button(/^Redo/)).toBeHidden();
  await retcon.press('ControlOrMeta+k');
  await expect(retcon.field('Command')).toHaveValue('');
  await retcon.press('Escape');

  await retcon.command('start', `add "${name}" foes hp=9`);
  await retcon.menu('undo');
  await expect(retcon.button(/^Redo: .*Featherstonehaugh/)).toBeVisible();
  const label = retcon.page.getByText('Undo: Start the fight');
  expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

  await retcon.press('Shift+Escape', 'ControlOrMeta+1');
  await expect(retcon.button(/^Undo: .*Maren/)).toBeVisible();
  await expect(retcon.button(/^Redo: .*Tobbin/)).toBeVisible();
});
