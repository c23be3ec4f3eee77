import type { DisplayMessage } from '#shared/ipc/display/message';
import { barrow, beforeTheBarrow } from '../support/barrow';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';
import { eavesdrop, settled } from './tv';

/** Goes live, and gives ways to check what the TV is sent from then on. */
async function goLive(retcon: Retcon) {
  const sent = await eavesdrop(retcon);
  const tv = await retcon.openDisplay();
  await retcon.press('ControlOrMeta+b');
  await expect(tv.getByText('Maren').first()).toBeVisible();
  await retcon.showTab('Log');
  const steps = retcon.page.locator('.log > li');
  return {
    tv,
    everythingSent: async () => (await settled(retcon), JSON.stringify(await sent())),
    /** The deed must change the DM's log, and send the TV nothing at all. */
    async unseen(what: string, deed: () => Promise<unknown>) {
      await test.step(what, async () => {
        await settled(retcon);
        const messages = (await sent()).length;
        const log = (await steps.allInnerTexts()).join();
        await deed();
        await expect.poll(async () => (await steps.allInnerTexts()).join()).not.toBe(log);
        await settled(retcon);
        expect((await sent()).slice(messages)).toEqual([]);
      });
    },
  };
}

const tick = ({ page }: Retcon, name: string | RegExp) =>
  page.getByRole('checkbox', { name, exact: true }).check();

test('with the TV live, no secret or hidden control of the Table sends it anything', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(`campaign craftsmen
    add Maren party str=6 con=4 hp=60 init=15
    add Tobbin party dex=6 con=4 hp=60 init=12
    add Ogre foes hp=90 init=5
    start`);
  const { tv, unseen, everythingSent } = await goLive(retcon);
  const rollPanel = async (who: string) => {
    await retcon.row(who).click();
    await retcon.press('x');
  };

  await unseen('the Add panel', async () => {
    await retcon.press('+');
    await retcon.type('Stalker');
    await expect(page.getByRole('checkbox', { name: 'Hidden' })).toBeChecked();
    await retcon.press('Enter');
  });
  await unseen('add in the command bar', () => retcon.command('add Shade foes hp=9'));
  await unseen('the Bestiary', async () => {
    await retcon.press('ControlOrMeta+4');
    await retcon.button('Add to the table').click();
  });
  await unseen('a check in secret', async () => {
    await rollPanel('Maren');
    await tick(retcon, 'In secret');
    await retcon.button('Make the check').click();
  });
  await unseen('any dice in secret', async () => {
    await rollPanel('Maren');
    await tick(retcon, 'In secret');
    await retcon.enter('Any dice', '1d20+5');
  });
  await unseen('a hidden creature’s dice', async () => {
    await rollPanel('Stalker');
    await retcon.enter('Any dice', '1d20+6');
  });
  await unseen('a group check in secret', async () => {
    await rollPanel('Maren');
    await tick(retcon, 'In secret');
    await retcon.button('As a group').click();
    await expect(page.getByRole('checkbox', { name: 'In secret' })).toBeChecked();
    await retcon.press('Enter');
  });
  await unseen('a hidden condition', async () => {
    await retcon.row('Maren').click();
    await retcon.press('c');
    await retcon.type('cursed');
    await tick(retcon, /^Hidden from players/);
    await retcon.press('Enter');
  });
  await unseen('the next step in secret', async () => {
    await retcon.button('Next step in secret').click();
    await retcon.command('afflict Tobbin "Miller’s Cough"');
  });
  await unseen('a private note', async () => {
    await retcon.press('j');
    await retcon.type('The priest lied');
    await retcon.button('Write it down').click();
  });
  await unseen('a hidden creature’s deed', async () => {
    await retcon.command('overrule trip Stalker Tobbin outcome=hit');
  });
  await unseen('an amendment by another command', async () => {
    await retcon.command('secretly roll 1d4');
    await retcon.press('r');
    await retcon.enter('Or a command', 'roll 1d100');
    await retcon.button('Roll what is missing').click();
    await retcon.button(/^Apply/).click();
  });

  await test.step('a tick that Esc abandons does not make the next step secret', async () => {
    await retcon.press('c');
    await tick(retcon, /^Hidden from players/);
    await retcon.press('Escape');
    await retcon.command('roll 2d6 dice 6,5');
    await expect(tv.getByRole('list', { name: 'Rolls' })).toContainText('Total 11');
  });
  expect(await everythingSent()).not.toMatch(/Stalker|Shade|cursed|Cough|priest|prone/i);

  await test.step('what is hidden afterwards leaves the TV', async () => {
    const body = tv.locator('body');
    await retcon.latest.click({ button: 'right' });
    await retcon.choose('Hide from players');
    await expect(body).not.toContainText('11');
    await retcon.command('condition Tobbin hexed');
    await expect(body).toContainText('hexed');
    await retcon.row('Tobbin').click();
    await retcon.side.getByRole('button', { name: 'Hexed', exact: true }).click();
    await retcon.choose('Hide from players');
    await expect(body).not.toContainText(/hexed/i);
    await retcon.row('Ogre').click({ button: 'right' });
    await retcon.choose('Hide from players');
    await expect(body).not.toContainText('Ogre');
    await retcon.press('v');
    await expect(body).toContainText('Ogre');
    await retcon.press('e');
    await tick(retcon, 'Hidden from players');
    await retcon.press('Enter');
    await expect(body).not.toContainText('Ogre');
  });

  await retcon.command('end', 'scene diplomatic "The toll gate" difficulty=8');
  await unseen('a scene’s roll in secret', async () => {
    await retcon.field('Roll in secret').check();
    await retcon.button(/^Maren: Read Customs/).click();
  });
  await unseen('an action in secret', async () => {
    await retcon.row('Maren').click();
    await retcon.type('brecall\n');
    await tick(retcon, 'In secret');
    await retcon.press('Enter');
  });
});

test('with the TV live, what prep marks as hidden or secret is not sent when it is played', async ({
  retcon,
}) => {
  const { page } = retcon;
  const dungeon = barrow();
  dungeon.levels[0].rooms[1].foes.length = 1;
  await retcon.importGame(beforeTheBarrow('craftsmen', 1, dungeon).table.game);
  const { tv, everythingSent } = await goLive(retcon);
  const enter = async (label: string, text: string) => {
    await retcon.enter(label, text);
  };

  await retcon.press('ControlOrMeta+5');
  await retcon.button('New fight').click();
  await enter('Add foes', '3 goblins');
  await page.getByRole('button', { name: /^Goblin \d+ HP/ }).click();
  await retcon.button('Goblin 1 is hidden').click();
  await enter('Add foes', 'wolf');
  await page.getByRole('button', { name: /^Wolf \d+ HP/ }).click();
  await page.getByRole('group', { name: 'Hidden: Wolf' }).getByRole('checkbox').check();
  await retcon.button('Add a wave').click();
  await enter('Add foes to Wave 2', 'ogre');
  await tick(retcon, 'It arrives hidden');
  await retcon.press('ControlOrMeta+Enter');
  await retcon.command('start', 'wave "Wave 2"');
  await expect(retcon.row('Ogre')).toContainText('Hidden from players');
  await expect(tv.getByRole('list', { name: 'Turn order' }).getByRole('listitem')).toHaveCount(5);
  await retcon.command('end', 'new');

  await retcon.press('ControlOrMeta+6');
  await retcon.button('The Barrow').click();
  const map = page.getByRole('group', { name: 'The map' });
  const clickAt = async (x: number, y: number) => {
    const box = (await map.boundingBox())!;
    const [left, top, size] = (await map.getAttribute('data-origin'))!.split(' ').map(Number);
    await page.mouse.click(box.x + left + x * size, box.y + top + y * size);
  };
  await clickAt(14.5, 5.5);
  await tick(retcon, 'Hidden');
  await clickAt(3.5, 8);
  await tick(retcon, 'Secret');
  await retcon.press('ControlOrMeta+1');
  await retcon.command('enter', 'march to 3,7', 'unfog room 2', 'rouse room 2');
  await expect(retcon.row('Ghoul')).toContainText('Hidden from players');

  const sent = await everythingSent();
  expect(sent).toContain('Goblin 2');
  expect(sent).not.toMatch(/Goblin 3|Wolf|Ogre|Ghoul/);
  // The only door that they know of is the plain one of room 2.
  const maps = (JSON.parse(sent) as DisplayMessage[]).flatMap((message) => Object.values(message.maps));
  expect(maps.findLast(Boolean)!.field.doors).toHaveLength(1);
});
