import { describe, expect, test } from 'vitest';
import type { Step } from '#shared/engine/step';
import { heroesIn, stageOf } from '#shared/model/state';
import { readDraft, writeDraft } from '#shared/prep/drafts';
import { copyOf } from '#shared/prep/encounters/copy';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { simulateFight } from '#shared/simulation/fight';
import { essenceOf, partyOf, simulatedOpening } from '#shared/simulation/opening';
import { trialGame } from '#shared/simulation/trial';
import { SYSTEMS } from '#shared/systems/registry';
import { PARTY, withAmbush } from '../support/forecast';
import { played } from '../support/script';

function opened(script = PARTY, { rested = false, count = 2 } = {}) {
  const { game, encounter } = withAmbush(script, count);
  const party = partyOf(game.system, game.state, rested);
  return { game, encounter, opening: simulatedOpening(game.system, party, copyOf(game, encounter)) };
}

const MID_FIGHT = `${PARTY}\nfield 9 9\nadd Ogre foes hp=30\nstart\ndamage Maren 10\ndamage Tobbin 25`;

describe('the start of a simulated fight', () => {
  test('takes the heroes out of a fight that is under way, wounds and all', () => {
    const { state } = opened(MID_FIGHT).opening;
    expect(state.creatures.map(({ name }) => name)).toEqual(['Maren', 'Tobbin', 'Goblin 1', 'Goblin 2']);
    expect(heroesIn(state).map(({ hp }) => hp)).toEqual([17, -1]);
    expect([stageOf(state), state.field, state.elsewhere]).toEqual(['setup', null, []]);
  });

  test('rested, even the dying are whole', () => {
    const heroes = heroesIn(opened(MID_FIGHT, { rested: true }).opening.state);
    expect(heroes.map(({ hp, life }) => `${hp} ${life}`)).toEqual(['27 up', '24 up']);
  });

  test.each(SYSTEMS)('rests a hero out of a fight in $name', (system) => {
    const script = `campaign ${system.id}\nadd Maren party hp=20\nadd Rat foes hp=5\nstart\ndamage Maren 4`;
    const { creatures } = partyOf(system, played(script).game.state, true);
    expect(creatures.map(({ name, hp }) => `${name} ${hp}`)).toEqual(['Maren 20']);
  });

  test('leaves out the dead', () => {
    const { state } = opened(`${PARTY}\nset Tobbin state=dead`).opening;
    expect(heroesIn(state).map(({ name }) => name)).toEqual(['Maren']);
  });

  test.each([
    ['campaign craftsmen', 2, 'There is no party tonight'],
    [`${PARTY}\ndamage Maren 28\ndamage Tobbin 25`, 2, 'Nobody in the party is standing'],
    [PARTY, 0, 'Add a foe'],
  ])('says why there is none (%#)', (script, count, reason) => {
    expect(() => opened(script, { count })).toThrow(reason);
  });

  test('does not change with a name, a note or a reward', () => {
    const { game, encounter } = withAmbush();
    const renamed = { ...encounter, name: 'Toll', notes: 'At dusk', experience: 50 };
    expect(essenceOf(copyOf(game, renamed))).toEqual(essenceOf(copyOf(game, encounter)));
  });
});

describe('a trial', () => {
  test('plays and undoes without a record in the campaign, and under ids of its own', () => {
    const { game, opening } = opened();
    const records = [...game.journal.records];
    const trial = trialGame(game, opening, [], () => 0);
    trial.play({ type: 'add', name: 'Rat', count: 1, side: 'foes', traits: { hp: '3' } });
    expect(new Set(trial.state.creatures.map(({ id }) => id)).size).toBe(5);
    trial.undo();
    expect(trial.state).toEqual(opening.state);
    expect(trial.undoTitle).toBeNull();
    expect(game.journal.records).toEqual(records);
  });

  test('reads prep, and refuses to change it', () => {
    const { game, encounter, opening } = opened();
    const encounters = encountersOf(trialGame(game, opening, [], () => 0));
    expect(encounters.all).toEqual([encounter]);
    expect(() => encounters.remove(encounter.id)).toThrow('takes no change to your prep');
  });

  test('has drafts of its own, and none of the campaign’s', () => {
    const { game, opening } = opened();
    const typed = (line: string) => ({ form: { typed: { line } } });
    writeDraft(game, 'command', typed('damage Maren 4'));
    const trial = trialGame(game, opening, [], () => 0);
    expect(readDraft(trial, 'command')).toBeUndefined();
    writeDraft(trial, 'command', typed('heal Tobbin'));
    expect(readDraft(trial, 'command')).toEqual(typed('heal Tobbin'));
    expect(readDraft(game, 'command')).toEqual(typed('damage Maren 4'));
  });

  test('has none of the spoils that wait in the campaign', () => {
    const { game, opening } = opened(`${PARTY}\noffer Longsword`);
    expect(game.state.spoils?.items).toHaveLength(1);
    expect(trialGame(game, opening, [], () => 0).state.spoils).toBeUndefined();
  });

  test('of a simulated fight ends as that fight did', () => {
    const { game, opening } = opened();
    const steps: Step[] = [];
    const { heroes } = simulateFight(game.system, opening.state, 7, (step) => steps.push(step));
    const lost = heroesIn(trialGame(game, opening, steps, () => 0).state).map(
      ({ hp, maxHp }) => maxHp - Math.max(0, hp),
    );
    expect(lost).toEqual(heroes.map(({ hpLost }) => hpLost));
  });
});
