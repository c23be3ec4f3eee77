import { expect, test } from './fixture';
import type { Retcon } from './retcon';

const AMBUSH = `campaign freeform
field 16x10
add Ilse party hp=90 attack=+30 damage=7 init=30 at 2,5
add Brann party hp=90 init=25 at 2,7
add Orc foes hp=60 init=20 at 3,5
add 6 Skeleton foes hp=90 init=5 at 9,2
add Goblin foes hp=9 init=3 at 14,9
ability Ilse Fireball area="circle 2 within 20" catches=everyone save=dex dc=15 failed="8d6 fire damage" saved="half damage"
ability Orc Bellow effect="you heal 1d4" flavour="It is heard in the next valley."
count Orc legendary 3 back=turn`;

/** The most inputs that each task may take, by keys and by mouse alone. */
const PROMISED = {
  surprise: { keys: 3, mouse: 3 },
  damage: { keys: 3, mouse: 4 },
  undo: { keys: 1, mouse: 1 },
  attack: { keys: 2, mouse: 2 },
  fireball: { keys: 6, mouse: 4 },
  stunt: { keys: 8, mouse: 6 },
  // By keys, that is the two digits and Enter.
  calledTotal: { keys: 3, mouse: 2 },
  goblins: { keys: 7, mouse: 4 },
  nextTurn: { keys: 1, mouse: 1 },
  readAbilities: { keys: 0, mouse: 0 },
  spend: { keys: 3, mouse: 1 },
  amendment: { keys: 2, mouse: 2 },
};
type Task = keyof typeof PROMISED;
type Ways = Record<Task, () => Promise<unknown>>;

const byKeys = (retcon: Retcon): Ways => ({
  surprise: () => retcon.press('Shift+P', 'ArrowDown', 's'),
  damage: () => retcon.press('1', '2', 'o'),
  undo: () => retcon.press('ControlOrMeta+z'),
  attack: () => retcon.press('a', 'o'),
  fireball: () => retcon.press('Alt+1', 's', 'Enter', 'Enter'),
  stunt: () => retcon.press('ControlOrMeta+t', '1', 'Alt+3', 'o'),
  calledTotal: () => retcon.press('4', '7', 'Enter'),
  goblins: () => retcon.press('+', '4', 'Space', 'g', 'o', 'b', 'Enter'),
  nextTurn: () => retcon.press('n'),
  readAbilities: async () => {},
  spend: () => retcon.press('-', '1'),
  amendment: () => retcon.press('r'),
});

function byMouse(retcon: Retcon): Ways {
  const click = (name: string | RegExp) => retcon.button(name).click();
  // A number or a phrase counts as one input, so it goes in as one.
  const phrase = (text: string) => retcon.page.keyboard.insertText(text);
  const steps =
    (...each: (() => Promise<unknown>)[]) =>
    async () => {
      for (const step of each) await step();
    };
  const menuOf = (name: string) => () => retcon.token(name).click({ button: 'right' });
  const token = (name: string) => () => retcon.token(name).click();
  return {
    surprise: steps(
      () => click('The party'),
      menuOf('Ilse'),
      () => retcon.choose('Surprised'),
    ),
    damage: steps(
      menuOf('Orc'),
      () => retcon.choose('Damage'),
      () => phrase('12'),
      () => click('Apply to Orc'),
    ),
    undo: () => click(/^Undo: /),
    attack: steps(() => click('Attack'), token('Orc')),
    fireball: steps(
      () => click('Fireball'),
      token('Skeleton 1'),
      () => click('Apply'),
    ),
    stunt: steps(
      () => click('Improvise'),
      () => phrase('1'),
      () => retcon.page.getByRole('form').getByRole('button', { name: 'Prone', exact: true }).click(),
      token('Orc'),
    ),
    calledTotal: steps(
      () => phrase('47'),
      () => click('Use these'),
    ),
    goblins: steps(
      () => click('Add combatants'),
      () => phrase('4 gob'),
      () => retcon.clickTile(12, 7),
    ),
    nextTurn: () => click('End turn'),
    readAbilities: async () => {},
    spend: () => click('Spend 1 legendary, 3 left'),
    amendment: steps(
      () => retcon.log.getByText('Orc has 2 legendary').click({ button: 'right' }),
      () => retcon.choose('Amend'),
    ),
  };
}

for (const [means, waysOf] of [
  ['keys', byKeys],
  ['mouse', byMouse],
] as const)
  test(`by ${means}, the common tasks take no more inputs than promised`, async ({ retcon }) => {
    const { page } = retcon;
    await retcon.load(AMBUSH);
    // Counted by the window itself. A chord is one input, so its modifiers are none.
    const tally = await page.evaluateHandle(() => {
      const seen = { keys: 0, clicks: 0, phrases: 0 };
      const modifiers = ['Shift', 'Control', 'Meta', 'Alt'];
      addEventListener('keydown', ({ key }) => (seen.keys += Number(!modifiers.includes(key))), true);
      addEventListener('pointerdown', () => seen.clicks++, true);
      addEventListener('beforeinput', () => seen.phrases++, true);
      return seen;
    });
    const ways = waysOf(retcon);
    const done = new Set<string>();
    async function count(task: Task) {
      await tally.evaluate((seen) => Object.assign(seen, { keys: 0, clicks: 0, phrases: 0 }));
      await ways[task]();
      const { keys, clicks, phrases } = await tally.jsonValue();
      expect(means === 'keys' ? clicks : keys, `${task} by the other means`).toBe(0);
      expect(means === 'keys' ? keys : clicks + phrases, task).toBeLessThanOrEqual(PROMISED[task][means]);
      done.add(task);
    }
    const takeBack = () => retcon.press('ControlOrMeta+z', 'Escape');

    await count('surprise');
    await expect(retcon.row('Brann')).toContainText('Surprised');
    await expect(retcon.row('Ilse')).not.toContainText('Surprised');
    await retcon.press('Shift+P', 'Shift+P', 'n');

    await count('damage');
    await expect(retcon.row('Orc')).toContainText('48 / 60');
    await count('undo');
    await expect(retcon.row('Orc')).toContainText('60 / 60');
    await retcon.press('Escape');

    await count('attack');
    await expect(retcon.button('Undo: Ilse attacks Orc')).toBeVisible();
    await takeBack();

    await count('fireball');
    await expect(retcon.button('Undo: Ilse uses Fireball')).toBeVisible();
    for (let number = 1; number <= 6; number++)
      await expect(retcon.row(`Skeleton ${number}`)).not.toContainText('90 / 90');
    await takeBack();

    await count('stunt');
    await expect(retcon.row('Orc')).toContainText('Prone');
    await takeBack();

    await retcon.press('t', 'a', 'o');
    await count('calledTotal');
    await expect(retcon.row('Orc')).toContainText('53 / 60');
    await retcon.expectLogged(/47/);
    await takeBack();

    await count('goblins');
    for (const number of [2, 3, 4, 5]) {
      await expect(retcon.row(`Goblin ${number}`)).toContainText('Hidden from players');
      expect(await retcon.place(`Goblin ${number}`)).toMatch(/^\d+,\d+$/);
    }
    await expect(retcon.position).toHaveText('Round 1 › Ilse');
    await takeBack();

    await retcon.press('n');
    await count('nextTurn');
    await expect(retcon.position).toHaveText('Round 1 › Orc');
    await count('readAbilities');
    await expect(retcon.side.getByText('It is heard in the next valley.')).toBeInViewport();

    await count('spend');
    await expect(retcon.button('Spend 1 legendary, 2 left')).toBeVisible();

    await retcon.showTab('Log');
    await count('amendment');
    await expect(retcon.field('Counter')).toHaveValue('legendary');
    expect([...done].sort()).toEqual(Object.keys(PROMISED).sort());
  });
