import { noDice } from '#shared/dice/rolls';
import { sideBeyond, tileOff } from '#shared/features/exploration/doorways';
import { centreOf, tileText } from '#shared/grid/geometry';
import { bestiaryOf } from '#shared/prep/bestiary';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { USUAL_RECIPE } from '#shared/prep/dungeon/generate/recipe';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { noAnswers } from '#shared/rules/questions';
import { inTheBarrow } from '../support/barrow';
import { played } from '../support/script';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const PARTY = `campaign craftsmen
add Maren party str=6 con=4 int=6 hp=40
add Tobbin party dex=6 con=3
rolls party typed`;

/** The first seed whose dungeon has an ambush behind a plain door, a short walk from the entrance. */
function findAmbush() {
  for (let seed = 1; seed < 400; seed++) {
    const { game } = played(PARTY);
    const [level] = generateDungeon({ ...USUAL_RECIPE, seed: `${seed}` }, stockOf(game, game.state)).levels;
    game.play({
      type: 'enter',
      copy: { dungeon: { id: '', name: '' }, level, foes: [...bestiaryOf(game).all] },
    });
    const start = game.state.creatures[0].at!;
    for (const each of level.field.doors) {
      const { id, open, portcullis, segment } = each;
      const door = centreOf({
        x: segment[0],
        y: segment[1],
        w: segment[2] - segment[0],
        h: segment[3] - segment[1],
      });
      if (open || portcullis || Math.hypot(door.x - start.x, door.y - start.y) > 9) continue;
      const decision = game.decide({ type: 'swing', door: id, open: true }, noDice, noAnswers);
      if (decision.kind !== 'step') continue;
      const room = level.rooms.find((found) => found.id === decision.state.exploration.visit!.room);
      const way = decision.step.facts.find((fact) => fact.type === 'creatureMoved')?.path ?? [];
      if (room?.surprised === 'party' && room.foes.length > 0 && way.length > 4 && way.length < 10)
        return { seed, room, pit: way[2], door, lair: tileOff(each, sideBeyond(each, way.at(-1)!)) };
    }
  }
  throw new Error('No seed gives an ambush near the entrance.');
}

/** Read off what is drawn. */
const isDimmed = ({ page }: Retcon, x: number, y: number) =>
  page.getByTestId('fog').evaluate(
    (canvas: HTMLCanvasElement, at) => {
      const pen = canvas.getContext('2d')!;
      const pixel = pen.getTransform().transformPoint(at);
      if (Math.min(pixel.x, pixel.y) < 0 || pixel.x >= canvas.width || pixel.y >= canvas.height)
        return 'out of view';
      return pen.getImageData(pixel.x, pixel.y, 1, 1).data[3] > 0;
    },
    { x, y },
  );

const key = ({ page }: Retcon) => page.getByRole('region', { name: 'Where the party is' });

test('a generated dungeon gets a pit, which an amendment spares the party, and an ambush outlasts a restart', async ({
  retcon,
}) => {
  const { seed, room, pit, door, lair } = findAmbush();
  const { page } = retcon;
  await retcon.load(PARTY);
  await page.getByRole('navigation').getByText('Dungeons').click();
  await retcon.press('g');
  await retcon.field('Seed').fill(`${seed}`);
  await retcon.button('Keep it').click();

  const map = page.getByRole('group', { name: 'The map' });
  await map.waitFor();
  await retcon.press('t');
  await page.getByRole('group', { name: 'Tool options' }).getByRole('combobox').selectOption('Pit trap');
  await page.mouse.click(...(await retcon.tile(pit.x, pit.y, map)));
  await expect(retcon.button('Undo: Lay a trap')).toBeVisible();
  await retcon.button('Take the party in').click();
  await expect(retcon.position).toContainText('Room 1');

  await retcon.clickTile(pit.x, pit.y);
  await page.getByText('Roll to notice in time').click();
  await retcon.type('1 1 2');
  await retcon.press('Enter');
  await retcon.expectLogged('Maren notices nothing');
  await expect(retcon.row('Maren')).not.toContainText('40 / 40');
  expect(await retcon.place('Maren')).toBe(tileText(pit));

  await retcon.press('r');
  for (const die of [1, 2, 3]) await page.getByLabel(`d6 number ${die}`).first().fill('6');
  await retcon.field('Why, for the rulings book').fill('She did say that she was checking for traps.');
  await retcon.button('Apply, as one undo step').click();
  await retcon.expectLogged('Maren notices a pressure plate just in time');
  await expect(retcon.row('Maren')).toContainText('40 / 40');
  await expect(retcon.row('Maren')).not.toContainText('Prone');

  expect(await isDimmed(retcon, lair.x, lair.y)).toBe(true);
  await retcon.command('rolls party rolled');
  await retcon.clickTile(door.x - 0.5, door.y - 0.5);
  const stepsClear = page.getByText('Steps clear of it');
  await expect(stepsClear.or(retcon.button('Begin the encounter'))).toBeVisible();
  if (await stepsClear.isVisible()) await stepsClear.click();
  await expect(key(retcon)).toContainText('They surprise the party.');
  expect(await isDimmed(retcon, lair.x, lair.y)).toBe(false);
  await retcon.button('Begin the encounter').click();
  await expect(retcon.order).toHaveCount(2 + room.foes.length);
  await retcon.token('Tobbin').click();
  await retcon.press('s');
  await expect(retcon.row('Maren')).toContainText('Surprised');
  await expect(retcon.row('Tobbin')).not.toContainText('Surprised');
  await retcon.press('n');
  await expect(retcon.position).toContainText('Surprise round');

  const midFight = async () => [await retcon.table(), await retcon.place('Maren')];
  const before = await midFight();
  await retcon.restart();
  await expect.poll(midFight).toEqual(before);
  await retcon.press('Shift+E', 'n');
  expect(await isDimmed(retcon, lair.x, lair.y)).toBe(false);
  await expect(key(retcon)).toContainText(room.foes[0].name);
  await expect(retcon.button('Begin the encounter')).toBeVisible();
});

test('a lock is picked, fog is brushed and undone, an edit is brought in, and the stairs are taken', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.importGame(inTheBarrow('shape-shifter').game);
  await expect(key(retcon)).toContainText('Roots hang through the roof.');
  await expect(page.getByRole('img', { name: 'Ghoul, waiting' }).first()).toBeInViewport();
  await retcon.drag([1, 3], [4, 2]);
  await expect(retcon.button('Undo: Move Maren')).toBeVisible();

  await retcon.clickTile(3, 7.45);
  await retcon.field('Who acts').selectOption('Tobbin');
  await retcon.field('Total').fill('8');
  await expectAccessible(retcon);
  await retcon.button('Pick the lock').click();
  await retcon.expectLogged('Tobbin picks the lock');
  await retcon.press('o');
  await expect(retcon.position).toContainText('Room 3, Crypt');
  expect([await isDimmed(retcon, 3, 10), await isDimmed(retcon, 10, 13)]).toEqual([false, true]);

  await retcon.press('Shift+V');
  await retcon.drag([9, 12], [10, 13]);
  expect(await isDimmed(retcon, 10, 13)).toBe(false);
  await retcon.press('Escape', 'ControlOrMeta+z');
  expect(await isDimmed(retcon, 10, 13)).toBe(true);

  await page.getByRole('navigation').getByText('Dungeons').click();
  await retcon.button('The Barrow').click();
  await expect(retcon.button('Go to the party')).toBeVisible();
  await retcon.field('Dungeon’s name').fill('The Old Barrow');
  await retcon.field('Dungeon’s name').blur();
  await expect(retcon.button('Update the map')).toBeVisible();
  await page.getByRole('navigation').getByText('Table', { exact: true }).click();
  await expect(retcon.position).toContainText('The Barrow');
  await expectAccessible(retcon);
  await retcon.button('Update the map').click();
  await expect(retcon.position).toContainText('The Old Barrow');

  await retcon.clickTile(2, 12);
  await retcon.button('Stairs down').click();
  await expect(retcon.position).toContainText('Lower halls › Room 6, Well');
  await retcon.button('More…').click();
  await retcon.press('ArrowUp');
  await expect(page.getByRole('menuitem', { name: 'Go home' })).toBeFocused();
  await retcon.press('Escape');
  await expect(retcon.button('More…')).toBeFocused();
  await retcon.more('Go home');
  await expect(retcon.position).toContainText('Setting up');
});
