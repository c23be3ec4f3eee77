import { expect, test } from './fixture';

const FIGHT = `campaign craftsmen
field 14x9
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed init=30 at 3,4
add 2 Orc foes hp=60 init=9 at 4,4
start`;

test('the common tasks take no more inputs than promised', async ({ retcon }) => {
  const { page } = retcon;
  await retcon.load(FIGHT);
  // Counted by the window itself. A chord is one input, so its modifiers are none.
  const tally = await page.evaluateHandle(() => {
    const seen = { inputs: 0 };
    const count = (event: Event) =>
      (seen.inputs += Number(!['Shift', 'Control', 'Meta', 'Alt'].includes((event as KeyboardEvent).key)));
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, count, true);
    return seen;
  });
  const counts: Record<string, number> = {};
  async function counting(task: string, work: () => Promise<void>) {
    await tally.evaluate((seen) => (seen.inputs = 0));
    await work();
    counts[task] = await tally.evaluate(({ inputs }) => inputs);
  }

  await counting('damage by letter', () => retcon.press('1', '2', 'o'));
  await expect(retcon.row('Orc 1')).toContainText('48 / 60');

  await counting('undo', () => retcon.press('ControlOrMeta+z'));
  await expect(retcon.row('Orc 1')).toContainText('60 / 60');

  await counting('damage by pointer', async () => {
    await retcon.token('Orc 2').click();
    await retcon.press('1', '2', 'Enter');
  });
  await expect(retcon.row('Orc 2')).toContainText('48 / 60');

  await counting('attack', () => retcon.press('a', 'o'));
  await expect(retcon.button('Undo: Maren attacks Orc 1')).toBeVisible();
  expect((await retcon.table()).actions).toEqual(['Move', 'Minor']);

  await counting('four goblins', async () => {
    await retcon.press('+', '4', 'Space', 'g', 'o', 'b');
    await retcon.clickTile(11, 4);
  });
  for (const name of ['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4']) {
    await expect(retcon.row(name)).toContainText('Hidden from players');
    await expect(retcon.field(`Initiative of ${name}`)).toHaveValue(/\d/);
    expect(await retcon.place(name)).toMatch(/^1[0-2],[3-5]$/);
  }
  await expect(retcon.position).toHaveText('Round 1 › Maren');

  await counting('next turn', () => retcon.press('n'));
  await expect(retcon.position).toHaveText(/Round 1 › (Orc|Goblin) \d$/);

  await counting('amendment', async () => {
    await retcon.clickLogLine('Orc 2 takes 12');
    await retcon.press('r');
  });
  await expect(retcon.field('Amount')).toHaveValue('12');

  expect(counts).toEqual({
    'next turn': 1,
    'damage by letter': 3,
    'damage by pointer': 4,
    attack: 2,
    'four goblins': 7,
    undo: 1,
    amendment: 2,
  });
});
