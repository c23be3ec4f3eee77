import { Game } from '#shared/engine/game';
import { PILLAR } from '../support/scenes';
import { played } from '../support/script';
import { Table } from '../support/table';
import { typePhrases } from './ability-editor';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const consequences = ({ page }: Retcon) =>
  page.getByRole('list', { name: 'What follows' }).getByRole('listitem');
const question = ({ page }: Retcon) => page.getByRole('region', { name: 'A question' });
const consequence = ({ page }: Retcon, name: string) => page.getByRole('listitem', { name, exact: true });

async function open(retcon: Retcon, line: string) {
  await retcon.clickLogLine(line);
  await retcon.press('r');
}

test('cover turns a hit into a miss, and a hero who had dropped stays up', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(PILLAR.replace('start', 'note An arrow slit is −6 tags=cover\nstart'));
  const asPlayed = await retcon.table();
  await expect(retcon.row('Ysolde')).toContainText(/Fleeing the light\s*−2 \/ 21/);

  await open(retcon, 'Goblin 2 hits Ysolde');
  await expect(retcon.button('Apply, as one undo step')).toBeDisabled();
  await retcon.field('1d8, d8 number 1').fill('13');
  await expect(page.getByRole('alert')).toContainText('A d8 shows 1 to 8');
  await retcon.field('1d8, d8 number 1').fill('7');
  await retcon.field('Add a modifier or a decree').selectOption({ label: 'Cover' });
  await retcon.type('-4');
  await retcon.field('Why, for the rulings book').fill('A pillar between archer and target is cover, −4.');
  await expect(page.getByRole('region', { name: 'The step to amend' })).toContainText(
    /Outcome\s*Hit\s*Miss\s*Damage, kept but unused/,
  );
  await expect(
    page.getByRole('region', { name: 'Earlier rulings' }).getByText('An arrow slit is −6'),
  ).toBeInViewport();
  await expect(consequences(retcon)).toHaveText([
    /Goblin 2 attacks Ysolde\s*Hit for 9.*Miss.*Amended/,
    /Hit for 13. Ysolde: 12\s→\s−1.*Hit for 13. Ysolde: 21\s→\s8\s*Changed/,
    /Ysolde’s turn.*fleeing the light.*has a turn to take.*Your call/,
    /Maren attacks Ogre.*Same/,
  ]);
  await expect(page.getByRole('group', { name: 'Ysolde, as amended' })).toContainText(/8 \/ 21\s*Bloodied/);
  await retcon.press('Enter');

  await expect(retcon.row('Ysolde')).toContainText(/Bloodied\s*8 \/ 21/);
  await expect(retcon.row('Ogre')).toContainText('46 / 60');
  await retcon.restart();
  await retcon.expectLogged('A pillar between archer and target is cover');
  await retcon.press('ControlOrMeta+z');
  await expect.poll(() => retcon.table()).toEqual(asPlayed);
});

test('a die that was never rolled is asked for once, even across a reload', async ({ retcon }) => {
  await retcon.load(PILLAR.replace('dice 2,5,3,7', 'dice 1,2,3').replace('next dice 2', 'next'));
  const raiseTheDie = async () => {
    await open(retcon, 'Goblin 2 misses Ysolde');
    await retcon.field('Accuracy, d6 number 1').fill('6');
  };
  await raiseTheDie();
  await expect(question(retcon)).toContainText('needs 1d8, which was never rolled');
  await retcon.enter('Faces of 1d8', '99');
  await expect(question(retcon)).toContainText('A d8 has no 99');
  await retcon.enter('Faces of 1d8', '8');
  await expect(consequence(retcon, 'Ysolde’s turn')).toContainText('Needs dice');
  await retcon.button('Roll what is missing').click();
  const preview = await consequences(retcon).allInnerTexts();

  await retcon.press('Escape');
  await retcon.saved();
  await retcon.page.reload();
  await raiseTheDie();
  await expect.poll(() => consequences(retcon).allInnerTexts()).toEqual(preview);
});

test('a forgotten blow is inserted, and the steps that it makes illegal are the DM’s call', async ({
  retcon,
}) => {
  await retcon.load(PILLAR);
  await open(retcon, 'Goblin 2 hits Ysolde');
  await retcon.button('Insert before it').click();
  await retcon.field('What was forgotten').selectOption({ label: 'A change to a sheet' });
  await retcon.field('Target').selectOption({ label: 'Ogre' });
  await retcon.field('Add another input').selectOption({ label: 'State' });
  await retcon.field('State').selectOption('dead');

  await expect(consequence(retcon, 'Ogre attacks Ysolde')).toContainText('does not come');
  const attack = consequence(retcon, 'Maren attacks Ogre');
  await attack.getByRole('button', { name: 'Retarget' }).click();
  await expect(attack.getByLabel('New target', { exact: true }).locator('option:checked')).toHaveText(
    'Goblin 2',
  );
  await attack.getByRole('button', { name: 'Force it' }).last().click();
  await retcon.button('Apply, as one undo step').click();
  await expect(retcon.row('Goblin 2')).toContainText('Dead');
  await expect(retcon.row('Ysolde')).toContainText('12 / 21');
});

test('a path is changed on the map, an answer in its list, and a step removed', async ({ retcon }) => {
  await retcon.load(`${PILLAR}\nmove Maren to 8,6 answers no`);
  await retcon.press('r');
  await retcon.clickTile(7, 8);
  await retcon.page
    .getByLabel('Does Ogre take an attack of opportunity?')
    .selectOption({ label: 'Attack Maren' });
  await retcon.field('Faces of 3d6').fill('123');
  await retcon.press('Enter', 'Enter');
  await expect.poll(() => retcon.place('Maren')).toBe('7,8');
  await retcon.expectLogged('Ogre takes an attack of opportunity');

  await open(retcon, 'Maren hits Ogre');
  await retcon.button('Remove it').click();
  await retcon.press('Enter');
  await expect(retcon.row('Ogre')).toContainText('60 / 60');
});

test('the command bar amends at once, but asks before it skips anything', async ({ retcon }) => {
  await retcon.load('campaign freeform\nadd Wolf foes hp=9\nstart\ndamage Wolf 1\ndamage Wolf 2');
  await retcon.command('amend 4 damage Wolf 4');
  await expect(retcon.row('Wolf')).toContainText('3 / 9');
  await retcon.command('amend 4 remove Wolf');
  await expect(consequence(retcon, '2 damage to Wolf')).toContainText('Your call');
});

test('a step of an older fight is played again until the table rejoins, or is upheld with amends', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.load(`campaign freeform\nadd Maren party hp=27\nadd Orc foes hp=9\nstart\ndamage Maren 2\ncoins Maren gold=5
    end\ncamp 8 hours heal=full\nadd Wolf foes hp=9\nstart\n${'next\n'.repeat(3000)}damage Maren 15`);
  const amend = async (title: string) => {
    await retcon.press('ControlOrMeta+2', 'ControlOrMeta+Shift+f');
    await retcon.page.getByRole('searchbox').fill(title);
    await page.getByRole('region', { name: 'Steps' }).getByRole('button', { name: title }).click();
    await retcon.press('r');
  };
  await amend('2 damage to Maren');
  await retcon.field('Amount').fill('20');
  await expect(consequences(retcon).last()).toHaveText(/nothing changes in 3,?003 later steps/);
  await retcon.button('Apply, as one undo step').click();
  await expect(retcon.row('Maren')).toContainText('12 / 27');

  await amend('5 gold');
  await retcon.button('Remove it').click();
  await expect(page.getByRole('group', { name: 'Maren, as played' })).toContainText('5 gold');
  await retcon.button('Make amends now').click();
  await retcon.field('Target').selectOption({ label: 'Maren' });
  await retcon.field('Amount').fill('3');
  await retcon.field('Why, for the rulings book').fill('The purse was a poor reward');
  await retcon.button('Apply, as one undo step').click();
  await retcon.restart();
  await expect(retcon.row('Maren')).toContainText('15 / 27');
  await retcon.expectLogged(/Amends\s*for “.*5 gold”\s*The purse was a poor reward/);
});

test('at 1280 by 720, a call and a question far down the preview are in sight', async ({ retcon }) => {
  const wounds = 'damage Ada 1\n'.repeat(12);
  await retcon.load(`campaign freeform\nadd Ada party hp=40\nadd Orc foes hp=9\ninit Ada 9\ninit Orc 1\nstart
    condition Ada marked\n${wounds}set Ada hp=30\n${wounds}next\nnext`);
  await retcon.command('amend 7 damage Ada 3');
  await expect(retcon.button('Carry the difference')).toBeInViewport({ ratio: 1 });
  await retcon.enter('Or a command', 'condition Ada burning ongoing=1d6');
  await expect(retcon.button('Roll for me')).toBeInViewport({ ratio: 1 });
});

test('a mended rule shows only in the steps that the edit touches', async ({ retcon }) => {
  const { game } = played('campaign freeform\nadd Ada party hp=20\nadd Bram party hp=20');
  const older = new Game(
    {
      ...game.system,
      definable: undefined,
      rulesVersion: 0,
      combat: { ...game.system.combat, lowestHp: () => -Infinity },
    },
    game.journal,
  );
  await retcon.importGame(new Table(older).play('start\ndamage Ada 1\ndamage Bram 25\ndamage Ada 30').game);
  await open(retcon, 'Ada takes 1');
  await retcon.field('Amount').fill('2');
  await expect(consequence(retcon, '25 damage to Bram')).toContainText('Same');
  await expect(consequence(retcon, '30 damage to Ada')).toContainText('Not from your edit');
  await expect(retcon.page.getByRole('region', { name: 'The table afterwards' })).not.toContainText('Bram');
});

test('an amendment shows what it changes in a paused fight', async ({ retcon }) => {
  await retcon.load(
    'campaign freeform\nadd Ada party hp=20\nadd Wolf foes hp=9\nstart\ndamage Wolf 1\npause',
  );
  await open(retcon, 'Wolf takes 1');
  await retcon.field('Amount').fill('2');
  await expect(retcon.page.getByRole('group', { name: 'Wolf, as amended' })).toContainText('7 / 9');
});

test('a wall is amended on the map, and stays so after a restart', async ({ retcon }) => {
  await retcon.load('campaign freeform\nfield 9x9\nadd Ada party hp=9 at 1,1\nwall 2,1 2,4');
  await open(retcon, 'Build a wall');
  await expect(retcon.page.getByText('Click a tile for its top left corner')).toBeVisible();
  await retcon.field('Ends').fill('5,1 5,6');
  await retcon.press('Enter');
  await retcon.restart();
  await open(retcon, 'Build a wall');
  await expect(retcon.field('Ends')).toHaveValue('5,1 5,6');
});

test('an ability is amended in the editor, and its later use follows', async ({ retcon }) => {
  const dialog = retcon.page.getByRole('dialog', { name: 'Amend Zap' });
  await retcon.load(`campaign freeform
add Ada party hp=20 init=9
add Ogre foes hp=30 init=5
ability Ada Zap effect="2 damage"
start
use Ada Zap Ogre`);
  await open(retcon, 'Zap for Ada');
  await retcon.button('Edit the ability…').click();
  await typePhrases(retcon, 'Effect', '5 damage');
  await expectAccessible(retcon);

  // Esc closes only the editor, and what was typed is there when it opens again.
  await retcon.press('Escape');
  await expect(dialog).toBeHidden();
  await retcon.button('Edit the ability…').click();
  await dialog.getByRole('button', { name: 'Keep it' }).click();
  await expect(retcon.button('Apply, as one undo step')).toBeEnabled();
  await retcon.button('Apply, as one undo step').click();
  await expect(retcon.row('Ogre')).toContainText('23 / 30');
});
