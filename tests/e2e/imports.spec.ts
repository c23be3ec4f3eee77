import { workbook } from '../support/workbook';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';

const excel = (name: string, sheets: Parameters<typeof workbook>[0]) => ({
  name,
  mimeType: '',
  buffer: workbook(sheets),
});

test('workbooks of foes and of roll tables open directly, and are there after a restart', async ({
  retcon,
}) => {
  await retcon.load('campaign shape-shifter');
  await retcon.resize(1280, 720);
  await retcon.press('ControlOrMeta+4');
  const foes = excel('fen.xlsx', {
    Fen: [
      ['Name', 'HP', 'AC', 'Speed', 'Damage', 'CR'],
      ['Fen Hound', '3d8', 15, '50 ft., swim 20 ft.', '1d8+1', 1],
      ['Heron', 6, 12, 30, '1d4', 0],
    ],
    // A large sheet is one that the reader would unpack in a worker.
    Prices: Array.from({ length: 4000 }, (_, at) => [at, `Thing ${at}`, at * 3, at * 7]),
  });
  await retcon.field('Spreadsheet file').setInputFiles(foes);
  await expect(retcon.field('Preview')).toContainText('13 HP · AC 15 · 10 tiles · +0 to hit · 1d8+1 damage');
  await expect(retcon.page.getByRole('dialog').getByRole('status')).toContainText(/2 new.\s*Left out: “CR”./);
  await retcon.button('Import 2 foes').click();
  await expect(retcon.field('Stat block')).toContainText(/Fen Hound[^]*Is hit on\s*15/);

  await retcon.press('ControlOrMeta+7');
  const finds = excel('finds.xlsx', {
    Reeds: [
      ['2d6', 'Find'],
      ['2-6', '2d6 gp, 3d6 sp'],
      [7, '10 ft pole'],
      ['9-12', 'Brooch (40 gp)'],
    ],
  });
  await retcon.field('File of roll tables').setInputFiles(finds);
  await expect(retcon.page.getByRole('dialog')).toContainText('3 rows, on 2d6');
  await expectAccessible(retcon);
  await retcon.press('Enter');
  await expect(retcon.field('Chances')).toContainText(/no row has 8[^]*10 ft pole\s*19.4%/);

  await retcon.restart();
  await retcon.press('ControlOrMeta+7');
  await retcon.page.getByRole('tab', { name: 'Roll tables' }).click();
  await expect(retcon.field('Chances')).toContainText('Brooch, worth 40 gold');
});
