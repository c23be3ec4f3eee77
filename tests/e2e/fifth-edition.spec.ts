import { BOSS } from '../support/boss';
import { expectAccessible } from './accessibility';
import { layoutFaults } from './clipping';
import { expect, test } from './fixture';
import { goTo } from './forms';
import type { Retcon } from './retcon';

const NAME = 'Bellwright of the Fen';

const PARTY = `campaign 5e
field 18x10
add Ilse party hp=14 ac=12 level=5 int=18 casting=int slots=4,3,2 spells=Fireball init=20 at 2,5
add Odo party hp=40 ac=18 level=5 wis=16 casting=wis slots=4,3,2 init=15 at 12,6
cast Ilse Bless Ilse
cast Odo Shield of Faith Odo`;

async function paste(retcon: Retcon, text: string) {
  await retcon.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await retcon.press('ControlOrMeta+v');
}

test('a pasted boss is forecast and fought, and the blow that felled a hero is amended', async ({
  retcon,
}) => {
  const { page } = retcon;
  const entry = (name: string) => page.getByRole('dialog').getByRole('group', { name, exact: true });
  const [ilse, odo] = [retcon.row('Ilse'), retcon.row('Odo')];
  await retcon.load(PARTY);

  await test.step('the preview marks each entry, and keeps a mend until it is stored', async () => {
    await goTo(retcon, 'bestiary');
    await paste(retcon, BOSS);
    await expect(entry('The source')).toContainText('Hit Points 105 (14d10 + 28)');
    await expect(entry('Clapper')).toContainText(/\+7 to hit, reach 10 ft\..*2d8\+4 bludgeoning.*whole/);
    await expect(entry('Sodden Hymn').getByText('text', { exact: true })).toBeVisible();
    await expect(entry('Knell').getByText('part', { exact: true })).toBeVisible();
    await expectAccessible(retcon);
    expect(await layoutFaults(page)).toEqual([]);

    await retcon.button('Mend Knell').click();
    await retcon.button('Remove Note').click();
    await retcon.button('Cancel').click();
    await retcon.button('Paste').click();
    await expect(entry('Knell').getByText('whole', { exact: true })).toBeVisible();
    await retcon.button('Store 1 foe').click();
    await expect(page.getByRole('region', { name: 'Stat block' })).toContainText('Challenge 7 (2,900 XP)');
    await expect(retcon.button(`Undo: Paste ${NAME}`)).toBeVisible();
  });

  await test.step('it is found by its challenge, and forecast', async () => {
    await goTo(retcon, 'encounters', '+n');
    await retcon.field('Add foes').fill('undead cr 7');
    await page.getByRole('option', { name: NAME }).click();
    await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText('Deadly', { timeout: 30_000 });
  });

  await test.step('a fireball on a crowd, with called saves, breaks a concentration', async () => {
    await goTo(retcon, 'table');
    await retcon.command(
      `add "${NAME}" foes init=5 at 3,3`,
      'add 4 Goblin foes init=1 at 12,4',
      'start',
      'rolls party typed',
    );
    await expect(odo).toContainText('Shield of Faith');
    await retcon.side.getByRole('button', { name: 'Fireball', exact: true }).click();
    await retcon.clickTile(12, 5);
    await expect(page.getByRole('list', { name: 'Targets' }).getByRole('listitem')).toHaveCount(5);
    await retcon.field('Damage, 8d6').fill('28');
    await retcon.field('Goblin 1’s total').fill('4');
    await retcon.field('Odo’s total').fill('17');
    await retcon.button('Apply').click();
    await expect(retcon.button('Roll for me')).toBeVisible();
    await retcon.type('6\n');
    await expect(odo).toContainText(/26\s*\/\s*40/);
    await expect(odo).not.toContainText('Shield of Faith');

    await retcon.clickLogLine('Ilse casts Fireball');
    await retcon.log.getByRole('button', { name: 'Fireball', exact: true }).click();
    await expect(page.getByRole('dialog', { name: 'Card of Fireball' })).toContainText('20-foot sphere');
    await retcon.press('Escape');
  });

  await test.step('the boss drops a hero to death saves', async () => {
    for (const next of ['Odo', NAME]) {
      await retcon.press('n');
      await expect(retcon.side).toContainText(/legendary action/i);
      await retcon.press('n');
      await expect(retcon.position).toContainText(next);
    }
    await retcon.command(`use "${NAME}" Clapper Ilse dice 15,8,8`);
    await expect(ilse).toContainText(/0\s*\/\s*14/);
    await expect(ilse).not.toContainText('Bless');
    await retcon.press('n');
    await expect(retcon.side).toContainText(/death save/i);
    await retcon.type('7\n');
    await retcon.expectLogged(/Ilse.*death save/i);
  });

  await test.step('amended to a miss, she never fell and her spell never ended', async () => {
    await retcon.clickLogLine(`${NAME} hits Ilse`);
    await retcon.press('r');
    await page
      .getByLabel(/d20 number 1/)
      .first()
      .fill('2');
    await retcon.button('Apply, as one undo step').click();
    await expect(ilse).toContainText(/14\s*\/\s*14/);
    await expect(ilse).toContainText('Bless');
    await expect(ilse).not.toContainText(/unconscious|dying/i);
    await expect(retcon.log).not.toContainText(/death save/i);
  });
});
