import { expect, test } from './fixture';

test.beforeEach(({ retcon }) => retcon.typesFaces());

test('two rounds, with a hold carried over, a charge interrupted and a parry declared out of turn', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.createCampaign('The Gate', 'Detailed Scale');
  await retcon.command(
    'field 18x10',
    'add Ilse party hp=15 dex=3 primary=short-bow ammo=20 init=9 at 2,3',
    'add Troll foes hp=44 primary=club init=7 at 15,5',
    'add Raider foes hp=12 primary=scimitar init=5 at 7,6',
    'add Hedda party hp=24 armor=chain-shirt primary=longsword secondary=medium-shield init=3 at 6,6',
    'rolls party typed',
    'rolls foes typed',
  );
  const segment = page.getByRole('list', { name: 'Segments' }).locator('[aria-current=true]');
  const roll = async (asked: string, faces: string) => {
    await expect(page.getByRole('form', { name: asked })).toBeVisible();
    await retcon.type(faces);
    await retcon.press('Enter');
  };

  await retcon.press('n', 's');
  await expect(retcon.row('Ilse')).toContainText('Holding');
  await retcon.press('n', 'u');
  await retcon.token('Ilse').click();
  await expect(retcon.row('Troll')).toContainText('Charge at Ilse');
  await expect(page.getByRole('group', { name: 'The field' }).getByText('Charge')).toBeVisible();
  await retcon.press('n');
  await expect(segment).toHaveText('5');

  await retcon.token('Hedda').click();
  await retcon.press('o', 'Enter');
  await expect(retcon.row('Hedda')).toContainText(/Parrying\s*Engaged: Raider/);
  await expect(retcon.position).toContainText('Raider');
  await retcon.press('a');
  await retcon.token('Hedda').click();
  await roll('Raider’s primary attack', '19');
  await retcon.expectLogged('Against AC 24');
  await expect(retcon.row('Hedda')).toContainText('39 / 39');

  await retcon.press('n', 'n');
  await expect(retcon.position).toContainText('Troll › segment 0');
  await expect(segment).toHaveText('0');
  await retcon.press('Shift+I');
  await retcon.enter('After how many points', '5');
  await retcon.expectLogged('Troll’s charge at Ilse is interrupted');
  expect(await retcon.place('Troll')).not.toBe('15,5');

  await retcon.press('n');
  await roll('Troll’s initiative', '6');
  await roll('Raider’s initiative', '1');
  await roll('Hedda’s initiative', '4');
  await expect(retcon.position).toContainText('Round 2 › Ilse');
  await expect(segment).toHaveText('20');
  await expect(retcon.row('Hedda')).not.toContainText('Parrying');
  await retcon.press('a', 't');
  await roll('Ilse’s primary attack', '20');
  await expect(retcon.row('Troll')).toContainText('32 / 44');

  await retcon.press('n', 'w');
  await retcon.token('Hedda').click();
  await retcon.press('n', 'n');
  await expect(retcon.position).toContainText('Raider');
  await expect(segment).toHaveText('Last');
  await retcon.press('n', 'n');
  await roll('Troll’s primary attack', '18');
  await roll('Troll’s damage', '34');
  for (const name of ['Ilse', 'Troll', 'Raider', 'Hedda']) await roll(`${name}’s initiative`, '5');
  await expect(retcon.position).toContainText('Round 3');
  await expect(retcon.row('Hedda')).toContainText('32 / 39');

  const table = await retcon.table();
  await retcon.restart();
  expect(await retcon.table()).toEqual(table);
});

test('a disengagement declares a direction, and segment 0 asks how far', async ({ retcon }) => {
  await retcon.load(`campaign detailed-scale
    field 14x8
    add Ada party hp=30 init=9 primary=short-sword secondary=dart at 3,4
    add Ogre foes hp=40 init=5 at 2,4
    start`);
  await retcon.press('a');
  await retcon.row('Ada').click();
  await expect(retcon.page.getByText('Ada cannot be its own target.')).toBeVisible();
  await retcon.press('Escape', 'Shift+W');
  await retcon.field('Direction').selectOption('east');
  await retcon.button(/^Do it/).click();
  await expect(retcon.row('Ada')).toContainText('Move to disengage east');
  await retcon.press('n', 'n', 'n');
  await expect(retcon.page.getByRole('form', { name: 'How far does Ada go?' })).toBeVisible();
  await retcon.page.mouse.click(...(await retcon.tile(7, 3)));
  await retcon.button(/^Let it go/).click();
  await retcon.expectLogged('Ada breaks off');
  expect(await retcon.place('Ada')).toBe('7,3');
});

test('in Free Time the party rolls for Hidden Things and shares experience, and the Rules screen has the tables', async ({
  retcon,
}) => {
  await retcon.load('campaign detailed-scale\nadd Ada party hp=9\nadd Bram party hp=9');
  await expect(retcon.position).toContainText('Free Time');
  await retcon.press('Shift+O');
  await retcon.type('2');
  await retcon.field('In secret').check();
  await retcon.press('Enter');
  await retcon.expectLogged('Bram’s secret Hidden Things succeeds');
  await retcon.press('Shift+X');
  await retcon.type('2000');
  await retcon.press('Enter');
  await retcon.expectLogged('Bram reaches level 2');
  await retcon.press('ControlOrMeta+,');
  await retcon.type('katana');
  await expect(retcon.page.getByRole('table', { name: 'Melee weapons' }).getByRole('row')).toHaveText([
    /Weapon/,
    /Katana\s*3\s*3d4/,
  ]);
});
