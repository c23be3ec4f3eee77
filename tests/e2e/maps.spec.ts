import AxeBuilder from '@axe-core/playwright';
import { bytesOf, png, UVTT, watabou } from '../support/map-files';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

async function openDungeons(retcon: Retcon) {
  await retcon.load('campaign craftsmen\nadd 3 Hero party str=6 con=4 armor=C weapon=1d10,strong');
  await retcon.page.getByRole('navigation').getByText('Dungeons').click();
}

async function audit({ page }: Retcon) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze();
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);
}

const dialog = ({ page }: Retcon) => page.getByRole('dialog');
const rooms = ({ page }: Retcon) => page.getByRole('list', { name: 'Rooms' }).getByRole('listitem');

test('a dungeon is previewed and kept, and one room is rerolled as one undo', async ({ retcon }) => {
  await openDungeons(retcon);
  await retcon.press('g');
  await retcon.field('Size').selectOption('small');
  await retcon.field('Seed').fill('');
  await expect(retcon.button('Keep it')).toBeDisabled();
  await retcon.field('Seed').fill('owl');
  await expect(dialog(retcon)).toContainText(/6 rooms.*foes, \d+ traps.*party of 3 heroes/s);
  await audit(retcon);
  await retcon.press('Enter');

  await expect(rooms(retcon)).toHaveCount(6);
  await rooms(retcon).nth(2).click();
  const name = retcon.field('Room’s name');
  const before = await name.inputValue();
  await retcon.press('Shift+G');
  await expect(name).not.toHaveValue(before);
  await retcon.press('ControlOrMeta+z');
  await expect(name).toHaveValue(before);
  await expect(retcon.button('Nothing to undo')).toBeVisible();
});

test('maps are dropped or chosen, and a broken one changes nothing', async ({ retcon }) => {
  await openDungeons(retcon);
  const choose = (name: string, buffer: Buffer) =>
    retcon.field('Map file').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

  await choose('inn.dd2vtt', bytesOf(UVTT).subarray(0, 300));
  await expect(dialog(retcon).getByRole('alert')).toContainText('inn.dd2vtt: It is cut short.');
  await retcon.press('Enter', 'Escape');
  await expect(dialog(retcon)).toBeHidden();
  await expect(retcon.page.getByText('No dungeon yet')).toBeVisible();

  await choose('inn.dd2vtt', bytesOf(UVTT));
  await expect(dialog(retcon)).toContainText(/as an open door.*2 of 7 wall segments lie outside/s);
  await retcon.field('Portals that are not closed are').selectOption('windows');
  await expect(dialog(retcon)).toContainText('as a window');
  await audit(retcon);
  await retcon.button('Import it').click();
  await expect(dialog(retcon)).toBeHidden();

  await choose('Ford 30x20.png', png(300, 200));
  await expect(dialog(retcon).getByLabel('Tiles down')).toHaveValue('20');
  await dialog(retcon).getByLabel('Tiles across').fill('15');
  await retcon.press('Tab');
  await expect(dialog(retcon)).toContainText('Picture, 15x10 tiles');
  await retcon.press('Enter');
  await expect(dialog(retcon)).toBeHidden();

  await retcon.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'download'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(watabou()));
  await retcon.button('Import it').click();
  await expect(rooms(retcon)).toHaveCount(2);

  const page = await retcon.restart();
  await page.getByRole('navigation').getByText('Dungeons').click();
  await expect(page.getByRole('list', { name: 'Dungeons' }).getByRole('listitem')).toHaveText([
    /Vault of the Heron/,
    /Ford 30x20/,
    /Inn/,
  ]);
});
