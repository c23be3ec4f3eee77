import { deleteNote, writeNote } from '#shared/prep/notes';
import { prepared } from '../support/prepared';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const goTo = ({ page }: Retcon, screen: string) => page.getByRole('navigation').getByText(screen).click();
const rooms = ({ page }: Retcon) => page.getByRole('list', { name: 'Rooms' }).getByRole('listitem');
const entries = ({ page }: Retcon) =>
  page.getByRole('region', { name: 'All that was deleted' }).locator('button[aria-current]');

test('a dungeon that Undo took, and a deleted note, come back after a restart', async ({ retcon }) => {
  const { game } = prepared('craftsmen');
  const note = { id: 'n', title: 'Ferry', text: 'The ferryman is called <b>Osric</b>.', about: null };
  writeNote(game, note);
  deleteNote(game, note);
  await retcon.importGame(game);
  await goTo(retcon, 'Dungeons');
  await retcon.button('Undo: Add The Barrow, and all that is drawn in it').click();
  await retcon.button('Draw a new one').click();
  await retcon.restart();

  await goTo(retcon, 'Dungeons');
  await retcon.button('1 deleted dungeon').click();
  await expect(entries(retcon)).toHaveText([/The Barrow/, /Ferry/]);
  await expectAccessible(retcon);
  await retcon.button('Bring it back').dblclick();
  await expect(entries(retcon)).toHaveText([/Ferry/]);
  await retcon.button('Undo: Bring back The Barrow').click();
  await expect(entries(retcon)).toHaveCount(2);
  await retcon.button('Redo: Bring back The Barrow').click();
  await retcon.button('Show it').click();
  await expect(rooms(retcon).nth(1)).toContainText('Larder');

  await retcon.press('ControlOrMeta+f');
  await retcon.field('Find').fill('osric');
  await retcon.page.getByRole('group', { name: 'Deleted' }).getByRole('option').click();
  await expect(retcon.page.getByRole('article', { name: 'Ferry' })).toContainText(note.text);
  await retcon.press('b');
  await expect(retcon.page.getByRole('heading', { name: 'Nothing is deleted' })).toBeVisible();
  await retcon.button('Show it').click();
  await expect(retcon.field('Title')).toHaveValue('Ferry');
});

test('a smaller level cuts nothing off until the DM says so, and what it cut comes back', async ({
  retcon,
}) => {
  await retcon.importGame(prepared('craftsmen').game);
  await goTo(retcon, 'Dungeons');
  await retcon.button('The Barrow').click();
  const tilesDown = retcon.field('Tiles down');
  const type = async (text: string) => {
    await tilesDown.fill(text);
    await tilesDown.press('Enter');
  };
  await type('7');
  await expect(retcon.page.getByRole('alert')).toContainText('would cut off 3. Crypt, 5. Cell');
  await expect(rooms(retcon)).toHaveCount(5);
  await retcon.button('Keep 28 × 18').click();
  await expect(tilesDown).toHaveValue('18');
  await type('2');
  await type('20');
  await expect(retcon.page.getByRole('alert')).toBeHidden();
  await expect(retcon.button('Undo: Resize the level')).toBeVisible();

  await type('7');
  await retcon.button('Cut it off').click();
  await expect(rooms(retcon)).toHaveCount(3);
  await retcon.press('ControlOrMeta+Shift+D');
  await expect(entries(retcon)).toHaveCount(3);
  await retcon.button('Bring it back').click();
  await retcon.button('Show it').click();
  await expect(rooms(retcon)).toHaveCount(5);
  await expect(tilesDown).toHaveValue('20');
});
