import { sum } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { specimenOf } from '#shared/features/roster/foe-sheet';
import { heroesIn } from '#shared/model/state';
import { bestiaryOf } from '#shared/prep/bestiary';
import { createFoe } from '#shared/prep/bestiary-edits';
import { copyOf } from '#shared/prep/encounters/copy';
import { withFoes, withWave } from '#shared/prep/encounters/foes';
import { FoeTuner, hpDial, leverDial } from '#shared/simulation/dials';
import { simulateFight } from '#shared/simulation/fight';
import { partyOf, simulatedOpening } from '#shared/simulation/opening';
import { Series, type FightRunner } from '#shared/simulation/series';
import { tune } from '#shared/simulation/tuning';
import type { Verdict } from '#shared/simulation/verdict';
import { readAbility } from '#shared/systems/craftsmen/ability/vocabulary';
import { systemOf } from '#shared/systems/registry';
import { PARTY, withAmbush } from '../support/forecast';

const system = systemOf('craftsmen');
const newId = () => 'new';

/** Fights that are always won, at a share of the party's HP that follows from the foes' number and HP alone. */
const byWeight = (shareOf: (count: number, hp: number) => number): FightRunner => ({
  size: 2,
  async play({ party, copy }, seed) {
    const count = sum(copy.bands.map(({ members }) => members.length));
    const share = Math.min(1, shareOf(count, specimenOf(system, copy.bands[0]).maxHp));
    const heroes = heroesIn(party).map(({ id, hp }) => ({
      id,
      hpLost: Math.round(hp * share),
      wentDown: false,
      died: false,
    }));
    return { seed, ending: 'won', rounds: 3, heroes };
  },
});

async function tuned(count: number, aim: Verdict, runner: FightRunner) {
  const { game: campaign, encounter } = withAmbush(PARTY, count);
  const party = partyOf(system, campaign.state, false);
  const records = campaign.journal.records.length;
  const tuning = await tune({ campaign, encounter, party, aim, runner });
  expect(campaign.journal.records).toHaveLength(records);
  return { ...tuning, texts: tuning.proposals.map(({ text }) => text), campaign, encounter, party };
}

describe('the changes that tuning tries', () => {
  const { game, encounter } = withAmbush(PARTY, 3);

  test('never take the last foe away', () => {
    const [dial] = new FoeTuner(game, encounter, {}).dials(-1);
    expect(dial.map(({ text }) => text)).toEqual(['Goblin: 3 → 2', 'Goblin: 3 → 1']);
  });

  test('raise item level, and lower it no further than 0', () => {
    const lever = system.content.foes!.lever!;
    const change = leverDial(game, encounter, lever, 1)[1];
    const raised = change.apply(encounter, newId);
    expect(change.text).toBe('Item level of every foe: 0 → 2');
    expect(raised.groups[0].traits).toEqual({ 'weapon-level': '2', 'armor-level': '2' });
    expect(leverDial(game, raised, lever, -1)).toHaveLength(2);
    expect(leverDial(game, encounter, lever, -1)).toEqual([]);
  });

  test('scale hit points', () => {
    const hpIn = (each: typeof encounter) => specimenOf(system, copyOf(game, each).bands[0]).maxHp;
    const doubled = hpDial(game, encounter, 1).find(({ text }) => text.endsWith('+100%'))!;
    expect(hpIn(doubled.apply(encounter, newId))).toBe(2 * hpIn(encounter));
  });
});

describe('four goblins, an ogre and a wave', () => {
  const { game: campaign, encounter: goblins } = withAmbush(PARTY, 4);
  const ready = (name: string) => bestiaryOf(campaign).get(`ready ${name}`)!;
  const led = withWave(
    withFoes(goblins, ready('ogre'), 1, null, () => 'ogre'),
    'wave',
  );
  const encounter = withFoes(led, ready('goblin'), 2, 'wave', () => 'late');

  async function textsFor(aim: Verdict, shareOfAnHp: number) {
    const runner: FightRunner = {
      size: 1,
      play(matchup, seed) {
        const bands = [matchup.copy, ...matchup.copy.waves].flatMap(({ bands }) => bands);
        const hp = sum(bands.map((band) => band.members.length * specimenOf(system, band).maxHp));
        return byWeight(() => hp * shareOfAnHp).play(matchup, seed);
      },
    };
    const party = partyOf(system, campaign.state, false);
    return (await tune({ campaign, encounter, party, aim, runner })).proposals.map(({ text }) => text);
  }

  test('are thinned from the wave on, and the ogre stays', () => {
    const [dial] = new FoeTuner(campaign, encounter, {}).dials(-1);
    expect(dial.map(({ text }) => text)).toEqual([
      'Goblin in Wave 2: 2 → 1',
      'Drop Wave 2',
      ...[3, 2, 1, 0].map((left) => `Drop Wave 2; Goblin: 4 → ${left}`),
    ]);
    expect(dial[1].apply(encounter, newId)).toEqual({ ...led, waves: [] });
  });

  test('lose number and hit points together before they lose the ogre', async () => {
    expect(await textsFor('easy', 0.008)).toEqual([
      expect.stringMatching(/^Drop Wave 2; Goblin: 4 → 0; HP of every foe: −[45]0%$/),
      expect.stringMatching(/^Ogre: 1 → 0; Drop Wave 2/),
    ]);
  });
});

describe('a goblin in a deadly lair', () => {
  const { game: campaign, encounter: goblin } = withAmbush(PARTY, 1);
  const lair = createFoe(campaign, {
    name: 'Furnace',
    traits: { tokenless: 'on', init: '99' },
    abilities: [readAbility({ name: 'Blaze', range: '99', effect: '40 true damage' })],
    tags: [],
  });
  const encounter = withFoes(goblin, bestiaryOf(campaign).get(lair)!, 1, null, () => 'lair');

  test('is made easy by leaving the lair out', async () => {
    const runner: FightRunner = {
      size: 1,
      play: async (matchup, seed) =>
        simulateFight(system, simulatedOpening(system, matchup.party, matchup.copy).state, seed),
    };
    const party = partyOf(system, campaign.state, false);
    const { proposals } = await tune({ campaign, encounter, party, aim: 'easy', runner });
    expect(proposals.map(({ text }) => text)).toEqual(['Furnace: 1 → 0']);
    expect(proposals[0].apply(encounter, newId).groups).toHaveLength(1);
  });

  test('gives the lair no hit points to change', () => {
    expect(hpDial(campaign, { ...encounter, groups: encounter.groups.slice(1) }, 1)).toEqual([]);
  });
});

describe('tuning', () => {
  test('finds a number that gives the verdict, either way', async () => {
    const runner = byWeight((count) => count * 0.08);
    expect((await tuned(1, 'hard', runner)).texts).toEqual(['Goblin: 1 → 10']);
    expect((await tuned(9, 'fair', runner)).texts).toEqual(['Goblin: 9 → 5']);
  });

  test('changes nothing that is right already', async () => {
    const { already, texts } = await tuned(
      4,
      'fair',
      byWeight((count) => count * 0.08),
    );
    expect({ already, texts }).toEqual({ already: true, texts: [] });
  });

  test('makes up with hit points where a whole foe is too large a step', async () => {
    const { texts } = await tuned(
      1,
      'fair',
      byWeight((count, hp) => (count === 1 ? 0 : hp / 15)),
    );
    expect(texts).toEqual([expect.stringMatching(/^Goblin: 1 → \d+; HP of every foe: −\d+%$/)]);
  });

  test('gives the nearest where nothing reaches the aim', async () => {
    const { texts, nearest } = await tuned(
      1,
      'deadly',
      byWeight((count) => count * 0.08),
    );
    expect([texts, nearest?.verdict]).toEqual([[], 'hard']);
  });

  test('through the real rules, shows the figures that the changed encounter then gives', async () => {
    const runner: FightRunner = {
      size: 1,
      play: async ({ party, copy }, seed) =>
        simulateFight(system, simulatedOpening(system, party, copy).state, seed),
    };
    const { proposals, campaign, encounter, party } = await tuned(1, 'fair', runner);
    const [{ apply, figures, verdict }] = proposals;
    const copy = copyOf(campaign, apply(encounter, newId));
    expect(verdict).toBe('fair');
    expect(await new Series(runner, { system: system.id, party, copy }).playTo(figures.fights)).toEqual(
      figures,
    );
  });
});
