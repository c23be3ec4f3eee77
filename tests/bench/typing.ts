import type { Retcon } from '../e2e/retcon';
import { withAmbush } from '../support/forecast';
import { inApp } from './app';
import { median, type Figure } from './measure';

const ROUNDS = 8;
const TEXT = 'Ambush at the old ford';
const MS_BETWEEN_KEYS = 110;
/** These heroes last long enough that a forecast outlasts the typing. */
const PARTY = `campaign craftsmen
add 4 Hero party hp=90 str=6 con=4 armor=C weapon=1d10,strong,two-handed`;

interface Sample {
  millis: number;
  isForecasting: boolean;
}

/** Times each real key from its event's own timestamp, so that the wait for a busy window counts too. */
const recordKeys = ({ page }: Retcon) =>
  page.evaluateHandle(() => {
    const samples: Sample[] = [];
    const record = async ({ timeStamp }: Event) => {
      const isForecasting = document.querySelector('[aria-label=Verdict]')?.ariaBusy === 'true';
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      samples.push({ millis: performance.now() - timeStamp, isForecasting });
    };
    addEventListener('keydown', (event) => void (event.key.length === 1 && record(event)), true);
    return samples;
  });

async function typeName(retcon: Retcon) {
  await retcon.field('Encounter’s name').selectText();
  await retcon.page.keyboard.type(TEXT, { delay: MS_BETWEEN_KEYS });
}

async function samplesIn(retcon: Retcon) {
  await retcon.press('ControlOrMeta+5');
  await retcon
    .button(/^Ambush/)
    .first()
    .click();
  await typeName(retcon);
  const samples = await recordKeys(retcon);
  for (let round = 0; round < ROUNDS; round++) {
    // A finished forecast is remembered, so each round needs an encounter of its own.
    await retcon.field('How many: Goblin').fill(String(11 + round));
    await retcon.press('Tab');
    await retcon.page
      .getByTestId('fights')
      .getByText(/^[1-9].* so far$/)
      .waitFor();
    await typeName(retcon);
    await retcon.button('Stop').evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
    await typeName(retcon);
  }
  return samples.jsonValue();
}

const slowest = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];

export async function typingFigures(): Promise<Figure[]> {
  const samples = await inApp(withAmbush(PARTY, 10).game, samplesIn);
  const [idle, busy] = [false, true].map((wanted) =>
    samples.filter(({ isForecasting }) => isForecasting === wanted).map(({ millis }) => millis),
  );
  if (busy.length < idle.length / 2)
    throw new Error('The forecasts ended before the typing. Make the fight longer.');
  return [
    { key: 'typingMillis', label: 'A key in a text field, key to paint', value: median(idle), unit: 'ms' },
    {
      key: 'typingRatio',
      label: 'The same while a forecast runs',
      value: median(busy) / median(idle),
      unit: 'x',
      limit: 1.5,
    },
    {
      key: 'slowKeyMillis',
      label: 'The slowest key in 20, with no forecast',
      value: slowest(idle),
      unit: 'ms',
    },
    {
      key: 'slowKeyRatio',
      label: 'The same while a forecast runs',
      value: slowest(busy) / slowest(idle),
      unit: 'x',
      limit: 2,
    },
  ];
}
