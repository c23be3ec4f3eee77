import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownFoesOf, packDungeon, packEncounter, packFoes } from '#shared/prep/sharing/packing';
import { fileOf, PICTURES, prepared } from '../support/prepared';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

test('a dungeon, an encounter and a bestiary come in from their screens, and go out again', async ({
  retcon,
}) => {
  const { page } = retcon;
  const { game, dungeon, onField } = prepared('freeform');
  const texts = {
    dungeon: fileOf(packDungeon(game, dungeon)),
    encounter: fileOf(packEncounter(game, onField)),
    bestiary: fileOf(packFoes(game, ownFoesOf(game))),
  };
  const dialog = page.getByRole('dialog');
  const card = (name: string) => page.getByRole('listitem', { name, exact: true });
  const choose = async (picker: string, text: string, name = 'theirs.retshare') => {
    writeFileSync(join(retcon.dataFolder, name), text);
    await retcon.field(picker).setInputFiles(join(retcon.dataFolder, name));
  };
  const saved = async (action: () => Promise<void>, notice: string) => {
    const path = await retcon.willSaveAs('mine.retshare');
    await action();
    await expect(page.getByText(notice)).toBeVisible();
    return readFileSync(path, 'utf8');
  };
  await retcon.load('campaign freeform');
  await retcon.button('Dungeons').click();

  await test.step('a wrong or damaged file says why, and changes nothing', async () => {
    await choose('Map file', readFileSync(join(retcon.dataFolder, 'import.retcon'), 'utf8'), 'old.retcon');
    await expect(dialog).toContainText('This is a campaign file');
    await choose('Map file', texts.bestiary);
    await expect(dialog).toContainText('import it on the Bestiary screen');
    await choose('Map file', texts.dungeon.replace('iVBOR', 'iVBOS'));
    await expect(dialog).toContainText('is damaged');
    await retcon.press('Escape');
    await expect(page.getByText('No dungeon yet')).toBeVisible();
  });

  await test.step('a dungeon says what came with it, and one Undo takes all of that back', async () => {
    await choose('Map file', texts.dungeon);
    await expect(dialog.getByRole('region', { name: 'Arrived' })).toContainText(
      '2 foes: Ghoul and Mound Lord',
    );
    await expectAccessible(retcon);
    await retcon.press('Escape', 'ControlOrMeta+z');
    await retcon.button('Bestiary').click();
    await expect(page.getByText('The bestiary is empty')).toBeVisible();
    await retcon.button('Dungeons').click();
    await retcon.press('ControlOrMeta+Shift+z');
    const text = await saved(
      () => card('The Barrow').getByRole('button', { name: 'Share' }).click(),
      'with 1 encounter, 2 foes, 2 designs, 2 parcels and 1 picture',
    );
    expect(text).toContain(Object.values(PICTURES)[0]);
  });

  await test.step('an encounter uses the foes that are here', async () => {
    await retcon.button('Encounters').click();
    await choose('Shared encounter', texts.encounter);
    await expect(dialog.getByRole('region', { name: /Here already/ })).toContainText('Mound Lord');
    await retcon.press('Escape');
    await saved(
      () => card('The king rides out').getByRole('button', { name: 'Share' }).click(),
      'Saved The king rides out',
    );
  });

  await test.step('a bestiary is not doubled, and a search chooses what is shared', async () => {
    await retcon.button('Bestiary').click();
    await choose('Shared bestiary', texts.bestiary);
    await expect(dialog).toContainText('No foe in it is new');
    await retcon.press('Escape');
    await saved(() => retcon.press('s'), 'with 2 foes');
    await page.locator('main [type=search]').fill('mound');
    expect(await saved(() => retcon.button('Share these').click(), 'with 1 foe and 1 picture')).not.toContain(
      'Ghoul',
    );
  });
});
