import { inTheBarrow } from '../support/barrow';
import { PARTY, withAmbush } from '../support/forecast';
import { expect, test } from './fixture';

const ABBEY = `campaign freeform
field 12x8
add Vael foes hp=97 attack=6 damage=2d6+3 init=20 at 4,4
add Ilse party hp=27 init=12 at 5,4
ability Vael "Brine Surge" uses=2 save=str dc=14 fail="4d8 cold damage, prone"
count Vael legendary 3 back=turn
start`;

test('the stat block is in view, and its attacks, dice, conditions and pips take a click', async ({
  retcon,
}) => {
  const { page, side, latest } = retcon;
  await retcon.load(ABBEY);
  await retcon.press('e');
  await side.getByRole('textbox', { name: 'Notes' }).click();
  await retcon.type('Begs for **Hask**, and flees after 1d4 rounds.');
  await retcon.press('Escape', 'Escape');
  await expect(side).toContainText(/Vael.*Defence.*Brine Surge.*4d8 cold damage.*Begs for Hask/s);

  await retcon.button('4d8').click();
  await expect(latest).toContainText('Roll 4d8');
  await retcon.button('1d4').click();
  await retcon.expectLogged(/Roll 1d4.*Hidden from players/s);
  await retcon.button('prone').click();
  await expect(page.getByRole('menu', { name: 'Prone' })).toContainText(/\w+ \w+ \w+/);
  await retcon.press('Escape');

  await retcon.button('Spend 1 Brine Surge, 2 left').click();
  await expect(retcon.button('Spend 1 Brine Surge, 1 left')).toBeVisible();

  // The head of the block, its attacks and the latest result stay in view whichever tab is up.
  for (const tab of ['Log', 'Room', 'Notes'] as const) {
    await retcon.showTab(tab);
    for (const each of [retcon.button('Spend 1 legendary, 3 left'), retcon.button('Attack'), latest])
      await expect(each).toBeInViewport({ ratio: 0.99 });
  }
  await retcon.button('Attack').click();
  await retcon.token('Ilse').click();
  await expect(latest).toContainText('Vael attacks Ilse');
  await expect(side.getByRole('region', { name: 'Stat block of Vael' })).toBeVisible();
  await retcon.press('n');
  await latest.getByRole('button', { name: 'Why?' }).click();
  await expect(retcon.log.getByRole('button', { expanded: true })).toContainText('Vael attacks Ilse');
  await retcon.log.getByRole('button', { expanded: true }).click({ button: 'right' });
  await retcon.choose('Amend');
  await expect(retcon.position).toContainText('Amending a ruling');
});

test('the panels are resized and folded, and stay so after a restart', async ({ retcon }) => {
  await retcon.load(ABBEY);
  const widthOfSide = async () => (await retcon.side.boundingBox())!.width;
  const edge = (await retcon.page.getByRole('separator', { name: 'Width of the side panel' }).boundingBox())!;
  await retcon.page.mouse.move(edge.x + 2, 300);
  await retcon.page.mouse.down();
  await retcon.page.mouse.move(edge.x - 98, 300);
  await retcon.page.mouse.up();
  await expect.poll(widthOfSide).toBe(400);
  await retcon.showTab('Log');
  await retcon.press('Alt+ArrowLeft', 'Alt+ArrowRight');
  await expect(retcon.side).toBeHidden();

  // A form unfolds the panel while it is open.
  await retcon.press('5');
  await expect(retcon.side).toBeVisible();
  await retcon.press('i');
  await expect(retcon.side).toBeHidden();
  await expect(retcon.latest).toContainText('5 damage to Ilse');

  await retcon.saved();
  await retcon.app.close();
  await retcon.launch();
  await retcon.button('Unfold the side panel').click();
  await expect.poll(widthOfSide).toBe(400);
  await expect(retcon.log).toBeVisible();
  await expect(retcon.order).toHaveCount(0);
});

test('spoils and contests do not push the latest result or an open form out of view', async ({ retcon }) => {
  await retcon.importGame(inTheBarrow('craftsmen').game);
  await expect(retcon.page.getByRole('region', { name: 'Where the party is' })).toBeInViewport();
  await retcon.command('offer Longsword');
  for (const amount of [1, 2, 3]) {
    await retcon.command(`damage Maren ${amount}`);
    await retcon.press('k');
  }
  await retcon.page.getByRole('tab', { name: /^Log 3\s*contested/ }).click();
  for (const name of ['Waiting to be handed out', 'Open contests', 'Latest result'])
    await expect(retcon.page.getByRole('region', { name })).toBeInViewport();
  await retcon.press('+');
  for (const each of [retcon.button('Cancel'), retcon.log.getByRole('button').first()])
    await expect(each).toBeInViewport({ ratio: 0.99 });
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
