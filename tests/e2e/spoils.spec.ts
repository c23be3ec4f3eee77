import AxeBuilder from '@axe-core/playwright';
import { chestsOf } from '#shared/features/spoils/plunder';
import { addDungeon } from '#shared/prep/dungeon/dungeons';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { copyOf, entering } from '#shared/prep/encounters/visiting';
import { withHoard } from '#shared/prep/loot/hoard';
import { played } from '../support/script';
import { expect, test } from './fixture';

const FIGHT = `campaign craftsmen
add Maren party str=6 con=4 weapon=1d6,strong weapon-name=Club
add Tobbin party dex=5 int=2 con=3
add Thug foes weapon=1d8,strong weapon-name=Mace
offer Greataxe enchant="Pyre Song,Blood Tithe" worth=12000 gold=25 silver=7
offer Idol enchant="Bad Penny" worth=500
offer Ring enchant="Loose Rug" worth=900
start
damage Thug 99`;

test('a fight’s end offers its spoils, which are equipped, studied, sold and split', async ({ retcon }) => {
  await retcon.load(FIGHT);
  const { page } = retcon;
  const panel = page.getByRole('region', { name: 'Spoils', exact: true });
  await expect(retcon.latest).toBeVisible();
  await retcon.press('Shift+E');
  await expect(panel).toContainText('Unknown to players');
  await expect(panel).toContainText('In place of Club');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await retcon.button('Equip Maren with Greataxe').click();
  await retcon.button('Sell Idol').click();
  await retcon.button('Sell').click();
  await retcon.button('Give Ring to Tobbin').click();
  await retcon.button('Split the coins').click();
  await retcon.button('Search the bodies').click();
  await retcon.press('Escape');
  await retcon.expectLogged('Sell Idol for 5 gold');
  await expect(page.getByLabel('Waiting to be handed out')).toContainText('1 thing');
  await retcon.press('ControlOrMeta+l');
  await retcon.button('Leave Mace behind').click();
  await expect(panel).toContainText('Nothing waits');
  await retcon.press('ControlOrMeta+z');
  await expect(retcon.button('Give Mace to Maren')).toBeVisible();

  await retcon.press('Escape', 'ControlOrMeta+3');
  await page.getByRole('tab', { name: 'Pack and purse' }).click();
  await retcon.button('Study Greataxe').click();
  await retcon.expectLogged('Greataxe proves to bear Pyre Song and Blood Tithe');
});

test('a selected chest opens onto the spoils, which an undo closes', async ({ retcon }) => {
  const { game } = played('campaign craftsmen\nadd Maren party str=6 con=4');
  let id = '';
  withHoard(game, game, 'Stock', (stow) => {
    const dungeon = generateDungeon({ size: 'small', seed: '1' }, stockOf(game, game.state), stow);
    id = addDungeon(game, { ...dungeon, levels: dungeon.levels.map((level) => ({ ...level, traps: [] })) });
  });
  game.play(entering(copyOf(game, id, () => true)));
  const [{ at }] = chestsOf(game.state.exploration.visit!.level);
  await retcon.importGame(game);
  const panel = retcon.page.getByRole('region', { name: 'Spoils', exact: true });
  await expect(retcon.latest).toBeVisible();
  await retcon.press('f');
  await expect(async () => {
    await retcon.clickTile(at.x, at.y);
    await expect(retcon.button('Open')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await retcon.button('Open').click();
  await expect(panel.getByRole('list', { name: 'Things to hand out' })).toBeVisible();
  await retcon.press('ControlOrMeta+z');
  await expect(panel).toBeHidden();
});

test('a body waits to be searched after the next fight is set up', async ({ retcon }) => {
  await retcon.load(`campaign craftsmen
add Maren party str=6 con=4
add 2 Thug foes weapon=1d8 weapon-name=Mace
coins "Thug 1" gold=3
start
damage "Thug 1" 99
damage "Thug 2" 99
end
add Rat foes`);
  const waiting = retcon.page.getByLabel('Waiting to be handed out');
  await expect(waiting).toContainText('2 bodies to search');
  await retcon.button('Hand out').click();
  await retcon.button('Search Thug 1').click();
  await retcon.button('Leave Thug 2').click();
  await retcon.press('Escape');
  await expect(waiting).toContainText('1 thing · 3 gold');
  await expect(waiting).not.toContainText('to search');
});
