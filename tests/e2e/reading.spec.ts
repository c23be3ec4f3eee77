import { importFoes } from '#shared/formats/import-foes';
import { writeNote } from '#shared/prep/notes';
import { played } from '../support/script';
import { wolvesOnThePorch } from '../support/wolves-on-the-porch';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

const FIGHT = `campaign craftsmen
add Ødegård party str=6 con=4 weapon=1d10 init=20
add Orc foes hp=30 init=5
rolls party typed
start`;

test('notes and rules are read beside the map, with the TV live and a roll half made', async ({ retcon }) => {
  const { game } = played(FIGHT);
  writeNote(game, { id: 'ferry', title: 'The ferryman', text: 'Osric asks 2d6 silver.', about: null });
  await retcon.importGame(game);
  const { side } = retcon;
  const ferryman = side.getByRole('article', { name: 'The ferryman' });
  await retcon.openDisplay();
  await retcon.press('ControlOrMeta+b', 'a');

  // Ctrl+F while aiming.
  await retcon.press('ControlOrMeta+f');
  await retcon.enter('Find', 'ferryman');
  await expect(ferryman).toContainText('Osric');
  await expect(retcon.displayState).toHaveText('TV: live');
  await retcon.button('Pin').click();
  await retcon.press('Escape');
  await retcon.token('Orc').click();
  await expect(retcon.button('Roll for me')).toBeVisible();

  // The tab's own box during the question. Esc goes back to the dice.
  await retcon.press('ControlOrMeta+r');
  await retcon.type('prone');
  await expectAccessible(retcon);
  await retcon.press('Enter');
  await expect(side.getByRole('region', { name: 'Prone' })).toBeVisible();
  await retcon.press('Escape');
  await expect(side.locator('form input').first()).toBeFocused();
  await retcon.press('Escape', 'Escape');

  // Undo takes back the last thing done, be it in a note or in play.
  await retcon.button('New note').click();
  await expect(retcon.field('Title')).toBeFocused();
  await retcon.type('Debts\nnine and a hen');
  await retcon.press('Escape');
  await expect(side.getByRole('article', { name: 'Debts' })).toContainText('nine and a hen');
  await retcon.button('Undo: Write “Debts”').click();
  await expect(side).not.toContainText('nine and a hen');
  await retcon.press('ControlOrMeta+Shift+z');
  await retcon.press('n', 'ControlOrMeta+z');
  await expect(retcon.row('Ødegård')).toHaveAttribute('aria-current', 'true');
  await expect(side).toContainText('nine and a hen');
  await expectAccessible(retcon);

  // A replay stays where it is.
  await retcon.press('ArrowLeft', 'ControlOrMeta+f');
  await retcon.enter('Find', 'nursing');
  await expect(side.getByRole('region', { name: 'Nursing' })).toBeVisible();
  await expect(retcon.button('Back to now')).toBeVisible();

  await retcon.restart();
  await expect(retcon.side.getByRole('article')).toContainText(['Debts', 'Osric']);
});

test('a room’s key opens in the Room tab, once', async ({ retcon }) => {
  await retcon.importGame(wolvesOnThePorch().play('enter').game);
  const { page, side } = retcon;
  await page.getByRole('button', { name: /^The key to Room 2/ }).dispatchEvent('click');
  await expect(side.getByRole('region', { name: 'Another room' })).toContainText('Room 2');
  await retcon.button('Reveal the room').click();
  await expect(retcon.latest).toContainText('Room 2');
  await retcon.button('Back to the party’s room').click();
  await expect(side.getByRole('region', { name: 'Where the party is' })).toContainText('2 × Wolf');

  await retcon.showTab('Log');
  await retcon.press('Shift+Y');
  await expect(page.getByText('2 × Wolf')).toHaveCount(1);
  await retcon.press('Enter');
  await expect(retcon.row('Wolf 2')).toBeVisible();
});

test('the searches find rules by everyday words, a foe by its ability, and a name without its accents', async ({
  retcon,
}) => {
  const { game } = played(FIGHT);
  const bytes = Buffer.from('Name,HP,Abilities\nEttercap,9,Silken snare | effect: prone');
  importFoes(game, {}, { name: 'foes.csv', bytes, encoding: 'utf-8' }, {});
  await retcon.importGame(game);
  const { page, side } = retcon;

  await retcon.press('ControlOrMeta+f');
  await retcon.enter('Find', 'silken');
  await expect(side.getByRole('region', { name: 'Ettercap' })).toContainText('Silken snare');
  await retcon.press('ControlOrMeta+f');
  await retcon.field('Find').fill('odegard');
  await expect(page.getByRole('option')).toContainText(['Ødegård']);
  await retcon.field('Find').fill('nursing');
  await retcon.press('Enter');
  await retcon.button('Open in Rules').click();
  await expect(retcon.field('Search the rules')).toHaveValue('Nursing');

  const titles = { disease: 'Diseases, poisons and venoms', nurse: 'Nursing', 'level up': 'Levelling up' };
  for (const [words, title] of Object.entries(titles)) {
    await retcon.field('Search the rules').fill(words);
    await expect(page.getByRole('term').filter({ hasText: title })).toBeVisible();
  }
});
