import { simulateFight } from '#shared/simulation/fight';
import { partyOf, simulatedOpening } from '#shared/simulation/opening';
import type { Outcome } from '#shared/simulation/outcome';
import type { FightRunner, Series } from '#shared/simulation/series';
import { tune } from '#shared/simulation/tuning';
import { VERDICTS } from '#shared/simulation/verdict';
import { PARTY, withAmbush } from '../support/forecast';
import type { Figure } from './measure';

const ENCOUNTERS = [
  { count: 4, foe: 'goblin' },
  { count: 1, foe: 'ogre' },
];

const playAll = (series: Series, _party: unknown, most: number) => series.playTo(most);

/** The dice are seeded, so these counts are the same on every machine. */
export async function tuningFigures(): Promise<Figure[]> {
  let early = 0;
  let full = 0;
  for (const { count, foe } of ENCOUNTERS) {
    const { game: campaign, encounter } = withAmbush(PARTY, count, foe);
    const { system } = campaign;
    const party = partyOf(system, campaign.state, false);
    // The tunings ask for many of the same fights, which need be played only once.
    const known = new Map<string, Outcome>();
    const runner: FightRunner = {
      size: 1,
      async play({ copy }, seed) {
        const key = JSON.stringify([copy, seed]);
        const outcome =
          known.get(key) ?? simulateFight(system, simulatedOpening(system, party, copy).state, seed);
        known.set(key, outcome);
        return outcome;
      },
    };
    for (const aim of VERDICTS) {
      early += (await tune({ campaign, encounter, party, aim, runner })).fights;
      full += (await tune({ campaign, encounter, party, aim, runner, sample: playAll })).fights;
    }
  }
  const tunings = ENCOUNTERS.length * VERDICTS.length;
  return [
    {
      key: 'tuningFightsInFull',
      label: 'A tuning that plays each check in full',
      value: full / tunings,
      unit: 'fights',
    },
    {
      key: 'tuningFights',
      label: 'One that stops each once its verdict is clear',
      value: early / tunings,
      unit: 'fights',
    },
    { key: 'tuningRatio', label: 'The second against the first', value: early / full, unit: 'x', limit: 1 },
  ];
}
