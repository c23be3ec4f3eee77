import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMAND_TYPES } from '#shared/engine/commands';
import { Game } from '#shared/engine/game';
import type { Step } from '#shared/engine/step';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { blocksOf, writeHtml, writeMarkdown } from '#shared/formats/recap-file';
import { Journal } from '#shared/log/journal';
import { numeralOf } from '#shared/model/names';
import { stageOf } from '#shared/model/state';
import { seenAs } from '#shared/rules/sight';
import { SYSTEMS } from '#shared/systems/registry';
import { playersViewOf } from '#shared/views/view';
import { CampaignEvening, campaignEvenings } from '../support/campaign-play';
import { PICTURES } from '../support/prepared';
import { SEED, USUAL_SEED } from '../support/seed';
import { range, throughJson } from '../support/values';

/** A failure prints the evening's moves. Shrinking one takes minutes. */
const RUNS = { seed: SEED, numRuns: 16, endOnFailure: true };

/** The commands that a game has no use for. */
const lackedBy = ({
  definable,
  round: { surprise },
  sheet: { abilities, builder, experience },
  content: { designTypes: kinds },
}: (typeof SYSTEMS)[number]) => [
  ...(definable ? [] : ['define', 'defineEntry']),
  ...(surprise ? [] : ['surprise']),
  ...(abilities ? [] : ['learn', 'forget']),
  ...(builder ? [] : ['character', 'levelUp']),
  ...(experience ? [] : ['shareExperience']),
  ...(kinds?.some(({ slots }) => slots) ? [] : ['equip']),
];

describe.each(SYSTEMS)('any evening of a prepared $id campaign', (system) => {
  const played = new Map<string, CampaignEvening>();
  const eveningOf = (choices: number[]) => {
    const key = choices.join();
    if (!played.has(key)) played.set(key, new CampaignEvening(system.id, choices));
    return played.get(key)!;
  };
  const always = (holds: (evening: CampaignEvening) => void) =>
    fc.assert(
      fc.property(campaignEvenings, (choices) => void holds(eveningOf(choices))),
      RUNS,
    );

  test('whatever was committed exports, verifies and reloads to the same state', () => {
    always(({ table: { records, game } }) => {
      const file = readCampaignFile(
        writeCampaignFile({ name: 'Fridays', system: system.id, records, pictures: PICTURES }),
      );
      const reloaded = new Game(
        system,
        new Journal({ campaign: 'test', stored: file.records, now: () => 0 }),
      );
      expect(file.records).toEqual(throughJson(records));
      expect(reloaded.state).toEqual(game.state);
      expect(playersViewOf(reloaded)).toEqual(playersViewOf(game));
    });
  });

  test('no secret is ever in the players’ view, or in an amendment that is shown to them', () => {
    always(({ leaks, trail }) =>
      expect(leaks, trail.map((move, at) => `${at + 1}. ${move}`).join('\n')).toEqual([]),
    );
  });

  test('no secret is in their recap, its exports or a replay', () => {
    always(({ table: { game, recap }, secrets, trail }) => {
      const { length } = game.steps;
      const blocks = blocksOf(recap, 'Fridays', 'Every night');
      const replay = range(1, Math.floor(length / 5)).map((nth) => playersViewOf(game, nth * 5));
      const shown = { recap, markdown: writeMarkdown(blocks), html: writeHtml(blocks), replay };
      const leaks = Object.entries(shown).flatMap(([where, what]) =>
        secrets.leaksIn(what).map((leak) => `${leak} in ${where}`),
      );
      expect(leaks, trail.join('\n')).toEqual([]);
    });
  });

  test('in a fight, a foe keeps the number that players know it by, and no other gets it', () => {
    always(({ table: { game, recap } }) => {
      const numbers = new Map<string, string>();
      for (const count of range(1, game.steps.length)) {
        const state = game.stateAfter(count);
        for (const { id, name, side } of stageOf(state) === 'fighting' ? state.creatures : []) {
          const seen = side !== 'party' && seenAs(state, id)?.name;
          if (!seen) continue;
          const key = `${state.fight.number} ${id} ${name}`;
          const number = numeralOf(seen) || '1';
          expect(number, key).toBe(numbers.get(key) ?? number);
          numbers.set(key, number);
        }
      }
      for (const { fighters } of recap.fights) {
        const names = fighters.flatMap(({ name, side }) => (side === 'foes' ? name : []));
        expect(names).toEqual([...new Set(names)]);
      }
    });
  });

  test.runIf(SEED === USUAL_SEED)('these evenings reach every command, and every way to amend', () => {
    const evenings = fc.sample(campaignEvenings, RUNS).map(eveningOf);
    const commands = evenings
      .flatMap(({ table }) => table.records)
      .flatMap((record) =>
        record.lane === 'play' && record.kind === 'commit' ? (record.steps as Step[]) : [],
      )
      .map(({ command }) => command);
    const reached = new Set([
      ...commands.flatMap(({ type, amended }) => [type, amended?.how]),
      ...lackedBy(system),
      // Only format 1 wrote these.
      'correct',
    ]);
    const wanted = [...COMMAND_TYPES, 'changed', 'inserted', 'removed', 'amends'];
    expect(wanted.filter((type) => !reached.has(type))).toEqual([]);
  });
});
