import type { RawFields } from '../../forms/values';
import { figuresOf } from '../../rules/activity-text/phrases';
import { givenStatusesOf } from '../../rules/conditions';
import type { RuleSystem } from '../../rules/system/system';

/** `over` is its level above what a typical hero adds to the d6. A stage is its signs, then what it does. */
type Ready = RawFields & { over: string };

const stages = (...rows: [signs: string, does: string][]): RawFields =>
  Object.fromEntries(
    rows.flatMap(([signs, does], place) => [
      [`signs-${place + 1}`, signs],
      [`stage-${place + 1}`, does],
    ]),
  );

const READY: readonly Ready[] = [
  {
    name: 'Marsh Fever',
    flavour: 'It comes on at dusk, a day after the midges.',
    over: '4',
    caught: 'a night in the fens',
    ...stages(
      ['Chills and a dull headache', '-1 accuracy'],
      ['Sweats, and no appetite', '-1 accuracy, -1 speed, 1d4 damage'],
      ['Raving', '-2 accuracy, slowed, 1d6 damage'],
    ),
  },
  {
    name: 'Miller’s Cough',
    flavour: 'One sleeper has it, and by market day the whole loft does.',
    over: '3',
    spreads: 'company',
    ...stages(
      ['A dry tickle', ''],
      ['A cough that gives away any hiding place', '-1 speed'],
      ['Short of breath', 'slowed'],
    ),
  },
  {
    name: 'Grave Rot',
    sort: 'infection',
    flavour: 'The edges of the wound turn grey and lose all feeling.',
    over: '5',
    speed: '12 hours',
    spreads: 'nursing',
    caught: 'the nails of the walking dead',
    ...stages(
      ['A numb, grey wound', '1 damage'],
      ['The grey has reached the joint', '-1 damage, 1d4 damage'],
      ['A smell of wet earth', '-2 damage, -1 evasion, 1d6 damage'],
      ['The heart goes still', 'death'],
    ),
  },
  {
    name: 'Camp Gripes',
    flavour: 'The price of a supper that was still pink.',
    over: '2',
    speed: '8 hours',
    caught: 'raw meat or foul water',
    ...stages(['Cramps', '-1 initiative'], ['Cannot keep water down', '-1 accuracy, 1 damage']),
  },
  {
    name: 'Adder Venom',
    sort: 'venom',
    flavour: 'Two small holes, and a limb twice its size.',
    over: '3',
    speed: '1 hour',
    caught: 'a bite',
    ...stages(
      ['Burning and swelling', '1d4 damage'],
      ['The limb will bear no weight', 'slowed, 1d4 damage'],
      ['Fainting', 'slowed, 2d4 damage'],
    ),
  },
  {
    name: 'Widow’s Drop',
    sort: 'poison',
    flavour: 'It tastes of almonds, and works before the cup is down.',
    over: '3',
    speed: '2 rounds',
    caught: 'a cup or a coated blade',
    ...stages(
      ['A numb tongue', '1d4 damage'],
      ['The room tilts', 'dazed, 1d4 damage'],
      ['Convulsions', 'stunned, 1d6 damage'],
    ),
  },
];

/** One of the phrases above as a game words it, or none where the game lacks that figure or condition. */
export function inWordsOf(system: RuleSystem, phrase: string): string[] {
  const { terms } = system.combat.activities;
  const [, amount, what] = /^(-\d) (.+)$/.exec(phrase) ?? [];
  if (!what)
    return /damage$|^death$/.test(phrase) || givenStatusesOf(system).includes(phrase) ? [phrase] : [];
  const figure = what === 'accuracy' ? terms.figures.attack : what;
  return figuresOf(terms).includes(figure) ? [`${amount} ${figure}`] : [];
}

/** The ready-made afflictions, each with only those of its effects that the game can play. */
export function readyAfflictions(system: RuleSystem): RawFields[] {
  const { typical = 0 } = system.combat.afflictions ?? {};
  const worded = (does: string): string =>
    does
      .split(', ')
      .flatMap((phrase) => inWordsOf(system, phrase))
      .join(', ');
  return READY.map(({ over, ...raw }) => ({
    ...Object.fromEntries(
      Object.entries(raw)
        .map(([key, text]) => [key, key.startsWith('stage-') ? worded(text) : text])
        .filter(([, text]) => text),
    ),
    level: String(Number(over) + typical),
  }));
}
