import { SYSTEMS } from '#shared/systems/registry';
import { TABS } from '../../src-renderer/screens/game/sections';
import { screensOf } from '../../src-renderer/state/screens';
import { inTheBarrow } from '../support/barrow';
import { graveFindings } from './accessibility';
import { layoutFaults } from './clipping';
import { expect, test } from './fixture';
import { goTo, prepare } from './forms';
import type { Retcon } from './retcon';

const WINDOWS = [
  { name: '1920x1080', width: 1920, height: 1080, zoom: 1 },
  { name: '125%', width: 1280, height: 720, zoom: 1.25 },
  { name: '1280x720', width: 1280, height: 720, zoom: 1 },
];

/** Collects the faults of whatever is showing, at each size of window. */
function inspector(retcon: Retcon) {
  const faults: string[] = [];
  async function look(where: string, { axe = false } = {}) {
    const window = await retcon.app.browserWindow(retcon.page);
    for (const { name, width, height, zoom } of WINDOWS) {
      await window.evaluate(
        (it, to) => (it.setContentSize(to.width, to.height), it.webContents.setZoomFactor(to.zoom)),
        { width, height, zoom },
      );
      await retcon.page.waitForFunction((wanted) => innerWidth === wanted, width / zoom);
      await retcon.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      faults.push(...(await layoutFaults(retcon.page)).map((fault) => `${where}, ${name}: ${fault}`));
    }
    if (axe) faults.push(...(await graveFindings(retcon.page)).map((fault) => `${where}: ${fault}`));
  }
  return { faults, look };
}

test('the check for clipping finds what is cut off and what overlaps', async ({ retcon }) => {
  await retcon.page.evaluate(() => {
    const dialog = Object.assign(document.createElement('div'), { role: 'dialog' });
    dialog.style.cssText = 'position: fixed; inset: 0';
    const styles = {
      Goblin: 'width: 30px; overflow: hidden; text-overflow: ellipsis',
      Ogre: 'margin-top: 20px',
      Troll: 'margin-top: -16px',
    };
    for (const [textContent, style] of Object.entries(styles))
      dialog.appendChild(Object.assign(document.createElement('p'), { textContent })).style.cssText = style;
    document.body.append(dialog);
  });
  expect(await layoutFaults(retcon.page)).toEqual(['“Goblin” is cut at its side', '“Ogre” overlaps “Troll”']);
});

test('no screen is clipped or overlaps, in either theme', async ({ retcon }) => {
  const { faults, look } = inspector(retcon);
  await look('A first run');
  await prepare(retcon);
  for (const [place, { id, label }] of screensOf().entries()) {
    await goTo(retcon, id);
    await look(label, { axe: place % 2 === 0 });
    await retcon.menu('theme');
    faults.push(...(await layoutFaults(retcon.page)), ...(await graveFindings(retcon.page)));
    await retcon.menu('theme');
  }
  await goTo(retcon, 'encounters', /^The fight/);
  await look('An encounter');
  await goTo(retcon, 'dungeons', /^The crypt/);
  await look('A dungeon');

  const longest = 'The Long and Lamentable Campaign of the Seven Drowned Abbeys, by Fridays’ Table';
  await retcon.importGame(inTheBarrow('craftsmen').game, longest);
  await expect(retcon.page.getByRole('heading', { level: 1 })).toHaveText(longest);
  await look('Exploring');
  for (const keys of [
    '+',
    'd',
    'c',
    'x',
    'b',
    'p',
    'Shift+B',
    'Shift+T',
    'ControlOrMeta+t',
    'ControlOrMeta+s',
  ]) {
    await retcon.press(keys);
    await retcon.side.getByRole('form').waitFor();
    await look(`The form of ${keys}`);
    await retcon.press('Escape');
  }
  await retcon.command('scene diplomatic "The ferryman"');
  await look('A scene');

  await retcon.load('campaign freeform\ngame pool');
  for (const [place, tab] of Object.values(TABS).entries()) {
    await goTo(retcon, 'game', `#${tab}`);
    await look(`The Game screen’s ${tab}`, { axe: place % 3 === 0 });
    if (place % 2 === 1) await retcon.menu('theme');
  }
  expect(faults).toEqual([]);
});

for (const [place, { id, name }] of SYSTEMS.entries())
  test(`the Table of ${name} is whole and accessible, and the map has most of it`, async ({ retcon }) => {
    const { page } = retcon;
    const { faults, look } = inspector(retcon);
    const field = page.getByRole('group', { name: 'The field' });
    const mapShare = async () => {
      const { width, height } = (await field.boundingBox())!;
      return (width * height) / (1280 * 720);
    };
    if (place % 2 === 1) await retcon.menu('theme');
    await retcon.load(`campaign ${id}
      field 16x10
      add "Brannoch Stoutheart" party hp=24 init=30 at 3,4
      add Ilse party hp=18 at 3,6
      add 3 "Skeleton Archer" foes hp=13 at 4,4
      add "Abbot Vael" foes hp=97 at 9,4
      count "Abbot Vael" legendary 3 back=turn
      condition Ilse cursed`);
    await look('Setting up');
    await retcon.command('start');
    await retcon.token('Abbot Vael').click();
    await look('A fight', { axe: true });
    expect(await mapShare()).toBeGreaterThanOrEqual(0.45);

    await retcon.press('Escape', 'a');
    await look('Aiming');
    await retcon.press('Escape');
    await retcon.token('Skeleton Archer 1').click({ button: 'right' });
    await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
    await retcon.press('Escape', 'Escape');
    await retcon.button('More…').click();
    await look('A menu', { axe: true });
    await retcon.press('Escape', 'l');
    await look('The log');
    await retcon.press('r');
    await look('An amendment');
    await retcon.press('Escape');

    await retcon.button('Fold away the turn order').click();
    await retcon.button('Fold away the side panel').click();
    await expect.poll(mapShare).toBeGreaterThanOrEqual(0.75);
    await look('Folded');
    expect(faults).toEqual([]);
  });
