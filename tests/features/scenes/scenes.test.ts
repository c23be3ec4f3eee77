import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inputsFor } from '#shared/amend/inputs';
import { noDice } from '#shared/dice/rolls';
import { groupOdds } from '#shared/features/scenes/group';
import { npcsIn } from '#shared/features/scenes/staging';
import { approachesIn, attemptBy, oddsOf } from '#shared/features/scenes/suggestions';
import { SCENE_KINDS } from '#shared/model/scene';
import { SYSTEMS } from '#shared/systems/registry';
import { playersLinesOf } from '#shared/views/log';
import { tableOf, type Table } from '../../support/table';

const CAST = 'add Ada party hp=20\nadd Bram party hp=20\nadd 2 Guard foes hp=9';
const OPEN = 'scene diplomatic "The gate" difficulty=8 text="A bar blocks the road." with foes';

const tally = ({ state }: Table) => state.scene?.tries.map(({ success }) => success);
const overheard = ({ game, lastStep }: Table) =>
  playersLinesOf(game.system, game.stateAfter(game.steps.length - 1), lastStep);

describe.each(SYSTEMS)('$name', (system) => {
  const gate = (lines = '') => tableOf(system.id, `${CAST}\n${OPEN}\n${lines}`);

  test('a scene tallies what is tried, and undoes and reloads', () => {
    const table = gate('check Ada target=8 success\nroll 1d6\ngroup check party target=8 failure');
    expect([tally(table), table.told.at(-1)]).toEqual([[true, false, false], 'Group check: 0 of 2 succeed']);
    const { state } = table;
    expect(table.play('scene won').state.scene).toBeUndefined();
    expect([table.names, table.reloaded().play('undo').state]).toEqual([['Ada', 'Bram'], state]);
  });

  test('it turns into a fight in one step', () => {
    const table = gate();
    const before = table.state;
    table.play(system.round.surprise ? 'scene fight surprising Guard 1' : 'scene fight');
    expect([table.report.stage, table.state.scene, table.names.length]).toEqual(['fighting', undefined, 4]);
    expect(table.lastStep.facts.some(({ type }) => type === 'surpriseSet')).toBe(
      system.round.surprise !== null,
    );
    expect(table.play('undo').state).toEqual(before);
  });

  test('players learn nothing of a secret check, alone or in a group', () => {
    const table = gate();
    for (const line of ['check Ada target=8', 'group check party target=8']) {
      expect(overheard(table.play(line))).not.toEqual([]);
      const view = table.players;
      expect([overheard(table.play(`${line} secret`)), table.players]).toEqual([[], view]);
    }
  });

  test.each(Object.keys(SCENE_KINDS))(
    'all that it suggests for a %s scene has odds, and can be secret',
    (kind) => {
      const { state, game } = gate(`scene set kind=${kind}`);
      const approaches = approachesIn(system, state, [], true);
      expect(approaches.length).toBeGreaterThan(0);
      for (const approach of approaches) {
        const command = attemptBy(state.creatures[0], approach);
        expect(oddsOf(system, state, command)?.chance, approach.label).toBeTypeOf('number');
        expect(game.decide({ ...command, overrule: { note: '' } }, noDice).kind, approach.label).toBe(
          'question',
        );
      }
    },
  );
});

const gate = (lines = '') => tableOf('craftsmen', `${CAST}\n${OPEN}\n${lines}`);

test('players hear the text that is read aloud, and not the title', () => {
  expect(overheard(gate())).toEqual(['A bar blocks the road']);
});

test('a group rolls each one’s own dice and skill, and an amendment keeps the dice', () => {
  const line = 'group check party target=5 skills=3,0 dice 3,3,4,3,3,4';
  const table = gate(line);
  expect(table.logEntries.at(-1)).toMatchObject({ text: 'Group check: 1 of 2 succeeds', aside: 'Ada' });
  expect(overheard(table)).toEqual(['Group check', 'Ada: Success', 'Bram: Failure']);
  expect(tally(table.amend(line, 'group check party target=2'))).toEqual([true, true]);
});

test('the odds of a group are those of every way that its rolls can fall', () => {
  const chance = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(chance, chance, chance, (a, b, c) => {
      const { any, half, all } = groupOdds([a, b, c]);
      expect(any).toBeCloseTo(1 - (1 - a) * (1 - b) * (1 - c), 9);
      expect(half).toBeCloseTo(a * b + a * c + b * c - 2 * a * b * c, 9);
      expect(all).toBeCloseTo(a * b * c, 9);
    }),
    { seed: 7, numRuns: 50 },
  );
});

test('only a failed Intimidate offers a fight', () => {
  const { state } = gate('lie Ada foes failure\nintimidate Ada foes success\nintimidate Ada foes failure');
  expect(state.scene?.tries.map(({ provokes }) => provokes)).toEqual([false, false, true]);
});

test('what is used once an encounter comes back when the scene ends, and a daily does not', () => {
  const table = gate(`ability Ada Rally usage=encounter target=self effect="note: cheers"
    ability Ada Vow usage=daily target=self effect="note: swears"
    use Ada Rally
    use Ada Vow`);
  expect(table.objection('use Ada Rally')).toContain('spent');
  expect(table.play('scene left\nuse Ada Rally').objection('use Ada Vow')).toContain('spent');
});

test('a captive from the last fight stays for a scene, and the other foes go', () => {
  const table = tableOf('craftsmen', `${CAST}\nstart\nend\nscene diplomatic Questions with Guard 2`);
  expect([table.names, table.report.stage]).toEqual([['Ada', 'Bram', 'Guard 2'], 'setup']);
  expect(table.play('scene won stay').names).toContain('Guard 2');
});

test('NPCs join a scene with its command or later', () => {
  const table = tableOf('craftsmen', 'add Ada party');
  const joining = [{ name: 'Clerk', count: 2, traits: { education: '4' } }];
  table.game.play({
    type: 'scene',
    kind: 'puzzle',
    title: 'The ledger',
    text: '',
    difficulty: '',
    npcs: [],
    joining,
  });
  expect(npcsIn(table.play('add Judge foes').state).map(({ name }) => name)).toEqual([
    'Clerk 1',
    'Clerk 2',
    'Judge',
  ]);
});

test('starting a fight by any other way ends the scene too', () => {
  expect(gate('start').state.scene).toBeUndefined();
});

test('a scene can be amended, and keeps what was tried in it', () => {
  const table = gate('check Ada target=8 success');
  const { command } = table.game.steps.at(-2)!;
  expect(inputsFor(table.game.system, table.state, command).map(({ field }) => field.label)).toContain(
    'Difficulty',
  );
  table.amend(OPEN, 'scene puzzle Riddle difficulty=3');
  expect(table.state.scene).toMatchObject({ title: 'Riddle', difficulty: 3, tries: [{ success: true }] });
});

test('bad input is refused with its cause', () => {
  const table = tableOf('craftsmen', CAST);
  const lines = [
    'scene won',
    'scene puzzle',
    'scene puzzle X difficulty=hard',
    'scene puzzle X with Ada',
    'group check party skills=1',
  ];
  expect(lines.map((line) => table.refusal(line))).toEqual([
    'No scene is open.',
    'Title cannot be empty.',
    'Difficulty must be a whole number, not “hard”.',
    'Ada is of the party, which is in every scene. Name only the NPCs.',
    'Give 2 skills, one for each who rolls, not 1.',
  ]);
  expect(gate().refusal(OPEN)).toBe('“The gate” is still open. End it first.');
  expect(gate('remove foes').objection('scene fight')).toBe('There is no foe at the table to fight.');
  expect(table.play('start').refusal(OPEN)).toBe('End the fight before you open a scene.');
});
