import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLANK, type DisplayMessage } from '#shared/ipc/display/message';
import { barrow, beforeTheBarrow } from '../support/barrow';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';
import { eavesdrop, settled } from './tv';

const viewsIn = (messages: DisplayMessage[]) =>
  messages.flatMap(({ frame: { stage } }) =>
    !stage ? [] : stage.kind === 'table' ? stage.table.view : [stage.before.view, stage.after.view],
  );

/** Red all over, and stored as the picture under the barrow's upper level. */
async function storeRedPicture({ page }: Retcon) {
  const url = await page.evaluate(() => {
    const pen = document.createElement('canvas').getContext('2d')!;
    pen.fillStyle = 'red';
    pen.fillRect(0, 0, 300, 150);
    return pen.canvas.toDataURL();
  });
  const hash = createHash('sha256').update(url).digest('hex');
  await page.evaluate(
    async (picture) => {
      const opening = indexedDB.open((await indexedDB.databases())[0].name!);
      await new Promise((opened) => (opening.onsuccess = opened));
      const writing = opening.result.transaction('pictures', 'readwrite');
      writing.objectStore('pictures').put(picture);
      await new Promise((raw) => (writing.oncomplete = raw));
      opening.result.close();
    },
    { hash, url },
  );
  return hash;
}

test('an ambush is played on both windows, no secret is sent, and one key blanks the screen', async ({
  retcon,
}) => {
  const dungeon = barrow();
  const hash = await storeRedPicture(retcon);
  dungeon.levels[0].underlay = { hash, x: 0, y: 0, w: 28, h: 18 };
  dungeon.levels[0].traps[0].rect = { x: 5, y: 1, w: 1, h: 1 };
  dungeon.levels[0].traps[0].raw.notice = '99';
  await retcon.importGame(beforeTheBarrow('craftsmen', 1, dungeon).table.play('enter').game);
  const sent = await eavesdrop(retcon);
  const tv = await retcon.openDisplay();
  await settled(retcon);
  expect([await sent(), await tv.locator('body').innerText()]).toEqual([[], '']);

  await retcon.press('ControlOrMeta+b');
  await expect(tv.getByRole('img', { name: 'Maren' })).toBeVisible();
  await retcon.button('Show this text to the players').click();
  await expect(tv.getByText('Roots hang through the roof.')).toBeVisible();
  await retcon.button('Show this text to the players').click();
  await retcon.command('march 12,3');
  await settled(retcon);
  expect(JSON.stringify(await sent())).not.toContain('Ghoul');

  await retcon.command(
    'open 12,3 answers no',
    'rouse',
    'add Stalker foes hp=7373 hidden init=40 at 15,4',
    'add Brute foes hp=6161 init=2 at 15,3',
  );
  await retcon.command('start');
  await expect(retcon.position).toContainText('Stalker');
  await expect(tv.locator('[aria-current=true]')).toHaveCount(1);
  await settled(retcon);
  const before = (await sent()).length;
  await retcon.command('note The priest lied', 'secretly roll 1d100', 'secretly condition Brute hasted');
  await settled(retcon);
  expect(await sent()).toHaveLength(before);

  await retcon.command('damage Brute 4040', 'damage Maren 7', 'roll 2d6 dice 6,5');
  const order = tv.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  await expect(order).toHaveCount(6);
  await expect(order.filter({ hasText: 'Brute' })).toContainText('Bloodied');
  await expect(order.filter({ hasText: 'Maren' })).toContainText('23 / 30');
  await expect(tv.getByRole('list', { name: 'Rolls' })).toContainText('Total 11');
  await expectAccessible({ page: tv });
  await retcon.press('ControlOrMeta+z');
  await expect(tv.getByText(/Total 11|A roll of 11/)).toHaveCount(0);

  const messages = await sent();
  const words = JSON.stringify(messages.map(({ frame, maps }) => ({ frame, maps })));
  expect(words).not.toMatch(
    /Stalker|Ghoul 3|priest|hasted|Pit|Larder|Hoard|Barrow|censer|Bones|secret|locked/i,
  );
  expect(words).not.toMatch(/(?<![\d.])(7373|6161|4040|2121)\b/);
  expect(JSON.stringify(messages)).not.toContain(hash);
  for (const { combatants, fighting, order, active } of viewsIn(messages)) {
    expect(combatants.filter(({ side, hp }) => side === 'foes' && hp !== undefined)).toEqual([]);
    if (fighting) expect(order).toContain(active);
  }
  const maps = messages.flatMap((message) => Object.values(message.maps).flatMap((map) => map ?? []));
  expect(new Set(maps.map((map) => JSON.stringify(map))).size).toBe(maps.length);
  const { field, mask } = maps.at(-1)!;
  expect(field.width).toBeLessThan(22);

  const pictures = messages.flatMap((message) => Object.values(message.pictures).flatMap((url) => url ?? []));
  expect(pictures).toHaveLength(maps.length);
  const painted = await tv.evaluate(
    async ({ src, width, height }) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      pen.drawImage(image, 0, 0);
      const tile = image.width / width;
      const at = (x: number, y: number) => pen.getImageData((x + 0.5) * tile, (y + 0.5) * tile, 1, 1).data[3];
      return Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => (at(x, y) > 0 ? '+' : ' ')).join(''),
      );
    },
    { src: pictures.at(-1)!, width: field.width, height: field.height },
  );
  expect(painted.map((row) => row.trimEnd())).toEqual(mask);

  expect(
    await tv.evaluate(async () => ({
      databases: await indexedDB.databases(),
      stored: localStorage.length,
      bridges: ['retcon' in window, Object.keys(Reflect.get(window, 'players'))],
    })),
  ).toEqual({ databases: [], stored: 0, bridges: [false, ['onMessage']] });
  const scripts = await tv
    .locator('script, link[rel=modulepreload]')
    .evaluateAll((all) => all.map((each) => each.getAttribute('src') ?? each.getAttribute('href')!));
  const code = scripts.map((path) => readFileSync(join('out/renderer/display', path), 'utf8')).join();
  expect(code).toContain('The player display');
  expect(code).not.toMatch(/dexie|indexedDB|bitsEscapeLayers/i);

  await retcon.press('ControlOrMeta+k');
  await retcon.type('dam');
  await retcon.press('ControlOrMeta+b');
  await expect(retcon.displayState).toHaveText('TV: blank');
  await expect(tv.locator('body')).toHaveText('');
  expect((await sent()).at(-1)).toEqual(BLANK);
});

test('it holds for prep, replay and amendment until the players are shown, and shows what the DM chooses', async ({
  retcon,
}) => {
  const { page, displayState } = retcon;
  await retcon.load(`campaign freeform
    add Maren party hp=30 init=12
    add Ogre foes hp=30 init=5
    gain Maren Rope
    field 12 8
    start
    next
    damage Maren 9`);
  await retcon.press('ControlOrMeta+p');
  await expect(page.getByRole('application').getByText('Ogre').first()).toBeVisible();
  await expectAccessible(retcon);
  await retcon.press('Escape');

  const tv = await retcon.openDisplay();
  const maren = tv.getByRole('listitem').filter({ hasText: '/ 30' });
  await retcon.press('ControlOrMeta+b');
  await expect(maren).toContainText('21 / 30');
  await retcon.command('add Bat foes hp=3 hidden=off');
  await expect(tv.getByText('Bat appears')).toBeVisible();
  await retcon.press('ControlOrMeta+j');
  await retcon.command('hide Bat', 'damage Maren 1');
  await expect(tv.getByText(/\bBat\b/)).toHaveCount(0);
  await settled(retcon);
  await expect(maren).toContainText('21 / 30');
  await retcon.press('ControlOrMeta+j');
  await expect(maren).toContainText('20 / 30');

  await retcon.press('ControlOrMeta+4');
  await expect(displayState).toHaveText('TV: held');
  await retcon.press('ControlOrMeta+1', 'Shift+R', 'Space');
  await expect(displayState).toHaveText('TV: held');
  await settled(retcon);
  await expect(maren).toContainText('20 / 30');
  await retcon.button('Show the players').click();
  await expect(tv.getByText('Replay')).toBeVisible();
  await expect(maren).not.toContainText('20 / 30');
  await retcon.press('Escape', 'r');
  await retcon.button('Remove it').click();
  await expect(displayState).toHaveText('TV: held');
  await expect(maren).toContainText('20 / 30');
  await retcon.button('Show the players').click();
  await expect(tv.getByRole('region', { name: 'Before' })).toContainText('20 / 30');
  await expect(tv.getByRole('region', { name: 'After' })).toContainText('21 / 30');
  await retcon.press('Escape', 'ControlOrMeta+p');

  await page.getByRole('application').click();
  await expect(tv.getByRole('img', { name: 'Look here' })).toBeVisible();
  await retcon.field('TV’s diagonal, in inches').fill('3');
  await expect(page.getByRole('alert').filter({ hasText: 'from 10 to 120' })).toBeVisible();
  await retcon.field('TV’s diagonal, in inches').fill('32');
  await retcon.field('One inch a tile, for miniatures').check();
  const inch = await tv.evaluate(() => Math.hypot(screen.width, screen.height) / 32);
  await expect
    .poll(async () => (await tv.getByRole('img', { name: 'Maren' }).boundingBox())!.width / 0.9)
    .toBeCloseTo(inch, 1);
  await retcon.button('Ruler').click();
  await expect
    .poll(async () => (await tv.getByText('6', { exact: true }).boundingBox())!.width)
    .toBeCloseTo(inch, 1);
  await retcon.field('Picture to show').setInputFiles('package.json');
  await expect(page.getByText('package.json is not a picture that Retcon can read.')).toBeVisible();
  await retcon.field('Picture to show').setInputFiles('build/icon.png');
  await expect(tv.getByRole('region', { name: 'Shown by the DM' }).locator('img')).toBeVisible();
  await retcon.field('Text to show').fill('Speak, <b>friend</b>');
  await retcon.button('Show the text').click();
  await expect(tv.getByText('Speak, <b>friend</b>')).toBeVisible();
  await retcon.press('ControlOrMeta+3');
  await page.getByRole('tab', { name: 'Pack and purse' }).click();
  await retcon.button('Show Rope to the players').click();
  await expect(tv.getByRole('region', { name: 'Shown by the DM' })).toHaveText('Rope');

  await retcon.load('campaign freeform\nadd Tobbin party hp=5');
  await expect(displayState).toHaveText('TV: blank');
  await expect(tv.locator('body')).toHaveText('');
  await retcon.saved();
  const window = await retcon.app.browserWindow(page);
  await retcon.app.evaluate(
    ({ app }) => void app.removeAllListeners('window-all-closed').on('window-all-closed', () => {}),
  );
  await Promise.all([tv.waitForEvent('close'), window.evaluate((it) => it.close())]);
});
