import { addDungeon } from '#shared/prep/dungeon/dungeons';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { USUAL_RECIPE } from '#shared/prep/dungeon/generate/recipe';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { copyOf, entering } from '#shared/prep/encounters/visiting';
import { played } from '../support/script';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const PARTY = `campaign craftsmen
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed
add Tobbin party dex=6 con=4 armor=B weapon=1d6,dextrous`;

const mapOf = ({ page }: Retcon) => page.getByRole('group', { name: 'The map' });

test('a fight is built, found, and run while another is paused', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(`${PARTY}\nadd Wolf foes hp=9\nstart`);
  await retcon.press('ControlOrMeta+5');
  await retcon.button('New fight').click();
  await retcon.enter('Encounter’s name', 'Toll bridge');
  await retcon.enter('Add foes', '3 goblins');
  await retcon.button('Add a wave').click();
  await retcon.enter('Add foes to Wave 2', 'ogre');
  await page.getByRole('checkbox', { name: 'The party is surprised' }).check();
  await page.getByRole('checkbox', { name: 'Except Tobbin' }).check();
  await page.getByRole('button', { name: /^Goblin \d+ HP/ }).click();
  await retcon.button('Goblin 3 is hidden').click();

  const goblin = mapOf(retcon).getByRole('button', { name: 'Goblin 1' });
  await goblin.hover();
  await page.mouse.down();
  await page.mouse.move(...(await retcon.mapTile(12, 3)), { steps: 2 });
  await page.mouse.up();
  await expect(goblin).toHaveAttribute('data-at', '12,3');
  await retcon.press('t');
  await page.mouse.click(...(await retcon.mapTile(8, 7)));
  await expect(retcon.button('Undo: Lay a trap')).toBeVisible();
  await retcon.press('v');
  await expectAccessible(retcon);

  await page.getByRole('tab', { name: 'Ground' }).click();
  await retcon.button('Ruins').click();
  await expect(goblin).not.toHaveAttribute('data-at', '12,3');
  await retcon.press('ControlOrMeta+z');
  await expect(goblin).toHaveAttribute('data-at', '12,3');

  await retcon.press('ControlOrMeta+1', 'ControlOrMeta+f');
  await retcon.enter('Find', 'toll');
  await retcon.button('Pause the fight and run').click();
  await expect(retcon.row('Goblin 3')).toBeVisible();
  expect(await retcon.place('Goblin 1')).toBe('12,3');
  await expect(page.getByRole('list', { name: 'Waves and paused fights' })).toContainText('Ogre');

  await retcon.press('ControlOrMeta+5');
  await retcon.button('All encounters').click();
  await retcon.button('Duplicate').click();
  await expect(retcon.button('Toll bridge (2)')).toBeVisible();
  await expectAccessible(retcon);
  await retcon.button('Resume').click();
  await expect(retcon.row('Wolf')).toBeVisible();
});

test('a scene shows its odds, and takes its approaches to the Table', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(PARTY);
  await retcon.press('ControlOrMeta+5');
  await retcon.button('New scene').click();
  await retcon.button('Add an approach').click();
  await retcon.enter('What they try', 'Flatter him');
  await retcon.button('With 0 in the stat: Medium 3').click();
  await expect(page.getByRole('group', { name: 'The odds' })).toContainText(
    /Maren\s+50%.*At least one\s+75%/s,
  );
  await retcon.button('Add an approach').click();
  await expectAccessible(retcon);
  await retcon.press('ControlOrMeta+Enter');
  await expect(retcon.button('Maren: Flatter him, 50%')).toBeVisible();
});

test('a dungeon’s room becomes an encounter, which its card offers at the Table', async ({ retcon }) => {
  const { page } = retcon;
  const { game } = played(PARTY);
  const dungeon = generateDungeon({ ...USUAL_RECIPE, seed: 'owl' }, stockOf(game, game.state));
  const [level] = dungeon.levels;
  const room = level.rooms.find(({ foes }) => foes.length > 0)!;
  room.name = 'Quaggy den';
  const id = addDungeon(game, dungeon);
  game.play(entering(copyOf(game, id, ({ id }) => id === level.id)));
  await retcon.importGame(game);
  await retcon.press('ControlOrMeta+f');
  await retcon.enter('Find', 'quaggy');
  await retcon.button('Open in Dungeons').click();
  await retcon.button('Make it an encounter').click();
  await expect(page.getByRole('region', { name: 'From the start' })).toContainText(room.foes[0].name);
  await retcon.enter('Add foes', 'ogre');

  await retcon.press('ControlOrMeta+1');
  await page
    .getByRole('button', { name: `The key to Room ${room.number}, Quaggy den` })
    .dispatchEvent('click');
  await retcon.button('Run it').click();
  await expect(retcon.order).toHaveCount(2 + room.foes.length + 1);
  await retcon.press('ControlOrMeta+5');
  await expect(retcon.button('Run it again')).toBeVisible();
});
