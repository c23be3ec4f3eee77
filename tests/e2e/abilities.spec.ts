import { SYSTEMS } from '#shared/systems/registry';
import { lineOf, typePhrases } from './ability-editor';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const card = ({ page }: Retcon) => page.getByRole('status', { name: 'The card' });
const dice = ({ page }: Retcon) => page.getByRole('textbox', { name: 'Dice' });
const action = ({ side }: Retcon, name: string) => side.getByRole('button', { name, exact: true });

const ABBEY = `campaign freeform
field 14x10
add Vael foes hp=90 init=20 counters="legendary 3 a turn" at 2,5
add Ada party hp=40 init=15 save=1d20+2 at 4,5
add Brann party hp=40 init=14 save=1d20+5 at 5,4
add Odo party hp=40 init=13 at 6,6
add Ilse party hp=40 init=12 at 7,5
add Wick party hp=40 init=11 at 2,8`;

async function newAbility(retcon: Retcon, owner: string, name: string, starter: string) {
  await retcon.token(owner).click();
  await retcon.press('b');
  await retcon.button('New ability').click();
  await retcon.type(name);
  await retcon.page
    .getByRole('group', { name: 'Start from' })
    .getByRole('button', { name: starter, exact: true })
    .click();
}

test('a boss breathes a cone on four heroes, spends a counter out of turn, and is amended', async ({
  retcon,
}) => {
  const { page } = retcon;
  await retcon.load(`${ABBEY}\nrolls party typed\nrolls foes typed`);

  await test.step('his two abilities are written', async () => {
    await newAbility(retcon, 'Vael', 'Breath', 'Area with a save');
    await retcon.field('Save').fill('dex');
    await retcon.field('Difficulty').fill('15');
    await retcon.field('Length, tiles').fill('6');
    await retcon.field('Usage').selectOption('Recharge');
    await dice(retcon).fill('4d6');
    await retcon.field('Type').fill('Fire');
    await expect(card(retcon)).toContainText(
      /Recharge 5\+.*Everyone in cone 6.*against 15.*Failed save: 4d6 fire damage.*Successful save: Half damage/,
    );
    await expectAccessible(retcon);
    await retcon.button('Keep it').click();

    await newAbility(retcon, 'Vael', 'Tail', 'Attack');
    await retcon.field('Bonus').pressSequentially('+7');
    await expect(retcon.field('Bonus')).toHaveValue('+7');
    await dice(retcon).fill('1d8');
    await page.getByText('Trigger, counter, out of turn').click();
    await retcon.field('Spends a counter').fill('legendary');
    await retcon.field('How many').fill('2');
    await retcon.field('Out of turn').check();
    await retcon.button('Keep it').click();
    await retcon.press('Escape');
  });

  await test.step('he breathes, and each hero calls a total', async () => {
    await retcon.press('n');
    await action(retcon, 'Breath').click();
    await retcon.hoverTile(8, 5);
    await expect(page.getByRole('list', { name: 'Odds for each' }).getByRole('listitem')).toHaveText([
      /Ada\s*60%/,
      /Brann\s*45%/,
      /Odo\s*70%/,
      /Ilse\s*70%/,
    ]);
    await retcon.clickTile(8, 5);
    await expect(retcon.field('Damage, 4d6')).toBeFocused();
    await retcon.type('6 5 5 4\n');
    for (const [name, total] of Object.entries({ Ada: 9, Brann: 22, Odo: 14, Ilse: 15 })) {
      await expect(retcon.field(`${name}’s total`)).toBeFocused();
      await retcon.type(`${total}\n`);
    }
    await retcon.button('Apply').click();
    for (const [name, hp] of Object.entries({ Ada: 20, Brann: 30, Odo: 20, Ilse: 30, Wick: 40 }))
      await expect(retcon.row(name)).toContainText(`${hp} / 40`);
  });

  await test.step('in Ada’s turn he spends his counter', async () => {
    await retcon.press('n');
    await retcon.token('Vael').click();
    await action(retcon, 'Tail').click();
    await retcon.token('Ada').click();
    await retcon.type('12\n6\n');
    await expect(retcon.row('Ada')).toContainText('14 / 40');
    await expect(retcon.position).toContainText('Ada');
    await retcon.token('Vael').click();
    await expect(retcon.button('Spend 1 legendary, 1 left')).toBeVisible();
  });

  await test.step('Odo is ruled to have saved', async () => {
    await retcon.clickLogLine(/Odo fails to save/);
    await retcon.press('r');
    await page.getByRole('combobox', { name: /^Odo’s save: outcome/ }).selectOption('success');
    await expectAccessible(retcon);
    await retcon.button('Apply, as one undo step').click();
    await expect(retcon.row('Odo')).toContainText('30 / 40');
    await expect(retcon.row('Ada')).toContainText('14 / 40');
    await retcon.press('ControlOrMeta+z');
    await expect(retcon.row('Odo')).toContainText('20 / 40');
  });
});

test('a sequence takes several targets, a lair has its abilities, and a reaction has a button', async ({
  retcon,
}) => {
  await retcon.load(`${ABBEY}
add Tide foes lair init=18
ability Vael Claw effect="3 damage"
ability Tide Wave area="circle 1 within 20" effect="2 damage"
ability Tide Spray area="cone 3" effect="1 damage"
ability Wick Riposte trigger=is-missed effect="4 damage"`);
  await newAbility(retcon, 'Vael', 'Frenzy', 'Several attacks');
  await retcon.field('Ability').fill('Claw');
  await retcon.field('Times').fill('3');
  await retcon.press('Enter', 'Escape', 'n');

  await action(retcon, 'Frenzy').click();
  await retcon.token('Odo').click({ modifiers: ['Shift'] });
  await retcon.token('Ada').click({ modifiers: ['Shift'] });
  await retcon.button('On Odo and Ada').click();
  await expect(retcon.row('Odo')).toContainText('37 / 40');
  await expect(retcon.row('Ada')).toContainText('34 / 40');

  await retcon.press('n');
  await action(retcon, 'Wave').click();
  await retcon.clickTile(2, 8);
  await expect(retcon.row('Wick')).toContainText('38 / 40');
  await action(retcon, 'Spray').click();
  await retcon.token('Ilse').click();
  await expect(retcon.row('Ilse')).toContainText('39 / 40');

  await retcon.token('Wick').click();
  await action(retcon, 'Riposte').click();
  await retcon.token('Vael').click();
  await expect(retcon.row('Vael')).toContainText('86 / 90');
});

test('what is half typed says why it is wrong, and outlives a kill', async ({ retcon }) => {
  await retcon.load(ABBEY);
  await newAbility(retcon, 'Vael', 'Bite', 'Attack');
  await dice(retcon).fill('2d');
  await retcon.field('Bonus').fill('-');
  await retcon.field('Add to Miss').selectOption('Type phrases');
  await retcon.page.getByRole('textbox', { name: 'Phrases' }).fill('push');
  await retcon.button('Keep it').click();
  await expect(retcon.page.getByRole('alert')).toContainText('“-”');
  await retcon.restart();

  await retcon.token('Vael').click();
  await retcon.press('b');
  await retcon.button('New ability').click();
  await expect(dice(retcon)).toHaveValue('2d');
  await expect(dice(retcon)).toHaveAttribute('aria-invalid', 'true');
  await expect(retcon.field('Bonus')).toHaveValue('-');
  await expect(retcon.page.getByRole('textbox', { name: 'Phrases' })).toHaveValue('push');
});

for (const { id, name, combat } of SYSTEMS) {
  const { unit } = combat.activities.terms;
  test(`in ${name}, a foe of the bestiary is given an ability`, async ({ retcon }) => {
    await retcon.load(`campaign ${id}`);
    await retcon.press('ControlOrMeta+4', 'n');
    await retcon.page.getByRole('dialog').getByLabel('Name').fill('Wyrm');
    await retcon.page.getByRole('dialog').getByLabel(/HP/).fill('30');
    await retcon.press('Enter');
    await retcon.button(/^New ability/).click();
    await retcon.type('Sting');
    await retcon.field('Roll').selectOption('A save');
    await retcon.field('Add to Failed save').selectOption('Add a condition');
    await retcon.type('Woozy');
    await retcon.field('Lasts').selectOption('Some rounds');
    await retcon.field('Rounds').fill('3');
    await retcon.field('Save ends').check();
    await typePhrases(retcon, 'Failed save', '2d6 damage, push 1');
    await expect(lineOf(retcon, 'Failed save').getByLabel(unit ? 'Feet' : 'Tiles')).toHaveValue(
      unit ? '5' : '1',
    );
    await expectAccessible(retcon);
    await retcon.button('Keep it').click();
    await expect(retcon.page.getByRole('region', { name: 'Stat block' })).toContainText(
      `Woozy for 3 rounds (save ends), 2d6 damage, ${unit ? 'pushed 5 ft.' : 'push 1'}`,
    );
  });
}
