import { existsSync, readFileSync } from 'node:fs';
import { bestiaryOf } from '#shared/prep/bestiary';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes, withWave } from '#shared/prep/encounters/foes';
import { PARTY, VAEL, withAmbush } from '../support/forecast';
import { expectAccessible } from './accessibility';
import { expect, test } from './fixture';
import type { Retcon } from './retcon';
import { eavesdrop, settled } from './tv';

/** For the workers, which share the machine with the other tests. */
const SIMULATED = { timeout: 30_000 };

async function openAmbush(retcon: Retcon) {
  await retcon.press('ControlOrMeta+5');
  await retcon
    .button(/^Ambush/)
    .first()
    .click();
}

/** Hands the workers no more fights once a verdict shows, so that the forecast cannot end before it is stopped. */
const holdWorkers = ({ page }: Retcon) =>
  page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message: unknown) {
      if (!document.querySelector('[aria-label=Verdict]')?.textContent.trim())
        postMessage.call(this, message);
    };
    return { release: () => (Worker.prototype.postMessage = postMessage) };
  });

async function exported(retcon: Retcon, name: string) {
  const file = await retcon.willSaveAs(name);
  await retcon.menu('export');
  await expect.poll(() => existsSync(file)).toBe(true);
  return readFileSync(file, 'utf8');
}

test('the forecast streams in, stops, follows edits that matter, and tunes as one undo', async ({
  retcon,
}) => {
  const { page } = retcon;
  const [verdict, fights] = [page.getByRole('status', { name: 'Verdict' }), page.getByTestId('fights')];
  const goblins = retcon.field('How many: Goblin');
  await retcon.importGame(withAmbush(PARTY, 8).game);
  const held = await holdWorkers(retcon);
  await openAmbush(retcon);

  await expect(fights).toHaveText(/^[1-9]\d* fights? so far$/, SIMULATED);
  await expect(verdict).toHaveText('Deadly', SIMULATED);
  await retcon.button('Stop').click();
  await expect(fights).toContainText('stopped');
  await held.evaluate(({ release }) => void release());
  await expect(verdict).toHaveText('Deadly');
  await expect.poll(() => page.workers()).toEqual([]);
  await expectAccessible(retcon);

  await retcon.enter('Encounter’s name', 'Ambush at the ford');
  await expect(retcon.button('Undo: Rename the encounter')).toBeVisible();
  await expect(fights).toContainText('stopped');

  await goblins.fill('1');
  await retcon.press('Tab');
  await expect(fights).toHaveText(/^\d+ fights$/, SIMULATED);
  await expect(verdict).toHaveText('Easy');

  await retcon.button('Tune it for me').click();
  await retcon.button('Deadly').click();
  const proposal = page.getByRole('list', { name: 'Proposals' }).getByRole('listitem').first();
  await expect(proposal).toContainText(/Goblin: 1 → \d+\s+Deadly/, SIMULATED);
  await expectAccessible(retcon);
  await proposal.getByRole('button', { name: 'Apply' }).click();
  await expect(goblins).not.toHaveValue('1');
  await expect(verdict).toHaveText('Deadly', SIMULATED);
  await retcon.press('ControlOrMeta+z');
  await expect(goblins).toHaveValue('1');

  await retcon.press('ControlOrMeta+1');
  await expect.poll(() => page.workers()).toEqual([]);
});

test('what is not played stands beside every verdict, and stays off the TV', async ({ retcon }) => {
  const { page } = retcon;
  const unplayed = 'Vael’s Mind Blast and Charm are not played.';
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const note = page.getByRole('region', { name: 'Forecast' }).getByRole('note', { name: 'Not played' });
  const { game, encounter } = withAmbush(PARTY, 1);
  bestiaryOf(game).put('Write Vael', VAEL);
  encountersOf(game).change(encounter.id, 'Add a wave', (old) =>
    withFoes(withWave(old, 'wave'), VAEL, 1, 'wave', () => 'vael'),
  );
  await retcon.importGame(game);
  const sent = await eavesdrop(retcon);
  const tv = await retcon.openDisplay();
  await retcon.press('ControlOrMeta+b');
  await expect(tv.getByText('Maren').first()).toBeVisible();
  await openAmbush(retcon);

  await expect(verdict).toHaveText(/\w/, SIMULATED);
  await expect(note).toHaveText(unplayed);
  await expect(note).toBeInViewport({ ratio: 1 });
  await expectAccessible(retcon);

  await retcon.button('Tune it for me').click();
  await retcon.button('Deadly').click();
  const tuning = page.getByRole('dialog', { name: 'Tune it for me' });
  await expect(tuning.getByRole('note').first()).toHaveText(unplayed, SIMULATED);
  await retcon.press('Escape');

  await retcon.press('ControlOrMeta+z');
  await expect(note).toBeHidden();
  await settled(retcon);
  expect(JSON.stringify(await sent())).not.toMatch(/Vael|Mind Blast|not played/);
});

test('watching and rehearsing leave the campaign as it was, even through a crash', async ({ retcon }) => {
  const banner = retcon.page.getByRole('region', { name: 'A copy of the game' });
  await retcon.importGame(withAmbush(`${PARTY}\nadd Ogre foes hp=30\nstart\ndamage Maren 5`).game);
  const [table, file] = [await retcon.table(), await exported(retcon, 'before.retcon')];
  await openAmbush(retcon);

  await retcon.button('Watch worst').click(SIMULATED);
  await expect(banner).toContainText('The worst fight: Ambush');
  await retcon.button('To the end').click();
  await retcon.expectLogged(/attacks Goblin/);
  await retcon.press('Shift+Escape');

  await retcon.page.getByRole('tab', { name: 'Rested' }).click();
  await retcon.button('Rehearse').click();
  await retcon.command('start', 'damage Maren 9');
  await expect(retcon.row('Maren')).toContainText(/18\s*\/ 27/);
  await expect(retcon.page.getByTestId('save-status')).toHaveText('A copy: never saved');
  await expect(retcon.button('Bestiary')).toBeDisabled();
  await expectAccessible(retcon);
  expect(await exported(retcon, 'during.retcon')).toBe(file);

  await retcon.button('Throw it away').click();
  await expect(retcon.field('Encounter’s name')).toHaveValue('Ambush');
  await retcon.press('ControlOrMeta+1');
  expect(await retcon.table()).toEqual(table);

  await retcon.press('ControlOrMeta+5', 'Shift+P');
  await expect(banner).toContainText('Rehearsal: Ambush');
  await retcon.command('damage Tobbin 3');
  await retcon.kill();
  await retcon.launch();
  await retcon.position.waitFor();
  expect(await exported(retcon, 'after.retcon')).toBe(file);
});
