import { inTheBarrow } from '../support/barrow';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

/** Each label that is cut short, leaves its token's button, or covers another label or token. */
const labelFaults = ({ page }: Retcon) =>
  page.evaluate(() => {
    const tokens = [...document.querySelectorAll('button:has(.medallion)')];
    const labels = tokens.flatMap((token) =>
      [
        ...token.querySelectorAll('.plate, .marks, .wedge, .name'),
        ...document.querySelectorAll(
          `.shown > [data-plate-of="${token.getAttribute('data-creature')}"] .plate`,
        ),
      ].map((label) => ({ token, label })),
    );
    const area = document.querySelector('[aria-label="The field"] [role=status]');
    const meet = (...pair: Element[]) => {
      const [a, b] = pair.map((each) => each.getBoundingClientRect());
      return (
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5
      );
    };
    // A wedge's box is that of a turned square, so its drawing is held to its medallion's box instead.
    const isWedge = (label: Element) => label.matches('.wedge');
    const boxOf = (label: Element) => (isWedge(label) ? label.parentElement! : label);
    const faults = labels.flatMap(({ token, label }) => [
      ...(!isWedge(label) && label.scrollWidth > label.clientWidth + 1
        ? [`${label.textContent} is cut`]
        : []),
      ...tokens
        .filter((other) => other !== token && meet(boxOf(label), other))
        .map((other) => `${token.ariaLabel} covers ${other.ariaLabel}`),
      ...labels
        .filter((other) => other.label !== label && !isWedge(other.label))
        .filter((other) =>
          meet(isWedge(label) && other.label.matches('.marks') ? label : boxOf(label), other.label),
        )
        .map((other) => `${token.ariaLabel} covers ${other.label.textContent}`),
    ]);
    const hidden = tokens
      .filter((token) => area && meet(area, token))
      .map((token) => `the label hides ${token.ariaLabel}`);
    return labels.length === 0 ? ['no labels'] : [...faults, ...hidden];
  });

/** The plate that is showing on a token of the field. */
const plateOf = async (retcon: Retcon, name: string) =>
  retcon.page.locator(`.shown > [data-plate-of="${await retcon.token(name).getAttribute('data-creature')}"]`);

async function expectClearAtEveryZoom(retcon: Retcon) {
  await retcon.hoverTile(5, 5);
  const view = retcon.page.getByRole('group', { name: 'The field' });
  for (const turn of [-500, 350, 250, 200, -300]) {
    const before = (await view.getAttribute('data-origin'))!;
    await retcon.page.mouse.wheel(0, turn);
    await expect(view).not.toHaveAttribute('data-origin', before);
    await expect.poll(() => labelFaults(retcon)).toEqual([]);
  }
}

async function chooseAt(retcon: Retcon, x: number, y: number, ...entries: (string | RegExp)[]) {
  await retcon.page.mouse.click(...(await retcon.tile(x, y)), { button: 'right' });
  for (const entry of entries) await retcon.choose(entry);
}

test('in a crowd no label covers another or a token, and anyone can be picked by keys', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.load(`campaign craftsmen
    field 18x13
    add "Brann Ironfist" party str=6 hp=40 weapon=1d10,strong init=30 at 5,5
    add "Abbot Vael" foes hp=90 size=2 init=2 at 6,5
    add Ilse party hp=20 init=1 at 2,10
    add Odo party hp=20 init=1 at 3,10
    add 28 Skeleton foes hp=20 init=5 at 5,5
    condition "Skeleton 1" prone
    condition "Skeleton 2" prone
    condition "Skeleton 2" dazed
    condition "Skeleton 2" slowed
    ability "Brann Ironfist" Blast area="circle 2 within 12" hit="3 damage"
    start`);
  await expect(await plateOf(retcon, 'Skeleton 2')).toHaveText('Skel 2');
  await expectClearAtEveryZoom(retcon);

  const redrawn = await page.evaluateHandle(() => {
    const names = new Set<string | null>();
    for (const token of document.querySelectorAll('[data-creature]'))
      new MutationObserver(() => names.add(token.ariaLabel)).observe(token, {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
    return names;
  });
  await retcon.command('damage Odo 3');
  expect(await redrawn.evaluate((names) => [...names])).toEqual(['Odo']);

  await retcon.press('a');
  await expect(await plateOf(retcon, 'Skeleton 1')).toHaveText(/^\s*[A-Z]\s*[<>]?\d+%\s*$/);
  await expectClearAtEveryZoom(retcon);
  await expectAccessible(retcon);

  await retcon.press('Escape', 'Alt+1');
  await retcon.hoverTile(5, 3);
  await expect(page.getByText(/^Catches/)).toBeVisible();
  await expect.poll(() => labelFaults(retcon)).toEqual([]);

  await retcon.press('Escape', '7', 'z');
  await expect(page.getByText('Z… now the target’s second letter.')).toBeVisible();
  await expect((await plateOf(retcon, 'Ilse')).locator('kbd')).toBeHidden();
  await retcon.press('n', 'z', 'Escape', 'Shift+Z', 'Shift+A', 'z', 'Shift+B');
  const picked = page.locator('[data-creature][aria-pressed=true]');
  await expect(picked).toHaveCount(2);
  for (const [place, keys] of ['ZA', 'ZB'].entries())
    await expect(await plateOf(retcon, (await picked.nth(place).getAttribute('aria-label'))!)).toContainText(
      keys,
    );
  await retcon.press('Enter');
  await expect(retcon.latest).toContainText(/Skeleton \d+/);
  await expect(retcon.position).toContainText('Brann');

  await retcon.command('field off');
  await retcon.press('a');
  await expect(retcon.token('Skeleton 1').locator('kbd')).toBeVisible();
  expect(await labelFaults(retcon)).toEqual([]);

  await retcon.press('Escape');
  await retcon.load(`campaign soterion
    field 18x13
    add Ada party hp=30 at 5,5
    add Ogre foes hp=30 size=2 at 6,5
    add 15 Goblin foes hp=9 at 5,5
    condition foes dazed
    start`);
  await expect(page.locator('.wedge')).toHaveCount(17);
  await expectClearAtEveryZoom(retcon);
});

test('everything on the field has a menu, and the right button still pans', async ({ retcon }) => {
  const { page } = retcon;
  const expectStep = (title: string) => expect(retcon.button(new RegExp(`^Undo: ${title}`))).toBeVisible();
  await retcon.load(`campaign craftsmen
    field 14x10
    door 9,2 9,3
    scenery pillar 7,7
    add Maren party str=6 hp=40 init=30 at 2,2
    add Tobbin party hp=40 init=20 at 2,6
    add Ogre foes hp=90 weapon=1d12,strong init=10 at 12,8
    ability Maren Fumes area="circle 1 within 12" zone="4 true damage"
    start
    use Maren Fumes at 11,6`);

  const before = await retcon.tile(0, 0);
  await retcon.hoverTile(5, 5);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(...(await retcon.tile(5.3, 5)), { steps: 2 });
  await page.mouse.up({ button: 'right' });
  expect(await retcon.tile(0, 0)).not.toEqual(before);
  await expect(page.getByRole('menu')).toBeHidden();

  await chooseAt(retcon, 11, 6, 'Hide Fumes from players');
  await expect(page.locator('.zone.hidden')).toHaveCount(1);
  await chooseAt(retcon, 4, 2, 'Move Maren by way of here');
  await chooseAt(retcon, 4, 4, 'End the move here');
  await expectStep('Maren moves');
  expect(await retcon.place('Maren')).toBe('4,4');

  await retcon.token('Maren').click();
  await chooseAt(retcon, 2, 6, 'Add to the selection');
  await chooseAt(retcon, 6, 1, 'Put Maren and Tobbin here');
  await expectStep('Place Maren and Tobbin');
  await chooseAt(retcon, 1, 8, 'Select several');
  await retcon.drag([10, 6], [13, 9]);
  await expect(retcon.token('Ogre')).toHaveAttribute('aria-pressed', 'true');

  await chooseAt(retcon, 8.45, 2, 'Lock');
  await expectStep('A door is locked');
  await chooseAt(retcon, 7, 7, 'Remove');
  await expectStep('Remove Pillar');
  await chooseAt(retcon, 1, 8, 'Lay a trap here');
  await retcon.button(/^Lay it at 1,8/).click();
  await chooseAt(retcon, 1, 8, 'Reveal');
  await expectStep('.* is noticed');

  await chooseAt(retcon, 4, 7);
  await expectAccessible(retcon);
  await retcon.choose('Add combatants here');
  await retcon.type('4 gob');
  await retcon.button(/^Add to the foes/).click();
  await expect(retcon.token('Goblin 4')).toBeVisible();
  expect(await retcon.place('Goblin 1')).toBe('4,7');

  await retcon.importGame(inTheBarrow('shape-shifter').game);
  await page.getByRole('button', { name: /^The key to Room 3/ }).click({ button: 'right' });
  await retcon.choose('Reveal the room');
  await expectStep('.*Room 3');
  await chooseAt(retcon, 4, 2, 'Walk the party here');
  await expectStep('.*(party|Move)');
});
